//! Replays everything that is stored, and compares it with what was derived from it.

use crate::games::custom::{self, ModuleHash};
use crate::model::{
    Game, GameId, GameResult, GameSummary, ReviewId, Save, SaveContent, SaveId, TournamentId,
};
use crate::store::log::GameToVerify;
use crate::store::{self, Reader, Store};

/// `report` is told what each game and saved game is, its id, and what is wrong with it. Of
/// tournaments, reviews and users, it is told only the faulty.
pub async fn verify(
    store: &Store,
    mut report: impl FnMut(&str, &str, Option<String>),
) -> store::Result<()> {
    let game = async |(id, game): (GameId, _)| {
        let fault = game_fault(store, game).await.unwrap_or_else(|it| Some(it.to_string()));
        report("game", id.as_str(), fault);
        id
    };
    for_each(store, store::log::next_to_verify, game).await?;
    let save = async |(id, save): (SaveId, _)| {
        let fault = check_save(store, save).await.err();
        report("saved game", id.as_str(), fault.map(|it| it.to_string()));
        id
    };
    for_each(store, store::saves::next_to_verify, save).await?;
    let tournament = async |id: TournamentId| {
        let fault = tournament_fault(store, id).await.unwrap_or_else(|it| Some(it.to_string()));
        if fault.is_some() {
            report("tournament", id.as_str(), fault);
        }
        id
    };
    for_each(store, store::tournaments::next_to_verify, tournament).await?;
    let review = async |id: ReviewId| {
        if let Err(fault) = check_review(store, id).await {
            report("review", id.as_str(), Some(fault.to_string()));
        }
        id
    };
    for_each(store, store::reviews::next_to_verify, review).await?;
    for id in store::records::out_of_step(&mut store.read().await?).await? {
        report("user", id.as_str(), Some("it has a wrong place on a leaderboard".into()));
    }
    Ok(())
}

/// Reads a table a page at a time. `visit` gives its row's id, which the next page follows.
async fn for_each<Id, Row>(
    store: &Store,
    page_after: impl AsyncFn(&mut Reader, Option<Id>) -> store::Result<Vec<Row>>,
    mut visit: impl AsyncFnMut(Row) -> Id,
) -> store::Result<()> {
    let mut last = None;
    loop {
        let page = page_after(&mut store.read().await?, last.take()).await?;
        if page.is_empty() {
            return Ok(());
        }
        for row in page {
            last = Some(visit(row).await);
        }
    }
}

async fn game_fault(
    store: &Store,
    game: store::Result<GameToVerify>,
) -> store::Result<Option<String>> {
    let game = game?;
    load(store, game.summary.module.as_ref()).await?;
    let names = differences(game)?;
    Ok((!names.is_empty()).then(|| format!("a replay gives another {}", names.join(", "))))
}

async fn check_save(store: &Store, save: store::Result<Save>) -> store::Result<()> {
    let Save { content: SaveContent { snapshot, .. }, created_at, .. } = save?;
    load(store, snapshot.setup.module()).await?;
    Ok(snapshot.table(created_at).map(drop)?)
}

async fn check_review(store: &Store, id: ReviewId) -> store::Result<()> {
    let review = store::reviews::find(&mut store.read().await?, id).await?;
    Ok(review.map(|review| review.judged()).transpose().map(drop)?)
}

async fn tournament_fault(store: &Store, id: TournamentId) -> store::Result<Option<String>> {
    let mut db = store.read().await?;
    let Some(tournament) = store::tournaments::find(&mut db, id).await? else { return Ok(None) };
    let sheet = store::tournaments::scoresheet(&mut db, tournament).await?;
    let has_lost_game = store::pairings::count_lost_games(&mut db, id).await? > 0;
    Ok(has_lost_game.then_some("a pairing's game is missing").or(sheet.fault()).map(String::from))
}

async fn load(store: &Store, module: Option<&ModuleHash>) -> store::Result<()> {
    if let Some(hash) = module.filter(|hash| custom::loaded(hash).is_none()) {
        custom::note_loaded(store::modules::find(&mut store.read().await?, hash).await?.load()?);
    }
    Ok(())
}

fn differences(found: GameToVerify) -> store::Result<Vec<&'static str>> {
    let (stored, log) = (found.summary, found.log);
    let game = Game::new(stored.clone(), log.replay()?);
    let Game { summary: derived, table } = &game;
    let plies: i64 = table.entries_after(-1).iter().map(|&(_, ply)| i64::from(ply)).sum();
    // Inherited moves share the row of the last, unless release 0.1.0 stored them.
    let without_row: i64 = (1..i64::from(table.inherited_plies())).sum();
    // Rows that were taken back keep a ply that no replay shows, and that nothing reads.
    let plies_agree =
        [plies, plies - without_row].contains(&found.plies) || table.has_takeback_after(0);
    let same_players = stored.user_ids().eq(log.players());
    let mut result = game.uncounted_result();
    // Such a result is placed by its scores, which do not tell who resigned.
    if let Some(result) = result.as_mut().filter(|_| found.results_without_places > 0) {
        result.place_by_scores();
    }
    let checks = [
        ("kind", stored.kind == table.kind()),
        ("module", stored.module.as_ref() == table.terms().setup.module()),
        ("status", stored.status == derived.status),
        ("version", stored.version == derived.version),
        ("ply", stored.ply == derived.ply && plies_agree),
        ("turn", stored.to_move() == derived.to_move()),
        ("deadline", (&stored.turns, stored.wake_at) == (&derived.turns, derived.wake_at)),
        ("time of the last change", stored.updated_at == derived.updated_at),
        ("start of replay", stored.replay_from == derived.replay_from),
        ("bot's turn", stored.bot_at.is_some() == game.bot_duty().is_some()),
        ("rated flag", stored.rated == table.terms().rated),
        ("set of players", same_players && found.players_out_of_step == 0),
        ("set of joins", found.players_without_join == 0),
        ("set of roles", stored.roles == table.terms().setup.roles()),
        ("set of leavers", leavers(&stored) == leavers(derived)),
        ("count of takebacks", takebacks(&stored) == takebacks(derived)),
        ("count of results", found.results == i64::from(result.is_some())),
        ("pairing", found.pairings == i64::from(stored.tournament_id.is_some())),
        ("outcome of its pairing", found.pairing_outcome == game.pairing_outcome()),
        ("result", stored.result.map(uncounted) == result),
    ];
    Ok(checks.into_iter().filter(|&(_, same)| !same).map(|(name, _)| name).collect())
}

fn takebacks(game: &GameSummary) -> Vec<u32> {
    game.players.iter().map(|player| player.takebacks_left).collect()
}

fn leavers(game: &GameSummary) -> Vec<bool> {
    game.players.iter().map(|player| player.has_left).collect()
}

/// Points and ratings depend on more than the game.
fn uncounted(mut result: GameResult) -> GameResult {
    for seat in &mut result.seats {
        (seat.points, seat.rating_before) = (0, None);
        (seat.rating_after, seat.deviation_after) = (None, None);
    }
    result
}
