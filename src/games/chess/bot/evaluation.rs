//! What a quiet position is worth, in centipawns.

use shakmaty::{Bitboard, Board, Chess, Color, Position, Role, Square, attacks};

/// The sum of [`phase_of`] over the pieces of the starting position.
const OPENING: i32 = 24;

pub fn worth(role: Role) -> i32 {
    match role {
        Role::Pawn => 100,
        Role::Knight => 330,
        Role::Bishop => 345,
        Role::Rook => 510,
        Role::Queen => 990,
        Role::King => 0,
    }
}

fn phase_of(board: &Board, pieces: Bitboard) -> i32 {
    let count = |set: Bitboard| (set & pieces).count() as i32;
    count(board.knights() | board.bishops()) + 2 * count(board.rooks()) + 4 * count(board.queens())
}

/// A value for the middle game, and one for the ending.
#[derive(Default, Clone, Copy)]
struct Tapered(i32, i32);

impl Tapered {
    fn add(&mut self, middle: i32, end: i32) {
        self.0 += middle;
        self.1 += end;
    }
}

/// From 0 in a corner to 6 in the centre.
fn centrality(square: Square) -> i32 {
    let inward = |line: i32| line.min(7 - line);
    inward(square.file().into()) + inward(square.rank().into())
}

fn pawn_attacks(board: &Board, color: Color) -> Bitboard {
    let pawns = board.pawns() & board.by_color(color);
    pawns.into_iter().fold(Bitboard::EMPTY, |all, pawn| all | attacks::pawn_attacks(color, pawn))
}

fn files_around(square: Square) -> Bitboard {
    let file = Bitboard::from_file(square.file()).0;
    Bitboard(file | (file & 0x7f7f_7f7f_7f7f_7f7f) << 1 | (file & 0xfefe_fefe_fefe_fefe) >> 1)
}

fn ranks_ahead(square: Square, color: Color) -> Bitboard {
    let rank = u32::from(square.rank());
    Bitboard(color.fold_wb(u64::MAX << 8 << (8 * rank), (1 << (8 * rank)) - 1))
}

/// One player's side of the board.
struct Side<'a> {
    board: &'a Board,
    color: Color,
    king: Square,
    enemy_king: Square,
    pawns: Bitboard,
    enemy_pawns: Bitboard,
}

impl<'a> Side<'a> {
    fn of(board: &'a Board, color: Color) -> Self {
        let king = |color| board.king_of(color).unwrap_or(Square::A1);
        let pawns = |color| board.pawns() & board.by_color(color);
        let (king, enemy_king) = (king(color), king(!color));
        Self { board, color, king, enemy_king, pawns: pawns(color), enemy_pawns: pawns(!color) }
    }

    /// Ranks from its own back rank.
    fn advance(&self, square: Square) -> i32 {
        self.color.relative_rank(square.rank()).into()
    }

    fn pawn_structure(&self, value: &mut Tapered) {
        let guarded = pawn_attacks(self.board, self.color);
        for pawn in self.pawns {
            let (file, advance) = (Bitboard::from_file(pawn.file()), self.advance(pawn));
            let central = [-2, -1, 2, 9, 9, 0, -2, -3][usize::from(pawn.file())];
            value.add(82 + central * (advance - 1).min(3), 105 + 3 * advance);
            if (self.pawns & files_around(pawn) & !file).is_empty() {
                value.add(-12, -12);
            } else if guarded.contains(pawn) {
                value.add(6, 7);
            }
            let ahead = ranks_ahead(pawn, self.color);
            if (self.pawns & file & ahead).any() {
                value.add(-10, -22);
            } else if (self.enemy_pawns & files_around(pawn) & ahead).is_empty() {
                let run = [0, 4, 8, 20, 42, 80, 135, 0][advance as usize];
                let escort =
                    2 * self.enemy_king.distance(pawn) as i32 - self.king.distance(pawn) as i32;
                let run =
                    if (self.board.occupied() & file & ahead).any() { run * 2 / 3 } else { run };
                value.add(run / 2, run + escort * run / 14);
            }
        }
    }

