//! Tournaments over HTTP. Their arithmetic has tests of its own, in `src/crosstable`.

mod absences;
mod files;
mod following;
mod formats;
mod kinds;
mod privacy;
mod rulings;
mod terms;

use crate::harness::*;

fn swiss(rounds: u32) -> Value {
    json!({"format": "swiss", "rounds": rounds})
}

fn knockout() -> Value {
    json!({"format": "knockout"})
}

/// One that guests named p0, p1 and so on have joined, and that north has started.
#[track_caller]
fn running(server: &Server, players: usize, terms: Value) -> Tournament {
    Tournament::running(&server.user("north"), &server.guests(players), terms)
}

/// The player whose name comes first wins, since the others resign, the last first.
fn favourite_wins(game: &Game) {
    let mut seats: Vec<usize> = (0..game.seats.len()).collect();
    seats.sort_by_key(|&seat| &game.seats[seat].name);
    for &seat in seats[1..].iter().rev() {
        if game.seen_by(seat)["status"] == "active" {
            game.poke(seat, "/resign").ok();
        }
    }
}

/// In tic-tac-toe.
fn draw(game: &Game) {
    game.play("5 1 9 3 2 8 4 6 7");
}

/// Each pairing as its start numbers, such as `1-4`, with a space between two.
fn boards(pairings: &[Value]) -> String {
    let board = |pairing: &Value| {
        let numbers = pairing["start_numbers"].as_array().unwrap().iter().map(Value::to_string);
        numbers.collect::<Vec<_>>().join("-")
    };
    pairings.iter().map(board).collect::<Vec<_>>().join(" ")
}

/// Each line as its name and its points, the best first.
#[track_caller]
fn table(tournament: &Tournament) -> String {
    let line = |it: &Value| format!("{} {}", it["username"].as_str().unwrap_or("?"), it["points"]);
    tournament.standings().as_array().unwrap().iter().map(line).collect::<Vec<_>>().join(", ")
}

#[track_caller]
fn verify(server: &Server) {
    tool(&["verify", "--database", &server.database.url]).unwrap();
}
