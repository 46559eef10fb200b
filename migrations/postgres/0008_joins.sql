-- That a person has opened a challenge, taken a seat in it or been invited to it. Each user's joins
-- are numbered from 1 while the user is locked, so they are committed in that order.
CREATE TABLE joins (
    challenge_id TEXT COLLATE "C" NOT NULL REFERENCES challenges ON DELETE CASCADE,
    user_id TEXT COLLATE "C" NOT NULL REFERENCES users,
    number BIGINT NOT NULL,
    PRIMARY KEY (challenge_id, user_id)
);
CREATE INDEX joins_by_user ON joins (user_id, number);

-- The number of the user's newest join.
ALTER TABLE users ADD COLUMN last_join BIGINT NOT NULL DEFAULT 0;

INSERT INTO joins (challenge_id, user_id, number)
SELECT challenge_id, user_id, row_number() OVER (PARTITION BY user_id ORDER BY ordinal) FROM seats
WHERE user_id IN (SELECT id FROM users WHERE ordinal IS NOT NULL)
    AND (status = 'open' OR challenge_id IN (SELECT challenge_id FROM games WHERE status = 'active'));

UPDATE users SET last_join = (SELECT max(number) FROM joins WHERE user_id = users.id)
WHERE id IN (SELECT user_id FROM joins);
