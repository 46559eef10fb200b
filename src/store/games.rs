//! The rows that are derived from a game's log.

use serde::{Deserialize, Serialize};
use strum::VariantArray;
use utoipa::ToSchema;

use super::challenges::{read_rigging, write_rigging};
use super::db::{args, from_json, parse, to_json};
use super::listing::{IndexRanges, in_order, one_or_all};
use super::{Db, Error, GameResult, Page, Paging, Result, UserRef, Visibility};
use crate::rules::{Kind, Seat};
use crate::table::{Ending, FixedChance, Millis, Table, Version};

/// Whether a game goes on, has a result, or was called off.
#[derive(
    Debug,
    Clone,
    Copy,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    ToSchema,
    strum::EnumString,
    strum::IntoStaticStr,
    VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum GameStatus {
    Active,
    Finished,
    Aborted,
}

impl GameStatus {
    pub fn of(table: &Table) -> Self {
        match table.ending() {
            None => Self::Active,
            Some(Ending::Finished(_)) => Self::Finished,
            Some(Ending::Aborted) => Self::Aborted,
        }
    }
}

/// All that is known of a game without a replay.
#[derive(Debug, Clone)]
pub struct GameSummary {
    pub id: String,
    pub kind: Kind,
    pub status: GameStatus,
    pub visibility: Visibility,
    pub challenge_id: String,
    pub version: Version,
    pub ply: u32,
    pub turn: Option<Seat>,
    pub deadline: Option<Millis>,
    pub replay_from: Version,
    pub updated_at: Millis,
    pub wake_at: Option<Millis>,
    pub bot_at: Option<Millis>,
    pub rematch_id: Option<String>,
    pub messages: i64,
    pub players_messages: i64,
    pub rated: bool,
    pub rigging: FixedChance,
    pub created_at: Millis,
    pub players: Vec<Player>,
    pub result: Option<GameResult>,
}

#[derive(Debug, Clone)]
pub struct Player {
    pub user: UserRef,
    /// As of the start.
    pub rating: i64,
    pub takebacks_left: u32,
}

pub fn seat_among(players: &[Player], user_id: Option<&str>) -> Option<Seat> {
    players.iter().position(|player| Some(player.user.id.as_str()) == user_id)
}

impl GameSummary {
    pub fn seat_of(&self, user_id: Option<&str>) -> Option<Seat> {
        seat_among(&self.players, user_id)
    }

    /// By seat, for a text that people read.
    pub fn names(&self) -> Vec<&str> {
        let names = self.players.iter().map(|player| player.user.username.as_deref());
        names.map(|name| name.unwrap_or("(deleted)")).collect()
    }

    /// Takes over all that is derived from the log.
    pub fn follow(&mut self, table: &Table) {
        self.status = GameStatus::of(table);
        self.version = table.version();
        self.ply = table.ply();
        self.turn = table.turn();
        self.deadline = table.deadline();
        self.replay_from = table.replay_start();
        self.updated_at = table.updated_at();
        self.wake_at = self.deadline.map(|due| self.wake_at.map_or(due, |wake| wake.min(due)));
        for (seat, player) in self.players.iter_mut().enumerate() {
            player.takebacks_left = table.takebacks_left(seat);
        }
    }
}

/// What a game needs from its challenge, besides its table.
pub struct NewGame<'a> {
    pub id: &'a str,
    pub ordinal: i64,
    pub challenge: &'a super::Challenge,
    pub ratings: &'a [i64],
}

#[derive(Debug, Clone, Default)]
pub struct GameFilter {
    pub viewer: Option<String>,
    pub player: Option<String>,
    pub kind: Option<Kind>,
    pub status: Option<GameStatus>,
    pub my_turn: bool,
}

#[derive(sqlx::FromRow)]
pub(super) struct SummaryRow {
    pub id: String,
    kind: String,
    status: String,
    visibility: String,
    challenge_id: String,
    version: i64,
    ply: i64,
    turn: Option<i64>,
    deadline: Option<Millis>,
    replay_from: i64,
    updated_at: Millis,
    wake_at: Option<Millis>,
    bot_at: Option<Millis>,
    rematch_id: Option<String>,
    messages: i64,
    players_messages: i64,
    rated: bool,
    rigging: Option<String>,
    created_at: Millis,
    players: Option<String>,
    summary: Option<String>,
}

