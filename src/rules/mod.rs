//! The interface of a game, and nothing about any one game.

mod analysis;
mod bot;
mod chance;
mod dealing;
mod history;
mod outcome;
mod places;
mod refusals;
mod seats;
mod text_board;

use std::ops::RangeInclusive;

use serde::Serialize;
use serde::de::DeserializeOwned;
use utoipa::ToSchema;

pub use analysis::{
    Analyst, ChanceOfScore, Evaluation, Judgement, Remark, certain_chance, estimated_chance,
    position_after,
};
pub use bot::{Bot, BotView, Level, Rng, best_by};
pub use chance::{Chance, Draws};
pub use dealing::{BETWEEN_DEALS, Carryover, Dealing, FinishedDeal, MAX_DEALS, check_deals};
pub use history::{Millis, PastDeal, PlayedMove, TimeControl, Version};
pub use outcome::{Outcome, Score, Termination, Verdict};
pub use places::{Place, outcomes_of, places_by, places_by_totals};
pub use refusals::{BadMove, BadSetup, BadStart, GameFault};
pub use seats::{MAX_SEATS, Seat, Seats, Viewer};
pub use text_board::{Audience, TextBoard};

/// A position of one kind of game. All of it is pure: the same calls give the same answers.
pub trait Rules: Clone + Send + Sync + 'static {
    /// The options of a game, as requests and answers have them. It must be a struct.
    type Setup: Default + Clone + PartialEq + Serialize + DeserializeOwned + ToSchema + Send + Sync;
    /// The same as the database has them, which every later release must read. A game without
    /// options can give its `Setup`.
    type StoredSetup: Serialize + DeserializeOwned + From<Self::Setup> + Into<Self::Setup>;
    /// What one viewer may see of a position. It must be a struct.
    type State: Clone + Serialize + ToSchema + Send + Sync;
    /// A move that is legal in the position that it was read in.
    type Move: Copy;

    /// The kind's name in the API and the database: lower-case letters and digits.
    const ID: &'static str;
    /// Its name for people.
    const NAME: &'static str;
    /// The fewest and the most seats that a setup can have.
    const SEATS: RangeInclusive<usize>;
    /// Whether the game hides anything from anyone, such as cards. Moves that are hidden only
    /// while others are choosing at the same time don't count.
    const HAS_SECRETS: bool;
    /// The revision that new games start under. A fix that would replay an old log differently
    /// raises it, and keeps the old behaviour for games that `start` with the old number.
    const REVISION: u32 = 1;
    /// The oldest revision whose moves play as they do now. A saved game from that one or a later
    /// one is resumed under `REVISION`, and an older one under its own.
    const SAME_MOVES_SINCE: u32 = Self::REVISION;
    /// How long a first move may take before the clock runs, where a program may be playing.
    const FREE_FIRST_MOVE_S: u32 = 0;
    /// How a game ends when the last person in it is knocked out, and only bots remain.
    const KNOCKOUT: Termination = Termination::Completed;

    /// What each seat is called, such as `white`. There are as many seats as roles.
    fn roles(setup: &Self::Setup) -> Vec<&'static str>;

    /// Fills in the options that a canonical setup leaves to chance, or gives None if it leaves
    /// none. A challenge keeps them open. Its game shows what was drawn, and a rematch keeps that.
    fn draw_setup(_setup: &Self::Setup, _chance: &mut Chance) -> Option<Self::Setup> {
        None
    }

    /// Checks a setup, and gives it in canonical form with the first position.
    fn start(
        setup: &Self::Setup,
        revision: u32,
        chance: &mut Chance,
    ) -> Result<(Self::Setup, Self), BadSetup>;

    /// The seats on turn. It means nothing once the game has ended.
    ///
    /// If there are several, a move is sealed until the others have moved too: the table masks it
    /// in the list of moves, and `view` must hide it as well.
    fn to_move(&self) -> Seats;

    /// What a seat on turn could play. A draw that ends the game by itself does not empty this.
    fn legal_moves(&self, seat: Seat) -> Vec<Self::Move>;

    /// Reads the move of a seat on turn as a person might type it, and judges it.
    fn read_move(&self, seat: Seat, text: &str) -> Result<Self::Move, BadMove>;

    /// The one spelling that is listed and stored. It must be one line of text.
    fn write_move(&self, chosen: Self::Move) -> String;

    /// The spelling that people read.
    fn notation(&self, chosen: Self::Move) -> String {
        self.write_move(chosen)
    }

    /// What everyone but the mover sees in place of a secret move.
    fn mask(&self, _chosen: Self::Move) -> Option<&'static str> {
        None
    }

    fn apply(&mut self, seat: Seat, chosen: Self::Move, chance: &mut Chance);

    /// Takes out seats that have resigned or run out of time, and says whether the others play
    /// on. It is asked only if at least two remain.
    fn leave(&mut self, _leavers: Seats, _chance: &mut Chance) -> bool {
        false
    }

    /// The seats that the rules have put out for good, such as for want of chips. If the game goes
    /// on, they count as having left. `places` ranks those who go out in the same step.
    fn knocked_out(&self) -> Seats {
        Seats::NONE
    }

    /// Why the game is over, if the moves have ended it.
    fn termination(&self) -> Option<Termination>;

    /// Each seat's total so far; the highest wins. An unfinished deal does not count.
    fn totals(&self) -> Vec<i64>;

    /// The places of a game that ends here. `leavers` are in the order in which they left.
    fn places(&self, leavers: &[Seats]) -> Vec<Place> {
        places_by_totals(&self.totals(), leavers)
    }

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

    /// Whether `seat` could still win by play. If not, it only draws when its opponent resigns or
    /// runs out of time. This is asked once and the log keeps the answer, so it may be costly.
    fn could_win(&self, _seat: Seat) -> bool {
        true
    }

    fn view(&self, viewer: Viewer) -> Self::State;

    /// The card side of a card game.
    fn dealing(&mut self) -> Option<&mut dyn Dealing> {
        None
    }

    /// The default options at a table of this size, which is within `SEATS`. It is for those who
    /// can't write a setup, such as at a terminal.
    fn setup_for(_seats: usize) -> Self::Setup {
        Self::Setup::default()
    }

    /// The same options at a table with one seat less, if there is one. A tournament takes it when
    /// its players don't fill all tables.
    fn smaller(_setup: &Self::Setup) -> Option<Self::Setup> {
        None
    }

    /// Setups that have a name of their own, which a terminal takes in place of the kind's. It is
    /// made of lower-case letters and digits.
    fn named_setups() -> Vec<(&'static str, Self::Setup)> {
        Vec::new()
    }

    /// The setups beside the default one that can be rated, and that count toward records.
    fn other_rated_setups() -> Vec<Self::Setup> {
        Vec::new()
    }

    /// For the shared tests: setups that reach what the default one rarely does.
    fn sample_setups() -> Vec<Self::Setup> {
        Vec::new()
    }

    /// For the shared tests: whether what must always hold does, such as that no chip is lost.
    fn is_sound(&self) -> bool {
        true
    }
}
