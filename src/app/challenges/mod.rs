//! A challenge's life, from its creation to its game.

use super::commands::shuffler;
use super::proposal::named;
use super::sessions::REVOKED;
use super::writer::Pending;
use super::{
    Caller, Error, Game, Idempotency, Proposal, Result, Service, Topic, ids, receipts, scoring,
};
use crate::store::{Account, Challenge, ChallengeStatus as Status, Db, NewGame, Participant};
use crate::table::{Randomness, Start, Table};

const UNKNOWN: Error = Error::NotFound("challenge");

impl Service {
    pub async fn challenge(&self, id: &str) -> Result<Challenge> {
        self.store.read().await?.challenge(id).await?.ok_or(UNKNOWN)
    }

    pub async fn create_challenge(
        &self,
        caller: &Caller,
        proposal: Proposal,
        once: &Idempotency<Challenge>,
    ) -> Result<Challenge> {
        let challenge = self.draft(caller, proposal).await?;
        self.open_challenge(self.store.write().await?, caller, challenge, Vec::new(), once).await
    }

    /// Adds a new challenge to a transaction, and commits it.
    pub(super) async fn open_challenge(
        &self,
        mut db: Db,
        caller: &Caller,
        mut challenge: Challenge,
        also_wake: Vec<Topic>,
        once: &Idempotency<Challenge>,
    ) -> Result<Challenge> {
        let account = self.lock_sitters(&mut db, &mut challenge, caller).await?;
        if challenge.participants().any(|participant| participant.user.username.is_none()) {
            return Err(Error::invalid("opponents", "an opponent's account has been deleted"));
        } else if challenge.terms.rated && account.is_guest() {
            return Err(Error::invalid("rated", "a guest must set a password to play rated games"));
        }
        self.check_room(&mut db, caller).await?;
        self.save(db, challenge, also_wake, once).await
    }

    pub async fn accept(&self, caller: &Caller, id: &str) -> Result<Challenge> {
        let (mut db, mut challenge) = self.lock_challenge(id).await?;
        let kept = challenge.seat_of(&caller.user_id);
        let seated = kept.and_then(|seat| challenge.seats[seat].as_ref());
        if challenge.creator_id == caller.user_id {
            return Err(Error::OwnChallenge);
        } else if seated.is_some_and(|participant| participant.accepted)
            && matches!(challenge.status, Status::Open | Status::Accepted)
        {
            return Ok(challenge);
        }
        check_open(&challenge)?;
        let seat = kept.or_else(|| challenge.seats.iter().position(Option::is_none));
        let seat = seat.ok_or(Error::Forbidden("the seats of this challenge are for others"))?;
        let account = self.lock_sitters(&mut db, &mut challenge, caller).await?;
        if challenge.terms.rated && account.is_guest() {
            return Err(Error::Forbidden("a guest must set a password to play rated games"));
        } else if challenge.participants().any(|participant| participant.user.username.is_none()) {
            return Err(Error::Unavailable("a player of this challenge is just leaving"));
        }
        self.check_room(&mut db, caller).await?;
        let participant =
            Participant { user: named(&account), invited: kept.is_some(), accepted: true };
        challenge.seats[seat] = Some(participant);
        self.save(db, challenge, Vec::new(), &Idempotency(None)).await
    }

    pub async fn decline(&self, caller: &Caller, id: &str) -> Result<Challenge> {
        let (db, challenge) = self.lock_challenge(id).await?;
        if challenge.creator_id == caller.user_id {
            return Err(Error::OwnChallenge);
        }
        check_open(&challenge)?;
        if challenge.seat_of(&caller.user_id).is_none() {
            return Err(Error::Forbidden("you have no seat in this challenge"));
        }
        self.leave(db, challenge, &caller.user_id).await
    }

    pub async fn withdraw(&self, caller: &Caller, id: &str) -> Result<()> {
        let (db, challenge) = self.lock_challenge(id).await?;
        if challenge.creator_id != caller.user_id {
            return Err(Error::Forbidden("only its creator can withdraw a challenge"));
        } else if challenge.status != Status::Withdrawn {
            check_open(&challenge)?;
            self.leave(db, challenge, &caller.user_id).await?;
        }
        Ok(())
    }

    /// Takes a user out of a challenge, if that is still open.
    pub async fn leave_challenge(&self, id: &str, user_id: &str) -> Result<()> {
        let (db, challenge) = self.lock_challenge(id).await?;
        if challenge.status == Status::Open {
            self.leave(db, challenge, user_id).await?;
        }
        Ok(())
    }

    pub(super) async fn expire_challenge(&self, id: &str) -> Result<()> {
        let mut db = self.store.write().await?;
        let open = db.lock_challenge(id).await?.filter(|one| one.status == Status::Open);
        if let Some(challenge) = open {
            let expired = Challenge { status: Status::Expired, ..challenge };
            self.save(db, expired, Vec::new(), &Idempotency(None)).await?;
        }
        Ok(())
    }

