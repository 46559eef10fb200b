//! Who waits for what, and who is here. None of it is lost for good if the server dies.

mod hub;
mod presence;
mod relay;
mod shared;
mod subscription;
mod topic;

pub use hub::{Hub, Ticket};
pub use presence::{Held, PRESENT_FOR, Presence};
pub use relay::Relay;
pub use shared::Shared;
pub use subscription::{Subscription, Subscriptions, WakeUp};
pub use topic::Topic;
