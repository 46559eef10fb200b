//! What an organiser does.

use std::sync::Arc;

use super::{Director, commit, find, lock};
use crate::app::club::{check_free_of, note_deed, staff};
use crate::app::{Idempotency, Openings, receipts};
use crate::crosstable::Format;
use crate::engine::Clock;
use crate::games::Setup;
use crate::live::Hub;
use crate::model::club::{AuditAction, Deed, SanctionType};
use crate::model::tournament::{
    Entrant, Pairing, Settings, Tournament, TournamentProposal, TournamentStatus,
};
use crate::model::{Caller, Error, PairingId, Result, Scope, TournamentId, UserId};
use crate::rules::Millis;
use crate::store::{self, Reader, Store, Transaction};

const FURTHEST_START: Millis = 366 * 24 * 3_600_000;

#[derive(derive_new::new)]
pub struct Organising {
    store: Store,
    clock: Arc<Clock>,
    hub: Arc<Hub>,
    openings: Arc<Openings>,
    director: Arc<Director>,
    max_tournaments: u32,
}

impl Organising {
    pub async fn create(
        &self,
        caller: Caller,
        proposal: TournamentProposal,
        idempotency: &Idempotency<Tournament>,
    ) -> Result<Tournament> {
        self.check_start_time(proposal.starts_at)?;
        let settings = self.settings(caller, proposal).await?;
        let (mut db, now) = (self.store.write().await?, self.clock.now());
        let account = store::users::lock(&mut db, caller.user_id).await?.ok_or(Error::REVOKED)?;
        self.check_may_publish(&mut db, caller).await?;
        self.check_room(&mut db, caller.user_id).await?;
        let mut tournament =
            Tournament::new((&account).into(), settings, self.clock.ordinal(), now);
        receipts::keep(&mut db, idempotency.receipt(&tournament, now)?).await?;
        commit(&self.hub, db, &mut tournament).await.map(|()| tournament)
    }

    /// `edit` changes the proposal that would give the present settings.
    pub async fn change(
        &self,
        caller: Caller,
        id: TournamentId,
        edit: impl FnOnce(&mut TournamentProposal),
    ) -> Result<Tournament> {
        let read = find(&self.store, id).await?;
        let as_staff = acts_as_staff(&mut self.store.read().await?, &read, caller).await?;
        let (before, mut wanted) = (read.settings.proposal(), read.settings.proposal());
        edit(&mut wanted);
        if as_staff
            && wanted != (TournamentProposal { name: wanted.name.clone(), ..before.clone() })
        {
            return Err(Error::Forbidden("staff may change only the name of another's tournament"));
        }
        let settings = if read.is_open() {
            self.check_start_time(wanted.starts_at.filter(|&at| Some(at) != before.starts_at))?;
            self.settings(caller, wanted).await?
        } else {
            read.settings.amended(wanted)?
        };

        let (mut db, mut tournament) = lock(&self.store, id).await?;
        if (tournament.is_open(), &tournament.settings.proposal()) != (read.is_open(), &before) {
            return Err(Error::Unavailable("the tournament has just changed"));
        } else if settings.name != before.name {
            self.check_may_publish(&mut db, caller).await?;
            if as_staff {
                self.note(&mut db, caller, AuditAction::RenameTournament, &tournament).await?;
            }
        }
        if tournament.is_open() {
            check_fits_entrants(&mut db, &tournament, &settings).await?;
            tournament.wake_at = settings.starts_at;
        }
        tournament.settings = settings;
        tournament.wake(self.clock.now());
        commit(&self.hub, db, &mut tournament).await.map(|()| tournament)
    }

    /// The answer comes once the first round's games are made.
    pub async fn start(&self, caller: Caller, id: TournamentId) -> Result<Tournament> {
        let (db, tournament) = lock(&self.store, id).await?;
        tournament.check_organiser(caller)?;
        tournament.check_not_over()?;
        if tournament.is_open() {
            tournament.check_can_start()?;
            self.director.start(db, tournament).await?;
        } else {
            drop(db);
        }
        // It has started, and whatever fails here is tried again in the background.
        self.director.direct(id).await.ok();
        find(&self.store, id).await
    }

    /// Games that have begun are played out, and still count.
    pub async fn cancel(&self, caller: Caller, id: TournamentId) -> Result<()> {
        let (mut db, tournament) = lock(&self.store, id).await?;
        let as_staff = acts_as_staff(&mut db, &tournament, caller).await?;
        if tournament.status == TournamentStatus::Cancelled {
            return Ok(());
        }
        tournament.check_not_over()?;
        if as_staff {
            self.note(&mut db, caller, AuditAction::CancelTournament, &tournament).await?;
        }
        self.call_off(db, tournament).await
    }

    /// For an organiser who has gone. Its running tournaments need nobody, and go on.
    pub(in crate::app) async fn cancel_open_of(&self, user_id: UserId) -> Result<()> {
        let mut db = self.store.read().await?;
        let open =
            store::tournaments::organised_by(&mut db, user_id, TournamentStatus::Open).await?;
        drop(db);
        for id in open {
            let (db, tournament) = lock(&self.store, id).await?;
            if tournament.is_open() {
                self.call_off(db, tournament).await?;
            }
        }
        Ok(())
    }

