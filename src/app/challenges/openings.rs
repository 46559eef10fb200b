//! Where a challenge's game begins. A saved game takes a replay, and a custom game its script. Both
//! can be long, so they are done before any transaction, and not again for each reader.

use std::sync::{Arc, Mutex};

use hashlink::LruCache;
use rand::SeedableRng;
use tokio::sync::OnceCell;

use crate::engine::{Clock, Logs, Replay, open_table};
use crate::games::{Position, Setup, State};
use crate::limits::{Spender, locked};
use crate::model::{Caller, Challenge, ChallengeId, Error, Result, Resumes};
use crate::rules::{Chance, Rng};
use crate::store::{self, Store, Transaction};
use crate::table::{Snapshot, Table};

const STATES_KEPT: usize = 10_000;
/// Resuming a game of up to this many plies stores no more than playing one does.
const USUAL_PLIES: u32 = 200;

#[derive(derive_new::new)]
pub struct Openings {
    store: Store,
    clock: Arc<Clock>,
    logs: Arc<Logs>,
    abandon_s: u32,
    max_resumed_plies: u32,
    /// What a challenge resumes never changes.
    #[new(value = "Mutex::new(LruCache::new(STATES_KEPT))")]
    states: Mutex<LruCache<ChallengeId, Arc<OnceCell<State>>>>,
}

/// What has been worked out ahead of the transaction that stores a challenge.
#[derive(Default)]
pub(super) struct Opening {
    /// What a new challenge resumes.
    pub snapshot: Option<Snapshot>,
    table: Option<Box<Table>>,
}

impl Opening {
    /// Whether this challenge's game can't start without more having been worked out.
    pub fn lacks_table_for(&self, challenge: &Challenge) -> bool {
        self.table.is_none() && challenge.is_custom()
    }
}

impl Openings {
    /// Lets the rules check a setup, and gives it in canonical form with a first position.
    pub(in crate::app) async fn try_out(
        &self,
        caller: Caller,
        setup: &Setup,
    ) -> Result<(Setup, Box<dyn Position>)> {
        let (replay, setup) = (Replay::of_setup(setup, 0), setup.clone());
        let start = move || {
            // Rules that draw until something fits need numbers that look random.
            let mut rng = Rng::seed_from_u64(0);
            Ok(setup.start(setup.kind().revision(), &mut Chance::fresh(&mut rng))?)
        };
        self.logs.replaying(Spender::User(caller.user_id), replay, start).await
    }

    /// Makes a new challenge resume a snapshot.
    pub(super) async fn resume(
        &self,
        caller: Caller,
        challenge: &mut Challenge,
        (snapshot, state): (Snapshot, State),
    ) -> Result<Opening> {
        self.check_room(&mut self.store.read().await?, challenge, &snapshot).await?;
        self.cell(challenge.id).set(state.clone()).ok();
        challenge.resumes = Resumes::From(state);
        let mut table = None;
        if challenge.is_full() || !challenge.staging.moves.is_empty() {
            table = Some(self.replay(caller, challenge.clone(), Some(snapshot.clone())).await?);
        }
        Ok(Opening { snapshot: Some(snapshot), table })
    }

    /// For a new challenge that resumes nothing. Its staged moves are played, so that a bad one is
    /// refused before anyone accepts.
    pub(super) async fn begin(&self, caller: Caller, challenge: &Challenge) -> Result<Opening> {
        let starts_now = challenge.is_full() && challenge.is_custom();
        if starts_now || !challenge.staging.moves.is_empty() {
            return self.afresh(caller, challenge).await;
        }
        Ok(Opening::default())
    }

    /// With the table of a challenge that resumes nothing.
    pub(super) async fn afresh(&self, caller: Caller, challenge: &Challenge) -> Result<Opening> {
        let table = self.replay(caller, challenge.clone(), None).await?;
        Ok(Opening { snapshot: None, table: Some(table) })
    }

