//! Reads the games of `self_play`, and says what each quiet position turned out to be worth.

use parlor::games::chess::analysis::evaluation::{
    FULL_SHARE, OPENING, STAGES, features_of, phase, winnable_share,
};
use shakmaty::fen::Epd;
use shakmaty::uci::UciMove;
use shakmaty::{CastlingMode, Chess, Position};

/// The lead, in centipawns, at which a player expects 73% of the point.
pub const SCALE: f32 = 170.0;
/// The share of a position's target that comes from the next position's, as λ does in TD(λ). The
/// rest comes from its own search.
const HINDSIGHT: f32 = 0.65;

/// The share of the point that a lead is worth, which is given in units of [`SCALE`].
pub fn expectation(lead: f32) -> f32 {
    1.0 / (1.0 + (-lead).exp())
}

pub struct Sample {
    /// Those of the player to move and of the other, each with how often it counts.
    pub features: [Box<[(u16, i16)]>; 2],
    /// How much the value of each stage counts.
    pub blend: [f32; STAGES],
    /// The share of the point, for the player to move.
    pub target: f32,
}

impl Sample {
    fn of(position: &Chess, lead: f32, target: f32) -> Self {
        let features = features_of(position).map(|tally| tally.entries().into());
        let leader = if lead >= 0.0 { position.turn() } else { !position.turn() };
        let share = winnable_share(position.board(), leader) as f32 / FULL_SHARE as f32;
        let middle = phase(position.board()) as f32 / OPENING as f32;
        Self { features, blend: [share * middle, share * (1.0 - middle)], target }
    }
}

/// None if the line is cut short, as the last one is after an interruption.
pub fn samples_of(game: &str) -> Option<Vec<Sample>> {
    let [start, moves, result] = game.split(',').collect::<Vec<_>>()[..] else { return None };
    let mut position: Chess =
        start.parse::<Epd>().ok()?.into_position(CastlingMode::Standard).ok()?;
    let mut searched = Vec::new();
    for word in moves.split_whitespace() {
        let (text, lead) = word.split_once(':')?;
        let best = text.parse::<UciMove>().ok()?.to_move(&position).ok()?;
        let is_quiet = !position.is_check() && !best.is_capture() && !best.is_promotion();
        searched.push((is_quiet.then(|| position.clone()), lead.parse::<f32>().ok()? / SCALE));
        position.play_unchecked(best);
    }
    let (mut target, mut samples) = (result.parse::<f32>().ok()?, Vec::new());
    for (quiet, lead) in searched.into_iter().rev() {
        target = HINDSIGHT * (1.0 - target) + (1.0 - HINDSIGHT) * expectation(lead);
        samples.extend(quiet.map(|position| Sample::of(&position, lead, target)));
    }
    Some(samples)
}
