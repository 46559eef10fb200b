//! Which challenges each user has had a part in, in order.

use super::args::{args, to_json};
use super::row::Row;
use super::{Reader, Result, Transaction};
use crate::model::{ChallengeId, Join, UserId};

/// Gives each of these users, who are locked, its next join. Bots have none.
pub async fn add(db: &mut Transaction, id: ChallengeId, user_ids: &[UserId]) -> Result<()> {
    let people: Vec<_> = user_ids.iter().filter(|id| id.bot_level().is_none()).collect();
    let (people, in_ids) = (to_json(&people)?, db.in_ids());
    let sql = format!("UPDATE users SET last_join = last_join + 1 WHERE id {in_ids}");
    db.run(&sql, args![people]).await?;
    let sql = format!(
        "INSERT INTO joins (challenge_id, user_id, number)
        SELECT $2, id, last_join FROM users WHERE id {in_ids}
        ON CONFLICT (challenge_id, user_id) DO UPDATE SET number = excluded.number"
    );
    db.run(&sql, args![people, id]).await.map(drop)
}

/// The number of a user's newest.
pub async fn last(db: &mut Reader, user_id: UserId) -> Result<i64> {
    db.count("SELECT last_join FROM users WHERE id = $1", args![user_id]).await
}

fn read_join(row: &Row) -> Result<Join> {
    Ok(Join {
        number: row.get("number")?,
        challenge_id: row.get("challenge_id")?,
        game_id: row.optional("game_id")?,
        is_seated: row.get("is_seated")?,
        goes_on: row.get("goes_on")?,
    })
}

/// A user's joins up to the number `last`, newest first: those with these numbers, those of the
/// active games and open challenges that it sits in, and those of its newest invitations.
pub async fn find(
    db: &mut Reader,
    user_id: UserId,
    (numbers, last): (&[i64], i64),
    most_invitations: usize,
) -> Result<Vec<Join>> {
    let numbers: Vec<[i64; 1]> = numbers.iter().map(|&number| [number]).collect();
    // Each row is looked up by its whole key, so that no plan reads all that a user has ever played.
    let sql = format!(
        "WITH wanted AS (
            SELECT (SELECT challenge_id FROM joins WHERE user_id = $2 AND number = batch.number) AS id
                FROM {}
            UNION SELECT (SELECT challenge_id FROM games WHERE id = game_id) FROM players
                WHERE user_id = $2 AND status = 'active' AND NOT has_left
            UNION SELECT challenge_id FROM seats WHERE user_id = $2 AND status = 'open' AND accepted
            UNION SELECT challenge_id FROM (SELECT challenge_id FROM seats
                WHERE user_id = $2 AND status = 'open' AND NOT accepted
                ORDER BY ordinal DESC LIMIT $4) AS newest),
        found AS (
            SELECT id AS challenge_id,
                (SELECT number FROM joins WHERE challenge_id = w.id AND user_id = $2) AS number,
                (SELECT status FROM seats WHERE challenge_id = w.id AND user_id || '' = $2) AS status,
                EXISTS (SELECT 1 FROM seats WHERE challenge_id = w.id AND user_id || '' = $2
                    AND accepted) AS is_seated,
                (SELECT game_id FROM challenges WHERE id = w.id) AS game_id
            FROM wanted w)
        SELECT number, challenge_id, is_seated,
            CASE WHEN status = 'accepted' THEN game_id END AS game_id,
            coalesce(status = 'open' OR (status = 'accepted'
                AND (SELECT status FROM games WHERE id = found.game_id) = 'active'), FALSE) AS goes_on
        FROM found WHERE number <= $3 ORDER BY number DESC",
        db.batch("number bigint")
    );
    db.all(&sql, args![to_json(&numbers)?, user_id, last, most_invitations], read_join).await
}
