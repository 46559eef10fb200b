//! Why a use case is refused.

use super::club::Sanction;
use super::{ChallengeStatus, Scope};
use crate::rules::{BadMove, BadStart, GameFault};
use crate::table::{BadLog, Refusal};

pub type Result<T> = std::result::Result<T, Error>;

/// Each message is for the client. An internal cause goes to the log when the error is made.
#[derive(Debug, Clone, thiserror::Error)]
pub enum Error {
    #[error("{0}")]
    Unauthenticated(&'static str),
    #[error("the username or the password is wrong")]
    BadCredentials,
    #[error("{0}")]
    Forbidden(&'static str),
    #[error("{0}")]
    WrongPassword(&'static str),
    #[error("this needs a token with the scope {0}")]
    InsufficientScope(Scope),
    #[error("{0}")]
    Sanctioned(Box<Sanction>),
    #[error("you and a player of this challenge can't meet, since one has blocked the other")]
    Blocked,
    #[error("you are not a player in this game")]
    NotAPlayer,
    #[error("{0} needs a server that was started with --sandbox")]
    SandboxOnly(&'static str),
    #[error("mail is not set up on this server (--smtp-url); ask its operator")]
    MailNotSetUp,
    #[error("there is no such {0}")]
    NotFound(&'static str),
    #[error("{field}: {message}")]
    Invalid { field: String, message: String },
    #[error("that username, or one that looks like it, is taken; choose another")]
    UsernameTaken,
    #[error("another account has that email address")]
    EmailTaken,
    #[error("{0}")]
    LimitReached(String),
    #[error("{limit}")]
    RateLimited { limit: String, retry_after: std::time::Duration },
    #[error("the challenge is no longer open: it is {0}")]
    ChallengeClosed(ChallengeStatus),
    #[error("this is your own challenge; wait for an opponent, or withdraw it")]
    OwnChallenge,
    #[error("{0}")]
    TournamentClosed(&'static str),
    #[error("{0}")]
    TooFewPlayers(String),
    #[error("the game is still being played")]
    GameNotOver,
    #[error("this position is final; give an earlier ply, or save a card game at an earlier one")]
    FinalPosition,
    #[error("{0}")]
    TooLarge(String),
    #[error(transparent)]
    Refused(Refusal),
    #[error("{0}; try again in a moment")]
    Unavailable(&'static str),
    #[error("the server has a fault; its log has the cause")]
    Internal,
    #[error(
        "this game's rules have a fault, so nothing was changed; the server's log has the cause"
    )]
    GameFault,
}

impl Error {
    pub const EXPIRED: Self = Self::Unauthenticated("the token has expired; refresh it");
    pub const REVOKED: Self = Self::Unauthenticated("the token has been revoked; log in again");

    pub fn invalid(field: impl Into<String>, message: impl Into<String>) -> Self {
        Self::Invalid { field: field.into(), message: message.into() }
    }

    pub fn internal(cause: impl std::fmt::Display) -> Self {
        tracing::error!(%cause, "internal error");
        Self::Internal
    }
}

impl From<BadLog> for Error {
    fn from(error: BadLog) -> Self {
        Self::internal(error)
    }
}

impl From<GameFault> for Error {
    fn from(fault: GameFault) -> Self {
        fault.log();
        Self::GameFault
    }
}

impl From<BadStart> for Error {
    fn from(error: BadStart) -> Self {
        match error {
            BadStart::Setup(bad) => Self::invalid(format!("setup.{}", bad.field), bad.reason),
            BadStart::Fault(fault) => fault.into(),
        }
    }
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::Log(error) => error.into(),
            Refusal::Move(BadMove::Fault(fault)) => fault.into(),
            refusal => Self::Refused(refusal),
        }
    }
}
