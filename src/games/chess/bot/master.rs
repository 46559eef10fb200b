//! `bot:4` plays the move that the analysis finds.

use crate::games::chess::analysis::evaluation::Weights;
use crate::games::chess::analysis::{Effort, analyse_with};
use crate::games::chess::line::Line;
use crate::games::chess::{ChessSetup, ChessState, uci_of};
use crate::rules::{BotView, Rng};

/// The most positions that it visits for a move.
const EFFORT: Effort = Effort::up_to(600_000);
/// For this many plies its weights are blurred, or every game would open alike.
const VARIED_PLIES: usize = 8;
const BLUR: i16 = 10;

pub fn choose(seen: &BotView<ChessSetup, ChessState>, rng: &mut Rng) -> Option<String> {
    let moves = seen.history.iter().map(|made| made.text.as_str());
    let Line { position, earlier } = Line::after(&seen.setup, moves)?;
    let blur = if seen.history.len() < VARIED_PLIES { BLUR } else { 0 };
    let analysis = analyse_with(&Weights::tuned().blurred(blur, rng), &position, &earlier, EFFORT)?;
    Some(uci_of(&position, analysis.best))
}
