//! Custom games that loop for ever, and a sound one that is played beside them.

use std::cell::Cell;
use std::process::Command;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use futures_util::future::join_all;
use rand::rngs::ChaCha12Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use tempfile::TempDir;

use super::troubles::{Trouble, guest, until};
use crate::harness::*;
use crate::load::custom;
use crate::wire::{Connection, Seats, between, drive};
use crate::{BENCH_GAMES, EXAMPLE_GAMES, parlor_with, setting};

/// Each user's. The server runs no more of one user's scripts at once.
const CONNECTIONS: usize = 2;

/// The server treats a user otherwise once its jobs have taken long. So each loop is measured *at
/// first*, from the first request on, and *later*, when every connection has had an answer.
pub const LOOPS: [Trouble; 6] = [
    Trouble { name: "looping moves, at first", make: looping_moves::<false> },
    Trouble { name: "looping moves, later", make: looping_moves::<true> },
    Trouble { name: "looping challenges, at first", make: looping_challenges::<false> },
    Trouble { name: "looping challenges, later", make: looping_challenges::<true> },
    Trouble { name: "looping fills, at first", make: looping_fills::<false> },
    Trouble { name: "looping fills, later", make: looping_fills::<true> },
];

/// A folder with the games that loop, and Connect Four.
pub struct Games(TempDir);

impl Games {
    pub fn gather() -> Self {
        let folder = TempDir::new().unwrap();
        let own = ["endless-move", "endless-start", "endless-fill"].map(|name| (BENCH_GAMES, name));
        for (source, name) in own.into_iter().chain([(EXAMPLE_GAMES, "connect-four")]) {
            let file = format!("{name}.js");
            std::fs::copy(format!("{source}/{file}"), folder.path().join(file)).unwrap();
        }
        Self(folder)
    }

    /// Every fault is logged, so the log goes to a file.
    pub fn parlor(&self) -> Command {
        let mut build = parlor_with(self.0.path());
        build.stderr(tempfile::tempfile().unwrap());
        build
    }
}

fn looping_moves<const LATER: bool>(
    server: &Server,
    user: &Client,
    begun: &dyn Fn(),
    done: &AtomicBool,
) {
    flood(server, user, (LATER, begun), done, |user| first_move(server, user, "endless-move"));
}

fn looping_fills<const LATER: bool>(
    server: &Server,
    user: &Client,
    begun: &dyn Fn(),
    done: &AtomicBool,
) {
    flood(server, user, (LATER, begun), done, |user| first_move(server, user, "endless-fill"));
}

fn looping_challenges<const LATER: bool>(
    server: &Server,
    user: &Client,
    begun: &dyn Fn(),
    done: &AtomicBool,
) {
    let terms = json!({"setup": custom("endless-start")}).to_string();
    flood(server, user, (LATER, begun), done, |_| ["POST /v1/challenges".into(), terms.clone()]);
}

/// The target and the body of a move in a new game.
fn first_move(server: &Server, user: &Client, game: &str) -> [String; 2] {
    let game = Game::between(&[user.clone(), guest(server)], json!({"setup": custom(game)}));
    [format!("POST {}", game.url("/moves")), json!({"move": "go"}).to_string()]
}

/// `LOOPERS` users have each of their connections repeat a request of its own, with no pause.
fn flood(
    server: &Server,
    first: &Client,
    (is_later, begun): (bool, &dyn Fn()),
    done: &AtomicBool,
    request: impl Fn(&Client) -> [String; 2],
) {
    let others = (1..setting("LOOPERS", 4)).map(|_| guest(server));
    let users = others.chain([first.clone()]).flat_map(|user| vec![user; CONNECTIONS]);
    let requests: Vec<_> = users.map(|user| (request(&user), user)).collect();
    let unanswered = Cell::new(requests.len());
    let repeat = async |([target, body], user): &([String; 2], Client)| {
        let mut connection = Connection::open(user).await;
        expect_one_of(&["game_fault"], connection.ask(target, body).await);
        unanswered.set(unanswered.get() - 1);
        if is_later && unanswered.get() == 0 {
            begun();
        }
        loop {
            tokio::select! {
                answer = connection.ask(target, body) => {
                    expect_one_of(&["game_fault", "rate_limited"], answer);
                }
                () = until(done) => break,
            }
        }
    };
    if !is_later {
        begun();
    }
    drive(join_all(requests.iter().map(repeat)));
}

/// Any other answer would mean that nothing loops.
fn expect_one_of(codes: &[&str], answer: &str) {
    let code = between(answer, r#""code":""#, '"');
    assert!(code.is_some_and(|code| codes.contains(&code)), "{answer}");
}

/// Two people who play one random game of Connect Four after another.
pub struct ConnectFour {
    game: Game,
    /// Opened for the first move, because the server closes a connection that stays silent.
    seats: Option<Seats>,
    turn: usize,
    rng: ChaCha12Rng,
}

impl ConnectFour {
    pub fn between(players: &[Client], seed: u64) -> Self {
        let game = Game::between(players, json!({"setup": custom("connect-four")}));
        Self { game, seats: None, turn: 0, rng: ChaCha12Rng::seed_from_u64(seed) }
    }

    /// Looks at the game, pauses, and gives the time of the move.
    pub fn play(&mut self, pause: Duration) -> Duration {
        let seen = self.game.seen_by(self.turn);
        let Some(text) = seen["legal_moves"].as_array().unwrap().choose(&mut self.rng) else {
            *self = Self::between(&self.game.seats, self.rng.random());
            return self.play(pause);
        };
        let seats = self.seats.get_or_insert_with(|| Seats::at(&self.game));
        std::thread::sleep(pause);
        let time = seats.play(self.turn, &text.text());
        self.turn = 1 - self.turn;
        time
    }
}
