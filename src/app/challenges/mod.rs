//! A challenge's life, from its creation to its game.

mod company;
pub(super) mod draft;
mod lobby;
mod openings;
mod rematch;
mod seeks;

use std::sync::{Arc, Mutex};
use std::time::Duration;

use hashlink::LruCache;
pub use lobby::Lobby;
use openings::Opening;
pub use openings::Openings;
pub use rematch::Rematches;
pub use seeks::Seeks;

use super::{Idempotency, Waiting, receipts};
use crate::engine::{self, BotCalls, Clock};
use crate::games::{Kind, Setup};
use crate::limits::locked;
use crate::live::{Hub, Topic};
use crate::model::{
    Account, Caller, Challenge, ChallengeId, ChallengeStatus as Status, Error, GameId, Participant,
    Proposal, Result, UserId, UserRef,
};
use crate::store::{self, Store, Transaction};
use crate::table::Terms;

const UNRATED_GUEST: &str = "a guest must set a password to play rated games";
const GAMES_KEPT: usize = 50_000;

#[derive(derive_new::new)]
pub struct Challenges {
    store: Store,
    clock: Arc<Clock>,
    hub: Arc<Hub>,
    bot_calls: Arc<BotCalls>,
    openings: Arc<Openings>,
    sandbox: bool,
    max_games: u32,
    /// A challenge's game never changes.
    #[new(value = "Mutex::new(LruCache::new(GAMES_KEPT))")]
    games: Mutex<LruCache<ChallengeId, (GameId, Kind)>>,
}

impl Challenges {
    pub async fn find(&self, id: ChallengeId) -> Result<Challenge> {
        let found = store::challenges::find(&mut self.store.read().await?, id).await?;
        self.shown(found.ok_or(ChallengeId::UNKNOWN)?).await
    }

    /// The game that a challenge has led to.
    pub async fn game_of(&self, id: ChallengeId) -> Result<(GameId, Kind)> {
        if let Some(&known) = locked(&self.games).get(&id) {
            return Ok(known);
        }
        let found = store::challenges::find(&mut self.store.read().await?, id).await?;
        let game = found.and_then(|it| Some((it.game_id?, it.terms.setup.kind())));
        let game = game.ok_or(GameId::UNKNOWN)?;
        locked(&self.games).insert(id, game);
        Ok(game)
    }

    /// The challenge once it is no longer open, or when `wait` is over.
    pub async fn wait_until_closed(
        &self,
        waiting: &Waiting,
        caller: Option<Caller>,
        (id, wait): (ChallengeId, Duration),
    ) -> Result<Challenge> {
        let read = async |_: &_| self.find(id).await;
        let closed = |challenge: &Challenge| !challenge.is_open();
        waiting.hold(caller, (Topic::Challenge(id), wait), read, closed).await
    }

    async fn shown(&self, mut challenge: Challenge) -> Result<Challenge> {
        self.openings.show(std::slice::from_mut(&mut challenge)).await?;
        Ok(challenge)
    }

    pub async fn create(
        &self,
        caller: Caller,
        setup: &Setup,
        mut proposal: Proposal,
        idempotency: &Idempotency<Challenge>,
    ) -> Result<Challenge> {
        if proposal.staging != Default::default() && !self.sandbox {
            return Err(Error::SandboxOnly("a challenge with decks, seed, moves or script"));
        }
        let resumes = proposal.resumes.take();
        let mut challenge = self.draft(caller, setup, proposal).await?;
        let opening = match resumes {
            Some(resumes) => {
                Box::pin(self.openings.resume(caller, &mut challenge, resumes)).await?
            }
            None => Box::pin(self.openings.begin(caller, &challenge)).await?,
        };
        self.open(self.store.write().await?, (challenge, opening), Vec::new(), idempotency).await
    }

    async fn draft(&self, caller: Caller, setup: &Setup, proposal: Proposal) -> Result<Challenge> {
        let terms = proposal.terms(self.openings.try_out(caller, setup).await?)?;
        draft::draft(&self.store, &self.clock, caller, terms, proposal).await
    }

    /// Adds a new challenge to a transaction, and commits it.
    async fn open(
        &self,
        mut db: Transaction,
        (mut challenge, opening): (Challenge, Opening),
        also_wake: Vec<Topic>,
        idempotency: &Idempotency<Challenge>,
    ) -> Result<Challenge> {
        let creator_id = challenge.creator_id;
        let creator = lock_users(&mut db, &mut challenge, creator_id).await?;
        if challenge.has_deleted_user() {
            return Err(Error::invalid("opponents", "an opponent's account has been deleted"));
        } else if challenge.terms.rated && creator.is_guest() {
            return Err(Error::invalid("rated", UNRATED_GUEST));
        }
        company::check(&mut db, &challenge, creator_id, self.clock.now()).await?;
        self.check_room(&mut db, creator_id).await?;
        let joiners: Vec<UserId> = challenge.participants().map(|one| one.user.id).collect();
        self.save(db, (challenge, opening), &joiners, also_wake, idempotency).await
    }

