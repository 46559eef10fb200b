//! `bot:4`.

use rand::RngExt;

use crate::games::reversi::Board;
use crate::games::reversi::bitboard::{count, squares};
use crate::games::reversi::search::{Effort, best_move};
use crate::rules::{Rng, best_by};

pub const EFFORT: Effort =
    Effort { positions: 3_000_000, exact_from: 20, exact_positions: 500_000_000 };
/// The opening lasts while more squares than this are empty.
const OPENING: i32 = 52;
/// The most discs that it gives up in an opening move for the sake of variety.
const WHIM: f64 = 1.5;

pub fn choose(board: Board, effort: Effort, rng: &mut Rng) -> Option<u8> {
    if count(board.empty()) > OPENING {
        vary(board, effort, rng)
    } else {
        best_move(board, effort).square
    }
}

/// One of the moves that are nearly the best, so that a game that beat it can't just be repeated.
fn vary(board: Board, effort: Effort, rng: &mut Rng) -> Option<u8> {
    let positions = effort.positions / count(board.moves()).max(1) as u64;
    let value = |&square: &u8| {
        let reply = best_move(board.after(square), Effort { positions, ..effort });
        rng.random_range(0.0..WHIM) - f64::from(reply.discs)
    };
    best_by(squares(board.moves()), value).map(|(square, _)| square)
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use rand::SeedableRng;

    use super::*;
    use crate::games::reversi::Reversi;
    use crate::games::reversi::bot::choose_by_assets;
    use crate::rules::Level;

    const SLIGHT: Effort = Effort { positions: 100, exact_from: 6, ..EFFORT };

    #[test]
    fn seeds_vary_the_opening() {
        let start = Board::from(&Reversi::default());
        let first = |seed| choose(start, SLIGHT, &mut Rng::seed_from_u64(seed)).unwrap();
        let (d3, c4, f5, e6) = (19, 26, 37, 44);
        assert_eq!((0..20).map(first).collect::<BTreeSet<_>>(), [d3, c4, f5, e6].into());
    }

    /// This fails if the weights no longer fit the patterns.
    #[test]
    fn a_slight_effort_beats_the_club_player() {
        let rng = &mut Rng::seed_from_u64(0);
        let leads = [0, 1].map(|master| {
            let (mut board, mut turn) = (Board::from(&Reversi::default()), 0);
            while board.moves() | board.passed().moves() != 0 || turn != master {
                let square = if turn == master {
                    choose(board, Effort { positions: 1_000, ..SLIGHT }, rng)
                } else {
                    choose_by_assets(Level::Club, board, rng)
                };
                (board, turn) =
                    (square.map_or(board.passed(), |square| board.after(square)), 1 - turn);
            }
            board.final_lead()
        });
        assert!(leads[0] + leads[1] > 0, "{leads:?}");
    }
}
