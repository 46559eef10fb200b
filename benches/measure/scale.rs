//! Moves and lists on a database with ten times as many games. `GAMES` is the smaller number.

use crate::harness::*;
use crate::{compare, setting, timed};

const LISTS: [&str; 17] = [
    "games",
    "games?kind=chess",
    "games?status=active",
    "games?player=me",
    "games?player=south&kind=reversi",
    "games?my_turn=true",
    "results",
    "results?player=south",
    "results?kind=tictactoe&sort=score",
    "challenges",
    "challenges?role=sent&status=accepted",
    "leaderboards/tictactoe",
    "leaderboards/tictactoe?by=rating",
    "users",
    "users?online=true",
    "users/me/inbox",
    "updates?mine=true",
];

pub fn run() {
    let fewer = setting("GAMES", 100_000);
    let sides = [fewer, 10 * fewer].map(|games| {
        println!("storing {games} games");
        let server = Server::start();
        let players = server.users::<2>();
        Game::between(&players, json!({"rated": true})).play("1 4 2 5 3");
        copy_the_game(&server.database, games);
        let live: Vec<_> = (0..40).map(|_| Game::between(&players, json!({}))).collect();
        (server, players, live)
    });
    for list in LISTS {
        compare(list, 200, |side, _| timed(|| sides[side].1[0].get(&format!("/v1/{list}")).ok()));
    }
    compare("a move", 200, |side, round| {
        let (game, ply) = (&sides[side].2[round % 40], round / 40);
        timed(|| game.try_move(ply % 2, ["1", "4", "2", "5", "3"][ply]).ok())
    });
}

/// Repeats the rows of the one finished game, and adds a ranked user for every ten copies.
fn copy_the_game(database: &Database, copies: usize) {
    let tables = [
        ("users (id, ordinal, username, username_key, created_at)", "NEW, n, NEW, NEW, 0", "", 10),
        ("records", "NEW, 'tictactoe', 1, 0, 0, n % 999, 1500, 99, 0.06, n % 777, -n", "", 10),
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
                ordinal, finished_ordinal, high_score)",
            "NEW, seat, user_id, rating, takebacks_left, kind, status, visibility, n, n, high_score",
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
    if database.is_postgres() {
        database.query("VACUUM ANALYZE");
    }
}
