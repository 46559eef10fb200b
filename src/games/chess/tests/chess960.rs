use std::collections::BTreeSet;

use sha2::{Digest, Sha256};

use crate::games::Setup;
use crate::games::chess::{Chess, ChessSetup};
use crate::games::testing::*;
use crate::rules::{Chance, Level, Rules, Termination};

fn setup(fen: &str) -> ChessSetup {
    ChessSetup { fen: Some(fen.to_owned()), chess960: true, position: None }
}

fn at(fen: &str) -> Chess {
    start(&setup(fen))
}

/// White to move, with this first rank and these rights. Black has a king on e7.
fn with_rank(rank: &str, rights: &str) -> Chess {
    at(&format!("8/4k3/8/8/8/8/8/{rank} w {rights} -"))
}

/// Every move is written and read again, as a request's is.
fn perft(position: &Chess, depth: u32) -> u64 {
    let below = |chosen| {
        let text = position.write_move(chosen);
        assert_eq!(position.read(&text), Ok(chosen), "{text}");
        if depth == 1 {
            return 1;
        }
        let mut next = position.clone();
        next.make(chosen);
        perft(&next, depth - 1)
    };
    position.moves().into_iter().map(below).sum()
}

/// From the Chess Programming Wiki's "Chess960 Perft Results", which Andrew Grant's engine Ethereal
/// also has: every 120th of the 960 positions, and then twelve in which White can castle at once.
#[test]
fn perft_matches_the_published_counts() {
    for (fen, leaves) in [
        ("bqnb1rkr/pp3ppp/3ppn2/2p5/5P2/P2P4/NPP1P1PP/BQ1BNRKR w HFhf -", 12_189),
        ("n1rbbnkr/1p1pp1pp/p7/2p1qp2/1B3P2/3P4/PPP1P1PP/NQRB1NKR w HChc -", 21_595),
        ("bnrbkq1r/pp2p1pp/5n2/2pp1p2/P7/N1PP4/1P2PPPP/B1RBKQNR w HChc -", 18_494),
        ("nrkbbrqn/3pppp1/7p/ppp5/P7/1N5P/1PPPPPP1/1RKBBRQN w FBfb -", 9_026),
        ("bq1bnknr/pprppp1p/8/2p3p1/4PPP1/8/PPPP3P/BQRBNKNR w HCh -", 14_021),
        ("rqnbbkrn/p1p1pppp/3p4/1p5B/8/1P1NP3/P1PP1PPP/RQ2BKRN w GAga -", 18_382),
        ("brkbnq1r/p1ppp2p/5ppn/1p6/5P2/1P1P2P1/P1P1P2P/BRKBNQNR w HBhb -", 24_984),
        ("rknbbrqn/pp3pp1/4p3/2pp3p/2P5/8/PPBPPPPP/RKN1BRQN w FAfa -", 19_280),
        ("b1q1rrkb/pppppppp/3nn3/8/P7/1PPP4/4PPPP/BQNNRKRB w GE -", 10_471),
        ("n1bb1rkr/qpnppppp/2p5/p7/P1P5/5P2/1P1PPRPP/NQBBN1KR w Hhf -", 18_724),
        ("nbnrbk1r/pppppppq/8/7p/8/1N2QPP1/PPPPP2P/NB1RBK1R w HDhd -", 35_403),
        ("n1rk1qbb/pppprpp1/2n4p/4p3/2PP3P/8/PP2PPP1/NNRKRQBB w ECc -", 16_031),
        ("qnrnkrbb/Bpppp2p/6p1/5p2/5P2/3PP3/PPP3PP/QNRNKR1B w FCfc -", 25_730),
        ("n1rnkrbq/1p1ppp1p/8/p1p1b1p1/3PQ1P1/4N3/PPP1PP1P/NBR1KRB1 w FCfc -", 35_731),
        ("n1kbbnqr/prp2ppp/1p1p4/4p3/1P2P3/3P1B2/P1P2PPP/NRK1BNQR w HBh -", 17_020),
        ("nbkrbqrn/1pppppp1/8/4P2p/pP6/P7/2PP1PPP/NBRKBQRN w GC -", 8_475),
        ("brq1nkrb/ppp2ppp/8/n2pp2P/P7/4P3/1PPP1PP1/BRQNNKRB w GBgb -", 8_295),
        ("brq1kn1b/1ppppprp/2n3p1/p7/P1N5/6P1/1PPPPP1P/BRQNK1RB w GBb -", 16_739),
        ("rb1k1nrq/pbp1pppp/1p1p1n2/8/5P2/4NN1P/PPPPP1P1/RBBK2RQ w GAga -", 24_056),
        ("bbqr1rkn/pp1ppppp/8/2p5/1P2P1n1/7N/P1PP1P1P/BBQRKR1N w FD -", 22_986),
    ] {
        assert_eq!(perft(&at(fen), 3), leaves, "{fen}");
    }
}

