//! Keeps tournaments going. It holds nothing: each step is read from the database and written only
//! if the tournament is still at the version that was read, so any server can take the next.

use std::sync::Arc;

use super::{Starter, commit, find, lock};
use crate::engine::Clock;
use crate::limits::{Pool, Spender};
use crate::live::{Hub, Topic};
use crate::model::tournament::{Entrant, Scoresheet, Step, Tournament};
use crate::model::{Result, TournamentId, UserId};
use crate::store::{self, Store, Transaction};

/// More steps in a row than these are left to the next call.
const MOST_STEPS: usize = 8;

#[derive(derive_new::new)]
pub struct Director {
    store: Store,
    clock: Arc<Clock>,
    hub: Arc<Hub>,
    pool: Arc<Pool>,
    starter: Arc<Starter>,
}

impl Director {
    /// Some tournaments that need a step, apart from the `busy` ones.
    pub async fn due(&self, busy: &[TournamentId]) -> Result<Vec<TournamentId>> {
        Ok(store::tournaments::due(&mut self.store.read().await?, self.clock.now(), busy).await?)
    }

    /// For a sandbox whose clock has moved. One that fails is left to the background.
    pub(in crate::app) async fn direct_all_due(&self) -> Result<()> {
        for id in self.due(&[]).await? {
            self.direct(id).await.ok();
        }
        Ok(())
    }

    /// Does what is due in a tournament.
    pub async fn direct(&self, id: TournamentId) -> Result<()> {
        for _ in 0..MOST_STEPS {
            let tournament = find(&self.store, id).await?;
            let has_more = if tournament.is_open() {
                self.start_if_due(id).await?
            } else {
                self.take_step(tournament).await?
            };
            if !has_more {
                break;
            }
        }
        Ok(())
    }

    /// Gives the start numbers of a tournament that is open and locked, and commits.
    pub(super) async fn start(
        &self,
        mut db: Transaction,
        mut tournament: Tournament,
    ) -> Result<()> {
        let (kind, now) = (tournament.settings.terms.setup.kind(), self.clock.now());
        store::entrants::forget_removed(&mut db, tournament.id).await?;
        let mut entrants = store::entrants::all(&mut db, tournament.id).await?;
        let ids: Vec<UserId> = entrants.iter().map(|entrant| entrant.user.id).collect();
        let ratings = store::records::ratings(&mut db, kind, &ids, now).await?;
        Entrant::number(&mut entrants, &ratings);
        store::entrants::save(&mut db, &tournament, &entrants).await?;
        tournament.start(&entrants, now);
        commit(&self.hub, db, &mut tournament).await
    }

    /// Says whether it is open no more.
    async fn start_if_due(&self, id: TournamentId) -> Result<bool> {
        let (db, tournament) = lock(&self.store, id).await?;
        if !tournament.is_open() {
            return Ok(true);
        } else if tournament.settings.starts_at.is_none_or(|at| at > self.clock.now()) {
            return Ok(false);
        }
        self.start(db, tournament).await.map(|()| true)
    }

    /// Says whether another may be due.
    async fn take_step(&self, tournament: Tournament) -> Result<bool> {
        let turn = self.pool.gate.pass(Spender::Host(tournament.organiser.id)).await?;
        let (woke_at, now) = (tournament.wake_at, self.clock.now());
        let mut sheet =
            store::tournaments::scoresheet(&mut self.store.read().await?, tournament).await?;
        let (sheet, step) = self
            .pool
            .run_in(turn, move || {
                let step = sheet.step(now);
                (sheet, step)
            })
            .await?;
        // A pairing that awaits its game keeps the tournament due, which needs no write.
        let stays_due = woke_at.is_some_and(|at| at <= now) && sheet.awaits_games();
        let changes = !step.is_empty() || (sheet.tournament.wake_at != woke_at && !stays_due);
        if changes && !self.write(&sheet, &step).await? {
            return Ok(true);
        }
        let has_forfeits = self.starter.start_games(&sheet).await?;
        Ok(has_forfeits || step.paired.iter().any(|pairing| pairing.is_news))
    }

    /// Says whether the step was still right.
    async fn write(&self, sheet: &Scoresheet, step: &Step) -> Result<bool> {
        let (mut db, stored) = lock(&self.store, sheet.tournament.id).await?;
        if stored.version != sheet.tournament.version {
            return Ok(false);
        }
        store::pairings::mark_seen(&mut db, &step.seen).await?;
        store::entrants::withdraw(&mut db, stored.id, &step.withdrawn).await?;
        store::pairings::insert(&mut db, stored.id, &step.paired).await?;
        let (version, players) = (stored.version + 1, stored.players);
        store::tournaments::save(
            &mut db,
            &Tournament { version, players, ..sheet.tournament.clone() },
        )
        .await?;
        let topics =
            if step.looks_different { Topic::showing_tournament(stored.id) } else { Vec::new() };
        self.hub.commit_and_wake(db, topics).await.map(|()| true)
    }
}
