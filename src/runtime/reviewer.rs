//! Works on the reviews that are running, a short stint at a time, when no bot has to think.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use tokio::time::{Instant, sleep, timeout};

use super::UciEngine;
use crate::engine::Clock;
use crate::limits::{Activity, Pool, Shares, Spender, locked};
use crate::live::{Hub, Topic};
use crate::model::{Error, Result, Review, ReviewId};
use crate::rules::{Evaluation, Millis};
use crate::store::{self, Store};

/// After this long, what has been found is stored, and another user's review has its turn.
const STINT: Duration = Duration::from_millis(500);
/// After this, any server may take a stint for lost.
const LEASE: Millis = 10_000;
/// So that reviews go on, slowly, on a server whose bots never rest.
const LONGEST_DEFERENCE: Duration = Duration::from_secs(1);
/// How often it looks for a lease that has ended.
const LOOK_EVERY: Duration = Duration::from_secs(1);
const SHORTEST_PAUSE: Duration = Duration::from_millis(10);

pub struct Reviewer {
    store: Store,
    clock: Arc<Clock>,
    hub: Arc<Hub>,
    bots: Activity,
    pool: Pool,
    engine: Option<Arc<Mutex<UciEngine>>>,
}

impl Reviewer {
    pub fn start(
        store: Store,
        clock: Arc<Clock>,
        hub: Arc<Hub>,
        bots: Activity,
        engine: Option<UciEngine>,
    ) -> std::io::Result<Self> {
        let pool = Pool::start("reviews", Shares::of("reviews", (1, 1), 1))?;
        Ok(Self { store, clock, hub, bots, pool, engine: engine.map(|it| Arc::new(it.into())) })
    }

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
        let review = match self.advance(id).await {
            Err(Error::Internal) => {
                tracing::error!(%id, "dropping a review that can't be done");
                None
            }
            advanced => advanced?,
        };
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

    /// None if it has been deleted.
    async fn advance(&self, id: ReviewId) -> Result<Option<Review>> {
        let found = store::reviews::find(&mut self.store.read().await?, id).await?;
        let (Some(mut review), began) = (found, Instant::now()) else { return Ok(None) };
        while !review.is_done() && began.elapsed() < STINT {
            timeout(LONGEST_DEFERENCE, self.bots.lull()).await.ok();
            review.evaluations.push(self.evaluate_next(&review).await?);
        }
        Ok(Some(review))
    }

    async fn evaluate_next(&self, review: &Review) -> Result<Evaluation> {
        let (setup, mut moves, engine) =
            (review.setup().clone(), review.moves(), self.engine.clone());
        moves.truncate(review.evaluations.len());
        let evaluate = move || {
            let by_engine = engine.and_then(|engine| locked(&engine).evaluate(&setup, &moves));
            by_engine.or_else(|| setup.kind().evaluate(&setup, &moves))
        };
        let evaluation = self.pool.run(Spender::Lobby, evaluate).await?;
        evaluation.ok_or_else(|| Error::internal("the rules refuse a review's moves"))
    }
}
