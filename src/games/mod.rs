//! The kinds of game, a folder each.

pub mod chess;
pub mod holdem;
pub(crate) mod kinds;
pub(crate) mod position;
pub mod reversi;
#[cfg(test)]
pub mod testing;
pub mod tictactoe;
pub mod ulti;
