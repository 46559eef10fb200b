//! Which squares are dangerous for the player to move. Quiet moves are ordered by them.

use shakmaty::{Bitboard, Chess, Move, Position, Role, Square, attacks};

use super::index_of;

#[derive(Clone, Copy)]
pub struct Threats {
    /// What the enemy attacks.
    pub attacked: Bitboard,
    /// For each role, where something cheaper attacks it.
    by_cheaper: [Bitboard; 6],
    /// For each role, the unattacked squares from which it gives check.
    safe_checks: [Bitboard; 6],
}

impl Threats {
    pub fn of(position: &Chess) -> Self {
        let (board, enemy) = (position.board(), !position.turn());
        let reach =
            |role: Role, from: Square| attacks::attacks(from, role.of(enemy), board.occupied());
        let (mut attacked, mut by_cheaper) = (Bitboard::EMPTY, [Bitboard::EMPTY; 6]);
        for role in Role::ALL {
            by_cheaper[index_of(role)] = match role {
                Role::Bishop => by_cheaper[index_of(Role::Knight)],
                Role::King => Bitboard::EMPTY,
                _ => attacked,
            };
            for square in board.by_piece(role.of(enemy)) {
                attacked |= reach(role, square);
            }
        }
        let king = board.king_of(enemy).unwrap_or(Square::A1);
        let safe_checks = Role::ALL.map(|role| reach(role, king) & !attacked);
        Self { attacked, by_cheaper, safe_checks }
    }

    /// 1 if the move flees from a cheaper attacker, -1 if it goes to one, and else 0.
    #[inline]
    pub fn prudence(&self, chosen: Move) -> i32 {
        let danger = self.by_cheaper[index_of(chosen.role())];
        let flees = chosen.from().is_some_and(|from| danger.contains(from));
        i32::from(flees) - i32::from(danger.contains(chosen.to()))
    }

    #[inline]
    pub fn is_safe_check(&self, chosen: Move) -> bool {
        self.safe_checks[index_of(chosen.role())].contains(chosen.to())
    }
}
