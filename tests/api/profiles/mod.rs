//! What a profile shows: ratings and their history, search, head to head, and exports.

mod games_export;
mod head_to_head;
mod leaderboards;
mod own_data;
mod ratings;
mod search;

use crate::harness::*;

/// The idle time that is one rating period, in seconds.
const PERIOD: u32 = 4 * 86_400;

/// A game that its last seat resigns.
#[track_caller]
fn beat(players: &[&Client], terms: Value) -> Game {
    let seats: Vec<Client> = players.iter().copied().cloned().collect();
    let game = Game::between(&seats, terms);
    game.poke(seats.len() - 1, "/resign").ok();
    game
}

#[track_caller]
fn beat_rated(winner: &Client, loser: &Client) -> Game {
    beat(&[winner, loser], json!({"rated": true}))
}

/// Gives the save's path.
#[track_caller]
fn save(user: &Client, game: &Game) -> String {
    let saved = user.post("/v1/saved-games", json!({"game_id": game.id})).created();
    format!("/v1/saved-games/{}", saved["id"].text())
}

fn verify(server: &Server) -> Result<String, String> {
    tool(&["verify", "--database", &server.database.url])
}
