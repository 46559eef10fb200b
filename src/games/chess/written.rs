//! The text of a chess move, taken apart.

use shakmaty::{CastlingMode, CastlingSide, Chess, File, Position, Rank, Role, Square};

/// What a move's text says, before it is matched to the position.
#[derive(Debug, Clone, Copy)]
pub struct Written {
    /// None when the text gives the whole origin and no piece, as UCI does.
    pub role: Option<Role>,
    pub file: Option<File>,
    pub rank: Option<Rank>,
    pub to: Square,
    pub promotion: Option<Role>,
}

impl Written {
    /// Parses lower-case `[file][rank]square[promotion]`, the rest of a move after its piece.
    pub fn parse(role: Option<Role>, text: &[u8]) -> Option<Self> {
        let (text, promotion) = match text.split_last()? {
            (last, rest) if last.is_ascii_alphabetic() => (rest, Some(role_of(*last)?)),
            _ => (text, None),
        };
        let (origin, target) = text.split_last_chunk::<2>()?;
        let to = Square::from_ascii(target).ok()?;
        let file_of = |letter: u8| File::from_char(letter.into());
        let rank_of = |digit: u8| Rank::from_char(digit.into());
        let (file, rank) = match *origin {
            [] => (None, None),
            [digit] if digit.is_ascii_digit() => (None, Some(rank_of(digit)?)),
            [letter] => (Some(file_of(letter)?), None),
            [letter, digit] => (Some(file_of(letter)?), Some(rank_of(digit)?)),
            _ => return None,
        };
        let role = role.or((file.is_none() || rank.is_none()).then_some(Role::Pawn));
        // A pawn leaves its file only when the text names the file that it comes from.
        let file = file.or((role == Some(Role::Pawn)).then_some(to.file()));
        Some(Self { role, file, rank, to, promotion })
    }

    pub fn origin(self) -> Option<Square> {
        Some(Square::from_coords(self.file?, self.rank?))
    }

    pub fn names(self, role: Role, from: Square) -> bool {
        self.role.is_none_or(|named| named == role)
            && self.file.is_none_or(|file| file == from.file())
            && self.rank.is_none_or(|rank| rank == from.rank())
    }

    /// The king's square, if this names it and moves the king along its first rank.
    pub fn along_first_rank(self, position: &Chess) -> Option<Square> {
        let (king, first) = (position.our(Role::King).first()?, position.turn().backrank());
        let is_along = king.rank() == first && self.to.rank() == first;
        (is_along && self.names(Role::King, king) && self.promotion.is_none()).then_some(king)
    }

    /// The castling that this spells as a king's move: onto the rook, as `e1h1`. Standard chess
    /// also has `e1g1`, which in Chess960 could be a plain step.
    pub fn castling(self, position: &Chess) -> Option<CastlingSide> {
        let king = self.along_first_rank(position).filter(|&king| self.origin() == Some(king))?;
        let (castles, side) = (position.castles(), CastlingSide::from_king_side(king < self.to));
        let is_castling = match castles.mode() {
            CastlingMode::Chess960 => castles.rook(position.turn(), side) == Some(self.to),
            CastlingMode::Standard => {
                king.file() == File::E
                    && matches!(self.to.file(), File::A | File::C | File::G | File::H)
            }
        };
        is_castling.then_some(side)
    }
}

pub fn role_of(letter: u8) -> Option<Role> {
    Role::from_char(letter.into())
}
