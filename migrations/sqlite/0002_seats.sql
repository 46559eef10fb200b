-- `turn` and `deadline` are those of the lowest seat on turn. If more seats are on turn, each is
-- here as a space, its number, a colon and its deadline.
ALTER TABLE games ADD COLUMN other_turns TEXT;

-- The seats' roles as a JSON array, unless they are those of the kind's default setup.
ALTER TABLE games ADD COLUMN roles TEXT;

-- Whether the player left while the game went on.
ALTER TABLE players ADD COLUMN has_left BOOLEAN NOT NULL DEFAULT FALSE;
