//! Ids. Each thing's has a type of its own, so that one can't stand where another belongs.

use std::fmt;
use std::str::FromStr;

use arrayvec::ArrayString;
use rand::distr::{Alphanumeric, SampleString};
use serde::{Deserialize, Serialize};

use super::Error;
use crate::rules::Level;

/// 71 bits, which can't be guessed over a network.
const RANDOM_LETTERS: usize = 12;

type Text = ArrayString<20>;

/// Letters and digits that can't be guessed.
pub fn random_text(length: usize) -> String {
    Alphanumeric.sample_string(&mut rand::rng(), length)
}

/// None for a text that no id has. PostgreSQL would refuse to look for one with a NUL.
fn well_formed(text: &str) -> Option<Text> {
    let is_plain = !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_graphic());
    Text::from(text).ok().filter(|_| is_plain)
}

macro_rules! id {
    ($name:ident of $thing:literal) => {
        id!(never drawn $name of $thing);

        impl $name {
            pub fn random() -> Self {
                Self(well_formed(&random_text(RANDOM_LETTERS)).unwrap_or_default())
            }
        }
    };
    (never drawn $name:ident of $thing:literal) => {
        #[derive(
            Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
        )]
        pub struct $name(Text);

        impl $name {
            /// The answer for an id that names nothing.
            pub const UNKNOWN: Error = Error::NotFound($thing);

            pub fn as_str(&self) -> &str {
                &self.0
            }
        }

        impl FromStr for $name {
            type Err = Error;

            fn from_str(text: &str) -> Result<Self, Error> {
                well_formed(text).map(Self).ok_or(Self::UNKNOWN)
            }
        }

        impl AsRef<str> for $name {
            fn as_ref(&self) -> &str {
                self.as_str()
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
                out.write_str(self.as_str())
            }
        }
    };
}

id!(UserId of "user");
id!(TokenId of "token");
id!(ChallengeId of "challenge");
id!(GameId of "game");
id!(MessageId of "message");
id!(SaveId of "saved game");
id!(AuditId of "entry of the audit list");
id!(ReportId of "report");
id!(InvitationId of "invitation");
id!(MailId of "mail");
id!(TournamentId of "tournament");
id!(PairingId of "pairing");
// A review has the id of its game or its save.
id!(never drawn ReviewId of "review");

impl UserId {
    /// A bot's id is its name.
    pub fn bot_level(self) -> Option<Level> {
        self.as_str().parse().ok()
    }
}
