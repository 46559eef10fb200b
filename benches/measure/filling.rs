//! Large databases, made by SQL.

use crate::harness::*;

/// Repeats the rows of the one finished game, and adds a ranked user for every ten copies.
pub fn copy_the_game(database: &Database, copies: usize) {
    let tables = [
        ("users (id, ordinal, username, username_key, created_at)", "NEW, n, NEW, NEW, 0", "", 10),
        (
            "records (user_id, kind, wins, draws, losses, points, rating, deviation, volatility,
                ranked_rating, rating_order, rated_at, seniority, bot_account)",
            "NEW, 'tictactoe', 1, 0, 0, n % 999, n % 777, 199, 0.06, n % 777, n % 777, 0, -n, n % 2 = 0",
            "",
            10,
        ),
        (
            "challenges (id, ordinal, kind, status, visibility, creator_id, terms, resumes, rigging,
                while_online, game_id, created_at, expires_at)",
            "NEW, n, kind, status, visibility, creator_id, terms, resumes, rigging, while_online, NEW,
            created_at, expires_at",
            ", challenges",
            1,
        ),
        ("seats", "NEW, seat, user_id, invited, accepted, role, status, kind, n", ", seats", 1),
        ("joins", "NEW, user_id, -n", ", joins", 1),
        (
            "games (id, ordinal, kind, status, visibility, challenge_id, version, ply, replay_from,
                updated_at, rated, created_at)",
            "NEW, n, kind, status, visibility, NEW, version, ply, 1, updated_at, rated, created_at",
            ", games",
            1,
        ),
        ("moves", "NEW, seq, ply, played_at, entry", ", moves", 1),
        (
            "players (game_id, seat, user_id, rating, takebacks_left, kind, status, visibility,
                ordinal, finished_ordinal, high_score, rated, opponent_id)",
            "NEW, seat, user_id, rating, takebacks_left, kind, status, visibility, n, n, high_score,
            rated, opponent_id",
            ", players",
            1,
        ),
        ("results", "NEW, kind, visibility, n, high_score, summary", ", results", 1),
    ];
    for (table, columns, source, share) in tables {
        // Ids are spread over the whole index, as random ones are.
        let columns =
            columns.replace("NEW", "substr('ADGJMPSVYbehknqtwz', CAST(n % 18 AS INT) + 1, 1) || n");
        database.query(&format!(
            "WITH RECURSIVE copies(n) AS (SELECT CAST(1 AS BIGINT)
                UNION ALL SELECT n + 1 FROM copies WHERE n < {})
            INSERT INTO {table} SELECT {columns} FROM copies {source}",
            copies / share
        ));
    }
    analyse(database);
}

/// Has north block, report, mute and invite each of the copied users, and play in a copy of the one
/// tournament for each.
pub fn add_a_club(database: &Database) {
    let tables = [
        (
            "tournaments",
            "u.id, u.ordinal, 1, 'finished', u.id, u.id, 'tictactoe', 'public',
            (SELECT settings FROM tournaments), 2, 1, NULL, NULL, 0, 0, 0",
        ),
        ("entrants", "u.id, n.id, u.ordinal, 'finished', 0, 1, 1500, 'playing'"),
        ("blocks", "n.id, u.id, u.ordinal, 0"),
        ("sanctions", "u.id, 'mute', u.ordinal, 'Spam', NULL, FALSE, 0"),
        ("invitations", "u.id, u.ordinal, u.id, n.id, NULL, u.id, 0, 0"),
        ("audit", "u.id, u.ordinal, 'mute', n.id, u.id, 'Spam', NULL, NULL, NULL, NULL, 0"),
        (
            "reports",
            "u.id, u.ordinal, CASE WHEN u.ordinal < 100 THEN 'open' ELSE 'closed' END, n.id, u.id,
            'Spam', NULL, NULL, NULL, 0",
        ),
    ];
    for (table, columns) in tables {
        // A user's blocks are limited.
        let limit = if table == "blocks" { "LIMIT 1000" } else { "" };
        database.query(&format!(
            "INSERT INTO {table} SELECT {columns} FROM users u, users n
            WHERE n.username_key = 'north' AND u.created_at = 0 AND u.ordinal IS NOT NULL {limit}"
        ));
    }
    analyse(database);
}

fn analyse(database: &Database) {
    if database.is_postgres() {
        database.query("VACUUM ANALYZE");
    }
}
