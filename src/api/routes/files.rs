//! Games as files.

use actix_web::http::header::{self, HeaderValue};
use actix_web::web::{Data, Payload};
use actix_web::{HttpMessage, HttpRequest, HttpResponse, get, post};

use super::ServiceConfig;
use crate::api::Context;
use crate::api::call::{Call, Identity, identify};
use crate::api::idempotency::{self, IdempotencyKey};
use crate::api::input::{self, parameters};
use crate::api::long_file::{self, LongFile};
use crate::api::problem::{Problem, Result};
use crate::api::reply;
use crate::api::shapes::save::ImportReport;
use crate::api::tagged::{TEXT, Tagged};
use crate::api::{download, fingerprint};
use crate::app::{File, SentFile, choose_format};
use crate::formats::import::{Charset, Pieces};
use crate::games::Kind;
use crate::limits::{Allowance, Spender};
use crate::model::{self, Caller, GameSummary, Page, Paging, ResultFilter, Reviewed, Walk, Whose};
use crate::rules::Remark;

pub fn register(app: &mut ServiceConfig) {
    app.service(export_game).service(export_saved_game).service(export_user_games);
    app.service(import_games);
}

parameters!(ExportQuery {
    /// The file's extension. Reversi has `pgn`, its default, and `ggf`. The other kinds have one
    /// format each: `pgn` for chess, `phhs` for hold'em, and `txt`.
    format: Option<String>,
    /// For chess: add the review, which must be done, as `[%eval]` comments, NAGs and better moves.
    review: Option<bool>,
});

async fn remarks(
    call: &Call<impl Identity, ExportQuery>,
    reviewed: Reviewed,
) -> Result<Vec<Remark>> {
    if call.query.review != Some(true) {
        return Ok(Vec::new());
    }
    Ok(call.app().reviews.remarks(call.who.user(), reviewed).await?)
}

fn attachment<Who>(
    call: &Call<Who, ExportQuery>,
    (kind, extension): (Kind, &str),
    mut response: HttpResponse,
) -> Result {
    let id = call.path("id");
    let disposition = format!("attachment; filename=\"{kind}-{id}.{extension}\"");
    if let Ok(disposition) = HeaderValue::from_str(&disposition) {
        response.headers_mut().insert(header::CONTENT_DISPOSITION, disposition);
    }
    Ok(response)
}

/// Export a game
///
/// Chess and reversi as PGN, hold'em as PHH, and the others as text. Reversi can also be had as
/// GGF. A card game's file has its finished deals, and only the cards that the caller has seen.
#[utoipa::path(tag = "games", params(ExportQuery), responses(
    (status = 200, body = String, content_type = "text/plain", description = "The file."),
    (status = 409, description = "`game_not_over`"),
))]
#[get("/v1/games/{id}/export")]
async fn export_game(call: Call<Option<Caller>, ExportQuery>) -> Result {
    let format = call.query.format.as_deref();
    let mut file = call.app().exports.open(call.who, call.spender(), call.id()?, format).await?;
    file.remarks = remarks(&call, Reviewed::Game(file.game.id)).await?;
    attachment(
        &call,
        (file.game.kind, file.format),
        download::game_file(&call.request, file).await?,
    )
}

/// Export a saved game
///
/// In the same formats as a game. An imported game keeps its tags.
#[utoipa::path(tag = "saved-games", security(("bearer" = [])), params(ExportQuery), responses(
    (status = 200, body = String, content_type = "text/plain", description = "The file."),
    (status = 409, description = "`game_not_over`"),
))]
#[get("/v1/saved-games/{id}/export")]
async fn export_saved_game(call: Call<Caller, ExportQuery>) -> Result {
    let (id, asked) = (call.id()?, call.query.format.as_deref());
    let remarks = remarks(&call, Reviewed::Save(id)).await?;
    let File { kind, format, text } =
        call.app().files.export_saved_game(call.who, id, asked, remarks).await?;
    // With PGN's own media type, generated clients would not read it as text.
    attachment(&call, (kind, format), Tagged::text(text).large_if_new(&call.request).await)
}

parameters!(UserExportQuery {
    /// A file holds one kind of game.
    kind: Kind,
    /// As for one game.
    format: Option<String>,
});

