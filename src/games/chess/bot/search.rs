//! Iterative deepening with a table of positions, null moves and late-move reductions.

use shakmaty::zobrist::Zobrist64;
use shakmaty::{Chess, EnPassantMode, Move, MoveList, Position, Role};

use super::evaluation::{evaluate, worth};

const MATE: i32 = 30_000;
const MAX_PLY: usize = 64;
/// Any value beyond this is a mate.
const WON: i32 = MATE - 2 * MAX_PLY as i32;

/// What an earlier visit found out about a position.
#[derive(Clone, Copy)]
struct Known {
    key: u64,
    depth: i32,
    bounds: (i32, i32),
    best: Option<Move>,
}

pub struct Search {
    effort: u32,
    visited: u32,
    /// The first iteration always runs to its end.
    may_stop: bool,
    known: Vec<Option<Known>>,
    /// The positions that led here, from the game's last capture or pawn move.
    path: Vec<u64>,
    /// A quiet move that refuted another line, at each ply.
    killers: [Option<Move>; MAX_PLY],
    /// How often a piece's move to a square has refuted a line.
    history: [[[i32; 64]; 6]; 2],
}

fn key(position: &Chess) -> u64 {
    position.zobrist_hash::<Zobrist64>(EnPassantMode::Legal).0
}

fn after(position: &Chess, chosen: Move) -> Chess {
    let mut next = position.clone();
    next.play_unchecked(chosen);
    next
}

fn gain(chosen: Move) -> i32 {
    chosen.capture().map_or(0, worth) + chosen.promotion().map_or(0, |role| worth(role) - 100)
}

/// Whether it gives a piece for a lesser one that is defended.
fn loses_material(position: &Chess, chosen: Move) -> bool {
    let board = position.board();
    let occupied = chosen.from().map_or(board.occupied(), |from| board.occupied().without(from));
    worth(chosen.role()) > gain(chosen) + 50
        && board.attacks_to(chosen.to(), !position.turn(), occupied).any()
}

impl Search {
    pub fn new(effort: u32) -> Self {
        Self {
            effort,
            visited: 0,
            may_stop: false,
            known: vec![None; (effort as usize / 4).next_power_of_two()],
            path: Vec::new(),
            killers: [None; MAX_PLY],
            history: [[[0; 64]; 6]; 2],
        }
    }

    pub fn remember(&mut self, position: &Chess) {
        self.path.push(key(position));
    }

    fn is_spent(&self) -> bool {
        self.may_stop && self.visited >= self.effort
    }

    /// Each move comes with a bonus that is added to its value.
    pub fn best(&mut self, position: &Chess, mut moves: Vec<(Move, i32)>) -> Option<Move> {
        self.remember(position);
        for depth in 1..MAX_PLY as i32 / 2 {
            let mut best = -2 * MATE;
            for index in 0..moves.len() {
                let (chosen, whim) = moves[index];
                let window = (best - whim, 2 * MATE);
                let value =
                    self.reply(&after(position, chosen), (depth - 1, 0), 1, window, index == 0);
                let value = value + if value.abs() < WON { whim } else { 0 };
                if self.is_spent() {
                    return Some(moves[0].0);
                } else if value > best {
                    best = value;
                    moves[..=index].rotate_right(1);
                }
            }
            self.may_stop = true;
            if best >= MATE - depth {
                break;
            }
        }
        moves.first().map(|&(best, _)| best)
    }

    /// The value of a move for its mover. Any but the first is only tested for being better.
    fn reply(
        &mut self,
        next: &Chess,
        (depth, reduction): (i32, i32),
        ply: usize,
        (alpha, beta): (i32, i32),
        is_first: bool,
    ) -> i32 {
        if !is_first {
            let value = -self.search(next, depth - reduction, ply, -alpha - 1, -alpha);
            if value <= alpha || (reduction == 0 && value >= beta) {
                return value;
            }
        }
        -self.search(next, depth, ply, -beta, -alpha)
    }

    fn search(&mut self, position: &Chess, depth: i32, ply: usize, alpha: i32, beta: i32) -> i32 {
        let key = key(position);
        let reversible = self.path.iter().rev().take(position.halfmoves() as usize);
        let repeats = reversible.skip(1).step_by(2).any(|&earlier| earlier == key);
        let no_progress = position.halfmoves() >= 100 && !position.is_checkmate();
        if repeats || no_progress || position.is_insufficient_material() || self.is_spent() {
            return 0;
        }
        let depth = depth + i32::from(position.is_check());
        if depth <= 0 || ply >= MAX_PLY {
            return self.quiesce(position, ply, alpha, beta);
        }
        self.visited += 1;
        let slot = key as usize % self.known.len();
        let known = self.known[slot].filter(|known| known.key == key);
        match known.filter(|known| known.depth >= depth && beta - alpha == 1) {
            Some(Known { bounds: (least, _), .. }) if least >= beta => return least,
            Some(Known { bounds: (_, most), .. }) if most <= alpha => return most,
            _ => {}
        }
        self.path.push(key);
        let (value, best) =
            self.expand(position, known.and_then(|known| known.best), depth, ply, (alpha, beta));
        self.path.pop();
        // A mate's value depends on the ply, so only its move is kept.
        let least = if value > alpha && value.abs() < WON { value } else { -MATE };
        let most = if value < beta && value.abs() < WON { value } else { MATE };
        self.known[slot] = Some(Known { key, depth, bounds: (least, most), best });
        value
    }

