//! Imports: while two people keep playing, of odd files at two sizes, and against another build.

use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

use crate::harness::*;
use crate::usage::memory_kib;
use crate::{compare, percentile, random_chess, timed};

const USUAL_BYTES: usize = 1_000_000;
const ROUNDS: usize = 5;

pub fn run() {
    let game = sample();
    beside_live_games(&game);
    odd_files();
    match std::env::var("BEFORE") {
        Ok(before) => against(&before, &game),
        Err(_) => println!("no comparison: BEFORE names no other build"),
    }
}

/// Each is a start and then one piece without end. Time and memory should grow tenfold at most.
fn odd_files() {
    println!("\nan endless            1 MB     10 MB   ratio   peak memory, 1 MB    10 MB");
    for (name, kind, start, piece) in [
        ("comment", "chess", "1. e4 {", "a comment "),
        ("tag", "chess", "[Event \"", "a value "),
        ("variation", "chess", "1. e4 ", "(1. d4 "),
        ("run of braces", "chess", "1. e4 ", "{"),
        ("run of comments", "chess", "1. e4 ", "{a {b} "),
        ("title", "chess", "", "A title\n"),
        ("word", "reversi", "", "f5"),
        ("GGF comment", "reversi", "(;GM[Othello]C[", "a comment "),
    ] {
        let [small, large] = [1, 10].map(|times| {
            let server = Server::start();
            let (user, file) = (
                server.guest("north"),
                start.to_owned() + &piece.repeat(times * USUAL_BYTES / piece.len()),
            );
            let idle = memory_kib(&server, "VmRSS");
            let mut times: Vec<_> =
                (0..ROUNDS).map(|_| timed(|| user.import(kind, &*file).ok())).collect();
            (percentile(&mut times, 50), (memory_kib(&server, "VmHWM") - idle) / 1024.0)
        });
        println!(
            "{name:<16} {:>6.1} ms {:>6.1} ms {:>7.1} {:>15.1} MiB {:>4.0} MiB",
            small.0,
            large.0,
            large.0 / small.0,
            small.1,
            large.1
        );
    }
}

fn against(before: &str, game: &str) {
    let flags = [SANDBOX, &["--max-saved-games", "1000000"]].concat();
    let servers = [program(before), parlor()]
        .map(|build| Server::launch(build, Database::new().into(), &flags));
    let users = servers.each_ref().map(|server| server.guest("north"));
    let annotated = game.replace(". ", ". {Wei\u{DF} zieht} ");
    let (latin, ..) = encoding_rs::WINDOWS_1252.encode(&annotated);
    for (name, kind, one) in [
        ("chess", "chess", game.as_bytes()),
        ("annotated, in Windows-1252", "chess", &latin),
        ("reversi", "reversi", whole_reversi().as_bytes()),
        ("reversi, 9 moves a game", "reversi", b"d3c3b3d2e1d6d7e3f4\n"),
    ] {
        let file = one.repeat(1_000);
        compare(&format!("{name}: before, now"), 3 * ROUNDS, |side, _| {
            timed(|| assert_eq!(users[side].import(kind, file.clone()).status, 200))
        });
    }
}

fn beside_live_games(game: &str) {
    println!("games     time   per game   peak memory   per game   live moves: count, p50, p99");
    for games in [500, 1_000, 2_500, 5_000] {
        let server = Server::with(&["--max-games", "100000"]);
        let players = server.users::<2>();
        Game::between(&players, json!({})).play("1 4 2 5 3");
        let (idle, done) = (memory_kib(&server, "VmRSS"), AtomicBool::new(false));
        let (time, mut moves) = std::thread::scope(|scope| {
            let playing = scope.spawn(|| {
                let mut moves = Vec::new();
                while !done.load(SeqCst) {
                    let live = Game::between(&players, json!({}));
                    let cells =
                        ["1", "2", "3", "5", "4", "6", "8", "7", "9"].into_iter().enumerate();
                    moves.extend(
                        cells.map(|(ply, cell)| timed(|| live.try_move(ply % 2, cell).ok())),
                    );
                }
                moves
            });
            let time =
                timed(|| assert_eq!(players[0].import("chess", game.repeat(games)).status, 200));
            done.store(true, SeqCst);
            (time.as_secs_f64() * 1000.0, playing.join().unwrap())
        });
        let grown = memory_kib(&server, "VmHWM") - idle;
        println!(
            "{games:>5} {time:>6.0} ms {:>7.3} ms {:>9.1} MiB {:>6.1} KiB   {}, {:.1} ms, {:.1} ms",
            time / games as f64,
            grown / 1024.0,
            grown / games as f64,
            moves.len(),
            percentile(&mut moves, 50),
            percentile(&mut moves, 99),
        );
    }
}

/// A random game of 80 plies, as PGN.
fn sample() -> String {
    let server = Server::start();
    let game = server.game_of("chess");
    game.play(&random_chess(1).join(" "));
    game.get(0, "/export").text
}

/// A game of reversi that is played to its end, as a line.
fn whole_reversi() -> String {
    let server = Server::start();
    let game = server.game_of("reversi");
    let mut line = String::new();
    while let Some(seat) = game.seen_by(0)["turn"].as_u64() {
        let chosen = game.seen_by(seat as usize)["legal_moves"][0].text();
        game.try_move(seat as usize, &chosen).ok();
        line += &chosen;
    }
    line + "\n"
}
