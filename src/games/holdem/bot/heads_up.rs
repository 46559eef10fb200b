//! Play when only two are in the game.
//!
//! The strongest level weighs each move by what it expects to win against the hands that the
//! opponent's betting implies. The others know only their equity against any two cards.

use rand::RngExt;

use super::habits::{Habits, actions};
use super::range::Ranges;
use super::spot::{Spot, pushed_back};
use crate::games::holdem::Play;
use crate::rules::{Level, Rng, Seat};

pub fn choose(level: Level, spot: &Spot, other: Seat, rng: &mut Rng) -> Play {
    let mut ranges = Ranges::new(&spot.deck, other + 1);
    ranges.sample_equities(&spot.deck, level.pick([1, 2, 10]), rng);
    match level {
        Level::Beginner => by_feel(spot, ranges.equity(other, 0.0) + rng.random_range(-0.3..0.3)),
        Level::Club => by_odds(spot, ranges.equity(other, 0.0), rng),
        Level::Strong | Level::Master => {
            let habits = Habits::heads_up(other, &actions(spot.history_with(other)));
            for action in spot.actions.iter().filter(|action| action.seat == other) {
                ranges.see(spot.board_on(action.street));
                ranges.observe(other, action.deed, &habits);
            }
            ranges.see(&spot.state.board);
            let gain = |play| expectation(spot, play, other, &ranges, &habits);
            spot.by_expectation(spot.pot(), gain, rng)
        }
    }
}

fn by_feel(spot: &Spot, hope: f64) -> Play {
    match hope {
        0.85.. => spot.raise(0.5),
        0.25.. => spot.stay(),
        _ => spot.give_up(),
    }
}

fn by_odds(spot: &Spot, equity: f64, rng: &mut Rng) -> Play {
    let price = spot.state.to_call as f64 / spot.pot();
    let bluffs = spot.state.to_call == 0 && rng.random_ratio(1, 10);
    if equity > 0.6 + 0.6 * price || bluffs {
        spot.raise(rng.random_range(0.5..1.0))
    } else if equity > 1.5 * price {
        spot.stay()
    } else {
        spot.give_up()
    }
}

/// The chips that a move gains over folding.
fn expectation(spot: &Spot, play: Play, other: Seat, ranges: &Ranges, habits: &Habits) -> f64 {
    let Spot { state, seat, .. } = *spot;
    let to_call = state.to_call as f64;
    let Play::RaiseTo(amount) = play else {
        let all_in = state.stacks[other] == 0 || state.stacks[seat] == state.to_call;
        let share = spot.realised(ranges.equity(other, 0.0), all_in, habits);
        // What we can't match goes back to the opponent.
        let unmatched = (state.bets[other] - state.bets[seat] - state.to_call) as f64;
        return share * (spot.pot() - unmatched) - to_call;
    };
    let raise = (amount - state.bets[other]).min(state.stacks[other]) as f64;
    let folds = habits.folds_to(raise / spot.pot(), state.to_call > 0 && !state.board.is_empty());
    let all_in = raise as i64 == state.stacks[other] || amount == spot.reach(seat);
    let share = spot.realised(ranges.equity(other, folds), all_in, habits);
    let pushed_back = if all_in { 0.0 } else { pushed_back(share, raise, habits) };
    let called = share * (spot.pot() + 2.0 * raise) - to_call - raise - pushed_back;
    folds * state.pot as f64 + (1.0 - folds) * called
}