/// The players of `games g`, as one column. A username holds no space or comma.
pub(super) const PLAYERS: &str = "(SELECT string_agg(
        p.seat || ' ' || p.user_id || ' ' || p.rating || ' ' || p.takebacks_left
            || ' ' || coalesce((SELECT username FROM users WHERE id = p.user_id), ''), ',')
    FROM players p WHERE p.game_id = g.id) AS players";

/// With [`PLAYERS`], the columns of a [`SummaryRow`], from `games g`.
pub(super) const HEAD: &str = "g.*, CASE WHEN g.status = 'finished'
    THEN (SELECT summary FROM results WHERE game_id = g.id) END AS summary";

pub(super) fn read_players(aggregated: &str) -> Result<Vec<Player>> {
    let mut seats: Vec<&str> = aggregated.split(',').collect();
    seats.sort_unstable();
    let read = |seat: &str| {
        let [_, id, rating, takebacks_left, username] = seat.split(' ').collect::<Vec<_>>()[..]
        else {
            return Err(Error::unreadable::<Player>());
        };
        let username = (!username.is_empty()).then(|| username.to_owned());
        let user = UserRef { id: id.to_owned(), username };
        Ok(Player { user, rating: parse(rating)?, takebacks_left: parse(takebacks_left)? })
    };
    seats.into_iter().map(read).collect()
}

impl TryFrom<SummaryRow> for GameSummary {
    type Error = Error;

    fn try_from(row: SummaryRow) -> Result<Self> {
        Ok(Self {
            id: row.id,
            kind: parse(&row.kind)?,
            status: parse(&row.status)?,
            visibility: parse(&row.visibility)?,
            challenge_id: row.challenge_id,
            version: row.version,
            ply: row.ply as u32,
            turn: row.turn.map(|seat| seat as Seat),
            deadline: row.deadline,
            replay_from: row.replay_from,
            updated_at: row.updated_at,
            wake_at: row.wake_at,
            bot_at: row.bot_at,
            rematch_id: row.rematch_id,
            messages: row.messages,
            players_messages: row.players_messages,
            rated: row.rated,
            rigging: read_rigging(row.rigging.as_deref())?,
            created_at: row.created_at,
            players: read_players(&row.players.unwrap_or_default())?,
            result: row.summary.as_deref().map(from_json).transpose()?,
        })
    }
}

