-- The deviation when the game began, if the player had a rating. Release 0.1.0 stored none.
ALTER TABLE players ADD COLUMN deviation BIGINT;

-- A user's rated results are the history of its rating.
ALTER TABLE players ADD COLUMN rated BOOLEAN NOT NULL DEFAULT FALSE;
UPDATE players SET rated = TRUE WHERE game_id IN (SELECT id FROM games WHERE rated);
CREATE INDEX players_ratings ON players (user_id, kind, finished_ordinal)
    WHERE rated AND finished_ordinal IS NOT NULL;

-- When its last rated game ended, from which on the deviation grows.
ALTER TABLE records ADD COLUMN rated_at BIGINT;
-- When that growth makes the rating provisional. It is null for one that is known to be.
ALTER TABLE records ADD COLUMN established_until BIGINT;
-- The rating, and a million more while there is an `established_until`.
ALTER TABLE records ADD COLUMN rating_order BIGINT;

UPDATE records SET rated_at = (SELECT updated_at FROM games WHERE id = (SELECT game_id FROM players
    WHERE user_id = records.user_id AND kind = records.kind AND rated AND finished_ordinal IS NOT NULL
    ORDER BY finished_ordinal DESC LIMIT 1))
WHERE ranked_rating IS NOT NULL;

-- As the server works it out: a period is four days, and a deviation shows as 111 from 110.5 on.
UPDATE records SET established_until = rated_at + 345600000 * (1 + CAST((
    (110.5 * 110.5 - deviation * deviation) / (173.7178 * 173.7178 * volatility * volatility)
    ) AS BIGINT))
WHERE rated_at IS NOT NULL AND deviation < 110.5;
UPDATE records
SET rating_order = ranked_rating + CASE WHEN established_until IS NULL THEN 0 ELSE 1000000 END
WHERE ranked_rating IS NOT NULL;

DROP INDEX records_by_rating;
CREATE INDEX records_by_rating ON records (kind, bot_account, rating_order, seniority)
    WHERE rating_order IS NOT NULL;
CREATE INDEX records_established ON records (established_until) WHERE established_until IS NOT NULL;
