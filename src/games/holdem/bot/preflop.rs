//! Before the flop at a table of three or more: which share of the starting hands to play.

use std::sync::LazyLock;

use rand::RngExt;

use super::habits::{BEFORE_THE_FLOP, Deed, Habits, actions};
use super::range::preflop_appeal;
use super::spot::Spot;
use crate::games::holdem::{Card, MOST_SEATS, Play};
use crate::rules::{Level, Rng, Seats};

/// With no more big blinds than this, a raise is as large as it can be.
const SHORT_STACK: f64 = 12.0;

/// The shares of all starting hands, the best first, that raise, and that at least call.
#[derive(Clone, Copy)]
struct Chart {
    raise: f64,
    stay: f64,
}

pub fn choose(level: Level, spot: &Spot, rng: &mut Rng) -> Play {
    let habits = match level {
        Level::Strong | Level::Master => {
            Habits::at_table(spot.others, &actions(spot.history), true)
        }
        _ => [BEFORE_THE_FLOP; MOST_SEATS],
    };
    let raised = against_a_raise(spot, &habits);
    let Chart { raise, stay } = raised.unwrap_or_else(|| unraised(spot, &habits));
    let chart = match level {
        // It likes to see a flop, and seldom raises.
        Level::Beginner => Chart { raise: 0.3 * raise, stay: 1.5 * stay + 0.02 },
        // With a second-best hand, a call costs more on later streets than its price shows.
        Level::Strong | Level::Master if raised.is_some() && leaves_most_chips(spot) => {
            Chart { raise, stay: 0.6 * stay }
        }
        Level::Club | Level::Strong | Level::Master => Chart { raise, stay },
    };
    let blur = level.pick([0.5, 0.15, 0.15]);
    let rank = share_above(spot.deck.own) * rng.random_range(1.0 - blur..1.0 + blur);
    if rank < chart.raise {
        spot.raise(if depth(spot) <= SHORT_STACK {
            f64::INFINITY
        } else {
            rng.random_range(0.7..1.0)
        })
    } else if rank < chart.stay {
        spot.stay()
    } else {
        spot.give_up()
    }
}

/// The share of the starting hands that are better than this one.
pub fn share_above(cards: [Card; 2]) -> f64 {
    static APPEALS: LazyLock<Vec<f64>> = LazyLock::new(|| {
        let all = Card::all();
        let pairs = (0..all.len()).flat_map(|one| (0..one).map(move |two| [all[one], all[two]]));
        let mut appeals: Vec<f64> = pairs.map(preflop_appeal).collect();
        appeals.sort_by(|one, other| other.total_cmp(one));
        appeals
    });
    let own = preflop_appeal(cards);
    APPEALS.partition_point(|&appeal| appeal > own) as f64 / APPEALS.len() as f64
}

/// The big blinds that we can win or lose against one opponent.
fn depth(spot: &Spot) -> f64 {
    let deepest = spot.opponents.iter().map(|seat| spot.reach(seat)).max().unwrap_or(0);
    spot.in_big_blinds(deepest.min(spot.reach(spot.seat)))
}

/// Whether nearly all of the betting would still be to come after a call.
fn leaves_most_chips(spot: &Spot) -> bool {
    spot.in_big_blinds(spot.state.bets[spot.seat] + spot.state.to_call) < 0.1 * depth(spot)
}

/// The opponents who have yet to act.
fn behind(spot: &Spot) -> Seats {
    spot.with_chips() - spot.actions.iter().map(|action| action.seat).collect()
}

/// The share of hands that goes on at a bet of so many big blinds, given the share that goes on
/// at an ordinary raise. Someone who plays everything does so at any price.
pub fn narrowed(share: f64, big_blinds: f64) -> f64 {
    share.powf(1.0 + 0.37 * (big_blinds / 3.5).ln().max(0.0))
}

fn unraised(spot: &Spot, habits: &[Habits]) -> Chart {
    let behind = behind(spot);
    let limpers = (spot.opponents - behind).len() as f64;
    // Antes are worth fighting for.
    let antes = spot.in_big_blinds(spot.setup.ante) * (spot.others.len() + 1) as f64;
    let opens = (0.85 / (behind.len() as f64 + limpers)).min(0.5) * (1.0 + antes / 1.5).powf(0.4);
    // Those who fold more than is usual are robbed more often.
    let folds: f64 = spot.opponents.iter().map(|seat| habits[seat].folds).sum();
    let usual = BEFORE_THE_FLOP.folds * spot.opponents.len() as f64;
    let steals = (folds / usual).powi(3).clamp(1.0, 2.0);
    if limpers == 0.0 {
        return Chart { raise: opens * steals, stay: opens };
    }
    Chart { raise: 0.7 * opens * steals, stay: opens.max(0.06 / spot.price().max(0.06)) }
}

fn against_a_raise(spot: &Spot, habits: &[Habits]) -> Option<Chart> {
    let raises = || spot.actions.iter().filter(|action| action.deed == Deed::Raise);
    let last = raises().next_back()?;
    // A short stack goes all-in with as many hands as a deep one raises with.
    let bet = spot.in_big_blinds(last.bet.min(spot.reach(spot.seat)));
    let opened = raises().count() == 1;
    let bet = if opened && bet <= SHORT_STACK && spot.state.all_in[last.seat] { 1.0 } else { bet };
    // The more players it raised into, the better its hand.
    let earlier = spot.actions.iter().take_while(|action| action.deed != Deed::Raise).count();
    let raised_into = spot.others.len().saturating_sub(earlier).max(2) as f64;
    let position = if opened { (raised_into / 3.5).powf(0.4) } else { 1.0 };
    let range = narrowed(habits[last.seat].raises.powf(position), bet);
    // A better price calls with more hands, but it takes more to beat a crowd.
    let crowd = 1.0 + 0.4 * (spot.opponents - behind(spot)).len().saturating_sub(1) as f64;
    let squeezed = 1.0 + 0.08 * behind(spot).len() as f64;
    let calls = (0.34 / spot.price().max(0.01)).powi(2) / crowd / squeezed;
    let stay = (range * calls).max(0.02);
    let raise = if depth(spot) <= SHORT_STACK { 0.6 * range } else { 0.25 * range };
    Some(Chart { raise: raise.max(0.008), stay })
}
