//! Seeded random commands from every seat, while time passes.

use std::collections::HashSet;

use rand::rngs::ChaCha12Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::harness::*;

/// A request, with the actions that stand for it and how often it is tried.
const COMMANDS: [(&str, &[&str], u32); 9] = [
    ("resign", &["resign"], 1),
    ("abort", &["abort"], 2),
    ("rematch", &["rematch"], 6),
    ("offer draw", &["offer_draw", "claim_draw"], 8),
    ("accept draw", &["accept_draw"], 3),
    ("cancel draw", &["decline_draw", "withdraw_draw"], 16),
    ("offer takeback", &["offer_takeback"], 24),
    ("accept takeback", &["accept_takeback"], 20),
    ("cancel takeback", &["decline_takeback", "withdraw_takeback"], 8),
];

fn send(game: &Game, seat: usize, command: &str) -> Reply {
    match command.split_once(' ') {
        Some(("offer", kind)) => game.offer(seat, kind),
        Some(("accept", kind)) => game.accept(seat, kind),
        Some((_, kind)) => game.cancel(seat, kind),
        None => game.poke(seat, &format!("/{command}")),
    }
}

#[test]
fn actions_predict_what_is_accepted_and_the_stored_row_equals_a_replay() {
    let verdicts = play_at_random(&Server::start(), 50, |_| true);
    assert_eq!(
        verdicts.len(),
        2 * COMMANDS.len(),
        "some were never accepted or refused: {verdicts:?}"
    );
}

#[test]
fn the_same_holds_for_custom_games() {
    let server = Server::with(&["--games", EXAMPLE_GAMES]);
    let verdicts = play_at_random(&server, 16, |kind| kind["default_setup"]["kind"] == "custom");
    assert!(verdicts.len() > COMMANDS.len(), "{verdicts:?}");
    assert_eq!(server.database.query("SELECT DISTINCT kind FROM games").len(), 4);
}

/// Gives each command that was sent, with whether it was accepted.
fn play_at_random(
    server: &Server,
    games: u64,
    is_wanted: fn(&Value) -> bool,
) -> HashSet<(&'static str, bool)> {
    let users = server.users::<3>();
    let mut kinds = server.nobody.all("/v1/game-kinds");
    kinds.as_array_mut().unwrap().retain(is_wanted);
    let mut verdicts = HashSet::new();
    for seed in 0..games {
        println!("seed {seed}");
        let mut rng = ChaCha12Rng::seed_from_u64(seed);
        let kind = kinds.as_array().unwrap().choose(&mut rng).unwrap();
        let clocks =
            [Value::Null, json!({"initial_s": 20, "increment_s": 1}), json!({"per_move_s": 9})];
        let rated = rng.random_ratio(1, 5);
        let terms = json!({
            "setup": kind["default_setup"], "clock": clocks.choose(&mut rng), "seed": seed,
            "rated": rated, "abortable": !rated && rng.random_ratio(1, 5),
        });
        let game = Game::between(&users[..kind["roles"].as_array().unwrap().len()], terms);
        let mut steps_after_the_end = 0;
        for _ in 0..60 {
            let seen = step(server, &game, &mut rng, &mut verdicts);
            check_row(&game, &seen);
            steps_after_the_end += u32::from(seen["status"] != "active");
            if steps_after_the_end > 4 {
                break;
            }
        }
        game.poke(0, "/resign");
    }
    tool(&["verify", "--database", &server.database.url]).unwrap();
    verdicts
}

/// Does one random thing, and gives the game afterwards.
fn step(
    server: &Server,
    game: &Game,
    rng: &mut ChaCha12Rng,
    verdicts: &mut HashSet<(&str, bool)>,
) -> Value {
    let seat = rng.random_range(0..game.seats.len());
    let seen = game.seen_by(seat);
    let legal =
        seen["legal_moves"].as_array().unwrap().choose(rng).filter(|_| rng.random_bool(0.6));
    if rng.random_ratio(1, 8) {
        server.advance(rng.random_range(0..8));
    } else if let Some(text) = legal {
        game.try_move(seat, &text.text()).ok();
    } else {
        let (command, actions, _) = COMMANDS.choose_weighted(rng, |command| command.2).unwrap();
        let listed = actions
            .iter()
            .any(|action| seen["actions"].as_array().unwrap().contains(&json!(action)));
        let reply = send(game, seat, command);
        assert_eq!(reply.status < 300, listed, "{command} gave {} for {seen}", reply.text);
        if !listed {
            reply.expect(409);
            assert_eq!(game.seen_by(seat), seen);
        }
        verdicts.insert((command, listed));
    }
    game.seen_by(0)
}

/// A list reads only the `games` row, and a game is a replay of the log.
fn check_row(game: &Game, replayed: &Value) {
    // A rematch may have started since.
    let newest = game.seats[0].get("/v1/games?limit=2").ok();
    let row = newest["items"].as_array().unwrap().iter().find(|row| row["id"] == game.id);
    has(replayed, row.unwrap().clone());
}
