-- A review has the id of its game or saved game, and a copy of its moves.
CREATE TABLE reviews (
    id TEXT PRIMARY KEY,
    ordinal BIGINT NOT NULL,
    save_id TEXT UNIQUE REFERENCES saved_games ON DELETE CASCADE,
    snapshot TEXT NOT NULL,
    evaluations TEXT NOT NULL,
    -- Who waits for it, and the real time from which any server may go on with it. Both are null
    -- once it is done.
    user_id TEXT REFERENCES users,
    due_at BIGINT
);
CREATE INDEX reviews_due ON reviews (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX reviews_by_user ON reviews (user_id, ordinal) WHERE user_id IS NOT NULL;
