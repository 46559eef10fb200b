//! What two people notice while a third does its worst, on a server with the default limits.

mod loops;
mod troubles;

use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::thread::sleep;
use std::time::Duration;

use crate::harness::*;
use crate::load::chess;
use crate::usage::memory_kib;
use crate::wire::{Connection, Seats, drive};
use crate::{engines, percentile, random_chess, setting, timed};
use loops::{ConnectFour, Games, LOOPS};
use troubles::{TROUBLES, Trouble, guest};

/// The two leave this much time between their requests.
const PAUSE: Duration = Duration::from_millis(2);
const BOT_MOVES: u64 = 3;

/// Of moves of chess, of the lobby, of a bot's answers, and of moves of Connect Four.
type Times = [Vec<Duration>; 4];

pub fn run() {
    let wanted = std::env::var("TROUBLE").unwrap_or_default();
    let (is_wanted, games) = (|trouble: &&Trouble| trouble.name.contains(&wanted), Games::gather());
    for (engine, database) in engines() {
        println!(
            "on {engine}: p99 of a move and of the lobby without, with, and the ratio; memory"
        );
        let database = if database.is_postgres() { Database::new } else { Database::sqlite };
        for trouble in TROUBLES.iter().filter(is_wanted) {
            measure(database, trouble, None);
        }
        for trouble in LOOPS.iter().filter(is_wanted) {
            measure(database, trouble, Some(&games));
        }
    }
}

/// Each round has a new server, which is first quiet and then troubled.
fn measure(database: fn() -> Database, trouble: &Trouble, games: Option<&Games>) {
    let (mut times, mut peak_mib): ([Times; 2], f64) = Default::default();
    for round in 0..setting("ROUNDS", 5) as u64 {
        // All come from one address, and the lobby's waiters sign up in one go.
        let flags = ["--database-connections=10", "--logins-per-minute=0"];
        let build = games.map_or_else(parlor, Games::parlor);
        let server = &Server::launch(build, database().into(), &flags);
        // So that the lobby has a full page also when it is quiet.
        let host = guest(server);
        (0..50).for_each(|_| drop(host.challenge(json!({"setup": chess()}))));
        let connect_four =
            |seed| games.map(|_| ConnectFour::between(&[(); 2].map(|()| guest(server)), seed));
        let take = |times: &mut Times, mut beside: Option<ConnectFour>| {
            let players = [(); 2].map(|()| guest(server));
            (0..2).for_each(|seed| play(&players, seed, beside.as_mut(), times));
            if trouble.name.contains("bot") {
                times[2].extend((0..BOT_MOVES).map(|seed| ask_the_bot(&players[0], seed)));
            }
        };
        let [mut warm_up, quiet, troubled] = [0, 1, 2].map(|part| connect_four(3 * round + part));
        play(&[host, guest(server)], 0, warm_up.as_mut(), &mut Default::default());
        take(&mut times[0], quiet);
        let (done, (begin, begun)) = (&AtomicBool::new(false), std::sync::mpsc::channel());
        std::thread::scope(|scope| {
            scope.spawn(move || {
                (trouble.make)(server, &guest(server), &|| begin.send(()).unwrap(), done)
            });
            begun.recv().unwrap();
            take(&mut times[1], troubled);
            done.store(true, SeqCst);
        });
        peak_mib = peak_mib.max(memory_kib(server, "VmHWM") / 1024.0);
    }
    let mut figure = |what: usize, percent| {
        let [quiet, troubled] = times.each_mut().map(|times| percentile(&mut times[what], percent));
        format!("{quiet:>6.2} {troubled:>6.2} ms {:>5.2}", troubled / quiet)
    };
    println!("  {:<34}{}  {}  {peak_mib:>4.0} MiB", trouble.name, figure(0, 99), figure(1, 99));
    if trouble.name.contains("bot") {
        println!("  {:<34}{}", "  another user's bot:3, median", figure(2, 50));
        println!("  {:<34}{}", "  another user's bot:3, slowest", figure(2, 100));
    }
    if games.is_some() {
        println!("  {:<34}{}", "  a move of Connect Four", figure(3, 99));
    }
}

/// A game in which the two look at the lobby after each move. Those `beside` them then move too.
fn play(players: &[Client], seed: u64, mut beside: Option<&mut ConnectFour>, times: &mut Times) {
    let game = Game::between(players, json!({"setup": chess()}));
    let (mut seats, runtime) = (Seats::at(&game), runtime());
    let mut lobby = runtime.block_on(Connection::open(&players[0]));
    for (ply, text) in random_chess(seed).iter().enumerate() {
        sleep(PAUSE);
        times[0].push(seats.play(ply % 2, text));
        sleep(PAUSE);
        times[1].push(timed(|| {
            runtime.block_on(async {
                lobby.send("GET /v1/challenges", "").await;
                lobby.receive("200").await;
            });
        }));
        times[3].extend(beside.as_mut().map(|others| others.play(PAUSE)));
    }
}

fn ask_the_bot(player: &Client, seed: u64) -> Duration {
    let terms = json!({"setup": chess(), "seat": 0, "opponents": ["bot:3"]});
    let game = Game::of(&player.try_challenge(terms).created(), std::slice::from_ref(player));
    let body = json!({"move": random_chess(seed)[0]}).to_string();
    timed(|| {
        drive(async {
            let mut connection = Connection::open(player).await;
            connection.send(&format!("POST {}/moves?wait=60", game.path), &body).await;
            assert!(connection.receive("200").await.contains(r#""ply":2"#));
        });
    })
}
