//! Finds the features of a position. [`Term`] says what each one is.

mod kings;
mod pawns;
mod pieces;

use shakmaty::{Bitboard, Board, Chess, Color, File, Position, Role, Square, attacks};

use super::Term;
use crate::games::chess::analysis::index_of;

const PIECES: [Role; 4] = [Role::Knight, Role::Bishop, Role::Rook, Role::Queen];

/// Twice what a real game needs. Any further features of a composed position are left out.
const ROOM: usize = 160;

/// One player's features, each with how often it counts.
pub struct Tally {
    entries: [(u16, i16); ROOM + 1],
    length: usize,
}

impl Tally {
    const EMPTY: Self = Self { entries: [(0, 0); ROOM + 1], length: 0 };

    /// What counts no times is written over by the next. A branch would often be mispredicted.
    #[inline]
    fn add(&mut self, term: Term, index: usize, times: i32) {
        debug_assert!(term.features().contains(&(term.start() + index)));
        self.entries[self.length.min(ROOM)] = ((term.start() + index) as u16, times as i16);
        self.length += usize::from(times != 0);
    }

    #[inline]
    pub fn entries(&self) -> &[(u16, i16)] {
        &self.entries[..self.length.min(ROOM)]
    }
}

/// Those of the player to move, and those of the other.
#[inline]
pub fn features_of(position: &Chess) -> [Tally; 2] {
    let mut tallies = [Tally::EMPTY; 2];
    count_features(position, &mut tallies);
    tallies
}

fn count_features(position: &Chess, [our_tally, their_tally]: &mut [Tally; 2]) {
    let mut ours = Side::of(position, position.turn());
    let mut theirs = Side::of(position, !position.turn());
    our_tally.add(Term::Tempo, 0, 1);
    ours.pieces(&theirs, our_tally);
    theirs.pieces(&ours, their_tally);
    // These need to know all that both players attack.
    for (side, enemy, tally) in [(&ours, &theirs, our_tally), (&theirs, &ours, their_tally)] {
        side.pawn_structure(enemy, tally);
        side.king_cover(enemy, tally);
        side.king_attack(enemy, tally);
        side.pins(enemy, tally);
        side.threats(enemy, tally);
    }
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
    fn is_on_queenside(&self) -> bool {
        self.king.file() < File::E
    }

    #[inline]
    fn place(&self, role: Role, square: Square, tally: &mut Tally) {
        let mirror = self.color.fold_wb(0, 56) | if self.is_on_queenside() { 7 } else { 0 };
        tally.add(Term::Square, index_of(role) * 64 + (usize::from(square) ^ mirror), 1);
    }
}
