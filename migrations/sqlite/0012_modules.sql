-- Each version of a custom game's file that a server has ever offered.
CREATE TABLE modules (
    hash TEXT PRIMARY KEY,
    kind TEXT NOT NULL,
    source TEXT NOT NULL
);
CREATE INDEX modules_by_kind ON modules (kind);

-- The hash that a custom game is played by. Its log names it too.
ALTER TABLE games ADD COLUMN module TEXT;
