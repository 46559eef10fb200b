//! Asking for a review, and reading it. `runtime/reviewer.rs` does the work.

use std::sync::Arc;
use std::time::Duration;

use super::{Games, Saves, Waiting};
use crate::engine::Clock;
use crate::games::Kind;
use crate::live::{Hub, Shared, Topic};
use crate::model::{Caller, Error, GameId, Result, Review, ReviewId, Reviewed, SaveId};
use crate::rules::Remark;
use crate::store::reviews::Request;
use crate::store::{self, Store};
use crate::table::Snapshot;

const MOST_RUNNING_FOR_ONE: i64 = 20;
const MOST_RUNNING: i64 = 5_000;
const NOT_ASKED_FOR: Error = Error::NotFound("review yet; a POST to its route asks for one");

#[derive(derive_new::new)]
pub struct Reviews {
    store: Store,
    clock: Arc<Clock>,
    hub: Arc<Hub>,
    games: Arc<Games>,
    saves: Arc<Saves>,
    waiting: Arc<Waiting>,
}

impl Reviews {
    /// Gives the review, and says whether it is new.
    pub async fn ask(&self, caller: Caller, reviewed: Reviewed) -> Result<(Review, bool)> {
        let (snapshot, save_id) = match reviewed {
            Reviewed::Game(id) => {
                self.admit_game(Some(caller), id).await?;
                (self.games.replay(Some(caller), id).await?.table.snapshot(), None)
            }
            Reviewed::Save(id) => (self.admit_save(Some(caller), id).await?, Some(id)),
        };
        let id = reviewed.review_id()?;
        if let Some(known) = self.find(id).await? {
            return Ok((known, false));
        }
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
        // It may have been deleted meanwhile, and must not be until the commit.
        if let Some(id) = save_id
            && !store::saves::lock(&mut db, id).await?
        {
            return Err(SaveId::UNKNOWN);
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
        let read = async |shared: &Shared| {
            shared.once(id, async || render(&self.find(id).await?.ok_or(NOT_ASKED_FOR)?)).await
        };
        self.waiting.hold(caller, (Topic::Review(id), wait), read, ready).await
    }

    /// For an export, which has a place for them only in PGN's comments and glyphs.
    pub async fn remarks(&self, caller: Option<Caller>, reviewed: Reviewed) -> Result<Vec<Remark>> {
        let unready =
            || Error::invalid("review", "ask for the review first, and wait until it is done");
        let id = self.admit(caller, reviewed).await?;
        let review = self.find(id).await?.filter(Review::is_done).ok_or_else(unready)?;
        if !review.setup().kind().exports_remarks() {
            return Err(Error::invalid("review", "only a chess game's file can hold one"));
        }
        Ok(review.judged()?.into_iter().map(|it| it.remark).collect())
    }

    async fn find(&self, id: ReviewId) -> Result<Option<Review>> {
        Ok(store::reviews::find(&mut self.store.read().await?, id).await?)
    }

    /// Checks that the caller may see the game, and that it can be reviewed.
    async fn admit(&self, caller: Option<Caller>, reviewed: Reviewed) -> Result<ReviewId> {
        match reviewed {
            Reviewed::Game(id) => self.admit_game(caller, id).await?,
            Reviewed::Save(id) => self.admit_save(caller, id).await.map(drop)?,
        }
        reviewed.review_id()
    }

    async fn admit_game(&self, caller: Option<Caller>, id: GameId) -> Result<()> {
        let game = self.games.summary(caller, id).await?;
        check_kind(game.kind)?;
        if game.is_over() { Ok(()) } else { Err(Error::GameNotOver) }
    }

    async fn admit_save(&self, caller: Option<Caller>, id: SaveId) -> Result<Snapshot> {
        let caller = caller.ok_or(SaveId::UNKNOWN)?;
        let save = self.saves.find(caller, id).await?;
        check_kind(save.content.snapshot.setup.kind())?;
        let is_over = self.saves.is_of_finished_game(caller, &save).await?;
        if is_over { Ok(save.content.snapshot) } else { Err(Error::GameNotOver) }
    }
}

fn check_kind(kind: Kind) -> Result<()> {
    let unfit = || Error::invalid("id", format!("a game of {kind} can't be reviewed"));
    kind.chance_of_score().map(drop).ok_or_else(unfit)
}
