//! Files of games, as people save them.

use parlor::formats::import::{Fault, Imported, decode};
use parlor::games::{Kind, Setup, chess, reversi, tictactoe};
use parlor::table::Snapshot;
use rand::rngs::ChaCha12Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

const CHESS: Kind = Kind::of::<chess::Chess>();
const REVERSI: Kind = Kind::of::<reversi::Reversi>();
const TICTACTOE: Kind = Kind::of::<tictactoe::Tictactoe>();

/// Each game's canonical moves, or its fault's line and cause.
fn games(kind: Kind, text: &str) -> Vec<String> {
    let outcome = |game: Result<Imported<Setup>, Fault>| match game {
        Ok(game) => game.moves,
        Err(fault) => format!("{:?} at {}", fault.cause, fault.line),
    };
    kind.import(&decode(text.as_bytes()).unwrap()).unwrap().map(outcome).collect()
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
        "1. e4 { e5 2. Nf3 {the end} *",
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
                "[Event \"a\"]\n1. e4 { open\n[Event \"b\"]\n1. d4 {closed}",
                &["MalformedMove at 2", "d2d4"],
            ),
            ("[Event \"a\"]\n1. e4\n(1. d4\n[Event \"b\"]\n1. d4", &["MalformedGame at 3", "d2d4"]),
            ("\n\nnothing but prose", &["MalformedGame at 3"]),
            ("", &[]),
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
            ("1. e4 e5 2. Sf3", &["MalformedMove at 1"]),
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
fn without_letter_case_a_capture_is_read_only_if_the_game_settles_it() {
    let start = "1. d4 e5 2. Bd2 Bb4 3. Nc3 Bxc3 4.";
    for (rest, fourth) in [("Bxc3 Nf6 5. b3", "d2c3"), ("bxc3 Nf6 5. Bg5", "b2c3")] {
        for text in
            [format!("{start} {rest}").to_lowercase(), format!("{start} {rest}").to_uppercase()]
        {
            assert_eq!(games(CHESS, &text)[0].split(',').nth(6), Some(fourth), "{text}");
        }
    }
    assert_eq!(games(CHESS, &format!("{start} Bxc3 Nf6").to_lowercase()), ["IllegalMove at 1"]);
}

#[test]
fn tags_are_read_as_they_were_meant() {
    for (written, value) in [
        (r#"[White "O\"Neil \\ [x]"]"#, r#"O"Neil \ [x]"#),
        (r#"[White "The "Magician" Tal"]"#, r#"The "Magician" Tal"#),
        (r#"[ white  "C:\games\" ]"#, r"C:\games\"),
        ("[White “Réti”]", "Réti"),
        ("[White \"{unclosed", "{unclosed"),
    ] {
        let text = format!("{written}\n1. e4");
        let game = CHESS.import(&text).unwrap().next().unwrap().unwrap();
        assert_eq!((game.tags.get("White").map(str::trim), &*game.moves), (Some(value), "e2e4"));
    }
}

#[test]
fn every_usual_encoding_gives_the_same_text() {
    let text = "[White \"Réti – Šulc\"]\n1. e4\n";
    let wide = |mark: &str, order: fn(u16) -> [u8; 2]| -> Vec<u8> {
        format!("{mark}{text}").encode_utf16().flat_map(order).collect()
    };
    for bytes in [
        format!("\u{FEFF}{}\x1A", text.replace('\n', "\r\n")).into_bytes(),
        b"[White \"R\xE9ti \x96 \x8Aulc\"]\r1. e4\r".to_vec(),
        wide("\u{FEFF}", u16::to_le_bytes),
        wide("\u{FEFF}", u16::to_be_bytes),
        wide("", u16::to_le_bytes),
        wide("", u16::to_be_bytes),
    ] {
        assert_eq!(decode(&bytes).as_deref(), Ok(text));
    }
    assert_eq!(decode(b"\xE9\n\xC3\xA9").as_deref(), Ok("é\né"));
    assert!(decode(b"\x1F\x8B\x08").unwrap_err().contains("gzip"));
    assert!(decode(b"1. e4 e5 \0 2. Nf3 Nc6").is_err());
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
            ("1. d4 *\nGame 2: 1. e4 e5 1-0\n1. c4 *", &["d2d4", "MalformedMove at 2", "c2c4"]),
            ("1. e9 e5 *\n[White \"b\"]\n1. c4", &["MalformedMove at 1", "c2c4"]),
            ("1. e4 {oops e5 1-0\n\n1. d4 {fine} d5 0-1", &["MalformedMove at 1", "d2d4,d7d5"]),
            ("1. e4 {oops\n1. d4 {fine} 1... d5", &["MalformedMove at 1", "d2d4,d7d5"]),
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
            ("Game 1: f5d6c3\ni5d6c3\nd3", &["MalformedMove at 1", "MalformedMove at 2", "d3"]),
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

/// `PARLOR_FUZZ_ROUNDS` makes it longer.
#[test]
fn mangled_files_never_panic_and_what_is_accepted_survives_an_export() {
    let samples = [
        (
            CHESS,
            "[Event \"é\"]\n[FEN \"4k3/P7/8/8/8/8/8/R3K2R w KQ -\"]\n1. O-O {c} Kd7 (1... Ke7) 2. a8=Q $1 1-0\n\n1. e4 d5 2. exd5 *",
        ),
        (REVERSI, "[Black \"a\"]\n1. F5 D6\n2. C3 D3 34-30\nd3c3b3b2f5a3a1c1\n"),
        (TICTACTOE, "title\n1 4 2 5 3\n1. 5 1\n"),
    ];
    let pieces = [
        "{", "}", "(", ")", "[", "]", "\"", "\\", "\n", "\r", " ", "1.", "…", "½", "–", "♘", ";",
        "%", "0", "B", "[A \"", "\u{FEFF}", "\0",
    ];
    let rounds =
        std::env::var("PARLOR_FUZZ_ROUNDS").map_or(5_000, |rounds| rounds.parse().unwrap());
    for seed in 0..rounds {
        let rng = &mut ChaCha12Rng::seed_from_u64(seed);
        let &(kind, sample) = samples.choose(rng).unwrap();
        let mut bytes = sample.as_bytes().to_vec();
        for _ in 0..rng.random_range(1..8) {
            let start = rng.random_range(0..=bytes.len());
            let end = bytes.len().min(start + rng.random_range(0..4));
            let new = match rng.random_range(0..4) {
                0 => vec![rng.random()],
                1 => bytes[rng.random_range(0..=start)..end].to_vec(),
                _ => pieces.choose(rng).unwrap().as_bytes().to_vec(),
            };
            bytes.splice(start..end, new);
        }
        let Ok(text) = decode(&bytes) else { continue };
        for game in kind.import(&text).unwrap().flatten() {
            let snapshot = Snapshot::imported(&game);
            let table = snapshot.table(0).unwrap();
            let file = table.export(None, &[], game.tags).unwrap();
            let again: Vec<_> = kind
                .import(&file)
                .unwrap()
                .map(|game| game.map(|game| Snapshot::imported(&game)))
                .collect();
            assert_eq!(again, [Ok(snapshot)], "seed {seed}: {text:?} became {file:?}");
        }
    }
}
