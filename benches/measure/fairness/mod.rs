//! What two people notice while a third does its worst, on a server with the default limits.

mod troubles;

use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::thread::sleep;
use std::time::Duration;

use crate::harness::*;
use crate::load::chess;
use crate::usage::memory_kib;
use crate::wire::{Connection, Seats, drive};
use crate::{engines, percentile, random_chess, setting, timed};
use troubles::{TROUBLES, Trouble, guest};

/// The two leave this much time between their requests.
const PAUSE: Duration = Duration::from_millis(2);
const BOT_MOVES: u64 = 3;

pub fn run() {
    let wanted = std::env::var("TROUBLE").unwrap_or_default();
    for (engine, database) in engines() {
        println!(
            "on {engine}: p99 of a move and of the lobby without, with, and the ratio; memory"
        );
        let database = if database.is_postgres() { Database::new } else { Database::sqlite };
        for trouble in TROUBLES.iter().filter(|trouble| trouble.name.contains(&wanted)) {
            measure(database, trouble);
        }
    }
}

/// Each round has a new server, which is first quiet and then troubled.
fn measure(database: fn() -> Database, trouble: &Trouble) {
    let (mut times, mut peak_mib): ([[Vec<Duration>; 3]; 2], f64) = Default::default();
    for _ in 0..setting("ROUNDS", 5) {
        // All come from one address, and the lobby's waiters sign up in one go.
        let flags = ["--database-connections=10", "--logins-per-minute=0"];
        let server = &Server::on(database().into(), &flags);
        // So that the lobby has a full page also when it is quiet.
        let host = guest(server);
        (0..50).for_each(|_| drop(host.challenge(json!({"setup": chess()}))));
        let take = |times: &mut [Vec<Duration>; 3]| {
            let players = [(); 2].map(|()| guest(server));
            (0..2).for_each(|seed| play(&players, seed, times));
            if trouble.name.contains("bot") {
                times[2].extend((0..BOT_MOVES).map(|seed| ask_the_bot(&players[0], seed)));
            }
        };
        play(&[host, guest(server)], 0, &mut Default::default());
        take(&mut times[0]);
        let (done, (begin, begun)) = (&AtomicBool::new(false), std::sync::mpsc::channel());
        std::thread::scope(|scope| {
            scope.spawn(move || {
                (trouble.make)(server, &guest(server), &|| begin.send(()).unwrap(), done)
            });
            begun.recv().unwrap();
            take(&mut times[1]);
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
}

/// A game in which the two look at the lobby after each move.
fn play(players: &[Client], seed: u64, times: &mut [Vec<Duration>; 3]) {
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
