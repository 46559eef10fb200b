use std::collections::{BTreeSet, HashSet};

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use shakmaty::fen::Fen;
use shakmaty::san::San;
use shakmaty::{CastlingMode, EnPassantMode, Position};

use super::captures::forcing_moves;
use super::evaluation::evaluate;
use super::exchange::wins_at_least;
use super::node::Node;
use super::*;
use crate::rules::Rng;

fn at(fen: &str) -> Chess {
    fen.parse::<Fen>().unwrap().into_position(CastlingMode::Chess960).unwrap()
}

fn read(position: &Chess, san: &str) -> Move {
    san.parse::<San>().unwrap().to_move(position).unwrap()
}

/// The position after the moves, and those before it.
fn after(fen: &str, moves: &str) -> (Chess, Vec<Chess>) {
    let (mut position, mut earlier) = (at(fen), Vec::new());
    for san in moves.split_whitespace() {
        earlier.push(position.clone());
        position.play_unchecked(read(&position, san));
    }
    (position, earlier)
}

fn answer(fen: &str, moves: &str, effort: u32) -> (String, Score) {
    let (position, earlier) = after(fen, moves);
    let Analysis { best, score } = analyse(&position, &earlier, effort).unwrap();
    (San::from_move(&position, best).to_string(), score)
}

fn is_winning(score: Score) -> bool {
    matches!(score, Score::Centipawns(300..) | Score::Mates(_))
}

#[test]
fn it_counts_the_moves_of_philidors_smothered_mate_for_both_players() {
    let fen = "r6k/6pp/8/6N1/2Q5/8/6PP/6K1 w - -";
    assert_eq!(answer(fen, "", 30_000), ("Nf7".into(), Score::Mates(4)));
    assert_eq!(answer(fen, "Nf7 Kg8 Nh6", 20_000), ("Kh8".into(), Score::IsMated(2)));
    assert_eq!(answer(fen, "Nf7 Kg8 Nh6 Kh8", 20_000), ("Qg8".into(), Score::Mates(2)));
    let (mated, earlier) = after(fen, "Nf7 Kg8 Nh6 Kh8 Qg8 Rxg8 Nf7");
    assert_eq!(analyse(&mated, &earlier, 100), None);
}

#[test]
fn it_takes_a_rook_where_a_queen_would_stalemate_in_saavedras_study() {
    assert_eq!(answer("8/2P5/8/8/3r4/8/2K5/k7 w - -", "", 20_000).0, "c8=R");
}

#[test]
fn a_position_of_the_game_draws_only_when_it_comes_for_the_third_time() {
    let fen = "6nk/8/8/8/8/8/8/KQR5 w - -";
    let twice = answer(fen, "Ka2 Nf6 Ka1", 2_000).1;
    assert!(matches!(twice, Score::Centipawns(..-300) | Score::IsMated(_)), "{twice:?}");
    let thrice = answer(fen, "Ka2 Nf6 Ka1 Ng8 Ka2 Nf6 Ka1", 2_000);
    assert_eq!(thrice, ("Ng8".into(), Score::Centipawns(0)));
}

#[test]
fn fifty_moves_draw_unless_the_last_one_mates_or_moves_a_pawn() {
    assert_eq!(answer("8/8/8/4k3/8/8/8/KQ6 w - - 99 90", "", 1_000).1, Score::Centipawns(0));
    assert_eq!(answer("7k/8/6K1/8/8/8/8/1Q6 w - - 99 90", "", 1_000).1, Score::Mates(1));
    assert_eq!(answer("8/8/8/4k3/7P/8/8/KQ6 w - - 99 90", "", 1_000).0, "h5");
    // Nobody has claimed the draw.
    assert!(is_winning(answer("8/8/8/4k3/8/8/8/KQ6 w - - 100 90", "", 1_000).1));
}

