//! Files that have been mangled at random.

use parlor::formats::import::{Source, Text, decode};
use parlor::table::Snapshot;
use rand::rngs::ChaCha12Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::{CHESS, REVERSI, TICTACTOE};

/// `PARLOR_FUZZ_ROUNDS` makes it longer.
#[test]
fn mangled_files_never_panic_and_what_is_accepted_survives_an_export() {
    let samples = [
        (
            CHESS,
            "[Event \"é\"]\n[FEN \"4k3/P7/8/8/8/8/8/R3K2R w KQ -\"]\n1. O-O {c} Kd7 (1... Ke7) 2. a8=Q $1 1-0\n\n1. e4 d5 2. exd5 *",
        ),
        (
            CHESS,
            "[Round 3]\n1. e4 {a {b} c} a6 2. e5 d5 3. exd6e.p. Sc6 4. dxc7 Tb8 5. cxb8(D) Ke4½–½\nGame 2: 1. е4 е5 2. Кf3 Крe7 0 - 1",
        ),
        (REVERSI, "Moves: f5d6c3 {a}\n# b\nTiger f5d6c3d3c4 33 - 31"),
        (REVERSI, "[Black \"a\"]\n1. F5 D6\n2. C3 D3 34-30\nd3c3b3b2f5a3a1c1\n"),
        (TICTACTOE, "title\n1 4 2 5 3\n1. 5 1\n"),
    ];
    let pieces = [
        "{", "}", "(", ")", "[", "]", "\"", "\\", "\n", "\r", " ", "1.", "…", "½", "–", "♘", ";",
        "%", "0", "B", "[A \"", "\u{FEFF}", "\0", ":", "=", "*", "1-0", "0-0", "[A ", "К", "£",
        "x",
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
        let Ok(Text { text, .. }) = decode(&bytes, None) else { continue };
        for game in kind.import(Source::Text(&text, None)).unwrap().flatten() {
            let snapshot = Snapshot::imported(&game);
            let table = snapshot.table(0).unwrap();
            let file = crate::exported(&table, None, &[], game.tags);
            let again: Vec<_> = kind
                .import(Source::Text(&file, None))
                .unwrap()
                .map(|game| game.map(|game| Snapshot::imported(&game)))
                .collect();
            assert_eq!(again, [Ok(snapshot)], "seed {seed}: {text:?} became {file:?}");
        }
    }
}
