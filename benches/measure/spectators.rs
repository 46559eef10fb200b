//! What one change costs while 1,000 spectators wait on a game, its moves or its chat.

use std::time::{Duration, Instant};

use futures_util::future::join_all;

use crate::harness::*;
use crate::load::chess;
use crate::wire::Connection;
use crate::{engines, ordinary_server, percentile, random_chess};

const SPECTATORS: usize = 1_000;
const CHANGES: usize = 10;

pub fn run() {
    for (engine, database) in engines() {
        let server = ordinary_server(database);
        let players = ["north", "south"].map(|name| server.guest(name));
        let guests: Vec<_> = (0..SPECTATORS).map(|n| server.guest(&format!("guest{n}"))).collect();
        for rest in ["", "/moves", "/messages"] {
            let game = Game::between(&players, json!({"setup": chess()}));
            let before = server.metric("parlor_shared_work_total");
            let median = percentile(&mut changes(&server, &game, rest, &guests), 50);
            let each = (server.metric("parlor_shared_work_total") - before) / CHANGES as f64;
            println!(
                "{engine:<12}/v1/games/ID{rest:<10} {each:.1} reads and renderings a change; \
                all have it after {median:.0} ms"
            );
        }
    }
}

/// The time from each change until the last spectator has it.
fn changes(server: &Server, game: &Game, rest: &str, guests: &[Client]) -> Vec<Duration> {
    let (runtime, script, path) = (runtime(), random_chess(0), game.url(rest));
    let change = |ply: usize| {
        let tag = guests[0].get(&path).tag();
        let wait = async |guest| {
            let mut connection = Connection::open(guest).await;
            connection.headers += &format!("If-None-Match: {tag}\r\n");
            connection.send(&format!("GET {path}?wait=60"), "").await;
            connection
        };
        let mut waiters = runtime.block_on(join_all(guests.iter().map(wait)));
        eventually(|| server.metric("parlor_held_requests") == SPECTATORS as f64);
        let started = Instant::now();
        match rest {
            "/messages" => game.post(0, rest, json!({"text": "Good luck!"})).created(),
            _ => game.try_move(ply % 2, &script[ply]).ok(),
        };
        runtime.block_on(join_all(waiters.iter_mut().map(|waiter| waiter.receive("200"))));
        started.elapsed()
    };
    (0..CHANGES).map(change).collect()
}
