//! The one way in which a game changes: read its log, replay it, decide, write, announce.
//!
//! The read and the write are each shared with other requests. The replay runs on the thread of its
//! own request, so that all cores judge, and a refusal never takes a place in the writer's queue.

mod batch_reader;
mod bot_calls;
mod clock;
mod commands;
mod logs;
mod results;
mod start;
mod writer;

pub use batch_reader::{BatchReader, Batched, CROWDED, MOST_WAITING, ValidToken};
pub use bot_calls::{BOT_GAMES_AT_ONCE, BotCalls, lease_end};
pub use clock::{Clock, real_now};
pub use commands::{Engine, Task};
pub use logs::Logs;
pub use start::start_game;
pub use writer::{Announcer, Writer};
