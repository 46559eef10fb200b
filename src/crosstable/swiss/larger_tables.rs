//! A Swiss round at tables of three or more seats.

use std::cmp::Reverse;

use crate::crosstable::{Crosstable, Player, Seating, tables};

/// How many tables up or down a player may be swapped, to avoid those that it has met.
const REACH: usize = 3;

pub fn seating(crosstable: &Crosstable) -> Seating {
    let cards = crosstable.scorecards();
    let mut ranked = crosstable.still_in();
    ranked.sort_by_cached_key(|&player| Reverse(cards[player].points()));
    let sizes = tables::sizes(&crosstable.plan, ranked.len());

    let mut byes: Vec<Player> = ranked.iter().rev().copied().collect();
    byes.sort_by_cached_key(|&player| cards[player].pairings().filter(|it| it.is_bye()).count());
    byes.truncate(ranked.len() - sizes.iter().sum::<usize>());
    ranked.retain(|player| !byes.contains(player));

    let is_first = crosstable.pairings.is_empty();
    let mut tables = if is_first { tables::spread(&ranked, &sizes) } else { cut(&ranked, &sizes) };
    Meetings::of(crosstable).avoid_repeats(&mut tables);
    tables::rotate_seats(crosstable, &mut tables);
    tables.extend(byes.into_iter().map(|player| vec![player]));
    tables
}

fn cut(ranked: &[Player], sizes: &[usize]) -> Seating {
    let mut players = ranked.iter().copied();
    sizes.iter().map(|&size| players.by_ref().take(size).collect()).collect()
}

/// How often each player has shared a table with each other.
struct Meetings(Vec<Vec<u16>>);

impl Meetings {
    fn of(crosstable: &Crosstable) -> Self {
        let mut counts = vec![vec![0; crosstable.players()]; crosstable.players()];
        for pairing in &crosstable.pairings {
            for &player in &pairing.players {
                pairing.players.iter().for_each(|&other| counts[player][other] += 1);
            }
        }
        Self(counts)
    }

    /// What `player` would repeat in that seat. A third meeting is worse than two second ones.
    fn repeats(&self, player: Player, table: &[Player], seat: usize) -> u64 {
        let others = table.iter().filter(|&&other| other != table[seat]);
        others.map(|&other| u64::from(self.0[player][other]).pow(2)).sum()
    }

    /// Swaps players while that spares a repeat, between the nearest tables first.
    fn avoid_repeats(&self, tables: &mut Seating) {
        let mut distance = 1;
        while distance <= REACH {
            let mut has_swapped = false;
            for lower in distance..tables.len() {
                let (above, below) = tables.split_at_mut(lower);
                has_swapped |= self.swap_one(&mut above[lower - distance], &mut below[0]);
            }
            distance = if has_swapped { 1 } else { distance + 1 };
        }
    }

    /// Tries the last of the upper table and the first of the lower one first.
    fn swap_one(&self, upper: &mut [Player], lower: &mut [Player]) -> bool {
        let helps = |&(high, low): &(usize, usize)| {
            self.repeats(lower[low], upper, high) + self.repeats(upper[high], lower, low)
                < self.repeats(upper[high], upper, high) + self.repeats(lower[low], lower, low)
        };
        let with_each_below = |high| (0..lower.len()).map(move |low| (high, low));
        let swap = (0..upper.len()).rev().flat_map(with_each_below).find(helps);
        swap.map(|(high, low)| std::mem::swap(&mut upper[high], &mut lower[low])).is_some()
    }
}
