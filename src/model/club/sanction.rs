//! Mutes and bans.

use std::fmt;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::AuditAction;
use crate::model::{Error, Result, UserId};
use crate::rules::Millis;

const LONGEST_S: u32 = 10 * 365 * 24 * 3_600;

/// A mute keeps a user from writing in chats. A ban keeps it from all that needs a token.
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
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum SanctionType {
    Mute,
    Ban,
}

impl SanctionType {
    pub fn imposing(self) -> AuditAction {
        match self {
            Self::Mute => AuditAction::Mute,
            Self::Ban => AuditAction::Ban,
        }
    }

    pub fn lifting(self) -> AuditAction {
        match self {
            Self::Mute => AuditAction::LiftMute,
            Self::Ban => AuditAction::LiftBan,
        }
    }
}

#[derive(Debug, Clone)]
pub struct Sanction {
    pub user_id: UserId,
    pub username: String,
    pub of_type: SanctionType,
    pub reason: String,
    /// None if it lasts until it is lifted.
    pub until: Option<Millis>,
    pub created_at: Millis,
}

impl Sanction {
    /// The end of one that begins now.
    pub fn end(now: Millis, for_s: Option<u32>) -> Result<Option<Millis>> {
        if for_s.is_some_and(|seconds| !(1..=LONGEST_S).contains(&seconds)) {
            return Err(Error::invalid("for_s", format!("must be 1 to {LONGEST_S}, or left out")));
        }
        Ok(for_s.map(|seconds| now + Millis::from(seconds) * 1_000))
    }

    pub fn holds_at(&self, now: Millis) -> bool {
        self.until.is_none_or(|until| now < until)
    }
}

/// What its user is told.
impl fmt::Display for Sanction {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self.of_type {
            SanctionType::Mute => "you are muted",
            SanctionType::Ban => "you are banned",
        })?;
        match self.until.and_then(|until| jiff::Timestamp::from_millisecond(until).ok()) {
            Some(until) => write!(out, " until {until:.0}: {}", self.reason),
            None => write!(out, " until a moderator lifts it: {}", self.reason),
        }
    }
}

impl From<Sanction> for Error {
    fn from(sanction: Sanction) -> Self {
        Self::Sanctioned(sanction.into())
    }
}
