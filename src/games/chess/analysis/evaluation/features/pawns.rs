//! The pawn structure, and passed pawns.

use shakmaty::{Bitboard, Rank, Role, Square};

use super::{Side, Tally, Term, beside, distance};

impl Side<'_> {
    pub(super) fn pawn_structure(&self, enemy: &Self, tally: &mut Tally) {
        let abreast = beside(self.pawns);
        for pawn in self.pawns {
            let (rank, ahead) = (self.rank_of(pawn), self.ahead(pawn));
            let neighbours = self.pawns & beside(Bitboard::from_file(pawn.file()));
            let is_opposed = (enemy.pawns & ahead).any();
            self.place(Role::Pawn, pawn, tally);
            tally.add(Term::Chained, rank, self.reach_of(Role::Pawn).contains(pawn).into());
            tally.add(Term::Abreast, rank, abreast.contains(pawn).into());
            if neighbours.is_subset(beside(ahead)) {
                let term = if neighbours.is_empty() { Term::Isolated } else { Term::Backward };
                tally.add(term, is_opposed.into(), 1);
            }
            if (self.pawns & ahead).any() {
                tally.add(Term::Doubled, 0, 1);
            } else if (enemy.pawns & (ahead | beside(ahead))).is_empty() {
                self.passed_pawn(pawn, enemy, tally);
            }
        }
    }

    fn passed_pawn(&self, pawn: Square, enemy: &Self, tally: &mut Tally) {
        let (rank, ahead, occupied) = (self.rank_of(pawn), self.ahead(pawn), self.board.occupied());
        let Some(next) = self.step(pawn.into()).first() else { return };
        tally.add(Term::Passed, rank, 1);
        let way = [
            occupied.contains(next),
            enemy.attacked.contains(next),
            (ahead & (enemy.own | enemy.attacked)).is_empty(),
            self.reach_of(Role::Pawn).contains(pawn),
        ];
        for (index, holds) in way.into_iter().enumerate() {
            tally.add(Term::PassedWay, index * 8 + rank, holds.into());
        }
        for (whose, king) in [(0, self.king), (8, enemy.king)] {
            tally.add(Term::PassedEscort, whose + rank, distance(king, next).min(5) - 3);
        }
        if !(enemy.own & !enemy.pawns).more_than_one() && (ahead & occupied).is_empty() {
            let goal = Square::from_coords(pawn.file(), self.color.relative_rank(Rank::Eighth));
            let run = (7 - rank).min(5) + usize::from(enemy.is_on_turn);
            tally.add(Term::Runaway, 0, (distance(enemy.king, goal) as usize > run).into());
        }
    }
}
