use rand::seq::{IteratorRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

use super::patterns::{Coded, weight_numbers};
use super::*;
use crate::games::reversi::Reversi;
use crate::games::reversi::bitboard::squares;
use crate::games::testing::*;
use crate::rules::{Rng, Rules};

const EXACT: Effort = Effort { positions: 100, exact_from: 20, exact_positions: u64::MAX };
const ESTIMATE: Effort = Effort { exact_from: 0, ..EXACT };

/// A board that a setup could give, though no game would. `share` of its discs are ours.
fn scattered(empties: usize, share: f64, rng: &mut Rng) -> Board {
    let (mut all, mut board) = ((0..64).collect::<Vec<u8>>(), Board::default());
    all.shuffle(rng);
    for square in &all[empties..] {
        *(if rng.random_bool(share) { &mut board.ours } else { &mut board.theirs }) |= 1 << square;
    }
    board
}

fn after_random_moves(moves: usize, rng: &mut Rng) -> Board {
    (0..moves).fold(Board::from(&Reversi::default()), |board, _| {
        squares(board.moves()).choose(rng).map_or(board.passed(), |square| board.after(square))
    })
}

/// The final lead, from every line of play.
fn brute_force(board: Board) -> i32 {
    match squares(board.moves()).map(|square| -brute_force(board.after(square))).max() {
        Some(lead) => lead,
        None if board.passed().moves() == 0 => board.final_lead(),
        None => -brute_force(board.passed()),
    }
}

fn features(position: &Coded) -> Vec<usize> {
    let mut all = Vec::new();
    position.for_each_feature(position.board.moves(), |feature| all.push(feature));
    all
}

#[test]
fn exact_results_are_those_of_brute_force() {
    let rng = &mut Rng::seed_from_u64(0);
    for case in 0..90 {
        let board = match case % 2 {
            0 => after_random_moves(60 - case / 2 % 11, rng),
            _ => scattered(case % 9, [0.05, 0.3, 0.5, 0.7, 0.95][case % 5], rng),
        };
        let (best, lead) = (best_move(board, EXACT), brute_force(board));
        assert_eq!((best.discs, best.exact), (lead as f32, true), "{board:?}");
        assert_eq!(best.square.is_some(), board.moves() != 0, "{board:?}");
        assert!(best.square.is_none_or(|square| -brute_force(board.after(square)) == lead));
    }
}

#[test]
fn any_board_gets_a_legal_move_with_any_effort() {
    let rng = &mut Rng::seed_from_u64(1);
    for empties in 0..=64 {
        for (share, positions) in [(0.1, 300), (0.5, 0), (0.9, 300)] {
            let board = scattered(empties, share, rng);
            let best =
                best_move(board, Effort { positions, exact_from: 64, exact_positions: positions });
            let legal = |square| board.moves() >> square & 1 == 1;
            assert!(best.square.map_or(board.moves() == 0, legal), "{board:?}");
            assert!(best.discs.abs() <= 64.0, "{board:?}");
        }
    }
}

#[test]
fn an_ending_that_takes_too_long_gets_an_estimate() {
    let board = after_random_moves(42, &mut Rng::seed_from_u64(2));
    let best = best_move(board, Effort { exact_positions: 1_000, ..EXACT });
    assert_eq!((best, best.exact), (best_move(board, ESTIMATE), false));
}

#[test]
fn an_estimate_sees_the_end_of_the_shortest_game() {
    let game = play(Reversi::default(), "e6 f4 e3 f6 g5 d6 e7 f5");
    let best = best_move(Board::from(&game), ESTIMATE);
    assert_eq!((game.write_move(best.square.unwrap()).as_str(), best.discs), ("c5", 64.0));
}

#[test]
fn stable_discs_are_never_flipped() {
    let (rng, mut found) = (&mut Rng::seed_from_u64(3), 0);
    for _ in 0..200 {
        let mut board = scattered(12, 0.3, rng);
        let stable = stable::theirs(board);
        found += count(stable);
        // Filling the squares in any order tries more than the legal moves would.
        while let Some(square) = squares(board.empty()).choose(rng) {
            board = board.after(square).passed();
            assert_eq!(stable & board.theirs, stable, "{board:?}");
        }
    }
    assert!(found > 1_000);
}

#[test]
fn updated_codes_are_those_of_the_board() {
    let rng = &mut Rng::seed_from_u64(4);
    let mut position = Coded::from(Board::from(&Reversi::default()));
    for _ in 0..64 {
        let square = squares(position.board.moves()).choose(rng);
        position = square.map_or(position.passed(), |square| position.after(square));
        assert_eq!(features(&position), features(&position.board.into()));
    }
}

#[test]
fn a_mirrored_board_has_the_same_weights() {
    let weights = |board: Board| {
        let mut all: Vec<_> =
            features(&board.into()).iter().map(|&it| weight_numbers()[it]).collect();
        all.sort_unstable();
        all
    };
    let board = scattered(20, 0.5, &mut Rng::seed_from_u64(5));
    let transposed = |set| squares(set).map(|square| 1 << (square % 8 * 8 + square / 8)).sum();
    for mirror in [u64::swap_bytes, u64::reverse_bits, transposed] {
        let mirrored = Board { ours: mirror(board.ours), theirs: mirror(board.theirs) };
        assert_eq!(weights(mirrored), weights(board));
    }
}

mod corpus {
    use super::*;

    #[test]
    #[ignore = "needs PARLOR_CORPUS"]
    fn endgame_problems_of_up_to_twenty_squares_get_their_published_solutions() {
        let files =
            ["reversi/fforum-1-19.obf", "reversi/fforum-40-59.obf"].map(corpus_file).join("\n");
        let problems = files.lines().filter_map(|line| line.split_once("; "));
        let problems: Vec<_> =
            problems.filter(|(position, _)| position.matches('-').count() <= 20).collect();
        assert_eq!(problems.len(), 20);
        for (position, answers) in problems {
            let game = Reversi::parse(position).unwrap();
            let best = best_move(Board::from(&game), EXACT);
            let lead: f32 = answers.split([':', ';']).nth(1).unwrap().parse().unwrap();
            assert_eq!((best.discs, best.exact), (lead, true), "{position}");
            let square = game.write_move(best.square.unwrap()).to_uppercase();
            assert!(answers.contains(&format!("{square}:{lead:+};")), "{square} for {position}");
        }
    }
}
