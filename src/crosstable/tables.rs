//! What Swiss and knockout share in filling tables of any size.

use integer_blossom::min_weight_perfect_matching;

use super::{Crosstable, Plan, Player, Seating};

/// As few tables as hold the players, as even as can be, the largest first. If those would be too
/// small for the game, only full tables, and the players left over have byes.
pub fn sizes(plan: &Plan, players: usize) -> Vec<usize> {
    let seats = plan.seats.max(2);
    let tables = players.div_ceil(seats);
    if tables * plan.fewest() > players {
        return vec![seats; players / seats];
    }
    (0..tables).map(|table| players / tables + usize::from(table < players % tables)).collect()
}

/// Deals the players, best first, to the tables and back again, so that the tables are about as
/// strong as each other.
pub fn spread(players: &[Player], sizes: &[usize]) -> Seating {
    let mut tables = vec![Vec::new(); sizes.len()];
    let mut players = players.iter();
    for pass in 0..sizes.first().copied().unwrap_or(0) {
        let mut open: Vec<usize> = (0..sizes.len()).filter(|&table| sizes[table] > pass).collect();
        if pass % 2 == 1 {
            open.reverse();
        }
        for table in open {
            tables[table].extend(players.next());
        }
    }
    tables
}

/// Reorders each table, so that its players get the seats that they have had least.
pub fn rotate_seats(crosstable: &Crosstable, tables: &mut Seating) {
    let mut seats_had = vec![Vec::new(); crosstable.players()];
    for game in crosstable.pairings.iter().filter(|game| game.was_played()) {
        for (seat, &player) in game.players.iter().enumerate() {
            seats_had[player].push(seat);
        }
    }
    let times = |player: Player, seat| seats_had[player].iter().filter(|&&had| had == seat).count();
    for table in tables {
        *table = fairest_order(table, times);
    }
}

/// Matches seats with players. Among equally fair orders, it keeps close to the one given.
fn fairest_order(players: &[Player], times: impl Fn(Player, usize) -> usize) -> Vec<Player> {
    const NEVER: i64 = 1 << 48;
    let (size, nodes) = (players.len(), 2 * players.len());
    let mut costs = vec![NEVER; nodes * nodes];
    for seat in 0..size {
        for (index, &player) in players.iter().enumerate() {
            let cost = times(player, seat).pow(2) * size * size + seat.abs_diff(index);
            costs[seat * nodes + size + index] = cost as i64;
        }
    }
    let mates = min_weight_perfect_matching(&costs, nodes);
    mates[..size].iter().map(|mate| players[mate - size]).collect()
}
