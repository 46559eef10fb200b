-- What a search compares: the kind, and the words of the name and of the tags' values, with their
-- letter case folded. The server fills them in for the saves that there are already.
ALTER TABLE saved_games ADD COLUMN kind TEXT COLLATE "C";
ALTER TABLE saved_games ADD COLUMN name_words TEXT COLLATE "C";
ALTER TABLE saved_games ADD COLUMN tag_words TEXT COLLATE "C";
CREATE INDEX saved_games_unfilled ON saved_games (id) WHERE kind IS NULL;

-- The answer that made a save names the game's players, any of whom may delete its account.
CREATE INDEX receipts_of_saves ON receipts (user_id) WHERE location LIKE '/v1/saved-games/%';
