//! The rows of `games` and `players`, which are derived from a game's log.

use smol_str::SmolStr;

use super::args::{args, to_json};
use super::challenges::{read_staging, write_staging};
use super::listing::in_order;
use super::row::{Row, parse};
use super::{Error, Found, Reader, Result, Transaction, stored};
use crate::games::{Kind, Setup};
use crate::model::{
    Badges, Challenge, ChallengeId, ChatTally, GameId, GameSummary, Player, Rating, TournamentId,
    UserId, UserRef,
};
use crate::rules::{Millis, Seat};
use crate::table::Turn;

/// The players of `games g`, as one column. A username holds no space or comma.
pub(super) const PLAYERS: &str = "(SELECT string_agg(
        p.seat || ' ' || p.user_id || ' ' || p.rating || ' ' || coalesce(p.deviation, 0)
            || ' ' || p.takebacks_left
            || CASE WHEN p.has_rating THEN ' rated' ELSE ' unrated' END
            || CASE WHEN p.has_left THEN ' left ' ELSE ' plays ' END
            || (SELECT role || CASE WHEN bot_account THEN ' bot ' ELSE ' person ' END
                || coalesce(username, '') FROM users WHERE id = p.user_id), ',')
    FROM players p WHERE p.game_id = g.id) AS players";

/// Those of the tournament of `games g`, if it has one.
pub(super) const INSIDERS: &str = "CASE WHEN g.tournament_id IS NOT NULL
    THEN (SELECT insiders FROM tournaments WHERE id = g.tournament_id) END AS insiders";

/// With [`PLAYERS`] and [`INSIDERS`], the columns that [`read_summary`] needs of `games g`.
pub(super) const SUMMARY: &str = "g.*, CASE WHEN g.status = 'finished'
    THEN (SELECT summary FROM results WHERE game_id = g.id) END AS result";

fn read_player(text: &str) -> Result<(Seat, Player)> {
    let mut words = text.split(' ');
    let mut next = || words.next().ok_or_else(Error::unreadable::<Player>);
    let (seat, id) = (parse(next()?)?, parse(next()?)?);
    let (points, deviation, takebacks_left) = (parse(next()?)?, parse(next()?)?, parse(next()?)?);
    let (is_earned, has_left) = (next()? == "rated", next()? == "left");
    let earned = Rating { points, deviation: (deviation > 0).then_some(deviation), is_earned };
    let rating = if is_earned { earned } else { Rating::FIRST };
    let badges = Badges { role: parse(next()?)?, bot_account: next()? == "bot" };
    let username = Some(next()?).filter(|name| !name.is_empty()).map(str::to_owned);
    Ok((seat, Player { user: UserRef { id, username, badges }, rating, takebacks_left, has_left }))
}

pub(super) fn read_players(aggregated: Option<&str>) -> Result<Vec<Player>> {
    let seats = aggregated.unwrap_or_default().split(',').map(read_player);
    let mut seats = seats.collect::<Result<Vec<_>>>()?;
    // An aggregate promises no order.
    seats.sort_unstable_by_key(|&(seat, _)| seat);
    Ok(seats.into_iter().map(|(_, player)| player).collect())
}

/// The columns `turn`, `deadline` and `other_turns`.
pub(super) fn write_turns(turns: &[Turn]) -> (Option<Seat>, Option<Millis>, Option<String>) {
    let Some((lowest, others)) = turns.split_first() else { return (None, None, None) };
    let written = others.iter().map(|Turn { seat, deadline }| format!(" {seat}:{deadline}"));
    (Some(lowest.seat), Some(lowest.deadline), (!others.is_empty()).then(|| written.collect()))
}

fn read_turns(row: &Row) -> Result<Vec<Turn>> {
    let mut turns = match (row.optional("turn")?, row.optional("deadline")?) {
        (Some(seat), Some(deadline)) => vec![Turn { seat, deadline }],
        (None, None) => Vec::new(),
        _ => return Err(Error::unreadable::<Turn>()),
    };
    for other in row.text("other_turns")?.unwrap_or_default().split_whitespace() {
        let (seat, deadline) = other.split_once(':').ok_or_else(Error::unreadable::<Turn>)?;
        turns.push(Turn { seat: parse(seat)?, deadline: parse(deadline)? });
    }
    Ok(turns)
}

