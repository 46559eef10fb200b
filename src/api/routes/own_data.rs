//! The export of a user's own data.

use actix_web::get;
use serde::Serialize;
use strum::VariantArray;

use super::ServiceConfig;
use crate::api::call::Call;
use crate::api::long_file::{self, LongFile};
use crate::api::problem;
use crate::api::shapes::challenge::Challenge;
use crate::api::shapes::club::{AuditEntry, Invitation, Report};
use crate::api::shapes::game::GameSummary;
use crate::api::shapes::own_data::{OwnData, OwnLogin, OwnMail, OwnMessage, OwnSavedGame};
use crate::api::shapes::rating::RatingChange;
use crate::api::shapes::tournament::Tournament;
use crate::api::shapes::user::{Block, Me, PersonalToken};
use crate::api::tagged::JSON;
use crate::app::{App, Series};
use crate::model::tournament::TournamentFilter;
use crate::model::{
    Caller, ChallengeFilter, ChallengeStatus, Error, GameFilter, Page, Paging, Result, Role,
    SaveFilter, Walk, Whose,
};

pub fn register(app: &mut ServiceConfig) {
    app.service(export_me);
}

/// Export my data
///
/// All that is stored about the caller, as one file that is sent as it is written. It holds no
/// password or token, and of each game only what the caller has seen.
#[utoipa::path(tag = "users", security(("bearer" = [])), responses(
    (status = 200, body = OwnData, description = "The file."),
))]
#[get("/v1/users/me/export")]
async fn export_me(call: Call<Caller>) -> problem::Result {
    let write = async |call: &Call<Caller>, file: &mut LongFile| {
        let (app, caller) = (call.app(), call.who);
        let series = app.exports.begin_series(Some(caller), call.spender()).await?;
        let me = Me::from(app.users.me(caller.user_id).await?);
        file.write(&format!("{{\"account\":{}", json(&me)?)).await?;
        let mut out = Lists { file, has_begun: false, has_item: false };
        write_account(app, caller, &mut out).await?;
        write_challenges(app, caller, &mut out).await?;
        write_messages(app, caller, &mut out).await?;
        write_games(app, (caller, &series), &mut out).await?;
        write_saved_games(app, caller, &mut out).await?;
        file.write("]}\n").await
    };
    long_file::send(call, ("parlor-data.json".into(), JSON), write).await
}

async fn write_account(app: &App, me: Caller, out: &mut Lists<'_, '_>) -> Result<()> {
    let (own, id) = (&app.own_data, me.user_id);
    out.list("logins", OwnLogin::from, async |page| own.logins(me, page).await).await?;
    let tokens = async |page: &_| app.sessions.list_tokens(me, page).await;
    out.list("tokens", PersonalToken::from, tokens).await?;
    out.list("mails", OwnMail::from, async |page| own.mails(me, page).await).await?;
    out.list("blocks", Block::from, async |page| app.blocks.list(me, page).await).await?;
    out.list("reports", Report::from, async |page| own.reports(me, page).await).await?;
    out.list("invitations", Invitation::from, async |page| own.invitations(me, page).await).await?;
    out.list("audit", AuditEntry::from, async |page| own.audit(me, page).await).await?;
    let ratings = async |page: &_| app.rankings.history(Some(id), (id, None), page).await;
    out.list("ratings", RatingChange::from, ratings).await?;
    let mine = TournamentFilter { viewer: Some(id), mine: true, ..Default::default() };
    out.list("tournaments", Tournament::from, async |page| app.tournaments.list(&mine, page).await)
        .await
}

async fn write_challenges(app: &App, me: Caller, out: &mut Lists<'_, '_>) -> Result<()> {
    out.begin("challenges").await?;
    for &status in ChallengeStatus::VARIANTS {
        for &role in Role::VARIANTS {
            let (viewer, status, role) = (Some(me.user_id), Some(status), Some(role));
            let filter = ChallengeFilter { viewer, status, role, ..Default::default() };
            out.pages(Challenge::from, async |page| app.lobby.list(&filter, page).await).await?;
        }
    }
    Ok(())
}

async fn write_messages(app: &App, me: Caller, out: &mut Lists<'_, '_>) -> Result<()> {
    out.begin("messages").await?;
    let mut last_game = None;
    while let messages = app.own_data.messages(me, last_game).await?
        && !messages.is_empty()
    {
        for message in messages {
            last_game = Some(message.game_id);
            out.item(&json(&OwnMessage::from(message))?).await?;
        }
    }
    Ok(())
}

async fn write_games(
    app: &App,
    (me, series): (Caller, &Series),
    out: &mut Lists<'_, '_>,
) -> Result<()> {
    out.begin("games").await?;
    let (viewer, player) = (Some(me.user_id), Whose::User(me.user_id));
    let filter = GameFilter { viewer, player, ..Default::default() };
    let mut games = Walk::new(async |page| app.games.list(&filter, page).await);
    while let Some(game) = games.next().await? {
        let summary = json(&GameSummary::new(&game, game.viewer(Some(me))))?;
        out.item(&format!("{{\"game\":{summary},\"file\":\"")).await?;
        let format = game.kind.extension();
        let mut file = series.file(game, format, 0);
        // A long game comes in parts, which make one string.
        while let Some(quoted) = file.next_part(|part, _| json(&part)).await?.transpose()? {
            out.file.write(&quoted[1..quoted.len() - 1]).await?;
        }
        out.file.write("\"}").await?;
    }
    Ok(())
}

async fn write_saved_games(app: &App, me: Caller, out: &mut Lists<'_, '_>) -> Result<()> {
    out.begin("saved_games").await?;
    let mut saves = Walk::new(async |page| app.saves.list(me, &SaveFilter::default(), page).await);
    while let Some(shown) = saves.next().await? {
        let file = match app.files.export_saved_game(me, shown.save.id, None, Vec::new()).await {
            Err(Error::NotFound(_)) => continue,
            exported => exported?.text,
        };
        out.item(&json(&OwnSavedGame { saved_game: shown.into(), file })?).await?;
    }
    Ok(())
}

fn json(value: &impl Serialize) -> Result<String> {
    serde_json::to_string(value).map_err(Error::internal)
}

/// Writes the fields of an object that are lists, an item to a line.
struct Lists<'a, 'b> {
    file: &'a mut LongFile<'b>,
    has_begun: bool,
    /// Whether the list that is being written has one.
    has_item: bool,
}

impl Lists<'_, '_> {
    /// Ends the list before it.
    async fn begin(&mut self, name: &str) -> Result<()> {
        let end = if self.has_begun { "]" } else { "" };
        (self.has_begun, self.has_item) = (true, false);
        self.file.write(&format!("{end},\n\"{name}\":[")).await
    }

    async fn item(&mut self, json: &str) -> Result<()> {
        self.file.write(if self.has_item { ",\n" } else { "\n" }).await?;
        self.has_item = true;
        self.file.write(json).await
    }

    async fn pages<T, Shape: Serialize>(
        &mut self,
        shape: fn(T) -> Shape,
        read: impl AsyncFn(&Paging) -> Result<Page<T>>,
    ) -> Result<()> {
        let mut items = Walk::new(read);
        while let Some(item) = items.next().await? {
            self.item(&json(&shape(item))?).await?;
        }
        Ok(())
    }

    async fn list<T, Shape: Serialize>(
        &mut self,
        name: &str,
        shape: fn(T) -> Shape,
        read: impl AsyncFn(&Paging) -> Result<Page<T>>,
    ) -> Result<()> {
        self.begin(name).await?;
        self.pages(shape, read).await
    }
}
