//! The requests that make and change a tournament.

use serde::Deserialize;
use serde_json::{Map, Value};
use utoipa::ToSchema;

use super::Time;
use super::proposal::{NewClock, clock, setup};
use crate::api::problem::{Problem, Result};
use crate::crosstable::Format;
use crate::games::Setup;
use crate::model::Visibility;
use crate::model::tournament::TournamentProposal;
use crate::rules::Millis;

/// The tournament that the caller wants to organise.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"name": "Spring cup", "format": "knockout", "setup": {"kind": "chess"}}))]
pub struct NewTournament {
    #[schema(min_length = 1, max_length = 100)]
    name: String,
    format: Format,
    #[schema(value_type = Setup)]
    setup: Map<String, Value>,
    #[schema(value_type = Option<NewClock>)]
    clock: Option<Map<String, Value>>,
    /// Needs one of the kind's `rated_setups`. Guests and computer players can't enter.
    rated: Option<bool>,
    /// A Swiss needs it, and no other format takes it.
    #[schema(minimum = 1, maximum = 30)]
    rounds: Option<u32>,
    /// How often two opponents play each other, with seats swapped; 1 by default.
    #[schema(minimum = 1, maximum = 8)]
    games_per_pair: Option<u32>,
    /// The pause between two rounds; 0 by default.
    #[schema(maximum = 1209600)]
    round_break_s: Option<u32>,
    /// Whoever takes longer for its first move of a game, or runs out of time before it, forfeits;
    /// 300 by default.
    #[schema(minimum = 1, maximum = 1209600)]
    no_show_s: Option<u32>,
    /// When it starts by itself. By default only its organiser starts it.
    #[schema(value_type = Option<Time>)]
    starts_at: Option<String>,
    visibility: Option<Visibility>,
    /// By default the most that there can be: 64 in a round robin, and else 1,000.
    #[schema(minimum = 2, maximum = 1000)]
    max_players: Option<u32>,
}

/// The fields to change, which are those of a new tournament.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"round_break_s": 60}))]
pub struct TournamentChanges {
    #[schema(min_length = 1, max_length = 100)]
    name: Option<String>,
    format: Option<Format>,
    #[schema(value_type = Option<Setup>)]
    setup: Option<Map<String, Value>>,
    /// Null removes it.
    #[serde(default, deserialize_with = "crate::api::input::present")]
    #[schema(value_type = Option<NewClock>)]
    clock: Option<Option<Map<String, Value>>>,
    rated: Option<bool>,
    #[schema(minimum = 1, maximum = 30)]
    rounds: Option<u32>,
    #[schema(minimum = 1, maximum = 8)]
    games_per_pair: Option<u32>,
    #[schema(maximum = 1209600)]
    round_break_s: Option<u32>,
    #[schema(minimum = 1, maximum = 1209600)]
    no_show_s: Option<u32>,
    /// Null leaves the start to the organiser.
    #[serde(default, deserialize_with = "crate::api::input::present")]
    #[schema(value_type = Option<Time>)]
    starts_at: Option<Option<String>>,
    visibility: Option<Visibility>,
    #[schema(minimum = 2, maximum = 1000)]
    max_players: Option<u32>,
}

impl NewTournament {
    pub fn proposal(&self) -> Result<TournamentProposal> {
        Ok(TournamentProposal {
            name: self.name.clone(),
            format: self.format,
            setup: setup(self.setup.clone())?,
            clock: self.clock.clone().map(clock).transpose()?,
            rated: self.rated.unwrap_or(false),
            rounds: self.rounds,
            games_per_pair: self.games_per_pair,
            round_break_s: self.round_break_s,
            no_show_s: self.no_show_s,
            starts_at: self.starts_at.clone().map(start_time).transpose()?,
            visibility: self.visibility.unwrap_or_default(),
            max_players: self.max_players,
        })
    }
}

impl TournamentChanges {
    pub fn edit(&self) -> Result<impl FnOnce(&mut TournamentProposal)> {
        let setup = self.setup.clone().map(setup).transpose()?;
        let clock = self.clock.clone().map(|it| it.map(clock).transpose()).transpose()?;
        let starts_at =
            self.starts_at.clone().map(|it| it.map(start_time).transpose()).transpose()?;
        Ok(move |wanted: &mut TournamentProposal| {
            let old = wanted.clone();
            let format = self.format.unwrap_or(old.format);
            *wanted = TournamentProposal {
                name: self.name.clone().unwrap_or(old.name),
                format,
                setup: setup.unwrap_or(old.setup),
                clock: clock.unwrap_or(old.clock),
                rated: self.rated.unwrap_or(old.rated),
                rounds: self.rounds.or(old.rounds.filter(|_| format == old.format)),
                games_per_pair: self.games_per_pair.or(old.games_per_pair),
                round_break_s: self.round_break_s.or(old.round_break_s),
                no_show_s: self.no_show_s.or(old.no_show_s),
                starts_at: starts_at.unwrap_or(old.starts_at),
                visibility: self.visibility.unwrap_or(old.visibility),
                max_players: self.max_players.or(old.max_players),
            };
        })
    }
}

fn start_time(text: String) -> Result<Millis> {
    let unfit = |_| Problem::invalid("starts_at", "must be a time such as 2026-01-01T12:00:00Z");
    text.parse().map(jiff::Timestamp::as_millisecond).map_err(unfit)
}
