//! Chat.

use super::args::{args, to_json};
use super::row::Row;
use super::users::read_badges;
use super::{Reader, Result, Transaction, blocks};
use crate::model::{ChatView, GameId, Message, MessageId, Page, Paging, UserId};

/// Those that can be shown. A query goes on with `AND`.
const MESSAGES: &str = "SELECT m.*, username, role, bot_account FROM messages m
    JOIN users u ON u.id = m.user_id WHERE username IS NOT NULL AND NOT deleted";

/// Whether the user `$5` has blocked the writer of `m`.
const HIDDEN: &str = "m.user_id IN (SELECT blocked_id FROM blocks WHERE user_id = $5)";

fn read_message(row: &Row) -> Result<Message> {
    Ok(Message {
        id: row.get("id")?,
        game_id: row.get("game_id")?,
        user_id: row.get("user_id")?,
        username: row.get("username")?,
        badges: read_badges(row)?,
        by_player: row.get("by_player")?,
        text: row.get("text")?,
        created_at: row.get("created_at")?,
    })
}

/// Appends a message to a game that is locked.
pub async fn insert(db: &mut Transaction, message: &Message) -> Result<()> {
    let Message { game_id, id, user_id, by_player, text, created_at, .. } = message;
    let sql = "INSERT INTO messages (game_id, id, user_id, by_player, text, created_at, seq)
        SELECT $1, $2, $3, $4, $5, $6, coalesce(max(seq), 0) + 1 FROM messages WHERE game_id = $1";
    db.run(sql, args![game_id, id, user_id, by_player, text, created_at]).await?;
    let sql = "UPDATE games SET messages = messages + 1,
        players_messages = players_messages + $2 WHERE id = $1";
    db.run(sql, args![game_id, i64::from(*by_player)]).await.map(drop)
}

pub async fn find(db: &mut Reader, game_id: GameId, id: MessageId) -> Result<Option<Message>> {
    let sql = format!("{MESSAGES} AND game_id = $1 AND m.id = $2");
    db.first(&sql, args![game_id, id], read_message).await
}

/// A message's number in its game, for [`list`].
pub async fn number_of(
    db: &mut Reader,
    game_id: GameId,
    players_only: bool,
    id: MessageId,
) -> Result<Option<i64>> {
    let sql = "SELECT seq FROM messages WHERE game_id = $1 AND id = $2 AND (by_player OR NOT $3)";
    db.value(sql, args![game_id, id, players_only]).await
}

/// Those with a number above `after`, oldest first.
pub async fn list(
    db: &mut Reader,
    view: ChatView,
    after: i64,
    paging: &Paging,
) -> Result<Page<Message>> {
    let sql = format!(
        "{MESSAGES} AND game_id = $1 AND seq > $2 AND (by_player OR NOT $3)
            AND NOT {HIDDEN} ORDER BY seq LIMIT $4"
    );
    let (after, limit) = (after.max(paging.key(0).unwrap_or(0)), paging.limit + 1);
    let numbered = |row: &Row| Ok((row.get("seq")?, read_message(row)?));
    let blocker = view.blocker_id();
    let values = args![view.game_id, after, view.players_only, limit, blocker];
    let rows = db.all(&sql, values, numbered).await?;
    Ok(Page::cut(rows, paging, |&(seq, _)| vec![seq]).map(|(_, message)| message))
}

/// Oldest first, without the first `skip`. It counts those whose writers are blocked or just being
/// deleted, and then leaves them out.
pub async fn range(
    db: &mut Reader,
    view: ChatView,
    (skip, limit): (u32, usize),
) -> Result<Vec<Message>> {
    let sql = format!(
        "SELECT m.*, username, role, bot_account FROM (SELECT * FROM messages
            WHERE game_id = $1 AND NOT deleted AND (by_player OR NOT $2)
            ORDER BY seq LIMIT $3 OFFSET $4) AS m
        JOIN users u ON u.id = m.user_id WHERE username IS NOT NULL AND NOT {HIDDEN} ORDER BY seq"
    );
    let blocker = view.blocker_id();
    db.all(&sql, args![view.game_id, view.players_only, limit, skip, blocker], read_message).await
}

