//! Parlor against boardgame.io, both driven from Node by `benches/peer`.

use std::process::{Command, Stdio};

use crate::harness::*;
use crate::load::Figures;
use crate::{EXAMPLE_GAMES, engines, ordinary_server_of, parlor_with, setting, usage};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/peer");

pub fn run() {
    compare_on("chess", parlor, [12, 3, 1]);
}

/// A game of Connect Four has about a quarter of the moves.
pub fn run_custom() {
    compare_on("connect-four", || parlor_with(EXAMPLE_GAMES), [48, 16, 6]);
}

/// The peer runs on PostgreSQL where Parlor does, and else in memory. The rounds are Parlor's, and
/// the peer's in memory and on PostgreSQL. `ROUNDS` sets all three.
fn compare_on(game: &str, build: fn() -> Command, rounds: [usize; 3]) {
    let [rounds, in_memory, on_postgres] = rounds.map(|usual| setting("ROUNDS", usual));
    for (engine, database) in engines() {
        let server = ordinary_server_of(build(), database);
        let (pid, url) = (server.process.id(), &server.nobody.url);
        let mut ours = format!("parlor --game {game} --url {url} --pid {pid} --rounds {rounds}");
        let mut theirs = format!("boardgame --game {game} --rounds ");
        let database = server.database.is_postgres().then(Database::new);
        if let Some(database) = &database {
            let postmaster = usage::postmaster(&server).expect("PostgreSQL must run here");
            ours += &format!(" --postgres-pid {postmaster}");
            theirs += &format!("{on_postgres} --postgres-pid {postmaster}");
            theirs += &format!(" --database {}", database.url);
        } else {
            theirs += &in_memory.to_string();
        }
        let Some((ours, theirs)) = drive(&ours).zip(drive(&theirs)) else { return };
        let (ours, theirs) = (figures(&ours), figures(&theirs));
        ours.print(&format!("Parlor on {engine}"));
        theirs.print("the peer");
        let (rate, p99) = (ours.moves_per_s / theirs.moves_per_s, ours.p99_ms / theirs.p99_ms);
        let cpu = (theirs.cpu_us[0] + theirs.cpu_us[1]) / (ours.cpu_us[0] + ours.cpu_us[1]);
        println!("{rate:.1} times its moves, with {p99:.3} of its p99 and 1/{cpu:.1} of its CPU");
    }
}

/// The driver's line of figures, if its packages are installed.
pub fn drive(arguments: &str) -> Option<Value> {
    if !std::path::Path::new(FOLDER).join("node_modules").exists() {
        println!("the peer is skipped: run `npm ci` in benches/peer");
        return None;
    }
    let mut command = Command::new("node");
    command.current_dir(FOLDER).arg("drive.mjs").args(arguments.split(' '));
    let output = command.stderr(Stdio::inherit()).output().unwrap();
    Some(serde_json::from_slice(&output.stdout).expect("the driver printed no figures"))
}

fn figures(line: &Value) -> Figures {
    let number = |value: &Value| value.as_f64().unwrap();
    Figures {
        moves_per_s: number(&line["moves_per_s"]),
        p50_ms: number(&line["p50_ms"]),
        p99_ms: number(&line["p99_ms"]),
        cpu_us: ["server", "db", "driver"].map(|part| number(&line["cpu_us_per_move"][part])),
        memory_mib: number(&line["rss_mib"]),
    }
}
