//! The order in which moves are tried: the best one known, captures that lose nothing, the killer,
//! other quiet moves by their history, and captures that lose material.

use shakmaty::{Move, Role};

use super::exchange::{gain, is_quiet, wins_at_least};
use super::history::History;
use super::known::Hint;
use super::node::Node;

/// Further apart than any two records in the history.
const BAND: i32 = 1 << 20;
const KILLER: i32 = BAND;
const CAPTURE: i32 = 3 * BAND;

/// Most nodes need only a move or two, so it puts off each piece of work until it is needed.
pub struct Order {
    /// Those that are left, each with its priority.
    moves: Vec<(i32, Move)>,
    hint: Hint,
    has_priorities: bool,
}

#[inline]
fn priority(node: &Node, history: &History, chosen: Move) -> i32 {
    if is_quiet(chosen) {
        let is_killer = Hint::of(chosen) == history.killer(node);
        history.of_quiet(node, chosen) + if is_killer { KILLER } else { 0 }
    } else if chosen.promotion().is_some_and(|role| role != Role::Queen) {
        -2 * CAPTURE
    } else {
        CAPTURE + 32 * gain(chosen) + history.of_capture(node, chosen) - 64 * chosen.role() as i32
    }
}

impl Order {
    pub fn new(moves: &[Move], hint: Hint) -> Self {
        let moves = moves.iter().map(|&chosen| (0, chosen)).collect();
        Self { moves, hint, has_priorities: false }
    }

    pub fn drop_quiets(&mut self) {
        self.moves.retain(|&(_, chosen)| !is_quiet(chosen));
    }

    pub fn next(&mut self, node: &Node, history: &History) -> Option<Move> {
        if let Some(hinted) = self.take_hinted() {
            return Some(hinted);
        } else if !std::mem::replace(&mut self.has_priorities, true) {
            for (slot, chosen) in &mut self.moves {
                *slot = priority(node, history, *chosen);
            }
        }
        loop {
            let index = self.most_urgent()?;
            let (priority, chosen) = self.moves[index];
            if priority < 2 * BAND || wins_at_least(&node.position, chosen, 0) {
                return Some(self.moves.swap_remove(index).1);
            }
            self.moves[index].0 -= 2 * CAPTURE;
        }
    }

    /// The search's hottest loop. Without LTO, `max_by_key` would make a call for each move.
    fn most_urgent(&self) -> Option<usize> {
        let (mut most, mut index) = (i64::MIN, 0);
        while index < self.moves.len() {
            most = most.max(i64::from(self.moves[index].0) << 16 | index as i64);
            index += 1;
        }
        (index > 0).then_some(usize::from(most as u16))
    }

    fn take_hinted(&mut self) -> Option<Move> {
        let hint = Some(std::mem::take(&mut self.hint)).filter(|&hint| hint != Hint::NONE)?;
        let index = self.moves.iter().position(|&(_, chosen)| Hint::of(chosen) == hint)?;
        Some(self.moves.swap_remove(index).1)
    }
}
