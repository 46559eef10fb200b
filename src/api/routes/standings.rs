//! A tournament's pairings, standings and files.

use std::cell::Cell;

use actix_web::{get, put};
use serde::Deserialize;
use utoipa::ToSchema;

use super::ServiceConfig;
use super::files::write_games;
use crate::api::call::{Call, Nothing};
use crate::api::input::parameters;
use crate::api::long_file::{self, LongFile};
use crate::api::problem::Result;
use crate::api::reply;
use crate::api::shapes::tournament::{Pairing, PairingList, TournamentStandingList};
use crate::api::tagged::{TEXT, Tagged};
use crate::limits::Spender;
use crate::live::{Shared, Topic};
use crate::model::tournament::{Entrant, Scoresheet};
use crate::model::{Caller, Page, Walk, Whose};

pub fn register(app: &mut ServiceConfig) {
    app.service(list_pairings).service(rule_on_pairing);
    app.service(list_standings).service(export_tournament);
}

parameters!(PairingsQuery: waits, paged {
    /// Only those of this round, from 1.
    round: Option<u32>,
});

/// List a tournament's pairings
///
/// The oldest first. With `If-None-Match`, `wait` holds the request until the page changes.
#[utoipa::path(tag = "tournaments", params(PairingsQuery), responses(
    (status = 200, body = PairingList, description = "A page of pairings."),
))]
#[get("/v1/tournaments/{id}/pairings")]
async fn list_pairings(call: Call<Option<Caller>, PairingsQuery>) -> Result {
    let (tournaments, id) = (&call.app().tournaments, call.id()?);
    let (round, paging) = (call.query.round, call.paging()?);
    let render = async |shared: &Shared| {
        let tournament = tournaments.find(call.who, id, shared).await?;
        let page = async || {
            let (page, entrants) = tournaments.pairings(&tournament, round, &paging).await?;
            Tagged::json(&PairingList::from(page.map(|it| Pairing::new(it, &entrants))))
        };
        shared.once((round, paging.clone()), page).await
    };
    reply::when_new(&call, (Topic::Standings(id), call.query.wait.0), render).await
}

/// The points that the organiser gives, and why.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"points": [1, 0], "reason": "A phone rang"}))]
struct NewRuling {
    /// By seat, each 0 to 1. For two seats: 0, 0.5 or 1, and together 1 at most.
    points: Vec<f64>,
    /// Everyone who can see the tournament can read it.
    #[schema(min_length = 1, max_length = 1000)]
    reason: String,
}

/// Rule on a pairing
///
/// For the organiser. The game keeps its own result, and the round no longer waits for it. In a
/// knockout, only the latest round can be ruled on.
#[utoipa::path(tag = "tournaments", request_body = NewRuling, responses(
    (status = 200, body = Pairing, description = "The pairing."),
    (status = 403, description = "`forbidden`, `muted`"),
    (status = 409, description = "`tournament_closed`"),
))]
#[put("/v1/tournaments/{id}/pairings/{pairing_id}/result")]
async fn rule_on_pairing(call: Call<Caller, Nothing, NewRuling>) -> Result {
    let (ids, NewRuling { points, reason }) =
        ((call.id()?, call.path("pairing_id").parse()?), &call.body);
    let (pairing, entrants) = call.app().organising.rule(call.who, ids, (points, reason)).await?;
    reply::ok(&Pairing::new(pairing, &entrants))
}

parameters!(StandingsQuery: waits, paged {
    /// Only the line of this username, or of `me`.
    player: Option<String>,
});

/// List a tournament's standings
///
/// The best first. Before the start, it lists those who have entered. With `If-None-Match`, `wait`
/// holds the request until the page changes.
#[utoipa::path(tag = "tournaments", params(StandingsQuery), responses(
    (status = 200, body = TournamentStandingList, description = "A page of the standings."),
))]
#[get("/v1/tournaments/{id}/standings")]
async fn list_standings(call: Call<Option<Caller>, StandingsQuery>) -> Result {
    let (app, id, paging) = (call.app(), call.id()?, call.paging()?);
    let player = app.users.whose(call.who, call.query.player.as_deref()).await?;
    let is_wanted = |one: &Entrant| [Whose::Anyone, Whose::User(one.user.id)].contains(&player);
    // After a wait the work is shared, and must not stand in one user's line.
    let spender = Cell::new(call.spender());
    let render = async |shared: &Shared| {
        let tournament = app.tournaments.find(call.who, id, shared).await?;
        let spender = spender.replace(Spender::Audience(id));
        let all = app.tournaments.standings(spender, &tournament, shared).await?;
        let page = Page::of_fixed(all.iter().filter(|(_, entrant)| is_wanted(entrant)), &paging);
        Tagged::json(&TournamentStandingList::from(page))
    };
    reply::when_new(&call, (Topic::Standings(id), call.query.wait.0), render).await
}

/// A tournament's finished `games`, as their kind exports them; FIDE's report file, `trf`; or the
/// standings as `csv`.
#[derive(Clone, Copy, Default, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum TournamentFile {
    #[default]
    Games,
    Trf,
    Csv,
}

parameters!(TournamentExportQuery {
    /// `games` by default. `trf` needs a game for two.
    format: Option<TournamentFile>,
});

/// Export a tournament
///
/// Each game is as the caller could export it alone. The file is sent as it is written.
#[utoipa::path(tag = "tournaments", params(TournamentExportQuery), responses(
    (status = 200, body = String, content_type = "text/plain", description = "The file."),
))]
#[get("/v1/tournaments/{id}/export")]
async fn export_tournament(call: Call<Option<Caller>, TournamentExportQuery>) -> Result {
    let tournament = call.app().tournaments.find(call.who, call.id()?, &Shared::default()).await?;
    let file = call.query.format.unwrap_or_default();
    let extension = match file {
        TournamentFile::Games => tournament.settings.terms.setup.kind().extension(),
        TournamentFile::Trf => "trf",
        TournamentFile::Csv => "csv",
    };
    let name = format!("tournament-{}.{extension}", tournament.id);
    let write = async move |call: &Call<Option<Caller>, _>, out: &mut LongFile| {
        let tournaments = &call.app().tournaments;
        let text = match file {
            TournamentFile::Trf => |sheet: Scoresheet| sheet.trf(),
            TournamentFile::Csv => |sheet: Scoresheet| Ok(sheet.csv()),
            TournamentFile::Games => {
                let games =
                    Walk::new(async |page| tournaments.finished_games(&tournament, page).await);
                return write_games(call, (games, extension), out).await;
            }
        };
        out.write(&tournaments.with_scoresheet(call.spender(), &tournament, text).await??).await
    };
    long_file::send(call, (name, TEXT), write).await
}
