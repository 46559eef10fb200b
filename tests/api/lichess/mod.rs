//! Lichess's routes, where they meet the rest of Parlor. `tests/lichess` drives them with a client.

mod access;
mod challenges;
mod clocks;
mod play;
mod streams;

use std::io::{BufRead, BufReader, Lines};

use reqwest::blocking::Response;

use crate::harness::*;

const BLITZ: &str = "clock.limit=180&clock.increment=2";

fn form(client: &Client, path: &str, fields: &str) -> Reply {
    client.send("POST", path, |request| request.body(fields.to_owned()))
}

/// Checks that this is an error in Lichess's shape, and gives its text.
#[track_caller]
fn error(reply: Reply, status: u16) -> String {
    let body = reply.expect(status);
    assert_eq!(
        (reply.header("content-type"), body.as_object().unwrap().len()),
        ("application/json", 1)
    );
    body["error"].text()
}

/// A game with the id that these routes know it by.
struct Board {
    game: Game,
    id: String,
}

impl Board {
    fn of(game: Game) -> Self {
        Self { id: game.seen_by(0)["challenge_id"].text(), game }
    }

    /// Made and accepted through these routes. The first has white.
    #[track_caller]
    fn between(seats: &[Client; 2], fields: &str) -> Self {
        let path = format!("/api/challenge/{}?color=white", seats[1].name);
        let id = form(&seats[0], &path, fields).ok()["id"].text();
        seats[1].poke(&format!("/api/challenge/{id}/accept")).ok();
        Self::of(Game::of(&seats[0].get(&format!("/v1/challenges/{id}")).ok(), seats))
    }

    fn poke(&self, seat: usize, rest: &str) -> Reply {
        self.game.seats[seat].poke(&format!("/api/bot/game/{}/{rest}", self.id))
    }

    #[track_caller]
    fn play(&self, seat: usize, text: &str) {
        assert_eq!(self.poke(seat, &format!("move/{text}")).ok(), json!({"ok": true}));
    }

    #[track_caller]
    fn stream(&self, seat: usize) -> Stream {
        Stream::get(&self.game.seats[seat], &format!("/api/bot/game/stream/{}", self.id))
    }
}

/// The lines that are not empty. It panics if the connection is cut.
struct Stream(Lines<BufReader<Response>>);

impl Stream {
    #[track_caller]
    fn open(client: &Client, method: &str, path: &str) -> Self {
        let response = client.request(method, path).send().unwrap();
        assert_eq!(response.status(), 200, "{:?}", response.text());
        assert_eq!(response.headers()["content-type"], "application/x-ndjson");
        Self(BufReader::new(response).lines())
    }

    #[track_caller]
    fn get(client: &Client, path: &str) -> Self {
        Self::open(client, "GET", path)
    }

    #[track_caller]
    fn events(client: &Client) -> Self {
        Self::get(client, "/api/stream/event")
    }

    /// Checks some fields of the next line, and gives it.
    #[track_caller]
    fn gives(&mut self, expected: Value) -> Value {
        let line = self.next().expect("the stream has ended");
        has(&line, expected);
        line
    }
}

impl Iterator for Stream {
    type Item = Value;

    fn next(&mut self) -> Option<Value> {
        // An empty line comes every seven seconds, so no timeout would ever end the wait.
        let mut lines = self.0.by_ref().map(Result::unwrap).enumerate();
        let (waited, line) = lines.find(|(waited, line)| !line.is_empty() || *waited > 8)?;
        assert!(waited <= 8, "nothing came");
        Some(serde_json::from_str(&line).unwrap())
    }
}

fn bot(server: &Server, name: &str) -> Client {
    let bot = server.user(name).with_scopes(&["read", "play", "chat"]);
    bot.poke("/api/bot/account/upgrade").ok();
    bot
}

fn chess(mut terms: Value) -> Value {
    terms["setup"] = json!({"kind": "chess"});
    terms
}
