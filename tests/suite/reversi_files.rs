//! WTHOR and GGF, the formats that only reversi has.

use parlor::formats::import::{Cause, Imported, Rejection, Source, decode};
use parlor::games::reversi::Reversi;

use super::*;

const REVERSI: Kind = Kind::of::<Reversi>();
const START: &str =
    "BO[8 -------- -------- -------- ---O*--- ---*O--- -------- -------- -------- *]";
/// The shortest game there is, which Black wins with every disc.
const WIPEOUT: [u8; 9] = [34, 33, 32, 24, 15, 64, 74, 35, 46];

type Read = Result<Imported<Setup>, Rejection>;

fn read(file: impl AsRef<[u8]>) -> Vec<Read> {
    if let Some(games) = REVERSI.import(Source::Bytes(file.as_ref())) {
        return games.collect();
    }
    let Ok(decoded) = decode(file.as_ref(), None) else { return Vec::new() };
    REVERSI.import(Source::Text(&decoded.text, None)).unwrap().collect()
}

/// Each game's moves, or the cause and the line of its fault.
fn outline(file: impl AsRef<[u8]>) -> Vec<String> {
    let rejection = |rejection: Rejection| format!("{:?} at {}", rejection.cause, rejection.line);
    read(file).into_iter().map(|game| game.map_or_else(rejection, |game| game.moves)).collect()
}

#[track_caller]
fn only(file: impl AsRef<[u8]>) -> Read {
    let [game] = read(file).try_into().unwrap();
    game
}

fn tags(game: &Imported<Setup>) -> String {
    game.tags.0.iter().map(|(name, value)| format!("{name}={value};")).collect()
}

fn ggf(properties: &str) -> String {
    format!("(;GM[Othello]{properties};)\n")
}

/// Games of 1981, each of tournament 258 between the players 3 and 772.
fn wtb(side: u8, games: &[&[u8]]) -> Vec<u8> {
    let mut file = vec![20, 7, 5, 22, games.len() as u8, 0, 0, 0, 0, 0, 0xBD, 7, side, 0, 24, 0];
    for moves in games {
        let end = file.len() + if side == 10 { 104 } else { 68 };
        file.extend([2, 1, 3, 0, 4, 3, 40, 38].iter().chain(*moves));
        file.resize(end, 0);
    }
    file
}

#[test]
fn a_wthor_record_gives_its_moves_and_its_numbers() {
    for side in [0, 8] {
        let game = only(wtb(side, &[&WIPEOUT])).unwrap();
        assert_eq!(game.moves, "d3,c3,b3,d2,e1,d6,d7,e3,f4");
        let numbers = "TournamentNumber=258;BlackNumber=3;WhiteNumber=772;";
        let theory = "TheoreticalScore=38;TheoreticalDepth=24;";
        assert_eq!(tags(&game), format!("Date=1981;Result=40-24;{numbers}{theory}"));
    }
}

#[test]
fn a_bad_wthor_record_does_not_stop_the_others() {
    let mut file = wtb(8, &[&[56], &[56, 11], &[56, 99], &[56, 0, 64], &[], &[56, 64]]);
    file[16 + 6] = 65;
    let rejections = ["MalformedGame at 1", "IllegalMove at 2", "MalformedMove at 3"];
    let rest = ["MalformedMove at 4", "MalformedGame at 5", "f5,d6"];
    assert_eq!(outline(file), [rejections, rest].concat());
    let large = outline(wtb(10, &[&[79], &[79]]));
    assert_eq!(large, ["UnsupportedVariant at 1", "UnsupportedVariant at 2"]);
}

#[test]
fn a_wthor_file_that_is_cut_off_anywhere_says_so() {
    let file = wtb(8, &[&[56], &[56, 64]]);
    for length in 6..file.len() {
        let mut games = read(&file[..length]);
        assert!(games.pop().unwrap().unwrap_err().detail.contains("cut off"), "{length}");
        assert_eq!(games.iter().flatten().count(), usize::from(length >= 84), "{length}");
    }
}

#[test]
fn wthor_files_may_be_joined_padded_or_undated_but_hold_nothing_else() {
    let (one, other) = (wtb(8, &[&[56]]), wtb(8, &[&[34]]));
    assert_eq!(outline([&one[..], &wtb(8, &[]), &other, &[0x1A; 9]].concat()), ["f5", "d3"]);
    assert_eq!(outline([&[0; 4], &one[4..]].concat()), ["f5"]);
    assert_eq!(outline([&one, &other[16..]].concat()), ["f5", "MalformedGame at 2"]);
    let names = [20, 22, 6, 26, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, b'?', 0];
    assert!(only(names).unwrap_err().detail.contains("only names"));
    let mut puzzles = one;
    puzzles[13] = 1;
    assert_eq!(outline(puzzles), ["UnsupportedVariant at 1"]);
}

