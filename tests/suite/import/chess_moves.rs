//! The ways in which people write chess moves.

use parlor::formats::import::Pieces;

use super::{CHESS, check, games, only_game, read_with};

/// The exchange variation of the Spanish, and a king's move, with the pieces in English.
const SPANISH: &str = "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Bxc6 dxc6 5. O-O Qd6 6. Re1 Ke7 *";
const SPANISH_MOVES: &str = "e2e4,e7e5,g1f3,b8c6,f1b5,a7a6,b5c6,d7c6,e1g1,d8d6,f1e1,e8e7";

fn with_letters(text: &str, letters: &str) -> String {
    let letters: Vec<&str> = letters.split(' ').collect();
    let foreign = |letter: char| {
        "KQRBN".find(letter).map_or(letter.into(), |index| letters[index].to_owned())
    };
    text.chars().map(foreign).collect()
}

/// The moves, or the refusal.
fn outcome(text: &str, pieces: Option<&str>) -> String {
    read_with(CHESS, text, pieces)
        .remove(0)
        .map_or_else(|rejection| rejection.detail, |game| game.moves)
}

/// The letters are those of section 17 of the PGN standard, and Russian's.
#[test]
fn the_common_languages_are_found_and_the_others_can_be_named() {
    for (language, letters, is_common) in [
        ("de", "K D T L S", true),
        ("fr", "R D T F C", true),
        ("es", "R D T A C", true),
        ("it", "R D T A C", true),
        ("pt", "R D T B C", true),
        ("nl", "K D T L P", true),
        ("hu", "K V B F H", true),
        ("cs", "K D V S J", true),
        ("pl", "K H W G S", true),
        ("ru", "Кр Ф Л С К", true),
        ("ru", "Kp Ф Л C K", true),
        ("fi", "K D T L R", false),
        ("is", "K D H B R", false),
    ] {
        let text = with_letters(SPANISH, letters);
        assert_eq!(outcome(&text, Some(language)), SPANISH_MOVES, "{text}");
        assert_eq!(outcome(&text, Some(&letters.replace(' ', ""))), SPANISH_MOVES, "{text}");
        if is_common {
            let game = only_game(CHESS, &text);
            assert_eq!(game.moves, SPANISH_MOVES, "{text}");
            assert!(game.notes[0].detail.contains("piece letters"));
        } else {
            assert!(outcome(&text, None).contains("`pieces`"), "{}", outcome(&text, None));
        }
    }
    assert_eq!(only_game(CHESS, SPANISH).notes, []);
    let german = with_letters(SPANISH, "K D T L S");
    assert_eq!(outcome(&german.to_uppercase(), None), SPANISH_MOVES);
    assert_eq!(outcome(&german.to_lowercase(), None), SPANISH_MOVES);
    assert_eq!(outcome("1. е4 с5 2. Кf3 d5 3. е:d5 Фхd5", None), "e2e4,c7c5,g1f3,d7d5,e4d5,d8d5");
}

#[test]
fn a_pieces_letter_is_never_taken_for_a_pawns_file() {
    let either = "[FEN \"4k3/8/8/Q3p3/3P4/8/8/4K3 w - - 0 1\"]\n1. Dxe5+ *";
    assert_eq!([outcome(either, Some("de")), outcome(either, None)], ["a5e5"; 2]);
    assert_eq!(outcome(&either.replace("Dx", "dx"), Some("de")), "d4e5");
    for refused in [
        outcome(either, Some("en")),
        outcome(&either.replace("Q3p3", "4p3"), None),
        outcome("1. e4 e5 2. Pf3 Pc6 *", None),
        outcome("1. e4 e5 2. Se2 *", None),
        outcome("1. e4 e5 2. Nf3 *", Some("de")),
        outcome("1. Xe4 *", None),
    ] {
        assert!(refused.contains("`pieces`"), "{refused}");
    }
    check(
        CHESS,
        &[
            ("1. e4 e5 2. Nf3 N c6", &["IllegalMove at 1"]),
            ("1. N f3 e5 2. Nxe5", &["g1f3,e7e5,f3e5"]),
            ("1. e4 N e5 2. Nf3 N", &["e2e4,e7e5,g1f3"]),
            ("1. e4 e5 2. \u{E028} f3 d6", &["MalformedMove at 1"]),
            ("1. b4 a5 2. cc3 b5", &["MalformedMove at 1"]),
            ("[Event \"a\"]\n1. 5254 5755 1-0", &["MalformedMove at 2"]),
            ("1. e4 e5 2. ♘ 2. f3", &["MalformedMove at 1"]),
        ],
    );
    assert_eq!(outcome("1. Pf3", Some("nl")), "g1f3");
    assert_eq!(outcome("1. Pe4 Pd5 2. Nc3", None), "e2e4,d7d5,b1c3");
    assert_eq!(outcome("1. E4 d5 2. Nc3 c6 3. Nf3 Dxe4", None), "e2e4,d7d5,b1c3,c7c6,g1f3,d5e4");
}

#[test]
fn a_foreign_game_is_refused_at_the_move_that_is_wrong() {
    let refusal = outcome("1. e4 e5 2. Sf3 Sc6 3. Lb5 Dd4 *", None);
    assert!(refusal.starts_with("ply 6, \"Dd4\"") && refusal.contains("KDTLS"), "{refusal}");
    for bad in ["", "xx", "KDTL", "KDTLL", "KDTL5", "german"] {
        assert!(bad.parse::<Pieces>().is_err(), "{bad}");
    }
}

