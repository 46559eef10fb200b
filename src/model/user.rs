//! Users, and the tokens that they are known by.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::club::Sanction;
use super::{GameId, Record, Result, Scopes, TokenId, UserId};
use crate::rules::{Level, Millis};

/// Who a request is from.
#[derive(Debug, Clone, Copy)]
pub struct Caller {
    pub user_id: UserId,
    pub token_id: TokenId,
    pub scopes: Scopes,
}

/// What a user may do in the club. Moderators and admins are its staff.
#[derive(
    Debug,
    Clone,
    Copy,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    ToSchema,
    strum::Display,
    strum::EnumString,
    strum::IntoStaticStr,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum UserRole {
    #[default]
    Member,
    Moderator,
    Admin,
}

impl UserRole {
    pub fn is_staff(self) -> bool {
        self > Self::Member
    }
}

/// What is shown beside a user's name, so that no name can fool anyone.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Badges {
    pub role: UserRole,
    /// Whether its owner has said that a program plays under this name.
    pub bot_account: bool,
}

impl Badges {
    /// For a terminal. No name holds a bracket.
    pub fn beside(self, name: &str) -> String {
        let role = if self.role.is_staff() { format!(" [{}]", self.role) } else { String::new() };
        format!("{name}{role}{}", if self.bot_account { " [bot]" } else { "" })
    }
}

/// A user's name and credentials. A guest has no password.
#[derive(Debug, Clone)]
pub struct Account {
    pub id: UserId,
    pub username: String,
    pub username_key: String,
    pub email: Option<String>,
    pub email_key: Option<String>,
    /// Whether a link that was mailed to this address has been used.
    pub email_confirmed: bool,
    pub password_hash: Option<String>,
    pub badges: Badges,
    pub created_at: Millis,
}

impl Account {
    pub fn is_guest(&self) -> bool {
        self.password_hash.is_none()
    }
}

/// A user as others see it named. The name is gone once the account is deleted.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct UserRef {
    pub id: UserId,
    pub username: Option<String>,
    pub badges: Badges,
}

impl UserRef {
    pub fn unnamed(id: UserId) -> Self {
        Self { id, username: None, badges: Badges::default() }
    }

    pub fn bot(level: Level) -> Result<Self> {
        let name = level.to_string();
        Ok(Self { id: name.parse()?, username: Some(name), badges: Badges::default() })
    }

    pub fn is_bot(&self) -> bool {
        self.id.bot_level().is_some()
    }

    pub fn is_deleted(&self) -> bool {
        self.username.is_none()
    }

    /// For a text that people read.
    pub fn name(&self) -> &str {
        self.username.as_deref().unwrap_or("(deleted)")
    }
}

impl From<&Account> for UserRef {
    fn from(account: &Account) -> Self {
        Self { id: account.id, username: Some(account.username.clone()), badges: account.badges }
    }
}

/// What a user is doing.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, ToSchema, strum::Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum UserStatus {
    Offline,
    Idle,
    Waiting,
    Playing,
}

/// A user with what it is doing and has done.
#[derive(Debug, Clone)]
pub struct User {
    pub account: Account,
    pub status: UserStatus,
    pub records: Vec<Record>,
    /// When it was read. A rating's deviation grows with time.
    pub as_of: Millis,
}

impl User {
    /// The sum over all kinds of game.
    pub fn points(&self) -> i64 {
        self.records.iter().map(|record| record.points).sum()
    }
}

/// A user with what only it is shown.
#[derive(Debug, Clone)]
pub struct Me {
    pub user: User,
    pub sanctions: Vec<Sanction>,
}

/// Where a user can be seen.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Whereabouts {
    Online,
    Watching(GameId),
}

/// A login, or a personal token if it has a name.
#[derive(Debug, Clone)]
pub struct Token {
    pub id: TokenId,
    pub user_id: UserId,
    pub ordinal: i64,
    pub name: Option<String>,
    pub scopes: Scopes,
    /// How often the refresh token has rotated.
    pub generation: i64,
    pub rotated_at: Millis,
    pub created_at: Millis,
}
