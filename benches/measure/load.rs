//! 64 games at a time, with no time to think. Each player sends its move with `wait`, and a move
//! counts when the next player has the new state. `ROUNDS` is the number of games at each table.

use std::cell::{Cell, RefCell};
use std::ops::RangeInclusive;
use std::process::Command;
use std::time::{Duration, Instant};

use futures_util::future::join_all;
use rand::SeedableRng;
use rand::rngs::ChaCha12Rng;
use rand::seq::IteratorRandom;

use crate::harness::*;
use crate::usage::{Threads, cpu_us, cpu_us_by_thread, memory_kib, postmaster};
use crate::wire::{Connection, between, drive};
use crate::{
    CHESS_PLIES, EXAMPLE_GAMES, engines, ordinary_server_of, parlor_with, percentile, random_chess,
    setting,
};

const TABLES: usize = 64;

pub fn chess() -> Value {
    json!({"kind": "chess"})
}

pub fn custom(game: &str) -> Value {
    json!({"kind": "custom", "game": game})
}

fn kind_of(setup: &Value) -> String {
    setup.get("game").unwrap_or(&setup["kind"]).text()
}

pub fn run() {
    run_with_threads(parlor, &chess(), 10);
}

pub fn run_custom() {
    run_with_threads(|| parlor_with(EXAMPLE_GAMES), &custom("connect-four"), 40);
}

/// One game, with the threads that do the work.
fn run_with_threads(build: fn() -> Command, setup: &Value, rounds: usize) {
    for (engine, database) in engines() {
        let (server, rounds) = (ordinary_server_of(build(), database), setting("ROUNDS", rounds));
        let load = Load::warm(&server, setup, 2, rounds);
        let before = cpu_us_by_thread(&server);
        let figures = load.measure(1..=rounds);
        figures.print(&format!("{} on {engine}", kind_of(setup)));
        print_threads(&before, &cpu_us_by_thread(&server), figures.cpu_us[0]);
    }
}

fn print_threads(before: &Threads, after: &Threads, server_us: f64) {
    let spent = |(thread, us)| (thread, us - before.get(thread).unwrap_or(&0.0));
    let mut threads: Vec<_> = after.iter().map(spent).collect();
    threads.sort_by(|one, other| other.1.total_cmp(&one.1));
    let all: f64 = threads.iter().map(|(_, us)| us).sum();
    for ((name, _), us) in threads.into_iter().filter(|(_, us)| us / all > 0.02) {
        let (share, limit) = (100.0 * us / all, 1e6 / (server_us * us / all));
        println!("  {name:<16}{share:>3.0}% of the server; a core's worth at {limit:.0} moves/s");
    }
}

/// Each other kind takes turns with chess.
pub fn other_games() {
    let rounds = setting("ROUNDS", 6);
    for (engine, database) in engines() {
        let server = ordinary_server_of(parlor_with(EXAMPLE_GAMES), database);
        for (setup, seats) in [
            (json!({"kind": "reversi"}), 2),
            (json!({"kind": "tictactoe"}), 2),
            (json!({"kind": "holdem", "deals": 20, "stacks": [100_000, 100_000]}), 2),
            (json!({"kind": "ulti", "deals": 2}), 3),
            (custom("connect-four"), 2),
        ] {
            let loads = [(&chess(), 2), (&setup, seats)]
                .map(|(setup, seats)| Load::warm(&server, setup, seats, rounds));
            let rates = ratios(&by_turns(&loads, rounds), |figures| figures.moves_per_s);
            println!("{} on {engine}: {rates} of chess's moves a second", kind_of(&setup));
        }
    }
}

/// The two take turns after every round of games, so that noise hits both alike.
pub fn by_turns(loads: &[Load; 2], rounds: usize) -> Vec<[Figures; 2]> {
    let round = |round: usize| {
        let mut both = [round % 2, 1 - round % 2].map(|side| loads[side].measure(round..=round));
        both.rotate_left(round % 2);
        both
    };
    (1..=rounds).map(round).collect()
}

/// The second's figure over the first's: the median, and the range of the middle half.
pub fn ratios(rounds: &[[Figures; 2]], figure: fn(&Figures) -> f64) -> String {
    let mut ratios: Vec<f64> = rounds.iter().map(|[one, two]| figure(two) / figure(one)).collect();
    ratios.sort_by(f64::total_cmp);
    let [low, median, high] = [1, 2, 3].map(|quarter| ratios[(ratios.len() - 1) * quarter / 4]);
    format!("{median:.2} ({low:.2} to {high:.2})")
}

pub struct Figures {
    pub moves_per_s: f64,
    pub p50_ms: f64,
    pub p99_ms: f64,
    /// For each move: the server's, the database's and the driver's.
    pub cpu_us: [f64; 3],
    pub memory_mib: f64,
}

impl Figures {
    pub fn print(&self, label: &str) {
        let Self { moves_per_s, p50_ms, p99_ms, cpu_us, memory_mib } = self;
        let [server, database, driver] = cpu_us;
        println!(
            "{label:<28}{moves_per_s:>6.0} moves/s, p50 {p50_ms:.1} ms, p99 {p99_ms:.1} ms, \
            {memory_mib:.0} MiB; CPU a move: server {server:.0} µs, database {database:.0} µs, \
            driver {driver:.0} µs"
        );
    }
}

