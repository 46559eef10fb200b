-- The other player in a game for two, and else empty.
ALTER TABLE players ADD COLUMN opponent_id TEXT COLLATE "C" NOT NULL DEFAULT '';
UPDATE players SET opponent_id =
    (SELECT user_id FROM players other WHERE game_id = players.game_id AND seat = 1 - players.seat)
WHERE (SELECT count(*) FROM players other WHERE game_id = players.game_id) = 2;
CREATE INDEX players_opponents ON players (user_id, opponent_id, visibility, kind, finished_ordinal)
    WHERE finished_ordinal IS NOT NULL;
