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

/// What is wrong with rules that were loaded at run time. It may tell secrets, so it is only for
/// the server's log.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct GameFault(pub String);

impl GameFault {
    pub fn log(&self) {
        tracing::error!(cause = self.0, "a custom game has a fault");
    }
}

/// Why a game has no first position.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum BadStart {
    #[error(transparent)]
    Setup(#[from] BadSetup),
    #[error(transparent)]
    Fault(#[from] GameFault),
}

/// Why a move is refused, in a player's words.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum BadMove {
    #[error("{0}")]
    Malformed(String),
    #[error("{0}")]
    Illegal(String),
    #[error("the game's rules have a fault")]
    Fault(GameFault),
}

impl BadMove {
    pub fn malformed(reason: impl Into<String>) -> Self {
        Self::Malformed(reason.into())
    }

    pub fn illegal(reason: impl Into<String>) -> Self {
        Self::Illegal(reason.into())
    }
}
