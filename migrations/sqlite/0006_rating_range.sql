-- How far a joiner's rating may be from the creator's, if that is limited.
ALTER TABLE challenges ADD COLUMN rating_range BIGINT;
