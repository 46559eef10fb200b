//! Moves and lists on a database with ten times as many games. `GAMES` is the smaller number.

use crate::filling::{add_a_club, copy_the_game};
use crate::harness::*;
use crate::{compare, setting, timed};

const LISTS: [&str; 36] = [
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
    "leaderboards/tictactoe?bot_accounts=true",
    "leaderboards/tictactoe?by=rating&bot_accounts=true",
    "results?player=me&opponent=south",
    "results?player=me&opponent=east",
    "users/south/ratings",
    "users/south/ratings?kind=chess",
    "users?q=a",
    "users?q=nobody",
    "users?staff=true",
    "users/me/blocks",
    "reports",
    "reports?status=closed",
    "sanctions",
    "invitations",
    "audit",
    "audit?username=north",
    "tournaments",
    "tournaments?status=running",
    "tournaments?mine=true",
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
        let players = [server.staff("north", "admin"), server.user("south")];
        Game::between(&players, json!({"rated": true})).play("1 4 2 5 3");
        copy_the_game(&server.database, games);
        Tournament::open(&players[0], &players, json!({}));
        add_a_club(&server.database);
        // The one game against east must be found among all of north's.
        Game::between(&[players[0].clone(), server.user("east")], json!({})).play("1 4 2 5 3");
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
