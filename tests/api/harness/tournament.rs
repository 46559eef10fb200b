use super::{Client, Game, Reply, Text, Value, eventually, json};

/// A tournament with its organiser, and the clients of those who have joined.
#[derive(Clone)]
pub struct Tournament {
    pub id: String,
    pub path: String,
    pub organiser: Client,
    pub players: Vec<Client>,
}

impl Client {
    /// A round robin of tic-tac-toe, unless the terms say otherwise.
    pub fn try_tournament(&self, terms: Value) -> Reply {
        let mut all =
            json!({"name": "Cup", "format": "round_robin", "setup": {"kind": "tictactoe"}});
        all.as_object_mut().unwrap().extend(terms.as_object().unwrap().clone());
        self.post("/v1/tournaments", all)
    }
}

impl Tournament {
    /// The players join in their order.
    #[track_caller]
    pub fn open(organiser: &Client, players: &[Client], terms: Value) -> Self {
        let id = organiser.try_tournament(terms).created()["id"].text();
        let (path, organiser) = (format!("/v1/tournaments/{id}"), organiser.clone());
        let tournament = Self { id, path, organiser, players: players.to_vec() };
        for player in players {
            tournament.join(player).ok();
        }
        tournament
    }

    #[track_caller]
    pub fn running(organiser: &Client, players: &[Client], terms: Value) -> Self {
        let tournament = Self::open(organiser, players, terms);
        tournament.start().ok();
        tournament
    }

    /// The tournament's path, and then `rest`.
    pub fn url(&self, rest: &str) -> String {
        format!("{}{rest}", self.path)
    }

    pub fn join(&self, user: &Client) -> Reply {
        user.post(&self.url("/players"), json!({}))
    }

    pub fn add(&self, name: &str) -> Reply {
        self.organiser.post(&self.url("/players"), json!({"username": name}))
    }

    pub fn remove(&self, by: &Client, name: &str) -> Reply {
        by.delete(&self.url(&format!("/players/{name}")))
    }

    pub fn start(&self) -> Reply {
        self.organiser.poke(&self.url("/start"))
    }

    pub fn rule(&self, pairing: &Value, points: Value) -> Reply {
        let path = self.url(&format!("/pairings/{}/result", pairing["id"].text()));
        let body = json!({"points": points, "reason": "A phone rang"}).to_string();
        self.organiser.send("PUT", &path, |request| request.body(body))
    }

    #[track_caller]
    pub fn seen(&self) -> Value {
        self.organiser.get(&self.path).ok()
    }

    #[track_caller]
    pub fn standings(&self) -> Value {
        self.organiser.all_by(&self.url("/standings"), 200)
    }

    #[track_caller]
    pub fn pairings(&self) -> Vec<Value> {
        serde_json::from_value(self.organiser.all_by(&self.url("/pairings"), 200)).unwrap()
    }

    /// Waits until a round has begun, and gives its pairings.
    #[track_caller]
    pub fn round(&self, number: u32) -> Vec<Value> {
        eventually(|| self.seen()["round"].as_u64() >= Some(number.into()));
        let path = self.url(&format!("/pairings?round={number}"));
        serde_json::from_value(self.organiser.all_by(&path, 200)).unwrap()
    }

    /// A pairing's game, in which no computer player may sit.
    #[track_caller]
    pub fn game(&self, pairing: &Value) -> Game {
        let client =
            |name: &Value| self.players.iter().find(|it| *name == it.name).unwrap().clone();
        let seats: Vec<Client> =
            pairing["players"].as_array().unwrap().iter().map(client).collect();
        Game::of(pairing, &seats)
    }

    /// Has `play` end each game as it comes, until the tournament is over.
    #[track_caller]
    pub fn play_out(&self, mut play: impl FnMut(&Game)) {
        eventually(|| {
            let is_over = self.seen()["status"] == "finished";
            for pairing in self.pairings().iter().filter(|it| it["points"].is_null()) {
                play(&self.game(pairing));
            }
            is_over
        });
    }
}
