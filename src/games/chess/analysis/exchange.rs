//! What a move wins once both players have captured on its square for as long as that pays.

use shakmaty::{Chess, Move, Position, Role};

use super::index_of;

/// The textbook values, in centipawns.
pub const fn worth(role: Role) -> i32 {
    [100, 300, 300, 500, 900, 0][index_of(role)]
}

/// The material that a move wins at once.
#[inline]
pub fn gain(chosen: Move) -> i32 {
    let promotion = chosen.promotion().map_or(0, |role| worth(role) - worth(Role::Pawn));
    chosen.capture().map_or(0, worth) + promotion
}

#[inline]
pub fn is_quiet(chosen: Move) -> bool {
    !chosen.is_capture() && !chosen.is_promotion()
}

/// Each player captures with its cheapest piece. Pins are overlooked.
pub fn wins_at_least(position: &Chess, chosen: Move, threshold: i32) -> bool {
    let Move::Normal { role, from, to, promotion, .. } = chosen else { return threshold <= 0 };
    let (board, mover) = (position.board(), position.turn());
    let mut occupied = board.occupied().without(from).without(to);
    let (mut surplus, mut exposed) = (gain(chosen) - threshold, promotion.unwrap_or(role));
    let mut taker = !mover;
    loop {
        let taken = surplus + if taker == mover { worth(exposed) } else { -worth(exposed) };
        // Either the taker is content already, or the capture would not be enough.
        if (surplus >= 0) == (taken >= 0) {
            break;
        }
        let attackers = board.attacks_to(to, taker, occupied) & occupied;
        let of_role = |role| Some((role, (attackers & board.by_role(role)).first()?));
        let Some((role, square)) = Role::ALL.into_iter().find_map(of_role) else { break };
        occupied.discard(square);
        if role == Role::King && (board.attacks_to(to, !taker, occupied) & occupied).any() {
            break;
        }
        (surplus, exposed, taker) = (taken, role, !taker);
    }
    surplus >= 0
}
