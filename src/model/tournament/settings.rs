//! What an organiser asks for, and the checks of it that need no database.

use crate::crosstable::{Format, Plan, Unfit};
use crate::games::{Position, Setup};
use crate::model::proposal::check_seconds;
use crate::model::{Error, Proposal, Result, Visibility, names};
use crate::rules::{Millis, TimeControl};
use crate::table::Terms;

const LONGEST_NAME: usize = 100;
const MOST_SWISS_ROUNDS: u32 = 30;
const MOST_GAMES_PER_PAIR: u32 = 8;
const MOST_PLAYERS: u32 = 1_000;
/// They play 2,016 games in each cycle.
const MOST_IN_A_ROUND_ROBIN: u32 = 64;
const USUAL_NO_SHOW_S: u32 = 300;

/// A tournament as it is asked for. What is left out has its default.
#[derive(Debug, Clone, PartialEq)]
pub struct TournamentProposal {
    pub name: String,
    pub format: Format,
    pub setup: Setup,
    pub clock: Option<TimeControl>,
    pub rated: bool,
    pub rounds: Option<u32>,
    pub games_per_pair: Option<u32>,
    pub round_break_s: Option<u32>,
    pub no_show_s: Option<u32>,
    pub starts_at: Option<Millis>,
    pub visibility: Visibility,
    pub max_players: Option<u32>,
}

/// A proposal that has been checked.
#[derive(Debug, Clone)]
pub struct Settings {
    pub name: String,
    pub format: Format,
    /// Of a full table.
    pub terms: Terms,
    /// For tables that are not full: each has one seat less than the one before it.
    pub smaller_setups: Vec<Setup>,
    /// 0 in the other formats.
    pub swiss_rounds: u32,
    pub games_per_pair: u32,
    pub round_break_s: u32,
    pub starts_at: Option<Millis>,
    pub visibility: Visibility,
    pub max_players: u32,
}

impl TournamentProposal {
    /// `started` is what [`Setup::start`] gave for its setup.
    pub fn settings(
        self,
        started: (Setup, Box<dyn Position>),
        smaller_setups: Vec<Setup>,
    ) -> Result<Settings> {
        let Self { format, clock, rated, starts_at, visibility, .. } = self;
        let terms = Proposal { clock, rated, takebacks: Some(0), ..Proposal::default() };
        let (terms, no_show_s) = (terms.terms(started)?, self.no_show_s.unwrap_or(USUAL_NO_SHOW_S));
        check_seconds("no_show_s", no_show_s, 1)?;
        let most_players = most_players(format);
        let settings = Settings {
            name: name(&self.name)?,
            format,
            terms: Terms { no_show_s: Some(no_show_s), ..terms },
            smaller_setups,
            swiss_rounds: self.swiss_rounds()?,
            games_per_pair: count(
                "games_per_pair",
                self.games_per_pair.unwrap_or(1),
                MOST_GAMES_PER_PAIR,
            )?,
            round_break_s: round_break(self.round_break_s.unwrap_or(0))?,
            starts_at,
            visibility,
            max_players: count(
                "max_players",
                self.max_players.unwrap_or(most_players),
                most_players,
            )?,
        };
        settings.check_fit().map(|()| settings)
    }

    fn swiss_rounds(&self) -> Result<u32> {
        match (self.format, self.rounds) {
            (Format::Swiss, Some(rounds)) => count("rounds", rounds, MOST_SWISS_ROUNDS),
            (Format::Swiss, None) => Err(Error::invalid("rounds", "a Swiss needs it")),
            (_, Some(_)) => Err(Error::invalid(
                "rounds",
                "only a Swiss takes it; in the other formats it follows from the number of players",
            )),
            (_, None) => Ok(0),
        }
    }
}

impl Settings {
    pub fn plan(&self) -> Plan {
        let Self { format, swiss_rounds, games_per_pair, .. } = *self;
        let seats = self.terms.setup.seats();
        let fewest_seats = seats - self.smaller_setups.len();
        Plan { format, seats, fewest_seats, swiss_rounds, games_per_pair }
    }

    /// A smaller table is not rated if its setup can't be.
    pub fn terms_for(&self, seats: usize) -> Option<Terms> {
        let mut setups = [&self.terms.setup].into_iter().chain(&self.smaller_setups);
        let setup = setups.find(|setup| setup.seats() == seats)?.clone();
        let rated = self.terms.rated && setup.can_be_rated();
        Some(Terms { setup, rated, ..self.terms.clone() })
    }

    /// What would give these settings again.
    pub fn proposal(&self) -> TournamentProposal {
        TournamentProposal {
            name: self.name.clone(),
            format: self.format,
            setup: self.terms.setup.clone(),
            clock: self.terms.clock,
            rated: self.terms.rated,
            rounds: (self.format == Format::Swiss).then_some(self.swiss_rounds),
            games_per_pair: Some(self.games_per_pair),
            round_break_s: Some(self.round_break_s),
            no_show_s: self.terms.no_show_s,
            starts_at: self.starts_at,
            visibility: self.visibility,
            max_players: Some(self.max_players).filter(|&most| most != most_players(self.format)),
        }
    }

    /// These settings with what can still change once the tournament has started.
    pub fn amended(&self, wanted: TournamentProposal) -> Result<Self> {
        let (name, round_break_s) = (name(&wanted.name)?, wanted.round_break_s.unwrap_or(0));
        let amended = Self { name, round_break_s: round_break(round_break_s)?, ..self.clone() };
        let max_players = wanted.max_players.filter(|&most| most != most_players(wanted.format));
        let wanted = TournamentProposal { name: amended.name.clone(), max_players, ..wanted };
        let refusal = "once a tournament is no longer open, only name and round_break_s can change";
        if wanted == amended.proposal() {
            Ok(amended)
        } else {
            Err(Error::TournamentClosed(refusal))
        }
    }

    fn check_fit(&self) -> Result<()> {
        let plan = self.plan();
        if plan.seats > 2 && self.format == Format::RoundRobin {
            Err(Error::invalid("format", "a game of three or more seats plays swiss or knockout"))
        } else if plan.seats > 2 && self.games_per_pair > 1 {
            Err(Error::invalid("games_per_pair", "must be 1 in a game of three or more seats"))
        } else {
            plan.check_field(self.max_players as usize).map_err(|unfit| match unfit {
                Unfit::TooFewPlayers { least } => {
                    Error::invalid("max_players", format!("must be at least {least}"))
                }
                Unfit::TooManyRounds { most } => Error::invalid(
                    "rounds",
                    format!("must be at most {most}, since max_players allows no more opponents"),
                ),
            })
        }
    }
}

fn most_players(format: Format) -> u32 {
    if format == Format::RoundRobin { MOST_IN_A_ROUND_ROBIN } else { MOST_PLAYERS }
}

fn name(given: &str) -> Result<String> {
    if given.contains(char::is_control) {
        return Err(Error::invalid("name", "must be one line, without control characters"));
    }
    names::text("name", given.trim(), LONGEST_NAME)
}

fn round_break(seconds: u32) -> Result<u32> {
    check_seconds("round_break_s", seconds, 0).map(|()| seconds)
}

fn count(field: &str, given: u32, most: u32) -> Result<u32> {
    let fits = (1..=most).contains(&given);
    fits.then_some(given).ok_or_else(|| Error::invalid(field, format!("must be 1 to {most}")))
}
