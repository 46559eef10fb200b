//! 1,000 spectators who follow 20 games each on the feed, against as many who wait on one game.

use std::time::{Duration, Instant};

use futures_util::future::join_all;
use tokio::runtime::Runtime;

use crate::harness::*;
use crate::load::chess;
use crate::usage::memory_kib;
use crate::wire::{Connection, Seats, between};
use crate::{engines, ordinary_server, percentile, random_chess};

const SPECTATORS: usize = 1_000;
const GAMES_EACH: usize = 20;
/// Requests that are held first, to use up the memory that the server has freed so far.
const BALLAST: usize = 2_000;
const MOVES: usize = 30;

#[derive(Debug, Clone, Copy, PartialEq)]
enum Way {
    Waiter,
    Feed,
    Stream,
}

/// A server of its own for one way, so that its memory is that way's alone.
struct Venue {
    server: Server,
    /// The games of each audience.
    groups: Vec<Vec<Game>>,
    guests: Vec<Client>,
    /// The games that the ballast waits on.
    quiet: Vec<Game>,
}

/// A venue whose spectators have arrived.
struct Stage {
    way: Way,
    server: Server,
    runtime: Runtime,
    /// The one that is played on.
    game: Game,
    /// Those who hear of it come first.
    spectators: Vec<Spectator>,
    audience: usize,
    kib_each: f64,
    /// From each move's request, and from its answer, until the last spectator has it.
    times: [Vec<Duration>; 2],
}

struct Spectator {
    connection: Connection,
    games: String,
    cursor: String,
}

pub fn run() {
    for audience in [SPECTATORS, 20] {
        let mut ways = [Way::Waiter, Way::Feed, Way::Stream].map(|way| (way, engines()));
        while let Some(mut stages) = next_stages(&mut ways, audience) {
            for (ply, text) in random_chess(0).iter().take(MOVES).enumerate() {
                stages.iter_mut().for_each(|(_, stage)| stage.play(ply, text));
            }
            println!(
                "{}, {audience} hear of each move; the last has it, in the median",
                stages[0].0
            );
            let waiters = stages[0].1.medians();
            stages.iter_mut().for_each(|(_, stage)| stage.print(waiters));
        }
    }
}

