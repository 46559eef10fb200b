//! Games with very long logs: what their own moves cost, and what they cost others.

use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::time::Duration;

use crate::harness::*;
use crate::load::chess;
use crate::wire::Seats;
use crate::{compare, engines, ordinary_server, percentile, random_chess, timed};

const PLIES: usize = 4_000;
const RAISES: usize = 2_000;
const TROUBLEMAKERS: usize = 8;

pub fn run() {
    let plies = long_chess(PLIES);
    let raises: Vec<String> = (2..RAISES + 2).map(|n| format!("raise-to {}", n * 10)).collect();
    let holdem = json!({"kind": "holdem", "stacks": [100_000, 100_000]});
    for (engine, database) in engines() {
        println!("on {engine}:");
        let server = ordinary_server(database);
        let [long, short] = [["north", "south"], ["east", "west"]]
            .map(|names| names.map(|name| server.guest(name)));
        let games = [(&chess(), &plies), (&holdem, &raises)].map(|(setup, script)| {
            Game::between(&short, json!({"setup": setup}));
            play_through(Game::between(&long, json!({"setup": setup})), script)
        });
        for list in ["/v1/users/me/inbox", "/v1/games?player="] {
            compare(&format!("  {list} with new games, with these"), 300, |side, _| {
                let user = &[&short, &long][side][0];
                let name = if list.ends_with('=') { &user.name } else { "" };
                timed(|| user.get(&format!("{list}{name}")).ok())
            });
        }
        disturb(&games[0], &short);
    }
}

/// Prints the median move at the end of each quarter of the script.
fn play_through(game: Game, script: &[String]) -> Game {
    let (mut seats, seen) = (Seats::at(&game), game.seen_by(0));
    let first = seen["turn"].as_u64().unwrap() as usize;
    let play = |(ply, text): (usize, &String)| seats.play((first + ply) % 2, text);
    let mut times: Vec<Duration> = script.iter().enumerate().map(play).collect();
    let ends = [1, 2, 3, 4].map(|quarter| script.len() * quarter / 4);
    let medians = ends.map(|end| percentile(&mut times[end - 100..end], 50));
    let (kind, ratio) = (seen["kind"].text(), medians[3] / medians[0]);
    println!("  {kind}: a move at ply {ends:?} takes {medians:.2?} ms; ratio {ratio:.1}");
    game
}

/// Times short games, without and with clients that have a long one replayed all the time.
fn disturb(long: &Game, players: &[Client]) {
    let script = random_chess(0);
    let short_game = || {
        let mut seats = Seats::at(&Game::between(players, json!({"setup": chess()})));
        script.iter().enumerate().map(|(ply, text)| seats.play(ply % 2, text)).collect::<Vec<_>>()
    };
    let (mut quiet, mut disturbed) = (Vec::new(), Vec::new());
    for _ in 0..10 {
        quiet.extend(short_game());
        let done = AtomicBool::new(false);
        std::thread::scope(|scope| {
            for _ in 0..TROUBLEMAKERS {
                scope.spawn(|| {
                    while !done.load(SeqCst) {
                        long.try_move(0, "a1a1").expect(422);
                    }
                });
            }
            disturbed.extend(short_game());
            done.store(true, SeqCst);
        });
    }
    let [quiet, disturbed] =
        [quiet, disturbed].map(|mut times| [50, 99].map(|at| percentile(&mut times, at)));
    println!(
        "  another game's p50 and p99: {quiet:.2?} ms; beside long replays: {disturbed:.2?} ms"
    );
}
