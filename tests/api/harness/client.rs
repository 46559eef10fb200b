use std::io::BufReader;
use std::sync::LazyLock;
use std::time::Duration;

use reqwest::Method;
use reqwest::blocking::RequestBuilder;
use reqwest::header::HeaderMap;

use super::{Events, Server, Value, contract, events, json};

pub const SCOPES: [&str; 5] = ["read", "play", "chat", "account", "moderate"];

#[derive(Clone)]
pub struct Client {
    http: reqwest::blocking::Client,
    pub url: String,
    pub token: Option<String>,
    pub name: String,
    /// What its answers are checked against.
    pub contract: &'static LazyLock<contract::Checker>,
}

#[derive(Debug, Clone)]
pub struct Reply {
    pub status: u16,
    pub headers: HeaderMap,
    pub text: String,
}

pub trait Text {
    fn text(&self) -> String;
}

impl Text for Value {
    #[track_caller]
    fn text(&self) -> String {
        self.as_str().unwrap_or_else(|| panic!("{self} is not a string")).to_owned()
    }
}

impl Client {
    pub fn new(url: &str) -> Self {
        let http = reqwest::blocking::Client::builder().no_proxy().timeout(Duration::from_secs(90));
        Self {
            http: http.build().unwrap(),
            url: url.into(),
            token: None,
            name: String::new(),
            contract: &contract::CHECKER,
        }
    }

    pub fn logged_in(&self, login: &Value) -> Self {
        Self {
            name: login["user"]["username"].text(),
            ..self.bearing(&login["access_token"].text())
        }
    }

    pub fn bearing(&self, token: &str) -> Self {
        Self { token: Some(token.into()), ..self.clone() }
    }

    /// The same user with a new personal token.
    #[track_caller]
    pub fn with_scopes(&self, scopes: &[&str]) -> Self {
        let token = self.post("/v1/users/me/tokens", json!({"name": "script", "scopes": scopes}));
        self.bearing(&token.created()["token"].text())
    }

    /// The same user at another server.
    pub fn at(&self, server: &Server) -> Self {
        Self { url: server.nobody.url.clone(), ..self.clone() }
    }

    pub fn send(
        &self,
        method: &str,
        path: &str,
        build: impl FnOnce(RequestBuilder) -> RequestBuilder,
    ) -> Reply {
        self.try_send(method, path, build).unwrap()
    }

    /// Of a stream, it gives only the first event.
    pub fn try_send(
        &self,
        method: &str,
        path: &str,
        build: impl FnOnce(RequestBuilder) -> RequestBuilder,
    ) -> reqwest::Result<Reply> {
        let response = build(self.request(method, path)).send()?;
        let (status, headers) = (response.status().as_u16(), response.headers().clone());
        let text = if headers.get("content-type").is_some_and(|it| it == "text/event-stream") {
            events::block(&mut BufReader::new(response)).unwrap()
        } else {
            response.text()?
        };
        let reply = Reply { status, headers, text };
        // The benchmarks share this client, and must not time the check.
        if env!("CARGO_CRATE_NAME") == "api"
            && let Some(breach) = contract::breach(self.contract, method, path, &reply)
        {
            panic!("{method} {path} breaks the contract: {breach}\n{reply:?}");
        }
        Ok(reply)
    }

    pub fn request(&self, method: &str, path: &str) -> RequestBuilder {
        let url = format!("{}{path}", self.url);
        let request = self.http.request(Method::from_bytes(method.as_bytes()).unwrap(), url);
        self.token.iter().fold(request, RequestBuilder::bearer_auth)
    }

    /// Opens the feed's stream. `last_event` may be empty.
    pub fn stream(&self, query: &str, last_event: &str) -> Events {
        let request = self.request("GET", &format!("/v1/updates/stream?{query}"));
        Events::new(self, request.header("Last-Event-ID", last_event).send().unwrap())
    }

    pub fn get(&self, path: &str) -> Reply {
        self.send("GET", path, |request| request)
    }

    pub fn get_unless(&self, path: &str, tag: &str) -> Reply {
        self.send("GET", path, |request| request.header("If-None-Match", tag))
    }