#[test]
fn starts_have_scharnagls_numbers() {
    let mut ranks = Vec::new();
    for number in 0..960 {
        let numbered = ChessSetup::numbered(number);
        let fen = start::<Chess>(&numbered).view(None).fen;
        assert!(fen.ends_with(" w KQkq - 0 1"), "{fen}");
        assert_eq!(Chess::try_start(&setup(&fen)).unwrap().0, numbered);
        ranks.push(format!("{}\n", &fen[..8]));
    }
    assert_eq!([&ranks[0], &ranks[518], &ranks[959]], ["bbqnnrkr\n", "rnbqkbnr\n", "rkrnnqbb\n"]);
    // Of the same lines from python-chess's `Board.from_chess960_pos`.
    let digest: String =
        Sha256::digest(ranks.concat()).iter().map(|it| format!("{it:02x}")).collect();
    assert_eq!(digest, "7d7c480b8ccc06a9adb6e7389394e9c8f50a7a3d4f17143d5b43cdf2cdd4756b");
}

#[test]
fn each_start_is_drawn_by_one_number_of_960() {
    let any = ChessSetup { chess960: true, ..ChessSetup::default() };
    let draw = |number: u32| {
        let draws = [number];
        let chance = &mut Chance::logged(&draws);
        Chess::draw_setup(&any, chance).filter(|_| chance.fits_the_log())?.position
    };
    assert_eq!((0..2_000).filter_map(draw).collect::<Vec<_>>(), Vec::from_iter(0..960));
    for fixed in [ChessSetup::default(), ChessSetup::numbered(0), setup("k7/8/8/8/8/8/8/KR6 w")] {
        assert_eq!(Chess::draw_setup(&fixed, &mut Chance::none()), None);
    }
}

#[test]
fn both_kinds_of_fen_are_read_and_x_fen_is_written() {
    for (board, given, kept) in [
        ("1r2k1r1/8/8/8/8/8/8/1R2K1R1", "GBgb", "KQkq"),
        ("1r2k1r1/8/8/8/8/8/8/1R2K1R1", "KQkq", "KQkq"),
        // Only a rook with another outside it needs its file.
        ("rr2k3/8/8/8/8/8/8/4K1RR", "Gb", "Gb"),
        ("rr2k3/8/8/8/8/8/8/4K1RR", "Ha", "Kq"),
        ("4k3/8/8/8/8/8/8/1R2K3", "HBh", "Q"),
    ] {
        let (canonical, position) =
            Chess::try_start(&setup(&format!("{board} w {given}"))).unwrap();
        assert_eq!(canonical, setup(&format!("{board} w {kept} - 0 1")));
        assert_eq!(Some(position.view(None).fen), canonical.fen);
    }
}

