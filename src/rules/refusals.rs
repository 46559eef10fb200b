//! What the rules answer to a setup or a move that they refuse.

/// Why a game can't start from a setup.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{field}: {reason}")]
pub struct BadSetup {
    pub field: &'static str,
    pub reason: String,
}

impl BadSetup {
    pub fn new(field: &'static str, reason: impl Into<String>) -> Self {
        Self { field, reason: reason.into() }
    }
}

/// Why a move is refused, in a player's words.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum BadMove {
    #[error("{0}")]
    Malformed(String),
    #[error("{0}")]
    Illegal(String),
}

impl BadMove {
    pub fn malformed(reason: impl Into<String>) -> Self {
        Self::Malformed(reason.into())
    }

    pub fn illegal(reason: impl Into<String>) -> Self {
        Self::Illegal(reason.into())
    }
}
