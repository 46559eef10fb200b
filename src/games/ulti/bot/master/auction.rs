//! Taking the talon, discarding and bidding. The odds propose, and playouts decide.

use std::collections::BTreeMap;

use super::odds::{Contest, Planner, payment};
use super::policy::Playout;
use super::{Master, Plan, World};
use crate::games::ulti::bot::own_plans;
use crate::games::ulti::bot::worlds::TALON;
use crate::games::ulti::tricks::next;
use crate::games::ulti::{Cards, Contract, Move, Phase};
use crate::rules::Rng;

/// The plans that get playouts: how many, how many of them may differ only in their discard, and
/// how far the odds may put them behind the best.
const SHORTLIST: usize = 16;
const DISCARDS: usize = 6;
const SLACK: f32 = 6.0;
/// Whether to take is judged from up to this many batches of worlds.
const BATCHES: usize = 8;
/// A mean that is this many standard errors from zero needs no more of them.
const CLEAR: f32 = 2.5;

impl Master<'_> {
    /// Compares declaring with defending, in the same worlds.
    pub(super) fn take_or_pass(&self, rng: &mut Rng) -> Option<Move> {
        let (player, (contract, declarer)) = (self.player, self.player.bid?);
        if declarer == player.seat {
            return Some(Move::Pass);
        }
        let (planner, clues) = (Planner::new(self.weights, &player.bidder()), self.clues());
        let passed = self.contest(contract, (next(player.seat) != declarer).into());
        let (mut plans, mut edges) = (BTreeMap::new(), Vec::new());
        for _ in 0..BATCHES {
            for world in self.worlds(3 * self.effort, rng) {
                let twelve = player.hand | world[TALON];
                let plan = plans.entry(twelve.patterns()).or_insert_with(|| planner.best(twelve));
                let Some((plan, _)) = *plan else { return Some(Move::Pass) };
                let taken = self.contest(plan.contract, 2);
                let theirs =
                    Playout::new((contract, declarer), clues.trump_of(declarer, &world), world);
                let defending = passed.gain(-payment(&theirs.finish(self.weights)));
                edges.push(taken.gain(self.declaring(plan, twelve, world)) - defending);
            }
            if is_clear(&edges) {
                break;
            }
        }
        Some(if edges.iter().sum::<f32>() > 0.0 { Move::Take } else { Move::Pass })
    }

    pub(super) fn declare(&self, rng: &mut Rng) -> Option<Move> {
        let player = self.player;
        let plan = match player.state.phase {
            Phase::Trump => self.race(own_plans(player.bid?.0, player.talon?), 0, rng)?,
            _ => self.race(self.shortlist(), 2, rng)?,
        };
        let mut talon = plan.talon.iter();
        Some(match player.state.phase {
            Phase::Discard => Move::Discard(talon.next()?, talon.next()?),
            Phase::Bid => Move::Bid(plan.contract),
            _ => Move::Trump(plan.trump?),
        })
    }

    fn shortlist(&self) -> Vec<Plan> {
        let (player, mut list) = (self.player, Vec::<Plan>::new());
        let planner = Planner::new(self.weights, &player.bidder());
        for (plan, _) in planner.plans(player.hand, player.talon, SLACK) {
            let alike =
                list.iter().filter(|it| (it.contract, it.trump) == (plan.contract, plan.trump));
            if list.len() < SHORTLIST && alike.count() < DISCARDS {
                list.push(plan);
            }
        }
        list
    }

    /// The best plan. Each round drops the worse half, and the next has twice the worlds.
    fn race(&self, plans: Vec<Plan>, rivals: i32, rng: &mut Rng) -> Option<Plan> {
        let twelve = self.player.hand | self.player.talon.unwrap_or_default();
        let mut field: Vec<(Plan, f32)> = plans.into_iter().map(|plan| (plan, 0.0)).collect();
        while field.len() > 1 {
            let worlds = self.worlds(20 * self.effort / field.len(), rng);
            for (plan, sum) in &mut field {
                let contest = self.contest(plan.contract, rivals);
                let gain = |&world| contest.gain(self.declaring(*plan, twelve, world));
                *sum += worlds.iter().map(gain).sum::<f32>();
            }
            field.sort_by(|one, other| other.1.total_cmp(&one.1));
            field.truncate(field.len().div_ceil(2));
        }
        field.first().map(|&(plan, _)| plan)
    }

    fn contest(&self, contract: Contract, rivals: i32) -> Contest {
        Contest::over(self.weights, contract, rivals).among_careful_players()
    }

    /// What a plan brings against the other two hands of a world.
    fn declaring(&self, plan: Plan, twelve: Cards, mut world: World) -> f32 {
        let seat = self.player.seat;
        (world[seat], world[TALON]) = (twelve - plan.talon, plan.talon);
        2.0 * payment(&Playout::new((plan.contract, seat), plan.trump, world).finish(self.weights))
    }
}

fn is_clear(edges: &[f32]) -> bool {
    let mean = edges.iter().sum::<f32>() / edges.len() as f32;
    let squares: f32 = edges.iter().map(|edge| (edge - mean).powi(2)).sum();
    mean.abs() > CLEAR * squares.sqrt() / edges.len() as f32
}
