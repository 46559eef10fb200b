//! Files of games, as people save them.

mod chess960;
mod chess_moves;
mod encodings;
mod fuzz;
mod standard;

use parlor::formats::import::{Imported, Pieces, Rejection, Source, decode};
use parlor::games::{Kind, Setup, chess, reversi, tictactoe};

const CHESS: Kind = Kind::of::<chess::Chess>();
const REVERSI: Kind = Kind::of::<reversi::Reversi>();
const TICTACTOE: Kind = Kind::of::<tictactoe::Tictactoe>();

type Read = Result<Imported<Setup>, Rejection>;

fn read_with(kind: Kind, text: &str, pieces: Option<&str>) -> Vec<Read> {
    let pieces: Option<Pieces> = pieces.map(|pieces| pieces.parse().unwrap());
    let text = decode(text.as_bytes(), None).unwrap().text;
    kind.import(Source::Text(&text, pieces.as_ref())).unwrap().collect()
}

#[track_caller]
fn only_game(kind: Kind, text: &str) -> Imported<Setup> {
    let [game] = read_with(kind, text, None).try_into().unwrap();
    game.unwrap_or_else(|rejection| panic!("{text:?}: {rejection:?}"))
}

/// Each game's canonical moves, or its fault's line and cause.
fn games(kind: Kind, text: &str) -> Vec<String> {
    let outcome = |game: Read| match game {
        Ok(game) => game.moves,
        Err(rejection) => format!("{:?} at {}", rejection.cause, rejection.line),
    };
    read_with(kind, text, None).into_iter().map(outcome).collect()
}

#[track_caller]
fn check(kind: Kind, cases: &[(&str, &[&str])]) {
    for (text, expected) in cases {
        assert_eq!(games(kind, text), *expected, "{text:?}");
    }
}

const OPEN: &str = "e2e4,e7e5,g1f3";

#[test]
fn the_main_line_is_kept_through_comments_variations_and_marks() {
    for text in [
        "1. e4 e5 2. Nf3 *",
        "1.e4 1...e5 2.Nf3!? 1-0",
        "1 e4 e5 2 ♘f3 ½–½",
        "e2e4 e7e5 g1f3",
        "1. e4 {a (comment\n\n[%clk 0:01:00] 1-0} e5 $1 ; 2. d4 {\n2. Nf3 +/- N",
        "1. e4 (1. d4 {)} d5 (1... -- 2. c4) 1-0\n1. c4) e5 2. Nf3",
        "% escaped\n{before} 1. e4\n\n\ne5\n\n2. Nf3\n\n0-1",
        "1. e4 {outer {inner} outer} e5 {a frown :{ here} 2. Nf3 {the end}",
        "1. e4 $1\n{\nor else (d4 {and then c4)\n}\n1...e5 {what else? If 2. f4 d5){\n} 2. Nf3",
        "1. e4 } e5 { 2. Nf3",
        "1. e4 { e5 {the reply} 2. Nf3 *",
        "1. e4 e5 1-0\n2. Nf3 1-0",
    ] {
        assert_eq!(games(CHESS, &format!("[Event \"a\"]\n\n{text}")), [OPEN], "{text:?}");
        assert_eq!(games(CHESS, text), [OPEN], "{text:?}");
    }
}