/// The cells of `players` that a viewer (`$4`) may see of a list of everyone's or a player's (`$5`).
pub(super) fn add_players_cells(
    cells: &mut IndexRanges,
    (viewer, player): (&Option<String>, &Option<String>),
    condition: &str,
    axes: &[(&str, &[&'static str])],
) {
    const SOURCE: (&str, &str) = ("players p", "game_id");
    if player.is_some() {
        cells.add(SOURCE, &format!("user_id = $5 AND visibility = 'public' {condition}"), axes);
    }
    let private = match (viewer, player) {
        (None, _) => return,
        (Some(_), None) => "user_id = $4",
        (Some(_), Some(_)) => {
            "user_id = $5 AND (SELECT count(*) FROM players WHERE game_id = p.game_id
                AND user_id || '' = $4) > 0"
        }
    };
    cells.add(SOURCE, &format!("{private} AND visibility = 'private' {condition}"), axes);
}

impl Db {
    /// Writes a game as it stands before entry 0, which [`Db::append`] adds like any other.
    pub async fn insert_game(&mut self, game: &NewGame<'_>, now: Millis) -> Result<()> {
        let NewGame { id, ordinal, challenge, ratings } = *game;
        let (kind, visibility) = (challenge.terms.setup.kind(), challenge.visibility);
        let sql = "INSERT INTO games (id, ordinal, kind, visibility, challenge_id, rated, rigging,
                created_at, updated_at, status, version, ply, replay_from)
            VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $8, 'active', -1, 0, 1)";
        let (rated, rigging) = (challenge.terms.rated, write_rigging(&challenge.rigging)?);
        self.run(sql, args![id, ordinal, kind, visibility, &challenge.id, rated, &rigging, now])
            .await?;
        let users = challenge.participants().map(|participant| &participant.user.id);
        let players: Vec<_> = (0..).zip(users).zip(ratings).map(|((s, u), r)| (s, u, r)).collect();
        let sql = format!(
            "INSERT INTO players (seat, user_id, rating, game_id, kind, visibility, ordinal,
                takebacks_left, status) SELECT batch.*, $2, $3, $4, $5, $6, 'active' FROM {}",
            self.batch("seat bigint, user_id text, rating bigint")
        );
        let (players, takebacks) = (to_json(&players)?, challenge.terms.takebacks);
        self.run(&sql, args![&players, id, kind, visibility, ordinal, takebacks]).await.map(drop)
    }

    /// In any order. One that is unreadable does not fail the others.
    pub async fn each_head(
        &mut self,
        ids: &[String],
    ) -> Result<Vec<(String, Result<GameSummary>)>> {
        let sql = format!("SELECT {HEAD}, {PLAYERS} FROM games g WHERE g.id {}", self.in_ids());
        let rows: Vec<SummaryRow> = self.all(&sql, args![&to_json(ids)?]).await?;
        Ok(rows.into_iter().map(|row| (row.id.clone(), row.try_into())).collect())
    }

    pub async fn heads(&mut self, ids: &[String]) -> Result<Vec<GameSummary>> {
        let found = in_order(self.each_head(ids).await?, ids, |(id, _)| id);
        found.into_iter().map(|(_, head)| head).collect()
    }

    pub async fn head(&mut self, id: &str) -> Result<Option<GameSummary>> {
        let sql = format!("SELECT {HEAD}, {PLAYERS} FROM games g WHERE g.id = $1");
        self.first::<SummaryRow>(&sql, args![id]).await?.map(GameSummary::try_from).transpose()
    }

    pub async fn lock_head(&mut self, id: &str) -> Result<Option<GameSummary>> {
        self.run(&format!("SELECT 1 FROM games WHERE id = $1 {}", self.lock()), args![id]).await?;
        self.head(id).await
    }

    pub async fn set_rematch(&mut self, id: &str, challenge_id: &str) -> Result<()> {
        let sql = "UPDATE games SET rematch_id = $2 WHERE id = $1";
        self.run(sql, args![id, challenge_id]).await.map(drop)
    }

    pub async fn active_games_of(&mut self, user_id: &str) -> Result<Vec<String>> {
        let sql = "SELECT game_id FROM players WHERE user_id = $1 AND status = 'active'
            ORDER BY ordinal DESC";
        self.column(sql, args![user_id]).await
    }

    /// Games whose deadline may have passed.
    pub async fn due_games(&mut self, now: Millis) -> Result<Vec<String>> {
        let sql = "SELECT id FROM games WHERE wake_at <= $1 ORDER BY wake_at LIMIT 256";
        self.column(sql, args![now]).await
    }

    pub async fn has_idle_bots(&mut self, now: Millis) -> Result<bool> {
        let sql = "SELECT id FROM games WHERE bot_at <= $1 LIMIT 1";
        Ok(!self.column::<String>(sql, args![now]).await?.is_empty())
    }

    /// Claims the games in which a bot's lease has ended.
    pub async fn lease_idle_bots(&mut self, now: Millis, until: Millis) -> Result<Vec<String>> {
        let free = if self.is_postgres() { "FOR NO KEY UPDATE SKIP LOCKED" } else { "" };
        let sql = format!(
            "UPDATE games SET bot_at = $2 WHERE id IN
            (SELECT id FROM games WHERE bot_at <= $1 ORDER BY bot_at LIMIT 256 {free}) RETURNING id"
        );
        self.column(&sql, args![now, until]).await
    }

    pub async fn list_games(
        &mut self,
        filter: &GameFilter,
        paging: &Paging,
    ) -> Result<Page<GameSummary>> {
        let kinds = ("kind", &*one_or_all(filter.kind, Kind::ALL));
        let mut statuses = one_or_all(filter.status, GameStatus::VARIANTS);
        let mut cells = IndexRanges::default();
        if filter.my_turn {
            statuses.retain(|&status| status == <&str>::from(GameStatus::Active));
            let on_turn = "user_id = $4 AND seat = (SELECT turn FROM games WHERE id = p.game_id)
                AND (SELECT count(*) FROM players
                    WHERE game_id = p.game_id AND user_id = coalesce($5, user_id)) > 0";
            cells.add(("players p", "game_id"), on_turn, &[("status", &statuses), kinds]);
        } else {
            let axes = [("status", &*statuses), kinds];
            add_players_cells(&mut cells, (&filter.viewer, &filter.player), "", &axes);
            if filter.player.is_none() {
                cells.add(("games", "id"), "visibility = 'public'", &axes);
            }
        }
        let users = args![&filter.viewer, &filter.player];
        let ids = self.page_of(&cells, ("ordinal", None), paging, users).await?;
        let heads = self.heads(&ids.items).await?;
        Ok(ids.with(heads))
    }
}
