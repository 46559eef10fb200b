//! The things that one user can do to a server.

use std::sync::LazyLock;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::time::Duration;

use futures_util::future::join_all;
use tokio::time::sleep;

use crate::harness::*;
use crate::load::chess;
use crate::random_chess;
use crate::wire::{Connection, Seats, drive};

const HANDS: usize = 10_000;
const LOBBY_WAITERS: usize = 1_000;
/// A flood sends each next request as soon as the last is answered, on this many connections.
const FLOOD: usize = 4;

/// It calls its third argument once the trouble is under way, and ends when the flag is set.
type Make = fn(&Server, &Client, &dyn Fn(), &AtomicBool);

pub struct Trouble {
    pub name: &'static str,
    pub make: Make,
}

pub const TROUBLES: [Trouble; 12] = [
    Trouble { name: "200 games against bot:3", make: many_bots },
    Trouble { name: "a long game resumed 200 times", make: many_resumptions },
    Trouble { name: "resuming and aborting it", make: resume_and_abort },
    Trouble { name: "250 exports of 10,000 hands", make: many_exports },
    Trouble { name: "Swiss rounds of 500 players", make: swiss_rounds },
    Trouble { name: "private challenges", make: private_challenges },
    Trouble { name: "unfinished uploads", make: unfinished_uploads },
    Trouble { name: "a flood of feeds of 200 games", make: whole_feeds },
    Trouble { name: "a flood of repeated moves", make: repeated_moves },
    Trouble { name: "a flood of bad tokens", make: bad_tokens },
    Trouble { name: "a flood of broken bodies", make: broken_bodies },
    Trouble { name: "a flood of messages", make: many_messages },
];

static LONG_CHESS: LazyLock<String> = LazyLock::new(|| long_chess(4_000).join(" ") + " *");

pub fn guest(server: &Server) -> Client {
    server.nobody.logged_in(&server.nobody.poke("/v1/guests").created())
}

/// The path that resumes a long game of chess.
fn import(user: &Client) -> String {
    let saved = user.import("chess", LONG_CHESS.as_str()).ok();
    format!("/v1/saved-games/{}/resume", saved["imported"][0]["id"].text())
}

pub async fn until(done: &AtomicBool) {
    while !done.load(SeqCst) {
        sleep(Duration::from_millis(10)).await;
    }
}

/// Has each of `count` connections do `round` again and again.
fn flood(user: &Client, count: usize, done: &AtomicBool, round: impl AsyncFn(&mut Connection)) {
    let each = async |_| {
        let mut connection = Connection::open(user).await;
        loop {
            round(&mut connection).await;
        }
    };
    drive(async {
        tokio::select! {
            _ = join_all((0..count).map(each)) => {}
            () = until(done) => {}
        }
    });
}

fn flood_with(user: &Client, done: &AtomicBool, target: &str, body: &str) {
    flood(user, FLOOD, done, async |connection| _ = connection.ask(target, body).await);
}

fn field(answer: &str, name: &str) -> Option<String> {
    Some(serde_json::from_str::<Value>(answer).ok()?[name].as_str()?.to_owned())
}

fn many_bots(_: &Server, user: &Client, begun: &dyn Fn(), done: &AtomicBool) {
    let terms =
        json!({"setup": chess(), "seat": 1, "opponents": ["bot:3"], "clock": {"initial_s": 300}});
    (0..200).for_each(|_| drop(user.challenge(terms.clone())));
    begun();
    drive(until(done));
}

fn many_resumptions(_: &Server, user: &Client, begun: &dyn Fn(), done: &AtomicBool) {
    let target = format!("POST {}", import(user));
    begun();
    flood(user, 1, done, async |connection| _ = connection.ask(&target, "").await);
}

