//! What a follower of the feed wants to hear of, and how far it has been told.

mod cursor;
mod interests;
mod marks;

pub use cursor::{FeedCursor, Key, KnownJoins};
pub use interests::Interests;
pub use marks::{ChatMark, Check, GameMark, Sum};