/// Export all of a user's games
///
/// Its finished games of one kind, newest first, each as the caller could export it alone. The file
/// is sent as it is written.
#[utoipa::path(tag = "games", params(UserExportQuery), responses(
    (status = 200, body = String, content_type = "text/plain", description = "The file."),
))]
#[get("/v1/users/{username}/games/export")]
async fn export_user_games(call: Call<Option<Caller>, UserExportQuery>) -> Result {
    let (player, kind) = (Whose::User(call.named_user().await?), call.query.kind);
    let format = choose_format(kind, call.query.format.as_deref())?;
    let filter =
        ResultFilter { viewer: call.user_id(), player, kind: Some(kind), ..Default::default() };
    let write = async move |call: &Call<_, _>, out: &mut LongFile| {
        let games = Walk::new(async |page| call.app().rankings.results(&filter, page).await);
        write_games(call, (games, format), out).await
    };
    long_file::send(call, (format!("{kind}-games.{format}"), TEXT), write).await
}

/// Writes finished games that the caller may see, one after the other.
pub(super) async fn write_games<
    Query,
    Read: AsyncFn(&Paging) -> model::Result<Page<GameSummary>>,
>(
    call: &Call<Option<Caller>, Query>,
    (mut games, format): (Walk<GameSummary, Read>, &'static str),
    out: &mut LongFile<'_>,
) -> model::Result<()> {
    let series = call.app().exports.begin_series(call.who, call.spender()).await?;
    let mut deals = 0_u32;
    while let Some(game) = games.next().await? {
        let own_deals = game.result.as_ref().and_then(|result| result.deals).unwrap_or(0);
        let mut file = series.file(game, format, deals);
        while let Some(part) = file.next_part(with_gap_at_the_end).await? {
            out.write(&part).await?;
        }
        deals = deals.saturating_add(own_deals);
    }
    Ok(())
}

fn with_gap_at_the_end(part: String, is_last: bool) -> String {
    if is_last { format!("{}\n\n", part.trim_end()) } else { part }
}

parameters!(ImportQuery {
    /// `chess`, `reversi` or `tictactoe`.
    kind: Kind,
    /// The file's encoding, such as `windows-1250`. By default it is the one in `Content-Type`, or
    /// is detected.
    charset: Option<String>,
    /// For chess: the letters for king, queen, rook, bishop and knight, such as `KDTLS`, or a
    /// language, such as `de`. By default, English or whichever common language a game is legal in.
    pieces: Option<String>,
});

impl ImportQuery {
    fn charset(&self, request: &HttpRequest) -> Result<Option<Charset>> {
        let named =
            |label: &str| Charset::named(label).map_err(|why| Problem::invalid("charset", why));
        if let Some(label) = &self.charset {
            return named(label).map(Some);
        }
        let media_type = request.mime_type().ok().flatten();
        let label = media_type.as_ref().and_then(|media_type| media_type.get_param("charset"));
        label.map(|label| named(label.as_str()).map(Charset::if_it_fits)).transpose()
    }

    fn pieces(&self) -> Result<Option<Pieces>> {
        let pieces = self.pieces.as_deref().map(str::parse).transpose();
        pieces.map_err(|why: String| Problem::invalid("pieces", why))
    }
}

/// A file's bytes.
#[derive(utoipa::ToSchema)]
#[schema(value_type = String, format = Binary)]
#[expect(dead_code, reason = "it only describes the body")]
struct Upload(Vec<u8>);

/// Import a file of games
///
/// The body is the file itself, in any encoding. Each good game becomes a saved game, and a
/// bad one is reported without stopping the rest. A request that fails stores nothing.
#[utoipa::path(tag = "saved-games", params(ImportQuery, IdempotencyKey),
    request_body(content = inline(Upload), content_type = "application/octet-stream"),
    responses(
        (status = 200, body = ImportReport, description = "What became of each game."),
        (status = 409, description = "`limit_reached`"),
    ),
)]
#[post("/v1/saved-games/import")]
async fn import_games(context: Data<Context>, request: HttpRequest, body: Payload) -> Result {
    // The body may be large, so it is read only once all else is in order.
    let app = &context.app;
    let caller: Caller = identify(&request, &context).await?;
    context.rates.spend(Allowance::Imports, Spender::User(caller.user_id))?;
    let query: ImportQuery = input::query(request.query_string())?;
    let (kind, charset, pieces) = (query.kind, query.charset(&request)?, query.pieces()?);
    let mut upload = app.uploads.begin(caller).await?;
    let limits = (context.max_import_bytes, "--max-import-bytes");
    let make_room = |bytes| upload.grow_to(bytes);
    let bytes =
        input::bytes(&request, body.into_inner(), limits, context.slow_client, make_room).await?;
    upload.finish().await?;
    let key = idempotency::key(&request, caller, fingerprint::of_bytes(&request, &bytes))?;
    let present = |import| reply::answer(200, None, &ImportReport::from(import));
    let file = SentFile { kind, bytes, charset, pieces };
    let import = async |idempotency: &_| app.files.import(caller, file, idempotency).await;
    reply::send(app.receipts.at_most_once(key, present, import).await?)
}
