//! The memory that a player's exports take, with ten times as many games. `GAMES` is the smaller
//! number.

use std::time::Instant;

use crate::filling::copy_the_game;
use crate::harness::*;
use crate::setting;
use crate::usage::memory_kib;

pub fn run() {
    let fewer = setting("GAMES", 5_000);
    for path in ["/v1/users/me/games/export?kind=tictactoe", "/v1/users/me/export"] {
        println!("{path}");
        let [small, large] = [fewer, 10 * fewer].map(|games| peak_mib(path, games));
        println!("  ratio of the peaks {:.2}", large / small);
    }
}

fn peak_mib(path: &str, games: usize) -> f64 {
    let server = Server::start();
    let players = server.users::<2>();
    Game::between(&players, json!({"rated": true})).play("1 4 2 5 3");
    copy_the_game(&server.database, games);
    let started = Instant::now();
    let file = players[0].get(path).text;
    let (seconds, peak) = (started.elapsed().as_secs_f64(), memory_kib(&server, "VmHWM") / 1024.0);
    assert!(file.matches("1 4 2 5 3").count() > games, "some games are missing");
    let size = file.len() as f64 / f64::from(1 << 20);
    println!("  {games:>7} games {size:>7.1} MiB {seconds:>6.1} s   server's peak {peak:.1} MiB");
    peak
}
