//! A move of hold'em at nine seats against one at two.

use crate::harness::*;
use crate::load::{Load, by_turns, ratios};
use crate::{compare, engines, ordinary_server, setting, timed};

const MOVES: usize = 2_000;

fn table(seats: usize, deals: usize) -> Value {
    json!({"kind": "holdem", "stacks": vec![100_000; seats], "deals": deals})
}

pub fn run() {
    for (engine, database) in engines() {
        let server = ordinary_server(database);
        one_at_a_time(&server, engine);
        under_load(&server, engine);
    }
}

/// Everyone checks or calls, which makes the longest hands that have no raise.
fn one_at_a_time(server: &Server, engine: &str) {
    let users = server.guests(9);
    let games =
        [2, 9].map(|seats| Game::between(&users[..seats], json!({"setup": table(seats, MOVES)})));
    compare(&format!("{engine}: a move at two seats, at nine"), MOVES, |side, _| {
        let seen = games[side].seen_by(0);
        let seat = seen["turn"].as_u64().unwrap() as usize;
        let text = if seen["state"]["to_call"] == 0 { "check" } else { "call" };
        timed(|| assert_eq!(games[side].try_move(seat, text).status, 200))
    });
}

/// Every player who is not on turn has a request waiting. The games have about as many moves.
fn under_load(server: &Server, engine: &str) {
    let rounds = setting("ROUNDS", 6);
    let loads = [(2, 20), (9, 5)]
        .map(|(seats, deals)| Load::warm(server, &table(seats, deals), seats, rounds));
    let figures = by_turns(&loads, rounds);
    let cpu = ratios(&figures, |figures| figures.cpu_us[0] + figures.cpu_us[1]);
    let time = ratios(&figures, |figures| 1.0 / figures.moves_per_s);
    println!("{engine} under load, nine seats over two: CPU a move {cpu}, time a move {time}");
}
