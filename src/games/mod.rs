//! The kinds of game, a folder each. `docs/development/adding-a-game.md` says how to add one.

mod any;
pub mod chess;
pub mod custom;
pub mod holdem;
pub mod reversi;
#[cfg(test)]
pub mod testing;
pub mod tictactoe;
pub mod ulti;

pub use any::{Described, Game, ImportedGames, Kind, Position, Setup, State};

/// In the order in which they are listed to users.
const BUILT_IN: &[Kind] = &[
    Kind::of::<chess::Chess>(),
    Kind::of::<reversi::Reversi>(),
    Kind::of::<tictactoe::Tictactoe>(),
    Kind::of::<holdem::Holdem>(),
    Kind::of::<ulti::Ulti>(),
];