fn resume_and_abort(_: &Server, user: &Client, begun: &dyn Fn(), done: &AtomicBool) {
    let target = format!("POST {}", import(user));
    begun();
    flood(user, 1, done, async |connection| {
        let answer = connection.ask(&target, r#"{"seat": 0, "opponents": ["bot:1"]}"#).await;
        if let Some(id) = field(answer, "game_id") {
            connection.ask(&format!("POST /v1/games/{id}/abort"), "").await;
        }
    });
}

fn many_exports(server: &Server, user: &Client, begun: &dyn Fn(), done: &AtomicBool) {
    let setup = json!({"kind": "holdem", "deals": HANDS});
    let game = Game::between(&[user.clone(), guest(server)], json!({"setup": setup}));
    let mut seats = Seats::at(&game);
    (0..HANDS).for_each(|hand| _ = seats.play(hand % 2, "fold"));
    let target = format!("GET {}", game.url("/export"));
    begun();
    flood(user, 250, done, async |connection| {
        connection.send(&target, "").await;
        connection.discard_answer().await;
    });
}

fn private_challenges(server: &Server, user: &Client, begun: &dyn Fn(), done: &AtomicBool) {
    let (tag, runtime) = (user.get("/v1/challenges").tag(), runtime());
    let wait = async |waiter| {
        let mut connection = Connection::open(waiter).await;
        connection.headers += &format!("If-None-Match: {tag}\r\n");
        connection.send("GET /v1/challenges?wait=60", "").await;
        connection
    };
    let waiters: Vec<_> = (0..LOBBY_WAITERS).map(|_| guest(server)).collect();
    let _held = runtime.block_on(join_all(waiters.iter().map(wait)));
    eventually(|| server.metric("parlor_held_requests") == LOBBY_WAITERS as f64);
    begun();
    let terms = json!({"setup": chess(), "visibility": "private"}).to_string();
    flood(user, 1, done, async |connection| {
        if let Some(id) = field(connection.ask("POST /v1/challenges", &terms).await, "id") {
            connection.ask(&format!("DELETE /v1/challenges/{id}"), "").await;
        }
    });
}

fn unfinished_uploads(server: &Server, user: &Client, begun: &dyn Fn(), done: &AtomicBool) {
    let begin = async |_| {
        let mut connection = Connection::open(user).await;
        connection.headers += "Content-Length: 1000000\r\n";
        connection.send("POST /v1/saved-games/import?kind=chess", "").await;
        connection
    };
    let runtime = runtime();
    let _uploads = runtime.block_on(join_all((0..40).map(begin)));
    guest(server).import("chess", "1. e4 *").ok();
    begun();
    runtime.block_on(until(done));
}

/// The user's game, in which it has made the first move.
fn own_game(server: &Server, user: &Client) -> Game {
    let game = Game::between(&[user.clone(), guest(server)], json!({"setup": chess()}));
    game.play("e4");
    game
}

fn whole_feeds(server: &Server, user: &Client, begun: &dyn Fn(), done: &AtomicBool) {
    let (opponent, moves) = (guest(server), random_chess(0).join(" ") + " *");
    let saved = user.import("chess", moves).ok()["imported"][0]["id"].text();
    for _ in 0..200 {
        let challenge = user.poke(&format!("/v1/saved-games/{saved}/resume")).created();
        opponent.accept(&format!("/v1/challenges/{}", challenge["id"].text())).ok();
    }
    begun();
    flood_with(user, done, "GET /v1/updates?mine=true", "");
}

fn repeated_moves(server: &Server, user: &Client, begun: &dyn Fn(), done: &AtomicBool) {
    let target = format!("POST {}", own_game(server, user).url("/moves"));
    begun();
    flood_with(user, done, &target, r#"{"move": "e4", "version": 0}"#);
}

fn bad_tokens(_: &Server, user: &Client, begun: &dyn Fn(), done: &AtomicBool) {
    let forger = user.bearing(&format!("{}x", user.token.as_ref().unwrap()));
    begun();
    flood_with(&forger, done, "GET /v1/users/me", "");
}

fn broken_bodies(server: &Server, user: &Client, begun: &dyn Fn(), done: &AtomicBool) {
    let target = format!("POST {}", own_game(server, user).url("/moves"));
    begun();
    flood_with(user, done, &target, "{");
}

fn many_messages(server: &Server, user: &Client, begun: &dyn Fn(), done: &AtomicBool) {
    let target = format!("POST {}", own_game(server, user).url("/messages"));
    begun();
    flood_with(user, done, &target, r#"{"text": "Look at me!"}"#);
}

/// Two tournaments wait in a break. Their next rounds are paired, and get their games, in turn.
fn swiss_rounds(server: &Server, user: &Client, begin: &dyn Fn(), _: &AtomicBool) {
    let players = server.guests(500);
    let terms = json!({"format": "swiss", "rounds": 9, "round_break_s": 3_600});
    let cups = [(); 2].map(|()| Tournament::running(user, &players, terms.clone()));
    for cup in &cups {
        for (pairing, loser) in cup.round(1).iter().zip([0, 1].into_iter().cycle()) {
            cup.game(pairing).poke(loser, "/resign").ok();
        }
    }
    begin();
    for cup in &cups {
        user.patch(&cup.path, json!({"round_break_s": 0})).ok();
        cup.round(2);
    }
}
