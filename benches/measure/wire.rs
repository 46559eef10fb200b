//! A bare HTTP client. The driver shares the cores, so it must cost far less than the server.

use std::time::Duration;

use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio::runtime::Runtime;

use crate::harness::{Client, Game, runtime};
use crate::timed;

/// Runs the whole driver on one thread.
pub fn drive<T>(work: impl Future<Output = T>) -> T {
    runtime().block_on(work)
}

pub struct Connection {
    stream: TcpStream,
    /// The header lines that every request has.
    pub headers: String,
    received: Vec<u8>,
}

impl Connection {
    pub async fn open(user: &Client) -> Self {
        let stream = TcpStream::connect(user.url.trim_start_matches("http://")).await.unwrap();
        stream.set_nodelay(true).unwrap();
        let token = user.token.iter().map(|token| format!("Authorization: Bearer {token}\r\n"));
        let headers = token.chain(["Host: parlor\r\n".into()]).collect();
        Self { stream, headers, received: Vec::new() }
    }

    /// `target` is the method and the path.
    pub async fn send(&mut self, target: &str, body: &str) {
        let (headers, length) = (&self.headers, body.len());
        let request = match length {
            0 => format!("{target} HTTP/1.1\r\n{headers}\r\n"),
            _ => format!("{target} HTTP/1.1\r\n{headers}Content-Length: {length}\r\n\r\n{body}"),
        };
        self.stream.write_all(request.as_bytes()).await.unwrap();
    }

    /// Gives the body of the answer, whatever its status.
    pub async fn ask(&mut self, target: &str, body: &str) -> &str {
        self.send(target, body).await;
        self.receive("").await
    }

    /// Reads an answer that comes in chunks or is a 429, and keeps none of it.
    pub async fn discard_answer(&mut self) {
        self.received.clear();
        while ![&b"\r\n0\r\n\r\n"[..], b"\"rate_limited\"}"]
            .iter()
            .any(|end| self.received.ends_with(end))
        {
            self.received.drain(..self.received.len().saturating_sub(32));
            self.received.reserve(65_536);
            assert!(self.stream.read_buf(&mut self.received).await.unwrap() > 0, "it hung up");
        }
    }

    /// Reads from a stream until `text` has come, and keeps none of it.
    pub async fn discard_until(&mut self, text: &str) {
        self.received.clear();
        while !str::from_utf8(&self.received).is_ok_and(|received| received.contains(text)) {
            self.received.reserve(4_096);
            assert!(self.stream.read_buf(&mut self.received).await.unwrap() > 0, "it hung up");
        }
    }

    /// Reads an answer, which must have this status, and gives its body.
    pub async fn receive(&mut self, status: &str) -> &str {
        self.received.clear();
        self.received.reserve(4_096);
        let body_start = loop {
            assert!(self.stream.read_buf(&mut self.received).await.unwrap() > 0, "it hung up");
            let text = str::from_utf8(&self.received).unwrap_or_default();
            if let Some((head, body)) = text.split_once("\r\n\r\n")
                && between(head, "content-length: ", '\r').unwrap_or("0").parse() == Ok(body.len())
            {
                assert!(head["HTTP/1.1 ".len()..].starts_with(status), "{text}");
                break text.len() - body.len();
            }
        };
        str::from_utf8(&self.received[body_start..]).unwrap()
    }
}

/// A connection for each seat of a game, for one move at a time.
pub struct Seats {
    path: String,
    connections: Vec<Connection>,
    runtime: Runtime,
}

impl Seats {
    pub fn at(game: &Game) -> Self {
        let runtime = runtime();
        let connections = game.seats.iter().map(|user| runtime.block_on(Connection::open(user)));
        Self { path: game.path.clone(), connections: connections.collect(), runtime }
    }

    /// Asks for something other than the game, so that a move is not the connection's first request.
    pub fn warm(&mut self, seat: usize) {
        self.runtime.block_on(self.connections[seat].ask("GET /v1/users/me", ""));
    }

    /// Gives the time until the answer.
    pub fn play(&mut self, seat: usize, text: &str) -> Duration {
        let (target, body) =
            (format!("POST {}/moves", self.path), format!(r#"{{"move":"{text}"}}"#));
        let connection = &mut self.connections[seat];
        timed(|| {
            self.runtime.block_on(async {
                connection.send(&target, &body).await;
                connection.receive("200").await;
            });
        })
    }
}

/// What follows the first `start`, up to `end`.
pub fn between<'a>(text: &'a str, start: &str, end: char) -> Option<&'a str> {
    text.split_once(start)?.1.split(end).next()
}
