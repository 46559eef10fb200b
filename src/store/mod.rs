//! All the SQL, for SQLite and PostgreSQL.
//!
//! A transaction locks a challenge, then games, then users, each in the order of their ids.

mod backup;
mod challenges;
mod connect;
mod copy;
mod db;
mod digests;
mod games;
mod housekeeping;
mod listing;
mod log;
mod messages;
mod outage;
mod presence;
mod receipts;
mod records;
mod relay;
mod results;
mod saves;
mod schema;
mod settings;
mod tokens;
mod users;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

pub use backup::back_up;
pub use challenges::{Challenge, ChallengeFilter, ChallengeStatus, Participant, Role};
pub use connect::{Location, Store};
pub use copy::{Progress, copy};
pub use db::Db;
pub use digests::{Digest, GameDigest};
pub use games::{GameFilter, GameStatus, GameSummary, NewGame, seat_among};
pub use housekeeping::OldRows;
pub use listing::{Cursor, Page, Paging};
pub use log::{Change, EntryKind, GameToVerify, StoredGame};
pub use messages::Message;
pub use presence::ONLINE;
pub use receipts::{Answer, Receipt, RequestKey};
pub use records::{LeaderboardRow, Ranking, Record};
pub use relay::Listener;
pub use results::{GameResult, ResultFilter, ResultOrder, SeatResult};
pub use saves::{Save, SaveContent};
pub use tokens::Token;
pub use users::{Account, Profile, Unique};

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Database(#[from] sqlx::Error),
    #[error(transparent)]
    Migration(#[from] sqlx::migrate::MigrateError),
    #[error(transparent)]
    Io(#[from] std::io::Error),
    #[error(transparent)]
    Log(#[from] crate::table::BadLog),
    #[error("unreadable stored value: {0}")]
    Unreadable(String),
    /// The database is not fit for what an operator asked of it.
    #[error("{0}")]
    Unfit(String),
}

impl Error {
    /// Whether the database failed, as opposed to holding something that we can't read.
    pub fn is_transient(&self) -> bool {
        use sqlx::Error::{ColumnDecode, ColumnNotFound, Decode};
        match self {
            Self::Database(ColumnDecode { .. } | ColumnNotFound(_) | Decode(_)) => false,
            other => matches!(other, Self::Database(_)),
        }
    }

    /// Whether the database was reached, and refused a statement.
    pub fn is_refusal(&self) -> bool {
        matches!(self, Self::Database(error @ sqlx::Error::Database(_))
            if !outage::is_lost_connection(error))
    }

    fn unreadable<T>() -> Self {
        Self::Unreadable(std::any::type_name::<T>().to_owned())
    }
}

/// Who can find a challenge and see its game.
#[derive(
    Debug,
    Clone,
    Copy,
    Default,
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
pub enum Visibility {
    #[default]
    Public,
    Private,
}

/// A user as others see it named. The name is gone once the account is deleted.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct UserRef {
    pub id: String,
    pub username: Option<String>,
}

impl UserRef {
    pub fn bot(&self) -> Option<crate::bots::Level> {
        crate::bots::Level::of(&self.id)
    }
}