    async fn leave(&self, db: Db, mut challenge: Challenge, user_id: &str) -> Result<Challenge> {
        if challenge.creator_id == user_id {
            challenge.status = Status::Withdrawn;
        } else if let Some(seat) = challenge.seat_of(user_id) {
            match &mut challenge.seats[seat] {
                Some(Participant { invited: true, accepted, .. }) => {
                    (*accepted, challenge.status) = (false, Status::Declined);
                }
                taken => *taken = None,
            }
        }
        self.save(db, challenge, vec![Topic::inbox(user_id)], &Idempotency(None)).await
    }

    /// A challenge that is past its time counts as expired, whether or not it has been swept.
    async fn lock_challenge(&self, id: &str) -> Result<(Db, Challenge)> {
        let mut db = self.store.write().await?;
        let mut challenge = db.lock_challenge(id).await?.ok_or(UNKNOWN)?;
        if challenge.status == Status::Open && self.now() >= challenge.expires_at {
            challenge.status = Status::Expired;
        }
        Ok((db, challenge))
    }

    /// Locks the caller and everyone seated, brings their names up to date, and gives the caller.
    async fn lock_sitters(
        &self,
        db: &mut Db,
        challenge: &mut Challenge,
        caller: &Caller,
    ) -> Result<Account> {
        let seated = challenge.participants().map(|participant| participant.user.id.as_str());
        let accounts =
            db.lock_accounts(&seated.chain([&*caller.user_id]).collect::<Vec<_>>()).await?;
        let find = |id: &str| accounts.iter().find(|account| account.id == id);
        for Participant { user, .. } in
            challenge.seats.iter_mut().flatten().filter(|one| one.user.bot().is_none())
        {
            user.username = find(&user.id).map(|account| account.username.clone());
        }
        find(&caller.user_id).cloned().ok_or(REVOKED)
    }

    async fn check_room(&self, db: &mut Db, caller: &Caller) -> Result<()> {
        let limit = self.config.max_games;
        if db.seats_taken(&caller.user_id).await? < limit.into() {
            return Ok(());
        }
        Err(Error::LimitReached(format!(
            "you may sit at {limit} active games and open challenges (--max-games); leave one first"
        )))
    }

    /// Stores a challenge, with its game if the last seat has been taken, and commits.
    async fn save(
        &self,
        mut db: Db,
        mut challenge: Challenge,
        mut topics: Vec<Topic>,
        once: &Idempotency<Challenge>,
    ) -> Result<Challenge> {
        let full = challenge.seats.iter().all(|seat| seat.as_ref().is_some_and(|one| one.accepted));
        if full && challenge.status == Status::Open {
            challenge.game_id = Some(self.start_game(&mut db, &challenge).await?);
            challenge.status = Status::Accepted;
        }
        db.save_challenge(&challenge).await?;
        receipts::keep(&mut db, self.receipt(once, &challenge)?).await?;
        topics.extend(Topic::all_of_challenge(&challenge));
        self.commit(db, topics).await?;
        let has_bot = challenge.participants().any(|participant| participant.user.bot().is_some());
        if let Some(game_id) = challenge.game_id.as_ref().filter(|_| has_bot) {
            self.call_bot(game_id);
        }
        Ok(challenge)
    }

    async fn start_game(&self, db: &mut Db, challenge: &Challenge) -> Result<String> {
        let (id, now, kind) = (ids::new(), self.now(), challenge.terms.setup.kind());
        let players: Vec<String> =
            challenge.participants().map(|one| one.user.id.clone()).collect();
        let ratings = scoring::shown_ratings(&db.records(&players).await?, &players, kind);
        let game = NewGame { id: &id, ordinal: self.clock.ordinal(), challenge, ratings: &ratings };
        db.insert_game(&game, now).await?;
        let start = Start {
            revision: kind.revision(),
            terms: challenge.terms.clone(),
            players,
            abandon_s: self.config.abandon_s,
            inherited: None,
        };
        let (rigging, mut rng) = (&challenge.rigging, shuffler()?);
        let table = Table::open(
            start,
            challenge.resumes.as_ref(),
            now,
            &mut Randomness { rigging, rng: &mut rng },
        )?;
        let mut head = db.head(&id).await?.ok_or(Error::Internal)?;
        let read = head.version;
        head.follow(&table);
        let mut game = Game { head, table };
        game.lease_to_bot();
        self.write_games(db, &mut [&mut Pending { read, game }]).await?;
        Ok(id)
    }
}

fn check_open(challenge: &Challenge) -> Result<()> {
    match challenge.status {
        Status::Open => Ok(()),
        closed => Err(Error::ChallengeClosed(closed)),
    }
}
