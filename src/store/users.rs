//! Users.

use std::collections::HashMap;

use super::args::{args, to_json};
use super::listing::in_order;
use super::row::Row;
use super::{Reader, Result, Transaction, receipts, records};
use crate::model::{Account, Badges, Record, UserId, UserRef, names};
use crate::rules::Millis;

/// Of a row of `users`: that it is not one of the bots, which every database has.
pub(super) const IS_PERSON: &str = "id NOT LIKE 'bot:%'";

const ACCOUNT: &str = "id, username, username_key, email, email_key, password_hash, role,
    bot_account, email_confirmed, created_at";

/// An account, with what the other tables say of it.
#[derive(Debug, Clone)]
pub struct Profile {
    pub account: Account,
    pub seen_at: Option<Millis>,
    pub playing: bool,
    pub waiting: bool,
    pub records: Vec<Record>,
}

pub(super) fn read_badges(row: &Row) -> Result<Badges> {
    Ok(Badges { role: row.get("role")?, bot_account: row.get("bot_account")? })
}

/// From the columns `user_id`, `username`, `role` and `bot_account`.
pub(super) fn read_user_ref(row: &Row) -> Result<UserRef> {
    let (id, username) = (row.get("user_id")?, row.optional("username")?);
    Ok(UserRef { id, username, badges: read_badges(row)? })
}

fn read_account(row: &Row) -> Result<Account> {
    Ok(Account {
        id: row.get("id")?,
        username: row.get("username")?,
        username_key: row.get("username_key")?,
        email: row.optional("email")?,
        email_key: row.optional("email_key")?,
        email_confirmed: row.get("email_confirmed")?,
        password_hash: row.optional("password_hash")?,
        badges: read_badges(row)?,
        created_at: row.get("created_at")?,
    })
}

/// With no records yet.
fn read_profile(row: &Row) -> Result<Profile> {
    Ok(Profile {
        account: read_account(row)?,
        seen_at: row.optional("seen_at")?,
        playing: row.get("playing")?,
        waiting: row.get("waiting")?,
        records: Vec::new(),
    })
}

pub async fn insert(db: &mut Transaction, account: &Account, ordinal: i64) -> Result<()> {
    let sql = "INSERT INTO users (id, ordinal, created_at) VALUES ($1, $2, $3)";
    db.run(sql, args![account.id, ordinal, account.created_at]).await?;
    update(db, account).await
}

pub async fn update(db: &mut Transaction, account: &Account) -> Result<()> {
    let Account { id, username, username_key, email, email_key, password_hash, .. } = account;
    let sql = "UPDATE users SET username = $2, username_key = $3, email = $4, email_key = $5,
        password_hash = $6, username_look = $7, role = $8, bot_account = $9, email_confirmed = $10
        WHERE id = $1";
    let (look, Badges { role, bot_account }) = (names::look(username), account.badges);
    let values = args![
        id,
        username,
        username_key,
        email,
        email_key,
        password_hash,
        look,
        role,
        bot_account,
        account.email_confirmed
    ];
    db.run(sql, values).await.map(drop)
}

/// The other users' names that have this look. No more can be taken until the transaction ends.
pub async fn lock_lookalikes(db: &mut Transaction, look: &str, but: UserId) -> Result<Vec<String>> {
    db.lock_name(look).await?;
    let sql = "SELECT username FROM users
        WHERE username_look = $1 AND username IS NOT NULL AND id <> $2";
    db.column(sql, args![look, but]).await
}

/// Works out the looks of some users from before there were any, and says whether it found one.
pub async fn fill_in_looks(db: &mut Transaction) -> Result<bool> {
    let sql = format!(
        "SELECT id, username FROM users WHERE username_look IS NULL AND username IS NOT NULL
        LIMIT 1000 {}",
        db.lock()
    );
    let with_look = |row: &Row| Ok((row.get("id")?, names::look(&row.get::<String>("username")?)));
    let looks: Vec<(UserId, String)> = db.all(&sql, args![], with_look).await?;
    let sql = format!(
        "UPDATE users SET username_look = batch.look FROM {} WHERE users.id = batch.user_id",
        db.batch("user_id text, look text")
    );
    Ok(db.run(&sql, args![to_json(&looks)?]).await? > 0)
}

