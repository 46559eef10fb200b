//! Games as PGN or as JSON.

use actix_web::HttpResponse;
use actix_web::http::header::HeaderValue;
use serde::Deserialize;
use serde_json::Value;

use super::reply;
use crate::api::long_file::{self, LongFile};
use crate::api::problem::Result;
use crate::app::GameFile;
use crate::lichess::call::{Call, named_game, wants_json};
use crate::lichess::errors::no_such_option;
use crate::lichess::fields::Flag;
use crate::lichess::shapes::export::{Extras, export};
use crate::lichess::shapes::{ColorChoice, terms};
use crate::lichess::stream::{NDJSON, as_lines};
use crate::lichess::variant::CHESS;
use crate::model::{
    self, Caller, Error, GameFilter, GameStatus, GameSummary, Paging, ResultDetails, ResultFilter,
    UserId, Walk, Whose,
};
use crate::rules::Millis;

const PGN: &str = "application/x-chess-pgn";

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Options {
    moves: Option<Flag>,
    clocks: Option<Flag>,
    #[serde(default)]
    pgn_in_json: Flag,
    #[serde(default)]
    last_fen: Flag,
    // The rest choose among a user's games.
    max: Option<usize>,
    since: Option<Millis>,
    until: Option<Millis>,
    vs: Option<String>,
    rated: Option<Flag>,
    color: Option<ColorChoice>,
    perf_type: Option<String>,
    #[serde(default)]
    ongoing: Flag,
    finished: Option<Flag>,
    #[serde(default)]
    analysed: Flag,
    sort: Option<String>,
}

type ExportCall = Call<Option<Caller>, Options>;

pub async fn one(call: ExportCall) -> Result {
    let id = named_game(&call).await?;
    let file = call.app().exports.open(call.who, call.spender(), id, None).await?;
    if wants_json(&call) {
        return reply(as_json(&call, file, true).await?);
    }
    Ok(HttpResponse::Ok().content_type(PGN).body(as_pgn(file).await?))
}

async fn as_pgn(mut file: GameFile) -> model::Result<String> {
    file.next_part(|text, _| text).await?.ok_or(Error::Internal)
}

async fn as_json(
    call: &ExportCall,
    file: GameFile,
    clocks_are_usual: bool,
) -> model::Result<Value> {
    let (app, options) = (call.app(), &call.body.0);
    let game = app.games.replay(call.who, file.game.id).await?;
    let moves = app.history.moves(call.who, &game, 0, &Paging::first(usize::MAX)).await?.items;
    let extras = Extras {
        moves: options.moves.is_none_or(|flag| flag.0),
        clocks: options.clocks.map_or(clocks_are_usual, |flag| flag.0),
        last_fen: options.last_fen.0,
        pgn: if options.pgn_in_json.0 { Some(as_pgn(file).await?) } else { None },
    };
    Ok(export(&game, &moves, extras))
}

pub async fn of_user(call: ExportCall) -> Result {
    let options = &call.body.0;
    if options.analysed.0 {
        return Err(no_such_option("analysed", "a choice by analysis"));
    } else if options.sort.as_ref().is_some_and(|sort| sort != "dateDesc") {
        return Err(no_such_option("sort", "any order but dateDesc"));
    }
    let player = call.named_user().await?;
    let (name, media_type) =
        if wants_json(&call) { ("games.ndjson", NDJSON) } else { ("games.pgn", PGN) };
    let write =
        async move |call: &ExportCall, out: &mut LongFile| write_games(call, player, out).await;
    long_file::send(call, (name.into(), HeaderValue::from_static(media_type)), write).await
}

/// Those in progress come first.
async fn write_games(call: &ExportCall, id: UserId, out: &mut LongFile<'_>) -> model::Result<()> {
    let (app, options) = (call.app(), &call.body.0);
    let details = ResultDetails {
        opponent: app.users.whose(call.who, options.vs.as_deref()).await?,
        rated: options.rated.map(|flag| flag.0),
        since: options.since,
        before: options.until.map(|until| until.saturating_add(1)),
        outcome: None,
    };
    let (viewer, player, kind) = (call.user_id(), Whose::User(id), Some(CHESS));
    let status = Some(GameStatus::Active);
    let active = GameFilter { viewer, player, kind, status, ..GameFilter::default() };
    let finished = ResultFilter { viewer, player, kind, details, ..ResultFilter::default() };
    let mut active = Walk::new(async |page| app.games.list(&active, page).await);
    let mut finished = Walk::new(async |page| app.rankings.results(&finished, page).await);

    let series = app.exports.begin_series(call.who, call.spender()).await?;
    let mut room = options.max.unwrap_or(usize::MAX);
    while room > 0 {
        let game = match if options.ongoing.0 { active.next().await? } else { None } {
            Some(game) if !fits(&game, &details) => continue,
            None if options.finished.is_none_or(|flag| flag.0) => finished.next().await?,
            game => game,
        };
        let Some(game) = game else { break };
        if is_chosen(call, &game, id).await? {
            let file = series.file(game, CHESS.extension(), 0);
            out.write(&as_text(call, file).await?).await?;
            room -= 1;
        }
    }
    Ok(())
}

/// The list of games in progress has none of these filters.
fn fits(game: &GameSummary, details: &ResultDetails) -> bool {
    let has_opponent = match details.opponent {
        Whose::Anyone => true,
        other => other.user_id().is_some_and(|id| game.seat_of(id).is_some()),
    };
    let times = details.since.unwrap_or(Millis::MIN)..details.before.unwrap_or(Millis::MAX);
    has_opponent
        && times.contains(&game.updated_at)
        && details.rated.is_none_or(|it| it == game.rated)
}

/// By the filters that no list has.
async fn is_chosen(call: &ExportCall, game: &GameSummary, player: UserId) -> model::Result<bool> {
    let Options { color, perf_type, .. } = &call.body.0;
    if color.and_then(ColorChoice::seat).is_some_and(|seat| game.seat_of(player) != Some(seat)) {
        return Ok(false);
    }
    let Some(perfs) = perf_type else { return Ok(true) };
    let (perf, _) = terms::perf(call.app().games.replay(call.who, game.id).await?.table.terms());
    Ok(perfs.split(',').any(|asked| asked == perf))
}

async fn as_text(call: &ExportCall, file: GameFile) -> model::Result<String> {
    if wants_json(call) {
        return Ok(as_lines([as_json(call, file, false).await?]));
    }
    // Clients tell one game from the next by two empty lines.
    Ok(format!("{}\n\n\n", as_pgn(file).await?.trim_end()))
}
