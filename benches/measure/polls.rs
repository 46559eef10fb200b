//! What it costs to keep up with games in which nothing happens.

use std::time::{Duration, Instant};

use futures_util::future::join_all;

use crate::harness::*;
use crate::usage::memory_kib;
use crate::wire::{Connection, drive};
use crate::{engines, ordinary_server, peer, setting};

const POLLERS: usize = 64;
const SPELL: Duration = Duration::from_secs(1);
const ROUNDS: u32 = 5;

fn games(server: &Server, count: usize) -> Vec<Game> {
    let game = |number| {
        eprint!("setting up game {number} of {count}\r");
        let players = ["white", "black"].map(|side| server.guest(&format!("{side}{number}")));
        Game::between(&players, json!({"setup": {"kind": "chess"}}))
    };
    (0..count).map(game).collect()
}

/// Players who each poll a game of their own for a 304, by turns with `/healthz`.
pub fn not_modified() {
    for (engine, database) in engines() {
        let server = ordinary_server(database);
        let games = games(&server, POLLERS);
        let tags: Vec<String> = games.iter().map(|game| game.get(0, "").tag()).collect();
        let poll = |(game, tag)| async move {
            let Game { path, seats, .. } = game;
            let mut connection = Connection::open(&seats[0]).await;
            connection.headers += &format!("If-None-Match: {tag}\r\n");
            repeat(connection, &format!("GET {path}"), "304").await
        };
        let check =
            async |_| repeat(Connection::open(&server.nobody).await, "GET /healthz", "200").await;
        let (mut polls, mut checks) = (0, 0);
        for _ in 0..ROUNDS {
            polls +=
                drive(join_all(games.iter().cloned().zip(&tags).map(poll))).iter().sum::<u32>();
            checks += drive(join_all((0..POLLERS).map(check))).iter().sum::<u32>();
        }
        let [polls, checks] =
            [polls, checks].map(|n| f64::from(n) / (SPELL * ROUNDS).as_secs_f64());
        let ratio = polls / checks;
        println!("{engine:<12}304: {polls:.0} a second; /healthz: {checks:.0}; ratio {ratio:.2}");
    }
}

async fn repeat(mut connection: Connection, target: &str, status: &str) -> u32 {
    let (started, mut answers) = (Instant::now(), 0);
    while started.elapsed() < SPELL {
        connection.send(target, "").await;
        connection.receive(status).await;
        answers += 1;
    }
    answers
}

/// `WAITERS` held requests, two on each game.
pub fn idle_waiters() {
    let count = setting("WAITERS", 10_000);
    for (engine, database) in engines() {
        let server = ordinary_server(database);
        let games = games(&server, count / 2);
        let before = memory_kib(&server, "VmRSS");
        let wait = async |(game, user): (&Game, &Client)| {
            let mut connection = Connection::open(user).await;
            connection.send(&format!("GET {}?wait=60&after_version=0", game.path), "").await;
            connection
        };
        let runtime = runtime();
        let seats = games.iter().flat_map(|game| game.seats.iter().map(move |user| (game, user)));
        let mut waiters: Vec<_> = seats.map(|seat| runtime.block_on(wait(seat))).collect();
        std::thread::sleep(Duration::from_secs(3));
        let each = (memory_kib(&server, "VmRSS") - before) / count as f64;
        // With a connection held by each waiter, the pool could not answer this.
        games[0].play("e4");
        assert!(runtime.block_on(waiters[1].receive("200")).contains("e2e4"));
        println!("{engine:<12}{count} waiters take {each:.1} KiB each");
        drop(waiters);
        let in_memory = !server.database.is_postgres();
        if let Some(theirs) = in_memory.then(|| peer::drive("idle")).flatten() {
            let theirs = theirs["kib_per_player"].as_f64().unwrap();
            println!("the peer's take {theirs:.1} KiB each; ratio {:.2}", each / theirs);
        }
    }
}
