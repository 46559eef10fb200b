//! Against gacrux, FIDE's checker of tie-breaks and pairings, which reads our TRF.

use std::io::Write;
use std::ops::RangeInclusive;
use std::process::{Command, Stdio};

use rand::RngExt;
use serde::de::DeserializeOwned;

use super::simulation::*;
use crate::crosstable::*;

const PYTHON: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/clients/python/.venv/bin/python");
const SCRIPT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/gacrux/ask.py");

/// One answer for each report.
fn ask<T: DeserializeOwned>(question: &str, reports: &[String]) -> Vec<T> {
    let mut command = Command::new(PYTHON);
    command.args([SCRIPT, question]).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = command.spawn().expect("run clients/generate first");
    child.stdin.take().unwrap().write_all(&serde_json::to_vec(reports).unwrap()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success());
    let answers: Vec<T> = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(answers.len(), reports.len());
    answers
}

fn report(crosstable: &Crosstable) -> String {
    const NAMES: [&str; 4] =
        ["ada", "Éva, b w\n001", "名人", "a-name-that-is-longer-than-its-columns"];
    let day = Some((2026, 9, 1));
    let entrant = |player: Player| Entrant {
        name: NAMES[player % NAMES.len()],
        rating: (player % 5 < 4).then(|| 2400 - player as u32),
    };
    let entrants: Vec<Entrant> = (0..crosstable.players()).map(entrant).collect();
    crosstable.trf(&Heading { name: "Open\r\n001", started_on: day, ended_on: day }, &entrants)
}

/// With every kind of mishap. One in ten is cancelled with games under way.
fn eventful_tournament(seed: u64) -> Crosstable {
    let mut simulation = Simulation::new(seed, |rng| {
        let games = if rng.random_bool(0.7) { 1 } else { rng.random_range(2..=3) };
        match seed % 4 {
            0 => (for_pairs(Format::RoundRobin, 0, games), rng.random_range(2..=9)),
            1 if seed % 8 == 1 => (for_pairs(Format::Knockout, 0, games), rng.random_range(2..=20)),
            _ => {
                (for_pairs(Format::Swiss, rng.random_range(1..=7), games), rng.random_range(4..=24))
            }
        }
    });
    simulation.run(|_, _| ());
    let latest = simulation.crosstable.latest_round();
    if simulation.rng.random_bool(0.1) {
        let under_way =
            |game: &&mut Pairing| game.round == latest && game.table == 2 && !game.is_bye();
        simulation
            .crosstable
            .pairings
            .iter_mut()
            .filter(under_way)
            .for_each(|it| it.outcome = None);
    }
    simulation.crosstable
}

/// Its best score is too wide for its field.
fn marathon() -> Crosstable {
    let mut crosstable = unstarted(for_pairs(Format::RoundRobin, 0, 7), 16);
    while play_round(&mut crosstable, |_, player| player.max(1) as u32) {}
    assert_eq!(crosstable.standings()[0].points, Points(10_150));
    crosstable
}

#[test]
#[ignore = "needs gacrux, which clients/generate installs"]
fn gacrux_finds_the_same_points_tie_breaks_and_ranks() {
    let tournaments: Vec<Crosstable> =
        (0..400).map(eventful_tournament).chain([marathon()]).collect();
    let reports: Vec<String> = tournaments.iter().map(report).collect();
    let answers: Vec<Vec<(u32, [f64; 5])>> = ask("standings", &reports);
    for (seed, (crosstable, answer)) in tournaments.iter().zip(answers).enumerate() {
        assert_eq!(answer.len(), crosstable.players(), "seed {seed}");
        for Standing { rank, player, points, tie_breaks } in crosstable.standings() {
            let TieBreaks { buchholz_cut1, buchholz, sonneborn_berger, wins } = tie_breaks;
            let ours = [points.as_f64(), buchholz_cut1, buchholz, sonneborn_berger, wins.into()];
            let context = || format!("seed {seed}, number {}\n{}", player + 1, reports[seed]);
            assert_eq!(ours, answer[player].1, "{}", context());
            // A knockout ranks by how far a player got.
            if crosstable.plan.format != Format::Knockout {
                assert_eq!(rank, answer[player].0, "{}", context());
            }
        }
    }
}

/// Of the rounds of some Swiss tournaments, how many gacrux pairs as we did, colours included,
/// and how many there are. It is given our earlier rounds.
fn rounds_alike(count: u64, players: RangeInclusive<usize>, mishaps: f64) -> (usize, usize) {
    let tournament = |seed| {
        let mut simulation = Simulation::new(seed, |rng| {
            (
                for_pairs(Format::Swiss, rng.random_range(5..=9), 1),
                rng.random_range(players.clone()),
            )
        });
        // A ruling would change the scores by which earlier rounds were paired.
        (simulation.mishaps, simulation.rulings) = (mishaps, 0.0);
        simulation.run(|_, _| ());
        report(&simulation.crosstable)
    };
    let reports: Vec<String> = (0..count).map(tournament).collect();
    let rounds: Vec<bool> = ask::<Vec<bool>>("pairings", &reports).concat();
    (rounds.iter().filter(|&&is_alike| is_alike).count(), rounds.len())
}

/// `PARLOR_GACRUX_SWISSES` multiplies the number of tournaments. `--nocapture` shows the rows.
#[test]
#[ignore = "needs gacrux, which clients/generate installs"]
fn gacrux_pairs_most_swiss_rounds_alike() {
    let count = std::env::var("PARLOR_GACRUX_SWISSES").map_or(1, |count| count.parse().unwrap());
    let (mut all_alike, mut all_rounds) = (0, 0);
    let sizes = [(10..=20, 4 * count), (21..=60, 2 * count), (61..=150, count / 2)];
    for (players, count) in sizes.into_iter().filter(|&(_, count)| count > 0) {
        for mishaps in [0.0, 0.02] {
            let (alike, rounds) = rounds_alike(count, players.clone(), mishaps);
            println!("{players:?} players, mishaps {mishaps}: {alike} of {rounds} rounds alike");
            (all_alike, all_rounds) = (all_alike + alike, all_rounds + rounds);
        }
    }
    assert!(all_alike * 100 >= all_rounds * 90, "{all_alike} of {all_rounds}");
}
