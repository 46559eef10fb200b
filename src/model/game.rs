//! A game: its summary, which is stored beside the log, and its table, which is the log replayed.

use std::hash::Hash;

use serde::{Deserialize, Serialize};
use smol_str::SmolStr;
use strum::VariantArray;
use utoipa::ToSchema;
use xxhash_rust::xxh3::Xxh3Default;

use super::tournament::Insiders;
use super::{
    Caller, ChallengeId, ChatTally, GameId, GameResult, Rating, Result, TournamentId, UserId,
    UserRef, Visibility,
};
use crate::games::Kind;
use crate::games::custom::ModuleHash;
use crate::rules::{Level, Millis, Seat, Seats, Version, Viewer};
use crate::table::{Ending, OfferKind, Staging, Table, Turn};

/// Whether a game goes on, has a result, or was called off.
#[derive(
    Debug,
    Clone,
    Copy,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    ToSchema,
    strum::EnumString,
    strum::IntoStaticStr,
    VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum GameStatus {
    Active,
    Finished,
    Aborted,
}

impl GameStatus {
    pub fn of(table: &Table) -> Self {
        match table.ending() {
            None => Self::Active,
            Some(Ending::Finished(_)) => Self::Finished,
            Some(Ending::Aborted(_)) => Self::Aborted,
        }
    }
}

/// All that is known of a game without a replay.
#[derive(Debug, Clone)]
pub struct GameSummary {
    pub id: GameId,
    pub kind: Kind,
    /// What a custom game is played by.
    pub module: Option<ModuleHash>,
    pub status: GameStatus,
    pub visibility: Visibility,
    pub challenge_id: ChallengeId,
    pub tournament_id: Option<TournamentId>,
    /// Its tournament's.
    pub insiders: Option<Insiders>,
    pub version: Version,
    pub ply: u32,
    /// The seats on turn, the lowest first.
    pub turns: Vec<Turn>,
    /// The first entry after the start that a replay needs.
    pub replay_from: Version,
    pub updated_at: Millis,
    /// When to look at the clocks next. It is never after a deadline, and may be well before.
    pub wake_at: Option<Millis>,
    /// While a bot has something to do: the real time at which any server may take that over.
    pub bot_at: Option<Millis>,
    pub rematch_id: Option<ChallengeId>,
    pub chat: ChatTally,
    pub players_chat: ChatTally,
    pub rated: bool,
    pub staging: Staging,
    pub created_at: Millis,
    pub players: Vec<Player>,
    /// By seat.
    pub roles: Vec<SmolStr>,
    pub result: Option<GameResult>,
}

#[derive(Debug, Clone)]
pub struct Player {
    pub user: UserRef,
    /// As of the start.
    pub rating: Rating,
    pub takebacks_left: u32,
    /// Whether it left while the game went on.
    pub has_left: bool,
}

fn seat_among(players: &[Player], user_id: UserId) -> Option<Seat> {
    players.iter().position(|player| player.user.id == user_id)
}

/// Someone else's private game looks like one that does not exist.
fn admit(
    (visibility, players, insiders): (Visibility, &[Player], Option<&Insiders>),
    user_id: Option<UserId>,
) -> Result<Viewer> {
    let viewer = user_id.and_then(|id| seat_among(players, id));
    let may_see = viewer.is_some()
        || visibility == Visibility::Public
        || insiders.zip(user_id).is_some_and(|(insiders, id)| insiders.has(id));
    if may_see { Ok(viewer) } else { Err(GameId::UNKNOWN) }
}

impl GameSummary {
    pub fn is_over(&self) -> bool {
        self.status != GameStatus::Active
    }

    pub fn seat_of(&self, user_id: UserId) -> Option<Seat> {
        seat_among(&self.players, user_id)
    }

    pub fn viewer(&self, caller: Option<Caller>) -> Viewer {
        self.seat_of(caller?.user_id)
    }

    /// The user's seat or none, if it may see the game at all.
    pub fn admit(&self, user_id: Option<UserId>) -> Result<Viewer> {
        admit((self.visibility, &self.players, self.insiders.as_ref()), user_id)
    }

    pub fn to_move(&self) -> Seats {
        self.turns.iter().map(|turn| turn.seat).collect()
    }

    pub fn turn_of(&self, seat: Seat) -> Option<Turn> {
        self.turns.iter().copied().find(|turn| turn.seat == seat)
    }

