//! A bot for any custom game: Monte Carlo tree search where nothing is hidden, and else chance.
//!
//! The tree holds moves and no states. Each playout starts from the present state and throws its
//! own dice, so a move's worth is its average over what chance can do.

use std::collections::HashMap;
use std::time::Duration;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::{CustomState, Module, calls};
use crate::rules::{Level, Rng, Seat, best_by};
use crate::script::{Budget, Fault, STEPS_PER_LOOK, Scope};

/// In playouts, by level. One that takes many steps counts as several.
const EFFORT: [u64; 3] = [12, 100, 1_500];
/// Only a module whose steps are very costly gets here. A seed may then not repeat its game.
const MOST_CPU_TIME: Duration = Duration::from_secs(4);
/// A playout that is this long is judged by the scores so far.
const LONGEST_PLAYOUT: usize = 300;
/// How much a move that has seldom been tried is preferred.
const CURIOSITY: f64 = 1.0;

pub(super) fn choose(
    level: Level,
    state: &CustomState,
    legal: &[String],
    seat: Seat,
    rng: &mut Rng,
) -> Option<String> {
    let Some((json, seats)) = &state.to_search else { return legal.choose(rng).cloned() };
    let mut search = Search { nodes: vec![Node::default()], seats: *seats, rng };
    let (mut effort, mut cpu_time) = (0, Duration::ZERO);
    while effort < level.pick(EFFORT) && cpu_time < MOST_CPU_TIME {
        // A fault is reported if a real game meets it. Here it only ends the search.
        let Ok((steps, took)) = search.play_out(&state.module, json) else { break };
        effort += 1 + steps / STEPS_PER_LOOK;
        cpu_time += took;
    }
    let tried = legal.iter().filter_map(|text| Some((text, search.child(ROOT, seat, text)?)));
    let best = best_by(tried, |(_, node)| node.visits + node.mean()).map(|((text, _), _)| text);
    best.or_else(|| legal.choose(rng)).cloned()
}

const ROOT: usize = 0;

/// A move, after the moves that lead to it.
#[derive(Default)]
struct Node {
    visits: f64,
    /// The sum of what the playouts were worth to the seat that made the move.
    worth: f64,
    /// By mover, and then by move.
    children: HashMap<Seat, HashMap<String, usize>>,
}

impl Node {
    fn mean(&self) -> f64 {
        self.worth / self.visits.max(1.0)
    }
}

struct Search<'a> {
    nodes: Vec<Node>,
    seats: usize,
    rng: &'a mut Rng,
}

impl Search<'_> {
    fn index_of(&self, parent: usize, seat: Seat, text: &str) -> Option<usize> {
        self.nodes[parent].children.get(&seat)?.get(text).copied()
    }

    fn child(&self, parent: usize, seat: Seat, text: &str) -> Option<&Node> {
        self.index_of(parent, seat, text).map(|index| &self.nodes[index])
    }

    /// Plays one game, learns from it, and gives the steps and the time that it took.
    fn play_out(&mut self, module: &Module, json: &str) -> Result<(u64, Duration), Fault> {
        let mut luck = Rng::from_rng(self.rng);
        let dice = &mut |limit| luck.random_range(0..limit);
        let mut path = Vec::new();
        let (scores, cost) = module.script.run(Budget::FIRST, Some(dice), |scope| {
            Ok((self.walk(scope, json, &mut path)?, (scope.steps(), scope.cpu_time())))
        })?;
        self.nodes[ROOT].visits += 1.0;
        for (index, seat) in path {
            self.nodes[index].visits += 1.0;
            self.nodes[index].worth += worth(&scores, seat);
        }
        Ok(cost)
    }

    /// Goes down the tree, adds a node to it, plays on at random, and gives the scores.
    fn walk(
        &mut self,
        scope: &Scope,
        json: &str,
        path: &mut Vec<(usize, Seat)>,
    ) -> Result<Vec<f64>, Fault> {
        let (state, mut in_tree) = (scope.parse(json)?, Some(ROOT));
        for _ in 0..LONGEST_PLAYOUT {
            let Some(seat) = calls::to_move(scope, &state, self.seats)?.lowest() else { break };
            let moves = calls::moves(scope, &state, seat)?;
            let text = match in_tree {
                Some(parent) => {
                    let (text, index) = self.pick(parent, seat, &moves);
                    path.push((index, seat));
                    in_tree = (self.nodes[index].visits > 0.0).then_some(index);
                    text
                }
                None => &moves[self.rng.random_range(0..moves.len())],
            };
            calls::play(scope, &state, seat, text)?;
        }
        calls::scores(scope, &state, self.seats)
    }

    /// A move that has not been tried, or else the one with the highest upper bound (UCB1).
    fn pick<'m>(&mut self, parent: usize, seat: Seat, moves: &'m [String]) -> (&'m String, usize) {
        let untried: Vec<&String> =
            moves.iter().filter(|text| self.index_of(parent, seat, text).is_none()).collect();
        if let Some(&text) = untried.choose(self.rng) {
            let index = self.nodes.len();
            self.nodes.push(Node::default());
            self.nodes[parent].children.entry(seat).or_default().insert(text.clone(), index);
            return (text, index);
        }
        let spread = self.nodes[parent].visits.max(1.0).ln();
        let tried =
            moves.iter().filter_map(|text| Some((text, self.index_of(parent, seat, text)?)));
        let bound = |&(_, index): &(_, usize)| {
            let node = &self.nodes[index];
            node.mean() + CURIOSITY * (spread / node.visits.max(1.0)).sqrt()
        };
        best_by(tried, bound).map_or((&moves[0], parent), |(best, _)| best)
    }
}

/// The share of the others that a seat is ahead of. An equal counts half.
fn worth(scores: &[f64], seat: Seat) -> f64 {
    let behind = scores.iter().filter(|&&other| other < scores[seat]).count();
    let level = scores.iter().filter(|&&other| other == scores[seat]).count() - 1;
    (behind as f64 + level as f64 / 2.0) / (scores.len() - 1) as f64
}
