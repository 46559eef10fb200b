//! Hold'em by equity and pot odds.
//!
//! The strongest level weighs each move by what it expects to win against the hands that the
//! opponent's betting implies. The others know only their equity against any two cards.

mod habits;
mod range;

use rand::RngExt;

use super::{Chips, Holdem, HoldemSetup, HoldemState, Play, by_seat};
use crate::rules::{Bot, BotView, Level, Rng, Seats, best_by};
use habits::{Deed, Habits};
use range::Range;

impl Bot for Holdem {
    fn choose(
        level: Level,
        seen: &BotView<HoldemSetup, HoldemState>,
        rng: &mut Rng,
    ) -> Option<String> {
        let state = &seen.state;
        let mut range =
            Range::new(state.hole_cards[seen.seat]?, &state.board, level.pick([1, 2, 10]), rng);
        let spot = Spot { state, seat: seen.seat };
        let play = match level {
            Level::Beginner => spot.by_feel(range.equity(0.0) + rng.random_range(-0.3..0.3)),
            _ if state.stacks.len() > 2 => spot.by_odds(range.equity(0.0), rng),
            Level::Club => spot.by_odds(range.equity(0.0), rng),
            Level::Strongest => {
                let habits = Habits::of(1 - seen.seat, &seen.history);
                read_the_betting(&mut range, &habits, seen)?;
                spot.by_expectation(&range, &habits, rng)?
            }
        };
        Some(play.to_string())
    }
}

/// Narrows the range by each of the opponent's moves in this hand.
fn read_the_betting(
    range: &mut Range,
    habits: &Habits,
    seen: &BotView<HoldemSetup, HoldemState>,
) -> Option<()> {
    let BotView { setup, state, .. } = seen;
    let mut chips = Chips::new(setup.stakes(), Seats::all(2), state.button, by_seat(&seen.totals));
    for made in seen.history.iter().filter(|made| made.deal == Some(state.deal)) {
        if made.seat != seen.seat {
            range.see(state.board.get(..chips.street.board_cards())?);
            range.observe(Deed::of(made), habits);
        }
        chips.apply(chips.read(&made.text).ok()?);
    }
    range.see(&state.board);
    Some(())
}

/// A decision to be made.
struct Spot<'a> {
    state: &'a HoldemState,
    seat: usize,
}

impl Spot<'_> {
    fn stay(&self) -> Play {
        if self.state.to_call > 0 { Play::Call } else { Play::Check }
    }

    fn give_up(&self) -> Play {
        if self.state.to_call > 0 { Play::Fold } else { Play::Check }
    }

    /// The pot once we have called.
    fn pot(&self) -> f64 {
        (self.state.pot + self.state.to_call) as f64
    }

    /// A raise by this share of the pot, as far as the limits allow.
    fn raise(&self, share: f64) -> Play {
        let facing = self.state.bets.iter().copied().max().unwrap_or(0);
        let wanted = facing + (share * self.pot()) as i64;
        self.state.raise_to.map_or(self.stay(), |to| Play::RaiseTo(wanted.clamp(to.min, to.max)))
    }

    fn by_feel(&self, hope: f64) -> Play {
        match hope {
            0.85.. => self.raise(0.5),
            0.25.. => self.stay(),
            _ => self.give_up(),
        }
    }

    fn by_odds(&self, equity: f64, rng: &mut Rng) -> Play {
        let price = self.state.to_call as f64 / self.pot();
        let bluffs = self.state.to_call == 0 && rng.random_ratio(1, 10);
        if equity > 0.6 + 0.6 * price || bluffs {
            self.raise(rng.random_range(0.5..1.0))
        } else if equity > 1.5 * price {
            self.stay()
        } else {
            self.give_up()
        }
    }

    fn by_expectation(&self, range: &Range, habits: &Habits, rng: &mut Rng) -> Option<Play> {
        let mut plays = vec![self.give_up(), self.stay()];
        plays.extend(
            [0.35, 0.65, 0.95].map(|share| self.raise(share + rng.random_range(0.0..0.15))),
        );
        plays.dedup();
        // Close decisions go either way, so that a move does not give the hand away.
        let mixed = |play: &Play| {
            self.expectation(*play, range, habits) + self.pot() * rng.random_range(0.0..0.05)
        };
        best_by(plays, mixed).map(|(play, _)| play)
    }

    /// The chips that a move gains over folding.
    fn expectation(&self, play: Play, range: &Range, habits: &Habits) -> f64 {
        let (state, other) = (self.state, 1 - self.seat);
        let to_call = state.to_call as f64;
        let Play::RaiseTo(amount) = play else {
            let all_in = state.stacks[other] == 0 || state.stacks[self.seat] == state.to_call;
            let share = self.realised(range.equity(0.0), all_in, habits);
            // What we can't match goes back to the opponent.
            let unmatched = (state.bets[other] - state.bets[self.seat] - state.to_call) as f64;
            return if play == Play::Fold {
                0.0
            } else {
                share * (self.pot() - unmatched) - to_call
            };
        };
        let raise = (amount - state.bets[other]).min(state.stacks[other]) as f64;
        // Whoever has just bet is less ready to fold.
        let committed = if state.to_call > 0 && !state.board.is_empty() { 0.7 } else { 1.0 };
        let folds = (habits.folds() * committed * (raise / self.pot() / 0.75).sqrt()).min(0.8);
        let all_in = raise as i64 == state.stacks[other]
            || amount == state.bets[self.seat] + state.stacks[self.seat];
        let share = self.realised(range.equity(folds), all_in, habits);
        // Being raised again costs a weak hand its share, and a fair one more chips.
        let pushed_back =
            if all_in { 0.0 } else { habits.raises() * (0.6 - share).max(0.0) * raise };
        let called = share * (self.pot() + 2.0 * raise) - to_call - raise - pushed_back;
        folds * state.pot as f64 + (1.0 - folds) * called
    }

    /// With betting still to come, good hands win more than their equity, and weak ones less.
    fn realised(&self, equity: f64, all_in: bool, habits: &Habits) -> f64 {
        let streets_left = 3.0 - self.state.street as u8 as f64;
        let position = if self.state.button == self.seat { 0.01 } else { -0.01 };
        let leverage = (equity - 0.5) * equity.min(1.0 - equity) * (0.25 + 0.5 * habits.raises());
        if all_in { equity } else { equity + streets_left * (leverage + position) }
    }
}
