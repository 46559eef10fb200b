//! What a token may be used for.

use serde::{Deserialize, Serialize};
use strum::VariantArray;
use utoipa::ToSchema;

use super::{Error, Result};

/// A part of the API that a personal token may use.
#[derive(
    Debug,
    Clone,
    Copy,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    ToSchema,
    strum::Display,
    strum::EnumString,
    VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Scope {
    Read,
    Play,
    Chat,
    Account,
    Moderate,
}

/// A set of scopes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Scopes(u8);

impl Scopes {
    /// Those of a login.
    pub const ALL: Self = Self((1 << Scope::VARIANTS.len()) - 1);

    pub fn contains(self, scope: Scope) -> bool {
        self.0 & 1 << scope as u8 != 0
    }

    pub fn iter(self) -> impl Iterator<Item = Scope> {
        Scope::VARIANTS.iter().copied().filter(move |&scope| self.contains(scope))
    }

    pub fn require(self, scope: Scope) -> Result<()> {
        if self.contains(scope) { Ok(()) } else { Err(Error::InsufficientScope(scope)) }
    }

    pub fn require_all(self, wanted: Self) -> Result<()> {
        wanted.iter().try_for_each(|scope| self.require(scope))
    }
}

impl FromIterator<Scope> for Scopes {
    fn from_iter<I: IntoIterator<Item = Scope>>(scopes: I) -> Self {
        Self(scopes.into_iter().fold(0, |bits, scope| bits | 1 << scope as u8))
    }
}
