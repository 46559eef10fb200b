//! Any game's position behind one type, with moves as text.

use smol_str::SmolStr;

use super::{Game, State};
use crate::rules::{
    BadMove, Chance, Dealing, Outcome, Place, Score, Seat, Seats, Termination, Viewer,
};

/// A move as it is shown.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Described {
    pub text: String,
    pub notation: String,
    /// What the others see instead of both, if the move is secret.
    pub mask: Option<SmolStr>,
}

/// [`crate::rules::Rules`] without its types. See there for what each method means.
pub trait Position: Send + Sync {
    fn copy(&self) -> Box<dyn Position>;
    fn to_move(&self) -> Seats;
    fn legal_moves(&self, seat: Seat) -> Vec<String>;
    /// Judges a move, and gives its canonical spelling.
    fn judge(&self, seat: Seat, text: &str) -> Result<String, BadMove>;
    fn play(&mut self, seat: Seat, text: &str, chance: &mut Chance) -> Result<(), BadMove>;
    /// Plays a move and says how it is shown, which costs more.
    fn play_described(
        &mut self,
        seat: Seat,
        text: &str,
        chance: &mut Chance,
    ) -> Result<Described, BadMove>;
    fn leave(&mut self, leavers: Seats, chance: &mut Chance) -> bool;
    fn knocked_out(&self) -> Seats;
    fn knockout(&self) -> Termination;
    fn termination(&self) -> Option<Termination>;
    fn totals(&self) -> Vec<i64>;
    fn places(&self, leavers: &[Seats]) -> Vec<Place>;
    fn scores(&self, outcomes: &[Outcome]) -> Vec<Score>;
    fn draw_claim(&self) -> Option<Termination>;
    fn wins_on_time(&self, seat: Seat) -> bool;
    fn could_win(&self, seat: Seat) -> bool;
    fn view(&self, viewer: Viewer) -> State;
    fn dealing(&mut self) -> Option<&mut dyn Dealing>;
    fn is_sound(&self) -> bool;

    /// Whether the others could play on if these seats left. It runs no script.
    fn outlasts(&self, leavers: Seats) -> bool {
        self.copy().leave(leavers, &mut Chance::none())
    }

    /// Whether a game whose kind is not known to have secrets has kept any from this viewer.
    fn has_hidden_from(&self, _viewer: Viewer) -> bool {
        false
    }

    /// False once such a game has kept a secret from anyone, or used chance.
    fn is_open(&self) -> bool {
        true
    }
}

pub(super) struct TypedPosition<G>(pub G);

impl<G: Game> Position for TypedPosition<G> {
    fn copy(&self) -> Box<dyn Position> {
        Box::new(Self(self.0.clone()))
    }

    fn to_move(&self) -> Seats {
        self.0.to_move()
    }

    fn legal_moves(&self, seat: Seat) -> Vec<String> {
        self.0.legal_moves(seat).into_iter().map(|legal| self.0.write_move(legal)).collect()
    }

    fn judge(&self, seat: Seat, text: &str) -> Result<String, BadMove> {
        self.0.read_move(seat, text).map(|chosen| self.0.write_move(chosen))
    }

    fn play(&mut self, seat: Seat, text: &str, chance: &mut Chance) -> Result<(), BadMove> {
        self.0.read_move(seat, text).map(|chosen| self.0.apply(seat, chosen, chance))
    }

    fn play_described(
        &mut self,
        seat: Seat,
        text: &str,
        chance: &mut Chance,
    ) -> Result<Described, BadMove> {
        let chosen = self.0.read_move(seat, text)?;
        let described = Described {
            text: self.0.write_move(chosen),
            notation: self.0.notation(chosen),
            mask: self.0.mask(chosen).map(SmolStr::new_static),
        };
        self.0.apply(seat, chosen, chance);
        Ok(described)
    }

    fn leave(&mut self, leavers: Seats, chance: &mut Chance) -> bool {
        self.0.leave(leavers, chance)
    }

    fn knocked_out(&self) -> Seats {
        self.0.knocked_out()
    }

    fn knockout(&self) -> Termination {
        G::KNOCKOUT
    }

    fn termination(&self) -> Option<Termination> {
        self.0.termination()
    }

    fn totals(&self) -> Vec<i64> {
        self.0.totals()
    }

    fn places(&self, leavers: &[Seats]) -> Vec<Place> {
        self.0.places(leavers)
    }

    fn scores(&self, outcomes: &[Outcome]) -> Vec<Score> {
        self.0.scores(outcomes)
    }

    fn draw_claim(&self) -> Option<Termination> {
        self.0.draw_claim()
    }

    fn wins_on_time(&self, seat: Seat) -> bool {
        self.0.wins_on_time(seat)
    }

    fn could_win(&self, seat: Seat) -> bool {
        self.0.could_win(seat)
    }

    fn view(&self, viewer: Viewer) -> State {
        State::new::<G>(self.0.view(viewer))
    }

    fn dealing(&mut self) -> Option<&mut dyn Dealing> {
        self.0.dealing()
    }

    fn is_sound(&self) -> bool {
        self.0.is_sound()
    }
}
