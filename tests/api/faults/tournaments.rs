//! Swiss tournaments, one after the other, for as long as the storm lasts.

use super::*;

const ROUNDS: usize = 2;
/// Their games take more than one transaction to make.
pub const PLAYERS: usize = 18;
pub const GAMES: usize = ROUNDS * PLAYERS / 2;

impl Storm {
    /// Gives the tournaments' paths.
    pub(super) fn play_tournaments(&self, players: &[Client]) -> Vec<String> {
        let (_ending, mut paths) = (Ending(self), Vec::new());
        let ask = |method, path: &str, body| self.insist(&players[0], method, path, &body);
        let terms = json!({"name": "Storm", "format": "swiss", "rounds": ROUNDS, "setup": {"kind": "tictactoe"}});
        while !self.over.load(SeqCst) {
            let id = ask("POST", "/v1/tournaments", terms.clone()).created()["id"].text();
            let path = format!("/v1/tournaments/{id}");
            for player in players {
                self.insist(player, "POST", &format!("{path}/players"), &json!({})).ok();
            }
            ask("POST", &format!("{path}/start"), Value::Null).ok();
            for round in 1..=ROUNDS {
                let mut pairings = Vec::new();
                eventually(|| {
                    let page = ask("GET", &format!("{path}/pairings?round={round}"), Value::Null);
                    pairings = serde_json::from_value(page.ok()["items"].take()).unwrap();
                    !pairings.is_empty()
                });
                assert_eq!(pairings.len(), PLAYERS / 2, "half a round was shown");
                pairings.iter().for_each(|pairing| self.resign(players, pairing));
            }
            paths.push(path);
        }
        paths
    }

    fn resign(&self, players: &[Client], pairing: &Value) {
        let loser = players.iter().find(|player| pairing["players"][1] == player.name).unwrap();
        let path = format!("/v1/games/{}/resign", pairing["game_id"].text());
        let resigned = self.insist(loser, "POST", &path, &Value::Null);
        if resigned.status != 200 {
            resigned.refused(409, "game_over");
        }
    }
}

/// Each round was paired once, and each game's point was counted once.
pub fn check(viewer: &Client, path: &str) {
    eventually(|| viewer.get(path).ok()["status"] == "finished");
    let pairings = viewer.all_by(&format!("{path}/pairings"), 200);
    assert_eq!(each(&pairings, "points"), json!(vec![[1, 0]; GAMES]));
    let points = each(&viewer.all_by(&format!("{path}/standings"), 200), "points");
    assert_eq!(
        points.as_array().unwrap().iter().filter_map(Value::as_u64).sum::<u64>(),
        GAMES as u64
    );
}
