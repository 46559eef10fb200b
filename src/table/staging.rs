//! The situation that a sandbox sets up for a test.

use super::entry::Event;
use super::{Act, Command, Randomness, Refusal, Table};
use crate::rules::Seats;

/// What a sandbox fixes in a game. It is stored beside the log, and never shown.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Staging {
    /// The cards of the first deals.
    pub decks: Vec<String>,
    pub seed: Option<u64>,
    /// The moves that the game starts with.
    pub moves: Vec<String>,
    /// The bots' first moves after those.
    pub script: Vec<String>,
}

impl Table {
    /// Plays the staged moves, each for the lowest seat on turn. An error has the move's index.
    pub fn play_staged(&mut self, randomness: &mut Randomness) -> Result<(), (usize, Refusal)> {
        let now = self.updated_at();
        for (index, text) in randomness.staging.moves.iter().enumerate() {
            let seat = self.to_move().lowest().unwrap_or(0);
            let act = Act::Move { text: text.clone(), offer_draw: false };
            let played = self.decide(seat, &Command::new(act, None), now, randomness);
            played.map_err(|refusal| (index, refusal))?;
        }
        Ok(())
    }

    /// How far `bots` have come in the script. A move that was taken back is due again. It needs
    /// the whole log.
    pub fn place_in_script(&self, staging: &Staging, bots: Seats) -> usize {
        let given = self.inherited_plies() as usize + staging.moves.len();
        let is_move = |&index: &usize| matches!(self.entries[index].event, Event::Move(..));
        let Some(first) = (0..self.entries.len()).filter(is_move).nth(given) else { return 0 };
        let movers = self.steps.iter().filter(|step| step.entry >= first).flat_map(|it| it.mover);
        movers.filter(|&seat| bots.contains(seat)).count()
    }
}
