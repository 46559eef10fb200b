-- A complaint about `user_id`. It keeps a copy of the message, which its writer could delete.
CREATE TABLE reports (
    id TEXT COLLATE "C" PRIMARY KEY,
    ordinal BIGINT NOT NULL,
    status TEXT COLLATE "C" NOT NULL,
    reporter_id TEXT COLLATE "C" NOT NULL REFERENCES users,
    user_id TEXT COLLATE "C" NOT NULL REFERENCES users,
    reason TEXT NOT NULL,
    game_id TEXT,
    message_id TEXT,
    message_text TEXT,
    created_at BIGINT NOT NULL
);
CREATE INDEX reports_by_age ON reports (status, ordinal);
CREATE INDEX reports_by_reporter ON reports (reporter_id, ordinal);
CREATE INDEX reports_by_user ON reports (user_id);

-- A deleted message keeps its row without the text, so that its number is not used again, and it
-- still counts toward its writer's limit.
ALTER TABLE messages ADD COLUMN deleted BOOLEAN NOT NULL DEFAULT FALSE;
