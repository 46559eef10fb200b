//! The requests that make a challenge.

use serde::Deserialize;
use serde_json::{Map, Value};
use utoipa::ToSchema;

use crate::api::input;
use crate::api::problem::{Problem, Result};
use crate::games::{Kind, Setup, custom};
use crate::model::{Proposal, Visibility};
use crate::rules::{Seat, Seats, TimeControl};
use crate::table::Staging;

/// Declares a request that has its own fields, and those of every challenge. serde's `flatten`
/// would let unknown fields pass.
macro_rules! challenge_request {
    ($(#[$about:meta])* $name:ident { $($own:tt)* }) => {
        #[derive(Deserialize, ToSchema)]
        #[serde(deny_unknown_fields)]
        $(#[$about])*
        pub struct $name {
            $($own)*
            /// The creator's seat, from 0. By default it is drawn at once.
            #[schema(value_type = Option<u32>)]
            seat: Option<Seat>,
            /// Usernames or `bot:1` to `bot:4` for the other seats, in rising order. Seats left
            /// over are open to anyone.
            opponents: Option<Vec<String>>,
            #[schema(value_type = Option<NewClock>)]
            clock: Option<Map<String, Value>>,
            /// For each player; 4 by default, and 0 in rated games and card games.
            #[schema(maximum = 50)]
            takebacks: Option<u32>,
            /// Lets any player leave at any time, with no result. Always so against only bots.
            abortable: Option<bool>,
            visibility: Option<Visibility>,
            /// An hour by default.
            #[schema(minimum = 1, maximum = 1209600)]
            expires_in_s: Option<u32>,
            /// Also expire once the creator has not been seen for a minute.
            while_online: Option<bool>,
            /// In a sandbox: the cards of the first deals, one string each.
            decks: Option<Vec<String>>,
            /// In a sandbox: fixes the seats, the shuffles and the bots' moves.
            #[schema(value_type = Option<i64>)]
            seed: Option<i128>,
            /// In a sandbox: the game starts with these moves played, each by the seat on turn.
            #[schema(max_items = 1000)]
            moves: Option<Vec<String>>,
            /// In a sandbox: the bots play these moves, in order, before they think for themselves.
            /// One that the rules refuse aborts the game.
            #[schema(max_items = 1000)]
            script: Option<Vec<String>>,
        }

        impl $name {
            /// What every challenge can ask for.
            pub fn common_terms(&self) -> Result<Proposal> {
                let named = |names: Vec<String>| names.into_iter().map(Some).collect();
                Ok(Proposal {
                    rated: false,
                    resumes: None,
                    left: Seats::NONE,
                    seat: self.seat,
                    opponents: self.opponents.clone().map(named),
                    clock: self.clock.clone().map(clock).transpose()?,
                    takebacks: self.takebacks,
                    abortable: self.abortable.unwrap_or(false),
                    has_free_first_move: false,
                    visibility: self.visibility,
                    expires_in_s: self.expires_in_s,
                    while_online: self.while_online.unwrap_or(false),
                    rating_range: None,
                    staging: Staging {
                        decks: self.decks.clone().unwrap_or_default(),
                        seed: self.seed.map(|seed| seed as u64),
                        moves: self.moves.clone().unwrap_or_default(),
                        script: self.script.clone().unwrap_or_default(),
                    },
                })
            }
        }
    };
}

challenge_request! {
    /// The game that the caller wants to play.
    #[schema(example = json!({"setup": {"kind": "chess"}, "clock": {"initial_s": 600}}))]
    NewChallenge {
        #[schema(value_type = Setup)]
        setup: Map<String, Value>,
        /// Needs full accounts and one of the kind's `rated_setups`. It rules out takebacks and
        /// `abortable`.
        rated: Option<bool>,
    }
}

challenge_request! {
    /// The terms on which to play on from a saved game.
    #[schema(example = json!({"ply": 20}))]
    Resumption {
        /// By default, the saved position.
        pub ply: Option<u32>,
    }
}

/// The game that the caller is looking for.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"setup": {"kind": "chess"}, "clock": {"initial_s": 600}}))]
pub struct Seek {
    #[schema(value_type = Setup)]
    setup: Map<String, Value>,
    #[schema(value_type = Option<NewClock>)]
    clock: Option<Map<String, Value>>,
    /// Needs a full account and one of the kind's `rated_setups`.
    rated: Option<bool>,
    /// How far the others' ratings may be from the caller's. By default, any distance.
    rating_range: Option<u32>,
    /// Whether a challenge that this opens expires once the caller has not been seen for a minute.
    /// True by default.
    while_online: Option<bool>,
}

/// Give `initial_s`, with or without `increment_s`; or only `per_move_s`.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct NewClock {
    #[schema(minimum = 1, maximum = 1209600)]
    initial_s: Option<u32>,
    #[schema(maximum = 1209600)]
    increment_s: Option<u32>,
    #[schema(minimum = 1, maximum = 1209600)]
    per_move_s: Option<u32>,
}

impl NewChallenge {
    pub fn setup(&self) -> Result<Setup> {
        setup(self.setup.clone())
    }

    pub fn proposal(&self) -> Result<Proposal> {
        Ok(Proposal { rated: self.rated.unwrap_or(false), ..self.common_terms()? })
    }
}

impl Seek {
    pub fn setup(&self) -> Result<Setup> {
        setup(self.setup.clone())
    }

    pub fn proposal(&self) -> Result<Proposal> {
        Ok(Proposal {
            clock: self.clock.clone().map(clock).transpose()?,
            rated: self.rated.unwrap_or(false),
            rating_range: self.rating_range,
            while_online: self.while_online.unwrap_or(true),
            ..Proposal::default()
        })
    }
}

pub(super) fn setup(mut fields: Map<String, Value>) -> Result<Setup> {
    #[derive(Deserialize)]
    struct Tagged {
        kind: Kind,
    }
    // A server that has never had a custom game does not know the word.
    let is_custom =
        fields.get("kind").is_some_and(|kind| kind == custom::TAG) && Kind::has_custom();
    let tagged = (!is_custom).then(|| input::nested("setup", fields.clone())).transpose()?;
    // As everywhere in a request, a null stands for the default.
    fields.retain(|name, value| name != "kind" && !value.is_null());
    let setup = match tagged {
        Some(Tagged { kind }) => kind.read_setup(fields),
        None => custom::read_setup(fields),
    };
    setup.map_err(|bad| input::invalid("setup", bad))
}

pub(super) fn clock(fields: Map<String, Value>) -> Result<TimeControl> {
    match input::nested("clock", fields)? {
        NewClock { initial_s: Some(initial_s), increment_s, per_move_s: None } => {
            Ok(TimeControl::Bank { initial_s, increment_s: increment_s.unwrap_or(0) })
        }
        NewClock { initial_s: None, increment_s: None, per_move_s: Some(per_move_s) } => {
            Ok(TimeControl::PerMove { per_move_s })
        }
        _ => Err(Problem::invalid("clock", "give initial_s and maybe increment_s, or per_move_s")),
    }
}
