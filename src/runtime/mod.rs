//! The work that no request asks for, and the supervisor that keeps it going.

mod bots;
mod chores;
mod directing;
mod evaluator;
mod game_folder;
mod health;
mod housekeeping;
mod mailer;
mod reviewer;
mod supervisor;
mod thinking;
mod uci_engine;

pub use bots::Bots;
pub use chores::Chores;
pub use directing::Directing;
pub use evaluator::Evaluator;
pub use game_folder::{GameFile, GameFolder};
pub use health::Health;
pub use housekeeping::Housekeeping;
pub use mailer::{MailServer, Mailer};
pub use reviewer::Reviewer;
pub use supervisor::{Need, Supervisor};
pub use thinking::Thinking;
pub use uci_engine::UciEngine;