    fn pieces(&self, value: &mut Tapered) {
        let own = self.board.by_color(self.color);
        let harried = pawn_attacks(self.board, !self.color);
        let king_zone = attacks::king_attacks(self.enemy_king);
        let mut pressure = 0;
        for square in own & !self.board.pawns() & !self.board.kings() {
            let Some(role) = self.board.role_at(square) else { continue };
            let reach = attacks::attacks(square, role.of(self.color), self.board.occupied());
            let freedom = (reach & !own & !harried).count() as i32;
            let (centre, advance) = (centrality(square), self.advance(square));
            let file = Bitboard::from_file(square.file());
            value.add(worth(role), worth(role));
            match role {
                Role::Knight => {
                    value.add(5 * freedom + 7 * centre - 45, 4 * freedom + 6 * centre - 50)
                }
                Role::Bishop => {
                    value.add(4 * freedom + 2 * centre - 25, 4 * freedom + 2 * centre - 35)
                }
                Role::Rook => value.add(3 * freedom - 30, 4 * freedom + 10),
                _ => value.add(freedom - 10, 3 * freedom + 3 * centre - 20),
            }
            if role == Role::Rook && (self.pawns & file).is_empty() {
                value.add(if (self.enemy_pawns & file).is_empty() { 30 } else { 14 }, 6);
            } else if role < Role::Rook && advance == 0 {
                value.add(-14, 0);
            }
            if harried.contains(square) {
                value.add(-30, -25);
            }
            let hits = (reach & king_zone).count() as i32;
            pressure += (hits + i32::from(hits > 0)) * if role == Role::Queen { 3 } else { 2 };
        }
        let has_queen = (own & self.board.queens()).any();
        value.add((pressure * pressure / if has_queen { 3 } else { 10 }).min(400), 0);
        if (own & self.board.bishops()).more_than_one() {
            value.add(28, 50);
        }
    }

    fn king_safety(&self, value: &mut Tapered) {
        let cover = self.pawns & files_around(self.king) & ranks_ahead(self.king, self.color);
        let shelter = |pawn: Square| [0, 16, 9].get(self.king.distance(pawn) as usize).copied();
        let tucked_away = [20, 32, 14, -14, -8, -6, 32, 20][usize::from(self.king.file())];
        let exposed = 28 * self.advance(self.king).min(4);
        let middle = tucked_away - exposed + cover.into_iter().filter_map(shelter).sum::<i32>();
        value.add(middle, 11 * centrality(self.king));
    }

    fn value(&self) -> Tapered {
        let mut value = Tapered::default();
        self.pawn_structure(&mut value);
        self.pieces(&mut value);
        self.king_safety(&mut value);
        value
    }

    fn force(&self) -> i32 {
        let material = self.board.material_side(self.color);
        Role::ALL.iter().skip(1).map(|&role| worth(role) * i32::from(*material.get(role))).sum()
    }
}

/// For the player to move.
pub fn evaluate(position: &Chess) -> i32 {
    let board = position.board();
    let sides = [position.turn(), !position.turn()].map(|color| Side::of(board, color));
    let [ours, theirs] = sides.each_ref().map(Side::value);
    let phase = phase_of(board, board.occupied()).min(OPENING);
    let lead = ((ours.0 - theirs.0) * phase + (ours.1 - theirs.1) * (OPENING - phase)) / OPENING;
    let [ahead, behind] = if lead >= 0 { [&sides[0], &sides[1]] } else { [&sides[1], &sides[0]] };
    if ahead.pawns.is_empty() && ahead.force() - behind.force() < 400 {
        // A minor piece more does not win without pawns.
        return lead / 8;
    } else if board.by_color(behind.color).count() == 1 {
        let gap = ahead.king.file().distance(behind.king.file())
            + ahead.king.rank().distance(behind.king.rank());
        return lead + lead.signum() * (400 - 25 * centrality(behind.king) - 16 * gap as i32);
    }
    (lead + 12) * (200 - position.halfmoves().min(100) as i32) / 200
}