    /// Gives the pairing, and the entrants that it names.
    pub async fn rule(
        &self,
        caller: Caller,
        (id, pairing_id): (TournamentId, PairingId),
        (points, reason): (&[f64], &str),
    ) -> Result<(Pairing, Vec<Entrant>)> {
        let (mut db, mut tournament) = lock(&self.store, id).await?;
        tournament.check_organiser(caller)?;
        let pairing = store::pairings::find(&mut db, id, pairing_id).await?;
        let (mut pairing, now) = (pairing.ok_or(PairingId::UNKNOWN)?, self.clock.now());
        let ruling = pairing.rule(points, reason, now)?;
        self.check_may_publish(&mut db, caller).await?;
        if tournament.settings.format == Format::Knockout
            && store::pairings::latest_round(&mut db, id).await? > pairing.round.into()
        {
            return Err(Error::TournamentClosed("the knockout has gone on from that round"));
        }
        store::pairings::save_ruling(&mut db, pairing_id, &ruling).await?;
        pairing.ruling = Some(ruling);
        let entrants = store::entrants::all(&mut db, id).await?;
        tournament.wake(now);
        commit(&self.hub, db, &mut tournament).await.map(|()| (pairing, entrants))
    }

    async fn note(
        &self,
        db: &mut Transaction,
        staff: Caller,
        action: AuditAction,
        tournament: &Tournament,
    ) -> Result<()> {
        let deed = Deed::new(Some(staff.user_id), action, Some(tournament.organiser.id));
        note_deed(db, &self.clock, Deed { item_id: Some(tournament.id.to_string()), ..deed }).await
    }

    async fn call_off(&self, mut db: Transaction, mut tournament: Tournament) -> Result<()> {
        store::entrants::forget_removed(&mut db, tournament.id).await?;
        // A round whose games were being made shows those that are. Its other pairings stay undecided.
        let latest = store::pairings::latest_round(&mut db, tournament.id).await?;
        tournament.round = latest.try_into().map_err(Error::internal)?;
        tournament.cancel(&store::entrants::all(&mut db, tournament.id).await?, self.clock.now());
        commit(&self.hub, db, &mut tournament).await
    }

    async fn settings(&self, caller: Caller, proposal: TournamentProposal) -> Result<Settings> {
        let started = self.openings.try_out(caller, &proposal.setup).await?;
        let mut smaller: Vec<Setup> = Vec::new();
        while let Some(setup) = smaller.last().unwrap_or(&started.0).smaller() {
            match self.openings.try_out(caller, &setup).await {
                Ok((setup, _)) => smaller.push(setup),
                Err(Error::Invalid { .. }) => break,
                Err(error) => return Err(error),
            }
        }
        proposal.settings(started, smaller)
    }

    fn check_start_time(&self, starts_at: Option<Millis>) -> Result<()> {
        let now = self.clock.now();
        let fits = starts_at.is_none_or(|at| (now..=now + FURTHEST_START).contains(&at));
        fits.then_some(())
            .ok_or_else(|| Error::invalid("starts_at", "must lie within the next year"))
    }

    /// Everyone can read a tournament's name, and a ruling's reason.
    async fn check_may_publish(&self, db: &mut Transaction, caller: Caller) -> Result<()> {
        let both = [SanctionType::Ban, SanctionType::Mute];
        check_free_of(db, &both, caller.user_id, self.clock.now()).await
    }

    async fn check_room(&self, db: &mut Transaction, user_id: UserId) -> Result<()> {
        let (mut count, limit) = (0, self.max_tournaments);
        for status in [TournamentStatus::Open, TournamentStatus::Running] {
            count += store::tournaments::organised_by(db, user_id, status).await?.len();
        }
        if count < limit as usize {
            return Ok(());
        }
        Err(Error::LimitReached(format!(
            "you may organise {limit} open or running tournaments (--max-tournaments); \
            cancel one, or wait for its end"
        )))
    }
}

/// Refuses anyone but the organiser, and staff who can see the tournament.
async fn acts_as_staff(db: &mut Reader, tournament: &Tournament, caller: Caller) -> Result<bool> {
    match tournament.check_organiser(caller) {
        Ok(()) => caller.scopes.require(Scope::Play).map(|()| false),
        Err(refusal @ Error::Forbidden(_)) => {
            staff(db, caller).await.map_err(|_| refusal)?;
            caller.scopes.require(Scope::Moderate).map(|()| true)
        }
        Err(unseen) => Err(unseen),
    }
}

async fn check_fits_entrants(
    db: &mut Transaction,
    tournament: &Tournament,
    settings: &Settings,
) -> Result<()> {
    if tournament.players > settings.max_players {
        let message = format!("{} have entered already", tournament.players);
        Err(Error::invalid("max_players", message))
    } else if settings.terms.rated && store::entrants::has_unrated(db, tournament.id).await? {
        Err(Error::invalid("rated", "a guest or a computer player has entered"))
    } else {
        Ok(())
    }
}
