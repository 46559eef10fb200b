//! What the PGN standard allows is read as it says, and as pgn-reader reads it.

use std::ops::ControlFlow::{self, Continue};

use pgn_reader::{RawTag, Reader, SanPlus, Skip, Visitor};
use rand::rngs::ChaCha12Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use shakmaty::uci::UciMove;
use shakmaty::{Chess, Position};

use super::{CHESS, games, only_game, read_with};

const COMMENTS: [&str; 12] = [
    "{}",
    "{a { inside}",
    "{ { { }",
    "{ e5 2. Nf3 {the end}",
    "{see\n[Event \"other\"]\n[White \"other\"]\n\n1. d4 d5 1-0\n}",
    "{\n1. d4 {1... d5\n}",
    "{ ) ( ; % \" [ }",
    "{1-0}",
    "; a { and a ( and 1-0\n",
    "; a }\n",
    "\n% an escape {\n",
    "$14",
];

#[test]
fn a_comment_ends_at_the_first_closing_brace_whatever_it_holds() {
    for comment in COMMENTS {
        for header in ["", "[Event \"a\"]\n"] {
            for result in ["", "*"] {
                let text = format!("{header}1. e4 {comment} c5 {comment} 2. c3 {comment} {result}");
                let game = only_game(CHESS, &text);
                assert_eq!((&*game.moves, game.notes), ("e2e4,c7c5,c2c3", vec![]), "{text}");
            }
        }
        let around = format!("{comment}[Event \"a\"]\n{comment} 1. e4 * {comment}\n");
        assert_eq!(games(CHESS, &around.repeat(2)), ["e2e4"; 2], "{around}");
    }
    assert_eq!(only_game(CHESS, "1. e4 { e5 2. Nf3 {the end} *").moves, "e2e4");
}

#[test]
fn a_comment_that_seems_to_have_swallowed_a_game_gets_a_note() {
    let game =
        only_game(CHESS, "[Event \"a\"]\n1. e4 {oops 0-1\n\n[Event \"b\"]\n1. c4 {agreed} 1/2-1/2");
    assert_eq!((&*game.moves, game.notes.len(), game.notes[0].line), ("e2e4", 1, 2));
    let between = "1. e4 1-0 {time\n[Event \"b\"]\n1. d4 1-0 {time}\n";
    assert_eq!(games(CHESS, between), ["e2e4", "d2d4"]);
    assert!(only_game(CHESS, "{intro\n[Event \"b\"]\n}\n1. e4 *").tags.is_empty());
    assert!(only_game(CHESS, "1. e4 e5 3. Nf3 *").notes[0].detail.contains("number 3"));
}

#[test]
fn tokens_may_be_spaced_in_any_way() {
    let game = only_game(
        CHESS,
        r#"[ White
        "a \\\\ ” ] \"b\"" ][Black"c"]1 . e4(1.d4)1.e5$1 2 Nf3*"#,
    );
    assert_eq!(
        [game.tags.get("White"), game.tags.get("Black")],
        [Some(r#"a \\ ” ] "b""#), Some("c")]
    );
    assert_eq!((&*game.moves, game.notes), ("e2e4,e7e5,g1f3", vec![]));
}

/// Random moves from a position, with comments and variations.
fn movetext(mut position: Chess, plies: u32, rng: &mut ChaCha12Rng) -> String {
    let mut words = Vec::new();
    for _ in 0..plies {
        let Some(&chosen) = position.legal_moves().choose(rng) else { break };
        if rng.random_bool(0.6) {
            words.push(format!("{}{}", position.fullmoves(), position.turn().fold_wb(".", "...")));
        }
        let before = position.clone();
        words.push(SanPlus::from_move_and_play_unchecked(&mut position, chosen).to_string());
        match rng.random_range(0..10) {
            0 | 1 => words.push(COMMENTS.choose(rng).unwrap().to_string()),
            2 if plies > 1 => words.push(format!("({})", movetext(before, plies / 8, rng))),
            _ => {}
        }
    }
    words.join(" ")
}

/// Gives each game's `White` and its main line.
struct Oracle;

impl Visitor for Oracle {
    type Tags = String;
    type Movetext = (String, Chess, Vec<String>);
    type Output = (String, String);

    fn begin_tags(&mut self) -> ControlFlow<Self::Output, String> {
        Continue(String::new())
    }

    fn tag(&mut self, white: &mut String, name: &[u8], value: RawTag) -> ControlFlow<Self::Output> {
        if name == b"White" {
            *white = value.decode_utf8().unwrap().into();
        }
        Continue(())
    }

    fn begin_movetext(&mut self, white: String) -> ControlFlow<Self::Output, Self::Movetext> {
        Continue((white, Chess::new(), Vec::new()))
    }

    fn begin_variation(&mut self, _: &mut Self::Movetext) -> ControlFlow<Self::Output, Skip> {
        Continue(Skip(true))
    }

    fn san(
        &mut self,
        (_, position, moves): &mut Self::Movetext,
        san: SanPlus,
    ) -> ControlFlow<Self::Output> {
        let chosen = san.san.to_move(position).unwrap();
        position.play_unchecked(chosen);
        moves.push(UciMove::from_standard(chosen).to_string());
        Continue(())
    }

    fn end_game(&mut self, (white, _, moves): Self::Movetext) -> Self::Output {
        (white, moves.join(","))
    }
}

#[test]
fn random_files_are_read_as_pgn_reader_reads_them() {
    for seed in 0..100 {
        let rng = &mut ChaCha12Rng::seed_from_u64(seed);
        let game = |number| {
            let white = ["{", "a \\\" ] b", "Réti; %", "1. e4 }"].choose(rng).unwrap();
            let moves = movetext(Chess::new(), rng.random_range(0..100), rng);
            format!("[Round \"{number}\"]\n[White \"{white}\"]\n\n{moves} 1-0\n\n")
        };
        let text: String = (0..4).map(game).collect();
        let theirs: Vec<_> =
            Reader::new(text.as_bytes()).read_games(&mut Oracle).map(Result::unwrap).collect();
        let ours = read_with(CHESS, &text, None).into_iter().map(Result::unwrap).map(|game| {
            assert_eq!(game.notes, [], "seed {seed}");
            (game.tags.get("White").unwrap().to_owned(), game.moves)
        });
        assert_eq!(
            (ours.collect::<Vec<_>>(), 4),
            (theirs.clone(), theirs.len()),
            "seed {seed}: {text}"
        );
    }
}
