mod chess960;

use super::*;
use crate::games::testing::*;

const USUAL: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
const CASTLES: &str = "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1";
const PROMOTES: &str = "3r3k/4P3/8/8/8/8/8/K7 w - - 0 1";
/// Both the b-pawn and the bishop can take on c4.
const B_FILE: &str = "7k/8/8/8/2p5/1P1B4/8/K7 w - - 0 1";

fn setup(fen: &str) -> ChessSetup {
    ChessSetup { fen: Some(fen.to_owned()), ..ChessSetup::default() }
}

fn at(fen: &str) -> Chess {
    start(&setup(fen))
}

fn perft(position: &Chess, depth: u32) -> u64 {
    let moves = position.moves();
    if depth == 1 {
        return moves.len() as u64;
    }
    let below = |chosen| {
        let mut next = position.clone();
        next.make(chosen);
        perft(&next, depth - 1)
    };
    moves.into_iter().map(below).sum()
}

/// The six positions of the Chess Programming Wiki's "Perft Results".
#[test]
fn perft_matches_the_published_counts() {
    for (fen, depth, leaves) in [
        (USUAL, 5, 4_865_609),
        ("r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -", 4, 4_085_603),
        ("8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -", 5, 674_624),
        ("r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1", 4, 422_333),
        ("rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8", 4, 2_103_487),
        ("r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - - 0 10", 4, 3_894_594),
    ] {
        assert_eq!(perft(&at(fen), depth), leaves, "{fen}");
    }
}

#[test]
fn moves_are_read_as_people_type_them() {
    let en_passant = "7k/8/8/3pP3/8/8/8/K7 w - d6 0 2";
    for (fen, canonical, spellings) in [
        (USUAL, "e2e4", "e4,E4,e2-e4, e2 e4 ,E2E4,Pe4,e4!?"),
        (USUAL, "b2b4", "b4,B4,B2B4,b2-b4"),
        (USUAL, "g1f3", "Nf3,nf3,NF3,Ngf3,N1f3,Ng1f3,Ng1-f3,Nf3+"),
        (CASTLES, "e1g1", "O-O,0-0,o-o,OO,e1h1,E1G1,Ke1g1,O-O+"),
        (CASTLES, "e1c1", "O-O-O,0-0-0,e1a1,e1-c1"),
        (CASTLES, "h1h8", "Rxh8+,Rh8,h1xh8,R:h8"),
        (PROMOTES, "e7e8q", "e8=Q+,e8Q,e8q,e7-e8=q,E7E8Q,e8(Q)"),
        (PROMOTES, "e7d8b", "exd8=B,ed8b,e7d8B"),
        (en_passant, "e5d6", "exd6,ed6,exd6 e.p.,exd6ep,EXD6EP"),
        (B_FILE, "b3c4", "bxc4,bc4,B3C4"),
        (B_FILE, "d3c4", "Bxc4,Bc4,bd3c4"),
        (B_FILE, "d3c2", "bc2,BC2"),
    ] {
        let position = at(fen);
        for text in spellings.split(',') {
            let read = position.read(text).map(|chosen| position.write_move(chosen));
            assert_eq!(read.as_deref(), Ok(canonical), "{text:?}");
        }
    }
    assert_malformed(&at(USUAL), &["", "--", "0000", "Z0", "e9", "Xf3z", "e2e4e5", "N@f3", "é4"]);
}

#[test]
fn refusals_name_the_rule() {
    for (fen, text, rule) in [
        (USUAL, "e3e4", "no piece on e3"),
        (USUAL, "e7e5", "no piece on e7"),
        (USUAL, "e5", "a pawn moves one square"),
        (USUAL, "e2d3", "diagonally to capture"),
        (USUAL, "Bc4", "bishop's way to c4 is blocked"),
        (USUAL, "g1g3", "a knight can't move from g1 to g3"),
        (USUAL, "Nd4", "no knight of yours"),
        (USUAL, "Nd2", "your own piece"),
        (USUAL, "O-O", "between the king and the rook"),
        (USUAL, "e2e4q", "last rank"),
        (PROMOTES, "e7e8", "must name its piece"),
        (PROMOTES, "e8=K", "must name its piece"),
        (PROMOTES, "d8=Q", "no pawn that can move to d8"),
        (CASTLES, "Kg1", "a king can't move from e1 to g1"),
        (B_FILE, "BXC4", "ambiguous"),
        ("7k/8/8/8/2p5/1P6/8/K6B w - - 0 1", "Bxc4", "a bishop can't move"),
        // The pawn is pinned, which is no reason to play the bishop.
        ("1r5k/8/8/8/2p5/1P1B4/8/1K6 w - - 0 1", "bxc4", "the king would be in check"),
        ("4r2k/8/8/8/8/8/P7/4K3 w - - 0 1", "a3", "the king would still be in check"),
        ("7k/8/8/8/8/8/6K1/R4R2 w - - 0 1", "Rd1", "a1d1 or f1d1"),
        ("4k3/8/8/8/8/8/8/R3K2R w Q - 0 1", "e1g1", "has moved"),
        ("4r2k/8/8/8/8/8/8/R3K3 w Q - 0 1", "O-O-O", "out of check"),
        ("3r3k/8/8/8/8/8/8/R3K3 w Q - 0 1", "O-O-O", "through or into check"),
    ] {
        assert_illegal(&at(fen), text, rule);
    }
}

