//! Knockouts: a fixed bracket for two seats, and tables dealt anew each round for more.

use std::cmp::Reverse;

use super::matches::Match;
use super::{Crosstable, Plan, Player, Points, Seating, tables};

pub fn rounds(plan: &Plan, mut players: usize) -> u32 {
    if plan.is_for_pairs() {
        return players.next_power_of_two().ilog2();
    }
    let mut rounds = 1;
    while players > plan.seats {
        players = places_in_next_round(plan, players);
        rounds += 1;
    }
    rounds
}

/// `None` if too few of those who went through are still in.
pub fn seating(crosstable: &Crosstable) -> Option<Seating> {
    let (plan, is_first) = (&crosstable.plan, crosstable.pairings.is_empty());
    let field = if is_first { (0..crosstable.players()).collect() } else { through(crosstable) };
    let still_in: Vec<Player> = field.iter().copied().filter(|&it| crosstable.is_in(it)).collect();
    // Withdrawals can bring the final forward.
    let has_had_final = crosstable.matches_of(crosstable.latest_round()).len() == 1;
    if has_had_final || still_in.len() < plan.fewest() {
        return None;
    }
    let mut tables = match (plan.is_for_pairs(), is_first) {
        (true, true) => bracket(field.len()),
        (true, false) => field.chunks(2).map(<[Player]>::to_vec).collect(),
        (false, _) => seeded_tables(plan, still_in),
    };
    tables.iter_mut().for_each(|table| table.sort_unstable());
    tables::rotate_seats(crosstable, &mut tables);
    Some(tables)
}

/// The first round. Two of the top 2^k seeds can't meet until only 2^k players are left.
fn bracket(players: usize) -> Seating {
    let mut seeds = vec![0];
    while seeds.len() < players {
        let last = 2 * seeds.len() - 1;
        seeds = seeds.into_iter().flat_map(|seed| [seed, last - seed]).collect();
    }
    let present = |pair: &[Player]| pair.iter().copied().filter(|&seed| seed < players).collect();
    seeds.chunks(2).map(present).collect()
}

/// The top seeds get the byes.
fn seeded_tables(plan: &Plan, mut field: Vec<Player>) -> Seating {
    field.sort_unstable();
    let sizes = tables::sizes(plan, field.len());
    let (byes, seated) = field.split_at(field.len() - sizes.iter().sum::<usize>());
    let mut tables = tables::spread(seated, &sizes);
    tables.extend(byes.iter().map(|&player| vec![player]));
    tables
}

/// The better half of a table goes through.
fn places_from_table(size: usize) -> usize {
    (size / 2).max(1)
}

fn places_in_next_round(plan: &Plan, players: usize) -> usize {
    let sizes = tables::sizes(plan, players);
    let byes = players - sizes.iter().sum::<usize>();
    (sizes.into_iter().map(places_from_table).sum::<usize>() + byes).max(plan.fewest())
}

/// A player's claim to go through. The least is the best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Claim {
    is_withdrawn: bool,
    is_knocked_out: bool,
    points: Reverse<Points>,
    player: Player,
}

/// The best first.
fn claims(crosstable: &Crosstable, table: &Match) -> Vec<Claim> {
    let claim = |&player: &Player| Claim {
        is_withdrawn: !crosstable.is_in(player),
        is_knocked_out: false,
        points: Reverse(table.points_of(player)),
        player,
    };
    let mut claims: Vec<Claim> = table.players().iter().map(claim).collect();
    claims.sort_unstable();
    let places = places_from_table(claims.len());
    claims.iter_mut().skip(places).for_each(|claim| claim.is_knocked_out = true);
    claims
}

/// Who goes through from the tables of the latest round that have finished.
fn through(crosstable: &Crosstable) -> Vec<Player> {
    let matches = crosstable.matches_of(crosstable.latest_round());
    let finished = matches.iter().filter(|it| it.is_decided() && !crosstable.needs_a_game(it));
    let mut claims: Vec<Claim> = finished.flat_map(|table| claims(crosstable, table)).collect();
    if crosstable.plan.is_for_pairs() || !matches.iter().all(Match::is_decided) {
        claims.retain(|claim| !claim.is_knocked_out);
    } else {
        // The best runners-up fill the places that are empty, or whose winners have withdrawn.
        claims.sort_unstable();
        claims.truncate(places_in_next_round(&crosstable.plan, claims.len()));
    }
    claims.into_iter().map(|claim| claim.player).collect()
}

/// A final's result stands, whoever withdraws after it.
fn champion(last: &Match) -> Option<Player> {
    let players = last.players().iter().copied();
    players.min_by_key(|&player| (Reverse(last.points_of(player)), player))
}

/// How far a player has got. The greatest is the best.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Progress {
    round: u32,
    fate: Fate,
    /// At the player's last table, if it had more than two seats.
    points: Points,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Fate {
    #[default]
    Out,
    ThroughButWithdrawn,
    Playing,
    Through,
}

/// By player.
pub fn progress(crosstable: &Crosstable) -> Vec<Progress> {
    let mut progress = vec![Progress::default(); crosstable.players()];
    for pairing in &crosstable.pairings {
        for &player in &pairing.players {
            let is_for_pairs = crosstable.plan.is_for_pairs();
            let points = if is_for_pairs { Points::LOSS } else { pairing.points_of(player) };
            progress[player] = Progress { round: pairing.round, fate: Fate::Out, points };
        }
    }
    for (player, fate) in latest_fates(crosstable) {
        progress[player].fate = fate;
    }
    progress
}

/// Of those who are not out.
fn latest_fates(crosstable: &Crosstable) -> Vec<(Player, Fate)> {
    let matches = crosstable.matches_of(crosstable.latest_round());
    if let [last] = &matches[..]
        && last.is_decided()
        && !crosstable.needs_a_game(last)
        && let Some(champion) = champion(last)
    {
        return vec![(champion, Fate::Through)];
    }
    let unfinished = matches.iter().filter(|it| !it.is_decided() || crosstable.needs_a_game(it));
    let playing = unfinished.flat_map(Match::players).map(|&player| (player, Fate::Playing));
    let gone_through = |player| {
        (player, if crosstable.is_in(player) { Fate::Through } else { Fate::ThroughButWithdrawn })
    };
    playing.chain(through(crosstable).into_iter().map(gone_through)).collect()
}
