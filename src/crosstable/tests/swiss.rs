use rand::RngExt;

use super::simulation::*;
use crate::crosstable::*;

fn swiss(rounds: u32, players: usize) -> Crosstable {
    unstarted(for_pairs(Format::Swiss, rounds, 1), players)
}

/// FIDE's basic rules, stated apart from the code that pairs.
struct Rules<'a>(&'a Crosstable);

impl Rules<'_> {
    fn pairings_of(&self, player: Player) -> impl Iterator<Item = &Pairing> {
        self.0.pairings.iter().filter(move |pairing| pairing.players.contains(&player))
    }

    fn allow_seat(&self, player: Player, seat: usize) -> bool {
        let played = self.pairings_of(player).filter(|game| game.was_played());
        let same: Vec<bool> = played.map(|game| game.players[seat] == player).collect();
        let lead: i32 = same.iter().map(|&is_same| if is_same { 1 } else { -1 }).sum();
        // Forfeits within a match can leave a player with both colours barred. The balance wins.
        lead <= -2 || lead < 2 && !same.ends_with(&[true, true])
    }

    fn allow(&self, table: &[Player]) -> bool {
        match *table {
            [white, black] => {
                self.pairings_of(white).all(|game| !game.players.contains(&black))
                    && self.allow_seat(white, 0)
                    && self.allow_seat(black, 1)
            }
            _ => self.pairings_of(table[0]).all(|pairing| pairing.players.len() == 2),
        }
    }

    /// By trying every way.
    fn can_pair(&self, players: &[Player]) -> bool {
        let Some((&first, rest)) = players.split_first() else { return true };
        let can_meet = |other: Player| {
            let left: Vec<Player> = rest.iter().copied().filter(|&it| it != other).collect();
            (self.allow(&[first, other]) || self.allow(&[other, first])) && self.can_pair(&left)
        };
        rest.iter().copied().any(can_meet)
            || players.len() % 2 == 1 && self.allow(&[first]) && self.can_pair(rest)
    }
}

fn assert_legal(before: &Crosstable, round: &[Pairing], seed: u64) {
    assert_eq!(players_of(round), before.still_in(), "seed {seed}");
    let byes = round.iter().filter(|pairing| pairing.is_bye()).count();
    assert_eq!(byes, before.still_in().len() % 2 * before.plan.games_per_round(), "seed {seed}");
    for pairing in round {
        assert!(Rules(before).allow(&pairing.players), "seed {seed}: {pairing:?}");
    }
}

#[test]
fn a_legal_pairing_is_found_whenever_brute_force_finds_one() {
    let mut early_ends = 0;
    for seed in 0..200 {
        let mut simulation = Simulation::new(seed, |rng| {
            (for_pairs(Format::Swiss, 30, [1, 1, 2, 3][seed as usize % 4]), rng.random_range(2..=8))
        });
        simulation.run(|before, round| match (round, before.still_in()) {
            (Some(round), _) => assert_legal(before, round, seed),
            (None, players) if players.len() >= 2 && before.latest_round() < 30 => {
                assert!(!Rules(before).can_pair(&players), "seed {seed}");
                early_ends += 1;
            }
            (None, _) => (),
        });
    }
    assert!(early_ends > 150);
}

#[test]
fn large_and_long_tournaments_keep_the_rules_to_their_last_round() {
    for (seed, (players, rounds)) in (0..).zip([(151, 4), (70, 9), (36, 20)]) {
        let plan = for_pairs(Format::Swiss, rounds, 1);
        let mut simulation = Simulation::new(seed, |_| (plan, players));
        simulation
            .run(|before, round| round.into_iter().for_each(|it| assert_legal(before, it, seed)));
        assert_eq!(simulation.crosstable.latest_round(), rounds);
    }
}

/// From round 3, all the leaders must have Black and all at the bottom White.
#[test]
fn the_rules_hold_in_a_game_that_the_first_seat_always_wins() {
    let mut crosstable = swiss(5, 121);
    for _ in 0..5 {
        let before = crosstable.clone();
        assert!(play_round(&mut crosstable, |seat, _| seat as u32));
        assert_legal(&before, &crosstable.pairings[before.pairings.len()..], 0);
    }
}

#[test]
fn equals_meet_and_the_top_half_meets_the_bottom_half() {
    let mut crosstable = swiss(3, 9);
    while play_round(&mut crosstable, |_, player| player as u32) {}
    assert_eq!(
        written(&crosstable),
        ["1-5 6-2 3-7 8-4 9", "4-1 2-9 5-3 7-6 8", "3-2 1-8 9-4 6-5 7"]
    );
}

#[test]
fn a_large_bracket_is_paired_half_against_half_too() {
    for (table, game) in swiss(1, 100).next_round().unwrap().into_iter().enumerate() {
        let seats = if table % 2 == 0 { [table, table + 50] } else { [table + 50, table] };
        assert_eq!((game.table as usize, game.players), (table + 1, seats.to_vec()));
    }
}

#[test]
fn a_match_swaps_seats_and_a_bye_is_worth_all_of_it() {
    let mut crosstable = unstarted(for_pairs(Format::Swiss, 1, 3), 3);
    play_round(&mut crosstable, |seat, _| seat as u32);
    assert_eq!(written(&crosstable), ["1-2 3 3 3 2-1 1-2"]);
    let points: Vec<_> = crosstable.standings().iter().map(|it| (it.player, it.points.0)).collect();
    assert_eq!(points, [(2, 300), (0, 200), (1, 100)]);
}

#[test]
fn a_winner_by_forfeit_gets_the_bye_only_if_nobody_else_can() {
    let mut crosstable = swiss(3, 5);
    play_round(&mut crosstable, |_, _| 1);
    assert_eq!(written(&crosstable), ["1-3 4-2 5"]);
    crosstable.pairings[0].outcome = Some(scored(&[100, 0]));
    crosstable.pairings[1].outcome = Some(Outcome::forfeit(vec![false, true]));
    let bye = |crosstable: &Crosstable| crosstable.next_round().unwrap()[1].players.clone();
    crosstable.withdrawn = vec![false, true, true, false, false];
    assert_eq!(bye(&crosstable), [0]);
    crosstable.pairings[0].outcome = Some(Outcome::forfeit(vec![false, true]));
    assert_eq!(bye(&crosstable), [3]);
}
