-- Equal for names that look alike. The server fills it in for the users that there are already,
-- some of whom may share one.
ALTER TABLE users ADD COLUMN username_look TEXT COLLATE "C";
CREATE INDEX users_by_look ON users (username_look) WHERE username IS NOT NULL;
