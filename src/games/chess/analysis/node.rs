//! A position within a search, and the draws that depend on the way to it.

use std::cell::OnceCell;

use shakmaty::zobrist::Zobrist64;
use shakmaty::{Chess, EnPassantMode, Move, Position};

use super::MATE;
use super::threats::Threats;

pub struct Node {
    pub position: Chess,
    pub key: u64,
    pub in_check: bool,
    /// How far it is from the root, the position that is analysed.
    pub ply: usize,
    /// Plies since the last capture, pawn move or pass. No position before those can come again.
    reversible: usize,
    threats: OnceCell<Threats>,
}

fn key_of(position: &Chess) -> u64 {
    position.zobrist_hash::<Zobrist64>(EnPassantMode::Legal).0
}

impl Node {
    pub fn root(position: &Chess) -> Self {
        let (key, in_check) = (key_of(position), position.is_check());
        let reversible = position.halfmoves() as usize;
        let threats = OnceCell::new();
        Self { position: position.clone(), key, in_check, ply: 0, reversible, threats }
    }

    #[inline]
    pub fn after(&self, chosen: Move) -> Self {
        let updated =
            self.position.update_zobrist_hash(Zobrist64(self.key), chosen, EnPassantMode::Legal);
        let mut position = self.position.clone();
        position.play_unchecked(chosen);
        Self {
            key: updated.map_or_else(|| key_of(&position), |key| key.0),
            in_check: position.is_check(),
            ply: self.ply + 1,
            reversible: if chosen.is_zeroing() { 0 } else { self.reversible.saturating_add(1) },
            threats: OnceCell::new(),
            position,
        }
    }

    pub fn after_pass(&self) -> Option<Self> {
        let position = self.position.clone().swap_turn().ok()?;
        let (key, threats) = (key_of(&position), OnceCell::new());
        Some(Self { position, key, in_check: false, ply: self.ply + 1, reversible: 0, threats })
    }

    #[inline]
    pub fn threats(&self) -> &Threats {
        self.threats.get_or_init(|| Threats::of(&self.position))
    }

    /// Whether the player to move has more than pawns and a king.
    pub fn has_pieces(&self) -> bool {
        (self.position.us() & !self.position.board().pawns()).more_than_one()
    }

    /// Its value if there is no legal move.
    pub fn final_value(&self) -> i32 {
        if self.in_check { self.ply as i32 - MATE } else { 0 }
    }
}

/// The positions from the start of the game to the one that is being searched.
pub struct Path {
    keys: Vec<u64>,
    /// The count of plies without a capture or pawn move that draws.
    halfmove_limit: u32,
}

impl Path {
    pub fn new(root: &Chess, earlier: &[Chess]) -> Self {
        // Once nobody has claimed the draw after fifty moves, there are 25 more to win in.
        let halfmove_limit = if root.halfmoves() < 100 { 100 } else { 150 };
        let recent = &earlier[earlier.len().saturating_sub(root.halfmoves() as usize)..];
        Self { keys: recent.iter().map(key_of).collect(), halfmove_limit }
    }

    pub fn enter(&mut self, node: &Node) {
        self.keys.push(node.key);
    }

    pub fn leave(&mut self) {
        self.keys.pop();
    }

    pub fn is_drawn(&self, node: &Node) -> bool {
        let position = &node.position;
        self.repeats(node)
            || (position.halfmoves() >= self.halfmove_limit && !position.is_checkmate())
            || (position.board().pawns().is_empty() && position.is_insufficient_material())
    }

    /// What can be repeated once in the search can be repeated again. A position of the game
    /// itself has to come for the third time.
    fn repeats(&self, node: &Node) -> bool {
        let reachable = self.keys.iter().rev().take(node.reversible).enumerate();
        let mut same = reachable.skip(3).step_by(2).filter(|&(_, &key)| key == node.key);
        same.next().is_some_and(|(back, _)| back < node.ply || same.next().is_some())
    }
}
