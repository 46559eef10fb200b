-- Whether the player had finished a rated game of this kind when the game began.
ALTER TABLE players ADD COLUMN has_rating BOOLEAN NOT NULL DEFAULT FALSE;

UPDATE players SET has_rating = TRUE
FROM (SELECT p.user_id, p.kind, min(p.finished_ordinal) AS since
    FROM players p JOIN games g ON g.id = p.game_id
    WHERE g.rated GROUP BY p.user_id, p.kind) AS rated
WHERE players.user_id = rated.user_id AND players.kind = rated.kind
    AND players.ordinal > rated.since;
