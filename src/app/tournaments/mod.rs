//! Tournaments: organising one, entering it, running it and looking at it.

mod director;
mod entries;
mod organising;
mod reading;
mod starter;

use std::sync::Arc;

pub use director::Director;
pub use entries::Entries;
pub use organising::Organising;
pub use reading::Tournaments;
pub use starter::Starter;

use crate::live::{Hub, Topic};
use crate::model::tournament::Tournament;
use crate::model::{Result, TournamentId};
use crate::store::{self, Store, Transaction};

async fn find(store: &Store, id: TournamentId) -> Result<Tournament> {
    store::tournaments::find(&mut store.read().await?, id).await?.ok_or(TournamentId::UNKNOWN)
}

async fn lock(store: &Store, id: TournamentId) -> Result<(Transaction, Tournament)> {
    let mut db = store.write().await?;
    let tournament = store::tournaments::lock(&mut db, id).await?.ok_or(TournamentId::UNKNOWN)?;
    Ok((db, tournament))
}

/// Stores a tournament that is locked, commits, and tells those who follow it.
async fn commit(hub: &Arc<Hub>, db: Transaction, tournament: &mut Tournament) -> Result<()> {
    tournament.version += 1;
    commit_entries(hub, db, tournament).await
}

/// The same, if only its entrants have changed.
async fn commit_entries(
    hub: &Arc<Hub>,
    mut db: Transaction,
    tournament: &Tournament,
) -> Result<()> {
    store::tournaments::save(&mut db, tournament).await?;
    let mut topics = Topic::showing_tournament(tournament.id);
    topics.extend(tournament.wake_at.map(|_| Topic::Directors));
    hub.commit_and_wake(db, topics).await
}
