//! Which server plays a bot's turn.
//!
//! The write that gives a bot something to do also leases it to the server that wrote it. If that
//! server dies, another takes over when the lease ends.

use super::real_now;
use crate::limits::Queue;
use crate::model::{Game, GameId};
use crate::rules::Millis;

const LEASE: Millis = 3_000;
/// Games beyond this many wait for their lease to end.
pub const BOT_GAMES_AT_ONCE: usize = 4_096;

/// The games in which a bot has something to do, and whose lease this server holds. A call that
/// finds no room is only late: the lease brings the game back.
pub type BotCalls = Queue<GameId>;

/// When a lease that begins now ends.
pub fn lease_end() -> Millis {
    real_now() + LEASE
}

/// Notes, for the next write, whether a bot has something to do.
pub(super) fn lease_if_due(game: &mut Game) {
    game.summary.bot_at = game.bot_duty().map(|_| lease_end());
}
