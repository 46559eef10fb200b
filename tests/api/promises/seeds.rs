//! A seed gives the seat, the cards and the bots' moves that it gave in each release.

use super::{read, releases};
use crate::harness::*;

#[test]
fn a_seed_gives_the_released_seat_cards_and_moves_of_bots() {
    replay_games_against(&["bot:1", "bot:2", "bot:3"]);
}

#[test]
#[ignore = "slow without optimisation"]
fn a_seed_gives_the_released_moves_of_the_master() {
    replay_games_against(&["bot:4"]);
}

fn replay_games_against(bots: &[&str]) {
    let mut replayed = 0;
    for release in releases() {
        let games = release.join("games");
        let flags = ["--games", games.to_str().unwrap()];
        let server = Server::with(if games.exists() { &flags } else { &[] });
        let north = server.guest("north");
        for line in read(&release, "seeds.jsonl").lines() {
            let then: Value = serde_json::from_str(line).unwrap();
            if bots.iter().any(|bot| then["terms"]["opponents"][0] == *bot) {
                replay(&north, &then);
                replayed += 1;
            }
        }
    }
    assert!(replayed > 0);
}

fn replay(north: &Client, then: &Value) {
    let challenge = north.try_challenge(then["terms"].clone()).created();
    let game = Game::of(&challenge, std::slice::from_ref(north));
    let wait_for_bots = || {
        at_long_last(|| {
            let seen = game.get(0, "?wait=60&until=my_turn").ok();
            seen["status"] != "active" || seen["legal_moves"] != json!([])
        });
    };
    wait_for_bots();
    for text in then["played"].as_array().unwrap() {
        game.try_move(0, &text.text()).ok();
        wait_for_bots();
    }
    assert_eq!(game.moves(), then["moves"], "{}", then["terms"]);
    has(&game.seen_by(0), then["seen"].clone());
}
