//! Reads a chess move as people type it: UCI, SAN and the forms in between.

use shakmaty::uci::UciMove;
use shakmaty::{CastlingSide, Chess, File, Move, Position, Rank, Role, Square};

use super::refusal;
use crate::formats::text::without_spaces;
use crate::rules::BadMove;

const FORMS: &str = "write a chess move as UCI (e2e4, e7e8q) or as SAN (Nf3, exd5, O-O, e8=Q)";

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
    fn parse(role: Option<Role>, text: &[u8]) -> Option<Self> {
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
    fn castling(self, position: &Chess) -> Option<CastlingSide> {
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

fn role_of(letter: u8) -> Option<Role> {
    Role::from_char(letter.into())
}

pub fn read(position: &Chess, text: &str) -> Result<Move, BadMove> {
    // Replay reads only canonical moves, so they go first.
    let canonical = UciMove::from_ascii(text.as_bytes()).ok();
    if let Some(chosen) = canonical.and_then(|uci| uci.to_move(position).ok()) {
        return Ok(chosen);
    }
    let text = without_spaces(text);
    let text = text.trim_end_matches(['+', '#', '!', '?']);
    let text = ["e.p.", "E.P.", "ep", "EP"].into_iter().fold(text, str::trim_end_matches);
    let is_decoration = |byte: &u8| b"xX-:=+()".contains(byte);
    let letters: Vec<u8> = text.bytes().filter(|byte| !is_decoration(byte)).collect();
    match letters.to_ascii_lowercase().as_slice() {
        b"oo" | b"00" => castle(position, CastlingSide::KingSide),
        b"ooo" | b"000" => castle(position, CastlingSide::QueenSide),
        _ => find(position, interpret(position, &letters)?),
    }
}

/// Decides whether the first letter is a piece or a file. Only `b` can be both.
fn interpret(position: &Chess, letters: &[u8]) -> Result<Written, BadMove> {
    let lower = letters.to_ascii_lowercase();
    let plain = Written::parse(None, &lower);
    let with_piece =
        lower.split_first().and_then(|(&first, rest)| Written::parse(Some(role_of(first)?), rest));
    let (Some(by_file), Some(by_bishop)) = (plain, with_piece) else {
        return plain.or(with_piece).ok_or_else(|| BadMove::malformed(FORMS));
    };
    let all_capitals = !letters.iter().any(u8::is_ascii_lowercase);
    if letters.starts_with(b"B") && !all_capitals {
        return Ok(by_bishop);
    }
    if by_file.origin().is_some() {
        return Ok(by_file);
    }
    let reaches = |written: Written| refusal::reaches(position, written);
    match (reaches(by_file), reaches(by_bishop)) {
        // Nobody names the file of a pawn that stays on it.
        (_, true) if lower.starts_with(b"bb") => Ok(by_bishop),
        (true, true) if all_capitals => Err(BadMove::illegal(
            "this is ambiguous in capitals: write b for the pawn or B for the bishop, \
             and the square in lower case",
        )),
        (false, true) => Ok(by_bishop),
        _ => Ok(by_file),
    }
}

fn castle(position: &Chess, side: CastlingSide) -> Result<Move, BadMove> {
    let castling = position.castling_moves(side).first().copied();
    castling.ok_or_else(|| BadMove::illegal(refusal::of_castling(position, side)))
}

fn find(position: &Chess, written: Written) -> Result<Move, BadMove> {
    if let Some(side) = written.castling(position) {
        return castle(position, side);
    }
    let mut candidates = position.legal_moves();
    candidates.retain(|legal| {
        let named = legal.from().is_some_and(|from| written.names(legal.role(), from));
        named && legal.to() == written.to && !legal.is_castle()
    });
    let Some(promotes) = candidates.first().map(|legal| legal.is_promotion()) else {
        return Err(BadMove::illegal(refusal::of_move(position, written)));
    };
    candidates.retain(|legal| legal.promotion() == written.promotion);
    match *candidates {
        [chosen] => Ok(chosen),
        [] if promotes => Err(BadMove::illegal(
            "a promotion must name its piece, a queen, rook, bishop or knight: e7e8q or e8=Q",
        )),
        [] => Err(BadMove::illegal("only a pawn that reaches the last rank is promoted")),
        _ => {
            let uci = |&legal: &Move| UciMove::from_standard(legal).to_string();
            let choices: Vec<String> = candidates.iter().map(uci).collect();
            Err(BadMove::illegal(format!(
                "this is ambiguous: it could be {}",
                choices.join(" or ")
            )))
        }
    }
}
