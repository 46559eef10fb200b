//! Entering a tournament, and leaving it.

use std::sync::Arc;

use super::{commit_entries, lock};
use crate::app::club::check_free_of;
use crate::engine::Clock;
use crate::live::Hub;
use crate::model::club::SanctionType;
use crate::model::tournament::{Entrant, EntrantStatus, Tournament};
use crate::model::{Caller, Error, Result, TournamentId, UserId, UserRef};
use crate::rules::Level;
use crate::store::{self, Store, Transaction};

/// `--max-games` stops no pairing, so this is what bounds a user's games in tournaments.
const MOST_ENTRIES: usize = 50;

#[derive(derive_new::new)]
pub struct Entries {
    store: Store,
    clock: Arc<Clock>,
    hub: Arc<Hub>,
}

impl Entries {
    pub async fn join(&self, caller: Caller, id: TournamentId) -> Result<Tournament> {
        let (mut db, tournament) = lock(&self.store, id).await?;
        tournament.admit(Some(caller))?;
        let account = store::users::lock(&mut db, caller.user_id).await?.ok_or(Error::REVOKED)?;
        check_free_of(&mut db, &[SanctionType::Ban], account.id, self.clock.now()).await?;
        let entered = store::tournaments::entered_by(&mut db, account.id).await?;
        if tournament.settings.terms.rated && account.is_guest() {
            Err(Error::Forbidden("a guest must set a password to enter a rated tournament"))
        } else if entered.len() >= MOST_ENTRIES && !entered.contains(&id) {
            Err(Error::LimitReached(format!(
                "you may play in {MOST_ENTRIES} tournaments at once; withdraw from one first"
            )))
        } else {
            self.enter(db, tournament, (&account).into()).await
        }
    }

    pub async fn add_bot(
        &self,
        caller: Caller,
        id: TournamentId,
        level: Level,
    ) -> Result<Tournament> {
        let (db, tournament) = lock(&self.store, id).await?;
        tournament.check_organiser(caller)?;
        if tournament.settings.terms.rated {
            return Err(Error::invalid("username", "a rated tournament takes no computer players"));
        }
        self.enter(db, tournament, UserRef::bot(level)?).await
    }

    /// The caller withdraws, or as the organiser removes another. A game that has begun goes on.
    pub async fn remove(&self, caller: Caller, id: TournamentId, user_id: UserId) -> Result<()> {
        let (db, tournament) = lock(&self.store, id).await?;
        let is_own = user_id == caller.user_id;
        if is_own { tournament.admit(Some(caller)) } else { tournament.check_organiser(caller) }?;
        tournament.check_not_over()?;
        let may_return = is_own || user_id.bot_level().is_some();
        let status = if may_return { EntrantStatus::Withdrawn } else { EntrantStatus::Removed };
        self.leave(db, tournament, user_id, status).await
    }

    /// For a user who is banned or deleted.
    pub(in crate::app) async fn withdraw_from_all(&self, user_id: UserId) -> Result<()> {
        let entered =
            store::tournaments::entered_by(&mut self.store.read().await?, user_id).await?;
        for id in entered {
            let (db, tournament) = lock(&self.store, id).await?;
            if tournament.check_not_over().is_ok() {
                self.leave(db, tournament, user_id, EntrantStatus::Withdrawn).await?;
            }
        }
        Ok(())
    }

    async fn enter(
        &self,
        mut db: Transaction,
        mut tournament: Tournament,
        user: UserRef,
    ) -> Result<Tournament> {
        let known = store::entrants::among(&mut db, tournament.id, &[user.id]).await?.pop();
        match known.as_ref().map(|entrant| entrant.status) {
            Some(EntrantStatus::Playing) => {
                return tournament.check_not_over().map(|()| tournament);
            }
            Some(EntrantStatus::Removed) => {
                return Err(Error::Forbidden("the organiser has removed you from this tournament"));
            }
            Some(EntrantStatus::Withdrawn) | None => tournament.check_takes_entries()?,
        }
        let entrant = match known {
            Some(entrant) => Entrant { status: EntrantStatus::Playing, ..entrant },
            None => self.newcomer(&mut db, &mut tournament, user).await?,
        };
        store::entrants::save(&mut db, &tournament, &[entrant]).await?;
        commit_entries(&self.hub, db, &tournament).await.map(|()| tournament)
    }

    /// One who enters late gets the next start number, so that the others keep theirs.
    async fn newcomer(
        &self,
        db: &mut Transaction,
        tournament: &mut Tournament,
        user: UserRef,
    ) -> Result<Entrant> {
        tournament.check_has_room()?;
        tournament.players += 1;
        let (kind, now) = (tournament.settings.terms.setup.kind(), self.clock.now());
        let rating = store::records::ratings(db, kind, &[user.id], now).await?.pop();
        Ok(Entrant {
            user,
            joined: self.clock.ordinal(),
            start_number: tournament.is_running().then_some(tournament.players),
            rating: rating.ok_or(Error::Internal)?.points,
            status: EntrantStatus::Playing,
        })
    }

    async fn leave(
        &self,
        mut db: Transaction,
        mut tournament: Tournament,
        user_id: UserId,
        status: EntrantStatus,
    ) -> Result<()> {
        let known = store::entrants::among(&mut db, tournament.id, &[user_id]).await?.pop();
        let Some(entrant) =
            known.filter(|it| ![status, EntrantStatus::Removed].contains(&it.status))
        else {
            return Ok(());
        };
        if tournament.is_open() {
            tournament.players -= 1;
        }
        if tournament.is_open() && status == EntrantStatus::Withdrawn {
            store::entrants::delete(&mut db, tournament.id, user_id).await?;
        } else {
            store::entrants::save(&mut db, &tournament, &[Entrant { status, ..entrant }]).await?;
        }
        commit_entries(&self.hub, db, &tournament).await
    }
}
