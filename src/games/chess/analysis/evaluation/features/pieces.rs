//! Where the pieces stand, and what they reach and threaten.

use shakmaty::{Bitboard, Role, Square, attacks};

use super::{PIECES, Side, Tally, Term, beside, distance, index_of, size};

impl Side<'_> {
    pub(super) fn pieces(&mut self, enemy: &Self, tally: &mut Tally) {
        let (board, zone) = (self.board, enemy.king_zone());
        let blocked = self.pawns & enemy.step(board.occupied());
        let open = !(enemy.reach_of(Role::Pawn) | blocked).with(self.king);
        // Bishops and rooks work through their own queen.
        let occupied = board.occupied() & !(self.own & board.queens());
        for role in PIECES {
            for square in self.own & board.by_role(role) {
                let reach = match role {
                    Role::Knight => attacks::knight_attacks(square),
                    Role::Bishop => attacks::bishop_attacks(square, occupied),
                    Role::Rook => attacks::rook_attacks(square, occupied),
                    _ => attacks::queen_attacks(square, occupied),
                };
                let (index, freedom) = (index_of(role), (reach & open).count());
                self.note_reach(role, reach);
                self.place(role, square, tally);
                tally.add(Term::Mobility, (index - 1) * 16 + freedom.min(15), 1);
                for (whose, king) in [(0, self.king), (6, enemy.king)] {
                    let steps = distance(square, king);
                    tally.add(Term::KingDistance, whose + index, steps - 4);
                }
                if (reach & zone).any() {
                    self.attackers += 1;
                    tally.add(Term::Pressure, index, size(reach & zone));
                }
                self.among_pawns(role, square, blocked, enemy, tally);
            }
        }
        tally.add(Term::BishopPair, 0, (self.own & board.bishops()).more_than_one().into());
        self.place(Role::King, self.king, tally);
    }

    #[inline]
    fn among_pawns(
        &self,
        role: Role,
        square: Square,
        blocked: Bitboard,
        enemy: &Self,
        tally: &mut Tally,
    ) {
        let file = Bitboard::from_file(square.file());
        if role == Role::Rook && (self.pawns & file).is_empty() {
            tally.add(Term::OpenFile, (enemy.pawns & file).any().into(), 1);
        } else if role < Role::Rook {
            let is_sheltered = (self.step(square.into()) & self.board.pawns()).any();
            tally.add(Term::BehindPawn, 0, is_sheltered.into());
            let is_safe = (beside(self.ahead(square)) & enemy.pawns).is_empty();
            if is_safe && (3..6).contains(&self.rank_of(square)) {
                let is_guarded = usize::from(self.reach_of(Role::Pawn).contains(square));
                tally.add(Term::Outpost, 2 * usize::from(role == Role::Bishop) + is_guarded, 1);
            }
        }
        if role == Role::Bishop {
            let colour =
                if square.is_dark() { Bitboard::DARK_SQUARES } else { Bitboard::LIGHT_SQUARES };
            tally.add(Term::BadBishop, 0, size(self.pawns & colour));
            tally.add(Term::BadBishop, 1, size(blocked & colour));
        }
    }

    pub(super) fn threats(&self, enemy: &Self, tally: &mut Tally) {
        let (board, turn) = (self.board, usize::from(self.is_on_turn));
        let targets = enemy.own & !board.kings() & !(enemy.pawns & enemy.reach_of(Role::Pawn));
        let minors = self.reach_of(Role::Knight) | self.reach_of(Role::Bishop);
        let by = [
            self.reach_of(Role::Pawn),
            minors,
            self.reach_of(Role::Rook),
            self.reach_of(Role::King),
        ];
        for (attacker, reach) in by.into_iter().enumerate() {
            for victim in (reach & targets).into_iter().filter_map(|at| board.role_at(at)) {
                tally.add(Term::Threat, (turn * 4 + attacker) * 6 + index_of(victim), 1);
            }
        }
        let hanging = targets & self.attacked & !enemy.attacked;
        tally.add(Term::Hanging, turn * 2, size(hanging & !enemy.pawns));
        tally.add(Term::Hanging, turn * 2 + 1, size(hanging & enemy.pawns));
        let safe = !enemy.reach_of(Role::Pawn) & (self.attacked | !enemy.attacked);
        let pushed = self.step(self.pawns) & !board.occupied() & safe;
        let threatened = beside(self.step(pushed)) & enemy.own & !enemy.pawns;
        tally.add(Term::PushThreat, 0, size(threatened));
    }
}
