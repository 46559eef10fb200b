//! Our own reviews of real games of chess, beside those of Stockfish by the same formula.

use crate::harness::*;
use crate::setting;

const FILE: &str = "chess/pgnparser-twic-01-232games.pgn";

pub fn run() {
    let flags = [vec![], vec!["--uci-engine", "/usr/games/stockfish"]];
    let [ours, theirs] = &at_once(flags, |flags| judgements(&Server::with(&flags)))[..] else {
        panic!()
    };
    for (label, judgement) in [("blunders", json!("blunder")), ("fine moves", Value::Null)] {
        let same = || ours.iter().zip(theirs).filter(|(_, their)| **their == judgement);
        let is_bad = |(our, _): &(&Value, _)| *our == "mistake" || *our == "blunder";
        let (bad, all) = (same().filter(is_bad).count(), same().count());
        let share = 100.0 * bad as f64 / all as f64;
        println!(
            "of Stockfish's {all} {label}, {bad} ({share:.1}%) are a mistake or a blunder to us"
        );
    }
}

/// Of every move of the file's first games.
fn judgements(server: &Server) -> Vec<Value> {
    let north = server.guest("north");
    let report = north.import("chess", std::fs::read(corpus().join(FILE)).unwrap()).ok();
    let games = report["imported"].as_array().unwrap().iter().take(setting("GAMES", 50));
    let review = |(number, save): (usize, &Value)| {
        eprint!("game {number}\r");
        let path = format!("/v1/saved-games/{}/review", save["id"].text());
        north.poke(&path).created();
        let mut reads = std::iter::repeat_with(|| north.get(&format!("{path}?wait=60")).ok());
        let done = reads.find(|review| review["status"] == "done").unwrap();
        each(&done["moves"], "judgement").as_array().unwrap().clone()
    };
    games.enumerate().flat_map(review).collect()
}
