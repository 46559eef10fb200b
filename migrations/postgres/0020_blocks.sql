CREATE TABLE blocks (
    user_id TEXT COLLATE "C" NOT NULL REFERENCES users,
    blocked_id TEXT COLLATE "C" NOT NULL REFERENCES users,
    ordinal BIGINT NOT NULL,
    created_at BIGINT NOT NULL,
    PRIMARY KEY (user_id, blocked_id)
);
CREATE INDEX blocks_by_blocked ON blocks (blocked_id);

-- How often the user has blocked or unblocked someone.
ALTER TABLE users ADD COLUMN block_edits BIGINT NOT NULL DEFAULT 0;
