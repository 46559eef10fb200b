//! The players at the tuner's tables. Against itself alone, a network would never learn what to
//! make of an opponent who calls, raises or folds too much.

use parlor::games::holdem::master::{CHOICES, Choice, Odds, Scene, Story, draw};
use parlor::games::holdem::{Play, Street};
use rand::RngExt;

use crate::Rng;
use crate::table::spread;

#[derive(Clone, Copy)]
pub enum Style {
    Learner,
    /// The networks, with these added to their scores before the flop and after it.
    Skewed([[f32; CHOICES]; 2]),
    Plain(Plain),
}

/// Goes by the worth of its own cards. Each pair is for before the flop and after it.
#[derive(Clone, Copy)]
pub struct Plain {
    /// The share of holdings, the best first, that it raises with when nobody has.
    raises: [f32; 2],
    /// The share that it calls an ordinary bet with.
    stays: [f32; 2],
    /// How much each raise narrows those shares.
    respect: f32,
    /// How often it ignores its cards, and what it does then.
    whims: f32,
    whim: Odds,
    /// The least and the most that it raises by, in pots.
    sizes: [f32; 2],
}

impl Style {
    pub fn faulty(rng: &mut Rng) -> Self {
        if rng.random_ratio(1, 2) {
            return Self::Plain(Plain::random(rng));
        }
        let most = spread(1.5, 6.0, rng);
        Self::Skewed([(); 2].map(|()| {
            let [fold, raise] = [(); 2].map(|()| rng.random_range(-most..most));
            let [small, medium, pot, all_in] =
                [(); 4].map(|()| raise + rng.random_range(-2.0..1.0));
            [fold, 0.0, small, medium, pot, all_in]
        }))
    }

    pub fn play(&self, scene: &Scene, odds: &Odds, rng: &mut Rng) -> Play {
        match (self, draw(odds, rng.random())) {
            (Self::Plain(plain), Choice::PotRaise) => {
                scene.raise(spread(plain.sizes[0], plain.sizes[1], rng))
            }
            (_, choice) => scene.play(choice, rng.random()),
        }
    }
}

/// Its only raise stands for all of its sizes.
fn plain_odds(fold: f32, stay: f32, raise: f32) -> Odds {
    [fold, stay, 0.0, 0.0, raise, 0.0]
}

impl Plain {
    fn random(rng: &mut Rng) -> Self {
        let stays = [spread(0.15, 1.2, rng), spread(0.25, 1.0, rng)];
        let whim = [(); 3].map(|()| rng.random::<f32>().powi(4) + 0.001);
        let [fold, stay, raise] = whim.map(|it| it / whim.iter().sum::<f32>());
        let sizes = match rng.random_range(0..10) {
            0..6 => [0.4, 1.2],
            6..8 => [0.1, 3.0],
            8 => [1.0, 1.0],
            _ => [0.5, 300.0],
        };
        Self {
            raises: stays.map(|share| share * rng.random_range(0.15..0.9)),
            stays,
            respect: rng.random_range(0.2..1.3),
            whims: if rng.random_ratio(1, 7) { 1.0 } else { spread(0.005, 0.3, rng) },
            whim: plain_odds(fold, stay, raise),
            sizes,
        }
    }

    pub fn odds(&self, worth: f32, scene: &Scene, story: &Story) -> Odds {
        let phase = usize::from(scene.street != Street::Preflop);
        let now = f32::from(story.rounds[scene.street as usize].raises);
        let all: f32 = story.rounds[phase..].iter().map(|round| f32::from(round.raises)).sum();
        let price = (scene.to_call as f32 / scene.pot() as f32).max(0.05);
        let crowd = (scene.opponents.len() as f32).sqrt();
        let wary = |raises: f32| (-0.6 * self.respect * raises).exp() / crowd;
        let within = |share: f32| (2.5 - 2.0 * (1.0 - worth) / share.max(0.01)).clamp(0.0, 1.0);
        let raise = within(self.raises[phase] * wary(1.5 * now + 0.5 * all));
        let calls = self.stays[phase] * wary((all - 1.0).max(0.0)) * 0.3 / price;
        let stay = within(calls).max(raise);
        let usual = plain_odds(1.0 - stay, stay - raise, raise);
        std::array::from_fn(|it| usual[it] + self.whims * (self.whim[it] - usual[it]))
    }
}
