//! The order in which moves are tried: the best one known, captures that lose nothing, the killer,
//! other quiet moves by their history and looks, and captures that lose material.

use shakmaty::{Move, Role};

use super::exchange::{gain, is_quiet, wins_at_least};
use super::history::History;
use super::known::Hint;
use super::node::Node;

/// Further apart than any two records in the history.
const BAND: i32 = 1 << 18;
const KILLER: i32 = BAND;
const CAPTURE: i32 = 3 * BAND;
/// Each search starts without a history, so these say at first which quiet moves look good.
const PRUDENCE: i32 = 12_000;
const CHECK: i32 = 10_000;
/// A place in the queue is a move's priority times this, plus its index among the moves.
const INDICES: i32 = 512;

/// Most nodes need only a move or two, so it puts off each piece of work until it is needed.
pub struct Order<'a> {
    moves: &'a [Move],
    hint: Hint,
    queue: Vec<i32>,
    stage: Stage,
}

/// What is to be queued next.
#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Hinted,
    Captures,
    Quiets,
    Nothing,
}

#[inline]
fn quiet_priority(node: &Node, history: &History, chosen: Move) -> i32 {
    let is_killer = Hint::of(chosen) == history.killer(node);
    let threats = node.threats();
    history.of_quiet(node, chosen)
        + PRUDENCE * threats.prudence(chosen)
        + CHECK * i32::from(threats.is_safe_check(chosen))
        + KILLER * i32::from(is_killer)
}

#[inline]
fn capture_priority(node: &Node, history: &History, chosen: Move) -> i32 {
    if chosen.promotion().is_some_and(|role| role != Role::Queen) {
        -2 * CAPTURE
    } else {
        CAPTURE + 32 * gain(chosen) + history.of_capture(node, chosen) - 64 * chosen.role() as i32
    }
}

impl<'a> Order<'a> {
    pub fn new(moves: &'a [Move], hint: Hint) -> Self {
        Self { moves, hint, queue: Vec::new(), stage: Stage::Hinted }
    }

    pub fn drop_quiets(&mut self) {
        self.queue.retain(|&place| !is_quiet(self.moves[index_of(place)]));
    }

    pub fn next(&mut self, node: &Node, history: &History) -> Option<Move> {
        if self.stage == Stage::Hinted {
            self.stage = Stage::Captures;
            if let Some(hinted) = self.hinted() {
                return Some(hinted);
            }
        }
        if self.stage == Stage::Captures {
            self.enqueue(false, |chosen| capture_priority(node, history, chosen));
            self.stage = Stage::Quiets;
        }
        if self.stage == Stage::Quiets {
            if let Some(capture) = self.next_good_capture(node) {
                return Some(capture);
            }
            self.enqueue(true, |chosen| quiet_priority(node, history, chosen));
            self.stage = Stage::Nothing;
        }
        let place = self.take_most_urgent()?;
        Some(self.moves[index_of(place)])
    }

    fn hinted(&self) -> Option<Move> {
        let hint = Some(self.hint).filter(|&hint| hint != Hint::NONE)?;
        self.moves.iter().copied().find(|&chosen| Hint::of(chosen) == hint)
    }

    #[inline]
    fn enqueue(&mut self, quiets: bool, priority: impl Fn(Move) -> i32) {
        self.queue.reserve(self.moves.len());
        let mut index = 0;
        while let Some(&chosen) = self.moves.get(index) {
            if is_quiet(chosen) == quiets && Hint::of(chosen) != self.hint {
                self.queue.push(priority(chosen) * INDICES + index as i32);
            }
            index += 1;
        }
    }

    /// Those that lose material go back, behind the quiet moves.
    fn next_good_capture(&mut self, node: &Node) -> Option<Move> {
        loop {
            let place = self.take_most_urgent()?;
            let chosen = self.moves[index_of(place)];
            if place < 0 {
                self.queue.push(place);
                return None;
            } else if wins_at_least(&node.position, chosen, 0) {
                return Some(chosen);
            }
            self.queue.push(place - 2 * CAPTURE * INDICES);
        }
    }

    /// The search's hottest loop. Without LTO, an iterator would make a call for each move.
    #[inline]
    fn take_most_urgent(&mut self) -> Option<i32> {
        let (mut most, mut index) = (self.queue.pop()?, 0);
        while let Some(place) = self.queue.get_mut(index) {
            (most, *place) = (most.max(*place), most.min(*place));
            index += 1;
        }
        Some(most)
    }
}

#[inline]
fn index_of(place: i32) -> usize {
    (place & (INDICES - 1)) as usize
}
