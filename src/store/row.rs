//! A row from either database, and the values in it.

use std::str::FromStr;

use rusqlite::types::FromSql;
use sqlx::postgres::PgRow;
use sqlx::sqlite::SqliteRow;
use sqlx::{ColumnIndex, Row as _};

use super::inline::InlineRow;
use super::{Error, Result};
use crate::games::Kind;
use crate::games::custom::ModuleHash;
use crate::model::club::{AuditAction, ReportStatus, SanctionType};
use crate::model::tournament::{EntrantStatus, Insiders, TournamentStatus};
use crate::model::{
    AuditId, ChallengeId, ChallengeStatus, GameId, GameStatus, InvitationId, MailId, MailPurpose,
    MessageId, PairingId, ReportId, ReviewId, SaveId, TokenId, TournamentId, UserId, UserRole,
    Visibility,
};

pub(super) enum Row {
    Sqlite(SqliteRow),
    Inline(InlineRow),
    Postgres(PgRow),
}

/// A column's name or number.
pub(super) trait Column: ColumnIndex<SqliteRow> + ColumnIndex<PgRow> {
    fn index_in(&self, row: &InlineRow) -> Option<usize>;
}

impl Column for &str {
    fn index_in(&self, row: &InlineRow) -> Option<usize> {
        row.index_of(self)
    }
}

impl Column for usize {
    fn index_in(&self, _: &InlineRow) -> Option<usize> {
        Some(*self)
    }
}

/// What a column can be read as.
pub(super) trait Value: Sized {
    fn read(row: &Row, column: impl Column) -> Result<Option<Self>>;
}

macro_rules! decode {
    ($row:expr, $column:expr, $inline:expr) => {
        match $row {
            Row::Sqlite(row) => Ok(row.try_get($column)?),
            Row::Inline(row) => row.get($column.index_in(row), $inline),
            Row::Postgres(row) => Ok(row.try_get($column)?),
        }
    };
}

impl Row {
    /// A value that must be there.
    pub fn get<T: Value>(&self, column: impl Column) -> Result<T> {
        T::read(self, column)?.ok_or_else(Error::unreadable::<T>)
    }

    /// A value that may be null.
    pub fn optional<T: Value>(&self, column: impl Column) -> Result<Option<T>> {
        T::read(self, column)
    }

    /// Text that may be null, without a copy.
    pub fn text(&self, column: impl Column) -> Result<Option<&str>> {
        decode!(self, column, |value| value.as_str())
    }
}

macro_rules! values {
    ($($type:ty),+ => |$row:ident, $column:ident| $read:expr) => {
        $(impl Value for $type {
            fn read($row: &Row, $column: impl Column) -> Result<Option<Self>> {
                $read
            }
        })+
    };
}

values!(String, i64, f64, bool => |row, column| decode!(row, column, Self::column_result));
values!(u16, u32, usize => |row, column| i64::read(row, column)?.map(narrow).transpose());
values!(
    UserId, TokenId, ChallengeId, GameId, MessageId, SaveId, AuditId, ReportId, InvitationId, MailId,
    TournamentId, PairingId, ReviewId, Visibility, GameStatus, ChallengeStatus, UserRole, AuditAction,
    SanctionType, ReportStatus, MailPurpose, TournamentStatus, EntrantStatus
    => |row, column| row.text(column)?.map(parse).transpose()
);
values!(Kind => |row, column| {
    row.text(column)?.map(Kind::stored).transpose().map_err(|_| Error::unreadable::<Kind>())
});
values!(ModuleHash => |row, column| Ok(String::read(row, column)?.map(ModuleHash)));
values!(Insiders => |row, column| Ok(row.text(column)?.map(|ids| Insiders(ids.into()))));

fn narrow<T: TryFrom<i64>>(number: i64) -> Result<T> {
    T::try_from(number).map_err(|_| Error::unreadable::<T>())
}

pub(super) fn parse<T: FromStr>(text: &str) -> Result<T> {
    text.parse().map_err(|_| Error::unreadable::<T>())
}
