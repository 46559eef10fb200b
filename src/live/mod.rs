//! Who waits for what, and who is here. None of it is lost for good if the server dies.

mod hub;
mod presence;
mod relay;
mod shared;
mod topic;

pub use hub::{Hub, Subscription, WakeUp};
pub use presence::{PRESENT_FOR, Presence};
pub use relay::Relay;
pub use shared::Shared;
pub use topic::Topic;
