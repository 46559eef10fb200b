//! Working out how a review's positions stand, when no bot has to think.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use tokio::time::timeout;

use super::UciEngine;
use crate::games::Setup;
use crate::limits::{Activity, Pool, Shares, Spender, locked};
use crate::model::{Error, Result};
use crate::rules::Evaluation;

/// So that reviews go on, slowly, on a server whose bots never rest.
const LONGEST_WAIT_FOR_BOTS: Duration = Duration::from_secs(1);

pub struct Evaluator {
    bots: Activity,
    pool: Pool,
    engine: Option<Arc<Mutex<UciEngine>>>,
}

impl Evaluator {
    pub fn start(bots: Activity, engine: Option<UciEngine>) -> std::io::Result<Self> {
        let pool = Pool::start("reviews", Shares::of("reviews", (1, 1), 1))?;
        Ok(Self { bots, pool, engine: engine.map(|it| Arc::new(it.into())) })
    }

    /// The position after these moves. An internal error would come again on every try.
    pub(super) async fn evaluate(&self, setup: Setup, moves: Vec<String>) -> Result<Evaluation> {
        timeout(LONGEST_WAIT_FOR_BOTS, self.bots.lull()).await.ok();
        let engine = self.engine.clone();
        let evaluate = move || {
            let by_engine = engine.and_then(|engine| locked(&engine).evaluate(&setup, &moves));
            by_engine.or_else(|| setup.kind().evaluate(&setup, &moves))
        };
        let evaluation = self.pool.run(Spender::Lobby, evaluate).await?;
        evaluation.ok_or_else(|| Error::internal("the rules refuse a review's moves"))
    }
}

#[cfg(test)]
mod tests {
    use tokio::time::{Instant, sleep};

    use super::*;
    use crate::games::Kind;

    /// The paused clock moves only by what is waited for, so the times are exact.
    #[tokio::test(start_paused = true)]
    async fn it_waits_for_the_bots_but_not_for_ever() {
        let bots = Activity::default();
        let time_taken = async || {
            // A used pool frees its thread a moment after the answer, and the clock would jump.
            let evaluator = Evaluator::start(bots.clone(), None).unwrap();
            let setup = "tictactoe".parse::<Kind>().unwrap().default_setup();
            let (moves, began) = (["1", "4", "2", "5"].map(String::from), Instant::now());
            assert_eq!(evaluator.evaluate(setup, moves.into()).await.unwrap().score, 1.0);
            began.elapsed()
        };
        assert_eq!(time_taken().await, Duration::ZERO);

        let (search, a_while) = (bots.begin(), Duration::from_millis(300));
        assert_eq!(time_taken().await, LONGEST_WAIT_FOR_BOTS);

        let end_search = async {
            sleep(a_while).await;
            drop(search);
        };
        assert_eq!(tokio::join!(time_taken(), end_search).0, a_while);
    }
}
