//! What a tester has set in a sandbox.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Error, Result, UserId};
use crate::rules::Millis;

/// The year 2200. It keeps a sandbox's time well within what every format can write.
pub const END_OF_TIME: Millis = 7_258_118_400_000;
const MAX_FAULTS: usize = 100;
const MAX_TIMES: u32 = 1_000_000;
const LONGEST_DELAY_MS: u32 = 60_000;

/// All the servers on a sandbox's database go by the same.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Controls {
    /// What the clock shows at the start and after a reset, if not the real time.
    pub start_time: Option<Millis>,
    /// How far the clock is ahead of where it would be.
    pub clock_advance: Millis,
    pub resets: u64,
    /// The oldest first.
    pub faults: Vec<Fault>,
}

/// How a request fails. With `delay` it is carried out late. With `drop_answer` it is carried out,
/// and its connection is cut. With the others it is refused with 503, 429 or 401, and does nothing.
#[derive(
    Debug,
    Clone,
    Copy,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    ToSchema,
    strum::EnumString,
    strum::IntoStaticStr,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum FaultType {
    Unavailable,
    RateLimited,
    ExpiredToken,
    Delay,
    DropAnswer,
}

/// A failure that waits for the next requests of one operation.
#[derive(Debug, Clone, PartialEq)]
pub struct Fault {
    pub operation: String,
    pub fault: FaultType,
    /// How many requests it has yet to strike.
    pub times: u32,
    pub delay_ms: Option<u32>,
    /// The only user that it strikes, with the name that it had then.
    pub user: Option<(UserId, String)>,
}

impl Fault {
    pub fn strikes(&self, operation: &str, user_id: Option<UserId>) -> bool {
        self.operation == operation && self.user.as_ref().is_none_or(|(id, _)| Some(*id) == user_id)
    }

    pub fn delay(&self) -> Duration {
        Duration::from_millis(self.delay_ms.unwrap_or(0).into())
    }

    fn check(&self) -> Result<()> {
        if !(1..=MAX_TIMES).contains(&self.times) {
            return Err(Error::invalid("times", format!("must be 1 to {MAX_TIMES}")));
        }
        let message = match (self.fault, self.delay_ms) {
            (FaultType::Delay, Some(..=LONGEST_DELAY_MS)) => return Ok(()),
            (FaultType::Delay, _) => format!("a delay needs one from 0 to {LONGEST_DELAY_MS}"),
            (_, Some(_)) => "it goes only with the fault delay".to_owned(),
            (_, None) => return Ok(()),
        };
        Err(Error::invalid("delay_ms", message))
    }
}

impl Controls {
    /// Sets the clock as it is at the start. `real` is what it shows without any advance.
    pub fn rewind(&mut self, real: Millis) {
        self.clock_advance = self.start_time.map_or(0, |start_time| start_time - real);
    }

    pub fn add(&mut self, fault: Fault) -> Result<()> {
        fault.check()?;
        if self.faults.len() >= MAX_FAULTS {
            return Err(Error::LimitReached(format!(
                "{MAX_FAULTS} faults are waiting; DELETE /v1/sandbox/faults clears them"
            )));
        }
        self.faults.push(fault);
        Ok(())
    }

    /// Spends one time of the oldest fault that strikes this request.
    pub fn take(&mut self, operation: &str, user_id: Option<UserId>) -> Option<Fault> {
        let fault = self.faults.iter_mut().find(|fault| fault.strikes(operation, user_id))?;
        fault.times = fault.times.saturating_sub(1);
        let taken = fault.clone();
        self.faults.retain(|fault| fault.times > 0);
        Some(taken)
    }
}
