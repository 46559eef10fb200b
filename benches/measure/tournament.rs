//! A Swiss of tic-tac-toe, beside as many plain games. In both, players learn of a game from their
//! inbox, and play its first legal move each time.

use futures_util::future::join_all;

use crate::harness::*;
use crate::wire::{Connection, between, drive};
use crate::{engines, ordinary_server, timed};

const PLAYERS: usize = 256;
const ROUNDS: usize = 8;

pub fn run() {
    for (engine, database) in engines() {
        let server = ordinary_server(database);
        let players = server.guests(PLAYERS);
        let plain = timed(|| drive(join_all(players.chunks(2).map(play_plain_games))));
        let cup =
            Tournament::open(&players[0], &players, json!({"format": "swiss", "rounds": ROUNDS}));
        let swiss = timed(|| {
            at_once([true, false], |is_organiser| match is_organiser {
                true => drop(cup.start().ok()),
                false => drop(drive(join_all(players.iter().map(play_tournament)))),
            })
        });
        eventually(|| cup.seen()["status"] == "finished");
        let games = PLAYERS * ROUNDS / 2;
        assert_eq!(cup.pairings().len(), games);
        let [plain, swiss] = [plain, swiss].map(|time| time.as_secs_f64());
        println!(
            "{engine}: {games} plain games {plain:.2} s, a Swiss {swiss:.2} s, ratio {:.2}",
            swiss / plain
        );
    }
}

async fn play_plain_games(pair: &[Client]) {
    let (mut host, mut guest) =
        (Connection::open(&pair[0]).await, Connection::open(&pair[1]).await);
    let terms = json!({"setup": {"kind": "tictactoe"}, "opponents": [pair[1].name]}).to_string();
    for _ in 0..ROUNDS {
        let id = between(host.ask("POST /v1/challenges", &terms).await, r#""id":""#, '"').unwrap();
        guest.ask(&format!("POST /v1/challenges/{id}/accept"), "").await;
        join_all([&mut host, &mut guest].map(play_next_game)).await;
    }
}

async fn play_tournament(player: &Client) {
    let mut connection = Connection::open(player).await;
    for _ in 0..ROUNDS {
        play_next_game(&mut connection).await;
    }
}

async fn play_next_game(connection: &mut Connection) {
    let mut query = String::new();
    let id = loop {
        let inbox = connection.ask(&format!("GET /v1/users/me/inbox{query}"), "").await;
        let inbox: Value = serde_json::from_str(inbox).unwrap();
        match inbox["games"][0]["id"].as_str() {
            Some(id) => break id.to_owned(),
            None => query = format!("?wait=60&after={}", inbox["cursor"].text()),
        }
    };
    connection.send(&format!("GET /v1/games/{id}?wait=60&until=my_turn"), "").await;
    while let Some(text) = between(connection.receive("200").await, r#""legal_moves":[""#, '"') {
        let body = format!(r#"{{"move": "{text}"}}"#);
        connection.send(&format!("POST /v1/games/{id}/moves?wait=60"), &body).await;
    }
}
