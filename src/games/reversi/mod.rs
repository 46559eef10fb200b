//! Reversi, by the tournament rules of Othello.

mod bitboard;
mod board;
mod bot;
mod files;
mod ggf;
mod review;
pub mod search;
mod stored;
mod text;
mod wthor;

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

pub use self::board::Board;
use crate::formats::text::without_spaces;
use crate::rules::{
    BadMove, BadSetup, Chance, Outcome, Rules, Score, Seat, Seats, Termination, Viewer,
};

const MARKS: [char; 2] = ['X', 'O'];

/// Where a reversi game starts.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
pub struct ReversiSetup {
    /// A board as in the state, a space, and `X` or `O` to move. Null is the usual start.
    pub position: Option<String>,
}

/// A reversi position.
#[derive(Debug, Clone, PartialEq, Serialize, ToSchema)]
pub struct ReversiState {
    /// 64 characters, a1 to h1, then a2 and so on: `X` is black, `O` white and `-` empty.
    #[schema(example = "---------------------------OX------XO---------------------------")]
    pub board: String,
    /// Black's discs and White's.
    pub discs: [u32; 2],
    /// Whether the last turn was skipped for want of a move.
    pub passed: bool,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Reversi {
    discs: [u64; 2],
    turn: Seat,
    passed: bool,
}

impl Default for Reversi {
    fn default() -> Self {
        let (d4, e4, d5, e5) = (1 << 27, 1 << 28, 1 << 35, 1 << 36);
        Self { discs: [d5 | e4, d4 | e5], turn: 0, passed: false }
    }
}

impl Reversi {
    fn parse(text: &str) -> Result<Self, String> {
        let marks: Vec<char> = without_spaces(text).to_ascii_uppercase().chars().collect();
        let seat_of = |mark: &char| MARKS.iter().position(|known| known == mark);
        let Some((mover, squares)) = marks.split_last().filter(|_| marks.len() == 65) else {
            return Err(format!(
                "give 64 squares, a space, and X or O to move; this has {} marks in all",
                marks.len()
            ));
        };
        let turn = seat_of(mover).ok_or("the side to move must be X or O")?;
        let mut discs = [0; 2];
        for (square, mark) in squares.iter().enumerate() {
            match seat_of(mark) {
                Some(seat) => discs[seat] |= 1 << square,
                None if *mark == '-' => {}
                None => return Err(format!("a square is X, O or -, not {mark:?}")),
            }
        }
        Ok(Self { discs, turn, passed: false })
    }

    fn board(&self) -> String {
        let owner = |square: u8| (0..2).find(|&seat| self.discs[seat] >> square & 1 == 1);
        (0..64).map(|square| owner(square).map_or('-', |seat| MARKS[seat])).collect()
    }

    fn playable(&self, seat: Seat) -> u64 {
        bitboard::playable(self.discs[seat], self.discs[1 - seat])
    }

    fn flips(&self, square: u8) -> u64 {
        bitboard::flips(self.discs[self.turn], self.discs[1 - self.turn], square)
    }

    fn pass_if_stuck(&mut self) {
        self.passed = self.playable(self.turn) == 0 && self.playable(1 - self.turn) != 0;
        if self.passed {
            self.turn = 1 - self.turn;
        }
    }
}

impl Rules for Reversi {
    type Setup = ReversiSetup;
    type StoredSetup = stored::Options;
    /// A square, as in [`bitboard`].
    type Move = u8;
    type State = ReversiState;

    const ID: &'static str = "reversi";
    const NAME: &'static str = "Reversi";
    const SEATS: RangeInclusive<usize> = 2..=2;
    const HAS_SECRETS: bool = false;

    fn roles(_setup: &ReversiSetup) -> Vec<&'static str> {
        vec!["black", "white"]
    }

    fn start(
        setup: &ReversiSetup,
        _revision: u32,
        _chance: &mut Chance,
    ) -> Result<(ReversiSetup, Self), BadSetup> {
        let mut game = match &setup.position {
            Some(text) => Self::parse(text).map_err(|reason| BadSetup::new("position", reason))?,
            None => Self::default(),
        };
        let position =
            (game != Self::default()).then(|| format!("{} {}", game.board(), MARKS[game.turn]));
        game.pass_if_stuck();
        Ok((ReversiSetup { position }, game))
    }

    fn to_move(&self) -> Seats {
        Seats::one(self.turn)
    }

    fn legal_moves(&self, _seat: Seat) -> Vec<u8> {
        let playable = self.playable(self.turn);
        (0..64).filter(|square| playable >> square & 1 == 1).collect()
    }

    fn read_move(&self, _seat: Seat, text: &str) -> Result<u8, BadMove> {
        let mut text = text.to_ascii_lowercase();
        text.retain(|letter| !letter.is_whitespace());
        let square = match text.as_bytes() {
            &[file @ b'a'..=b'h', row @ b'1'..=b'8'] => (row - b'1') * 8 + (file - b'a'),
            b"pass" => {
                return Err(BadMove::illegal(
                    "you can't pass: a player with no move is passed over automatically",
                ));
            }
            _ => return Err(BadMove::malformed("a move is a square from a1 to h8, such as d3")),
        };
        if (self.discs[0] | self.discs[1]) >> square & 1 == 1 {
            Err(BadMove::illegal(format!("{text} is already taken")))
        } else if self.flips(square) == 0 {
            Err(BadMove::illegal(format!(
                "a move must flip at least one of the opponent's discs, and {text} flips none"
            )))
        } else {
            Ok(square)
        }
    }

    fn write_move(&self, square: u8) -> String {
        [b'a' + square % 8, b'1' + square / 8].into_iter().map(char::from).collect()
    }

    fn apply(&mut self, _seat: Seat, square: u8, _chance: &mut Chance) {
        let flips = self.flips(square);
        self.discs[self.turn] |= flips | 1 << square;
        self.turn = 1 - self.turn;
        self.discs[self.turn] &= !flips;
        self.pass_if_stuck();
    }

    fn termination(&self) -> Option<Termination> {
        (self.playable(self.turn) == 0).then_some(Termination::Completed)
    }

    fn totals(&self) -> Vec<i64> {
        self.discs.iter().map(|discs| discs.count_ones().into()).collect()
    }

    /// Empty squares go to the winner, and are shared in a draw.
    fn scores(&self, outcomes: &[Outcome]) -> Vec<Score> {
        let empty = i64::from((self.discs[0] | self.discs[1]).count_zeros());
        let score = |(discs, &outcome): (i64, &Outcome)| Score {
            halves: Score::whole(discs).halves + empty * Score::from(outcome).halves,
        };
        self.totals().into_iter().zip(outcomes).map(score).collect()
    }

    fn view(&self, _viewer: Viewer) -> ReversiState {
        ReversiState {
            board: self.board(),
            discs: self.discs.map(u64::count_ones),
            passed: self.passed,
        }
    }
}

#[cfg(test)]
mod tests;
