//! Works on the reviews that are running, a short stint at a time.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::{Instant, sleep};

use super::Evaluator;
use crate::engine::Clock;
use crate::live::{Hub, Topic};
use crate::model::{Error, Result, Review, ReviewId};
use crate::rules::Millis;
use crate::store::{self, Store};

/// After this long, what has been found is stored, and another user's review has its turn.
const STINT: Duration = Duration::from_millis(500);
/// After this, any server may take a stint for lost.
const LEASE: Millis = 10_000;
/// How often it looks for a lease that has ended.
const LOOK_EVERY: Duration = Duration::from_secs(1);
const SHORTEST_PAUSE: Duration = Duration::from_millis(10);

#[derive(derive_new::new)]
pub struct Reviewer {
    store: Store,
    clock: Arc<Clock>,
    hub: Arc<Hub>,
    evaluator: Evaluator,
}

impl Reviewer {
    pub async fn run(self: Arc<Self>) {
        loop {
            let mut news = self.hub.subscribe(Topic::Reviewers, LOOK_EVERY);
            // An error is logged where it arises, and the lease runs out.
            if !self.do_a_stint().await.unwrap_or(false) {
                // While the server stops, the wait for news ends at once.
                sleep(SHORTEST_PAUSE).await;
                news.changed().await;
            }
        }
    }

    /// Says whether there was anything to do.
    async fn do_a_stint(&self) -> Result<bool> {
        let Some(id) = self.lease().await? else { return Ok(false) };
        let review = self.advance(id).await?;
        let mut db = self.store.write().await?;
        match review {
            Some(review) => {
                store::reviews::advance(&mut db, &review, self.clock.shared_now()).await?
            }
            // It would hold up its user's other reviews for ever.
            None => store::reviews::delete(&mut db, id).await?,
        }
        self.hub.commit_and_wake(db, vec![Topic::Review(id)]).await?;
        Ok(true)
    }

    async fn lease(&self) -> Result<Option<ReviewId>> {
        let now = self.clock.shared_now();
        if !store::reviews::any_due(&mut self.store.read().await?, now).await? {
            return Ok(None);
        }
        let mut db = self.store.write().await?;
        let leased = store::reviews::lease(&mut db, now, now + LEASE).await?;
        db.commit().await?;
        Ok(leased)
    }

    /// None if it has been deleted, or can never be done. A failure of the database proves neither.
    async fn advance(&self, id: ReviewId) -> Result<Option<Review>> {
        let give_up = |cause: &dyn std::fmt::Display| {
            tracing::error!(%id, %cause, "dropping a review that can't be done");
            Ok(None)
        };
        let found = match store::reviews::find(&mut self.store.read().await?, id).await {
            Err(cause @ store::Error::Unreadable(_)) => return give_up(&cause),
            found => found?,
        };
        let (Some(mut review), began) = (found, Instant::now()) else { return Ok(None) };
        while !review.is_done() && began.elapsed() < STINT {
            let mut moves = review.moves();
            moves.truncate(review.evaluations.len());
            match self.evaluator.evaluate(review.setup().clone(), moves).await {
                Err(Error::Internal) => return give_up(&"its search has failed"),
                evaluation => review.evaluations.push(evaluation?),
            }
        }
        Ok(Some(review))
    }
}
