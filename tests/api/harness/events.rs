//! Reading server-sent events.

use std::io::{BufRead, BufReader};

use reqwest::blocking::Response;

use super::{Client, Reply, Value, contract};

pub struct Events {
    client: Client,
    body: BufReader<Response>,
}

/// The lines up to the next empty one, or none at the end of the stream.
pub(super) fn block(body: &mut impl BufRead) -> Option<String> {
    let mut block = String::new();
    while !block.ends_with("\n\n") {
        body.read_line(&mut block).ok().filter(|&length| length > 0)?;
    }
    Some(block)
}

impl Events {
    pub(super) fn new(client: &Client, response: Response) -> Self {
        assert_eq!(response.status(), 200);
        Self { client: client.clone(), body: BufReader::new(response) }
    }

    /// An event or a comment.
    pub fn next_block(&mut self) -> Option<String> {
        block(&mut self.body)
    }
}

/// The data of each event, which must be an answer of the feed with its cursor as the id.
impl Iterator for Events {
    type Item = Value;

    fn next(&mut self) -> Option<Value> {
        let event =
            std::iter::from_fn(|| self.next_block()).find(|block| !block.starts_with(':'))?;
        let (id, data) = event.strip_prefix("id: ").unwrap().split_once("\ndata: ").unwrap();
        let headers = [("content-type", "application/json"), ("etag", ""), ("parlor-time", "")];
        let headers = headers.map(|(name, value)| (name.parse().unwrap(), value.parse().unwrap()));
        let as_answer =
            Reply { status: 200, headers: headers.into_iter().collect(), text: data.into() };
        assert_eq!(contract::breach(self.client.contract, "GET", "/v1/updates", &as_answer), None);
        assert_eq!(as_answer.ok()["cursor"], id);
        Some(as_answer.ok())
    }
}