    pub fn post(&self, path: &str, body: Value) -> Reply {
        self.send("POST", path, |request| request.body(body.to_string()))
    }

    pub fn post_once(&self, path: &str, key: &str, body: &str) -> Reply {
        self.send("POST", path, |request| {
            request.header("Idempotency-Key", key).body(body.to_owned())
        })
    }

    /// A POST without a body.
    pub fn poke(&self, path: &str) -> Reply {
        self.send("POST", path, |request| request)
    }

    pub fn patch(&self, path: &str, body: Value) -> Reply {
        self.send("PATCH", path, |request| request.body(body.to_string()))
    }

    pub fn delete(&self, path: &str) -> Reply {
        self.send("DELETE", path, |request| request)
    }

    /// One of the server's metrics that has no labels.
    pub fn metric(&self, name: &str) -> f64 {
        let page = self.get("/metrics").text;
        page.lines().find_map(|line| line.strip_prefix(name)?.trim().parse().ok()).unwrap()
    }

    /// Creates a challenge, to tic-tac-toe unless it says otherwise, and gives its path.
    #[track_caller]
    pub fn challenge(&self, terms: Value) -> String {
        format!("/v1/challenges/{}", self.try_challenge(terms).created()["id"].text())
    }

    pub fn try_challenge(&self, mut terms: Value) -> Reply {
        if terms.get("setup").is_none() {
            terms["setup"] = json!({"kind": "tictactoe"});
        }
        self.post("/v1/challenges", terms)
    }

    pub fn import(&self, kind: &str, file: impl Into<Vec<u8>>) -> Reply {
        let path = format!("/v1/saved-games/import?kind={kind}");
        self.send("POST", &path, |request| request.body(file.into()))
    }

    pub fn accept(&self, challenge: &str) -> Reply {
        self.poke(&format!("{challenge}/accept"))
    }

    /// The items of all the pages of a list, read two at a time.
    #[track_caller]
    pub fn all(&self, path: &str) -> Value {
        self.all_by(path, 2)
    }

    #[track_caller]
    pub fn all_by(&self, path: &str, limit: usize) -> Value {
        let joint = if path.contains('?') { '&' } else { '?' };
        let (mut items, mut cursor) = (Vec::new(), String::new());
        loop {
            let page = self.get(&format!("{path}{joint}limit={limit}{cursor}")).ok();
            let found = page["items"].as_array().unwrap();
            items.extend(found.iter().cloned());
            let Some(next) = page["next"].as_str() else { return items.into() };
            assert_eq!(found.len(), limit, "a page with a next must be full");
            cursor = format!("&cursor={next}");
        }
    }
}

impl Reply {
    #[track_caller]
    pub fn expect(&self, status: u16) -> Value {
        assert_eq!(self.status, status, "{}", self.text);
        serde_json::from_str(&self.text).unwrap_or(Value::Null)
    }

    #[track_caller]
    pub fn ok(&self) -> Value {
        self.expect(200)
    }

    #[track_caller]
    pub fn created(&self) -> Value {
        self.expect(201)
    }

    /// Checks that this is a whole problem with this code, and gives its detail.
    #[track_caller]
    pub fn refused(&self, status: u16, code: &str) -> String {
        let problem = self.expect(status);
        assert_eq!(self.header("content-type"), "application/problem+json");
        assert_eq!((&problem["code"], &problem["status"]), (&json!(code), &json!(status)));
        assert!(problem["type"].is_string() && problem["title"].is_string());
        problem["detail"].text()
    }

    #[track_caller]
    pub fn invalid(&self, field: &str) -> String {
        let detail = self.refused(422, "invalid_request");
        assert_eq!(self.expect(422)["errors"][0]["field"], field, "{detail}");
        detail
    }

    #[track_caller]
    pub fn header(&self, name: &str) -> &str {
        self.headers.get(name).unwrap_or_else(|| panic!("no {name} in {self:?}")).to_str().unwrap()
    }

    #[track_caller]
    pub fn tag(&self) -> String {
        self.header("etag").to_owned()
    }
}
