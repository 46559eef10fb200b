//! The chips as the player on turn sees them, and the few moves that it chooses among.

use strum::VariantArray;

use crate::games::holdem::betting::RaiseRange;
use crate::games::holdem::bot::spot::Spot;
use crate::games::holdem::{BySeat, Chips, Play, Stakes, Street, by_seat};
use crate::rules::{Seat, Seats};

pub const CHOICES: usize = Choice::VARIANTS.len();
/// The shares of the pot by which a small, a medium and a pot raise go.
const RAISES: [f32; 3] = [0.4, 0.7, 1.0];
/// A raise is up to this share of the pot more or less than its choice says.
const BLUR: f32 = 0.1;
/// Nobody needs to risk more than this many pots at once.
const LARGEST_ALL_IN: i64 = 10;

#[derive(Debug, Clone, Copy, PartialEq, Eq, VariantArray)]
pub enum Choice {
    Fold,
    /// A check or a call.
    Stay,
    SmallRaise,
    MediumRaise,
    PotRaise,
    /// For more than the pot, so only at no-limit.
    AllIn,
}

#[derive(Debug, Clone)]
pub struct Scene {
    pub stakes: Stakes,
    pub street: Street,
    pub seat: Seat,
    pub button: Seat,
    /// Those who are still in the game.
    pub players: Seats,
    /// The others who are still in the hand.
    pub opponents: Seats,
    pub stacks: BySeat,
    /// On this street.
    pub bets: BySeat,
    /// In the whole hand.
    pub put_in: BySeat,
    pub to_call: i64,
    pub raise_to: Option<RaiseRange>,
}

impl Scene {
    pub(super) fn of_spot(spot: &Spot) -> Self {
        let Spot { state, seat, opponents, put_in, .. } = *spot;
        Self {
            stakes: spot.setup.stakes(),
            street: state.street,
            seat,
            button: state.button,
            players: spot.others | Seats::one(seat),
            opponents,
            stacks: by_seat(&state.stacks),
            bets: by_seat(&state.bets),
            put_in,
            to_call: state.to_call,
            raise_to: state.raise_to,
        }
    }

    /// The tuner plays too many hands to make a view for each move.
    pub fn of_chips(chips: &Chips, stakes: Stakes) -> Self {
        Self {
            stakes,
            street: chips.street,
            seat: chips.turn,
            button: chips.button,
            players: chips.dealt,
            opponents: chips.live - Seats::one(chips.turn),
            stacks: chips.stacks,
            bets: chips.bets,
            put_in: std::array::from_fn(|seat| chips.gathered[seat] + chips.bets[seat]),
            to_call: chips.call_cost(),
            raise_to: chips.raise_range().ok(),
        }
    }

    /// Our bet once we have called.
    fn called(&self) -> i64 {
        self.bets[self.seat] + self.to_call
    }

    /// What we could win of the pot once we have called.
    pub fn pot(&self) -> i64 {
        let own = self.put_in[self.seat] + self.to_call;
        (self.put_in.iter().map(|&chips| chips.min(own)).sum::<i64>() + self.to_call).max(1)
    }

    /// What we could still bet against an opponent once we have called.
    pub fn left_against(&self, other: Seat) -> i64 {
        let reach = |seat: Seat| self.bets[seat] + self.stacks[seat];
        (reach(self.seat).min(reach(other)) - self.called()).max(0)
    }

    /// The same against the opponent who has most.
    pub fn left(&self) -> i64 {
        self.opponents.iter().map(|other| self.left_against(other)).max().unwrap_or(0)
    }

    /// By [`Choice`]. Of raises that come to the same amount, only the first is open.
    pub fn open_choices(&self) -> [bool; CHOICES] {
        let Some(RaiseRange { min, max }) = self.raise_to else {
            return [self.to_call > 0, true, false, false, false, false];
        };
        let (pot, called, left) = (self.pot(), self.called(), self.left());
        let all_in = (called + left).clamp(min, max);
        let [small, medium, large] =
            RAISES.map(|share| (called + (share * pot as f32) as i64).clamp(min, all_in));
        let shoves = all_in > large && all_in >= called + left && left <= LARGEST_ALL_IN * pot;
        [self.to_call > 0, true, true, medium > small, large > medium, shoves]
    }

    /// A lot from 0 to 1 blurs the size of a raise.
    pub fn play(&self, choice: Choice, lot: f32) -> Play {
        let blurred = |share: f32| self.raise(share + BLUR * (2.0 * lot - 1.0));
        match choice {
            Choice::Fold if self.to_call > 0 => Play::Fold,
            Choice::Fold | Choice::Stay => self.stay(),
            Choice::SmallRaise => blurred(RAISES[0]),
            Choice::MediumRaise => blurred(RAISES[1]),
            Choice::PotRaise => blurred(RAISES[2]),
            Choice::AllIn => self.raise(f32::INFINITY),
        }
    }

    fn stay(&self) -> Play {
        if self.to_call > 0 { Play::Call } else { Play::Check }
    }

    /// By this share of the pot, as far as the limits allow and anybody could call.
    pub fn raise(&self, share: f32) -> Play {
        let wanted = self.called() + ((share * self.pot() as f32) as i64).min(self.left());
        self.raise_to.map_or(self.stay(), |to| Play::RaiseTo(wanted.clamp(to.min, to.max)))
    }
}
