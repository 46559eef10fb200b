//! Two logs that differ only in draws that a viewer has not seen must look the same to it.
//!
//! What it has seen follows from the rules and the log, never from what it was shown.

use rand::seq::SliceRandom;

use super::{draws_for, kind_of, setup, shuffled, source, view_in};
use crate::secrecy::readable;
use crate::*;

/// Changes what a viewer has not seen.
type Redeal = fn(&mut [Entry], &Table, Viewer, &mut ChaCha12Rng);

fn draws(entry: &mut Entry) -> Option<&mut [u32]> {
    match &mut entry.event {
        Event::Start(start) => Some(&mut start.draws),
        Event::Move(_, _, draws) | Event::Leave(_, _, draws) => Some(draws),
        _ => None,
    }
}

/// The latest roll has not been called. It holds the dice of each seat in turn.
fn roll_again(log: &mut [Entry], table: &Table, viewer: Viewer, rng: &mut ChaCha12Rng) {
    let counts: Vec<usize> =
        serde_json::from_value(view_in(table.state(None))["dice"].take()).unwrap();
    let owners: Vec<Seat> = (0..counts.len()).flat_map(|seat| vec![seat; counts[seat]]).collect();
    let roll = log.iter_mut().rev().filter_map(draws).find(|draws| !draws.is_empty()).unwrap();
    assert_eq!(roll.len(), owners.len());
    for (die, _) in roll.iter_mut().zip(owners).filter(|&(_, owner)| Some(owner) != viewer) {
        *die = (*die + rng.random_range(1..6)) % 6;
    }
}

/// One prize is turned up at the start, and one after each round of bids.
fn shuffle_again(log: &mut [Entry], table: &Table, _: Viewer, rng: &mut ChaCha12Rng) {
    let draws = draws(&mut log[0]).unwrap();
    let mut prizes = shuffled(draws);
    let turned_up = (table.ply() as usize / table.seats() + 1).min(prizes.len());
    prizes[turned_up..].shuffle(rng);
    draws.copy_from_slice(&draws_for(&prizes));
}

/// Plays a random game, and counts the redeals that changed its log, and those that were noticed.
fn redeals(setup: Setup, seed: u64, redeal: Redeal) -> (u32, u32) {
    let mut game = Stored::open(casual(setup), seed);
    let (mut changed, mut noticed) = (0, 0);
    while let Some(seat) = game.some_mover() {
        let viewer = viewers(&game.table).choose(&mut game.rng).unwrap();
        let (mut log, original) = (game.entries(1), game.entries(1));
        redeal(&mut log, &game.table, viewer, &mut game.rng);
        changed += u32::from(log != original);
        // A log that is refused shows that the legal moves depend on what was changed.
        let other = Table::replay(log).ok().map(|other| readable(&other, viewer));
        noticed += u32::from(other != Some(readable(&game.table, viewer)));
        if game.table.ply() == 5 && game.table.terms().setup.outlasts_a_leaver() {
            game.decide(seat, Act::Resign, None).unwrap();
            let Some(next) = game.some_mover() else { break };
            game.play_any(next);
        } else {
            game.play_any(seat);
        }
    }
    (changed, noticed)
}

fn check(game: &str, redeal: Redeal) {
    for (seed, seats) in [(0, 2), (1, 3), (2, 4)] {
        let (changed, noticed) = redeals(setup(game, seats, serde_json::json!({})), seed, redeal);
        assert!(changed >= 10 && noticed == 0, "{noticed} of {changed} with seed {seed}");
    }
}

#[test]
fn liars_dice_shows_no_die_that_a_viewer_has_not_seen() {
    check("liars-dice", roll_again);
}

#[test]
fn goofspiel_shows_no_prize_that_is_still_face_down() {
    check("goofspiel", shuffle_again);
}

#[test]
fn a_leak_in_a_view_or_in_the_legal_moves_is_noticed() {
    let leaks: [(&str, &str, &str, Redeal); 3] = [
        ("liars-dice", "    ...open,", "...open, sixes: cups.flat().includes(6),", roll_again),
        ("liars-dice", "return moves;", "return moves.slice(0, 2 + cups[0][0]);", roll_again),
        ("goofspiel", "    ...open,", "...open, isNextLow: prizes[1] < 7,", shuffle_again),
    ];
    for (index, (game, sound, leaky, redeal)) in leaks.into_iter().enumerate() {
        assert_eq!(source(game).matches(sound).count(), 1, "{sound}");
        let kind = kind_of(&format!("leaky-{index}"), source(game).replace(sound, leaky));
        assert!(redeals(kind.default_setup(), 0, redeal).1 > 0, "{leaky}");
    }
}

/// Takebacks, aborts and saves trust these.
#[test]
fn a_game_is_open_until_it_uses_chance_or_hides_something() {
    for (name, at_first, later, hides) in [
        ("connect-four", true, true, false),
        ("pig", true, false, false),
        ("liars-dice", false, false, true),
        ("goofspiel", false, false, true),
    ] {
        let mut game = Stored::open(casual(setup(name, 2, serde_json::json!({}))), 0);
        assert_eq!(game.table.position().is_open(), at_first, "{name}");
        while let Some(seat) = game.some_mover() {
            game.play_any(seat);
            let position = game.table.position();
            assert_eq!(position.is_open(), later, "{name}");
            assert!(viewers(&game.table).all(|viewer| position.has_hidden_from(viewer) == hides));
        }
    }
}
