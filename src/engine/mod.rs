//! The one way in which a game changes: read its log, replay it, decide, write, announce.
//!
//! A lane does all that for many commands at once, so that a move changes threads only twice. The
//! games are shared out among the lanes, of which a bigger machine has more.

mod batch_reader;
mod bot_calls;
mod clock;
mod commands;
mod decision;
mod heartbeat;
mod lane;
mod logs;
mod results;
mod scripts;
mod start;
mod writer;

pub use batch_reader::{BatchReader, Batched, CROWDED, MOST_WAITING};
pub use bot_calls::{BOT_GAMES_AT_ONCE, BotCalls, lease_end};
pub use clock::{Clock, real_now};
pub use commands::{Carried, Engine};
pub use decision::Task;
pub use heartbeat::Heartbeat;
pub use lane::Lane;
pub use logs::{Logs, Replay};
pub use scripts::Scripts;
pub use start::{open_table, start_game};
pub use writer::{Announcer, Writer};
