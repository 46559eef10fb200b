-- Whether a seat is open to anyone. It counts only while the challenge is open.
ALTER TABLE challenges ADD COLUMN has_free_seat BOOLEAN NOT NULL DEFAULT FALSE;
UPDATE challenges SET has_free_seat = TRUE WHERE status = 'open'
    AND (SELECT count(*) FROM seats WHERE challenge_id = challenges.id)
        < CASE kind WHEN 'ulti' THEN 3 ELSE 2 END;
CREATE INDEX challenges_by_free_seat ON challenges (visibility, has_free_seat, kind, ordinal)
    WHERE status = 'open';

-- Whether a computer player has a seat. It is null in games that ended before there was this column.
ALTER TABLE games ADD COLUMN has_bot BOOLEAN;
UPDATE games SET has_bot =
    EXISTS (SELECT 1 FROM players WHERE game_id = games.id AND user_id LIKE 'bot:%')
WHERE status = 'active';
CREATE INDEX games_active ON games (visibility, status, has_bot, kind, ordinal)
    WHERE status = 'active';
