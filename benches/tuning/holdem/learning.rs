//! Turning what the choices won into better weights.

use parlor::games::holdem::Street;
use parlor::games::holdem::master::{
    CHOICES, Choice, Inputs, Layer, Network, Networks, Odds, inputs,
};
use parlor::rules::best_by;
use rand::RngExt;
use strum::VariantArray;

use crate::Rng;
use crate::hand::{Hand, Progress, Turn};

/// A network takes a step after so many decisions.
const BATCH: u32 = 512;
/// How likely each choice would be if all won the same. The raises share one part.
const EVEN: Odds = [1.0, 1.0, 0.3, 0.3, 0.3, 0.1];
/// Each step takes this share of its size off every weight, so that noise does not pile up.
const DECAY: f32 = 0.01;

#[derive(Clone, Copy)]
pub struct Pace {
    step: f32,
    /// A choice that wins this share of the pot less than another should be e times rarer. That
    /// keeps every choice in use, and keeps the play from going round in circles.
    temperature: f32,
}

/// The state of Adam, the optimiser of Kingma and Ba, for one network.
#[derive(Default)]
struct Optimiser {
    slopes: Network,
    means: Network,
    squares: Network,
    decisions: u32,
    steps: i32,
}

pub struct Learner {
    pub networks: Networks,
    pub pace: Pace,
    optimisers: [Optimiser; 2],
}

impl Pace {
    /// When this share of the work is done.
    pub fn at(done: f32) -> Self {
        Self { step: 0.002 * (1.0 - done), temperature: 0.015 + 0.085 * (1.0 - done).powi(3) }
    }
}

impl Learner {
    pub fn new(rng: &mut Rng) -> Self {
        let mut networks = Networks::default();
        for network in &mut networks.0 {
            network.rows().flatten().for_each(|weight| *weight = rng.random_range(-0.2..0.2));
            network.last.biases = EVEN.map(f32::ln);
        }
        Self { networks, pace: Pace::at(0.0), optimisers: Default::default() }
    }

    pub fn study(
        &mut self,
        hand: &Hand,
        progress: &Progress,
        turn: &Turn,
        usual_pot: f32,
        rng: &mut Rng,
    ) {
        let Some(gains) = self.gains(hand, progress, turn, rng) else { return };
        let Turn { scene, odds } = turn;
        // Large pots and wild tables would drown out the rest.
        let scale = (scene.pot() as f32 * usual_pot).sqrt();
        let mean: f32 = odds.iter().zip(gains).map(|(chance, gain)| chance * gain).sum();
        let slopes = std::array::from_fn(|choice| odds[choice] * (gains[choice] - mean) / scale);
        let outlook = &hand.deal.outlooks[scene.seat][scene.street as usize];
        let inputs = inputs(outlook, scene, &progress.story, &hand.leanings);
        let phase = usize::from(scene.street != Street::Preflop);
        let (network, optimiser) = (&mut self.networks.0[phase], &mut self.optimisers[phase]);
        optimiser.add(network, &inputs, &slopes);
        if optimiser.decisions == BATCH {
            optimiser.step(network, self.pace.step);
        }
    }

    /// What each choice wins more than the likeliest. An unlikely one is tried only now and then,
    /// and counts for more when it is. None if none was tried.
    fn gains(&self, hand: &Hand, progress: &Progress, turn: &Turn, rng: &mut Rng) -> Option<Odds> {
        let Turn { scene, odds } = turn;
        let (likeliest, _) = best_by(0..CHOICES, |&choice| odds[choice].into())?;
        let (luck, size) = (rng.random(), rng.random());
        let warmth = self.pace.temperature * scene.pot() as f32;
        let value = |choice: usize| {
            let mut after = *progress;
            after.apply(scene.play(Choice::VARIANTS[choice], size));
            let stack = hand.play_out(after, scene.seat, &self.networks, luck);
            stack - warmth * (odds[choice] / EVEN[choice]).ln()
        };
        let (mut gains, mut usual) = ([0.0; CHOICES], None);
        for choice in (0..CHOICES).filter(|&choice| choice != likeliest) {
            let tries = (1.5 * odds[choice].sqrt()).min(1.0);
            if rng.random::<f32>() < tries {
                let usual = *usual.get_or_insert_with(|| value(likeliest));
                gains[choice] = (value(choice) - usual) / tries;
            }
        }
        usual.map(|_| gains)
    }
}

impl Optimiser {
    /// Backpropagation, from the slopes of the scores.
    fn add(&mut self, network: &Network, inputs: &Inputs, scores: &[f32; CHOICES]) {
        let signals = network.signals(inputs);
        let second = slopes_before(&network.last, &signals.second, scores);
        let first = slopes_before(&network.second, &signals.first, &second);
        add_slopes(&mut self.slopes.last, &signals.second, scores);
        add_slopes(&mut self.slopes.second, &signals.first, &second);
        add_slopes(&mut self.slopes.first, inputs, &first);
        self.decisions += 1;
    }

    fn step(&mut self, network: &mut Network, size: f32) {
        (self.decisions, self.steps) = (0, self.steps + 1);
        let warmed_up = (1.0 - 0.999_f32.powi(self.steps)).sqrt();
        let moments = self.means.rows().zip(self.squares.rows());
        for ((weights, slopes), (means, squares)) in
            network.rows().zip(self.slopes.rows()).zip(moments)
        {
            for (((weight, slope), mean), square) in
                weights.iter_mut().zip(slopes).zip(means).zip(squares)
            {
                // The tiny amount keeps the means of unused weights from slow, subnormal numbers.
                let slope = std::mem::take(slope) + 1e-12;
                *mean += 0.1 * (slope - *mean);
                *square += 0.001 * (slope * slope - *square);
                let change = warmed_up * *mean / (square.sqrt() + 1e-6);
                *weight += size * (change - DECAY * *weight);
            }
        }
    }
}

/// The slopes of a layer's inputs, from those of its sums. An input that was cut off at 0 has none.
fn slopes_before<const IN: usize, const OUT: usize>(
    layer: &Layer<IN, OUT>,
    inputs: &[f32; IN],
    sums: &[f32; OUT],
) -> [f32; IN] {
    let slope =
        |weights: &[f32; OUT]| weights.iter().zip(sums).map(|(weight, sum)| weight * sum).sum();
    std::array::from_fn(
        |input| if inputs[input] > 0.0 { slope(&layer.weights[input]) } else { 0.0 },
    )
}

fn add_slopes<const IN: usize, const OUT: usize>(
    slopes: &mut Layer<IN, OUT>,
    inputs: &[f32; IN],
    sums: &[f32; OUT],
) {
    let rows = slopes.weights.iter_mut().zip(inputs).chain([(&mut slopes.biases, &1.0)]);
    for (row, input) in rows {
        row.iter_mut().zip(sums).for_each(|(slope, sum)| *slope += input * sum);
    }
}