pub async fn find(db: &mut Reader, id: UserId) -> Result<Option<Account>> {
    let sql = format!("SELECT {ACCOUNT} FROM users WHERE id = $1 AND username IS NOT NULL");
    db.first(&sql, args![id], read_account).await
}

/// The names of those of these users that are not deleted.
pub async fn names_of(db: &mut Reader, ids: &[UserId]) -> Result<HashMap<UserId, String>> {
    let sql =
        format!("SELECT id, username FROM users WHERE id {} AND username IS NOT NULL", db.in_ids());
    let names = db.all(&sql, args![to_json(ids)?], |row| Ok((row.get(0)?, row.get(1)?))).await?;
    Ok(names.into_iter().collect())
}

/// `key` is a name as `names::key` folds it.
pub async fn find_by_name(db: &mut Reader, key: &str) -> Result<Option<Account>> {
    let sql = format!("SELECT {ACCOUNT} FROM users WHERE username_key = $1");
    db.first(&sql, args![key], read_account).await
}

/// `key` is an address as `names::key` folds it.
pub async fn find_by_confirmed_email(db: &mut Reader, key: &str) -> Result<Option<UserId>> {
    db.value("SELECT id FROM users WHERE email_key = $1 AND email_confirmed", args![key]).await
}

/// Locks these users, and gives those that are not deleted.
pub async fn lock_all(db: &mut Transaction, ids: &[UserId]) -> Result<Vec<Account>> {
    // A bot's row never changes, and all its games would queue for it.
    let people: Vec<_> = ids.iter().filter(|id| id.bot_level().is_none()).collect();
    let sql = format!(
        "SELECT {ACCOUNT} FROM users WHERE id {} AND username IS NOT NULL ORDER BY id {}",
        db.in_ids(),
        db.lock()
    );
    db.all(&sql, args![to_json(&people)?], read_account).await
}

/// Locks those of these users that nobody else has locked, and names the rest.
pub(super) async fn lock_all_but_busy(db: &mut Transaction, ids: &[UserId]) -> Result<Vec<UserId>> {
    let mut people: Vec<UserId> =
        ids.iter().copied().filter(|id| id.bot_level().is_none()).collect();
    if !people.is_empty() {
        let sql =
            format!("SELECT id FROM users WHERE id {} {} SKIP LOCKED", db.in_ids(), db.lock());
        let locked: Vec<UserId> = db.column(&sql, args![to_json(&people)?]).await?;
        people.retain(|id| !locked.contains(id));
    }
    Ok(people)
}

pub async fn lock(db: &mut Transaction, id: UserId) -> Result<Option<Account>> {
    Ok(lock_all(db, &[id]).await?.pop())
}

/// Nobody else can change who is an admin until the transaction ends. It comes before any user's lock.
pub async fn lock_admins(db: &mut Transaction) -> Result<()> {
    db.lock_name("the admins").await
}

pub async fn count_admins(db: &mut Reader) -> Result<i64> {
    // The first condition is that of the index.
    db.count("SELECT count(*) FROM users WHERE role <> 'member' AND role = 'admin'", args![]).await
}

