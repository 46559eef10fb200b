//! Tournaments, their pairings and their standings.

use serde::{Serialize, Serializer};
use utoipa::ToSchema;

use super::user::Badges;
use super::{Control, Time, list};
use crate::crosstable::{self, Format, Points};
use crate::games::{Kind, Setup};
use crate::model::tournament::{self as model, Entrant, Settings, TournamentStatus};
use crate::model::{GameId, PairingId, TournamentId, Visibility};

/// A tournament's terms, and how far it has come.
#[derive(Serialize, ToSchema)]
pub struct Tournament {
    #[schema(value_type = String, example = "T4mQz8cWn1Ke")]
    id: TournamentId,
    #[schema(example = "Spring cup")]
    name: String,
    format: Format,
    status: TournamentStatus,
    /// A username; null once the account is deleted.
    #[schema(example = "north")]
    organiser: Option<String>,
    /// The organiser's.
    #[serde(flatten)]
    badges: Badges,
    kind: Kind,
    setup: Setup,
    clock: Option<Control>,
    rated: bool,
    /// The latest round that has begun; 0 before the first.
    round: u32,
    /// The rounds that are planned. Outside a Swiss, they follow from `players`.
    rounds: u32,
    games_per_pair: u32,
    round_break_s: u32,
    no_show_s: u32,
    visibility: Visibility,
    /// How many have entered. Those who have withdrawn since the start count too.
    players: u32,
    max_players: u32,
    /// Null if only its organiser starts it.
    starts_at: Option<Time>,
    /// The end of the break; null outside one.
    next_round_at: Option<Time>,
    created_at: Time,
    started_at: Option<Time>,
    /// When it was finished or cancelled.
    ended_at: Option<Time>,
}

list!(TournamentList of Tournament);

impl From<model::Tournament> for Tournament {
    fn from(tournament: model::Tournament) -> Self {
        let rounds = tournament.rounds();
        let Settings { name, terms, .. } = tournament.settings;
        Self {
            id: tournament.id,
            name,
            format: tournament.settings.format,
            status: tournament.status,
            organiser: tournament.organiser.username,
            badges: tournament.organiser.badges.into(),
            kind: terms.setup.kind(),
            setup: terms.setup,
            clock: terms.clock.map(Control::from),
            rated: terms.rated,
            round: tournament.round,
            rounds,
            games_per_pair: tournament.settings.games_per_pair,
            round_break_s: tournament.settings.round_break_s,
            no_show_s: terms.no_show_s.unwrap_or_default(),
            visibility: tournament.settings.visibility,
            players: tournament.players,
            max_players: tournament.settings.max_players,
            starts_at: tournament.settings.starts_at.map(Time),
            next_round_at: tournament.next_round_at.map(Time),
            created_at: Time(tournament.created_at),
            started_at: tournament.started_at.map(Time),
            ended_at: tournament.ended_at.map(Time),
        }
    }
}

/// A number that is written without a fraction if it has none.
struct Plain(f64);

impl From<Points> for Plain {
    fn from(points: Points) -> Self {
        Self(points.as_f64())
    }
}

impl Serialize for Plain {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.0.fract() == 0.0 {
            serializer.serialize_i64(self.0 as i64)
        } else {
            serializer.serialize_f64(self.0)
        }
    }
}

/// One game of a tournament, or a bye.
#[derive(Serialize, ToSchema)]
pub struct Pairing {
    #[schema(value_type = String, example = "p7LxV2aRd9Gs")]
    id: PairingId,
    round: u32,
    /// From 1 in its round. The games of one match share it. In a knockout for two, the winners of
    /// tables 1 and 2 meet at table 1 of the next round, and so on.
    table: u32,
    /// Usernames by seat, with null for a deleted account. A bye has one.
    #[schema(example = json!(["north", "south"]))]
    players: Vec<Option<String>>,
    /// By seat.
    #[schema(value_type = Vec<u32>)]
    start_numbers: Vec<usize>,
    /// Null for a bye, and if a player had withdrawn.
    #[schema(value_type = Option<String>)]
    game_id: Option<GameId>,
    /// By seat; null while the game goes on.
    #[schema(value_type = Option<Vec<f64>>, example = json!([1, 0]))]
    points: Option<Vec<Plain>>,
    /// Whether a player did not come, or had withdrawn.
    forfeit: bool,
    /// Set if the organiser has given the points.
    ruling: Option<Ruling>,
}

list!(PairingList of Pairing);

/// Why the organiser has overruled a game.
#[derive(Serialize, ToSchema)]
struct Ruling {
    reason: String,
    created_at: Time,
}

impl Pairing {
    pub fn new(pairing: model::Pairing, entrants: &[Entrant]) -> Self {
        let name = |&player: &usize| entrants.get(player)?.user.username.clone();
        let outcome = pairing.outcome();
        Self {
            id: pairing.id,
            round: pairing.round,
            table: pairing.table,
            players: pairing.players.iter().map(name).collect(),
            start_numbers: pairing.players.iter().map(|player| player + 1).collect(),
            game_id: pairing.game_id,
            forfeit: outcome.as_ref().is_some_and(crosstable::Outcome::is_forfeit),
            points: outcome.map(|it| it.points.into_iter().map(Plain::from).collect()),
            ruling: pairing
                .ruling
                .map(|it| Ruling { reason: it.reason, created_at: Time(it.created_at) }),
        }
    }
}

/// A player's place in a tournament.
#[derive(Serialize, ToSchema)]
pub struct TournamentStanding {
    /// From 1.
    rank: u32,
    /// From 1. Until the start, it changes as players enter.
    #[schema(value_type = u32)]
    start_number: usize,
    /// Null once the account is deleted.
    #[schema(example = "north")]
    username: Option<String>,
    #[serde(flatten)]
    badges: Badges,
    /// The rating that its start number goes by.
    rating: i64,
    #[schema(value_type = f64)]
    points: Plain,
    tie_breaks: TieBreaks,
    /// Whether it has left the tournament, or been taken out of it.
    withdrawn: bool,
}

list!(TournamentStandingList of TournamentStanding);

/// What ranks players with equal points, as FIDE defines it.
#[derive(Serialize, ToSchema)]
struct TieBreaks {
    /// Buchholz without the lowest of those points.
    #[schema(value_type = f64)]
    buchholz_cut1: Plain,
    /// The sum of its opponents' points.
    #[schema(value_type = f64)]
    buchholz: Plain,
    /// The sum of its opponents' points, each times what it scored against that opponent.
    #[schema(value_type = f64)]
    sonneborn_berger: Plain,
    wins: u32,
}

impl From<&(crosstable::Standing, Entrant)> for TournamentStanding {
    fn from((standing, entrant): &(crosstable::Standing, Entrant)) -> Self {
        let tie_breaks = &standing.tie_breaks;
        Self {
            rank: standing.rank,
            start_number: standing.player + 1,
            username: entrant.user.username.clone(),
            badges: entrant.user.badges.into(),
            rating: entrant.rating,
            points: standing.points.into(),
            tie_breaks: TieBreaks {
                buchholz_cut1: Plain(tie_breaks.buchholz_cut1),
                buchholz: Plain(tie_breaks.buchholz),
                sonneborn_berger: Plain(tie_breaks.sonneborn_berger),
                wins: tie_breaks.wins,
            },
            withdrawn: entrant.is_out(),
        }
    }
}
