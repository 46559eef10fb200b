//! A game as a file. A long card game is written a part at a time, as its client reads.

use std::sync::Arc;

use crate::app::Games;
use crate::engine::{Logs, Replay};
use crate::formats::{Export, fields};
use crate::games::Kind;
use crate::limits::{FairGate, Pool, Shares, Spender, Turn};
use crate::model::{Caller, Error, GameId, GameSummary, Result};
use crate::rules::{Remark, Version, Viewer};
use crate::store::log::{self, EntryKind};
use crate::store::{Store, pairings};

/// A part ends with the deal in which it passes this many entries.
const PART_ENTRIES: Version = 2_000;
/// Each holds a part in memory for as long as its client takes: in all, and for one user.
const LONG_ONES_AT_ONCE: (usize, usize) = (256, 2);

pub struct Exports {
    store: Store,
    pool: Arc<Pool>,
    logs: Arc<Logs>,
    games: Arc<Games>,
    long_ones: FairGate,
}

/// A file that is being written.
pub struct GameFile {
    exports: Arc<Exports>,
    spender: Spender,
    pub game: Arc<GameSummary>,
    pub viewer: Viewer,
    pub format: &'static str,
    /// The first entry of the next part, if there is one.
    next: Option<Version>,
    earlier_deals: u32,
    /// Its own, or that of the series that it is in.
    turn: Option<Arc<Turn>>,
    pub has_parts: bool,
    /// A review's, to be written beside the moves.
    pub remarks: Vec<Remark>,
}

/// Many files that are written one after the other. Together they count as one long export.
pub struct Series {
    exports: Arc<Exports>,
    caller: Option<Caller>,
    spender: Spender,
    turn: Arc<Turn>,
}

/// The format that was asked for, or else the kind's usual one.
pub fn choose_format(kind: Kind, asked: Option<&str>) -> Result<&'static str> {
    let (formats, asked) = (kind.formats(), asked.unwrap_or(kind.extension()));
    formats.iter().copied().find(|&format| format == asked).ok_or_else(|| {
        Error::invalid("format", format!("for {kind} it {}", fields::none_of(&formats, asked)))
    })
}

impl Exports {
    pub fn new(
        store: Store,
        pool: Arc<Pool>,
        logs: Arc<Logs>,
        games: Arc<Games>,
        max_queued: usize,
    ) -> Self {
        let long_ones = FairGate::new(Shares::of("long exports", LONG_ONES_AT_ONCE, max_queued));
        Self { store, pool, logs, games, long_ones }
    }

    /// The file is of the game as it is now, and no work is done on it yet.
    pub async fn open(
        self: &Arc<Self>,
        caller: Option<Caller>,
        spender: Spender,
        id: GameId,
        format: Option<&str>,
    ) -> Result<GameFile> {
        let game = self.games.watch_summary(caller, id).await?;
        let format = choose_format(game.kind, format)?;
        Ok(self.file((caller, spender), game, format))
    }

    pub async fn begin_series(
        self: &Arc<Self>,
        caller: Option<Caller>,
        spender: Spender,
    ) -> Result<Series> {
        let turn = self.long_ones.pass(spender).await?.into();
        Ok(Series { exports: self.clone(), caller, spender, turn })
    }

    fn file(
        self: &Arc<Self>,
        (caller, spender): (Option<Caller>, Spender),
        game: GameSummary,
        format: &'static str,
    ) -> GameFile {
        GameFile {
            exports: self.clone(),
            spender,
            viewer: game.viewer(caller),
            // Only a game with deals is ever replayed from later than its start.
            has_parts: game.replay_from > 1 && game.version > PART_ENTRIES,
            game: Arc::new(game),
            format,
            next: Some(1),
            earlier_deals: 0,
            turn: None,
            remarks: Vec::new(),
        }
    }
}

impl Series {
    /// For a game that the caller may see. `earlier_deals` stand before it in the same file.
    pub fn file(&self, game: GameSummary, format: &'static str, earlier_deals: u32) -> GameFile {
        let file = self.exports.file((self.caller, self.spender), game, format);
        GameFile { earlier_deals, turn: Some(self.turn.clone()), ..file }
    }
}

impl GameFile {
    /// Writes the next part, and runs `then` on its text while still away from the requests'
    /// threads. `then` is told whether the part is the last.
    pub async fn next_part<T: Send + 'static>(
        &mut self,
        then: impl FnOnce(String, bool) -> T + Send + 'static,
    ) -> Result<Option<T>> {
        let Some(from) = self.next else { return Ok(None) };
        let Exports { store, pool, logs, long_ones, .. } = &*self.exports;
        if self.has_parts && self.turn.is_none() {
            self.turn = Some(long_ones.pass(self.spender).await?.into());
        }
        // A file that has been begun must not be cut off because its user's line is full.
        let more = if self.turn.is_some() { LONG_ONES_AT_ONCE.1 } else { 0 };
        let turn = pool.gate.pass_with_room_for(more, self.spender).await?;
        let (game, viewer, format) = (self.game.clone(), self.viewer, self.format);
        let (mut db, earlier_deals) = (store.read().await?, self.earlier_deals);
        self.next = None;
        if self.has_parts {
            let next = log::next_entry(&mut db, game.id, EntryKind::Deal, from + PART_ENTRIES, 0);
            self.next = next.await?.filter(|&next| next <= game.version);
        }
        let (to, is_last) = (self.next.map_or(game.version, |next| next - 1), self.next.is_none());
        let log = log::range(&mut db, game.id, from, to).await?;
        let event = match game.tournament_id {
            Some(_) => pairings::event_of(&mut db, game.id).await?,
            None => None,
        };
        drop(db);
        let remarks = std::mem::take(&mut self.remarks);
        let write = move || {
            let table = log.replay()?;
            let ratings: Vec<i64> =
                game.players.iter().map(|player| player.rating.points).collect();
            let (names, mut tags) = (game.names(), table.tags(&ratings));
            if let Some((tournament, round)) = event {
                tags.replace("Event", tournament);
                tags.replace("Round", round);
            }
            let part = table.to_export(viewer, &names, tags)?;
            let part = Export { remarks, earlier_deals, is_last_part: is_last, ..part };
            let text = table.terms().setup.export(format, &part);
            Ok(Some(then(text, is_last)))
        };
        if self.game.module.is_some() {
            drop(turn);
            return logs.replaying(self.spender, Replay::of_game(&self.game, to), write).await;
        }
        pool.run_in(turn, write).await?
    }
}