fn write_roles(setup: &Setup) -> Result<Option<String>> {
    let roles = setup.roles();
    let are_usual = setup.module().is_none() && roles == setup.kind().default_setup().roles();
    (!are_usual).then(|| to_json(&roles)).transpose()
}

fn read_roles(row: &Row, kind: Kind) -> Result<Vec<SmolStr>> {
    let Some(json) = row.text("roles")? else {
        return Ok(kind.default_setup().roles());
    };
    serde_json::from_str(json).map_err(|_| Error::unreadable::<Setup>())
}

pub(super) fn read_summary(row: &Row) -> Result<GameSummary> {
    let kind = row.get("kind")?;
    Ok(GameSummary {
        id: row.get("id")?,
        kind,
        module: row.optional("module")?,
        status: row.get("status")?,
        visibility: row.get("visibility")?,
        challenge_id: row.get("challenge_id")?,
        tournament_id: row.optional("tournament_id")?,
        insiders: row.optional("insiders")?,
        version: row.get("version")?,
        ply: row.get("ply")?,
        turns: read_turns(row)?,
        replay_from: row.get("replay_from")?,
        updated_at: row.get("updated_at")?,
        wake_at: row.optional("wake_at")?,
        bot_at: row.optional("bot_at")?,
        rematch_id: row.optional("rematch_id")?,
        chat: ChatTally { messages: row.get("messages")?, edits: row.get("chat_edits")? },
        players_chat: ChatTally {
            messages: row.get("players_messages")?,
            edits: row.get("players_chat_edits")?,
        },
        rated: row.get("rated")?,
        staging: read_staging(row)?,
        created_at: row.get("created_at")?,
        players: read_players(row.text("players")?)?,
        roles: read_roles(row, kind)?,
        result: row.text("result")?.map(stored::read).transpose()?,
    })
}

/// What a game needs besides its table.
pub struct NewGame<'a> {
    pub id: GameId,
    pub ordinal: i64,
    pub challenge: &'a Challenge,
    pub tournament_id: Option<TournamentId>,
    /// By seat.
    pub ratings: &'a [Rating],
    pub now: Millis,
}

/// Writes a game as it stands before entry 0, which `changes::append` adds like any other.
pub async fn insert(db: &mut Transaction, game: NewGame<'_>) -> Result<()> {
    let NewGame { id, ordinal, challenge, tournament_id, ratings, now } = game;
    let Challenge { terms, visibility, .. } = challenge;
    let (kind, staging) = (terms.setup.kind(), write_staging(&challenge.staging)?);
    let sql = "INSERT INTO games (id, ordinal, kind, visibility, challenge_id, rated, rigging,
            roles, has_bot, created_at, updated_at, module, tournament_id, status, version, ply,
            replay_from)
        VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $10, $11, $12, 'active', -1, 0, 1)";
    let (rated, roles) = (terms.rated, write_roles(&terms.setup)?);
    let (has_bot, module) = (challenge.has_bot(), terms.setup.module().cloned());
    let values = args![
        id,
        ordinal,
        kind,
        visibility,
        challenge.id,
        rated,
        staging,
        roles,
        has_bot,
        now,
        module,
        tournament_id
    ];
    db.run(sql, values).await?;

    let ids: Vec<&str> = challenge.participants().map(|one| one.user.id.as_str()).collect();
    let players = ids.iter().zip(ratings).enumerate().map(|(seat, (id, rating))| {
        let opponent = if ids.len() == 2 { ids[1 - seat] } else { "" };
        (seat, id, opponent, rating.points, rating.deviation, rating.is_earned)
    });
    let players: Vec<_> = players.collect();
    let sql = format!(
        "INSERT INTO players (seat, user_id, opponent_id, rating, deviation, has_rating, game_id,
            kind, visibility, ordinal, takebacks_left, rated, status)
        SELECT batch.*, $2, $3, $4, $5, $6, $7, 'active' FROM {}",
        db.batch(
            "seat bigint, user_id text, opponent_id text, rating bigint, deviation bigint,
            has_rating boolean"
        )
    );
    let players = to_json(&players)?;
    db.run(&sql, args![players, id, kind, visibility, ordinal, terms.takebacks, rated])
        .await
        .map(drop)
}

pub async fn find_each(db: &mut Reader, ids: &[GameId]) -> Result<Found<GameId, GameSummary>> {
    let query = format!("SELECT {SUMMARY}, {PLAYERS}, {INSIDERS} FROM games g WHERE g.id");
    db.by_ids(&query, ids, |row| Ok((row.get("id")?, read_summary(row)))).await
}

