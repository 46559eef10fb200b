//! Endings in which the sum of the features misleads.

use shakmaty::{Bitboard, Board, Color, File, Rank, Role, Square};

use crate::games::chess::analysis::exchange::worth;

pub const FULL_SHARE: i32 = 16;

/// The worth of a player's pieces, without its pawns.
fn force(board: &Board, color: Color) -> i32 {
    let of = |role| worth(role) * (board.by_role(role) & board.by_color(color)).count() as i32;
    of(Role::Knight) + of(Role::Bishop) + of(Role::Rook) + of(Role::Queen)
}

/// How much of its lead counts for `leader`, out of [`FULL_SHARE`].
pub fn winnable_share(board: &Board, leader: Color) -> i32 {
    let own = board.by_color(leader);
    let pawns = own & board.pawns();
    if pawns.is_empty() {
        let (ours, theirs) = (force(board, leader), force(board, !leader));
        let only_knights = (own & board.sliders()).is_empty() && ours <= 2 * worth(Role::Knight);
        match ours - theirs {
            _ if only_knights || ours <= worth(Role::Bishop) => 1,
            // A minor piece more does not win without pawns.
            ..=300 => 3,
            _ => FULL_SHARE,
        }
    } else if is_corner_held(board, leader) {
        1
    } else if has_only_opposite_bishops(board) {
        (5 + pawns.count() as i32).min(FULL_SHARE)
    } else {
        FULL_SHARE
    }
}

fn has_only_opposite_bishops(board: &Board) -> bool {
    let is_one = |set: Bitboard| (board.bishops() & set).single_square().is_some();
    (board.knights() | board.rooks_and_queens()).is_empty()
        && is_one(board.white())
        && is_one(Bitboard::DARK_SQUARES)
        && board.bishops().count() == 2
}

/// Pawns on an edge file can't pass a king in the corner, even with a bishop of the other colour.
fn is_corner_held(board: &Board, leader: Color) -> bool {
    let own = board.by_color(leader) & !board.kings();
    [File::A, File::H].into_iter().any(|file| {
        let corner = Square::from_coords(file, leader.relative_rank(Rank::Eighth));
        let other_colour =
            if corner.is_dark() { Bitboard::LIGHT_SQUARES } else { Bitboard::DARK_SQUARES };
        own.is_subset(board.pawns() & Bitboard::from_file(file) | board.bishops() & other_colour)
            && board.king_of(!leader).is_some_and(|king| king.distance(corner) <= 1)
    })
}

fn steps(from: Square, to: Square) -> i32 {
    (from.file().distance(to.file()) + from.rank().distance(to.rank())) as i32
}

/// A bonus for driving a bare king to a corner where it can be mated, and for following it.
pub fn king_hunt(board: &Board, leader: Color) -> i32 {
    let (Some(prey), Some(hunter)) =
        (board.by_color(!leader).single_square(), board.king_of(leader))
    else {
        return 0;
    };
    if force(board, leader) < worth(Role::Rook) {
        return 0;
    }
    let needs_bishop = (board.rooks_and_queens() | board.pawns()).is_empty();
    let is_deadly = |corner: &Square| {
        !needs_bishop || board.bishops().into_iter().any(|at| at.is_dark() == corner.is_dark())
    };
    let corners = Bitboard::CORNERS.into_iter().filter(is_deadly);
    let to_corner = corners.map(|corner| steps(prey, corner)).min().unwrap_or(0);
    900 - 50 * to_corner - 20 * steps(hunter, prey)
}
