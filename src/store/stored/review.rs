//! The column `reviews.evaluations`.

use serde::{Deserialize, Serialize};

use super::Stored;
use crate::rules::Evaluation;

/// For each position: the score, whether it is exact, the moves until mate, and the best move.
#[derive(Serialize, Deserialize)]
pub struct StoredEvaluations(Vec<(f32, bool, Option<i32>, Option<String>)>);

impl From<Vec<Evaluation>> for StoredEvaluations {
    fn from(all: Vec<Evaluation>) -> Self {
        Self(all.into_iter().map(|it| (it.score, it.is_exact, it.mate, it.best)).collect())
    }
}

impl From<StoredEvaluations> for Vec<Evaluation> {
    fn from(StoredEvaluations(all): StoredEvaluations) -> Self {
        let read = |(score, is_exact, mate, best)| Evaluation { score, is_exact, mate, best };
        all.into_iter().map(read).collect()
    }
}

impl Stored for Vec<Evaluation> {
    type Form = StoredEvaluations;
}
