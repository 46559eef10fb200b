use rand::RngExt;

use super::simulation::*;
use crate::crosstable::*;

fn knockout(games_per_pair: u32, players: usize) -> Crosstable {
    unstarted(for_pairs(Format::Knockout, 0, games_per_pair), players)
}

fn seeds_win(_: usize, player: Player) -> u32 {
    player as u32
}

#[test]
fn the_top_seeds_get_the_byes_and_the_losers_of_a_round_share_a_rank() {
    let mut crosstable = knockout(1, 6);
    while play_round(&mut crosstable, seeds_win) {}
    assert_eq!(written(&crosstable), ["1 4-5 2 3-6", "1-4 2-3", "1-2"]);
    assert_eq!(ranks(&crosstable), [1, 2, 3, 3, 5, 5]);
}

#[test]
fn seeds_are_kept_apart() {
    for players in (2..=33).chain([1024]) {
        let mut crosstable = knockout(1, players);
        let mut left = players.next_power_of_two();
        while let Some(round) = crosstable.next_round() {
            assert_eq!(players_of(&round), Vec::from_iter(0..left.min(players)));
            play_round(&mut crosstable, seeds_win);
            left /= 2;
        }
        assert_eq!(left, 1);
    }
}

#[test]
fn a_match_stops_when_it_cannot_be_caught_up() {
    for (games_per_pair, games) in [(1, 1), (2, 2), (3, 2), (4, 3), (8, 5)] {
        let mut crosstable = knockout(games_per_pair, 2);
        play_round(&mut crosstable, |_, player| 2 - player as u32);
        assert_eq!((crosstable.pairings.len(), ranks(&crosstable)), (games, vec![2, 1]));
    }
}

#[test]
fn a_tied_match_has_two_more_games_and_then_goes_to_the_higher_seed() {
    let mut crosstable = knockout(2, 2);
    play_round(&mut crosstable, |_, _| 1);
    assert_eq!(written(&crosstable), ["1-2 2-1 1-2 2-1"]);
    assert_eq!(ranks(&crosstable), [1, 2]);

    let mut crosstable = knockout(2, 2);
    play_round(&mut crosstable, |seat, _| 2 - seat as u32);
    assert_eq!(written(&crosstable), ["1-2 2-1 1-2"]);
    assert_eq!(ranks(&crosstable), [2, 1]);
}

#[test]
fn a_final_is_changed_by_a_ruling_but_not_by_a_withdrawal() {
    let mut crosstable = knockout(1, 2);
    play_round(&mut crosstable, |_, player| 2 - player as u32);
    crosstable.withdrawn[1] = true;
    assert_eq!(ranks(&crosstable), [2, 1]);
    crosstable.pairings[0].outcome = Some(scored(&[100, 0]));
    assert_eq!(ranks(&crosstable), [1, 2]);
    // The higher seed wins a tie only after the games that would break it.
    crosstable.pairings[0].outcome = Some(scored(&[50, 50]));
    assert_eq!(ranks(&crosstable), [1, 1]);
    crosstable.pairings[0].outcome = None;
    assert_eq!(ranks(&crosstable), [1, 1]);
}

#[test]
fn a_winner_who_withdraws_gives_way_to_the_loser() {
    let mut crosstable = knockout(1, 4);
    play_round(&mut crosstable, seeds_win);
    crosstable.withdrawn[0] = true;
    assert_eq!(players_of(&crosstable.next_round().unwrap()), [1, 3]);
    crosstable.withdrawn[3] = true;
    assert_eq!(crosstable.next_round(), None);
    assert_eq!(ranks(&crosstable), [2, 1, 3, 3]);
}

/// Each player of a round comes from the last one, and none that withdrew before one that did not.
fn assert_follows(before: &Crosstable, round: &[Pairing], seed: u64) {
    let (matches, through) = (before.matches_of(before.latest_round()), players_of(round));
    for game in round {
        let sizes = before.plan.fewest_seats..=before.plan.seats;
        assert!(game.is_bye() || sizes.contains(&game.players.len()), "seed {seed}");
        for player in &game.players {
            let from = matches.iter().find(|it| it.players().contains(player)).unwrap();
            let is_wronged = |&other: &Player| before.is_in(other) && !through.contains(&other);
            assert!(before.is_in(*player) || !from.players().iter().any(is_wronged), "seed {seed}");
            if before.plan.is_for_pairs() {
                assert_eq!(from.games[0].table.div_ceil(2), game.table, "seed {seed}");
            }
        }
    }
    assert!(through.windows(2).all(|two| two[0] != two[1]), "seed {seed}");
}

#[test]
fn through_every_mishap_the_bracket_stays_sound_and_ends_in_one_final() {
    let mut finals = 0;
    for seed in 0..300 {
        let mut simulation = Simulation::new(seed, |rng| {
            let seats = rng.random_range(3..=9);
            let plan = match seed % 2 {
                0 => for_pairs(Format::Knockout, 0, rng.random_range(1..=4)),
                _ => for_tables(Format::Knockout, 0, rng.random_range(2..=seats), seats),
            };
            (plan, rng.random_range(plan.fewest_seats..=30))
        });
        simulation.mishaps = 0.25;
        simulation.run(|before, round| match round {
            Some(round) if before.pairings.is_empty() => {
                assert_eq!(players_of(round), before.still_in(), "seed {seed}");
            }
            Some(round) => assert_follows(before, round, seed),
            None => (),
        });
        let end = &simulation.crosstable;
        let is_complete = end.latest_round() == end.plan.rounds(end.players());
        assert_eq!(end.matches_of(end.latest_round()).len() == 1, is_complete, "seed {seed}");
        if is_complete {
            assert_eq!(end.standings()[1].rank, 2, "seed {seed}");
            finals += 1;
        }
    }
    assert!(finals > 200, "{finals}");
}
