//! The values that are bound to a statement. Users' text reaches the database in no other way.

use serde::Serialize;

use super::{Error, Result};
use crate::games::Kind;
use crate::games::custom::ModuleHash;
use crate::model::club::{AuditAction, ReportStatus, SanctionType};
use crate::model::tournament::TournamentStatus;
use crate::model::{
    AuditId, ChallengeId, ChallengeStatus, GameId, InvitationId, MailId, MailPurpose, MessageId,
    PairingId, ReportId, ReviewId, SaveId, TokenId, TournamentId, UserId, UserRole, Visibility,
};

#[derive(Debug, Clone, Copy)]
pub(super) enum Arg<'a> {
    Text(Option<&'a str>),
    Int(Option<i64>),
    Bool(bool),
}

pub(super) trait ToArg {
    /// PostgreSQL wants to know the type of a null.
    const NULL: Arg<'static>;

    fn to_arg(&self) -> Arg<'_>;
}

macro_rules! to_arg {
    ($variant:ident: $($type:ty),+ => |$value:ident| $inner:expr) => {
        $(impl ToArg for $type {
            const NULL: Arg<'static> = Arg::$variant(None);

            fn to_arg(&self) -> Arg<'_> {
                let $value = self;
                Arg::$variant($inner)
            }
        })+
    };
}

to_arg!(Text: str, String => |text| Some(text));
to_arg!(Text: UserId, TokenId, ChallengeId, GameId, MessageId, SaveId, AuditId, ReportId, InvitationId, MailId,
    TournamentId, PairingId, ReviewId => |id| Some(id.as_str()));
to_arg!(Text: Kind, Visibility, ChallengeStatus, UserRole, AuditAction, SanctionType, ReportStatus, MailPurpose,
    TournamentStatus => |name| Some((*name).into()));
to_arg!(Text: ModuleHash => |hash| Some(&hash.0));
to_arg!(Int: i64 => |number| Some(*number));
to_arg!(Int: u16, u32 => |number| Some(i64::from(*number)));
to_arg!(Int: usize => |number| i64::try_from(*number).ok());

impl ToArg for bool {
    const NULL: Arg<'static> = Arg::Bool(false);

    fn to_arg(&self) -> Arg<'_> {
        Arg::Bool(*self)
    }
}

impl<T: ToArg> ToArg for Option<T> {
    const NULL: Arg<'static> = T::NULL;

    fn to_arg(&self) -> Arg<'_> {
        self.as_ref().map_or(T::NULL, T::to_arg)
    }
}

impl<T: ToArg + ?Sized> ToArg for &T {
    const NULL: Arg<'static> = T::NULL;

    fn to_arg(&self) -> Arg<'_> {
        T::to_arg(self)
    }
}

/// The values of `$1`, `$2` and so on.
macro_rules! args {
    ($($value:expr),* $(,)?) => {
        &[$($crate::store::args::ToArg::to_arg(&$value)),*]
    };
}
pub(super) use args;

/// Many rows or ids, as the one value that `Reader::batch` and `Reader::in_ids` take apart.
pub(super) fn to_json(value: &(impl Serialize + ?Sized)) -> Result<String> {
    serde_json::to_string(value).map_err(|error| Error::Unreadable(error.to_string()))
}
