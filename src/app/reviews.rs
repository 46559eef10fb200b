//! Asking for a review, and reading it. `runtime/reviewer.rs` does the work.

use std::sync::Arc;
use std::time::Duration;

use super::{Games, Waiting};
use crate::engine::Clock;
use crate::games::Kind;
use crate::live::{Hub, Shared, Topic};
use crate::model::{Caller, Error, Result, Review, ReviewId, Reviewed, Save, SaveId};
use crate::rules::Remark;
use crate::store::reviews::Request;
use crate::store::{self, Store};

const MOST_RUNNING_FOR_ONE: i64 = 20;
const MOST_RUNNING: i64 = 5_000;
const NOT_ASKED_FOR: Error = Error::NotFound("review yet; a POST to its route asks for one");

#[derive(derive_new::new)]
pub struct Reviews {
    store: Store,
    clock: Arc<Clock>,
    hub: Arc<Hub>,
    games: Arc<Games>,
    waiting: Arc<Waiting>,
}

impl Reviews {
    /// Gives the review, and says whether it is new.
    pub async fn ask(&self, caller: Caller, reviewed: Reviewed) -> Result<(Review, bool)> {
        let id = self.admit(Some(caller), reviewed).await?;
        if let Some(known) = store::reviews::find(&mut self.store.read().await?, id).await? {
            return Ok((known, false));
        }
        let (snapshot, save_id) = match reviewed {
            Reviewed::Game(id) => {
                (self.games.replay(Some(caller), id).await?.table.snapshot(), None)
            }
            Reviewed::Save(id) => {
                (self.find_save(Some(caller), id).await?.content.snapshot, Some(id))
            }
        };
        let review = Review::new(id, snapshot)?;
        let is_new = self.enqueue(caller, &review, save_id).await?;
        Ok((review, is_new))
    }

    async fn enqueue(
        &self,
        caller: Caller,
        review: &Review,
        save_id: Option<SaveId>,
    ) -> Result<bool> {
        let (mut db, user_id) = (self.store.write().await?, caller.user_id);
        store::users::lock(&mut db, user_id).await?.ok_or(Error::REVOKED)?;
        if let Some(id) = save_id {
            // It may have been deleted meanwhile.
            store::saves::find(&mut db, user_id, id).await?.ok_or(SaveId::UNKNOWN)?;
        }
        match store::reviews::count_running(&mut db, user_id).await? {
            (MOST_RUNNING_FOR_ONE.., _) => {
                return Err(Error::LimitReached(format!(
                    "you may wait for {MOST_RUNNING_FOR_ONE} reviews at a time"
                )));
            }
            (_, MOST_RUNNING..) => return Err(Error::Unavailable("too many reviews are waiting")),
            _ => {}
        }
        let (ordinal, real_now) = (self.clock.ordinal(), self.clock.shared_now());
        let request = Request { user_id, save_id, ordinal, real_now };
        let is_new = store::reviews::insert(&mut db, review, request).await?;
        self.hub.commit_and_wake(db, vec![Topic::Reviewers]).await?;
        Ok(is_new)
    }

    /// What `render` makes of the review, once that is `ready` or `wait` is over.
    pub async fn wait_for<T: Clone + Send + Sync + 'static>(
        &self,
        caller: Option<Caller>,
        (reviewed, wait): (Reviewed, Duration),
        render: fn(&Review) -> Result<T>,
        ready: impl Fn(&T) -> bool,
    ) -> Result<T> {
        let id = self.admit(caller, reviewed).await?;
        let read =
            async |shared: &Shared| shared.once(id, async || render(&self.find(id).await?)).await;
        self.waiting.hold(caller, (Topic::Review(id), wait), read, ready).await
    }

    /// For an export, which has a place for them only in PGN's comments and glyphs.
    pub async fn remarks(&self, caller: Option<Caller>, reviewed: Reviewed) -> Result<Vec<Remark>> {
        let unready =
            || Error::invalid("review", "ask for the review first, and wait until it is done");
        let id = self.admit(caller, reviewed).await?;
        let review = store::reviews::find(&mut self.store.read().await?, id).await?;
        let review = review.filter(Review::is_done).ok_or_else(unready)?;
        if !review.setup().kind().exports_remarks() {
            return Err(Error::invalid("review", "only a chess game's file can hold one"));
        }
        Ok(review.judged()?.into_iter().map(|it| it.remark).collect())
    }

    async fn find(&self, id: ReviewId) -> Result<Review> {
        store::reviews::find(&mut self.store.read().await?, id).await?.ok_or(NOT_ASKED_FOR)
    }

    /// Checks that the caller may see the game, and that it can be reviewed.
    async fn admit(&self, caller: Option<Caller>, reviewed: Reviewed) -> Result<ReviewId> {
        let is_over = match reviewed {
            Reviewed::Game(id) => {
                let game = self.games.summary(caller, id).await?;
                check_kind(game.kind).map(|()| game.is_over())?
            }
            Reviewed::Save(id) => {
                let content = self.find_save(caller, id).await?.content;
                check_kind(content.snapshot.setup.kind()).map(|()| content.is_of_finished_game())?
            }
        };
        if is_over { reviewed.review_id() } else { Err(Error::GameNotOver) }
    }

    async fn find_save(&self, caller: Option<Caller>, id: SaveId) -> Result<Save> {
        let owner = caller.ok_or(SaveId::UNKNOWN)?.user_id;
        store::saves::find(&mut self.store.read().await?, owner, id).await?.ok_or(SaveId::UNKNOWN)
    }
}

fn check_kind(kind: Kind) -> Result<()> {
    let unfit = || Error::invalid("id", format!("a game of {kind} can't be reviewed"));
    kind.chance_of_score().map(drop).ok_or_else(unfit)
}
