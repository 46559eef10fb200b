//! Any game's position behind one type, with moves as text.

use super::{Game, State};
use crate::rules::{BadMove, Dealing, Outcome, Score, Seat, Termination, Viewer};

/// A move as it is shown.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Described {
    pub text: String,
    pub notation: String,
    /// What the others see instead of both, if the move is secret.
    pub mask: Option<&'static str>,
}

/// [`crate::rules::Rules`] without its types. See there for what each method means.
pub trait Position: Send + Sync {
    fn turn(&self) -> Seat;
    fn legal_moves(&self) -> Vec<String>;
    /// Judges a move, and gives its canonical spelling.
    fn judge(&self, text: &str) -> Result<String, BadMove>;
    fn play(&mut self, text: &str) -> Result<(), BadMove>;
    /// Plays a move and says how it is shown, which costs more.
    fn play_described(&mut self, text: &str) -> Result<Described, BadMove>;
    fn termination(&self) -> Option<Termination>;
    fn totals(&self) -> Vec<i64>;
    fn scores(&self, outcomes: &[Outcome]) -> Vec<Score>;
    fn draw_claim(&self) -> Option<Termination>;
    fn wins_on_time(&self, seat: Seat) -> bool;
    fn view(&self, viewer: Viewer) -> State;
    fn dealing(&mut self) -> Option<&mut dyn Dealing>;
    fn is_sound(&self) -> bool;
}

pub(super) struct TypedPosition<G>(pub G);

impl<G: Game> Position for TypedPosition<G> {
    fn turn(&self) -> Seat {
        self.0.turn()
    }

    fn legal_moves(&self) -> Vec<String> {
        self.0.legal_moves().into_iter().map(|legal| self.0.write_move(legal)).collect()
    }

    fn judge(&self, text: &str) -> Result<String, BadMove> {
        self.0.read_move(text).map(|chosen| self.0.write_move(chosen))
    }

    fn play(&mut self, text: &str) -> Result<(), BadMove> {
        self.0.read_move(text).map(|chosen| self.0.apply(chosen))
    }

    fn play_described(&mut self, text: &str) -> Result<Described, BadMove> {
        let chosen = self.0.read_move(text)?;
        let described = Described {
            text: self.0.write_move(chosen),
            notation: self.0.notation(chosen),
            mask: self.0.mask(chosen),
        };
        self.0.apply(chosen);
        Ok(described)
    }

    fn termination(&self) -> Option<Termination> {
        self.0.termination()
    }

    fn totals(&self) -> Vec<i64> {
        self.0.totals()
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