    /// For a caller who may be taking the last seat.
    pub(super) async fn prepare(&self, caller: Caller, id: ChallengeId) -> Result<Opening> {
        let mut db = self.store.read().await?;
        let takes_work = |challenge: &Challenge| {
            let is_resumed = !matches!(challenge.resumes, Resumes::Nothing);
            challenge.is_open() && (is_resumed || challenge.is_custom())
        };
        let Some(challenge) = store::challenges::find(&mut db, id).await?.filter(takes_work) else {
            return Ok(Opening::default());
        };
        let snapshot = store::challenges::snapshot(&mut db, id).await?;
        drop(db);
        let table = self.replay(caller, challenge, snapshot).await?;
        Ok(Opening { snapshot: None, table: Some(table) })
    }

    async fn replay(
        &self,
        caller: Caller,
        challenge: Challenge,
        snapshot: Option<Snapshot>,
    ) -> Result<Box<Table>> {
        let (clock, abandon_s) = (self.clock.clone(), self.abandon_s);
        let plies =
            snapshot.as_ref().map_or(0, Snapshot::plies) + challenge.staging.moves.len() as u32;
        let replay = Replay::of_setup(&challenge.terms.setup, plies);
        let open =
            move || open_table(&challenge, snapshot.as_ref(), abandon_s, clock.now()).map(Box::new);
        self.logs.replaying(Spender::User(caller.user_id), replay, open).await
    }

    pub(super) fn table(&self, challenge: &Challenge, opening: &mut Opening) -> Result<Table> {
        let needs_script = opening.lacks_table_for(challenge);
        match (opening.table.take(), &challenge.resumes) {
            (Some(table), _) => Ok(*table),
            (None, Resumes::Nothing) if !needs_script => {
                open_table(challenge, None, self.abandon_s, self.clock.now())
            }
            (None, _) => Err(Error::internal("a table was not worked out before its start")),
        }
    }

    /// Stores what a challenge resumes, once it is stored itself and its creator is locked.
    pub(super) async fn keep(
        &self,
        db: &mut Transaction,
        challenge: &Challenge,
        snapshot: &Snapshot,
    ) -> Result<()> {
        let counted = self.check_room(db, challenge, snapshot).await?;
        Ok(store::challenges::set_snapshot(db, challenge.id, snapshot, counted).await?)
    }

    /// Gives the plies that count toward the creator's limit.
    async fn check_room(
        &self,
        db: &mut store::Reader,
        challenge: &Challenge,
        snapshot: &Snapshot,
    ) -> Result<Option<u32>> {
        let (plies, limit) = (snapshot.plies(), self.max_resumed_plies);
        if plies <= USUAL_PLIES {
            return Ok(None);
        }
        let so_far = store::challenges::resumed_plies(db, challenge.creator_id).await?;
        if so_far + i64::from(plies) > limit.into() {
            return Err(Error::LimitReached(format!(
                "the games of more than {USUAL_PLIES} plies that you ever resume may have {limit} plies in \
                all (--max-resumed-plies); resume from an earlier ply, or start from its position"
            )));
        }
        Ok(Some(plies))
    }

    /// Fills in the positions that these challenges resume.
    pub async fn show(&self, challenges: &mut [Challenge]) -> Result<()> {
        for challenge in challenges {
            let (is_custom, Challenge { id, resumes, .. }) = (challenge.is_custom(), challenge);
            if matches!(resumes, Resumes::Unseen) {
                match self.cell(*id).get_or_try_init(|| Box::pin(self.state_of(*id))).await {
                    Ok(state) => *resumes = Resumes::From(state.clone()),
                    // One that can't be replayed, or has just been removed, must not fail a list.
                    Err(Error::Internal | Error::NotFound(_)) => {}
                    Err(_) if is_custom => {}
                    Err(error) => return Err(error),
                }
            }
        }
        Ok(())
    }

    fn cell(&self, id: ChallengeId) -> Arc<OnceCell<State>> {
        let mut states = locked(&self.states);
        let cell = states.get(&id).cloned().unwrap_or_default();
        states.insert(id, cell.clone());
        cell
    }

    async fn state_of(&self, id: ChallengeId) -> Result<State> {
        let snapshot = store::challenges::snapshot(&mut self.store.read().await?, id).await?;
        let snapshot = snapshot.ok_or(ChallengeId::UNKNOWN)?;
        let replay = Replay::of_setup(&snapshot.setup, snapshot.plies());
        self.logs
            .replaying(Spender::Lobby, replay, move || Ok(snapshot.table(0)?.state(None)))
            .await
    }
}