struct Table {
    games: Vec<Game>,
    /// The moves of a chess game. The other games go by their legal moves, to their end.
    script: Vec<String>,
    /// A custom game is played at random, because the server remembers what a step led to.
    rng: Option<RefCell<ChaCha12Rng>>,
}

/// A server's tables, each with a game for every round.
pub struct Load<'a> {
    server: &'a Server,
    tables: Vec<Table>,
}

impl<'a> Load<'a> {
    /// Sets the tables up, and plays round 0.
    pub fn warm(server: &'a Server, setup: &Value, seats: usize, rounds: usize) -> Self {
        let kind = setup["kind"].text();
        let table = |number: usize| {
            eprint!("setting up table {number} of {TABLES}\r");
            let guest = |_| server.nobody.logged_in(&server.nobody.poke("/v1/guests").created());
            let players: Vec<_> = (0..seats).map(guest).collect();
            let game = |_| Game::between(&players, json!({"setup": setup}));
            let script = if kind == "chess" { random_chess(number as u64) } else { Vec::new() };
            let rng = (kind == "custom").then(|| ChaCha12Rng::seed_from_u64(number as u64).into());
            Table { games: (0..=rounds).map(game).collect(), script, rng }
        };
        let load = Self { server, tables: (0..TABLES).map(table).collect() };
        load.play(0..=0);
        load
    }

    /// Gives the latency of each move.
    fn play(&self, rounds: RangeInclusive<usize>) -> Vec<Duration> {
        let latencies = RefCell::new(Vec::new());
        drive(join_all(self.tables.iter().map(|table| table.play(rounds.clone(), &latencies))));
        latencies.into_inner()
    }

    fn measure(&self, rounds: RangeInclusive<usize>) -> Figures {
        let (server, games) = (self.server, TABLES * rounds.clone().count());
        let postmaster = postmaster(server);
        let (before, started) = (cpu_us(server, postmaster), Instant::now());
        let mut latencies = self.play(rounds);
        let (elapsed, after) = (started.elapsed(), cpu_us(server, postmaster));
        let moves = latencies.len() as f64;
        assert!(self.tables[0].script.is_empty() || latencies.len() == games * CHESS_PLIES);
        Figures {
            moves_per_s: moves / elapsed.as_secs_f64(),
            p50_ms: percentile(&mut latencies, 50),
            p99_ms: percentile(&mut latencies, 99),
            cpu_us: std::array::from_fn(|part| (after[part] - before[part]) / moves),
            memory_mib: memory_kib(server, "VmRSS") / 1024.0,
        }
    }
}

impl Table {
    async fn play(&self, rounds: impl Iterator<Item = usize>, times: &RefCell<Vec<Duration>>) {
        let mut connections = join_all(self.games[0].seats.iter().map(Connection::open)).await;
        for game in rounds.map(|round| &self.games[round]) {
            let sent = Cell::new(None);
            join_all(connections.iter_mut().map(|own| self.play_seat(game, own, &sent, times)))
                .await;
        }
    }

    async fn play_seat(
        &self,
        game: &Game,
        connection: &mut Connection,
        sent: &Cell<Option<Instant>>,
        times: &RefCell<Vec<Duration>>,
    ) {
        let last_ply = if self.script.is_empty() { usize::MAX } else { self.script.len() };
        connection.send(&format!("GET {}?wait=60&until=my_turn", game.path), "").await;
        loop {
            let seen = connection.receive("200").await;
            if let Some(sent) = sent.take() {
                let mut times = times.borrow_mut();
                times.push(sent.elapsed());
                if times.len().is_multiple_of(5_000) {
                    eprint!("{:<40}\r", format!("{} moves played", times.len()));
                }
            }
            let [version, ply]: [usize; 2] = [r#""version":"#, r#""ply":"#]
                .map(|name| between(seen, name, ',').unwrap().parse().unwrap());
            if ply == last_ply || !seen.contains(r#""status":"active""#) {
                return;
            }
            let text = self.script.get(ply).map_or_else(|| self.choose(seen, ply), String::as_str);
            let body = format!(r#"{{"move": "{text}", "version": {version}}}"#);
            let wait = if ply + 1 == last_ply { 0 } else { 60 };
            sent.set(Some(Instant::now()));
            connection.send(&format!("POST {}/moves?wait={wait}", game.path), &body).await;
            if wait == 0 {
                connection.receive("200").await;
                return;
            }
        }
    }

    fn choose<'a>(&self, seen: &'a str, ply: usize) -> &'a str {
        let legal = between(seen, r#""legal_moves":["#, ']').unwrap().split(',');
        let chosen = match &self.rng {
            Some(rng) => legal.choose(&mut *rng.borrow_mut()),
            // One of the first two keeps the stakes of the card games low.
            None => legal.take(2).cycle().nth(ply % 3),
        };
        chosen.unwrap().trim_matches('"')
    }
}
