//! Finds the features of a position. [`Term`] says what each one is.

mod kings;
mod pawns;
mod pieces;

use shakmaty::{Bitboard, Board, Chess, Color, File, Position, Role, Square, attacks};

use super::Term;

const PIECES: [Role; 4] = [Role::Knight, Role::Bishop, Role::Rook, Role::Queen];

/// The search sums the features' weights, and the tuner lists the features.
pub trait Tally {
    /// Those of the player who is not to move count negatively.
    fn add(&mut self, feature: usize, times: i32);
}

pub fn count_features(position: &Chess, tally: &mut impl Tally) {
    let mut ours = Side::of(position, position.turn());
    let mut theirs = Side::of(position, !position.turn());
    ours.add(tally, Term::Tempo, 0, 1);
    ours.pieces(&theirs, tally);
    theirs.pieces(&ours, tally);
    // These need to know all that both players attack.
    for (side, enemy) in [(&ours, &theirs), (&theirs, &ours)] {
        side.pawn_structure(enemy, tally);
        side.king_cover(enemy, tally);
        side.king_attack(enemy, tally);
        side.pins(enemy, tally);
        side.threats(enemy, tally);
    }
}

#[inline]
fn index_of(role: Role) -> usize {
    role as usize - 1
}

/// The squares to the left and to the right of these.
#[inline]
fn beside(squares: Bitboard) -> Bitboard {
    Bitboard(squares.without(File::H).0 << 1 | squares.without(File::A).0 >> 1)
}

/// In moves of a king. Unlike shakmaty's, it can be inlined.
#[inline]
fn distance(from: Square, to: Square) -> i32 {
    let (from, to) = (i32::from(from), i32::from(to));
    (from % 8 - to % 8).abs().max((from / 8 - to / 8).abs())
}

/// Most sets are empty, and counting takes a while.
#[inline]
fn size(squares: Bitboard) -> i32 {
    if squares.is_empty() { 0 } else { squares.count() as i32 }
}

/// One player's side of the board.
struct Side<'a> {
    board: &'a Board,
    color: Color,
    is_on_turn: bool,
    own: Bitboard,
    pawns: Bitboard,
    king: Square,
    castling: Bitboard,
    /// What each role attacks.
    reach: [Bitboard; 6],
    attacked: Bitboard,
    attacked_twice: Bitboard,
    /// How many of its pieces attack around the enemy king.
    attackers: usize,
}

impl<'a> Side<'a> {
    #[inline]
    fn of(position: &'a Chess, color: Color) -> Self {
        let board = position.board();
        let own = board.by_color(color);
        let mut side = Self {
            board,
            color,
            is_on_turn: color == position.turn(),
            own,
            pawns: own & board.pawns(),
            king: board.king_of(color).unwrap_or(Square::A1),
            castling: own & position.castles().castling_rights(),
            reach: [Bitboard::EMPTY; 6],
            attacked: Bitboard::EMPTY,
            attacked_twice: Bitboard::EMPTY,
            attackers: 0,
        };
        side.note_reach(Role::Pawn, beside(side.step(side.pawns)));
        side.note_reach(Role::King, attacks::king_attacks(side.king));
        side
    }

    #[inline]
    fn note_reach(&mut self, role: Role, reach: Bitboard) {
        self.reach[index_of(role)] |= reach;
        self.attacked_twice |= self.attacked & reach;
        self.attacked |= reach;
    }

    #[inline]
    fn reach_of(&self, role: Role) -> Bitboard {
        self.reach[index_of(role)]
    }

    /// The squares one rank further on.
    #[inline]
    fn step(&self, squares: Bitboard) -> Bitboard {
        Bitboard(self.color.fold_wb(squares.0 << 8, squares.0 >> 8))
    }

    /// The rest of the file, further on.
    #[inline]
    fn ahead(&self, square: Square) -> Bitboard {
        let (white, black) = (0x0101_0101_0101_0100, 0x0080_8080_8080_8080);
        let index = u32::from(square);
        Bitboard(self.color.fold_wb(white << index, black >> (63 - index)))
    }

    #[inline]
    fn rank_of(&self, square: Square) -> usize {
        (usize::from(square) / 8) ^ self.color.fold_wb(0, 7)
    }

    /// The squares around the king, and those in front of them.
    #[inline]
    fn king_zone(&self) -> Bitboard {
        self.reach_of(Role::King) | self.step(self.reach_of(Role::King))
    }

    #[inline]
    fn add(&self, tally: &mut impl Tally, term: Term, index: usize, times: i32) {
        debug_assert!(term.features().contains(&(term.start() + index)));
        tally.add(term.start() + index, if self.is_on_turn { times } else { -times });
    }

    #[inline]
    fn place(&self, role: Role, square: Square, tally: &mut impl Tally) {
        let (role, rank, file) = (index_of(role), self.rank_of(square), usize::from(square.file()));
        let file = file.min(7 - file);
        self.add(tally, Term::Material, role, 1);
        self.add(tally, Term::Rank, role * 8 + rank, 1);
        self.add(tally, Term::File, role * 4 + file, 1);
        self.add(tally, Term::Square, (role * 8 + rank) * 4 + file, 1);
    }
}