    pub async fn accept(&self, caller: Caller, id: ChallengeId) -> Result<Challenge> {
        self.accept_with(caller, id, |_| {}).await
    }

    /// `amend` adds to the terms what the caller takes for granted.
    pub async fn accept_with(
        &self,
        caller: Caller,
        id: ChallengeId,
        amend: fn(&mut Terms),
    ) -> Result<Challenge> {
        let opening = self.openings.prepare(caller, id).await?;
        let (db, mut challenge) = self.lock(id).await?;
        let has_accepted = |one: &Participant| one.user.id == caller.user_id && one.accepted;
        if challenge.creator_id == caller.user_id {
            return Err(Error::OwnChallenge);
        } else if challenge.is_alive() && challenge.participants().any(has_accepted) {
            drop(db);
            return self.shown(challenge).await;
        }
        challenge.check_open()?;
        amend(&mut challenge.terms);
        self.shown(self.take_seat(db, caller, (challenge, opening), &Idempotency::NONE).await?)
            .await
    }

    /// Seats the caller in an open challenge that is locked, and commits.
    async fn take_seat(
        &self,
        mut db: Transaction,
        caller: Caller,
        (mut challenge, opening): (Challenge, Opening),
        idempotency: &Idempotency<Challenge>,
    ) -> Result<Challenge> {
        let kept_seat = challenge.seat_of(caller.user_id);
        let seat = kept_seat.or(challenge.free_seat());
        let seat = seat.ok_or(Error::Forbidden("the seats of this challenge are for others"))?;
        let account = lock_users(&mut db, &mut challenge, caller.user_id).await?;
        if challenge.terms.rated && account.is_guest() {
            return Err(Error::Forbidden(UNRATED_GUEST));
        } else if challenge.has_deleted_user() {
            return Err(Error::Unavailable("a player of this challenge is just leaving"));
        }
        company::check(&mut db, &challenge, caller.user_id, self.clock.now()).await?;
        check_rating(&mut db, &challenge, caller.user_id).await?;
        self.check_room(&mut db, caller.user_id).await?;
        let (user, invited) = ((&account).into(), kept_seat.is_some());
        challenge.seats[seat] = Some(Participant { user, invited, accepted: true });
        let also_wake = Topic::listing(&challenge).into_iter().collect();
        let joiner = (!invited).then_some(caller.user_id);
        self.save(db, (challenge, opening), joiner.as_slice(), also_wake, idempotency).await
    }

    pub async fn decline(&self, caller: Caller, id: ChallengeId) -> Result<Challenge> {
        let (db, challenge) = self.lock(id).await?;
        if challenge.creator_id == caller.user_id {
            return Err(Error::OwnChallenge);
        }
        challenge.check_open()?;
        if challenge.seat_of(caller.user_id).is_none() {
            return Err(Error::Forbidden("you have no seat in this challenge"));
        }
        self.shown(self.leave(db, challenge, caller.user_id).await?).await
    }

    pub async fn withdraw(&self, caller: Caller, id: ChallengeId) -> Result<()> {
        let (db, challenge) = self.lock(id).await?;
        if challenge.creator_id != caller.user_id {
            return Err(Error::Forbidden("only its creator can withdraw a challenge"));
        } else if challenge.status != Status::Withdrawn {
            challenge.check_open()?;
            self.leave(db, challenge, caller.user_id).await?;
        }
        Ok(())
    }

    pub async fn leave_if_open(&self, id: ChallengeId, user_id: UserId) -> Result<()> {
        let (db, challenge) = self.lock(id).await?;
        if challenge.is_open() {
            self.leave(db, challenge, user_id).await?;
        }
        Ok(())
    }

    /// Takes one of two users out of each open challenge that has both. A creator stays.
    pub(super) async fn separate(&self, one: UserId, other: UserId) -> Result<()> {
        let both =
            store::challenges::open_between(&mut self.store.read().await?, one, other).await?;
        for id in both {
            let (db, challenge) = self.lock(id).await?;
            let has_both = challenge.seat_of(one).and(challenge.seat_of(other)).is_some();
            if challenge.is_open() && has_both {
                let leaver = if challenge.creator_id == one { other } else { one };
                self.leave(db, challenge, leaver).await?;
            }
        }
        Ok(())
    }

