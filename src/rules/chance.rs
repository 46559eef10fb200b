//! Chance, as an input of the rules.

use rand::RngExt;

/// The numbers that chance gave in one step of a game, in order. The log records them.
pub type Draws = Box<[u32]>;

/// Where the rules get every random number. The first time that a step is played the numbers are
/// drawn, and in each replay they are read from the log.
pub struct Chance<'a> {
    source: Source<'a>,
}

enum Source<'a> {
    Fresh { rng: &'a mut dyn rand::Rng, drawn: Vec<u32> },
    Logged { draws: &'a [u32], used: usize, in_range: bool },
}

impl<'a> Chance<'a> {
    pub fn fresh(rng: &'a mut dyn rand::Rng) -> Self {
        Self { source: Source::Fresh { rng, drawn: Vec::new() } }
    }

    pub fn logged(draws: &'a [u32]) -> Self {
        Self { source: Source::Logged { draws, used: 0, in_range: true } }
    }

    /// For a position whose chance does not matter, such as one that only checks a setup.
    pub fn none() -> Self {
        Self::logged(&[])
    }

    /// A number from 0 up to but not including `limit`, each as likely as the others.
    pub fn below(&mut self, limit: u32) -> u32 {
        let limit = limit.max(1);
        match &mut self.source {
            Source::Fresh { rng, drawn } => {
                let number = rng.random_range(0..limit);
                drawn.push(number);
                number
            }
            Source::Logged { draws, used, in_range } => {
                // Past the log's end the numbers vary, so that rules which draw again do finish.
                let number = draws.get(*used).copied().unwrap_or(*used as u32);
                *used += 1;
                *in_range &= number < limit;
                number % limit
            }
        }
    }

    /// A throw of a die, from 1 to `sides`.
    pub fn die(&mut self, sides: u32) -> u32 {
        self.below(sides) + 1
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u32 + 1) as usize);
        }
    }

    /// All that the log holds for this step; none if the step is played for the first time.
    pub fn logged_draws(&self) -> Option<&'a [u32]> {
        match self.source {
            Source::Fresh { .. } => None,
            Source::Logged { draws, .. } => Some(draws),
        }
    }

    /// What was drawn afresh.
    pub fn into_draws(self) -> Draws {
        match self.source {
            Source::Fresh { drawn, .. } => drawn.into(),
            Source::Logged { .. } => Draws::default(),
        }
    }

    /// Whether the rules have asked for just the numbers that the log holds.
    pub fn fits_the_log(&self) -> bool {
        match self.source {
            Source::Fresh { .. } => true,
            Source::Logged { draws, used, in_range } => in_range && used == draws.len(),
        }
    }
}
