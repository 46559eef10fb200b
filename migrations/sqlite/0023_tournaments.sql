ALTER TABLE games ADD COLUMN tournament_id TEXT;

CREATE TABLE tournaments (
    id TEXT PRIMARY KEY,
    ordinal BIGINT NOT NULL,
    version BIGINT NOT NULL,
    status TEXT NOT NULL,
    organiser_id TEXT NOT NULL REFERENCES users,
    -- The ids of its organiser, and after the start of a private one also those of its players.
    insiders TEXT NOT NULL,
    kind TEXT NOT NULL,
    visibility TEXT NOT NULL,
    settings TEXT NOT NULL,
    players BIGINT NOT NULL,
    round BIGINT NOT NULL,
    next_round_at BIGINT,
    -- When it must be looked at, unless a game ends before.
    wake_at BIGINT,
    created_at BIGINT NOT NULL,
    started_at BIGINT,
    ended_at BIGINT
);
CREATE INDEX tournaments_by_age ON tournaments (visibility, status, kind, ordinal);
CREATE INDEX tournaments_by_organiser ON tournaments (organiser_id, status, ordinal);
CREATE INDEX tournaments_due ON tournaments (wake_at) WHERE wake_at IS NOT NULL;

CREATE TABLE entrants (
    tournament_id TEXT NOT NULL REFERENCES tournaments,
    user_id TEXT NOT NULL REFERENCES users,
    -- These two are the tournament's, for the lists of a user's own.
    ordinal BIGINT NOT NULL,
    tournament_status TEXT NOT NULL,
    joined BIGINT NOT NULL,
    start_number BIGINT,
    rating BIGINT NOT NULL,
    status TEXT NOT NULL,
    PRIMARY KEY (tournament_id, user_id)
);
CREATE INDEX entrants_by_user ON entrants (user_id, tournament_status, ordinal);

CREATE TABLE pairings (
    id TEXT PRIMARY KEY,
    tournament_id TEXT NOT NULL REFERENCES tournaments,
    number BIGINT NOT NULL,
    round BIGINT NOT NULL,
    table_number BIGINT NOT NULL,
    -- Their start numbers, by seat.
    players TEXT NOT NULL,
    game_id TEXT UNIQUE,
    -- It is written in the transaction that ends the game.
    outcome TEXT,
    decided_at BIGINT,
    -- The seats that had made no move by then, if there are any.
    unmoved TEXT,
    -- Set with the outcome, until the tournament has gone on from it.
    is_news BOOLEAN NOT NULL,
    UNIQUE (tournament_id, round, number)
);
CREATE INDEX pairings_with_news ON pairings (tournament_id) WHERE is_news;

-- They are kept apart, so that the end of a game never waits for the lock of its pairing.
CREATE TABLE rulings (
    pairing_id TEXT PRIMARY KEY REFERENCES pairings,
    points TEXT NOT NULL,
    reason TEXT NOT NULL,
    created_at BIGINT NOT NULL
);
