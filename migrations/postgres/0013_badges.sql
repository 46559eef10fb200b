ALTER TABLE users ADD COLUMN role TEXT COLLATE "C" NOT NULL DEFAULT 'member';
CREATE INDEX users_staff ON users (ordinal) WHERE role <> 'member';

-- Whether a program plays under this name. A leaderboard's index needs it in `records` too.
ALTER TABLE users ADD COLUMN bot_account BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE records ADD COLUMN bot_account BOOLEAN NOT NULL DEFAULT FALSE;
DROP INDEX records_by_points;
CREATE INDEX records_by_points ON records (kind, bot_account, points, seniority);
