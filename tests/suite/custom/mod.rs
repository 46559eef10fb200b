//! The games of `examples/games`. They pass the other suites too, as every kind does.

mod redealing;
mod rules;

use std::path::Path;
use std::sync::LazyLock;

use parlor::games::custom::{Module, offer, read_setup};
use parlor::games::{Kind, Setup, State};
use serde_json::{Value, json};

pub static EXAMPLES: LazyLock<Vec<Kind>> = LazyLock::new(|| {
    let files = folder().read_dir().unwrap().map(|entry| entry.unwrap().file_name());
    let mut names: Vec<String> =
        files.filter_map(|file| Some(file.to_str()?.strip_suffix(".js")?.into())).collect();
    names.sort();
    assert!(names.len() >= 4, "{names:?}");
    names.iter().map(|name| kind_of(name, source(name))).collect()
});

fn folder() -> &'static Path {
    Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/examples/games"))
}

fn source(name: &str) -> String {
    std::fs::read_to_string(folder().join(format!("{name}.js"))).unwrap()
}

fn kind_of(name: &str, source: String) -> Kind {
    // Checking a name fixes the list of built-in kinds.
    Kind::built_in_with(&super::test_games::KINDS);
    offer(Module::load(name, source).unwrap().into()).unwrap()
}

fn setup(game: &str, seats: usize, options: Value) -> Setup {
    LazyLock::force(&EXAMPLES);
    let fields = json!({"game": game, "seats": seats, "options": options});
    read_setup(serde_json::from_value(fields).unwrap()).unwrap()
}

fn view_in(state: State) -> Value {
    serde_json::to_value(state).unwrap()["view"].take()
}

/// The order in which a shuffle with these draws leaves the numbers from 1.
fn shuffled(draws: &[u32]) -> Vec<u32> {
    let mut cards: Vec<u32> = (1..=draws.len() as u32 + 1).collect();
    parlor::rules::Chance::logged(draws).shuffle(&mut cards);
    cards
}

/// The reverse of `shuffled`.
fn draws_for(order: &[u32]) -> Vec<u32> {
    let mut cards: Vec<u32> = (1..=order.len() as u32).collect();
    let draw = |last: usize| {
        let other = cards.iter().position(|&card| card == order[last]).unwrap();
        cards.swap(last, other);
        other as u32
    };
    (1..order.len()).rev().map(draw).collect()
}
