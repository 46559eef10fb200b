//! The users and the things that the operations are tried on.

use super::table::{HARMLESS, Row};
use crate::harness::contract::Operation;
use crate::harness::*;

/// A sandbox that sends mail.
pub fn server() -> (Server, MailServer) {
    let mail = MailServer::start();
    (Server::with(&mail.flags()), mail)
}

/// An owner who is on turn in a game with an opponent, who offers a draw; and all else it can own.
pub struct World {
    nobody: Client,
    owner: Client,
    opponent: Client,
    other: Client,
    moderator: Client,
    admin: Client,
    /// What the table calls each thing, and what it is here.
    pub words: [(&'static str, String); 15],
}

impl World {
    pub fn new(server: &Server, public: bool) -> Self {
        let name = |role| format!("{role}{:x}", rand::random::<u32>());
        let username = name("owner");
        let email = format!("{username}@example.org");
        let account = json!({"username": username, "password": PASSWORD, "email": email});
        let login = server.nobody.post("/v1/users", account).created();
        let players = [server.nobody.logged_in(&login), server.user(&name("opponent"))];
        let visibility = if public { "public" } else { "private" };
        let mut terms = json!({"setup": {"kind": "chess"}, "visibility": visibility});
        let game = Game::between(&players, terms.clone());
        game.offer(1, "draw").ok();
        let mut rated = terms.clone();
        rated["rated"] = true.into();
        let ended = Game::between(&players, rated);
        ended.play("e4 e5");
        ended.poke(0, "/resign").ok();
        let reviewed = Game::between(
            &players,
            json!({"visibility": visibility, "moves": ["1", "2", "5", "3", "9"]}),
        );
        let kept =
            players[0].post("/v1/saved-games", json!({"game_id": reviewed.id})).created()["id"]
                .text();
        for path in [reviewed.url("/review"), format!("/v1/saved-games/{kept}/review")] {
            players[0].poke(&path).created();
        }
        let swiss = json!({"format": "swiss", "rounds": 2, "visibility": visibility});
        let cup = Tournament::open(&players[0], &players, swiss);
        cup.add("bot:1").ok();
        cup.start().ok();
        let [owner, opponent] = players;
        let [moderator, admin] = ["moderator", "admin"].map(|role| server.staff(&name(role), role));
        terms["opponents"] = json!([opponent.name]);
        let make = |by: &Client, path: &str, body| by.post(path, body).created()["id"].text();
        let text = name("text");
        let report = json!({"username": owner.name, "reason": "slow"});
        let words = [
            ("CHALLENGE", make(&owner, "/v1/challenges", terms)),
            ("SAVE", make(&owner, "/v1/saved-games", json!({"game_id": game.id}))),
            ("TOKEN", make(&owner, "/v1/users/me/tokens", json!({"name": "script"}))),
            ("MESSAGE", make(&owner, &game.url("/messages"), json!({"text": text}))),
            ("REPORT", make(&opponent, "/v1/reports", report)),
            ("INVITATION", make(&admin, "/v1/invitations", json!({}))),
            ("PAIRING", cup.round(1)[0]["id"].text()),
            ("TOURNAMENT", cup.id),
            ("TEXT", text),
            ("GAME", game.id),
            ("ENDED", ended.id),
            ("REVIEWED", reviewed.id),
            ("KEPT", kept),
            ("OWNER", owner.name.clone()),
            ("REFRESH", login["refresh_token"].text()),
        ];
        let (nobody, other) = (server.nobody.clone(), server.user(&name("other")));
        Self { nobody, owner, opponent, other, moderator, admin, words }
    }

    pub fn client(&self, role: &str) -> &Client {
        match role {
            "owner" => &self.owner,
            "opponent" => &self.opponent,
            "stranger" | "spectator" => &self.other,
            "moderator" => &self.moderator,
            "admin" => &self.admin,
            _ => &self.nobody,
        }
    }

    /// A user who may use an operation.
    pub fn allowed(&self, operation: &Operation) -> &Client {
        let row = Row::of(operation);
        let role = ["owner", "opponent", "admin"].into_iter().find(|role| row.admits(role));
        self.client(role.unwrap_or("owner"))
    }

    fn fill(&self, text: &str) -> String {
        let word = self.words.iter().find(|(word, _)| text.contains(word));
        word.map_or(text.into(), |(word, value)| text.replace(word, value))
    }

    /// The path with the start of a query, and the body, of a sound request.
    pub fn request(&self, operation: &Operation) -> (String, String) {
        let Row { about, body, .. } = Row::of(operation);
        let parts = operation.path.split('/').map(|part| match part {
            "{type}" if operation.id == "lift_sanction" => "mute".into(),
            "{type}" => "draw".into(),
            "{message_id}" => self.fill("MESSAGE"),
            "{pairing_id}" => self.fill("PAIRING"),
            "{username}" if about == "TOURNAMENT" => self.fill("OWNER"),
            _ if part.starts_with('{') => self.fill(about),
            _ => part.into(),
        });
        let needs_kind = ["import_games", "export_user_games"].contains(&&*operation.id);
        let query = if needs_kind { "?kind=chess" } else { "?" };
        (parts.collect::<Vec<_>>().join("/") + query, self.fill(body))
    }

    pub fn try_as(&self, client: &Client, operation: &Operation) -> Reply {
        send(client, operation, self.request(operation))
    }
}

pub fn send(client: &Client, operation: &Operation, (path, body): (String, String)) -> Reply {
    client.send(&operation.method, &path, |request| request.body(body))
}

/// Whether a world must be made anew after this operation has succeeded in it.
pub fn spoils(operation: &Operation) -> bool {
    operation.method != "GET" && !HARMLESS.contains(&&*operation.id)
}