#[test]
fn ggf_properties_become_tags() {
    let header = "PC[GGS/os]DT[2003.12.15_12:33:18.MST]PB[a [2]]PW[b;)]RB[2196.37]TY[8]RE[-12.000]";
    let game =
        only(ggf(&format!("{header}{START}B[F5/-1.04/0.01]C[a [sic] note]W[d6//2]"))).unwrap();
    assert_eq!((game.moves.as_str(), game.setup.is_default()), ("f5,d6", true));
    let named = "Site=GGS/os;Date=2003.12.15_12:33:18.MST;Black=a [2];White=b;);";
    assert_eq!(tags(&game), format!("{named}RB=2196.37;TY=8;RE=-12.000;Result=26-38;"));
}

#[test]
fn a_ggf_result_is_a_score_only_if_it_counts_discs() {
    for (properties, result) in [
        ("RE[+0.000]", Some("32-32")),
        ("RE[64]", Some("64-0")),
        ("RE[+7]", Some("1-0")),
        ("RE[-40.00:r]", Some("0-1")),
        ("RE[+64.00:t]", Some("1-0")),
        ("RE[+0.00:s]", Some("1/2-1/2")),
        ("TY[8k]KM[-2.000]RE[+8.000]", Some("1-0")),
        ("RE[+2.00:l]", None),
        ("RE[?]", None),
        ("RE[NaN]", None),
    ] {
        assert_eq!(only(ggf(properties)).unwrap().result.as_deref(), result, "{properties}");
    }
}

#[test]
fn ggf_games_of_other_kinds_are_rejected_one_by_one() {
    let large = format!("BO[10 {} *]B[j10]", "-".repeat(100));
    let others = ["TY[10]", "TY[88]", "TY[s10r20]", "TY[8a]", "B[f5]TY[s8r20a]", "TY[8x]", &large];
    for other in others.map(ggf).into_iter().chain(["(;GM[Amazons]B[D1-D7-G7];)\n".into()]) {
        let file = format!("{other}{}", ggf("B[f5]"));
        assert_eq!(outline(file), ["UnsupportedVariant at 1", "f5"], "{other}");
    }
    for ours in ["8", "s8", "8k", "s8r18", "8b", "0"] {
        assert_eq!(outline(ggf(&format!("TY[{ours}]{START}B[f5]"))), ["f5"], "{ours}");
    }
}

#[test]
fn ggf_colours_and_passes_must_be_those_of_the_game() {
    let board = format!("TY[8r4]BO[8 *O------\n{}\n*O------ O]", "-".repeat(48));
    for moves in ["W[pass]B[c1]W[PA//0.1]B[c8]W[pa]B[pa]", "B[c1]B[c8]"] {
        let game = only(ggf(&format!("{board}{moves}"))).unwrap();
        let position = format!("XO------{}XO------ O", "-".repeat(48));
        assert_eq!((&*game.moves, game.tags.get("Position")), ("c1,c8", Some(&*position)));
    }
    for (moves, detail) in [
        ("W[f5]", "ply 1, \"f5\": it is Black's turn"),
        ("B[f5]W[pass]B[d6]", "ply 2, \"pass\": White has a move, and can't pass"),
    ] {
        let rejection = only(ggf(moves)).unwrap_err();
        assert_eq!((rejection.cause, &*rejection.detail), (Cause::IllegalMove, detail));
    }
}

#[test]
fn a_damaged_ggf_game_is_reported_and_takes_no_other_with_it() {
    let good = ggf("B[d3]");
    for (damaged, cause) in [
        ("(;GM[Othello]B[f5]W[d6]", "MalformedGame"),
        ("(;GM[Othello]PB[cut o", "MalformedGame"),
        ("(;GM[Othello]B[f5//1W[d6];)", "MalformedGame"),
        ("(;GM[Othello]B[f5]Wd6];)", "MalformedGame"),
        ("GM[Othello]B[f5];)", "MalformedGame"),
        ("(;GM", "MalformedGame"),
        ("f5d6c3", "MalformedGame"),
        (&format!("(;GM[Othello]{START}B[f5]{START};)"), "MalformedGame"),
        ("(;GM[Othello]B[f5]W[z9];)", "MalformedMove"),
        ("(;GM[Othello]B[f5]W[a1]B[pass];)", "IllegalMove"),
        ("(;GM[Othello]BO[8 --*O-- *];)", "InvalidSetup"),
        ("(;GM[Othello]TY[8r20]B[f5];)", "InvalidSetup"),
        (&format!("(;GM[Othello]PB[{}];)", "n".repeat(2_000)), "TooLarge"),
    ] {
        let file = format!("{good}{damaged}\n{good}");
        assert_eq!(outline(file), ["d3", &format!("{cause} at 2"), "d3"], "{damaged}");
    }
}

