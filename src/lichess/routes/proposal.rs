//! What a new challenge asks for.

use serde::Deserialize;

use crate::api::problem::Result;
use crate::games::Setup;
use crate::lichess::errors::no_such_option;
use crate::lichess::fields::Flag;
use crate::lichess::shapes::ColorChoice;
use crate::lichess::shapes::terms::DAY_S;
use crate::lichess::variant;
use crate::model::{self, Error, Proposal};
use crate::rules::TimeControl;

/// The fields of a challenge, of one to the AI, and of a seek.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Wishes {
    #[serde(rename = "clock.limit")]
    limit_s: Option<u32>,
    /// A seek's, in minutes.
    time: Option<f64>,
    #[serde(rename = "clock.increment", alias = "increment")]
    increment_s: Option<u32>,
    days: Option<u32>,
    #[serde(default)]
    rated: Flag,
    color: Option<ColorChoice>,
    variant: Option<String>,
    fen: Option<String>,
    rules: Option<String>,
    pub level: Option<usize>,
    pub rating_range: Option<String>,
    #[serde(default)]
    pub keep_alive_stream: Flag,
}

impl Wishes {
    pub fn proposal(&self, opponent: Option<String>) -> Result<(Setup, Proposal)> {
        if self.rules.is_some() {
            return Err(no_such_option("rules", "extra rules"));
        }
        let clock = self.clock()?;
        let is_real_time = matches!(clock, Some(TimeControl::Bank { .. }));
        let proposal = Proposal {
            seat: self.color.and_then(ColorChoice::seat),
            opponents: Some(vec![opponent]),
            clock,
            rated: self.rated.0,
            has_free_first_move: true,
            // Nobody should be drawn into a timed game against a program that has stopped.
            while_online: is_real_time,
            expires_in_s: (!is_real_time).then_some(DAY_S),
            ..Proposal::default()
        };
        Ok((variant::setup(self.variant.as_deref(), self.fen.clone())?, proposal))
    }

    fn clock(&self) -> model::Result<Option<TimeControl>> {
        let limit_s = self.limit_s.or(self.time.map(|minutes| (minutes * 60.0).round() as u32));
        Ok(match (limit_s, self.increment_s, self.days) {
            (Some(limit_s), Some(increment_s), _) => {
                // On Lichess, a clock of 0+2 does not start at nothing either.
                let initial_s = if limit_s == 0 { increment_s } else { limit_s };
                Some(TimeControl::Bank { initial_s, increment_s })
            }
            (None, None, days) => {
                days.map(|days| TimeControl::PerMove { per_move_s: days.saturating_mul(DAY_S) })
            }
            _ => return Err(Error::invalid("clock", "needs both a time and an increment")),
        })
    }
}

/// Names the field of a refusal as the client does.
pub fn in_its_words(error: Error) -> Error {
    let Error::Invalid { field, message } = error else { return error };
    let (field, message) = match field.as_str() {
        "setup.fen" => ("fen", message),
        "opponents" => ("username", message),
        "clock.initial_s" => ("clock.limit", message),
        "clock.increment_s" => ("clock.increment", message),
        "clock.per_move_s" => ("days", "must be 1 to 14".into()),
        other => (other, message),
    };
    Error::invalid(field, message)
}
