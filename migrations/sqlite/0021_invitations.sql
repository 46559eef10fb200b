-- Leave to make one full account. Only a hash of its secret is kept.
CREATE TABLE invitations (
    id TEXT PRIMARY KEY,
    ordinal BIGINT NOT NULL,
    secret_hash TEXT NOT NULL UNIQUE,
    -- Null for the operator.
    creator_id TEXT REFERENCES users,
    note TEXT,
    used_by TEXT REFERENCES users,
    created_at BIGINT NOT NULL,
    expires_at BIGINT NOT NULL
);
CREATE INDEX invitations_by_age ON invitations (ordinal);
CREATE INDEX invitations_by_creator ON invitations (creator_id, ordinal);
CREATE INDEX invitations_by_user ON invitations (used_by);