#[test]
fn it_mates_a_bare_king_with_a_queen_or_a_rook_within_fifty_moves() {
    for fen in ["8/8/8/4k3/8/8/8/KQ6 w", "8/8/3k4/8/8/8/8/R6K w", "7k/8/8/8/3K4/8/8/r7 b"] {
        let (mut position, mut earlier) = after(fen, "");
        while earlier.len() < 100
            && let Some(analysis) = analyse(&position, &earlier, 1_500)
        {
            earlier.push(position.clone());
            position.play_unchecked(analysis.best);
        }
        assert!(position.is_checkmate(), "{fen}");
    }
}

#[test]
fn any_effort_gives_a_legal_move_in_odd_positions() {
    for fen in [
        "R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - -",
        "rnbqkbnr/qqqqqqqq/8/8/8/8/QQQQQQQQ/RNBQKBNR w KQkq -",
        "k7/8/8/8/8/8/8/7K w - -",
        "k7/p7/8/8/8/8/8/5R1K w - - 4294967295 4294967295",
        "1r2k1r1/1p6/8/2pP4/8/8/8/RK5R w KQkq c6",
    ] {
        for effort in [0, 1, 2, 50, 2_000] {
            let best = analyse(&at(fen), &[], effort).unwrap().best;
            assert!(at(fen).is_legal(best), "{fen} at {effort}");
        }
    }
}

#[test]
fn an_exchange_wins_what_is_counted_by_hand() {
    for (fen, san, won) in [
        ("k7/8/8/4p3/8/8/8/K3R3 w", "Rxe5", 100),
        ("k7/8/3p4/4p3/8/8/8/K3R3 w", "Rxe5", 100 - 500),
        ("k3r3/8/8/4p3/8/8/4R3/K3R3 w", "Rxe5", 100),
        ("k3r3/4r3/8/4p3/8/8/4R3/K3R3 w", "Rxe5", 100 - 500),
        ("8/8/3k4/4p3/8/8/4R3/K3R3 w", "Rxe5", 100),
        ("k7/8/3p4/8/8/8/8/K3Q3 w", "Qe5", -900),
        ("k2r4/4P3/8/8/8/8/8/K7 w", "e8=Q", -100),
    ] {
        let wins = |threshold| wins_at_least(&at(fen), read(&at(fen), san), threshold);
        assert!(wins(won) && !wins(won + 1), "{fen}");
    }
}

#[test]
fn in_random_games_keys_stay_true_and_colours_are_evaluated_alike() {
    let (rng, weights) = (&mut Rng::seed_from_u64(0), Weights::tuned());
    for _ in 0..10 {
        let mut node = Node::root(&Chess::new());
        while node.ply < 250
            && let Some(&chosen) = node.position.legal_moves().choose(rng)
        {
            node = node.after(chosen);
            assert_eq!(node.key, Node::root(&node.position).key);
            let setup = node.position.to_setup(EnPassantMode::Legal).into_mirrored();
            let mirrored = setup.position(CastlingMode::Standard).unwrap();
            assert_eq!(evaluate(weights, &node.position), evaluate(weights, &mirrored));
        }
    }
}

#[test]
fn the_forcing_moves_are_shakmatys_captures_and_promotions_to_a_queen() {
    let rng = &mut Rng::seed_from_u64(0);
    let is_forcing = |chosen: &&Move| match chosen.promotion() {
        Some(role) => role == Role::Queen,
        None => chosen.is_capture() && !chosen.is_en_passant(),
    };
    for _ in 0..50 {
        let mut position = Chess::new();
        while !position.is_game_over() && position.fullmoves().get() < 150 {
            let legal = position.legal_moves();
            if !position.is_check() {
                let expected: HashSet<_> = legal.iter().filter(is_forcing).copied().collect();
                assert_eq!(HashSet::from_iter(forcing_moves(&position)), expected);
            }
            position.play_unchecked(*legal.choose(rng).unwrap());
        }
    }
}

#[test]
fn blurred_weights_vary_the_first_move_by_the_seed_alone() {
    let first = |seed| {
        let weights = Weights::tuned().blurred(10, &mut Rng::seed_from_u64(seed));
        analyse_with(&weights, &Chess::new(), &[], Effort::up_to(1_000)).unwrap().best.to_string()
    };
    assert!((0..8).map(first).collect::<BTreeSet<_>>().len() > 2);
    assert_eq!(first(0), first(0));
}
