//! Looking at a game, and playing in it.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::Instant;

use super::commands::Task;
use super::{Allowance, Caller, Error, Result, Service, Spender, Topic, User};
use crate::rules::Viewer;
use crate::store::{Digest, GameSummary, Page, Paging, Visibility, seat_among};
use crate::table::{Command, Refusal, Table, Version};

pub(super) const UNKNOWN: Error = Error::NotFound("game");

/// A game's row with its replayed log.
pub struct Game {
    pub head: GameSummary,
    pub table: Table,
}

impl Game {
    pub fn seat(&self, caller: Option<&Caller>) -> Viewer {
        self.head.seat(caller)
    }

    /// Whether `viewer` has something to answer: a turn, the end, or an offer made after `since`.
    fn calls_on(&self, viewer: Viewer, since: Version) -> bool {
        let offered = viewer.is_some_and(|seat| self.table.has_offer_for(seat, since));
        self.head.turn.is_none() || self.head.turn == viewer || offered
    }
}

impl GameSummary {
    pub fn seat(&self, caller: Option<&Caller>) -> Viewer {
        self.seat_of(caller.map(|caller| caller.user_id.as_str()))
    }
}

impl Visibility {
    /// Someone else's private game looks like one that does not exist.
    pub(super) fn admit(self, viewer: Viewer) -> Result<()> {
        if viewer.is_some() || self == Self::Public { Ok(()) } else { Err(UNKNOWN) }
    }
}

/// What a request for a game waits for. All of it must hold.
#[derive(Debug, Clone, Copy, Default)]
pub struct Readiness {
    pub after_version: Option<Version>,
    pub my_turn: bool,
}

impl Service {
    /// A game's digest and the caller's seat, by the cheapest read there is.
    pub async fn glance(&self, caller: Option<&Caller>, id: &str) -> Result<(Digest, Viewer)> {
        let stamp = self.stamps.find(id).await?.ok_or(UNKNOWN)?;
        let seat = seat_among(&stamp.players, caller.map(|caller| caller.user_id.as_str()));
        stamp.visibility.admit(seat)?;
        self.note_spectator(caller, id, seat);
        Ok((stamp.digest, seat))
    }

    /// A game's row, for a caller who is watching the game.
    pub async fn head(&self, caller: Option<&Caller>, id: &str) -> Result<GameSummary> {
        let head = self.visible_head(caller, id).await?;
        self.note_spectator(caller, id, head.seat(caller));
        Ok(head)
    }

    pub async fn visible_head(&self, caller: Option<&Caller>, id: &str) -> Result<GameSummary> {
        let head = self.heads.find(id).await?.ok_or(UNKNOWN)?;
        head.visibility.admit(head.seat(caller))?;
        Ok(head)
    }

    pub async fn spectators(
        &self,
        caller: Option<&Caller>,
        id: &str,
        paging: &Paging,
    ) -> Result<Page<User>> {
        let head = self.visible_head(caller, id).await?;
        self.users(Some(&head.id), paging).await
    }

    pub async fn game(&self, caller: Option<&Caller>, id: &str) -> Result<Arc<Game>> {
        let mut stored = self.logs.find(id).await?.ok_or(UNKNOWN)?;
        let seat = stored.head.seat(caller);
        stored.head.visibility.admit(seat)?;
        self.note_spectator(caller, id, seat);
        let table = stored.log.replay()?;
        stored.head.follow(&table);
        Ok(Arc::new(Game { table, head: stored.head }))
    }

    fn note_spectator(&self, caller: Option<&Caller>, game_id: &str, seat: Viewer) {
        if let (Some(spectator), None) = (caller, seat) {
            self.presence.note(game_id, &spectator.user_id, self.now());
        }
    }

    /// The game once it is ready and `differs` from what the caller has, or when `wait` is over.
    pub async fn await_game(
        &self,
        caller: Option<&Caller>,
        id: &str,
        (wait, readiness): (Duration, Readiness),
        differs: impl Fn(&GameSummary) -> bool,
    ) -> Result<Arc<Game>> {
        if wait.is_zero() {
            return self.game(caller, id).await;
        }
        let waiting = (self.hub.subscribe(Topic::game(id)), Instant::now() + wait);
        let game = self.game(caller, id).await?;
        let since = readiness.after_version.unwrap_or(game.head.version);
        let ready = |game: &Game| {
            readiness.after_version.is_none_or(|seen| game.head.version > seen)
                && (!readiness.my_turn || game.calls_on(game.seat(caller), since))
                && differs(&game.head)
        };
        if ready(&game) { Ok(game) } else { self.hold_game(caller, waiting, game, ready).await }
    }

    /// Carries out a command, and answers once it is on disk.
    pub async fn play(&self, caller: &Caller, id: &str, command: Command) -> Result<Arc<Game>> {
        match self.carry_out(id, Task::Play(&caller.user_id, &command)).await {
            Err(Error::Refused(Refusal::EarlierDeal)) => {
                Box::pin(self.retry_from_earlier_deal(caller, id, &command)).await
            }
            answer => answer,
        }
    }

    /// Only a move that is refused counts toward the rate limit.
    pub async fn play_move(
        &self,
        caller: &Caller,
        id: &str,
        command: Command,
    ) -> Result<Arc<Game>> {
        // Boxed, so that a mover who then waits does not keep the room that a replay needs.
        let answer = Box::pin(self.play(caller, id, command)).await;
        if let Err(Error::Refused(_) | Error::NotAPlayer | Error::NotFound(_)) = answer {
            self.rates.spend(Allowance::Writes, Spender::User(&caller.user_id))?;
        }
        answer
    }

    /// Moves, and then waits until the caller has something to answer.
    pub async fn play_and_wait(
        &self,
        caller: &Caller,
        id: &str,
        command: Command,
        wait: Duration,
    ) -> Result<Arc<Game>> {
        if wait.is_zero() {
            return self.play_move(caller, id, command).await;
        }
        let waiting = (self.hub.subscribe(Topic::game(id)), Instant::now() + wait);
        let played = self.play_move(caller, id, command).await?;
        let (seat, since) = (played.seat(Some(caller)), played.head.version);
        let ready = |game: &Game| game.calls_on(seat, since);
        if ready(&played) {
            return Ok(played);
        }
        // The move is stored, so nothing that goes wrong now may look like its failure.
        Ok(self.hold_game(Some(caller), waiting, played.clone(), ready).await.unwrap_or(played))
    }
}
