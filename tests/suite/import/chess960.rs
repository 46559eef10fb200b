use parlor::games::chess::{Chess, ChessSetup};

use super::{CHESS, games, only_game};

/// Position 3, where the king and the rook can swap at once.
const THIRD: &str = "bqnnrkrb/pppppppp/8/8/8/8/PPPPPPPP/BQNNRKRB w KQkq - 0 1";

fn read(tags: &str, moves: &str) -> (ChessSetup, String) {
    let game = only_game(CHESS, &format!("{tags}\n\n{moves}"));
    (game.setup.of::<Chess>().unwrap().clone(), game.moves)
}

fn numbered(position: i32) -> ChessSetup {
    ChessSetup { fen: None, chess960: true, position: Some(position) }
}

#[test]
fn the_variant_is_known_by_its_usual_names() {
    for name in ["Chess960", "chess 960", "960", "Fischerandom", "fischerrandom", "Fischer Random"]
    {
        for fen in [THIRD.into(), THIRD.replace("KQkq", "GEge")] {
            let tags = format!("[Variant \"{name}\"]\n[SetUp \"1\"]\n[FEN \"{fen}\"]");
            assert_eq!(read(&tags, "1. O-O 0-0 *"), (numbered(3), "f1g1,f8g8".into()), "{tags}");
        }
    }
    assert_eq!(games(CHESS, "[Variant \"Crazyhouse960\"]\n1. e4"), ["UnsupportedVariant at 1"]);
}

#[test]
fn without_a_fen_it_starts_as_standard_chess_does() {
    let (setup, moves) = read("[Variant \"Chess960\"]", "1. e4 e5 2. Sf3 Sf6 3. Lc4 Lc5 4. O-O *");
    assert_eq!((setup, moves.ends_with(",e1h1")), (numbered(518), true));
}

#[test]
fn without_the_tag_only_its_castling_rights_show_it() {
    for (fen, is_chess960) in [
        (THIRD, true),
        ("k7/8/8/8/8/8/8/5KR1 w G -", true),
        ("k7/8/8/8/8/8/8/5KR1 w KQkq -", false),
        ("k7/8/8/8/8/8/8/4K2R w H -", false),
        ("rbnqknbr/pppppppp/8/8/8/8/PPPPPPPP/RBNQKNBR w KQkq - 0 1", false),
        (&THIRD.replace("KQkq", "-"), false),
    ] {
        assert_eq!(read(&format!("[FEN \"{fen}\"]"), "*").0.chess960, is_chess960, "{fen}");
    }
    assert!(!read(&format!("[Variant \"From Position\"]\n[FEN \"{THIRD}\"]"), "*").0.chess960);
}