#[test]
fn games_are_told_apart_whatever_lies_between_them() {
    check(
        CHESS,
        &[
            (
                "My games (2020)\n=====\n[Event \"a\"] [Site \"b\"] 1. e4 1-0[Event \"b\"]1. d4",
                &["e2e4", "d2d4"],
            ),
            (
                "1. Liga, 1. e4 openings\n\n[White \"a\"]\n1. e4\n[White \"b\"]\n1. d4 *\nThe end.",
                &["e2e4", "d2d4"],
            ),
            ("[Event \"a\"]\n\n[Site \"b\"]\n\n[Event \"b\"]\n1. d4", &["", "d2d4"]),
            ("1. e4 e5\n1. d4 d5 1-0 1. c4", &["e2e4,e7e5", "d2d4,d7d5", "c2c4"]),
            (
                "[Event \"a\"]\n1. e4 { open\n[Event \"b\"]\n1. d4 d5 {closed} 2. c4",
                &["MalformedMove at 2", "d2d4,d7d5,c2c4"],
            ),
            ("[Event \"a\"]\n1. e4\n(1. d4\n[Event \"b\"]\n1. d4", &["MalformedGame at 3", "d2d4"]),
            ("\n\nnothing but prose", &["MalformedGame at 3"]),
            ("", &[]),
            (
                "[Event \"a\"]\n1. e4 1-0 {won} 1-0\n---\n[Event \"b\"]\n1. d4 *\n+-",
                &["e2e4", "d2d4"],
            ),
            ("[White \"a\"]\n[White Elo \"2000\"]\n1. e4", &["e2e4"]),
            ("1. e4 * {oops\n[White \"a\"]\n1. d4 d5 {fine} 2. c4", &["e2e4", "d2d4,d7d5,c2c4"]),
            ("1. e4 e5 2. Nf= 1. d4", &["MalformedMove at 1"]),
            ("A title\n1. e4 *\nAnother\n{a comment} 1. d4", &["e2e4", "d2d4"]),
        ],
    );
}

#[test]
fn a_bad_game_is_named_with_its_line_and_cause() {
    check(
        CHESS,
        &[
            ("1. e4 e5\r\n2. Ke3 *\r1. d4", &["IllegalMove at 2", "d2d4"]),
            ("1. e4 e5 2. Zf3", &["MalformedMove at 1"]),
            ("[Event \"a\"]\n1. e9 e5", &["MalformedMove at 2"]),
            ("1. e4 -- 2. d4", &["NullMove at 1"]),
            ("12. e4 e5", &["MalformedGame at 1"]),
            ("\n[Variant \"Atomic\"]\n1. e4", &["UnsupportedVariant at 2"]),
            ("[fen \"8/8/8/8/8/8/8/8 w - -\"]", &["InvalidSetup at 1"]),
            (&"Nf3 Nf6 Ng1 Ng8 ".repeat(1_001), &["TooLarge at 1"]),
        ],
    );
}

