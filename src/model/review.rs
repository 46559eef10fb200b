//! A review: how each position of a finished game stood, and what each move gave away.

use super::{Error, GameId, Result, ReviewId, SaveId};
use crate::games::Setup;
use crate::rules::{Chance, ChanceOfScore, Evaluation, Remark, Seat};
use crate::table::{BadLog, Progress, Snapshot};

/// It bounds what one request can have the server work on.
const MOST_PLIES: u32 = 1_000;
/// A move's accuracy halves with each loss of this much.
const HALVING_LOSS: f64 = 0.15;

/// What is reviewed.
#[derive(Debug, Clone, Copy)]
pub enum Reviewed {
    Game(GameId),
    Save(SaveId),
}

impl Reviewed {
    /// A review has the id of what it is of.
    pub fn review_id(self) -> Result<ReviewId> {
        match self {
            Self::Game(id) => id.as_str().parse(),
            Self::Save(id) => id.as_str().parse(),
        }
    }
}

#[derive(Debug, Clone)]
pub struct Review {
    pub id: ReviewId,
    pub snapshot: Snapshot,
    /// Of the first position and that after each move, as far as the review has come.
    pub evaluations: Vec<Evaluation>,
}

pub struct ReviewedMove {
    pub seat: Seat,
    pub text: String,
    pub notation: String,
    pub remark: Remark,
}

impl Review {
    pub fn new(id: ReviewId, snapshot: Snapshot) -> Result<Self> {
        if snapshot.plies() > MOST_PLIES {
            return Err(Error::invalid("id", format!("a review takes {MOST_PLIES} plies at most")));
        }
        Ok(Self { id, snapshot, evaluations: Vec::new() })
    }

    pub fn setup(&self) -> &Setup {
        &self.snapshot.setup
    }

    pub fn moves(&self) -> Vec<String> {
        match &self.snapshot.progress {
            Progress::Moves(moves) => moves.split_terminator(',').map(String::from).collect(),
            Progress::Steps(_) | Progress::Deals(_) => Vec::new(),
        }
    }

    pub fn is_done(&self) -> bool {
        self.evaluations.len() > self.snapshot.plies() as usize
    }

    /// The moves of which both the position before and that after have been evaluated.
    pub fn judged(&self) -> std::result::Result<Vec<ReviewedMove>, BadLog> {
        self.try_judging().ok_or_else(|| BadLog("a review does not fit its game".into()))
    }

    fn try_judging(&self) -> Option<Vec<ReviewedMove>> {
        let (chance, none) = (self.setup().kind().chance_of_score()?, &mut Chance::none());
        let (_, mut position) = self.setup().start(self.snapshot.revision, none).ok()?;
        let mut judged = Vec::new();
        for (text, [before, after]) in
            self.moves().into_iter().zip(self.evaluations.array_windows())
        {
            let seat = position.to_move().lowest()?;
            // Of moves that are surely as good, the one that was played is shown.
            let is_as_good = before.is_exact && after.is_exact && before.score == after.score;
            let best = before.best.clone().filter(|_| !is_as_good).unwrap_or_else(|| text.clone());
            let remark = Remark {
                evaluation: after.clone(),
                chance: chance(after.score, after.is_exact),
                loss: if best == text { 0.0 } else { loss(chance, seat, [before, after]) },
                best_notation: position.copy().play_described(seat, &best, none).ok()?.notation,
                best,
            };
            let notation = position.play_described(seat, &text, none).ok()?.notation;
            judged.push(ReviewedMove { seat, text, notation, remark });
        }
        Some(judged)
    }
}

/// Beside an estimate, an exact score is taken for one too. Else the last move before the exact
/// ones would be blamed for all the doubt that has gone.
fn loss(chance: ChanceOfScore, mover: Seat, positions: [&Evaluation; 2]) -> f64 {
    let is_exact = positions.iter().all(|it| it.is_exact);
    let [before, after] = positions.map(|it| chance(it.score, is_exact));
    if mover == 0 { before - after } else { after - before }.max(0.0)
}

/// From 0 to 100. None for a player who has made no move.
pub fn accuracy<'a>(remarks: impl Iterator<Item = &'a Remark>) -> Option<f64> {
    let each: Vec<f64> = remarks.map(|remark| 0.5_f64.powf(remark.loss / HALVING_LOSS)).collect();
    (!each.is_empty()).then(|| 100.0 * each.iter().sum::<f64>() / each.len() as f64)
}