/// In the order of `ids`.
pub async fn find_all(db: &mut Reader, ids: &[GameId]) -> Result<Vec<GameSummary>> {
    let found = in_order(find_each(db, ids).await?, ids, |&(id, _)| id);
    found.into_iter().map(|(_, summary)| summary).collect()
}

pub async fn find(db: &mut Reader, id: GameId) -> Result<Option<GameSummary>> {
    let sql = format!("SELECT {SUMMARY}, {PLAYERS}, {INSIDERS} FROM games g WHERE g.id = $1");
    db.first(&sql, args![id], read_summary).await
}

pub async fn lock(db: &mut Transaction, id: GameId) -> Result<Option<GameSummary>> {
    lock_unread(db, id).await?;
    find(db, id).await
}

pub async fn lock_unread(db: &mut Transaction, id: GameId) -> Result<()> {
    let sql = format!("SELECT 1 FROM games WHERE id = $1 {}", db.lock());
    db.run(&sql, args![id]).await.map(drop)
}

pub async fn set_rematch(db: &mut Transaction, id: GameId, rematch: ChallengeId) -> Result<()> {
    db.run("UPDATE games SET rematch_id = $2 WHERE id = $1", args![id, rematch]).await.map(drop)
}

/// The active games that a user has not left, newest first.
pub async fn active_of(db: &mut Reader, user_id: UserId) -> Result<Vec<GameId>> {
    let sql =
        "SELECT game_id FROM players WHERE user_id = $1 AND status = 'active' AND NOT has_left
        ORDER BY ordinal DESC";
    db.column(sql, args![user_id]).await
}

/// Which active games to look at.
#[derive(Debug, Clone, Copy)]
pub enum Wanted {
    /// Those in which a deadline may have passed by then: the custom ones, or the others.
    DueAt { time: Millis, custom: bool },
    /// Those whose last entry is from before then.
    UnchangedSince(Millis),
}

/// A page of them, the most pressing first. `after` is the last of the page before.
pub async fn to_look_at(
    db: &mut Reader,
    wanted: Wanted,
    after: Option<(Millis, GameId)>,
) -> Result<Vec<(Millis, GameId)>> {
    let (due_at, changed_before, sort) = match wanted {
        Wanted::DueAt { time, custom: true } => (time, Millis::MAX, "AND module IS NOT NULL"),
        Wanted::DueAt { time, custom: false } => (time, Millis::MAX, "AND module IS NULL"),
        Wanted::UnchangedSince(time) => (Millis::MAX, time, ""),
    };
    let sql = format!(
        "SELECT wake_at, id FROM games WHERE wake_at BETWEEN $1 AND $3 AND updated_at < $4
        {sort} AND (wake_at > $1 OR id > coalesce($2, '')) ORDER BY wake_at, id LIMIT 256"
    );
    let (from, id) = after.map_or((Millis::MIN, None), |(wake_at, id)| (wake_at, Some(id)));
    let values = args![from, id, due_at, changed_before];
    db.all(&sql, values, |row| Ok((row.get(0)?, row.get(1)?))).await
}

/// Leaves a game that can't be replayed alone until a time.
pub async fn put_off(db: &mut Transaction, id: GameId, until: Millis) -> Result<()> {
    let sql = "UPDATE games SET wake_at = $2 WHERE id = $1 AND wake_at < $2";
    db.run(sql, args![id, until]).await.map(drop)
}

pub async fn has_idle_bots(db: &mut Reader, now: Millis) -> Result<bool> {
    let sql = "SELECT id FROM games WHERE bot_at <= $1 LIMIT 1";
    Ok(!db.rows(sql, args![now]).await?.is_empty())
}

/// Claims the games in which a bot's lease has ended.
pub async fn lease_idle_bots(
    db: &mut Transaction,
    now: Millis,
    until: Millis,
) -> Result<Vec<GameId>> {
    let free = if db.is_postgres() { "FOR NO KEY UPDATE SKIP LOCKED" } else { "" };
    let sql = format!(
        "UPDATE games SET bot_at = $2 WHERE id IN
        (SELECT id FROM games WHERE bot_at <= $1 ORDER BY bot_at LIMIT 256 {free}) RETURNING id"
    );
    db.column(&sql, args![now, until]).await
}