#[test]
fn an_impossible_position_is_refused_with_the_reason() {
    for (fen, reason) in [
        ("nonsense", "invalid board"),
        ("8/8/8/8/8/8/8/8 w - -", "one king"),
        ("k7/8/8/8/8/8/8/KK6 w - -", "one king"),
        ("k6P/8/8/8/8/8/8/K7 w - -", "a pawn is on"),
        ("k6R/8/8/8/8/8/8/K7 w - -", "not to move is in check"),
        ("3R4/8/q4k2/2B5/1NK5/3b4/8/8 w - -", "given this check"),
        ("k7/8/8/8/8/7P/PPPPPPPP/K7 w - -", "more pieces"),
        ("k7/8/8/8/8/8/8/K6R[Q] w - -", "variant"),
    ] {
        let refusal = Chess::try_start(&setup(fen)).unwrap_err();
        assert!(refusal.reason.contains(reason), "{fen}: {refusal}");
    }
}

#[test]
fn unusable_castling_rights_and_en_passant_squares_are_dropped() {
    for (given, kept) in [
        ("r3k3/8/8/8/8/8/8/4K2R w KQkq -", "r3k3/8/8/8/8/8/8/4K2R w Kq - 0 1"),
        ("r2k3r/8/8/8/8/8/8/1R2K1R1 w KQkq -", "r2k3r/8/8/8/8/8/8/1R2K1R1 w - - 0 1"),
        ("4k3/8/8/8/4P3/8/8/4K3 b - e3 0 9", "4k3/8/8/8/4P3/8/8/4K3 b - - 0 9"),
        (" 4k3/8/8/8/4P3/8/8/4K3  b - a6\n", "4k3/8/8/8/4P3/8/8/4K3 b - - 0 1"),
    ] {
        assert_eq!(Chess::try_start(&setup(given)).unwrap().0, setup(kept));
    }
    assert_eq!(Chess::try_start(&setup(USUAL)).unwrap().0, ChessSetup::default());
}

#[test]
fn games_end_by_themselves_as_the_laws_say() {
    let four_returns = "Nf3 Nf6 Ng1 Ng8 ".repeat(4);
    for (fen, moves, termination) in [
        (USUAL, four_returns.as_str(), Termination::Repetition),
        ("7k/8/8/8/8/8/8/KR6 w - - 149 90", "Rb2", Termination::FiftyMoves),
        ("7k/8/6K1/8/8/8/8/1R6 w - - 149 90", "Rb8", Termination::Checkmate),
        ("7k/8/5K2/8/8/8/8/6Q1 w - - 0 1", "Qg6", Termination::Stalemate),
        ("7k/8/8/8/8/8/1r6/KN6 w - - 0 1", "Kxb2", Termination::InsufficientMaterial),
    ] {
        let position = play(at(fen), moves);
        assert_eq!(position.termination(), Some(termination), "{fen}");
        assert_eq!(position.draw_claim(), None);
    }
}

#[test]
fn a_lost_castling_right_makes_a_position_differ() {
    let there_and_back = "Rb1 Rb8 Ra1 Ra8 ";
    assert_eq!(play(at(CASTLES), &there_and_back.repeat(2)).draw_claim(), None);
    let claim = play(at(CASTLES), &there_and_back.repeat(3)).draw_claim();
    assert_eq!(claim, Some(Termination::Repetition));
}

#[test]
fn the_counters_of_a_fen_do_not_overflow() {
    let position = play(at("7k/7p/8/8/8/8/8/KR6 b - - 0 4294967295"), "h6");
    assert!(position.view(None).fen.ends_with(" 0 4294967295"));
}

mod corpus {
    use super::*;

    #[test]
    #[ignore = "needs PARLOR_CORPUS"]
    fn perft_matches_the_corpus() {
        let suite = corpus_file("chess/perftsuite.epd");
        let mut cases = Vec::new();
        for line in suite.lines().filter(|line| line.contains(";D4 ")) {
            let field = |marker| line.split(marker).nth(1).unwrap().split(';').next().unwrap();
            cases.push((
                setup(line.split(';').next().unwrap().trim()),
                4,
                field(";D4 ").to_owned(),
            ));
        }
        for file in ["chess/random.perft", "chess/tricky.perft"] {
            for case in corpus_file(file).split("\nid ").skip(1) {
                let field = |marker| case.lines().find_map(|line| line.strip_prefix(marker));
                let is_chess960 = ["xfen-", "hside-"].iter().any(|id| case.starts_with(id));
                if let (Some(fen), Some(leaves), false) =
                    (field("epd "), field("perft 3 "), case.starts_with("align-"))
                {
                    let setup = ChessSetup { chess960: is_chess960, ..setup(fen) };
                    cases.push((setup, 3, leaves.to_owned()));
                }
            }
        }
        // No game reaches this one: two bishops give check from opposite ends of a diagonal.
        let unreachable = "B6b/8/8/8/2K5/5k2/8/b6B b - - 0 1";
        assert!(
            Chess::try_start(&setup(unreachable)).unwrap_err().reason.contains("given this check")
        );
        cases.retain(|(case, ..)| *case != setup(unreachable));
        assert!(cases.len() > 500, "only {} positions were read", cases.len());
        for (setup, depth, leaves) in cases {
            assert_eq!(perft(&start(&setup), depth).to_string(), leaves.trim(), "{setup:?}");
        }
    }
}
