//! Rate limits. Each server counts for itself, in memory.
//!
//! An allowance holds a minute's worth of requests, and refills evenly. All that is kept of it is
//! the moment at which it will be full again.

use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};
use std::net::IpAddr;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use super::locked;
use crate::model::tournament::Insiders;
use crate::model::{Caller, Error, GameSummary, Result, TokenId, TournamentId, UserId};

/// A client that tries again at once would otherwise fill a core with refusals.
pub const PAUSE_BEFORE_REFUSAL: Duration = Duration::from_millis(25);
const MINUTE: Duration = Duration::from_secs(60);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Allowance {
    Logins,
    Imports,
    Writes,
    Reads,
    /// Those of streams, which have as many as there are reads.
    Events,
}

/// Each ten things in an answer count as one more request.
pub fn surcharge(things: usize) -> u32 {
    (things / 10) as u32
}

/// Whose allowance a request comes out of, or whose share a job does.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Spender {
    User(UserId),
    /// A refresh token names only its login, which stands for the user.
    Login(TokenId),
    Address(IpAddr),
    /// All who have no token.
    Anonymous,
    /// For a user's commands, which must not wait behind its other requests.
    Mover(UserId),
    /// For what the server does by itself in this user's tournaments, and in the other games that it
    /// is the first person of.
    Host(UserId),
    /// For work that serves everyone who looks at challenges.
    Lobby,
    /// For work that serves everyone who waits on this tournament.
    Audience(TournamentId),
}

impl Spender {
    pub fn of(caller: Option<Caller>) -> Self {
        caller.map_or(Self::Anonymous, |caller| Self::User(caller.user_id))
    }

    pub fn host_of(game: &GameSummary) -> Self {
        let organiser = game.insiders.as_ref().and_then(Insiders::organiser);
        let host = organiser.or_else(|| game.user_ids().find(|id| id.bot_level().is_none()));
        host.map_or(Self::Anonymous, Self::Host)
    }

    /// One IPv6 customer has a whole /64.
    pub fn at(address: IpAddr) -> Self {
        Self::Address(match address.to_canonical() {
            IpAddr::V6(address) => IpAddr::V6((address.to_bits() >> 64 << 64).into()),
            address => address,
        })
    }
}

/// Requests a minute. 0 means no limit.
#[derive(Debug, Clone, Copy)]
pub struct PerMinute {
    pub logins: u32,
    pub imports: u32,
    pub writes: u32,
    pub reads: u32,
}

pub struct Rates {
    limits: PerMinute,
    /// By a keyed hash of allowance and spender, so that a request allocates nothing.
    full_at: Mutex<HashMap<u64, Instant>>,
    hasher: RandomState,
}

impl Rates {
    pub fn new(limits: PerMinute) -> Self {
        Self { limits, full_at: Mutex::default(), hasher: RandomState::new() }
    }

    pub fn spend(&self, allowance: Allowance, spender: Spender) -> Result<()> {
        self.spend_at(Instant::now(), allowance, spender)
    }

    fn spend_at(&self, now: Instant, allowance: Allowance, spender: Spender) -> Result<()> {
        let limit = self.limit(allowance);
        let Some(cost) = MINUTE.checked_div(limit) else { return Ok(()) };
        let key = self.hasher.hash_one((allowance, spender));
        let mut all = locked(&self.full_at);
        let full_at = all.entry(key).or_insert(now);
        let used = full_at.saturating_duration_since(now) + cost;
        if used > MINUTE {
            return Err(Error::RateLimited {
                limit: format!(
                    "the limit is {limit} {allowance} a minute (--{allowance}-per-minute)"
                ),
                retry_after: used - MINUTE,
            });
        }
        *full_at = now + used;
        Ok(())
    }

    /// Spends `count` at once, even beyond the allowance, and gives the time until that is made up.
    pub fn charge(&self, allowance: Allowance, spender: Spender, count: u32) -> Duration {
        let cost = MINUTE.checked_div(self.limit(allowance)).filter(|_| count > 0);
        let Some(cost) = cost else { return Duration::ZERO };
        let (key, now) = (self.hasher.hash_one((allowance, spender)), Instant::now());
        let mut all = locked(&self.full_at);
        let full_at = all.entry(key).or_insert(now);
        *full_at = now.max(*full_at) + cost * count;
        (*full_at - now).saturating_sub(MINUTE)
    }

    /// Whether the next request would be refused.
    pub fn is_spent(&self, allowance: Allowance, spender: Spender) -> bool {
        let Some(cost) = MINUTE.checked_div(self.limit(allowance)) else { return false };
        let key = self.hasher.hash_one((allowance, spender));
        let full_at = locked(&self.full_at).get(&key).copied();
        full_at.is_some_and(|full_at| full_at + cost > Instant::now() + MINUTE)
    }

    fn limit(&self, allowance: Allowance) -> u32 {
        match allowance {
            Allowance::Logins => self.limits.logins,
            Allowance::Imports => self.limits.imports,
            Allowance::Writes => self.limits.writes,
            Allowance::Reads | Allowance::Events => self.limits.reads,
        }
    }

    pub fn refill_all(&self) {
        locked(&self.full_at).clear();
    }

    pub fn forget_full(&self) {
        let now = Instant::now();
        locked(&self.full_at).retain(|_, full_at| *full_at > now);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_allowance_holds_a_minutes_worth_and_refills_evenly() {
        let rates = Rates::new(PerMinute { logins: 3, imports: 0, writes: 0, reads: 0 });
        let start = Instant::now();
        let wait_at = |second, address: &str| {
            let (now, spender) = (start + Duration::from_secs(second), address.parse().unwrap());
            match rates.spend_at(now, Allowance::Logins, Spender::at(spender)) {
                Err(Error::RateLimited { retry_after, .. }) => retry_after.as_secs(),
                _ => 0,
            }
        };
        let seconds = [0, 0, 0, 0, 5, 20, 20, 500, 500, 500, 500];
        let waits = seconds.map(|second| wait_at(second, "2001:db8::1"));
        assert_eq!(waits, [0, 0, 0, 20, 15, 0, 20, 0, 0, 0, 20]);
        assert_eq!([wait_at(500, "2001:db8::2"), wait_at(500, "2001:db8:0:1::1")], [20, 0]);
    }
}