/// A stage for each way, on the next engine. A wait lasts only a minute, so the slow work of making
/// all the venues comes before any spectator arrives.
fn next_stages(
    ways: &mut [(Way, impl Iterator<Item = (&'static str, Database)>)],
    audience: usize,
) -> Option<Vec<(&'static str, Stage)>> {
    let next = ways.iter_mut().map(|(way, engines)| {
        engines.next().map(|(engine, database)| (engine, *way, Venue::new(database, audience)))
    });
    let venues = next.collect::<Option<Vec<_>>>()?.into_iter();
    Some(venues.map(|(engine, way, venue)| (engine, Stage::new(way, venue, audience))).collect())
}

impl Venue {
    fn new(database: Database, audience: usize) -> Self {
        let server = ordinary_server(database);
        let guest = |_| server.nobody.logged_in(&server.nobody.poke("/v1/guests").created());
        let group = |_| {
            let players = [0, 1].map(guest);
            (0..GAMES_EACH).map(|_| Game::between(&players, json!({"setup": chess()}))).collect()
        };
        let groups = (0..SPECTATORS / audience).map(group).collect();
        let (guests, quiet) = ((0..SPECTATORS).map(guest).collect(), group(0));
        Self { server, groups, guests, quiet }
    }
}

impl Stage {
    fn new(way: Way, venue: Venue, audience: usize) -> Self {
        let (Venue { server, groups, guests, quiet }, runtime) = (venue, runtime());
        let ballast = (0..BALLAST).map(|_| Spectator::arrive(Way::Waiter, &server.nobody, &quiet));
        let ballast: Vec<_> = ballast.map(|arrival| runtime.block_on(arrival)).collect();
        eventually(|| server.metric("parlor_held_requests") == BALLAST as f64);
        let before = memory_kib(&server, "VmRSS");
        let arrive = |(index, guest)| {
            let games: &Vec<Game> = &groups[index / audience];
            runtime.block_on(Spectator::arrive(way, guest, games))
        };
        let spectators = guests.iter().enumerate().map(arrive).collect();
        eventually(|| server.metric("parlor_held_requests") == (BALLAST + SPECTATORS) as f64);
        std::thread::sleep(Duration::from_secs(2));
        let kib_each = (memory_kib(&server, "VmRSS") - before) / SPECTATORS as f64;
        drop(ballast);
        eventually(|| server.metric("parlor_held_requests") == SPECTATORS as f64);
        let (game, times) = (groups[0][0].clone(), Default::default());
        Self { way, server, runtime, game, spectators, audience, kib_each, times }
    }

    fn play(&mut self, ply: usize, text: &str) {
        let (way, audience) = (self.way, &mut self.spectators[..self.audience]);
        let mut seats = Seats::at(&self.game);
        let (moments, heard) = std::thread::scope(|scope| {
            let mover = scope.spawn(move || {
                std::thread::sleep(Duration::from_millis(50));
                let sent = Instant::now();
                [sent, sent + seats.play(ply % 2, text)]
            });
            let heard =
                self.runtime.block_on(join_all(audience.iter_mut().map(|one| one.hear(way, text))));
            (mover.join().unwrap(), heard)
        });
        for (times, moment) in self.times.iter_mut().zip(moments) {
            times.extend(heard.iter().max().map(|last| last.saturating_duration_since(moment)));
        }
        self.runtime.block_on(join_all(audience.iter_mut().map(|one| one.wait(way, ply + 1))));
        eventually(|| self.server.metric("parlor_held_requests") == SPECTATORS as f64);
    }

    fn medians(&mut self) -> [f64; 2] {
        self.times.each_mut().map(|times| percentile(times, 50))
    }

    fn print(&mut self, waiters: [f64; 2]) {
        print!("  {:<8}{:>5.1} KiB each", format!("{:?}", self.way), self.kib_each);
        for ((from, own), theirs) in ["request", "answer"].iter().zip(self.medians()).zip(waiters) {
            print!("; {own:>6.2} ms after the {from}, ratio {:.2}", own / theirs);
        }
        println!();
    }
}

impl Spectator {
    async fn arrive(way: Way, guest: &Client, games: &[Game]) -> Self {
        let count = if way == Way::Waiter { 1 } else { GAMES_EACH };
        let games = games[..count].iter().map(|game| &*game.id).collect::<Vec<_>>().join(",");
        let mut new =
            Self { connection: Connection::open(guest).await, games, cursor: String::new() };
        match way {
            Way::Waiter => {}
            Way::Feed => {
                let first =
                    new.connection.ask(&format!("GET /v1/updates?games={}", new.games), "").await;
                new.cursor = cursor_in(first);
            }
            Way::Stream => {
                new.connection
                    .send(&format!("GET /v1/updates/stream?games={}", new.games), "")
                    .await;
                new.connection.discard_until(r#""gone":[]"#).await;
            }
        }
        new.wait(way, 0).await;
        new
    }

    async fn wait(&mut self, way: Way, version: usize) {
        let Self { connection, games, cursor } = self;
        let target = match way {
            Way::Waiter => format!("GET /v1/games/{games}?wait=60&after_version={version}"),
            Way::Feed => format!("GET /v1/updates?games={games}&wait=60&after={cursor}"),
            Way::Stream => return,
        };
        connection.send(&target, "").await;
    }

    async fn hear(&mut self, way: Way, text: &str) -> Instant {
        let played = format!(r#""move":"{text}""#);
        if way == Way::Stream {
            self.connection.discard_until(&played).await;
        } else {
            let answer = self.connection.receive("200").await;
            assert!(answer.contains(&played), "{answer}");
            self.cursor = cursor_in(answer);
        }
        Instant::now()
    }
}

fn cursor_in(answer: &str) -> String {
    between(answer, r#"{"cursor":""#, '"').unwrap_or_default().into()
}
