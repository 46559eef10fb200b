-- The moves in `resumes`, if they are so many that they count toward the creator's limit.
ALTER TABLE challenges ADD COLUMN resumed_plies BIGINT;
CREATE INDEX challenges_long ON challenges (creator_id, resumed_plies)
    WHERE resumed_plies IS NOT NULL;
