//! Where the kinds of game are registered.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::chess::{Chess, ChessSetup, ChessState};
use super::holdem::{Holdem, HoldemDeal, HoldemSetup, HoldemState};
use super::position::Untyped;
use super::reversi::{Reversi, ReversiSetup, ReversiState};
use super::tictactoe::{Tictactoe, TictactoeSetup, TictactoeState};
use super::ulti::{Ulti, UltiDeal, UltiSetup, UltiState};
use crate::rules::{BadSetup, Position, Rules};

macro_rules! register {
    ($($rules:ident($setup:ident, $state:ident),)+) => {
        /// A kind of game.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        #[derive(ToSchema, strum::Display, strum::EnumString, strum::IntoStaticStr)]
        #[serde(rename_all = "lowercase")]
        #[strum(serialize_all = "lowercase")]
        pub enum Kind {
            $($rules,)+
        }

        /// The kind of a game, and the options that it starts from.
        #[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
        #[serde(tag = "kind", rename_all = "lowercase")]
        pub enum Setup {
            $($rules($setup),)+
        }

        /// A position as one viewer may see it.
        #[derive(Debug, Clone, PartialEq, Serialize, ToSchema)]
        #[serde(tag = "kind", rename_all = "lowercase")]
        pub enum State {
            $($rules($state),)+
        }

        $(impl From<$state> for State {
            fn from(view: $state) -> Self {
                Self::$rules(view)
            }
        })+

        impl Kind {
            pub const ALL: &[Self] = &[$(Self::$rules,)+];

            pub fn name(self) -> &'static str {
                match self { $(Self::$rules => $rules::NAME,)+ }
            }

            /// Each seat's role.
            pub fn roles(self) -> &'static [&'static str] {
                match self { $(Self::$rules => $rules::ROLES,)+ }
            }

            pub fn revision(self) -> u32 {
                match self { $(Self::$rules => $rules::REVISION,)+ }
            }

            pub fn default_setup(self) -> Setup {
                match self { $(Self::$rules => Setup::$rules($setup::default()),)+ }
            }

            /// Reads this kind's options. Unlike the tagged enum, this lets `fields` track which
            /// option an error is in.
            pub fn read_setup<'de, D: serde::Deserializer<'de>>(
                self,
                fields: D,
            ) -> Result<Setup, D::Error> {
                match self { $(Self::$rules => $setup::deserialize(fields).map(Setup::$rules),)+ }
            }
        }

        impl Setup {
            pub fn kind(&self) -> Kind {
                match self { $(Self::$rules(_) => Kind::$rules,)+ }
            }

            /// Checks the setup, and gives it in canonical form with the first position.
            pub fn start(&self) -> Result<(Self, Box<dyn Position>), BadSetup> {
                match self {
                    $(Self::$rules(options) => {
                        let (canonical, position) = $rules::start(options)?;
                        Ok((Self::$rules(canonical), Box::new(Untyped(position))))
                    })+
                }
            }
        }
    };
}

register! {
    Chess(ChessSetup, ChessState),
    Reversi(ReversiSetup, ReversiState),
    Tictactoe(TictactoeSetup, TictactoeState),
    Holdem(HoldemSetup, HoldemState),
    Ulti(UltiSetup, UltiState),
}

/// A finished deal of a card game, as `last_deal` shows it to one viewer.
#[derive(Debug, Clone, PartialEq, Serialize, ToSchema)]
#[serde(untagged)]
pub enum FinishedDeal {
    Holdem(HoldemDeal),
    Ulti(UltiDeal),
}

impl Kind {
    pub fn seats(self) -> usize {
        self.roles().len()
    }
}

impl Setup {
    pub fn is_default(&self) -> bool {
        *self == self.kind().default_setup()
    }
}
