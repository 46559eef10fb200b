//! The kinds of feature, and where each is among the weights.

use std::ops::Range;

use strum::VariantArray;

/// A kind of feature. Ranks count from a player's own side.
#[derive(Debug, Clone, Copy, PartialEq, VariantArray)]
pub enum Term {
    /// By role, rank and file. The board is mirrored so that the player's king is on the right.
    Square,
    /// Being on turn.
    Tempo,
    /// By piece, and the squares that it reaches and no enemy pawn guards, up to 15.
    Mobility,
    BishopPair,
    /// For each own pawn on a bishop's colour, and again if it is blocked.
    BadBishop,
    /// A knight or bishop that no pawn can chase, by whether a pawn guards it.
    Outpost,
    /// A knight or bishop right behind a pawn.
    BehindPawn,
    /// By role, for each step from its own king, and from the other.
    KingDistance,
    /// A rook with no own pawn on its file, by whether the enemy has one.
    OpenFile,
    /// A pawn with none of its own on the next files, by whether an enemy pawn is ahead of it.
    Isolated,
    /// One whose neighbours have all gone ahead, likewise.
    Backward,
    Doubled,
    /// A pawn that a pawn guards, by rank.
    Chained,
    /// A pawn with one beside it, by rank.
    Abreast,
    /// A pawn that no enemy pawn can stop, by rank.
    Passed,
    /// By rank: a passed pawn whose next square is taken, or attacked, or whose whole way is free,
    /// or that a pawn guards.
    PassedWay,
    /// By rank, for each step to its next square from its own king, and from the other.
    PassedEscort,
    /// A passed pawn that a king without pieces can't catch.
    Runaway,
    /// On the king's file or one beside it, by the ranks to the nearest own pawn ahead. 0 is none.
    Shelter,
    /// The same for enemy pawns, by whether an own pawn blocks it.
    Storm,
    /// For each square from which a line leads to the king.
    Exposure,
    /// The kings are on different wings.
    Apart,
    /// Castling rights, by their number.
    Castling,
    /// By role, for each square that it attacks around the enemy king.
    Pressure,
    /// By having a queen, and the number of pieces that attack there, up to 4.
    Attackers,
    /// By that number, for each attacked square there that only the king guards.
    WeakSquare,
    /// By being on turn, and the role that can give check from an unguarded square.
    SafeCheck,
    /// By being on turn, the attacker (pawn, minor piece, rook, king) and the victim's role.
    Threat,
    /// By being on turn, and whether it is a pawn: an attacked enemy that nothing guards.
    Hanging,
    /// A piece that a safe step of a pawn would attack.
    PushThreat,
    /// By role, an enemy that is pinned to its king.
    Pinned,
}

const TERMS: usize = Term::VARIANTS.len();

const STARTS: [usize; TERMS + 1] = {
    let (mut starts, mut index) = ([0; TERMS + 1], 0);
    while index < TERMS {
        starts[index + 1] = starts[index] + Term::VARIANTS[index].size();
        index += 1;
    }
    starts
};

pub const FEATURES: usize = STARTS[TERMS];

impl Term {
    const fn size(self) -> usize {
        use Term::*;
        match self {
            Tempo | BishopPair | BehindPawn | Doubled | Runaway | Exposure | Apart | PushThreat => {
                1
            }
            BadBishop | OpenFile | Isolated | Backward => 2,
            Castling => 3,
            Outpost | Hanging => 2 * 2,
            WeakSquare => 5,
            Pressure | Pinned => 6,
            Chained | Abreast | Passed => 8,
            Attackers | Shelter | Storm => 2 * 5,
            KingDistance | SafeCheck => 2 * 6,
            PassedEscort => 2 * 8,
            PassedWay => 4 * 8,
            Threat => 6 * 8,
            Mobility => 4 * 16,
            Square => 6 * 64,
        }
    }

    #[inline]
    pub const fn start(self) -> usize {
        STARTS[self as usize]
    }

    pub const fn features(self) -> Range<usize> {
        self.start()..self.start() + self.size()
    }
}
