//! Whether a player could still mate, by any series of legal moves (Articles 5.1.2 and 6.9).

use std::collections::{HashSet, VecDeque};

use shakmaty::{Bitboard, Chess, Color, Position};

use super::Identity;

/// Two kings on either side of a wall of pawns reach at most about 1,600 positions.
const MOST_POSITIONS: usize = 8_192;
/// With no pawns to make a wall, only a forced line can rule a mate out.
const MOST_WITHOUT_PAWNS: usize = 256;
/// An ordinary position passes this within a move or two.
const MOST_STRUCTURES: usize = 24;

/// What only a capture or a pawn's move changes.
fn structure(position: &Chess) -> (Bitboard, usize) {
    (position.board().pawns(), position.board().occupied().count())
}

/// It is false only if every position that can arise has been seen, and none is such a mate.
pub(super) fn could_mate(start: &Chess, winner: Color) -> bool {
    let most = if start.board().pawns().any() { MOST_POSITIONS } else { MOST_WITHOUT_PAWNS };
    let (mut seen, mut structures) = (HashSet::new(), HashSet::new());
    let mut unexplored = VecDeque::from([start.clone()]);
    while let Some(position) = unexplored.pop_front() {
        if position.has_insufficient_material(winner) {
            continue;
        }
        let moves = position.legal_moves();
        if moves.is_empty() && position.is_check() && position.turn() != winner {
            return true;
        }
        for legal in moves {
            let mut next = position.clone();
            next.play_unchecked(legal);
            if seen.insert(Identity::of(&next)) {
                structures.insert(structure(&next));
                unexplored.push_back(next);
            }
        }
        if seen.len() > most || structures.len() > MOST_STRUCTURES {
            return true;
        }
    }
    false
}