#[test]
fn en_passant_is_read_in_every_form() {
    for written in [
        "exd6",
        "exd6e.p.",
        "exd6 e.p.",
        "exd6ep",
        "exd6 ep",
        "exd6 e. p.",
        "exd6(ep)",
        "exd6 (e.p.)",
        "exd6e.p.+",
        "exd6+e.p.!",
        "exd6 E.P.!?",
        "exd6 en passant",
        "e5xd6 a.p.",
        "e:d6",
        "ed6",
        "e×d6",
    ] {
        let text = format!("1. e4 a6 2. e5 d5 3. {written} a5 *");
        assert_eq!(games(CHESS, &text), ["e2e4,a7a6,e4e5,d7d5,e5d6,a6a5"], "{written}");
    }
}

#[test]
fn castling_is_never_taken_for_a_number_or_a_result() {
    let start = "[Result \"1-0\"]\n[FEN \"r3k3/8/8/8/8/8/8/4K2R w Kq - 0 1\"]";
    for written in
        ["0-0 0-0-0", "0 - 0 0 - 0 - 0", "O - O O – O – O", "00 000", "OO OOO", "О-О О-О-О"]
    {
        assert_eq!(games(CHESS, &format!("{start}\n1. {written} 1-0")), ["e1g1,e8c8"], "{written}");
    }
}

#[test]
fn a_promotion_is_read_in_every_form() {
    let promotes = |written: &str| {
        games(CHESS, &format!("[FEN \"7k/P7/8/8/8/8/8/K7 w - - 0 1\"]\n1. {written} Kg7 *"))
            .concat()
    };
    for written in [
        "a8=Q+",
        "a8Q",
        "a8q",
        "a8(Q)+",
        "a8 (Q)",
        "a8/Q",
        "a8:Q",
        "a8 = Q",
        "a8 =Q+",
        "a8 Q",
        "a8=♕+",
        "a8♛",
        "a8(♕)",
        "a7-a8Q",
        "a7a8q",
        "a8=D",
        "a8D+",
        "♙a8=♕\u{FE0E}",
        "a8=£",
    ] {
        assert_eq!(promotes(written), "a7a8q,h8g7", "{written}");
    }
    assert_eq!(promotes("a8=♘"), "a7a8n,h8g7");
    assert_eq!(promotes("a8=Z"), "MalformedMove at 2");
    assert_eq!(promotes("a8"), "IllegalMove at 2");
}

#[test]
fn figurines_checks_mates_and_glued_results_are_read() {
    for (mate, result) in [
        ("Qh4#0-1", Some("0-1")),
        ("Qh40–1", Some("0–1")),
        ("Qh4++1/2-1/2", Some("1/2-1/2")),
        ("Qh4#0:1", Some("0:1")),
        ("Qh4½", Some("½")),
        ("Qh4# 0-1.", Some("0-1.")),
        ("♛\nh4 0\u{A0}-\u{A0}1", Some("0\u{A0}-\u{A0}1")),
        ("Qh4#*", Some("*")),
        ("Qh4‡ 0-1", Some("0-1")),
        ("Qd8-h4mate", None),
        ("Qh4 checkmate!", None),
        ("Qh4 dbl ch", None),
        ("Qh4ch", None),
        ("Qh4x", None),
        ("Qh4≠", None),
        ("♛h4†", None),
        ("♕ h4#", None),
        ("£h4#", None),
    ] {
        let game = only_game(CHESS, &format!("1. f3 e5 2. g4 {mate}"));
        assert_eq!(
            (&*game.moves, game.result.as_deref()),
            ("f2f3,e7e5,g2g4,d8h4", result),
            "{mate}"
        );
    }
    for figurines in ["♔ ♕ ♖ ♗ ♘", "♚ ♛ ♜ ♝ ♞", "¢ £ ¦ ¥ ¤"] {
        assert_eq!(outcome(&with_letters(SPANISH, figurines), Some("fr")), SPANISH_MOVES);
    }
}

#[test]
fn an_electronic_boards_last_king_move_is_dropped_with_a_note() {
    for last in ["3. Ke4", "3. Kd5", "3. e1d4", "3. Ke1-e4", "3. ♔xe5"] {
        let game = only_game(CHESS, &format!("1. e4 e5 2. Nf3 Nc6\n{last} 1/2-1/2"));
        assert_eq!((&*game.moves, game.notes.len()), ("e2e4,e7e5,g1f3,b8c6", 1), "{last}");
        assert_eq!((game.notes[0].line, game.result.as_deref()), (2, Some("1/2-1/2")));
    }
    assert_eq!(only_game(CHESS, "1. e4 e5 2. Cf3 Cc6 3. Fc4 Rd5 1-0").notes.len(), 2);
    assert_eq!(only_game(CHESS, "1. e4 a6 2. Ke2 a5 3. Ke3 a4 4. Kd4 1-0").notes, []);
    for refused in ["2. Ke3 1-0", "2. Ke4 Nc6 1-0", "2. Qd4 1-0", "2. d1d4 1-0"] {
        check(CHESS, &[(&format!("1. e4 e5 {refused}"), &["IllegalMove at 1"])]);
    }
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
