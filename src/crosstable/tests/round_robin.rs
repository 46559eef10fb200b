use super::simulation::*;
use crate::crosstable::*;

/// FIDE Handbook C.05, annex 1.
const BERGER_TABLES: [&[&str]; 4] = [
    &["1-4 2-3", "4-3 1-2", "2-4 3-1"],
    &["1-6 2-5 3-4", "6-4 5-3 1-2", "2-6 3-1 4-5", "6-5 1-4 2-3", "3-6 4-2 5-1"],
    &[
        "1-8 2-7 3-6 4-5",
        "8-5 6-4 7-3 1-2",
        "2-8 3-1 4-7 5-6",
        "8-6 7-5 1-4 2-3",
        "3-8 4-2 5-1 6-7",
        "8-7 1-6 2-5 3-4",
        "4-8 5-3 6-2 7-1",
    ],
    &[
        "1-10 2-9 3-8 4-7 5-6",
        "10-6 7-5 8-4 9-3 1-2",
        "2-10 3-1 4-9 5-8 6-7",
        "10-7 8-6 9-5 1-4 2-3",
        "3-10 4-2 5-1 6-9 7-8",
        "10-8 9-7 1-6 2-5 3-4",
        "4-10 5-3 6-2 7-1 8-9",
        "10-9 1-8 2-7 3-6 4-5",
        "5-10 6-4 7-3 8-2 9-1",
    ],
];

fn all_drawn(players: usize, cycles: u32) -> Crosstable {
    let mut crosstable = unstarted(for_pairs(Format::RoundRobin, 0, cycles), players);
    while play_round(&mut crosstable, |_, _| 1) {}
    crosstable
}

#[test]
fn the_rounds_are_those_of_fides_tables() {
    for rounds in BERGER_TABLES {
        assert_eq!(written(&all_drawn(rounds.len() + 1, 1)), rounds);
    }
}

#[test]
fn in_an_odd_field_the_last_numbers_opponent_has_a_bye_without_points() {
    let crosstable = all_drawn(3, 2);
    assert_eq!(written(&crosstable), ["2-3 1", "1-2 3", "3-1 2", "3-2 1", "2-1 3", "1-3 2"]);
    assert!(crosstable.standings().iter().all(|it| (it.rank, it.points) == (1, Points(200))));
}

#[test]
fn each_pair_meets_once_in_a_cycle_and_swaps_seats_for_the_next() {
    for (players, cycles) in (2..=13).map(|players| (players, 3)).chain([(63, 1), (64, 2)]) {
        let crosstable = all_drawn(players, cycles);
        assert_eq!(crosstable.latest_round(), crosstable.plan.rounds(players));
        let mut first_seats = vec![vec![Vec::new(); players]; players];
        for game in crosstable.pairings.iter().filter(|game| !game.is_bye()) {
            let (white, black) = (game.players[0], game.players[1]);
            first_seats[white.max(black)][white.min(black)].push(white);
        }
        for whites in first_seats.iter().enumerate().flat_map(|(player, row)| &row[..player]) {
            assert_eq!(whites.len(), cycles as usize, "{players} players");
            assert!(whites.windows(2).all(|two| two[0] != two[1]), "{players} players");
        }
    }
}

#[test]
fn the_withdrawn_are_paired_until_only_one_player_is_left() {
    let mut crosstable = unstarted(for_pairs(Format::RoundRobin, 0, 1), 4);
    let first_round = crosstable.next_round();
    crosstable.withdrawn = vec![true, true, false, false];
    assert_eq!(crosstable.next_round(), first_round);
    crosstable.withdrawn[2] = true;
    assert_eq!(crosstable.next_round(), None);
}
