-- A mute or a ban. Without an `ends_at` it lasts until it is lifted.
CREATE TABLE sanctions (
    user_id TEXT NOT NULL REFERENCES users,
    type TEXT NOT NULL,
    ordinal BIGINT NOT NULL,
    reason TEXT NOT NULL,
    ends_at BIGINT,
    -- A ban whose user's challenges and games are not all closed yet.
    unfinished BOOLEAN NOT NULL,
    created_at BIGINT NOT NULL,
    PRIMARY KEY (user_id, type)
);
CREATE INDEX sanctions_by_age ON sanctions (ordinal);
CREATE INDEX sanctions_unfinished ON sanctions (ordinal) WHERE unfinished;
