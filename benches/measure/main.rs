//! Benchmarks of the release binary through HTTP: `cargo bench -- NAME`. Each gives ratios of
//! things measured in the same run. `PARLOR_TEST_POSTGRES` picks the database, as in the tests.

mod before;
mod crowd;
mod deals;
mod exports;
mod fairness;
mod filling;
mod followers;
#[path = "../../tests/api/harness/mod.rs"]
#[allow(dead_code, unused_imports, reason = "the tests use the rest")]
mod harness;
mod import;
mod lichess;
mod load;
mod long;
mod long_custom;
mod pairing;
mod peer;
mod polls;
mod reset;
mod reviews;
mod scale;
mod seats;
mod spectators;
mod tournament;
mod usage;
mod wire;

use std::ffi::OsStr;
use std::process::Command;
use std::sync::Arc;
use std::time::{Duration, Instant};

use rand::SeedableRng;
use rand::rngs::ChaCha12Rng;
use rand::seq::IndexedRandom;
use shakmaty::uci::UciMove;
use shakmaty::{Chess, Position};

use harness::{Database, Server};

const CHESS_PLIES: usize = 80;
const EXAMPLE_GAMES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/games");
const BENCH_GAMES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/games");

const BENCHMARKS: [(&str, fn()); 24] = [
    ("load", load::run),
    ("load-custom", load::run_custom),
    ("before", before::run),
    ("peer", peer::run),
    ("peer-custom", peer::run_custom),
    ("kinds", load::other_games),
    ("seats", seats::run),
    ("lichess", lichess::run),
    ("polls", polls::not_modified),
    ("waiters", polls::idle_waiters),
    ("spectators", spectators::run),
    ("followers", followers::run),
    ("long", long::run),
    ("long-custom", long_custom::run),
    ("fairness", fairness::run),
    ("crowd", crowd::run),
    ("deals", deals::run),
    ("pairing", pairing::run),
    ("tournament", tournament::run),
    ("import", import::run),
    ("exports", exports::run),
    ("reviews", reviews::run),
    ("reset", reset::run),
    ("scale", scale::run),
];

fn main() {
    keep_files_on_disk();
    let wanted: Vec<String> =
        std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    for (name, run) in BENCHMARKS {
        if wanted.is_empty() || wanted.iter().any(|word| word == name) {
            println!("\n== {name}");
            run();
        }
    }
}

/// The usual folder for temporary files is often in memory, where a sync costs nothing.
fn keep_files_on_disk() {
    let folder = env!("CARGO_TARGET_TMPDIR");
    let kind = harness::output_of(Command::new("stat").args(["-f", "-c", "%T", folder])).unwrap();
    assert!(!["tmpfs", "ramfs"].contains(&kind.trim()), "{folder} is not on a disk");
    tempfile::env::override_temp_dir(folder.as_ref()).unwrap();
}

fn timed<T>(work: impl FnOnce() -> T) -> Duration {
    let started = Instant::now();
    work();
    started.elapsed()
}

/// In milliseconds.
fn percentile(times: &mut [Duration], percent: usize) -> f64 {
    times.sort_unstable();
    times[(times.len() - 1) * percent / 100].as_secs_f64() * 1000.0
}

/// Times two things by turns, so that noise hits both alike, and prints their medians and ratio.
fn compare(label: &str, rounds: usize, mut work: impl FnMut(usize, usize) -> Duration) {
    let mut times = [Vec::new(), Vec::new()];
    for round in 0..rounds {
        for side in [round % 2, 1 - round % 2] {
            times[side].push(work(side, round));
        }
    }
    let [first, second] = times.map(|mut times| percentile(&mut times, 50));
    println!("{label:<48} {first:>7.3} ms {second:>7.3} ms   ratio {:.2}", second / first);
}

/// A size from the environment.
fn setting(name: &str, default: usize) -> usize {
    std::env::var(name).map_or(default, |value| value.parse().expect("it must be a number"))
}

/// An empty database on SQLite, and one on PostgreSQL if there is one.
fn engines() -> impl Iterator<Item = (&'static str, Database)> {
    let postgres = Some(Database::new()).filter(Database::is_postgres);
    [("SQLite", Database::sqlite())].into_iter().chain(postgres.map(|one| ("PostgreSQL", one)))
}

/// No sandbox. Its rate limits are counted, but out of reach.
fn ordinary_server(database: Database) -> Server {
    ordinary_server_of(harness::parlor(), database)
}

/// The binary, with the custom games of a folder on offer.
fn parlor_with(games: impl AsRef<OsStr>) -> Command {
    let mut build = harness::parlor();
    build.env("PARLOR_GAMES", games);
    build
}

fn ordinary_server_of(build: Command, database: impl Into<Arc<Database>>) -> Server {
    let flags = ["logins", "writes", "reads"].map(|what| format!("--{what}-per-minute=100000000"));
    let mut flags = flags.each_ref().map(String::as_str).to_vec();
    // The default, in place of the tests' small pool.
    flags.push("--database-connections=10");
    Server::launch(build, database.into(), &flags)
}

/// A random game that lasts at least [`CHESS_PLIES`], up to there.
fn random_chess(seed: u64) -> Vec<String> {
    let mut rng = ChaCha12Rng::seed_from_u64(seed);
    let attempt = |_| {
        let mut position = Chess::default();
        let play = |_| {
            let chosen = *position.legal_moves().choose(&mut rng)?;
            position.play_unchecked(chosen);
            Some(UciMove::from_standard(chosen).to_string())
        };
        (0..CHESS_PLIES).map(play).collect::<Option<Vec<_>>>()
    };
    (0..).find_map(attempt).unwrap()
}