#[test]
fn ggf_is_read_however_it_is_laid_out_but_not_out_of_a_pgn_comment() {
    let file =
        "Games of May\n2 (;GM[Othello]B[f5];)(;GM[Othello]B[d3];)\n1 (;\n gm [othello]\n b[C4] ;)";
    assert_eq!(outline(file), ["f5", "d3", "c4"]);
    assert_eq!(outline("[Event \"(;GM[Othello]B[d3];)\"]\n1. F5 D6\n"), ["f5,d6"]);
    assert_eq!(outline("1. F5 {(;GM[Othello]B[d3];)} D6\n"), ["f5,d6"]);
    let mixed = "[Event \"Open\"]\n1. F5 {good} D6\n(;GM[Othello]B[d3];)";
    assert_eq!(outline(mixed), ["MalformedGame at 1", "d3"]);
}

fn rounds(usual: u64) -> u64 {
    std::env::var("PARLOR_FUZZ_ROUNDS").map_or(usual, |rounds| rounds.parse().unwrap())
}

#[track_caller]
fn check_round_trip(table: &Table, names: &[&str], tags: parlor::formats::Tags) -> Imported<Setup> {
    let file = table.terms().setup.export("ggf", &table.to_export(None, names, tags).unwrap());
    let again = only(&file).unwrap_or_else(|rejection| panic!("{rejection:?} in {file}"));
    assert_eq!(Snapshot::imported(&again), table.snapshot(), "{file}");
    again
}

#[test]
fn mangled_wthor_and_ggf_never_panic_and_what_is_accepted_survives_an_export() {
    let board = format!("BO[8 *O------ {} *O------ O]", "-".repeat(48));
    let samples = [
        wtb(8, &[&WIPEOUT, &[56, 64, 33]]),
        format!("1 {}", ggf(&format!("PB[é]TY[8k]KM[1]RE[+2:r]{START}B[f5/1/2]W[d6]"))).into(),
        (ggf(&format!("RE[-4]{board}W[pass]B[c1]B[c8]")) + &ggf("B[d3]")).into(),
    ];
    let pieces =
        ["(;", ";)", "[", "]", "/", ":", "\n", " ", "8", "*", "é", "\0", "B[", "W[pa]", "FEN["];
    let mut accepted = 0;
    for seed in 0..rounds(3_000) {
        let _case = Case(format!("seed {seed}"));
        let rng = &mut ChaCha12Rng::seed_from_u64(seed);
        let mut bytes = samples.choose(rng).unwrap().clone();
        for _ in 0..rng.random_range(1..5) {
            let start = rng.random_range(0..=bytes.len());
            let end = bytes.len().min(start + rng.random_range(0..4));
            let new = match rng.random_range(0..4) {
                0 => (start..end).map(|_| rng.random()).collect(),
                1 => bytes[rng.random_range(0..=start)..end].to_vec(),
                _ => pieces.choose(rng).unwrap().as_bytes().to_vec(),
            };
            bytes.splice(start..end, new);
        }
        for game in read(&bytes).into_iter().flatten() {
            check_round_trip(&Snapshot::imported(&game).table(0).unwrap(), &[], game.tags);
            accepted += 1;
        }
    }
    assert!(accepted > rounds(3_000) / 10, "only {accepted} games were left to export");
}

#[test]
fn random_games_from_random_starts_come_back_from_ggf_with_their_winners() {
    for seed in 0..rounds(3_000) / 50 {
        let _case = Case(format!("seed {seed}"));
        let rng = &mut ChaCha12Rng::seed_from_u64(seed);
        let board: String = (0..64).map(|_| *['X', 'O', '-'].choose(rng).unwrap()).collect();
        let position = format!("{board} {}", ['X', 'O'].choose(rng).unwrap());
        let setup =
            serde_json::json!({"kind": "reversi", "position": (seed % 2 == 0).then_some(position)});
        let clock = Some(TimeControl::Bank { initial_s: 600, increment_s: 1 });
        let mut game =
            Stored::open(Terms { clock, ..casual(read_setup(&setup.to_string())) }, seed);
        while let Some(seat) = game.some_mover() {
            if rng.random_ratio(1, 100) {
                game.decide(seat, Act::Resign, None).unwrap();
            } else {
                game.play_any(seat);
            }
        }
        let again = check_round_trip(&game.table, &["a]", "(;GM[b"], game.table.tags(&[]));
        let winner = again.result.and_then(|result| REVERSI.dialect()?.first_outcome(&result));
        assert_eq!(winner, game.table.first_outcome());
    }
}