#[test]
fn tags_are_read_as_they_were_meant() {
    for (written, value) in [
        (r#"[White "O\"Neil \\ [x]"]"#, r#"O"Neil \ [x]"#),
        (r#"[White "The "Magician" Tal"]"#, r#"The "Magician" Tal"#),
        (r#"[ white  "C:\games\" ]"#, r"C:\games\"),
        ("[White “Réti”]", "Réti"),
        ("[White \"{unclosed", "{unclosed"),
        ("[White Tal, Mikhail]", "Tal, Mikhail"),
        ("[White 'Tal']", "Tal"),
        ("[White Tal\"]", "Tal"),
    ] {
        let game = only_game(CHESS, &format!("{written}\n1. e4"));
        assert_eq!((game.tags.get("White").map(str::trim), &*game.moves), (Some(value), "e2e4"));
    }
}

#[test]
fn reversi_and_tictactoe_come_as_pgn_or_a_game_a_line() {
    check(
        REVERSI,
        &[
            ("[Event \"a\"]\n1. F5 D6\n2. C3\n[Event \"b\"]\n1. d3 34-30", &["f5,d6,c3", "d3"]),
            ("Openings\nf5d6C3 33-31\n\n# a note\nd3, c3\n", &["f5,d6,c3", "d3,c3"]),
            ("d3c3b3b2f5a3a1c1PAe3", &["d3,c3,b3,b2,f5,a3,a1,c1,e3"]),
            (
                "f5f5\nf5d9\nwhat is this\nf5",
                &["IllegalMove at 1", "MalformedMove at 2", "MalformedMove at 3", "f5"],
            ),
        ],
    );
    check(
        TICTACTOE,
        &[
            ("Games of 2020\n1 4 2\n519\n*\n1,2\n", &["1,4,2", "5,1,9", "", "1,2"]),
            ("1. 5 1\n2. 9 1-0", &["5,1,9"]),
            ("1 4 2 5 3 6\n1 0", &["IllegalMove at 1", "MalformedMove at 2"]),
        ],
    );
}

#[test]
fn no_game_is_dropped_merged_or_cut_short_in_silence() {
    check(
        CHESS,
        &[
            ("1. d4 *\nGame 2: 1. e4 e5 1-0\n1. c4 *", &["d2d4", "e2e4,e7e5", "c2c4"]),
            ("1. d4 *\nThen came e4 e5 1-0\n1. c4 *", &["d2d4", "MalformedMove at 2", "c2c4"]),
            ("1. e4 e5\nBetter was: 2. Nf3 Nc6", &["MalformedMove at 2"]),
            ("1. e9 e5 *\n[White \"b\"]\n1. c4", &["MalformedMove at 1", "c2c4"]),
            (
                "1. e4 {oops e5 1-0\n\n1. d4 d5 {fine} 2. c4 0-1",
                &["MalformedMove at 1", "d2d4,d7d5,c2c4"],
            ),
            ("1. e4 e5 {oops\n1. d4 {fine} 1... d5", &["MalformedMove at 1", "d2d4,d7d5"]),
            ("1. e4 {outer {inner} Nf6} e5", &["e2e4,e7e5"]),
            ("{oops\n[White \"a\"]\n1. e4 {fine} 1-0\n[White \"b\"]\n1. d4", &["e2e4", "d2d4"]),
            ("1. c4 1-0 {oops\n[White \"a\"]\n1. e4 {fine} e5 1-0", &["c2c4", "e2e4,e7e5"]),
            ("1. e4 {oops e5 2. Nf3 {fine} 2... Nc6", &["MalformedMove at 1"]),
            ("1. e4 (1. d4 d5 2. c4) {oops e5 2. Nf3 {fine} 2... Nc6", &["MalformedMove at 1"]),
            ("[Annotator \"a\"]\n[Annotator \"b\"]\n1. e4", &["e2e4"]),
        ],
    );
    check(
        REVERSI,
        &[
            ("f5d6\n2. f5f6e6\nd3c5", &["f5,d6", "f5,f6,e6", "d3,c5"]),
            ("1. f5d6c3\n2. f5f6e6", &["f5,d6,c3", "f5,f6,e6"]),
            ("Game 1: f5d6c3\ni5d6c3 d3c4f4\nd3", &["f5,d6,c3", "MalformedMove at 2", "d3"]),
            ("f5d6 (good\nd3", &["MalformedGame at 1", "d3"]),
            ("f5d6 {good\nd3\nc4 {x}", &["MalformedMove at 1", "d3", "c4"]),
            ("f5;d6; c3 ; a note", &["f5,d6,c3"]),
        ],
    );
    check(
        TICTACTOE,
        &[
            ("5 1\n5.1.9\n1 2", &["5,1", "MalformedMove at 2", "1,2"]),
            ("X5 O1\n5 1 9.\n5;1", &["MalformedMove at 1", "MalformedMove at 2", "5,1"]),
        ],
    );
}

#[test]
fn a_tag_without_quotes_stays_in_its_game() {
    for odd in ["[Round 3]", "[Round '3']", "[Round  3 ]", "[Round 3\n"] {
        for header in [
            format!("[Event \"a\"]\n{odd}\n[White \"b\"]"),
            format!("{odd}\n[Event \"a\"]\n[White \"b\"]"),
            format!("[Event a] [White b] {odd}"),
        ] {
            let text = format!("{header}\n\n1. e4 *\n");
            let game = only_game(CHESS, &text);
            let tags = ["Event", "Round", "White"].map(|name| game.tags.get(name).unwrap());
            assert_eq!((tags, &*game.moves), (["a", "3", "b"], "e2e4"), "{text}");
            assert!(game.notes.iter().any(|note| note.detail.contains("\"Round\"")));
            assert_eq!(games(CHESS, &text.repeat(2)), ["e2e4", "e2e4"], "{text}");
        }
    }
    check(
        CHESS,
        &[("[White a]\n1. e4 e5\n\n[White b]\n[WhiteElo2 4]\n1. d4", &["e2e4,e7e5", "d2d4"])],
    );
    check(CHESS, &[("[My games]\n[Event \"a\"]\n1. e4 1-0 [Black resigns]\n", &["e2e4"])]);
}

#[test]
fn a_result_is_known_however_it_is_written() {
    let standard = |written: &str| CHESS.dialect().unwrap().standard_result(written);
    for (result, spellings) in [
        ("1-0", &["1–0", "1 - 0", "1:0", "1F-0F", "+:-", "1−0"][..]),
        ("0-1", &["0—1", "0 : 1", "0F-1F", "-:+"]),
        ("1/2-1/2", &["½–½", "½ - ½", "1/2 - 1/2", "0.5-0.5", "0,5:0,5", "1/2", "½", "1⁄2-1⁄2"]),
    ] {
        for written in spellings {
            let text = format!("1. e4 e5 {written}\n1. d4 *");
            let first = read_with(CHESS, &text, None).remove(0).unwrap();
            assert_eq!(standard(&first.result.unwrap()).as_deref(), Some(result), "{text}");
            assert_eq!(games(CHESS, &text), ["e2e4,e7e5", "d2d4"], "{text}");
        }
    }
    for (written, result) in [
        ("+/-", "1-0"),
        ("-/+", "0-1"),
        ("+--", "1-0"),
        ("0-0", "*"),
        ("--", "*"),
        ("=", "1/2-1/2"),
    ] {
        let forfeit = format!("[Result \"{written}\"]\n\n{written}\n\n");
        assert_eq!(games(CHESS, &forfeit.repeat(2)), ["", ""], "{written}");
        assert_eq!(standard(written).as_deref(), Some(result));
    }
    check(CHESS, &[("[Result \"0-0\"]\n0-0 {both absent}\nRound 2\n[Result \"*\"]\n*", &["", ""])]);
    assert_eq!(standard("1-0 (forfeit)").as_deref(), Some("1-0"));
    assert_eq!([standard("?"), standard("2-1")], [None, None]);

    let castles = "[Result \"*\"]\n[FEN \"r3k3/8/8/8/8/8/8/4K2R w Kq - 0 1\"]\n0-0";
    check(CHESS, &[(castles, &["e1g1"]), (&format!("{castles} 0-0-0"), &["e1g1,e8c8"])]);
    assert_eq!(only_game(CHESS, "[Result \"*\"]\n1. e4 +/-").result, None);
}

#[test]
fn a_label_before_a_line_of_moves_is_passed_over_with_a_note() {
    for text in [
        "Moves: f5d6c3d3c4",
        "Moves:f5d6c3d3c4",
        "Game A1: f5 d6 c3 d3 c4",
        "north vs south, 2020: 1. F5 D6 2. C3 D3 3. C4",
        "transcript = f5d6c3d3c4",
        "Tiger\tf5d6c3d3c4",
        "Tiger opening f5d6c3d3c4",
        "Tiger,f5d6c3d3c4",
        "棋譜：f5d6c3d3c4",
        "Black: north\nWhite: south\nMoves: f5d6c3d3c4",
        "[Black \"a\"]\nMoves: f5d6c3d3c4",
    ] {
        let game = only_game(REVERSI, text);
        assert_eq!((&*game.moves, game.notes.len()), ("f5,d6,c3,d3,c4", 1), "{text}");
        assert_eq!(games(REVERSI, &format!("{text}\n{text}")).len(), 2, "{text}");
    }
    check(TICTACTOE, &[("Year: 1984\nGame 1: 5 1 9\n1: 5 9", &["5,1,9", "MalformedMove at 3"])]);
}
