//! The mails that a club sends. Each holds one link.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{MailId, names, secret};
use crate::rules::Millis;

const HOUR: Millis = 3_600_000;

/// What a mail's link does.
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
pub enum MailPurpose {
    ConfirmEmail,
    ResetPassword,
}

impl MailPurpose {
    /// How long a link works once it is sent.
    pub fn link_life(self) -> Millis {
        match self {
            Self::ConfirmEmail => 24 * HOUR,
            Self::ResetPassword => HOUR,
        }
    }
}

/// A mail that is due.
#[derive(Debug, Clone)]
pub struct Mail {
    pub id: MailId,
    pub purpose: MailPurpose,
    pub address: String,
    pub username: String,
    /// Those that came before this one.
    pub attempts: u32,
}

impl Mail {
    pub fn subject(&self) -> &'static str {
        match self.purpose {
            MailPurpose::ConfirmEmail => "Confirm your email address",
            MailPurpose::ResetPassword => "Reset your password",
        }
    }

    /// The secret is in the link's fragment, which no proxy sees or logs.
    pub fn text(&self, public_url: &str, secret: &str) -> String {
        let (wish, page, life) = match self.purpose {
            MailPurpose::ConfirmEmail => ("confirm this address", "confirm-email", "a day"),
            MailPurpose::ResetPassword => ("choose a new password", "reset-password", "an hour"),
        };
        format!(
            "To {wish} for the account {}, open this link:\n\n\
            {public_url}/#/{page}?token={secret}\n\n\
            It works once, for {life}. If you did not ask for it, ignore this mail.\n",
            self.username
        )
    }
}

/// Equal for the spellings of an address that usually reach one mailbox, such as with a `+tag` or
/// with quotes.
pub fn mailbox_hash(address: &str) -> String {
    let key = names::key(address).replace(['"', '\\'], "");
    let (local, domain) = key.split_once('@').unwrap_or((&key, ""));
    secret::hash(&format!("{}@{domain}", local.split_once('+').map_or(local, |(name, _)| name)))
}
