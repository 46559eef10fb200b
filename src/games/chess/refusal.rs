//! Finds the rule that an illegal chess move breaks. Legality itself is judged elsewhere.

use shakmaty::san::San;
use shakmaty::{Bitboard, CastlingSide, Chess, File, Position, Rank, Role, Square, attacks};

use super::written::Written;

fn name(role: Role) -> &'static str {
    match role {
        Role::Pawn => "pawn",
        Role::Knight => "knight",
        Role::Bishop => "bishop",
        Role::Rook => "rook",
        Role::Queen => "queen",
        Role::King => "king",
    }
}

/// The mover's pieces that the text could mean.
fn named_pieces(position: &Chess, written: Written) -> impl Iterator<Item = (Role, Square)> {
    let with_role = |from: Square| Some((position.board().role_at(from)?, from));
    let ours = position.us().into_iter().filter_map(with_role);
    ours.filter(move |&(role, from)| written.names(role, from))
}

/// Whether a piece could go to `to` past the `occupied` squares, were there no checks.
fn can_go(position: &Chess, (role, from): (Role, Square), to: Square, occupied: Bitboard) -> bool {
    let color = position.turn();
    let attacked = attacks::attacks(from, role.of(color), occupied).contains(to);
    if role != Role::Pawn {
        return attacked;
    }
    if attacked {
        return position.them().contains(to) || position.maybe_ep_square() == Some(to);
    }
    let steps = (to.rank() - from.rank()) * color.fold_wb(1, -1);
    let at_home = from.rank() == color.relative_rank(Rank::Second);
    from.file() == to.file()
        && (steps == 1 || steps == 2 && at_home)
        && (attacks::between(from, to).with(to) & occupied).is_empty()
}

/// Whether some piece that the text could mean has an open way to the target.
pub fn reaches(position: &Chess, written: Written) -> bool {
    let occupied = position.board().occupied();
    named_pieces(position, written).any(|piece| can_go(position, piece, written.to, occupied))
}

pub fn of_move(position: &Chess, written: Written) -> String {
    if let Some(reason) = of_misspelt_castling(position, written) {
        return reason;
    }
    let to = written.to;
    let pieces: Vec<(Role, Square)> = named_pieces(position, written).collect();
    let Some(&(role, _)) = pieces.first() else {
        let piece = written.role.map_or("piece", name);
        return match written.origin() {
            Some(from) => format!("you have no {piece} on {from}"),
            None => format!("you have no {piece} that can move to {to}"),
        };
    };
    let piece = name(role);
    if position.us().contains(to) {
        format!("your own piece stands on {to}")
    } else if reaches(position, written) {
        let still = if position.is_check() { "still " } else { "" };
        format!("the king would {still}be in check")
    } else if pieces.iter().any(|&piece| can_go(position, piece, to, Bitboard::EMPTY)) {
        format!("the {piece}'s way to {to} is blocked")
    } else if role == Role::Pawn {
        format!(
            "a pawn moves one square forward, two from its start, or diagonally to capture, \
             so it can't reach {to}"
        )
    } else if let [(_, from)] = *pieces {
        format!("a {piece} can't move from {from} to {to}")
    } else {
        format!("no {piece} of yours can move to {to}")
    }
}

/// For a king's move in Chess960 that is no plain step, and may be meant as castling.
fn of_misspelt_castling(position: &Chess, written: Written) -> Option<String> {
    let (castles, color, to) = (position.castles(), position.turn(), written.to);
    let king = written.along_first_rank(position).filter(|_| castles.mode().is_chess960())?;
    let onto_rook = position.our(Role::Rook).contains(to);
    let side = match to.file() {
        _ if onto_rook => CastlingSide::from_king_side(king < to),
        _ if king.distance(to) == 1 => return None,
        File::G => CastlingSide::KingSide,
        File::C => CastlingSide::QueenSide,
        _ => return None,
    };
    match castles.rook(color, side) {
        Some(rook) if rook == to || !onto_rook => {
            let short = San::Castle(side);
            Some(format!("in Chess960, castling is written {short}, or {king}{rook} onto the rook"))
        }
        _ if onto_rook => {
            Some(format!("you can't castle with the rook on {to}: it or the king has moved"))
        }
        _ => None,
    }
}

pub fn of_castling(position: &Chess, side: CastlingSide) -> String {
    let (castles, color) = (position.castles(), position.turn());
    let (Some(king), Some(rook)) = (position.board().king_of(color), castles.rook(color, side))
    else {
        return "you can't castle on that side: the king or that rook has moved or is gone".into();
    };
    let blockers = castles.path(color, side) & position.board().occupied();
    if (blockers & attacks::between(king, rook)).any() {
        "you can't castle while a piece stands between the king and the rook".into()
    } else if let Some(square) = blockers.first() {
        format!(
            "you can't castle while a piece stands on {square}, in the king's or the rook's way"
        )
    } else if position.is_check() {
        "you can't castle out of check".into()
    } else {
        "you can't castle through or into check".into()
    }
}