/// Erases all that is personal, and marks the user as departing.
pub async fn erase(db: &mut Transaction, id: UserId) -> Result<()> {
    if let Some(account) = find(db, id).await? {
        receipts::unname_in_saves(db, &account.username).await?;
    }
    let statements = [
        // Others' answers to their idempotency keys name it in the challenges that they share.
        r#"UPDATE receipts SET body = replace(replace(body,
                '"username":"' || (SELECT username FROM users WHERE id = $1) || '"', '"username":null'),
                '"creator":"' || (SELECT username FROM users WHERE id = $1) || '"', '"creator":null')
            WHERE location LIKE '/v1/challenges/%' AND user_id IN (SELECT user_id FROM seats
                WHERE challenge_id IN (SELECT challenge_id FROM seats WHERE user_id = $1))"#,
        "UPDATE users SET ordinal = NULL, username = NULL, username_key = NULL,
            username_look = NULL, email = NULL, email_key = NULL, password_hash = NULL,
            role = 'member', bot_account = FALSE, email_confirmed = FALSE, leaving = TRUE
            WHERE id = $1",
        "DELETE FROM sanctions WHERE user_id = $1",
        "DELETE FROM reports WHERE user_id = $1",
        "DELETE FROM reports WHERE reporter_id = $1",
        "DELETE FROM blocks WHERE user_id = $1",
        "DELETE FROM blocks WHERE blocked_id = $1",
        "DELETE FROM invitations WHERE used_by = $1",
        "DELETE FROM invitations WHERE creator_id = $1 AND used_by IS NULL",
        "UPDATE mails SET user_id = NULL, send_at = NULL, secret_hash = NULL WHERE user_id = $1",
        "DELETE FROM visits WHERE user_id = $1",
        "DELETE FROM joins WHERE user_id = $1",
        "DELETE FROM tokens WHERE user_id = $1",
        "DELETE FROM reviews WHERE user_id = $1",
        "DELETE FROM saved_games WHERE user_id = $1",
        "DELETE FROM receipts WHERE user_id = $1",
        "DELETE FROM records WHERE user_id = $1",
        "DELETE FROM presence WHERE place = '' AND user_id = $1",
    ];
    for sql in statements {
        db.run(sql, args![id]).await?;
    }
    Ok(())
}

/// Some deleted users whose challenges and games are not all closed yet.
pub async fn departing(db: &mut Reader) -> Result<Vec<UserId>> {
    db.column("SELECT id FROM users WHERE leaving LIMIT 16", args![]).await
}

pub async fn mark_departed(db: &mut Transaction, id: UserId) -> Result<()> {
    if !db.is_postgres() {
        let sql = "INSERT INTO settings VALUES ('rebuild_due', '') ON CONFLICT DO NOTHING";
        db.run(sql, args![]).await?;
    }
    db.run("UPDATE users SET leaving = FALSE WHERE id = $1", args![id]).await.map(drop)
}

/// The seats that a user has taken in open challenges and active games.
pub async fn seats_taken(db: &mut Reader, id: UserId) -> Result<i64> {
    let sql = "SELECT (SELECT count(*) FROM players WHERE user_id = $1 AND status = 'active'
            AND NOT has_left)
        + (SELECT count(*) FROM seats WHERE user_id = $1 AND status = 'open' AND accepted)";
    db.count(sql, args![id]).await
}

/// In the order of `ids`.
pub async fn profiles(db: &mut Reader, ids: &[UserId]) -> Result<Vec<Profile>> {
    let sql = format!(
        "SELECT {ACCOUNT},
            (SELECT seen_at FROM presence WHERE place = '' AND user_id = u.id) AS seen_at,
            EXISTS (SELECT 1 FROM players WHERE user_id = u.id AND status = 'active' AND NOT has_left)
                AS playing,
            EXISTS (SELECT 1 FROM seats WHERE user_id = u.id AND status = 'open' AND accepted)
                AS waiting
        FROM users u WHERE id {} AND username IS NOT NULL",
        db.in_ids()
    );
    let mut profiles = db.all(&sql, args![to_json(ids)?], read_profile).await?;
    for record in records::of_users(db, ids).await? {
        if let Some(owner) = profiles.iter_mut().find(|one| one.account.id == record.user_id) {
            owner.records.push(record);
        }
    }
    Ok(in_order(profiles, ids, |profile| profile.account.id))
}
