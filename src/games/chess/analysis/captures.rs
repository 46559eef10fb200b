//! The moves that quiescence follows. Finding only these is much quicker than finding all moves.

use shakmaty::{Chess, Move, MoveList, Position, Rank, Role, Square, attacks};

/// The legal captures and promotions to a queen, for a player who is not in check. Captures en
/// passant are left out.
pub fn forcing_moves(position: &Chess) -> MoveList {
    let (board, turn, mut moves) = (position.board(), position.turn(), MoveList::new());
    let (occupied, prey) = (board.occupied(), position.them());
    for role in Role::ALL {
        for from in position.our(role) {
            let mut targets = attacks::attacks(from, role.of(turn), occupied) & prey;
            let promotes = role == Role::Pawn && from.rank() == turn.relative_rank(Rank::Seventh);
            if promotes {
                let ahead = Square::from_coords(from.file(), (!turn).backrank());
                targets |= !occupied & ahead;
            }
            for to in targets {
                if keeps_king_safe(position, from, to) {
                    let (capture, promotion) = (board.role_at(to), promotes.then_some(Role::Queen));
                    moves.try_push(Move::Normal { role, from, capture, to, promotion }).ok();
                }
            }
        }
    }
    moves
}

fn keeps_king_safe(position: &Chess, from: Square, to: Square) -> bool {
    let (board, turn) = (position.board(), position.turn());
    let king = board.king_of(turn).filter(|&king| king != from).unwrap_or(to);
    board.attacks_to(king, !turn, board.occupied().without(from).with(to)).without(to).is_empty()
}
