//! Finding a game: joining a challenge that fits, or else opening one, in one step.

use std::sync::Arc;

use super::{Challenges, Opening, UNRATED_GUEST};
use crate::app::{Idempotency, receipts};
use crate::engine::Clock;
use crate::games::Setup;
use crate::model::{Caller, Challenge, Error, FIRST_RATING, Proposal, Result};
use crate::store::{self, Store, Transaction};

/// How many challenges may be taken or withdrawn just as a seek reaches for them.
const ATTEMPTS: usize = 8;
const CONTESTED: Error = Error::Unavailable("others are taking the challenges that fit");

#[derive(derive_new::new)]
pub struct Seeks {
    store: Store,
    clock: Arc<Clock>,
    challenges: Arc<Challenges>,
}

impl Seeks {
    /// Gives the challenge that the caller now sits in, and says whether it is new.
    pub async fn seek(
        &self,
        caller: Caller,
        setup: &Setup,
        proposal: Proposal,
        idempotency: &Idempotency<Challenge>,
    ) -> Result<(Challenge, bool)> {
        let wanted = self.challenges.draft(caller, setup, proposal).await?;
        let rating = self.rating_for(&wanted).await?;
        let (mut db, found) = self.find(caller, &wanted, rating).await?;
        let not_new = idempotency.not_created();
        if let Some(mut found) = found {
            found.0.terms.free_first_move_s =
                found.0.terms.free_first_move_s.max(wanted.terms.free_first_move_s);
            let joined = self.challenges.take_seat(db, caller, found, &not_new);
            return Ok((joined.await?, false));
        }
        if let Some(id) = store::seeks::waited_in(&mut db, &wanted).await?
            && let Some(own) = store::challenges::find(&mut db, id).await?
        {
            receipts::keep(&mut db, not_new.receipt(&own, self.clock.now())?).await?;
            db.commit().await?;
            return Ok((own, false));
        }
        let opened =
            self.challenges.open(db, (wanted, Opening::default()), Vec::new(), idempotency);
        Ok((opened.await?, true))
    }

    /// Begins the transaction, and locks a challenge that fits, if there is one.
    async fn find(
        &self,
        caller: Caller,
        wanted: &Challenge,
        rating: i64,
    ) -> Result<(Transaction, Option<(Challenge, Opening)>)> {
        let mut prepared: Option<(Challenge, Opening)> = None;
        for _ in 0..ATTEMPTS {
            let mut db = self.store.write().await?;
            // Two who seek at once would otherwise each find nothing, and each open a challenge.
            db.lock_name(&format!("seek {}", wanted.terms.setup.kind())).await?;
            let Some(found) = lock_one_to_join(&mut db, wanted, rating).await? else {
                return Ok((db, None));
            };
            let fitting = prepared.filter(|(earlier, _)| earlier.starts_like(&found));
            let opening = fitting.map(|(_, opening)| opening).unwrap_or_default();
            if !opening.lacks_table_for(&found) {
                return Ok((db, Some((found, opening))));
            }
            // No lock may be held while a script runs.
            drop(db);
            let opening = self.challenges.openings.afresh(caller, &found).await?;
            prepared = Some((found, opening));
        }
        Err(CONTESTED)
    }

    /// The seeker's. A guest is refused a rated game in the same way, whether or not one is open.
    async fn rating_for(&self, wanted: &Challenge) -> Result<i64> {
        let (mut db, seeker) = (self.store.read().await?, wanted.creator_id);
        if wanted.terms.rated
            && store::users::find(&mut db, seeker).await?.ok_or(Error::REVOKED)?.is_guest()
        {
            return Err(Error::invalid("rated", UNRATED_GUEST));
        }
        let (kind, now) = (wanted.terms.setup.kind(), wanted.created_at);
        let rating = store::records::ratings(&mut db, kind, &[seeker], now).await?.pop();
        Ok(rating.map_or(FIRST_RATING, |rating| rating.points))
    }
}

async fn lock_one_to_join(
    db: &mut Transaction,
    wanted: &Challenge,
    rating: i64,
) -> Result<Option<Challenge>> {
    let has_room = |found: &Challenge| {
        found.is_open() && found.free_seat().is_some() && found.seat_of(wanted.creator_id).is_none()
    };
    for _ in 0..ATTEMPTS {
        let Some(id) = store::seeks::to_join(db, wanted, rating).await? else { return Ok(None) };
        if let Some(found) = store::challenges::lock(db, id).await?.filter(has_room) {
            return Ok(Some(found));
        }
    }
    Err(CONTESTED)
}
