//! A tournament: its settings, its entrants and its pairings. `crosstable` pairs and ranks them.

mod entrant;
mod files;
mod insiders;
mod pairing;
mod scoresheet;
mod settings;

use serde::{Deserialize, Serialize};
use strum::VariantArray;
use utoipa::ToSchema;

pub use entrant::{Entrant, EntrantStatus};
pub use insiders::Insiders;
pub use pairing::{Pairing, Ruling};
pub use scoresheet::{Scoresheet, Step};
pub use settings::{Settings, TournamentProposal};

use super::{Caller, Error, Result, TournamentId, UserId, UserRef, Visibility};
use crate::crosstable::{Format, Unfit};
use crate::games::Kind;
use crate::rules::Millis;

/// Whether a tournament waits for players, is being played, or how it ended.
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
pub enum TournamentStatus {
    Open,
    Running,
    Finished,
    Cancelled,
}

#[derive(Debug, Clone)]
pub struct Tournament {
    pub id: TournamentId,
    pub ordinal: i64,
    /// Tells a director that what it read still holds. Entries and withdrawals leave it as it is, or
    /// one player could have every pairing thrown away.
    pub version: i64,
    pub status: TournamentStatus,
    pub organiser: UserRef,
    pub insiders: Insiders,
    pub settings: Settings,
    /// Those who have withdrawn since the start count too.
    pub players: u32,
    /// The latest round whose games have all been made.
    pub round: u32,
    /// Set during a break.
    pub next_round_at: Option<Millis>,
    /// When a director must look at it, unless a game ends before.
    pub wake_at: Option<Millis>,
    pub created_at: Millis,
    pub started_at: Option<Millis>,
    pub ended_at: Option<Millis>,
}

#[derive(Debug, Default)]
pub struct TournamentFilter {
    pub viewer: Option<UserId>,
    /// Only those that the viewer organises or has entered.
    pub mine: bool,
    pub status: Option<TournamentStatus>,
    pub kind: Option<Kind>,
}

impl Tournament {
    pub fn new(organiser: UserRef, settings: Settings, ordinal: i64, now: Millis) -> Self {
        Self {
            id: TournamentId::random(),
            ordinal,
            version: 0,
            status: TournamentStatus::Open,
            insiders: Insiders::new(organiser.id, []),
            organiser,
            wake_at: settings.starts_at,
            settings,
            players: 0,
            round: 0,
            next_round_at: None,
            created_at: now,
            started_at: None,
            ended_at: None,
        }
    }

    pub fn is_open(&self) -> bool {
        self.status == TournamentStatus::Open
    }

    pub fn is_running(&self) -> bool {
        self.status == TournamentStatus::Running
    }

    /// While it is open, as many as its present players would need.
    pub fn rounds(&self) -> u32 {
        self.settings.plan().rounds(self.players as usize)
    }

    /// Someone else's private tournament looks like one that does not exist. While it is open, its
    /// id is the invitation.
    pub fn admit(&self, caller: Option<Caller>) -> Result<()> {
        let may_see = self.settings.visibility == Visibility::Public
            || self.is_open()
            || caller.is_some_and(|caller| self.insiders.has(caller.user_id));
        if may_see { Ok(()) } else { Err(TournamentId::UNKNOWN) }
    }

    pub fn check_organiser(&self, caller: Caller) -> Result<()> {
        self.admit(Some(caller))?;
        let refusal = Error::Forbidden("only the tournament's organiser may do this");
        if caller.user_id == self.organiser.id { Ok(()) } else { Err(refusal) }
    }

    pub fn check_not_over(&self) -> Result<()> {
        match self.status {
            TournamentStatus::Open | TournamentStatus::Running => Ok(()),
            TournamentStatus::Finished => Err(Error::TournamentClosed("the tournament is over")),
            TournamentStatus::Cancelled => {
                Err(Error::TournamentClosed("the tournament has been cancelled"))
            }
        }
    }

    pub fn check_takes_entries(&self) -> Result<()> {
        self.check_not_over()?;
        let Settings { format, swiss_rounds, .. } = self.settings;
        if self.is_open() {
            Ok(())
        } else if format != Format::Swiss {
            Err(Error::TournamentClosed("only a Swiss takes players after its start"))
        } else if self.round >= swiss_rounds {
            Err(Error::TournamentClosed("its last round has begun"))
        } else {
            Ok(())
        }
    }

    /// For one who has not entered before.
    pub fn check_has_room(&self) -> Result<()> {
        let Settings { max_players, visibility, .. } = self.settings;
        if visibility == Visibility::Private && !self.is_open() {
            Err(Error::TournamentClosed("a private tournament takes no players after its start"))
        } else if self.players >= max_players {
            Err(Error::LimitReached(format!("the tournament is full, with {max_players} players")))
        } else {
            Ok(())
        }
    }

    /// For the organiser, who can wait for more players or change the terms.
    pub fn check_can_start(&self) -> Result<()> {
        let players = self.players;
        self.settings.plan().check_field(players as usize).map_err(|unfit| {
            Error::TooFewPlayers(match unfit {
                Unfit::TooFewPlayers { least } => {
                    format!("it needs {least} players to start, and has {players}")
                }
                Unfit::TooManyRounds { most } => format!(
                    "nobody meets an opponent twice, so {players} players can play {most} rounds \
                    at most; lower rounds, or wait for more players"
                ),
            })
        })
    }

    /// At `starts_at` nobody can be asked, so a Swiss gets fewer rounds if it must, and a
    /// tournament without enough players is cancelled.
    pub fn start(&mut self, entrants: &[Entrant], now: Millis) {
        match self.settings.plan().check_field(entrants.len()) {
            Err(Unfit::TooFewPlayers { .. }) => return self.cancel(entrants, now),
            Err(Unfit::TooManyRounds { most }) => self.settings.swiss_rounds = most,
            Ok(()) => {}
        }
        self.fix_insiders(entrants);
        self.status = TournamentStatus::Running;
        (self.started_at, self.wake_at) = (Some(now), Some(now));
    }

    /// Has a director look at it, if it is running.
    pub fn wake(&mut self, now: Millis) {
        if self.is_running() {
            self.wake_at = Some(now);
        }
    }

    pub fn cancel(&mut self, entrants: &[Entrant], now: Millis) {
        self.fix_insiders(entrants);
        self.end(TournamentStatus::Cancelled, now);
    }

    fn end(&mut self, status: TournamentStatus, now: Millis) {
        (self.status, self.ended_at) = (status, Some(now));
        (self.next_round_at, self.wake_at) = (None, None);
    }

    fn fix_insiders(&mut self, entrants: &[Entrant]) {
        if self.settings.visibility == Visibility::Private {
            self.insiders = Insiders::new(self.organiser.id, entrants.iter().map(|it| it.user.id));
        }
    }
}
