//! A position as a search sees it: from the side of the player to move.

use super::Reversi;
use super::bitboard::{count, flips, playable};

/// Each set of squares has a1 in bit 0, h1 in bit 7 and h8 in bit 63.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Board {
    /// The discs of the player to move.
    pub ours: u64,
    pub theirs: u64,
}

impl From<&Reversi> for Board {
    fn from(game: &Reversi) -> Self {
        Self { ours: game.discs[game.turn], theirs: game.discs[1 - game.turn] }
    }
}

impl Board {
    #[inline]
    pub fn moves(self) -> u64 {
        playable(self.ours, self.theirs)
    }

    pub fn empty(self) -> u64 {
        !(self.ours | self.theirs)
    }

    pub fn passed(self) -> Self {
        Self { ours: self.theirs, theirs: self.ours }
    }

    #[inline]
    pub fn after(self, square: u8) -> Self {
        self.after_flipping(square, flips(self.ours, self.theirs, square))
    }

    pub(super) fn after_flipping(self, square: u8, flipped: u64) -> Self {
        Self { ours: self.theirs ^ flipped, theirs: self.ours | flipped | 1 << square }
    }

    /// Our discs less theirs if the game ends here. Empty squares go to the winner.
    pub fn final_lead(self) -> i32 {
        let lead = count(self.ours) - count(self.theirs);
        lead + lead.signum() * count(self.empty())
    }
}
