-- What staff have done. Without an `actor_id` it was the operator, from a shell.
CREATE TABLE audit (
    id TEXT COLLATE "C" PRIMARY KEY,
    ordinal BIGINT NOT NULL,
    action TEXT NOT NULL,
    actor_id TEXT COLLATE "C" REFERENCES users,
    user_id TEXT COLLATE "C" REFERENCES users,
    reason TEXT,
    role TEXT,
    ends_at BIGINT,
    game_id TEXT,
    item_id TEXT,
    created_at BIGINT NOT NULL
);
CREATE INDEX audit_by_age ON audit (ordinal);
CREATE INDEX audit_by_actor ON audit (actor_id, ordinal);
CREATE INDEX audit_by_user ON audit (user_id, ordinal);
