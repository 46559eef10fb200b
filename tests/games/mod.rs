//! Small games that exist only in tests. Between them they use all that the interface of a game
//! offers, and that none of the built-in ones needs.

pub mod auction;
pub mod guess;
pub mod highcard;
pub mod race;

use std::fmt::{Formatter, Result};

use parlor::formats::Export;
use parlor::games::Kind;

pub const KINDS: [Kind; 4] = [
    Kind::of::<auction::Auction>(),
    Kind::of::<race::Race>(),
    Kind::of::<guess::Guess>(),
    Kind::of::<highcard::Highcard>(),
];

/// A bot that plays at random, a board that is the state's debug form, and a file of moves.
macro_rules! plain_parts {
    ($game:ty) => {
        impl parlor::rules::Bot for $game {
            fn choose(
                _level: parlor::rules::Level,
                seen: &parlor::rules::BotView<Self::Setup, Self::State>,
                rng: &mut parlor::rules::Rng,
            ) -> Option<String> {
                rand::seq::IndexedRandom::choose(&seen.legal_moves[..], rng).cloned()
            }
        }

        impl parlor::rules::TextBoard for $game {
            fn draw(
                state: &Self::State,
                _audience: &parlor::rules::Audience,
                out: &mut std::fmt::Formatter<'_>,
            ) -> std::fmt::Result {
                writeln!(out, "{state:?}")
            }
        }

        impl parlor::formats::Files for $game {
            const EXTENSION: &'static str = "txt";

            fn export(
                _setup: &Self::Setup,
                game: &parlor::formats::Export,
                out: &mut std::fmt::Formatter<'_>,
            ) -> std::fmt::Result {
                $crate::test_games::write_moves(game, out)
            }
        }
    };
}
pub(crate) use plain_parts;

pub fn write_moves(game: &Export, out: &mut Formatter<'_>) -> Result {
    game.moves.iter().try_for_each(|made| writeln!(out, "{}: {}", made.seat, made.text))
}
