//! The rules' tests that need optimised code. They are apart so that `.ci/slow` can link them with
//! the library of the release build, which spares it a second optimised build.

#[allow(dead_code, reason = "each game's own tests use the rest")]
#[path = "../src/games/testing.rs"]
mod testing;

use parlor::games::chess::{Chess, ChessSetup};
use parlor::games::reversi::Reversi;
use parlor::rules::{self, Level, Rules, Termination};
use testing::{InTurn, bot_game};

/// Counts as the published figures do: a pass is a ply, and a game that ends early is one leaf.
fn perft(position: &Reversi, depth: u32) -> u64 {
    let moves = position.moves();
    if depth == 0 || moves.is_empty() {
        return 1;
    }
    if depth == 1 {
        return moves.len() as u64;
    }
    let below = |square| {
        let mut next = position.clone();
        next.make(square);
        perft(&next, depth - 1 - u32::from(next.view(None).passed))
    };
    moves.into_iter().map(below).sum()
}

/// The counts are Aart Bik's. The first passes come at depth 9.
#[test]
fn reversi_perft_matches_the_published_counts() {
    let published = [4, 12, 56, 244, 1396, 8200, 55_092, 390_216, 3_005_288];
    for (depth, leaves) in (1..).zip(published) {
        assert_eq!(perft(&Reversi::default(), depth), leaves, "depth {depth}");
    }
}

#[test]
#[ignore = "slow without optimisation"]
fn reversi_perft_matches_where_games_end_early() {
    assert_eq!(perft(&Reversi::default(), 10), 24_571_284);
    assert_eq!(perft(&Reversi::default(), 11), 212_258_800);
}

#[test]
#[ignore = "slow without optimisation"]
fn the_two_strongest_chess_bots_mate_a_bare_king_with_a_queen_or_a_rook() {
    for fen in ["8/8/8/4k3/8/8/8/KQ6 w", "8/8/3k4/8/8/8/8/R6K w", "7k/8/8/8/3K4/8/8/r7 b"] {
        let setup = ChessSetup { fen: Some(format!("{fen} - -")), ..ChessSetup::default() };
        for level in [Level::Strong, Level::Master] {
            let (end, _) = bot_game::<Chess>(&setup, level);
            assert_eq!(end.termination(), Some(Termination::Checkmate), "{fen}, {level:?}");
        }
    }
}

/// Every move is checked for being legal. A side that was wiped out early would shorten the game.
#[test]
#[ignore = "slow without optimisation"]
fn the_reversi_master_plays_a_whole_game_against_itself() {
    let (_, moves) = bot_game::<Reversi>(&Default::default(), Level::Master);
    assert!(moves.len() > 50, "{}", moves.len());
}
