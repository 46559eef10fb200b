//! A decision to be made, and what every way of making it needs.

use rand::RngExt;

use super::habits::{Action, Habits, actions};
use super::samples::Deck;
use crate::games::holdem::betting::Street;
use crate::games::holdem::{BySeat, Card, HoldemSetup, HoldemState, Play, by_seat};
use crate::rules::{BotView, PlayedMove, Rng, Seat, Seats, best_by};

pub struct Spot<'a> {
    pub setup: &'a HoldemSetup,
    pub state: &'a HoldemState,
    pub seat: Seat,
    pub deck: Deck<'a>,
    /// The other players who are still in the game.
    pub others: Seats,
    /// Those of them who are still in the hand.
    pub opponents: Seats,
    /// In the whole hand.
    pub put_in: BySeat,
    /// Of this hand.
    pub actions: Vec<Action>,
    pub history: &'a [PlayedMove],
}

impl<'a> Spot<'a> {
    pub fn new(seen: &'a BotView<HoldemSetup, HoldemState>) -> Option<Self> {
        let BotView { setup, state, seat, totals, history, .. } = seen;
        let others = Seats::all(state.out.len()).filter(|it| it != *seat && !state.out[it]);
        let (brought, stacks) = (by_seat(totals), by_seat(&state.stacks));
        let earlier = history.partition_point(|made| made.deal < Some(state.deal));
        Some(Self {
            setup,
            state,
            seat: *seat,
            deck: Deck::new(state.hole_cards[*seat]?, &state.board),
            others,
            opponents: others.filter(|other| !state.folded[other]),
            put_in: std::array::from_fn(|seat| brought[seat] - stacks[seat]),
            actions: actions(&history[earlier..]),
            history,
        })
    }

    /// The moves since a third player last moved. How the other played at a fuller table says
    /// little about how it plays now.
    pub fn history_with(&self, other: Seat) -> &[PlayedMove] {
        let by_a_third = |made: &PlayedMove| made.seat != self.seat && made.seat != other;
        self.history.rsplit(by_a_third).next().unwrap_or_default()
    }

    pub fn board_on(&self, street: Street) -> &[Card] {
        self.state.board.get(..street.board_cards()).unwrap_or(&self.state.board)
    }

    pub fn stay(&self) -> Play {
        if self.state.to_call > 0 { Play::Call } else { Play::Check }
    }

    pub fn give_up(&self) -> Play {
        if self.state.to_call > 0 { Play::Fold } else { Play::Check }
    }

    /// The pot once we have called.
    pub fn pot(&self) -> f64 {
        (self.state.pot + self.state.to_call) as f64
    }

    /// The part of that pot which we could win.
    pub fn at_stake(&self) -> f64 {
        let own = self.put_in[self.seat] + self.state.to_call;
        let matched: i64 = self.put_in.iter().map(|&chips| chips.min(own)).sum();
        (matched + self.state.to_call).max(1) as f64
    }

    /// The equity that a call needs.
    pub fn price(&self) -> f64 {
        self.state.to_call as f64 / self.at_stake()
    }

    pub fn in_big_blinds(&self, chips: i64) -> f64 {
        chips as f64 / self.setup.stakes().big_blind() as f64
    }

    /// The bet with which a seat is all-in.
    pub fn reach(&self, seat: Seat) -> i64 {
        self.state.bets[seat] + self.state.stacks[seat]
    }

    /// The opponents who are not all-in.
    pub fn with_chips(&self) -> Seats {
        self.opponents.filter(|seat| self.state.stacks[seat] > 0)
    }

    /// Whether we act last after the flop.
    pub fn in_position(&self) -> bool {
        let acting = self.with_chips() | Seats::one(self.seat);
        acting.round_after(self.state.button).last() == Some(self.seat)
    }

    /// A raise by this share of the pot, as far as the limits allow.
    pub fn raise(&self, share: f64) -> Play {
        let facing = self.state.bets.iter().copied().max().unwrap_or(0);
        let wanted = facing.saturating_add((share * self.pot()) as i64);
        self.state.raise_to.map_or(self.stay(), |to| Play::RaiseTo(wanted.clamp(to.min, to.max)))
    }

    /// The best of a few moves, by the chips that each is expected to gain over folding. Those
    /// within a twentieth of `pot` go either way, so that a move does not give the hand away.
    pub fn by_expectation(
        &self,
        pot: f64,
        expectation: impl Fn(Play) -> f64,
        rng: &mut Rng,
    ) -> Play {
        let mut plays = vec![self.give_up(), self.stay()];
        plays.extend(
            [0.35, 0.65, 0.95].map(|share| self.raise(share + rng.random_range(0.0..0.15))),
        );
        plays.dedup();
        let mixed = |&play: &Play| {
            let gain = if play == Play::Fold { 0.0 } else { expectation(play) };
            gain + pot * rng.random_range(0.0..0.05)
        };
        best_by(plays, mixed).map_or(self.give_up(), |(play, _)| play)
    }

    /// With betting still to come, good hands win more than their equity, and weak ones less.
    pub fn realised(&self, equity: f64, all_in: bool, habits: &Habits) -> f64 {
        let streets_left = 3.0 - self.state.street as u8 as f64;
        let position = if self.in_position() { 0.01 } else { -0.01 };
        let leverage = (equity - 0.5) * equity.min(1.0 - equity) * (0.25 + 0.5 * habits.raises);
        if all_in { equity } else { equity + streets_left * (leverage + position) }
    }
}

/// Being raised again costs a weak hand its share, and a fair one more chips.
pub fn pushed_back(share: f64, raise: f64, habits: &Habits) -> f64 {
    habits.raises * (0.6 - share).max(0.0) * raise
}