    /// The viewer's own turn if it is on turn, and else that of the lowest seat.
    pub fn turn_for(&self, viewer: Viewer) -> Option<Turn> {
        viewer.and_then(|seat| self.turn_of(seat)).or(self.turns.first().copied())
    }

    /// Whether the game holds nothing more for this viewer to do.
    pub fn is_over_for(&self, viewer: Viewer) -> bool {
        let player = viewer.and_then(|seat| self.players.get(seat));
        self.is_over() || player.is_some_and(|player| player.has_left)
    }

    pub fn user_ids(&self) -> impl Iterator<Item = UserId> {
        self.players.iter().map(|player| player.user.id)
    }

    /// By seat, for a text that people read.
    pub fn names(&self) -> Vec<&str> {
        self.players.iter().map(|player| player.user.name()).collect()
    }

    /// The same with their badges.
    pub fn labels(&self) -> Vec<String> {
        self.players.iter().map(|player| player.user.badges.beside(player.user.name())).collect()
    }

    pub fn allows_rematch(&self) -> bool {
        self.is_over() && !self.players.iter().any(|player| player.user.is_deleted())
    }

    /// Spectators must not be able to help in a rated game.
    pub fn hides_spectators_from(&self, viewer: Viewer) -> bool {
        self.rated && !self.is_over() && viewer.is_some()
    }

    pub fn chat_tally(&self, players_only: bool) -> ChatTally {
        if players_only { self.players_chat } else { self.chat }
    }

    pub fn digest(&self) -> Digest {
        Digest::of(self.id, self.version, self.rematch_id, &self.players)
    }

    /// Takes over all that is derived from the log.
    pub fn follow(&mut self, table: &Table) {
        self.status = GameStatus::of(table);
        self.version = table.version();
        self.ply = table.ply();
        self.turns.clear();
        self.turns.extend(table.turns());
        self.replay_from = table.replay_start();
        self.updated_at = table.updated_at();
        self.wake_at = table.next_deadline().map(|due| due.min(self.wake_at.unwrap_or(due)));
        for (seat, player) in self.players.iter_mut().enumerate() {
            player.takebacks_left = table.takebacks_left(seat);
            player.has_left = table.left().contains(seat);
        }
    }
}

/// It changes with a game's log, and with all that is shown of the game outside its log.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Digest(u128);

impl Digest {
    pub fn of(
        id: GameId,
        version: Version,
        rematch_id: Option<ChallengeId>,
        players: &[Player],
    ) -> Self {
        let mut hash = Xxh3Default::new();
        (id, version, rematch_id).hash(&mut hash);
        for player in players {
            player.user.hash(&mut hash);
        }
        Self(hash.digest128())
    }
}

/// The least that a poll must know of a game: who may see it, and whether it has changed.
#[derive(Debug, Clone)]
pub struct GameDigest {
    pub visibility: Visibility,
    pub players: Vec<Player>,
    pub insiders: Option<Insiders>,
    pub version: Version,
    pub digest: Digest,
}

impl GameDigest {
    /// As [`GameSummary::admit`].
    pub fn admit(&self, user_id: Option<UserId>) -> Result<Viewer> {
        admit((self.visibility, &self.players, self.insiders.as_ref()), user_id)
    }
}

pub struct Game {
    pub summary: GameSummary,
    pub table: Table,
}

/// What a bot has to do.
pub enum BotDuty {
    Answer(OfferKind),
    Move,
}

impl Game {
    /// With the summary brought in step with the table.
    pub fn new(mut summary: GameSummary, table: Table) -> Self {
        summary.follow(&table);
        Self { summary, table }
    }

    /// Whether `viewer` has something to answer: a turn, the end, or an offer made after `since`.
    pub fn calls_on(&self, viewer: Viewer, since: Version) -> bool {
        let is_called =
            |seat| self.table.to_move().contains(seat) || self.table.has_offer_for(seat, since);
        self.summary.is_over_for(viewer) || viewer.is_some_and(is_called)
    }

    /// The first thing that a bot at this table has to do. An offer comes before a move.
    pub fn bot_duty(&self) -> Option<(Seat, Level, BotDuty)> {
        let level = |seat: Seat| self.summary.players.get(seat)?.user.id.bot_level();
        for offer in self.table.offers() {
            // Offers exist only between two players.
            let asked = 1 - offer.by;
            if let Some(level) = level(asked) {
                return Some((asked, level, BotDuty::Answer(offer.kind)));
            }
        }
        self.table.to_move().iter().find_map(|seat| Some((seat, level(seat)?, BotDuty::Move)))
    }
}
