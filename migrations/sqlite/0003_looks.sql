-- Equal for names that look alike. The server fills it in for the users that there are already,
-- some of whom may share one.
ALTER TABLE users ADD COLUMN username_look TEXT;
CREATE INDEX users_by_look ON users (username_look) WHERE username IS NOT NULL;

-- Release 0.1.0 left parts of deleted accounts readable in the file.
INSERT INTO settings SELECT 'rebuild_due', '' FROM users WHERE username IS NULL LIMIT 1;
