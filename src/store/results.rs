//! Storing that games are over.

use super::args::{args, to_json};
use super::{Result, Transaction, stored};
use crate::model::{GameResult, GameSummary, SeatResult};

/// Sorts by the best score, then by the fewest deals.
fn high_score_key(result: &GameResult, seat: &SeatResult) -> Option<i64> {
    const ABOVE_ANY_DEALS: i64 = 1 << 20;
    let deals = i64::from(result.deals.unwrap_or(0));
    seat.high_score.then(|| seat.score.halves.saturating_mul(ABOVE_ANY_DEALS).saturating_sub(deals))
}

/// Stores the status of games that are over, and their results. Each comes with an ordinal.
pub async fn close_games(db: &mut Transaction, games: &[(&GameSummary, i64)]) -> Result<()> {
    update_games(db, games).await?;
    update_players(db, games).await?;
    insert_results(db, games).await
}

async fn update_games(db: &mut Transaction, games: &[(&GameSummary, i64)]) -> Result<()> {
    let rows: Vec<_> = games.iter().map(|(game, _)| (game.id, <&str>::from(game.status))).collect();
    let sql = format!(
        "UPDATE games SET status = batch.status FROM {} WHERE games.id = batch.game_id",
        db.batch("game_id text, status text")
    );
    db.run(&sql, args![to_json(&rows)?]).await.map(drop)
}

async fn update_players(db: &mut Transaction, games: &[(&GameSummary, i64)]) -> Result<()> {
    let mut rows = Vec::new();
    for &(game, ordinal) in games {
        let result = game.result.as_ref();
        for seat in 0..game.players.len() {
            let high_score = result.and_then(|result| high_score_key(result, &result.seats[seat]));
            let finished = result.map(|_| ordinal);
            rows.push((game.id, seat, <&str>::from(game.status), finished, high_score));
        }
    }
    let sql = format!(
        "UPDATE players SET status = batch.status, finished_ordinal = batch.finished,
            high_score = batch.high_score
        FROM {} WHERE players.game_id = batch.game_id AND players.seat = batch.seat",
        db.batch("game_id text, seat bigint, status text, finished bigint, high_score bigint")
    );
    db.run(&sql, args![to_json(&rows)?]).await.map(drop)
}

async fn insert_results(db: &mut Transaction, games: &[(&GameSummary, i64)]) -> Result<()> {
    let mut rows = Vec::new();
    for &(game, ordinal) in games {
        let Some(result) = &game.result else { continue };
        let best = result.seats.iter().filter_map(|seat| high_score_key(result, seat)).max();
        let (kind, visibility) = (<&str>::from(game.kind), <&str>::from(game.visibility));
        rows.push((game.id, kind, visibility, ordinal, best, stored::write(result)?));
    }
    let sql = format!(
        "INSERT INTO results (game_id, kind, visibility, finished_ordinal, high_score, summary)
        SELECT * FROM {}",
        db.batch(
            "game_id text, kind text, visibility text, finished bigint, high_score bigint,
            summary text"
        )
    );
    db.run(&sql, args![to_json(&rows)?]).await.map(drop)
}
