use rand::RngExt;

use super::simulation::*;
use crate::crosstable::*;

#[test]
fn a_place_is_worth_the_share_of_the_others_that_it_beats() {
    let shown = |points: &[Points]| points.iter().map(Points::to_string).collect::<Vec<_>>();
    assert_eq!(shown(&Points::by_places(&[1, 1])), ["0.5", "0.5"]);
    assert_eq!(shown(&Points::by_places(&[3, 1, 1])), ["0", "0.75", "0.75"]);
    assert_eq!(shown(&Points::by_places(&[1, 2, 3, 4])), ["1", "0.67", "0.33", "0"]);
    assert_eq!(shown(&Outcome::forfeit(vec![true, false]).points), ["0", "1"]);
    assert_eq!(shown(&Outcome::forfeit(vec![true, true]).points), ["0", "0"]);
    assert_eq!(shown(&Outcome::forfeit(vec![false, true, false]).points), ["0.75", "0", "0.75"]);
}

#[test]
fn a_field_must_fill_a_table_and_have_an_opponent_for_each_swiss_round() {
    let (pairs, threes) = (for_pairs(Format::Swiss, 4, 1), for_tables(Format::Swiss, 4, 3, 3));
    assert_eq!(pairs.check_field(0), Err(Unfit::TooFewPlayers { least: 2 }));
    assert_eq!(pairs.check_field(4), Err(Unfit::TooManyRounds { most: 3 }));
    assert_eq!(pairs.check_field(5), Ok(()));
    assert_eq!(threes.check_field(2), Err(Unfit::TooFewPlayers { least: 3 }));
    assert_eq!(threes.check_field(3), Ok(()));
}

/// Number 4 forfeits in round 1 and leaves.
fn small_swiss() -> Crosstable {
    let game = |round, table, players: &[Player], outcome| Pairing {
        round,
        table,
        players: players.to_vec(),
        outcome: Some(outcome),
    };
    let pairings = vec![
        game(1, 1, &[0, 2], scored(&[50, 50])),
        game(1, 2, &[3, 1], Outcome::forfeit(vec![true, false])),
        game(2, 1, &[1, 0], scored(&[100, 0])),
        game(2, 2, &[2], scored(&[100])),
    ];
    let withdrawn = vec![false, false, false, true];
    Crosstable { plan: for_pairs(Format::Swiss, 3, 1), withdrawn, pairings }
}

#[test]
fn unplayed_rounds_count_as_fide_says() {
    let row = |Standing { player, points, tie_breaks: it, .. }| {
        (player + 1, [points.as_f64(), it.buchholz_cut1, it.buchholz, it.sonneborn_berger], it.wins)
    };
    let rows: Vec<_> = small_swiss().standings().into_iter().map(row).collect();
    let expected = [
        (2, [2.0, 0.5, 1.0, 1.0], 2),
        (3, [1.5, 1.0, 1.5, 1.25], 1),
        (1, [0.5, 2.0, 3.5, 0.75], 0),
        (4, [0.0, 0.0, 0.0, 0.0], 0),
    ];
    assert_eq!(rows, expected);
}

#[test]
fn no_name_moves_a_column_of_the_trf() {
    let names = ["Éva", "名人\r\n001", &"long".repeat(10), ""];
    let ratings = [Some(2000), Some(123_456), Some(900), None];
    let entrants = [0, 1, 2, 3].map(|index| Entrant { name: names[index], rating: ratings[index] });
    let heading = Heading { name: "Open\n001", started_on: Some((2026, 9, 1)), ended_on: None };
    let expected = "\
012 Open?001
042 2026/09/01
062 4
072 3
092 Individual: Swiss
142 3
152 W
162  W 1.0    D 0.5    L 0.0    A 0.0    P 1.0
001    1      Eva                               2000                             0.5    3     3 w =     2 b 0
001    2      ????001                           9999                             2.0    1     4 b +     1 w 1
001    3      longlonglonglonglonglonglonglongl  900                             1.5    2     1 b =  0000 - U
001    4                                                                         0.0    4     2 w -  0000 - Z
";
    assert_eq!(small_swiss().trf(&heading, &entrants), expected.replace('\n', "\r\n"));
}

#[test]
fn at_any_moment_the_standings_rank_each_player_once_and_hold_all_points() {
    for seed in 0..90 {
        let format = [Format::RoundRobin, Format::Swiss, Format::Knockout][seed as usize % 3];
        let mut simulation = Simulation::new(seed, |rng| {
            let is_for_pairs = format == Format::RoundRobin || rng.random_bool(0.5);
            let plan =
                if is_for_pairs { for_pairs(format, 3, 2) } else { for_tables(format, 3, 3, 4) };
            (plan, rng.random_range(0..=9))
        });
        simulation.run(|_, _| ());
        let Simulation { mut crosstable, mut rng, .. } = simulation;
        while let Some(last) = crosstable.pairings.last_mut() {
            if last.outcome.take().is_none() {
                crosstable.pairings.pop();
            }
            if rng.random_bool(0.3) || crosstable.pairings.is_empty() {
                assert_consistent(&crosstable, seed);
            }
        }
    }
}

fn assert_consistent(crosstable: &Crosstable, seed: u64) {
    let (standings, ranks) = (crosstable.standings(), ranks(crosstable));
    assert!(standings.is_sorted_by_key(|it| (it.rank, it.player)), "seed {seed}");
    let is_after_its_betters =
        |&rank: &u32| ranks.iter().filter(|&&other| other < rank).count() + 1 == rank as usize;
    assert!(ranks.iter().all(is_after_its_betters), "seed {seed}");
    assert_eq!(ranks.len(), crosstable.players(), "seed {seed}");
    let outcomes = crosstable.pairings.iter().filter_map(|pairing| pairing.outcome.as_ref());
    let given: Points = outcomes.flat_map(|outcome| outcome.points.clone()).sum();
    assert_eq!(standings.iter().map(|it| it.points).sum::<Points>(), given, "seed {seed}");
    if crosstable.plan.format != Format::Knockout {
        assert!(standings.iter().rev().is_sorted_by_key(|it| it.points), "seed {seed}");
    }
}
