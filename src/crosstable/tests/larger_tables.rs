use rand::RngExt;

use super::simulation::*;
use crate::crosstable::*;

#[test]
fn tables_are_even_and_byes_go_only_to_those_who_fit_none() {
    for (fewest, seats, players, expected) in [
        (3, 3, 11, &[3, 3, 3, 1, 1][..]),
        (2, 6, 7, &[4, 3]),
        (2, 6, 13, &[5, 4, 4]),
        (4, 5, 11, &[5, 5, 1]),
        (4, 5, 12, &[4, 4, 4]),
    ] {
        for format in [Format::Swiss, Format::Knockout] {
            let round = unstarted(for_tables(format, 1, fewest, seats), players).next_round();
            let sizes: Vec<usize> = round.unwrap().iter().map(|it| it.players.len()).collect();
            assert_eq!(sizes, expected);
        }
    }
}

#[test]
fn a_swiss_seats_everyone_who_is_in_and_gives_byes_to_those_who_had_fewest() {
    for seed in 0..100 {
        let mut simulation = Simulation::new(seed, |rng| {
            let seats = rng.random_range(3..=6);
            let plan = for_tables(Format::Swiss, 6, rng.random_range(2..=seats), seats);
            (plan, rng.random_range(seats..=20))
        });
        simulation.run(|before, round| {
            let Some(round) = round else {
                let is_short = before.still_in().len() < before.plan.fewest_seats;
                return assert!(is_short || before.latest_round() == 6, "seed {seed}");
            };
            assert_eq!(players_of(round), before.still_in(), "seed {seed}");
            let (byes, games): (Vec<_>, Vec<_>) = round.iter().cloned().partition(Pairing::is_bye);
            let sizes = before.plan.fewest_seats..=before.plan.seats;
            assert!(games.iter().all(|game| sizes.contains(&game.players.len())), "seed {seed}");
            let had = |player| before.pairings.iter().filter(|it| it.players == [player]).count();
            let most = players_of(&byes).into_iter().map(had).max();
            assert!(most <= players_of(&games).into_iter().map(had).min(), "seed {seed}");
        });
    }
}

#[test]
fn a_swiss_keeps_leaders_together_with_few_repeats() {
    let mut crosstable = unstarted(for_tables(Format::Swiss, 5, 3, 3), 30);
    while play_round(&mut crosstable, |_, player| player as u32) {}
    let mut meetings = Vec::new();
    for game in &crosstable.pairings {
        let [a, b, c] = players_of(std::slice::from_ref(game))[..] else { panic!("{game:?}") };
        meetings.extend([(a, b), (a, c), (b, c)]);
    }
    meetings.sort_unstable();
    let repeats = meetings.windows(2).filter(|two| two[0] == two[1]).count();
    assert!(repeats <= 3, "{repeats} of {}", meetings.len());
    let winners = players_of(&crosstable.pairings[10..13]);
    assert!(winners.iter().all(|&player| player < 10), "{winners:?}");
}

#[test]
fn at_a_single_table_each_player_gets_each_seat_in_turn() {
    for seats in 3..=6 {
        let mut crosstable = unstarted(for_tables(Format::Swiss, seats as u32, 2, seats), seats);
        while play_round(&mut crosstable, |_, player| player as u32) {}
        for seat in 0..seats {
            let mut sat: Vec<_> = crosstable.pairings.iter().map(|it| it.players[seat]).collect();
            sat.sort_unstable();
            assert_eq!(sat, crosstable.still_in());
        }
    }
}

#[test]
fn a_knockout_spreads_its_seeds_and_fills_the_final_with_the_best_runner_up() {
    let mut crosstable = unstarted(for_tables(Format::Knockout, 0, 3, 3), 6);
    play_round(&mut crosstable, |_, player| [1, 1, 3, 2, 3, 1][player]);
    assert_eq!(written(&crosstable), ["1-4-5 2-3-6"]);
    assert_eq!(players_of(&crosstable.next_round().unwrap()), [0, 1, 5]);
    play_round(&mut crosstable, |_, player| 6 - player as u32);
    assert_eq!(crosstable.next_round(), None);
    assert_eq!(ranks(&crosstable), [3, 2, 5, 4, 5, 1]);
}