/// Guideline II.3 of the FIDE Laws names these ways.
#[test]
fn the_king_and_the_rook_end_where_they_do_in_standard_chess() {
    for (before, uci, san, after) in [
        ("1K5R", "b1h1", "O-O", "5RK1"),
        ("R5K1", "g1a1", "O-O-O", "2KR4"),
        ("4K2R", "e1h1", "O-O", "5RK1"),
        // They swap.
        ("5KR1", "f1g1", "O-O", "5RK1"),
        ("2RK4", "d1c1", "O-O-O", "2KR4"),
        // The king stays.
        ("6KR", "g1h1", "O-O", "5RK1"),
        ("R1K5", "c1a1", "O-O-O", "2KR4"),
        // The rook stays.
        ("4KR2", "e1f1", "O-O", "5RK1"),
        ("3RK3", "e1d1", "O-O-O", "2KR4"),
        // The king steps away from its rook.
        ("RK6", "b1a1", "O-O-O", "2KR4"),
    ] {
        let position = with_rank(before, "KQ");
        let (from, to) = uci.split_at(2);
        for text in
            [uci, san, &san.replace('O', "0"), &format!("K{from}-{to}"), &uci.to_uppercase()]
        {
            let chosen = position.read(text).unwrap();
            assert_eq!([position.write_move(chosen), position.notation(chosen)], [uci, san]);
        }
        assert_eq!(
            play(position, uci).view(None).fen,
            format!("8/4k3/8/8/8/8/8/{after} b - - 1 1")
        );
    }
}

#[test]
fn a_step_to_where_castling_ends_is_only_a_step() {
    for (rank, text, after) in [
        ("5K1R", "f1g1", "6KR"),
        ("5K1R", "Kg1", "6KR"),
        ("R2K4", "d1-c1", "R1K5"),
        ("RK6", "b1c1", "R1K5"),
    ] {
        let position = with_rank(rank, "KQ");
        let listed = legal(&position);
        assert_eq!(BTreeSet::from_iter(&listed).len(), listed.len());
        assert_eq!(
            play(position, text).view(None).fen,
            format!("8/4k3/8/8/8/8/8/{after} b - - 1 1")
        );
    }
}

#[test]
fn refusals_of_castling_name_the_cause() {
    for (rank, rights, text, rule) in [
        ("4K2R", "K", "e1g1", "written O-O, or e1h1"),
        ("R3K3", "Q", "e1c1", "written O-O-O, or e1a1"),
        ("5KR1", "K", "Kg1", "written O-O, or f1g1"),
        ("4K2R", "-", "e1g1", "a king can't move from e1 to g1"),
        ("4K2R", "-", "O-O", "has moved"),
        ("4K2R", "-", "e1h1", "the rook on h1: it or the king has moved"),
        ("1K1R3R", "D", "b1h1", "the rook on h1: it or the king has moved"),
        ("1K1N3R", "K", "b1h1", "between the king and the rook"),
        ("RK1N4", "Q", "b1a1", "stands on d1"),
        ("1KR3N1", "K", "O-O", "stands on g1"),
        ("5RKR", "K", "g1h1", "stands on f1"),
        ("r5KR", "K", "g1h1", "out of check"),
        // The king stays, but the rook has shielded it.
        ("rRK5", "Q", "c1b1", "into check"),
    ] {
        assert_illegal(&with_rank(rank, rights), text, rule);
    }
    assert_illegal(&at("3rk3/8/8/8/8/8/8/1K5R w K -"), "O-O", "through or into check");
    // Only the king's squares must be safe.
    assert!(at("3rk3/8/8/8/8/8/8/RK6 w Q -").read("O-O-O").is_ok());
}

#[test]
fn the_bots_castle_where_that_alone_mates() {
    // The rook can reach f1 only over its king.
    let mate = setup("4rkr1/4p1p1/8/8/8/8/8/6KR w K -");
    for level in [Level::Club, Level::Strong, Level::Master] {
        let (end, moves) = bot_game::<Chess>(&mate, level);
        assert_eq!(
            (moves[0].text.as_str(), end.termination()),
            ("g1h1", Some(Termination::Checkmate))
        );
    }
}

#[test]
fn standard_chess_is_stored_as_it_was_before_chess960() {
    let stored = |setup| Setup::new::<Chess>(setup).to_stored_json().unwrap().to_string();
    assert_eq!(stored(ChessSetup::default()), r#"{"kind":"chess","fen":null}"#);
    let numbered = r#"{"kind":"chess","fen":null,"chess960":true,"position":7}"#;
    assert_eq!(stored(ChessSetup::numbered(7)), numbered);
}
