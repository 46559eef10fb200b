//! Results, leaderboards and ratings.

use actix_web::get;

use super::ServiceConfig;
use crate::api::call::Call;
use crate::api::input::{Moment, parameters};
use crate::api::problem::{Problem, Result};
use crate::api::reply;
use crate::api::shapes::rating::RatingChangeList;
use crate::api::shapes::result::{GameResult, GameResultList, Leaderboard};
use crate::games::Kind;
use crate::model::{
    Caller, Error, LeaderboardFilter, Ranking, ResultDetails, ResultFilter, ResultOrder, Whose,
};
use crate::rules::Outcome;

pub fn register(app: &mut ServiceConfig) {
    app.service(list_results).service(get_result).service(get_leaderboard).service(list_ratings);
}

parameters!(ResultsQuery: paged {
    /// Only this kind of game.
    kind: Option<Kind>,
    /// A username, or `me`.
    player: Option<String>,
    /// `score` needs a `kind`, and gives its high scores: the best score, then the fewest deals.
    sort: Option<ResultOrder>,
    /// With `player`: only games against this username, or a bot such as `bot:1`.
    opponent: Option<String>,
    /// With `player`: only games that ended so for that player.
    outcome: Option<Outcome>,
    /// With `player`: only rated games, or only the others.
    rated: Option<bool>,
    /// With `player`: only games that finished at this time or later.
    #[param(value_type = Option<String>, format = DateTime)]
    since: Option<Moment>,
    /// With `player`: only games that finished before this time.
    #[param(value_type = Option<String>, format = DateTime)]
    before: Option<Moment>,
});

impl ResultsQuery {
    /// These filters look through all of a player's results, and a bot's are those of everyone.
    fn check_details(&self, player: Whose) -> Result<()> {
        let given = [
            self.opponent.as_ref().map(|_| "opponent"),
            self.outcome.map(|_| "outcome"),
            self.rated.map(|_| "rated"),
            self.since.map(|_| "since"),
            self.before.map(|_| "before"),
        ];
        let Some(name) = given.into_iter().flatten().next() else { return Ok(()) };
        match player {
            Whose::Anyone => Err(Problem::invalid(name, "needs a player")),
            Whose::User(id) if id.bot_level().is_some() => {
                Err(Problem::invalid(name, "needs a player who is not a bot"))
            }
            Whose::User(_) | Whose::Nobody => Ok(()),
        }
    }
}

/// List results
///
/// Newest first. A private game's is listed only to its players. High scores count games from the
/// default setup that were played out.
#[utoipa::path(tag = "results", params(ResultsQuery), responses(
    (status = 200, body = GameResultList, description = "A page of results."),
))]
#[get("/v1/results")]
async fn list_results(call: Call<Option<Caller>, ResultsQuery>) -> Result {
    let (kind, order) = (call.query.kind, call.query.sort.unwrap_or_default());
    if order == ResultOrder::Score && kind.is_none() {
        return Err(Problem::invalid("kind", "sort=score needs one, since scores differ by kind"));
    }
    let player = call.app().users.whose(call.who, call.query.player.as_deref()).await?;
    call.query.check_details(player)?;
    let details = ResultDetails {
        opponent: call.app().users.whose(call.who, call.query.opponent.as_deref()).await?,
        outcome: call.query.outcome,
        rated: call.query.rated,
        since: call.query.since.map(|since| since.0),
        before: call.query.before.map(|before| before.0),
    };
    let filter = ResultFilter { viewer: call.user_id(), player, kind, order, details };
    let page = call.app().rankings.results(&filter, &call.paging()?).await?;
    reply::found(
        &call.request,
        &GameResultList::from(page.filter_map(|summary| GameResult::of(&summary))),
    )
}

/// Get a game's result
///
/// The same as the game's `result`. A game that is active or was aborted has none.
#[utoipa::path(tag = "results", responses(
    (status = 200, body = GameResult, description = "The result."),
))]
#[get("/v1/results/{game_id}")]
async fn get_result(call: Call<Option<Caller>>) -> Result {
    let summary = call.app().games.summary(call.who, call.path("game_id").parse()?).await?;
    let none = Error::NotFound("result: the game is active or was aborted");
    reply::found(&call.request, &GameResult::of(&summary).ok_or(none)?)
}

parameters!(LeaderboardQuery: paged {
    /// `points` by default. `rating` lists only those who have played a rated game, and puts the
    /// provisional ratings after the others.
    by: Option<Ranking>,
    /// Whether bot accounts are listed too. By default they are not.
    bot_accounts: Option<bool>,
});

/// Get a leaderboard
///
/// The players of one kind of game, best first.
#[utoipa::path(tag = "results", params(LeaderboardQuery), responses(
    (status = 200, body = Leaderboard, description = "A page of the leaderboard."),
))]
#[get("/v1/leaderboards/{kind}")]
async fn get_leaderboard(call: Call<Option<Caller>, LeaderboardQuery>) -> Result {
    let filter = LeaderboardFilter {
        kind: call.path_as("kind", "kind of game")?,
        by: call.query.by.unwrap_or_default(),
        with_bot_accounts: call.query.bot_accounts == Some(true),
    };
    let page = call.app().rankings.leaderboard(filter, &call.paging()?).await?;
    reply::found(&call.request, &Leaderboard::from(page))
}

parameters!(RatingsQuery: paged {
    /// Only this kind of game.
    kind: Option<Kind>,
});

/// List a user's ratings
///
/// The rating after each of its rated games, newest first.
#[utoipa::path(tag = "results", params(RatingsQuery), responses(
    (status = 200, body = RatingChangeList, description = "A page of the history."),
))]
#[get("/v1/users/{username}/ratings")]
async fn list_ratings(call: Call<Option<Caller>, RatingsQuery>) -> Result {
    let (app, paging) = (call.app(), call.paging()?);
    let user_id = call.named_user().await?;
    let page = app.rankings.history(call.user_id(), (user_id, call.query.kind), &paging).await?;
    reply::found(&call.request, &RatingChangeList::from(page))
}
