//! Every kind's bot, at every level.

use parlor::rules::Level::{self, Beginner, Club, Strong};

use super::*;

/// Plays until the end, or until `plies` moves have been made.
fn let_bots_play(setup: Setup, levels: &[Level], seed: u64, plies: u32) -> Table {
    let _case = Case(format!("seed {seed} of {setup:?}, {levels:?}"));
    let mut game = Stored::open(casual(setup), seed);
    while let Some(seat) = game.some_mover().filter(|_| game.table.ply() < plies) {
        let seen = game.table.bot_view(seat).unwrap();
        let text = game.table.kind().bot_move(levels[seat], seen, &mut game.rng).unwrap();
        assert_eq!(game.decide(seat, play(&text), None), Ok(()), "{text}");
    }
    game.table
}

#[test]
fn every_level_of_every_kind_opens_with_legal_moves() {
    for setup in setups() {
        // A search through a script takes long in a debug build.
        let plies = if setup.module().is_some() { [4, 2, 1] } else { [200, 40, 4] };
        for (level, plies) in [Beginner, Club, Strong].into_iter().zip(plies) {
            let_bots_play(setup.clone(), &vec![level; setup.seats()], 0, plies);
        }
    }
}

#[test]
fn every_level_plays_only_legal_moves_to_the_end() {
    for (setup, levels, games) in [
        (r#"{"kind": "chess"}"#, &[Beginner, Club][..], 1),
        (r#"{"kind": "reversi"}"#, &[Club, Beginner], 2),
        (r#"{"kind": "holdem", "deals": 10}"#, &[Beginner, Club], 1),
        (
            r#"{"kind": "holdem", "deals": 8, "stacks": [35, 300], "betting": "no_limit"}"#,
            &[Strong; 2],
            4,
        ),
        (
            r#"{"kind": "holdem", "deals": 6, "stacks": [35, 300, 90, 20, 300, 150], "ante": 2}"#,
            &[Beginner, Club, Strong, Beginner, Club, Strong],
            2,
        ),
        (r#"{"kind": "ulti"}"#, &[Beginner, Club, Club], 3),
        (r#"{"kind": "ulti", "rules": "standard", "deals": 1}"#, &[Club, Strong, Beginner], 2),
    ] {
        for seed in 0..games {
            let table = let_bots_play(read_setup(setup), levels, seed, u32::MAX);
            assert!(table.verdict().unwrap().was_played_out());
        }
    }
}
