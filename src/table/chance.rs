//! Where chance comes from.

use rand::SeedableRng;
use rand::rngs::ChaCha12Rng;

use super::Staging;
use crate::rules::{Chance, Dealing, Draws};

/// What a seeded generator is used for. Each use has its own stream, so none shifts another.
#[derive(Debug, Clone, Copy)]
pub enum Purpose {
    Seats,
    Deal(u32),
    /// A bot's turn that began after this many plies, together with those of `rank` lower seats.
    Bot {
        ply: u32,
        rank: u32,
    },
    Start,
    /// A move or a leaving after this many plies.
    Step(u32),
    Setup,
}

impl Staging {
    pub fn seeded(&self, purpose: Purpose) -> Option<ChaCha12Rng> {
        let mut rng = ChaCha12Rng::seed_from_u64(self.seed?);
        rng.set_stream(match purpose {
            Purpose::Seats => 0,
            Purpose::Deal(number) => u64::from(number),
            Purpose::Bot { ply, rank } => u64::from(rank) << 40 | 1 << 32 | u64::from(ply),
            Purpose::Start => 2 << 32,
            Purpose::Step(ply) => 3 << 32 | u64::from(ply),
            Purpose::Setup => 4 << 32,
        });
        Some(rng)
    }
}

/// The randomness that a command may use.
pub struct Randomness<'a> {
    pub staging: &'a Staging,
    pub rng: &'a mut dyn rand::Rng,
}

impl Randomness<'_> {
    /// Lets `rehearsal` draw what it needs, and gives its answer with the draws for the log.
    pub(super) fn draw<T>(
        &mut self,
        purpose: Purpose,
        rehearsal: impl FnOnce(&mut Chance) -> T,
    ) -> (T, Draws) {
        let mut seeded = self.staging.seeded(purpose);
        let mut chance = match &mut seeded {
            Some(seeded) => Chance::fresh(seeded),
            None => Chance::fresh(self.rng),
        };
        (rehearsal(&mut chance), chance.into_draws())
    }

    pub(super) fn cards(&mut self, dealing: &dyn Dealing, number: u32) -> String {
        let deck = self.staging.decks.get(number.saturating_sub(1) as usize);
        match (deck, self.staging.seeded(Purpose::Deal(number))) {
            (Some(deck), _) => deck.clone(),
            (None, Some(mut seeded)) => dealing.shuffle(&mut seeded),
            (None, None) => dealing.shuffle(self.rng),
        }
    }
}
