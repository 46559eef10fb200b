//! The rules of each game, as pure functions of a position and a move.

mod outcome;

pub use crate::games::kinds::{FinishedDeal, Kind, Setup, State};
pub use crate::games::position::{Described, Position};
pub use outcome::{Outcome, Score, Termination};

/// A player's place at the table, from 0.
pub type Seat = usize;

/// Whose eyes a view is for: a seat's, or a spectator's.
pub type Viewer = Option<Seat>;

/// A position of one kind of game.
pub trait Rules: Clone + Send + Sync + 'static {
    type Setup: Default;
    /// A move that is legal in the position that it was read in.
    type Move: Copy;
    type View;

    const NAME: &'static str;
    const ROLES: &'static [&'static str];
    /// Stored with each game. A fix that would replay an old log differently raises it, and keeps
    /// the old behaviour for the old number.
    const REVISION: u32 = 1;

    /// Checks a setup, and gives it in canonical form with the first position.
    fn start(setup: &Self::Setup) -> Result<(Self::Setup, Self), BadSetup>;

    /// The seat to move. It means nothing once the game has ended.
    fn turn(&self) -> Seat;

    /// What the seat on turn could play. A draw that ends the game by itself does not empty this.
    fn legal_moves(&self) -> Vec<Self::Move>;

    /// Reads a move as a person might type it, and judges it.
    fn read_move(&self, text: &str) -> Result<Self::Move, BadMove>;

    /// The one spelling that is listed and stored.
    fn write_move(&self, chosen: Self::Move) -> String;

    /// The spelling that people read.
    fn notation(&self, chosen: Self::Move) -> String {
        self.write_move(chosen)
    }

    /// What everyone but the mover sees in place of a secret move.
    fn mask(&self, _chosen: Self::Move) -> Option<&'static str> {
        None
    }

    fn apply(&mut self, chosen: Self::Move);

    /// Why the game is over, if the moves have ended it.
    fn termination(&self) -> Option<Termination>;

    /// Each seat's total so far; the highest wins. An unfinished deal does not count.
    fn totals(&self) -> Vec<i64>;

    /// The scores of a game that ends here with these outcomes.
    fn scores(&self, outcomes: &[Outcome]) -> Vec<Score> {
        outcomes.iter().copied().map(Score::from).collect()
    }

    /// The draw that either player may claim now.
    fn draw_claim(&self) -> Option<Termination> {
        None
    }

    /// Whether `seat` wins when its opponent runs out of time.
    fn wins_on_time(&self, _seat: Seat) -> bool {
        true
    }

    fn view(&self, viewer: Viewer) -> Self::View;

    /// The card side of a card game.
    fn dealing(&mut self) -> Option<&mut dyn Dealing> {
        None
    }
}

/// What a game that is played in deals adds to its [`Rules`].
///
/// Only a deal's number and the [`Rules::totals`] last from one deal to the next, so replay can
/// start at any deal.
pub trait Dealing {
    /// The number of the deal that must start before anyone can move.
    fn next_deal(&self) -> Option<u32>;

    /// A deal's cards, in the form that [`Dealing::deal`] reads.
    fn shuffle(&self, rng: &mut dyn rand::Rng) -> String;

    /// Goes to the moment after `finished` deals that left these totals.
    fn resume(&mut self, finished: u32, totals: &[i64]) -> Result<(), String>;

    /// Starts the next deal, or says what is wrong with the cards.
    fn deal(&mut self, cards: &str) -> Result<(), String>;

    /// Calls off the deal in progress, because the game ends in the middle of it.
    fn cut_short(&mut self);

    fn finished_deals(&self) -> u32;

    fn last_deal(&self, viewer: Viewer) -> Option<FinishedDeal>;
}

pub const MAX_DEALS: u32 = 10_000;
pub const BETWEEN_DEALS: &str = "no deal is being played";

pub fn check_deals(deals: u32) -> Result<(), BadSetup> {
    let refusal = || BadSetup::new("deals", format!("must be 1 to {MAX_DEALS}"));
    (1..=MAX_DEALS).contains(&deals).then_some(()).ok_or_else(refusal)
}

/// Why a game can't start from a setup.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{field}: {reason}")]
pub struct BadSetup {
    pub field: &'static str,
    pub reason: String,
}

impl BadSetup {
    pub fn new(field: &'static str, reason: impl Into<String>) -> Self {
        Self { field, reason: reason.into() }
    }
}

/// Why a move is refused, in a player's words.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum BadMove {
    #[error("{0}")]
    Malformed(String),
    #[error("{0}")]
    Illegal(String),
}

impl BadMove {
    pub fn malformed(reason: impl Into<String>) -> Self {
        Self::Malformed(reason.into())
    }

    pub fn illegal(reason: impl Into<String>) -> Self {
        Self::Illegal(reason.into())
    }
}

pub fn without_spaces(text: &str) -> String {
    text.split_whitespace().collect()
}