/// How many messages in these games a user's blocks hide from it: by game, and by whether players
/// wrote them.
pub async fn count_hidden(
    db: &mut Reader,
    game_ids: &[GameId],
    user_id: UserId,
) -> Result<Vec<(GameId, bool, u32)>> {
    if game_ids.is_empty() || blocks::count(db, user_id).await? == 0 {
        return Ok(Vec::new());
    }
    let sql = format!(
        "SELECT game_id, by_player, count(*) FROM messages WHERE game_id {} AND NOT deleted
            AND user_id || '' IN (SELECT blocked_id FROM blocks WHERE user_id = $2)
        GROUP BY game_id, by_player",
        db.in_ids()
    );
    let read = |row: &Row| Ok((row.get(0)?, row.get(1)?, row.get(2)?));
    db.all(&sql, args![to_json(game_ids)?, user_id], read).await
}

/// With those that have been deleted.
pub async fn count_of(db: &mut Reader, game_id: GameId, user_id: UserId) -> Result<i64> {
    let sql = "SELECT count(*) FROM messages WHERE user_id = $1 AND game_id = $2";
    db.count(sql, args![user_id, game_id]).await
}

/// Some of the games that a user has written in.
pub async fn games_of(db: &mut Reader, user_id: UserId) -> Result<Vec<GameId>> {
    let sql = "SELECT DISTINCT game_id FROM messages WHERE user_id = $1 LIMIT 100";
    db.column(sql, args![user_id]).await
}

/// All of a user's in one game: the first whose id follows `after`.
pub async fn next_of(
    db: &mut Reader,
    user_id: UserId,
    after: Option<GameId>,
) -> Result<Vec<Message>> {
    let sql = format!(
        "{MESSAGES} AND user_id = $1 AND game_id = (SELECT min(game_id) FROM messages
            WHERE user_id = $1 AND NOT deleted AND game_id > coalesce($2, ''))
        ORDER BY seq"
    );
    db.all(&sql, args![user_id, after], read_message).await
}

/// The games that a user has written in most recently.
pub async fn latest_games_of(db: &mut Reader, user_id: UserId) -> Result<Vec<GameId>> {
    let sql = "SELECT game_id FROM messages WHERE user_id = $1
        GROUP BY game_id ORDER BY max(created_at) DESC LIMIT 100";
    db.column(sql, args![user_id]).await
}

/// Notes that a user's messages in these games have changed or gone.
pub async fn count_edit(db: &mut Transaction, game_ids: &[GameId], user_id: UserId) -> Result<()> {
    let sql = format!(
        "UPDATE games SET chat_edits = chat_edits + 1, players_chat_edits = players_chat_edits
            + (SELECT count(*) FROM players WHERE game_id = games.id AND user_id || '' = $2)
        WHERE id IN (SELECT id FROM games WHERE id {} ORDER BY id {})",
        db.in_ids(),
        db.lock()
    );
    db.run(&sql, args![to_json(game_ids)?, user_id]).await.map(drop)
}

/// For a game that is locked.
pub async fn delete(db: &mut Transaction, message: &Message) -> Result<()> {
    let sql = "UPDATE messages SET deleted = TRUE, text = '' WHERE game_id = $1 AND id = $2";
    db.run(sql, args![message.game_id, message.id]).await?;
    recount(db, message.game_id, message.user_id).await
}

/// Erases a user's messages in a game that is locked.
pub async fn erase(db: &mut Transaction, game_id: GameId, user_id: UserId) -> Result<()> {
    let sql = "DELETE FROM messages WHERE game_id = $1 AND user_id = $2";
    db.run(sql, args![game_id, user_id]).await?;
    recount(db, game_id, user_id).await
}

async fn recount(db: &mut Transaction, game_id: GameId, writer_id: UserId) -> Result<()> {
    let count = "SELECT count(*) FROM messages WHERE game_id = $1 AND NOT deleted";
    let sql = format!(
        "UPDATE games SET messages = ({count}), players_messages = ({count} AND by_player)
        WHERE id = $1"
    );
    db.run(&sql, args![game_id]).await?;
    count_edit(db, &[game_id], writer_id).await
}
