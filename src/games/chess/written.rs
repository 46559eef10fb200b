//! The text of a chess move, taken apart.

use shakmaty::{CastlingSide, Chess, File, Position, Rank, Role, Square};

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

    /// The castling that this spells as a king's move: `e1g1`, or `e1h1` onto the rook.
    pub fn castling(self, position: &Chess) -> Option<CastlingSide> {
        let home = Square::from_coords(File::E, position.turn().backrank());
        let by_king = self.origin() == Some(home)
            && position.our(Role::King).contains(home)
            && self.names(Role::King, home);
        if !by_king || self.to.rank() != home.rank() || self.promotion.is_some() {
            return None;
        }
        match self.to.file() {
            File::G | File::H => Some(CastlingSide::KingSide),
            File::A | File::C => Some(CastlingSide::QueenSide),
            _ => None,
        }
    }
}

pub fn role_of(letter: u8) -> Option<Role> {
    Role::from_char(letter.into())
}
