//! This build against the one that `BEFORE` names: under load, and with one game alone.

use crate::harness::*;
use crate::load::{Load, by_turns, chess, ratios};
use crate::wire::Seats;
use crate::{
    CHESS_PLIES, compare, engines, ordinary_server, ordinary_server_of, random_chess, setting,
};

const LONE_GAMES: usize = 20;

pub fn run() {
    let Ok(before) = std::env::var("BEFORE") else {
        return println!("skipped: BEFORE names no other build");
    };
    let rounds = setting("ROUNDS", 30);
    for ((engine, first), (_, second)) in engines().zip(engines()) {
        let servers = [ordinary_server_of(program(&before), first), ordinary_server(second)];
        let loads = servers.each_ref().map(|server| Load::warm(server, &chess(), 2, rounds));
        let rounds = by_turns(&loads, rounds);
        println!("on {engine}, now against before:{:20}", "");
        println!("  moves a second {}", ratios(&rounds, |it| it.moves_per_s));
        println!("  p99            {}", ratios(&rounds, |it| it.p99_ms));
        println!("  CPU a move     {}", ratios(&rounds, |it| it.cpu_us[0] + it.cpu_us[1]));
        one_game_alone(&servers);
    }
}

fn one_game_alone(servers: &[Server; 2]) {
    let script = random_chess(0);
    let mut games = servers.each_ref().map(|server| {
        let players = ["north", "south"].map(|name| server.guest(name));
        let game = |_| Seats::at(&Game::between(&players, json!({"setup": chess()})));
        (0..LONE_GAMES).map(game).collect::<Vec<_>>()
    });
    compare("  a move of a game alone: before, now", LONE_GAMES * CHESS_PLIES, |side, round| {
        let ply = round % CHESS_PLIES;
        games[side][round / CHESS_PLIES].play(ply % 2, &script[ply])
    });
}
