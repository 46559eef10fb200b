//! Seeded tournaments, run as the server runs them.

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use crate::crosstable::*;

pub fn for_pairs(format: Format, swiss_rounds: u32, games_per_pair: u32) -> Plan {
    Plan { format, seats: 2, fewest_seats: 2, swiss_rounds, games_per_pair }
}

pub fn for_tables(format: Format, swiss_rounds: u32, fewest_seats: usize, seats: usize) -> Plan {
    Plan { format, seats, fewest_seats, swiss_rounds, games_per_pair: 1 }
}

pub fn unstarted(plan: Plan, players: usize) -> Crosstable {
    Crosstable { plan, withdrawn: vec![false; players], pairings: Vec::new() }
}

pub fn scored(points: &[u32]) -> Outcome {
    let absent = vec![false; points.len()];
    Outcome { points: points.iter().copied().map(Points).collect(), absent }
}

/// Plays the next round, with each player's place in a game given by its seat and itself.
pub fn play_round(crosstable: &mut Crosstable, place: impl Fn(usize, Player) -> u32) -> bool {
    let Some(mut games) = crosstable.next_round() else { return false };
    while !games.is_empty() {
        for game in games.iter_mut().filter(|game| game.outcome.is_none()) {
            let seated = game.players.iter().enumerate();
            let places: Vec<u32> = seated.map(|(seat, &player)| place(seat, player)).collect();
            game.outcome = Some(by_places(&places));
        }
        crosstable.pairings.extend(games);
        games = crosstable.further_games();
    }
    true
}

/// Each round with its start numbers, such as `1-3 4-2 5`.
pub fn written(crosstable: &Crosstable) -> Vec<String> {
    let table = |game: &Pairing| {
        game.players.iter().map(|player| (player + 1).to_string()).collect::<Vec<_>>().join("-")
    };
    let rounds = crosstable.pairings.chunk_by(|one, next| one.round == next.round);
    rounds.map(|games| games.iter().map(table).collect::<Vec<_>>().join(" ")).collect()
}

/// By player.
pub fn ranks(crosstable: &Crosstable) -> Vec<u32> {
    let mut standings = crosstable.standings();
    standings.sort_by_key(|standing| standing.player);
    standings.iter().map(|standing| standing.rank).collect()
}

/// Sorted.
pub fn players_of(round: &[Pairing]) -> Vec<Player> {
    let tables = round.chunk_by(|one, next| one.table == next.table);
    let mut players: Vec<Player> = tables.flat_map(|games| games[0].players.clone()).collect();
    players.sort_unstable();
    players
}

fn by_places(places: &[u32]) -> Outcome {
    Outcome { points: Points::by_places(places), absent: vec![false; places.len()] }
}

pub struct Simulation {
    pub crosstable: Crosstable,
    pub rng: ChaCha8Rng,
    /// The chance of each absence, withdrawal and late entry.
    pub mishaps: f64,
    /// The chance of a ruling after a round.
    pub rulings: f64,
}

impl Simulation {
    /// `draw` chooses the plan and the number of starters.
    pub fn new(seed: u64, draw: impl FnOnce(&mut ChaCha8Rng) -> (Plan, usize)) -> Self {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let (plan, players) = draw(&mut rng);
        Self { crosstable: unstarted(plan, players), rng, mishaps: 0.05, rulings: 0.3 }
    }

    /// Plays to the end. `check` sees each round as it is paired, and the end as `None`.
    pub fn run(&mut self, mut check: impl FnMut(&Crosstable, Option<&[Pairing]>)) {
        loop {
            assert!(self.crosstable.is_round_over());
            let round = self.crosstable.next_round();
            check(&self.crosstable, round.as_deref());
            let Some(mut games) = round else { return };
            while !games.is_empty() {
                for mut game in games {
                    game.outcome = game.outcome.or_else(|| Some(self.outcome(&game.players)));
                    self.crosstable.pairings.push(game);
                }
                games = self.crosstable.further_games();
                if games.is_empty() && self.rng.random_bool(self.rulings) {
                    self.rule();
                    games = self.crosstable.further_games();
                }
            }
            self.come_and_go();
        }
    }

    /// The higher seeds win more often.
    fn outcome(&mut self, players: &[Player]) -> Outcome {
        let is_absent = |&player: &Player| {
            self.crosstable.withdrawn[player] || self.rng.random_bool(self.mishaps)
        };
        let absent: Vec<bool> = players.iter().map(is_absent).collect();
        if absent.contains(&true) {
            return Outcome::forfeit(absent);
        }
        let handicap = |player: Player| (3 * player / self.crosstable.players()) as u32;
        let place = |&player: &Player| handicap(player) + self.rng.random_range(1..=4);
        by_places(&players.iter().map(place).collect::<Vec<u32>>())
    }

    fn rule(&mut self) {
        let (latest, plan) = (self.crosstable.latest_round(), self.crosstable.plan);
        let pairings = &mut self.crosstable.pairings;
        let first =
            pairings.partition_point(|it| plan.format == Format::Knockout && it.round < latest);
        let index = self.rng.random_range(first..pairings.len());
        let mut points: Vec<u32> =
            pairings[index].players.iter().map(|_| 50 * self.rng.random_range(0..=2)).collect();
        if let [one, other] = &mut points[..] {
            *other = (*other).min(100 - *one);
        }
        pairings[index].outcome = Some(scored(&points));
    }

    fn come_and_go(&mut self) {
        let is_swiss = self.crosstable.plan.format == Format::Swiss;
        for is_withdrawn in &mut self.crosstable.withdrawn {
            if !*is_withdrawn {
                *is_withdrawn = self.rng.random_bool(self.mishaps / 2.0);
            } else if is_swiss {
                *is_withdrawn = self.rng.random_bool(0.75);
            }
        }
        if is_swiss && self.rng.random_bool(4.0 * self.mishaps) {
            self.crosstable.withdrawn.push(false);
        }
    }
}
