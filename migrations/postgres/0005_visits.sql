-- A guest that lasts only as long as its telnet connection. Its server keeps renewing `seen_at`,
-- by the real time.
CREATE TABLE visits (
    user_id TEXT COLLATE "C" PRIMARY KEY REFERENCES users,
    seen_at BIGINT NOT NULL
);
