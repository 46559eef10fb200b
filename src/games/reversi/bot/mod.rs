//! Reversi by alpha-beta on bitboards, and exactly near the end. `bot:4` has its own search.

mod master;

use rand::RngExt;
use rand::seq::SliceRandom;

use super::bitboard::{CORNERS, around, count, squares};
use super::{Board, Reversi, ReversiSetup, ReversiState, review};
use crate::rules::{Analyst, Bot, BotView, Level, Rng};

/// One disc of a finished game outweighs any estimate.
const DISC: i32 = 10_000;
const ANY: i32 = 65 * DISC;
/// Each corner, the square diagonally inside it, and its steps along the two edges.
const NEAR_CORNERS: [(u8, u8, [i8; 2]); 4] =
    [(0, 9, [1, 8]), (7, 14, [-1, 8]), (56, 49, [1, -8]), (63, 54, [-1, -8])];

impl Board {
    fn final_value(self) -> i32 {
        self.final_lead() * DISC
    }

    /// What the player to move has going for it: choices, a hidden front, and safe corners.
    fn assets(self) -> i32 {
        let empty = self.empty();
        let frontier = count(self.ours & around(empty));
        let moves = self.moves();
        let choices = count(moves) + count(moves & CORNERS);
        let mut value = 900 * choices / (choices + 8) - 14 * frontier;
        let holds = |square: i8| self.ours >> square & 1 == 1;
        for (corner, inside, steps) in NEAR_CORNERS {
            let corner = corner as i8;
            if holds(corner) {
                let run = |step: i8| (1..7).take_while(|far| holds(corner + step * far)).count();
                value += 260 + 45 * (run(steps[0]) + run(steps[1])) as i32;
            } else if empty >> corner & 1 == 1 {
                let edges = steps.iter().filter(|&&step| holds(corner + step)).count() as i32;
                value -= 150 * i32::from(holds(inside as i8)) + 35 * edges;
            }
        }
        value
    }
}

/// Counts the positions that it visits in `visited`.
fn search(board: Board, depth: i32, mut alpha: i32, beta: i32, visited: &mut u32) -> i32 {
    *visited += 1;
    let moves = board.moves();
    if moves == 0 {
        let over = board.passed().moves() == 0;
        return if over {
            board.final_value()
        } else {
            -search(board.passed(), depth, -beta, -alpha, visited)
        };
    } else if depth == 0 {
        return board.assets() - board.passed().assets();
    }
    let mut children = [(0, board); 34];
    for (child, square) in children.iter_mut().zip(squares(moves)) {
        let after = board.after(square);
        // Leaving the opponent few replies is both good and quick to search.
        let replies = if depth > 2 { after.moves() } else { 0 };
        *child = (
            count(replies) + 2 * count(replies & CORNERS) - 3 * count(CORNERS & 1 << square),
            after,
        );
    }
    let children = &mut children[..(count(moves) as usize).min(34)];
    children.sort_unstable_by_key(|child| child.0);
    for &(_, child) in children.iter() {
        alpha = alpha.max(-search(child, depth - 1, -beta, -alpha, visited));
        if alpha >= beta {
            break;
        }
    }
    alpha
}

/// The move of a level below `bot:4`.
fn choose_by_assets(level: Level, board: Board, rng: &mut Rng) -> Option<u8> {
    let (effort, exact_from, blur) = level.pick([(1, 0, 400), (300, 8, 30), (100_000, 14, 4)]);
    let empties = count(board.empty());
    let mut moves: Vec<(u8, i32)> = squares(board.moves()).map(|square| (square, 0)).collect();
    moves.shuffle(rng);
    let exact = empties <= exact_from;
    moves.iter_mut().filter(|_| !exact).for_each(|(_, whim)| *whim = rng.random_range(0..=blur));
    let mut visited = 0;
    for depth in
        (1..=empties).filter(|&depth| !exact || depth == empties.min(5) || depth == empties)
    {
        let mut best = -ANY;
        for index in 0..moves.len() {
            let (square, whim) = moves[index];
            let value =
                whim - search(board.after(square), depth - 1, -ANY, whim - best, &mut visited);
            if value > best {
                best = value;
                moves[..=index].rotate_right(1);
            }
        }
        if visited >= effort && !exact {
            break;
        }
    }
    moves.first().map(|&(square, _)| square)
}

impl Bot for Reversi {
    const ANALYST: Option<Analyst<ReversiSetup>> = Some(review::ANALYST);

    fn choose(
        level: Level,
        seen: &BotView<ReversiSetup, ReversiState>,
        rng: &mut Rng,
    ) -> Option<String> {
        let (state, seat) = (&seen.state, seen.seat);
        let discs =
            |mark| state.board.match_indices(mark).fold(0, |set, (square, _)| set | 1 << square);
        let board = Board { ours: discs(['X', 'O'][seat]), theirs: discs(['O', 'X'][seat]) };
        let square = match level {
            Level::Master => master::choose(board, master::EFFORT, rng),
            _ => choose_by_assets(level, board, rng),
        }?;
        Some(format!("{}{}", char::from(b'a' + square % 8), square / 8 + 1))
    }
}
