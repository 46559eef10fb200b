//! What a move of a custom game costs as its log grows: on a server that remembers what the game's
//! steps led to, and on one that has to run them all. `ROUNDS` is the number of games of each
//! length, and `PLIES` is the longest.

use std::sync::Arc;
use std::time::Duration;

use crate::harness::*;
use crate::load::custom;
use crate::wire::Seats;
use crate::{BENCH_GAMES, engines, ordinary_server_of, parlor_with, percentile, setting};

/// Each game has this many of its moves timed. The middle one is at the ply that is named.
const TIMED: usize = 11;
const WARM_UP_PLIES: usize = 100;

/// By length.
type Times = [Vec<Duration>; 3];

pub fn run() {
    let plies = [10, 100, setting("PLIES", 1_000)];
    for (engine, database) in engines() {
        let [_, middle, longest] = plies.map(|ply| ply / plies[0]);
        println!(
            "on {engine}, a move at ply {plies:?}, whose logs are as 1 : {middle} : {longest}"
        );
        let database = Arc::new(database);
        let start = || ordinary_server_of(parlor_with(BENCH_GAMES), database.clone());

        let server = start();
        let (mut games, mut times) = (Counting::of_each_length(&server, plies), Times::default());
        (0..TIMED).for_each(|turn| time_each(&server, &mut games, turn, &mut times));
        print("on a server that has been playing it", times);

        let (mut games, mut times) = (Counting::of_each_length(&server, plies), Times::default());
        drop(server);
        for turn in 0..TIMED {
            let server = start();
            // What a new process pays only once would hide the cost of the log.
            Counting::played_to(&server, WARM_UP_PLIES);
            time_each(&server, &mut games, turn, &mut times);
        }
        print("as its first move after a restart", times);
    }
}

/// One move of each game. The lengths take turns, so that noise hits all alike.
fn time_each(server: &Server, games: &mut [[Counting; 3]], turn: usize, times: &mut Times) {
    for games in games {
        for length in (turn..turn + 3).map(|length| length % 3) {
            times[length].push(games[length].time_a_move(server));
        }
    }
}

fn print(label: &str, times: Times) {
    let medians = times.map(|mut times| percentile(&mut times, 50));
    let [_, middle, longest] = medians.map(|median| median / medians[0]);
    println!("  {label:<40}{medians:.2?} ms, as 1 : {middle:.1} : {longest:.1}");
}

struct Counting {
    game: Game,
    ply: usize,
}

impl Counting {
    fn of_each_length(server: &Server, plies: [usize; 3]) -> Vec<[Self; 3]> {
        let round = |_| plies.map(|ply| Self::played_to(server, ply - TIMED / 2));
        (0..setting("ROUNDS", 3)).map(round).collect()
    }

    /// It starts from a number of its own, so that it shares no step with another game. Its players
    /// are its own too, because a user whose job took long is served by other threads.
    fn played_to(server: &Server, ply: usize) -> Self {
        let guest = |()| server.nobody.logged_in(&server.nobody.poke("/v1/guests").created());
        let mut setup = custom("counting");
        setup["options"] = json!({"from": rand::random::<u32>()});
        let game = Game::between(&[(); 2].map(guest), json!({"setup": setup}));
        let mut seats = Seats::at(&game);
        (0..ply).for_each(|ply| _ = seats.play(ply % 2, "count"));
        Self { game, ply }
    }

    fn time_a_move(&mut self, server: &Server) -> Duration {
        let (mut seats, seat) = (Seats::at(&self.game.at(server)), self.ply % 2);
        seats.warm(seat);
        let time = seats.play(seat, "count");
        self.ply += 1;
        time
    }
}