    fn expand(
        &mut self,
        position: &Chess,
        hint: Option<Move>,
        depth: i32,
        ply: usize,
        (mut alpha, beta): (i32, i32),
    ) -> (i32, Option<Move>) {
        let mut moves = position.legal_moves();
        if moves.is_empty() {
            return (if position.is_check() { ply as i32 - MATE } else { 0 }, None);
        }
        let may_prune = !position.is_check() && beta - alpha == 1 && beta.abs() < WON;
        let static_value = may_prune.then(|| evaluate(position));
        if let Some(static_value) = static_value
            .filter(|&static_value| self.stands_above(position, static_value, depth, ply, beta))
        {
            return (static_value, hint);
        }
        let hopeless = static_value
            .is_some_and(|static_value| depth <= 3 && static_value + 110 * depth <= alpha);
        self.order(position, &mut moves, hint, ply);
        let mut best = (-MATE, hint);
        for (index, chosen) in (0..).zip(moves) {
            let next = after(position, chosen);
            let quiet = index > 0 && gain(chosen) == 0 && !next.is_check() && !position.is_check();
            if quiet && best.0 > -WON && (hopeless || (may_prune && index > 4 + 3 * depth * depth))
            {
                continue;
            }
            let late = quiet && depth >= 3 && index >= 3;
            let reduction = if late { 1 + i32::from(index > 7) + i32::from(depth > 6) } else { 0 };
            let value =
                self.reply(&next, (depth - 1, reduction), ply + 1, (alpha, beta), index == 0);
            best.0 = best.0.max(value);
            if value > alpha {
                (alpha, best.1) = (value, Some(chosen));
            }
            if value >= beta {
                if gain(chosen) == 0 {
                    self.killers[ply] = Some(chosen);
                    *self.history_of(position, chosen) += depth * depth;
                }
                break;
            }
        }
        best
    }

    /// Whether the position is so good that it holds `beta` with a margin, or without a move.
    fn stands_above(
        &mut self,
        position: &Chess,
        static_value: i32,
        depth: i32,
        ply: usize,
        beta: i32,
    ) -> bool {
        // With only pawns, having to move can be the problem.
        let has_pieces = (position.us() & !position.board().pawns()).more_than_one();
        if !has_pieces || static_value < beta {
            return false;
        } else if depth <= 4 && static_value - 90 * depth >= beta {
            return true;
        }
        let passed = (depth >= 2).then(|| position.clone().swap_turn().ok()).flatten();
        passed.is_some_and(|passed| {
            -self.search(&passed, depth - 4 - depth / 5, ply + 1, -beta, 1 - beta) >= beta
        })
    }

    /// Follows captures until the position is quiet.
    fn quiesce(&mut self, position: &Chess, ply: usize, mut alpha: i32, beta: i32) -> i32 {
        self.visited += 1;
        let in_check = position.is_check() && ply < MAX_PLY;
        let static_value = if in_check { ply as i32 - MATE } else { evaluate(position) };
        // A position full of queens could otherwise take for ever.
        if static_value >= beta || ply >= MAX_PLY || self.visited > 2 * self.effort + 20_000 {
            return if in_check { 0 } else { static_value };
        }
        let mut moves = position.legal_moves();
        if moves.is_empty() && !in_check {
            return 0;
        }
        let promising =
            |chosen: Move| gain(chosen) > 0 && static_value + gain(chosen) + 150 > alpha;
        moves.retain(|&mut chosen| {
            in_check || (promising(chosen) && !loses_material(position, chosen))
        });
        self.order(position, &mut moves, None, ply);
        let mut best = static_value;
        for chosen in moves {
            alpha = alpha.max(best);
            best = best.max(-self.quiesce(&after(position, chosen), ply + 1, -beta, -alpha));
            if best >= beta {
                break;
            }
        }
        best
    }

    fn history_of(&mut self, position: &Chess, chosen: Move) -> &mut i32 {
        let role = usize::from(chosen.role()) - usize::from(Role::Pawn);
        &mut self.history[position.turn() as usize][role][usize::from(chosen.to())]
    }

    fn order(&mut self, position: &Chess, moves: &mut MoveList, hint: Option<Move>, ply: usize) {
        const FIRST: i32 = 1 << 28;
        moves.sort_by_cached_key(|&chosen| -match gain(chosen) {
            _ if Some(chosen) == hint => 2 * FIRST,
            0 if self.killers[ply] == Some(chosen) => FIRST - 1,
            0 => *self.history_of(position, chosen),
            _ if loses_material(position, chosen) => FIRST - 2,
            gain => FIRST + 16 * gain - worth(chosen.role()),
        });
    }
}
