//! Results. Once stored, they are final.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::db::{args, to_json};
use super::games::add_players_cells;
use super::listing::{IndexRanges, one_or_all};
use super::{Db, GameSummary, Page, Paging, Result};
use crate::rules::{Kind, Outcome, Score, Seat, Termination};

/// How a game ended. This is a stored format.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct GameResult {
    pub termination: Termination,
    pub winner: Option<Seat>,
    pub deals: Option<u32>,
    pub seats: Vec<SeatResult>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct SeatResult {
    pub outcome: Outcome,
    pub score: Score,
    pub points: i64,
    pub rating_before: Option<i64>,
    pub rating_after: Option<i64>,
    /// Whether the score is listed among the high scores.
    pub high_score: bool,
}

impl GameResult {
    /// Sorts by the best score, then by the fewest deals.
    fn high_score_key(&self, seat: &SeatResult) -> Option<i64> {
        const ABOVE_ANY_DEALS: i64 = 1 << 20;
        let deals = i64::from(self.deals.unwrap_or(0));
        seat.high_score.then(|| seat.score.halves * ABOVE_ANY_DEALS - deals)
    }
}

/// The order of a list of results.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum ResultOrder {
    #[default]
    Recent,
    Score,
}

#[derive(Debug, Clone, Default)]
pub struct ResultFilter {
    pub viewer: Option<String>,
    pub player: Option<String>,
    pub kind: Option<Kind>,
    pub order: ResultOrder,
}

impl Db {
    /// Stores that these games are over, with their results. Each comes with an ordinal.
    pub async fn close_games(&mut self, games: &[(&GameSummary, i64)]) -> Result<()> {
        let (mut statuses, mut players, mut results) = (Vec::new(), Vec::new(), Vec::new());
        for &(head, ordinal) in games {
            statuses.push((&head.id, head.status));
            let keys: Vec<Option<i64>> = match &head.result {
                Some(result) => result.seats.iter().map(|one| result.high_score_key(one)).collect(),
                None => vec![None; head.players.len()],
            };
            let finished = head.result.as_ref().map(|_| ordinal);
            let row = |(seat, &key)| (&head.id, seat, head.status, finished, key);
            players.extend(keys.iter().enumerate().map(row));
            if let Some(result) = &head.result {
                let best = keys.into_iter().max().flatten();
                results.push((
                    &head.id,
                    head.kind,
                    head.visibility,
                    ordinal,
                    best,
                    to_json(result)?,
                ));
            }
        }
        let sql = format!(
            "UPDATE games SET status = batch.status FROM {} WHERE games.id = batch.game_id",
            self.batch("game_id text, status text")
        );
        self.run(&sql, args![&to_json(&statuses)?]).await?;
        let sql = format!(
            "UPDATE players SET status = batch.status, finished_ordinal = batch.finished,
                high_score = batch.high_score
            FROM {} WHERE players.game_id = batch.game_id AND players.seat = batch.seat",
            self.batch(
                "game_id text, seat bigint, status text, finished bigint, high_score bigint"
            )
        );
        self.run(&sql, args![&to_json(&players)?]).await?;
        let sql = format!(
            "INSERT INTO results (game_id, kind, visibility, finished_ordinal, high_score, summary)
            SELECT * FROM {}",
            self.batch(
                "game_id text, kind text, visibility text, finished bigint, high_score bigint,
                summary text"
            )
        );
        self.run(&sql, args![&to_json(&results)?]).await.map(drop)
    }

    /// Finished games, in the order of their results.
    pub async fn list_results(
        &mut self,
        filter: &ResultFilter,
        paging: &Paging,
    ) -> Result<Page<GameSummary>> {
        let axes = [("kind", &*one_or_all(filter.kind, Kind::ALL))];
        let (order, listed) = match filter.order {
            ResultOrder::Recent => (("finished_ordinal", None), "AND finished_ordinal IS NOT NULL"),
            ResultOrder::Score => {
                (("high_score", Some("finished_ordinal")), "AND high_score IS NOT NULL")
            }
        };
        let mut cells = IndexRanges::default();
        add_players_cells(&mut cells, (&filter.viewer, &filter.player), listed, &axes);
        if filter.player.is_none() {
            cells.add(("results", "game_id"), &format!("visibility = 'public' {listed}"), &axes);
        }
        let ids =
            self.page_of(&cells, order, paging, args![&filter.viewer, &filter.player]).await?;
        let heads = self.heads(&ids.items).await?;
        Ok(ids.with(heads))
    }
}
