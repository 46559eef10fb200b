//! Chess by alpha-beta search.

mod evaluation;
mod master;
mod search;

use rand::RngExt;
use shakmaty::{Move, Position};

use super::line::Line;
use super::{Chess, ChessSetup, ChessState, review, uci_of};
use crate::rules::{Analyst, Bot, BotView, Level, Rng};
use search::Search;

impl Bot for Chess {
    const ANALYST: Option<Analyst<ChessSetup>> = Some(review::ANALYST);

    fn choose(
        level: Level,
        seen: &BotView<ChessSetup, ChessState>,
        rng: &mut Rng,
    ) -> Option<String> {
        if level == Level::Master {
            return master::choose(seen, rng);
        }
        let BotView { setup, history, .. } = seen;
        let moves = history.iter().map(|made| made.text.as_str());
        let Line { position, earlier } = Line::after(setup, moves)?;
        // Positions to visit, and the centipawns by which a move can be misjudged.
        let (effort, blur) = level.pick([(60, 220), (4_000, 25), (120_000, 0)]);
        let mut search = Search::new(effort);
        earlier.iter().for_each(|before| search.remember(before));
        // Without this, every game would open alike.
        let blur = if history.len() < 8 { blur.max(16) } else { blur };
        let whims =
            position.legal_moves().into_iter().map(|legal| (legal, rng.random_range(0..=blur)));
        let best: Move = search.best(&position, whims.collect())?;
        Some(uci_of(&position, best))
    }
}
