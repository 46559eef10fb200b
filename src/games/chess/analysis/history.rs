//! What one search learns as it goes: which moves tend to be good, and how its evaluation errs.

use shakmaty::{Move, Position, Square};

use super::exchange::is_quiet;
use super::known::Hint;
use super::node::Node;
use super::{MAX_PLY, index_of};

/// Each of the twelve pieces, arriving on each square.
const ARRIVALS: usize = 12 * 64;
/// No record of a move goes beyond this, up or down.
const LIMIT: i32 = 16_384;
const ERROR_SLOTS: usize = 1 << 14;
/// Errors are kept in these parts of a centipawn.
const GRAIN: i32 = 128;

pub struct History {
    /// Quiet moves, by their player, their two squares, and which of those are attacked.
    quiets: Vec<i16>,
    /// Quiet moves, by their arrival and that of a move one, two or four plies before.
    sequels: Vec<i16>,
    /// Other moves, by their arrival and what they take.
    captures: Vec<i16>,
    /// The last quiet move that refuted a line, at each ply.
    killers: [Hint; MAX_PLY + 1],
    /// The moves of the present line. None is a pass.
    line: [Option<Step>; MAX_PLY],
    /// By how much searches exceeded the evaluation: by the pawns, by each player's pieces, and by
    /// the last two moves.
    errors: Vec<i32>,
}

/// Where a move of the present line is in the records.
#[derive(Clone, Copy)]
struct Step {
    arrival: usize,
    /// None for a capture or a promotion.
    quiet_slot: Option<usize>,
}

#[inline]
fn arrival(node: &Node, chosen: Move) -> usize {
    let piece = node.position.turn() as usize * 6 + index_of(chosen.role());
    piece * 64 + usize::from(chosen.to())
}

#[inline]
fn quiet_slot(node: &Node, chosen: Move) -> usize {
    let threats = node.threats().attacked;
    let slot = |square: Square| 2 * usize::from(square) + usize::from(threats.contains(square));
    (node.position.turn() as usize * 128 + chosen.from().map_or(0, slot)) * 128 + slot(chosen.to())
}

#[inline]
fn capture_slot(node: &Node, chosen: Move) -> usize {
    arrival(node, chosen) * 7 + chosen.capture().map_or(0, usize::from)
}

/// The nearer a record is to its limit, the less it moves that way.
fn nudge(record: &mut i16, bonus: i32) {
    *record += (bonus - i32::from(*record) * bonus.abs() / LIMIT) as i16;
}

impl History {
    pub fn new() -> Self {
        Self {
            quiets: vec![0; 2 * 128 * 128],
            sequels: vec![0; ARRIVALS * ARRIVALS],
            captures: vec![0; ARRIVALS * 7],
            killers: [Hint::NONE; MAX_PLY + 1],
            line: [None; MAX_PLY],
            errors: vec![0; ERROR_SLOTS],
        }
    }

    /// Notes the move, or the pass, that is searched next.
    pub fn follow(&mut self, node: &Node, chosen: Option<Move>) {
        self.line[node.ply] = chosen.map(|chosen| Step {
            arrival: arrival(node, chosen),
            quiet_slot: is_quiet(chosen).then(|| quiet_slot(node, chosen)),
        });
    }

    #[inline]
    fn step(&self, node: &Node, back: usize) -> Option<Step> {
        self.line[node.ply.checked_sub(back)?]
    }

    pub fn came_by_pass(&self, node: &Node) -> bool {
        node.ply > 0 && self.line[node.ply - 1].is_none()
    }

    #[inline]
    fn sequel_slot(&self, node: &Node, chosen: Move, back: usize) -> Option<usize> {
        Some(self.step(node, back)?.arrival * ARRIVALS + arrival(node, chosen))
    }

    #[inline]
    pub fn of_quiet(&self, node: &Node, chosen: Move) -> i32 {
        let sequel = |back| self.sequel_slot(node, chosen, back).map_or(0, |at| self.sequels[at]);
        i32::from(self.quiets[quiet_slot(node, chosen)])
            + i32::from(sequel(1))
            + i32::from(sequel(2))
            + i32::from(sequel(4)) / 2
    }

    #[inline]
    pub fn of_capture(&self, node: &Node, chosen: Move) -> i32 {
        self.captures[capture_slot(node, chosen)].into()
    }

    pub fn killer(&self, node: &Node) -> Hint {
        self.killers[node.ply]
    }

    pub fn forget_next_killer(&mut self, node: &Node) {
        self.killers[node.ply + 1] = Hint::NONE;
    }

    /// Rewards the move that refuted a line, at the cost of those that were tried before it.
    pub fn learn_refutation(&mut self, node: &Node, best: Move, failed: &[Move], depth: i32) {
        let bonus = (300 * depth - 150).min(2_400);
        self.reward(node, best, bonus);
        if is_quiet(best) {
            self.killers[node.ply] = Hint::of(best);
        }
        for &other in failed.iter().filter(|&&other| is_quiet(best) || !is_quiet(other)) {
            self.reward(node, other, -bonus);
        }
    }

    fn reward(&mut self, node: &Node, chosen: Move, bonus: i32) {
        if !is_quiet(chosen) {
            return nudge(&mut self.captures[capture_slot(node, chosen)], bonus);
        }
        nudge(&mut self.quiets[quiet_slot(node, chosen)], bonus);
        for back in [1, 2, 4] {
            if let Some(slot) = self.sequel_slot(node, chosen, back) {
                nudge(&mut self.sequels[slot], bonus);
            }
        }
    }

    /// Rewards the move that led to `node`, if it was quiet.
    pub fn reward_last(&mut self, node: &Node, bonus: i32) {
        if let Some(slot) = self.step(node, 1).and_then(|step| step.quiet_slot) {
            nudge(&mut self.quiets[slot], bonus);
        }
    }

    /// What to add to the evaluation, going by its errors in similar positions.
    pub fn correction(&self, node: &Node) -> i32 {
        let [pawns, white, black, moves] = self.error_slots(node);
        let errors = &self.errors;
        (errors[pawns] + errors[white] + errors[black] + errors[moves]) / (2 * GRAIN)
    }

    #[inline]
    fn error_slots(&self, node: &Node) -> [usize; 4] {
        let (board, turn) = (node.position.board(), node.position.turn() as usize);
        let slot = |key: u64| {
            let mixed = (key ^ key >> 31).wrapping_mul(0x9e37_79b9_7f4a_7c15);
            (mixed >> (64 - ERROR_SLOTS.ilog2())) as usize ^ turn
        };
        let arrival = |back| self.step(node, back).map_or(0, |step| step.arrival as u64);
        let (pawns, white, black) = (board.pawns().0, board.white().0, board.black().0);
        [
            slot(pawns),
            slot(white & !pawns),
            slot(black & !pawns),
            slot(arrival(1) << 10 | arrival(2)),
        ]
    }

    pub fn learn_error(&mut self, node: &Node, error: i32, depth: i32) {
        let step = error.clamp(-200, 200) * GRAIN * (depth + 1).min(16) / 256;
        for slot in self.error_slots(node) {
            self.errors[slot] = (self.errors[slot] + step).clamp(-50 * GRAIN, 50 * GRAIN);
        }
    }
}
