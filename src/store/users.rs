//! Users.

use super::db::{args, to_json};
use super::listing::{IndexRanges, in_order};
use super::{Db, Error, Page, Paging, Record, Result};
use crate::table::Millis;

/// A user's own row. A guest has no password.
#[derive(Debug, Clone, sqlx::FromRow)]
pub struct Account {
    pub id: String,
    pub username: String,
    pub username_key: String,
    pub email: Option<String>,
    pub email_key: Option<String>,
    pub password_hash: Option<String>,
    pub created_at: Millis,
}

impl Account {
    pub fn is_guest(&self) -> bool {
        self.password_hash.is_none()
    }
}

/// A user with what it is doing and has done.
#[derive(Debug, Clone, sqlx::FromRow)]
pub struct Profile {
    #[sqlx(flatten)]
    pub account: Account,
    pub seen_at: Option<Millis>,
    pub playing: bool,
    pub waiting: bool,
    #[sqlx(skip)]
    pub records: Vec<Record>,
}

/// A column that no two users may share.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Unique {
    Username,
    Email,
}

impl Error {
    /// The column whose uniqueness a write to an account broke.
    pub fn taken(&self) -> Option<Unique> {
        let Self::Database(sqlx::Error::Database(error)) = self else { return None };
        let named = error.constraint().unwrap_or(error.message());
        let columns = [("username_key", Unique::Username), ("email_key", Unique::Email)];
        let found = columns.into_iter().find(|(column, _)| named.contains(column));
        found.filter(|_| error.is_unique_violation()).map(|(_, unique)| unique)
    }
}

const ACCOUNT: &str = "id, username, username_key, email, email_key, password_hash, created_at";

impl Db {
    pub async fn insert_account(&mut self, account: &Account, ordinal: i64) -> Result<()> {
        let sql = "INSERT INTO users (id, ordinal, created_at) VALUES ($1, $2, $3)";
        self.run(sql, args![&account.id, ordinal, account.created_at]).await?;
        self.update_account(account).await
    }

    pub async fn update_account(&mut self, account: &Account) -> Result<()> {
        let Account { id, username, username_key, email, email_key, password_hash, .. } = account;
        let sql = "UPDATE users SET username = $2, username_key = $3, email = $4, email_key = $5,
            password_hash = $6 WHERE id = $1";
        self.run(sql, args![id, username, username_key, email, email_key, password_hash]).await?;
        Ok(())
    }

    pub async fn account(&mut self, id: &str) -> Result<Option<Account>> {
        let sql = format!("SELECT {ACCOUNT} FROM users WHERE id = $1 AND username IS NOT NULL");
        self.first(&sql, args![id]).await
    }

    pub async fn account_named(&mut self, key: &str) -> Result<Option<Account>> {
        self.first(&format!("SELECT {ACCOUNT} FROM users WHERE username_key = $1"), args![key])
            .await
    }

    /// Locks these users, and gives those that are not deleted.
    pub async fn lock_accounts(&mut self, ids: &[&str]) -> Result<Vec<Account>> {
        // A bot's row never changes, and all its games would queue for it.
        let ids: Vec<_> = ids.iter().filter(|id| crate::bots::Level::of(id).is_none()).collect();
        let sql = format!(
            "SELECT {ACCOUNT} FROM users WHERE id {} AND username IS NOT NULL ORDER BY id {}",
            self.in_ids(),
            self.lock()
        );
        self.all(&sql, args![&to_json(&ids)?]).await
    }

    /// Erases all that is personal, and marks the user as leaving.
    pub async fn erase_account(&mut self, id: &str) -> Result<()> {
        let statements = [
            "UPDATE users SET ordinal = NULL, username = NULL, username_key = NULL, email = NULL,
                email_key = NULL, password_hash = NULL, leaving = TRUE WHERE id = $1",
            "DELETE FROM tokens WHERE user_id = $1",
            "DELETE FROM saved_games WHERE user_id = $1",
            "DELETE FROM receipts WHERE user_id = $1",
            "DELETE FROM records WHERE user_id = $1",
            "DELETE FROM presence WHERE place = '' AND user_id = $1",
        ];
        for sql in statements {
            self.run(sql, args![id]).await?;
        }
        Ok(())
    }

    pub async fn leaving_users(&mut self) -> Result<Vec<String>> {
        self.column("SELECT id FROM users WHERE leaving LIMIT 16", args![]).await
    }

    pub async fn mark_left(&mut self, id: &str) -> Result<()> {
        self.run("UPDATE users SET leaving = FALSE WHERE id = $1", args![id]).await.map(drop)
    }

    /// The seats that a user has taken in open challenges and active games.
    pub async fn seats_taken(&mut self, id: &str) -> Result<i64> {
        let sql = "SELECT (SELECT count(*) FROM players WHERE user_id = $1 AND status = 'active')
            + (SELECT count(*) FROM seats WHERE user_id = $1 AND status = 'open' AND accepted)";
        self.count(sql, args![id]).await
    }

    pub async fn profiles(&mut self, ids: &[String]) -> Result<Vec<Profile>> {
        let sql = format!(
            "SELECT {ACCOUNT},
                (SELECT seen_at FROM presence WHERE place = '' AND user_id = u.id) AS seen_at,
                EXISTS (SELECT 1 FROM players WHERE user_id = u.id AND status = 'active') AS playing,
                EXISTS (SELECT 1 FROM seats WHERE user_id = u.id AND status = 'open' AND accepted)
                    AS waiting
            FROM users u WHERE id {} AND username IS NOT NULL",
            self.in_ids()
        );
        let mut profiles: Vec<Profile> = self.all(&sql, args![&to_json(ids)?]).await?;
        for record in self.records(ids).await? {
            if let Some(owner) = profiles.iter_mut().find(|one| one.account.id == record.user_id) {
                owner.records.push(record);
            }
        }
        Ok(in_order(profiles, ids, |profile| &profile.account.id))
    }

    /// All users, or those seen at a place after a time.
    pub async fn list_users(
        &mut self,
        seen: Option<(&str, Millis)>,
        paging: &Paging,
    ) -> Result<Page<Profile>> {
        let mut cells = IndexRanges::default();
        let (place, since) = seen.unwrap_or_default();
        if seen.is_some() {
            // A join would let the planner walk all users in their order.
            let present =
                "(SELECT user_id, (SELECT ordinal FROM users WHERE id = user_id) AS ordinal
                FROM presence WHERE place = $4 AND seen_at > $5) AS present";
            cells.add((present, "user_id"), "TRUE", &[]);
        } else {
            cells.add(("users", "id"), "TRUE", &[]);
        }
        let ids = self.page_of(&cells, ("ordinal", None), paging, args![place, since]).await?;
        let profiles = self.profiles(&ids.items).await?;
        Ok(ids.with(profiles))
    }
}
