//! Reads a chess move as people type it: UCI, SAN and the forms in between.

use shakmaty::uci::UciMove;
use shakmaty::{CastlingSide, Chess, Move, Position};

use super::refusal;
use super::written::{Written, role_of};
use crate::formats::text::without_spaces;
use crate::rules::BadMove;

const FORMS: &str = "write a chess move as UCI (e2e4, e7e8q) or as SAN (Nf3, exd5, O-O, e8=Q)";

pub fn read(position: &Chess, text: &str) -> Result<Move, BadMove> {
    // Replay reads only canonical moves, so they go first.
    let canonical = UciMove::from_ascii(text.as_bytes()).ok();
    if let Some(uci) = canonical
        && let Ok(chosen) = uci.to_move(position)
        // shakmaty takes `e1g1` for castling in Chess960 too.
        && (!chosen.is_castle() || chosen.to_uci(position.castles().mode()) == uci)
    {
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
