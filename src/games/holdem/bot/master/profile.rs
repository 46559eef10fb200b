//! How a player has played lately.

use crate::games::holdem::{Play, Street};

/// A rate is believed by half after this many moves.
const DOUBT: f32 = 6.0;

/// In the order of [`Profile::leanings`]. They need only be rough: a network learns the rest.
const USUAL_HEADS_UP: [f32; 7] = [0.5, 0.15, 0.15, 0.35, 0.35, 0.12, 0.4];
const USUAL_AT_A_TABLE: [f32; 7] = [0.25, 0.6, 0.08, 0.7, 0.35, 0.12, 0.45];

/// How far seven rates are above what is usual, and last how much has been seen of the player.
pub type Leanings = [f32; 8];

#[derive(Debug, Clone, Copy, Default)]
struct Counts {
    moves: f32,
    raises: f32,
    folds: f32,
}

/// By whether the flop had come, and then by whether the player faced a bet.
#[derive(Debug, Clone, Copy, Default)]
pub struct Profile([[Counts; 2]; 2]);

impl Profile {
    pub fn note(&mut self, street: Street, faces_bet: bool, play: Play) {
        let counts = &mut self.0[usize::from(street != Street::Preflop)][usize::from(faces_bet)];
        counts.moves += 1.0;
        counts.raises += f32::from(matches!(play, Play::RaiseTo(_)));
        counts.folds += f32::from(play == Play::Fold);
    }

    pub fn leanings(&self, players: usize) -> Leanings {
        let [[unraised, raised], [unbet, bet]] = self.0;
        let rates = [
            (unraised.raises, unraised.moves),
            (unraised.folds, unraised.moves),
            (raised.raises, raised.moves),
            (raised.folds, raised.moves),
            (unbet.raises, unbet.moves),
            (bet.raises, bet.moves),
            (bet.folds, bet.moves),
        ];
        let usual = if players == 2 { USUAL_HEADS_UP } else { USUAL_AT_A_TABLE };
        let seen = unraised.moves + raised.moves;
        let mut leanings = [(seen / 40.0).min(1.0) - 0.5; 8];
        for (place, (times, moves)) in rates.into_iter().enumerate() {
            leanings[place] = 3.0 * (times - usual[place] * moves) / (moves + DOUBT);
        }
        leanings
    }
}
