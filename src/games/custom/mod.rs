//! Games that an operator has written in JavaScript. `docs/custom-games/guide.md` is their guide.
//!
//! Starting, playing, judging and drawing such a game can take long, so they must not be done on
//! a thread that serves others. Looking at a position runs no script.

mod bot;
mod calls;
mod catalog;
mod check;
mod drawing;
mod memory;
mod module;
mod moment;
mod position;
mod setup;
mod state;

pub use catalog::{kind_named, loaded, note_loaded, offer, read_setup, withdraw};
pub(super) use catalog::{kinds, offered_kinds};
pub use check::{Checked, Finding, Trial, check};
pub use drawing::Drawing;
pub use module::{Module, ModuleHash, check_name};
pub use setup::CustomSetup;
pub use state::CustomState;

/// The `kind` of every custom game's setup and state.
pub const TAG: &str = "custom";
/// After this many moves a game ends, by its scores as they stand.
pub const MOST_PLIES: u32 = 2_000;

fn log(fault: &crate::script::Fault) {
    crate::rules::GameFault::from(fault.clone()).log();
}

impl From<crate::script::Fault> for crate::rules::GameFault {
    fn from(fault: crate::script::Fault) -> Self {
        Self(fault.with_stack())
    }
}
