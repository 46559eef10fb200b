//! Imports run one way. `docs/development/architecture.md` has the picture.

use std::path::{Path, PathBuf};

use parlor::games::Kind;

/// Each folder of `src` may name only those before it.
const FOLDERS: [&str; 17] = [
    "crosstable",
    "script",
    "rules",
    "formats",
    "games",
    "table",
    "model",
    "limits",
    "store",
    "engine",
    "live",
    "app",
    "runtime",
    "api",
    "lichess",
    "telnet",
    "cli",
];

/// How many of them know nothing of the network, the database or the time.
const PURE: usize = 7;

const IMPURE: [&str; 7] =
    ["actix", "sqlx", "tokio", "SystemTime", "Instant", "Timestamp::now", "Zoned::now"];

fn sources(folder: &Path) -> Vec<PathBuf> {
    let entries = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    entries.flat_map(|path| if path.is_dir() { sources(&path) } else { vec![path] }).collect()
}

/// The word that follows each `prefix` in a text.
fn words_after<'a>(prefix: &'a str, text: &'a str) -> impl Iterator<Item = &'a str> {
    let ends_word = |letter: char| !letter.is_alphanumeric() && letter != '_';
    text.split(prefix).skip(1).map(move |rest| rest.split(ends_word).next().unwrap())
}

/// What is wrong with a file, whose path is given from `src`.
fn faults(path: &str, text: &str) -> Vec<String> {
    let folder = path.split('/').next().unwrap();
    let Some(level) = FOLDERS.iter().position(|&known| known == folder) else {
        return vec![format!("{path} is in no folder of the list")];
    };
    let depth = path.matches('/').count() + usize::from(!path.ends_with("/mod.rs"));
    let up_to_the_root = "super::".repeat(depth);
    // Test modules sit one level deeper than their file.
    let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
    let named = words_after("crate::", text).chain(words_after(&up_to_the_root, code));
    let mut faults: Vec<String> = named
        .filter(|name| !FOLDERS[..=level].contains(name))
        .map(|name| format!("{path} names `{name}`, which is not a folder before it"))
        .collect();
    for name in IMPURE.iter().filter(|&name| level < PURE && text.contains(name)) {
        faults.push(format!("{path} is pure, and names `{name}`"));
    }
    faults
}

/// Each file in a folder of `src`: its path from there, and its text.
fn files() -> Vec<(String, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let read = |path: PathBuf| {
        let name = path.strip_prefix(&root).unwrap().to_str().unwrap().replace('\\', "/");
        (name, std::fs::read_to_string(&path).unwrap())
    };
    let is_rust = |path: &PathBuf| path.extension().is_some_and(|extension| extension == "rs");
    sources(&root)
        .into_iter()
        .filter(is_rust)
        .map(read)
        .filter(|(name, _)| name.contains('/'))
        .collect()
}

#[test]
fn each_folder_names_only_those_before_it_and_the_pure_ones_stay_pure() {
    let files = files();
    assert!(files.len() > 100);
    let found: Vec<String> = files.iter().flat_map(|(path, text)| faults(path, text)).collect();
    assert_eq!(found, [""; 0]);
}

#[test]
fn a_game_is_named_only_in_its_own_folder() {
    for (path, text) in files() {
        // `games/custom` is no game, but what stores, loads and draws those of an operator.
        for kind in Kind::built_in_with(&super::test_games::KINDS) {
            let is_own = path.starts_with(&format!("games/{kind}/"));
            // Ulti has a route for its table of contracts. Lichess's API and UCI know only chess.
            let excused = [
                ("api/routes/ulti.rs", "ulti"),
                ("lichess/variant.rs", "chess"),
                ("runtime/uci_engine.rs", "chess"),
            ];
            let is_excused = excused.contains(&(&path, kind.id()));
            let names_it = text.contains(&format!("games::{kind}"))
                || text.contains(&format!("super::{kind}"));
            assert!(is_own || is_excused || !names_it, "{path} names {kind}");
        }
    }
}

#[test]
fn each_way_to_break_the_order_is_noticed() {
    for (path, text, count) in [
        ("table/mod.rs", "use crate::rules::Seat; use crate::table::Act;", 0),
        ("table/mod.rs", "use crate::model::Game;", 1),
        ("table/mod.rs", "use crate::{model::Game, rules::Seat};", 1),
        ("table/mod.rs", "use super::store;", 1),
        ("table/turns.rs", "use super::Start;", 0),
        ("table/turns.rs", "super::super::store::open()", 1),
        ("games/chess/mod.rs", "std::time::SystemTime::now()", 1),
        ("model/user.rs", "#[derive(sqlx::Type)] use tokio::sync; use actix_web::web;", 3),
        ("script/mod.rs", "use crate::rules::Seat;", 1),
        ("games/custom/mod.rs", "use crate::script::Fault;", 0),
        ("store/users.rs", "use sqlx::Row;", 0),
        ("misc/helpers.rs", "", 1),
    ] {
        assert_eq!(faults(path, text).len(), count, "{path}: {text}");
    }
}
