mod cable;
mod client;
mod club;
pub mod contract;
mod database;
mod events;
mod game;
mod long_chess;
mod mail;
mod server;
mod terminal;
mod tournament;

use std::sync::Barrier;
use std::time::{Duration, Instant};

pub use cable::Cable;
pub use client::{Client, Reply, SCOPES, Text};
pub use club::fill_club;
pub use database::Database;
#[allow(unused_imports, reason = "the benchmarks use it")]
pub use database::runtime;
pub use events::Events;
pub use game::Game;
pub use long_chess::long_chess;
pub use mail::{Conduct, MailServer, PUBLIC_URL};
pub use serde_json::{Value, json};
pub use server::{EXAMPLE_GAMES, PASSWORD, SANDBOX, Server, output_of, parlor, program, tool};
pub use terminal::Terminal;
pub use tournament::Tournament;

/// Runs `work` for each item on a thread of its own, all starting together.
pub fn at_once<T: Send, R: Send>(
    items: impl IntoIterator<Item = T>,
    work: impl Fn(T) -> R + Sync,
) -> Vec<R> {
    let items: Vec<T> = items.into_iter().collect();
    let start = Barrier::new(items.len());
    std::thread::scope(|scope| {
        let spawn = |item| {
            scope.spawn(|| {
                start.wait();
                work(item)
            })
        };
        let threads: Vec<_> = items.into_iter().map(spawn).collect();
        threads.into_iter().map(|thread| thread.join().unwrap()).collect()
    })
}

/// Starts a request that waits 60 seconds, does `meanwhile`, and checks that this woke it.
#[track_caller]
pub fn woken<R>(held: impl FnOnce() -> Reply + Send, meanwhile: impl FnOnce() -> R) -> Reply {
    woken_after(|| true, held, meanwhile)
}

/// As [`woken`], where the answer would be another if a busy machine let `meanwhile` come first.
/// `server` is a client of the server that holds the request.
#[track_caller]
pub fn woken_once_held<R>(
    server: &Client,
    held: impl FnOnce() -> Reply + Send,
    meanwhile: impl FnOnce() -> R,
) -> Reply {
    let before = server.metric("parlor_held_requests");
    woken_after(|| server.metric("parlor_held_requests") > before, held, meanwhile)
}

#[track_caller]
fn woken_after<R>(
    is_held: impl Fn() -> bool,
    held: impl FnOnce() -> Reply + Send,
    meanwhile: impl FnOnce() -> R,
) -> Reply {
    std::thread::scope(|scope| {
        let started = Instant::now();
        let held = scope.spawn(held);
        std::thread::sleep(Duration::from_millis(500));
        eventually(|| held.is_finished() || is_held());
        assert!(!held.is_finished(), "it did not wait: {}", held.join().unwrap().text);
        meanwhile();
        let reply = held.join().unwrap();
        assert!(started.elapsed() < Duration::from_secs(59), "it was not woken");
        reply
    })
}

#[track_caller]
pub fn eventually(holds: impl FnMut() -> bool) {
    within(Duration::from_secs(60), holds);
}

/// For work at the lowest priority, which may get no core until the other tests are over.
#[track_caller]
pub fn at_long_last(holds: impl FnMut() -> bool) {
    within(Duration::from_secs(900), holds);
}

#[track_caller]
fn within(limit: Duration, mut holds: impl FnMut() -> bool) {
    let started = Instant::now();
    while !holds() {
        assert!(started.elapsed() < limit, "it never came true");
        std::thread::sleep(Duration::from_millis(50));
    }
}

/// Checks the fields that `expected` names, at any depth.
#[track_caller]
pub fn has(actual: &Value, expected: Value) {
    fn covers(actual: &Value, expected: &Value) -> bool {
        match (actual, expected) {
            (Value::Object(all), Value::Object(some)) => {
                some.iter().all(|(name, value)| all.get(name).is_some_and(|it| covers(it, value)))
            }
            (Value::Array(all), Value::Array(each)) => {
                all.len() == each.len() && all.iter().zip(each).all(|(it, one)| covers(it, one))
            }
            _ => actual == expected,
        }
    }
    assert!(covers(actual, &expected), "expected {expected}\nin {actual}");
}

/// One field of each item.
pub fn each(items: &Value, field: &str) -> Value {
    items.as_array().unwrap().iter().map(|item| item[field].clone()).collect()
}

/// The folder of real games, for a test that is ignored without it.
pub fn corpus() -> std::path::PathBuf {
    std::env::var_os("PARLOR_CORPUS").expect("PARLOR_CORPUS is not set").into()
}

/// An empty database, for a test that is ignored without PostgreSQL.
pub fn postgres() -> Database {
    let database = Database::new();
    assert!(database.is_postgres(), "PARLOR_TEST_POSTGRES is not set");
    database
}