    pub(super) async fn expire(&self, id: ChallengeId) -> Result<()> {
        let mut db = self.store.write().await?;
        match store::challenges::lock(&mut db, id).await {
            Ok(Some(challenge)) if challenge.is_open() => {
                let expired = Challenge { status: Status::Expired, ..challenge };
                self.change(db, expired, Vec::new()).await.map(drop)
            }
            // It would stay first in line for ever.
            Err(cause @ store::Error::Unreadable(_)) => {
                tracing::error!(%id, %cause, "closing a challenge that can't be read");
                store::challenges::mark_expired(&mut db, id).await?;
                Ok(db.commit().await?)
            }
            closed => Ok(closed.map(drop)?),
        }
    }

    async fn leave(
        &self,
        db: Transaction,
        mut challenge: Challenge,
        user_id: UserId,
    ) -> Result<Challenge> {
        challenge.leave(user_id);
        self.change(db, challenge, Topic::of_challenger(user_id).into()).await
    }

    /// Stores a challenge that was open, and commits.
    async fn change(
        &self,
        db: Transaction,
        challenge: Challenge,
        mut also_wake: Vec<Topic>,
    ) -> Result<Challenge> {
        also_wake.extend(Topic::listing(&challenge));
        self.save(db, (challenge, Opening::default()), &[], also_wake, &Idempotency::NONE).await
    }

    /// A challenge that is past its time counts as expired, even before that is stored.
    async fn lock(&self, id: ChallengeId) -> Result<(Transaction, Challenge)> {
        let mut db = self.store.write().await?;
        let mut challenge =
            store::challenges::lock(&mut db, id).await?.ok_or(ChallengeId::UNKNOWN)?;
        if challenge.is_open() && self.clock.now() >= challenge.expires_at {
            challenge.status = Status::Expired;
        }
        Ok((db, challenge))
    }

    async fn check_room(&self, db: &mut Transaction, user_id: UserId) -> Result<()> {
        let limit = self.max_games;
        if store::users::seats_taken(db, user_id).await? < limit.into() {
            return Ok(());
        }
        Err(Error::LimitReached(format!(
            "you may sit at {limit} active games and open challenges (--max-games); leave one first"
        )))
    }

    /// Stores a challenge, with its game if the last seat has been taken, and commits. `joiners`
    /// had no part in it before.
    async fn save(
        &self,
        mut db: Transaction,
        (mut challenge, mut opening): (Challenge, Opening),
        joiners: &[UserId],
        also_wake: Vec<Topic>,
        idempotency: &Idempotency<Challenge>,
    ) -> Result<Challenge> {
        if challenge.is_open() && challenge.is_full() {
            let table = self.openings.table(&challenge, &mut opening)?;
            let game_id = GameId::random();
            engine::start_game(&mut db, &self.clock, (game_id, None), &challenge, table).await?;
            (challenge.game_id, challenge.status) = (Some(game_id), Status::Accepted);
        }
        store::challenges::save(&mut db, &challenge).await?;
        if !joiners.is_empty() {
            store::joins::add(&mut db, challenge.id, joiners).await?;
        }
        if let Some(snapshot) = &opening.snapshot {
            self.openings.keep(&mut db, &challenge, snapshot).await?;
        }
        receipts::keep(&mut db, idempotency.receipt(&challenge, self.clock.now())?).await?;
        let mut topics = Topic::showing_challenge(&challenge);
        topics.extend(also_wake);
        self.hub.commit_and_wake(db, topics).await?;
        let has_bot = challenge.has_bot();
        if let Some(game_id) = challenge.game_id.filter(|_| has_bot) {
            self.bot_calls.push(game_id);
        }
        Ok(challenge)
    }
}

async fn check_rating(db: &mut Transaction, challenge: &Challenge, joiner: UserId) -> Result<()> {
    let Some(range) = challenge.rating_range else { return Ok(()) };
    let (kind, both) = (challenge.terms.setup.kind(), [challenge.creator_id, joiner]);
    match store::records::ratings(db, kind, &both, challenge.created_at).await?[..] {
        [theirs, own] if theirs.points.abs_diff(own.points) <= range.into() => Ok(()),
        _ => Err(Error::Forbidden("your rating is outside the rating_range of this challenge")),
    }
}

/// Locks one user and everyone seated, brings their names up to date, and gives that one's account.
async fn lock_users(
    db: &mut Transaction,
    challenge: &mut Challenge,
    user_id: UserId,
) -> Result<Account> {
    let mut ids: Vec<UserId> = challenge.participants().map(|one| one.user.id).collect();
    ids.push(user_id);
    let accounts = store::users::lock_all(db, &ids).await?;
    let find = |id: UserId| accounts.iter().find(|account| account.id == id);
    for Participant { user, .. } in challenge.seats.iter_mut().flatten() {
        if !user.is_bot() {
            *user = find(user.id).map_or(UserRef::unnamed(user.id), UserRef::from);
        }
    }
    find(user_id).cloned().ok_or(Error::REVOKED)
}
