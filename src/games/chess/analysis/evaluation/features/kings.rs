//! How well a king is covered, and how it is attacked.

use shakmaty::{Bitboard, File, Role, Square, attacks};

use super::{PIECES, Side, Tally, Term, beside, distance, index_of, size};

impl Side<'_> {
    pub(super) fn king_cover(&self, enemy: &Self, tally: &mut Tally) {
        let middle =
            Square::from_coords(self.king.file().clamp(File::B, File::G), self.king.rank());
        for square in beside(middle.into()).with(middle) {
            let ranks_to = |pawns: Bitboard| {
                let pawns = pawns & self.ahead(square).with(square);
                let nearest = if self.color.is_white() { pawns.first() } else { pawns.last() };
                nearest.map_or(0, |pawn| (distance(pawn, square) as usize).max(1))
            };
            let (shelter, storm) = (ranks_to(self.pawns), ranks_to(enemy.pawns));
            let is_beside = usize::from(square != self.king);
            let is_blocked = usize::from(shelter > 0 && storm == shelter + 1);
            tally.add(Term::Shelter, is_beside * 5 + shelter.min(4), 1);
            tally.add(Term::Storm, is_blocked * 5 + storm.min(4), 1);
        }
        if (enemy.own & self.board.queens()).any() {
            let lines = attacks::queen_attacks(self.king, self.own | enemy.pawns);
            tally.add(Term::Exposure, 0, size(lines) - 8);
        }
        tally.add(Term::Apart, 0, (self.is_on_queenside() != enemy.is_on_queenside()).into());
        tally.add(Term::Castling, size(self.castling).min(2) as usize, 1);
    }

    pub(super) fn king_attack(&self, enemy: &Self, tally: &mut Tally) {
        let (board, attackers) = (self.board, self.attackers.min(4));
        let has_queen = usize::from((self.own & board.queens()).any());
        tally.add(Term::Attackers, has_queen * 5 + attackers, 1);
        let weak = enemy.reach_of(Role::King) & self.attacked & !enemy.attacked_twice;
        tally.add(Term::WeakSquare, attackers, size(weak));
        let safe = !self.own & (!enemy.attacked | weak & self.attacked_twice);
        let diagonal = attacks::bishop_attacks(enemy.king, board.occupied());
        let straight = attacks::rook_attacks(enemy.king, board.occupied());
        let checks = [attacks::knight_attacks(enemy.king), diagonal, straight, diagonal | straight];
        for (role, checks) in PIECES.into_iter().zip(checks) {
            let index = usize::from(self.is_on_turn) * 6 + index_of(role);
            tally.add(Term::SafeCheck, index, (checks & safe & self.reach_of(role)).any().into());
        }
    }

    pub(super) fn pins(&self, enemy: &Self, tally: &mut Tally) {
        let (board, empty) = (self.board, Bitboard::EMPTY);
        let snipers = attacks::bishop_attacks(enemy.king, empty) & board.bishops_and_queens()
            | attacks::rook_attacks(enemy.king, empty) & board.rooks_and_queens();
        for sniper in snipers & self.own {
            let between = attacks::between(sniper, enemy.king) & board.occupied();
            let pinned = between.single_square().filter(|&square| enemy.own.contains(square));
            if let Some(role) = pinned.and_then(|square| board.role_at(square)) {
                tally.add(Term::Pinned, index_of(role), 1);
            }
        }
    }
}
