//! Challenges and their seats.

use serde::{Deserialize, Serialize};
use strum::VariantArray;
use utoipa::ToSchema;

use super::db::{args, from_json, parse, to_json};
use super::listing::{IndexRanges, in_order, one_or_all};
use super::{Db, Error, Page, Paging, Result, UserRef, Visibility};
use crate::rules::Kind;
use crate::table::{FixedChance, Millis, Snapshot, Terms};

/// Whether a challenge is open, or how it closed.
#[derive(
    Debug,
    Clone,
    Copy,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    ToSchema,
    strum::Display,
    strum::EnumString,
    strum::IntoStaticStr,
    VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum ChallengeStatus {
    Open,
    Accepted,
    Declined,
    Withdrawn,
    Expired,
}

/// A user's side of a challenge.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, Deserialize, ToSchema, strum::IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Role {
    Sent,
    Received,
}

#[derive(Debug, Clone)]
pub struct Challenge {
    pub id: String,
    pub ordinal: i64,
    pub status: ChallengeStatus,
    pub visibility: Visibility,
    pub creator_id: String,
    pub terms: Terms,
    pub resumes: Option<Snapshot>,
    pub rigging: FixedChance,
    pub while_online: bool,
    pub game_id: Option<String>,
    pub created_at: Millis,
    pub expires_at: Millis,
    /// An empty seat is open to anyone.
    pub seats: Vec<Option<Participant>>,
}

/// A user who has taken a seat, or for whom it is kept.
#[derive(Debug, Clone)]
pub struct Participant {
    pub user: UserRef,
    pub invited: bool,
    pub accepted: bool,
}

impl Challenge {
    pub fn participants(&self) -> impl Iterator<Item = &Participant> {
        self.seats.iter().flatten()
    }

    pub fn seat_of(&self, user_id: &str) -> Option<usize> {
        self.seats.iter().position(|seat| seat.as_ref().is_some_and(|one| one.user.id == user_id))
    }
}

#[derive(Debug, Clone, Default)]
pub struct ChallengeFilter {
    pub viewer: Option<String>,
    pub creator: Option<String>,
    pub kind: Option<Kind>,
    pub role: Option<Role>,
    pub status: Option<ChallengeStatus>,
}

/// A challenge, repeated for each of its taken seats.
#[derive(sqlx::FromRow)]
struct SeatRow {
    id: String,
    ordinal: i64,
    status: String,
    visibility: String,
    creator_id: String,
    terms: String,
    resumes: Option<String>,
    rigging: Option<String>,
    while_online: bool,
    game_id: Option<String>,
    created_at: Millis,
    expires_at: Millis,
    seat: i64,
    user_id: String,
    username: Option<String>,
    invited: bool,
    accepted: bool,
}

fn assemble(rows: &[SeatRow]) -> Result<Challenge> {
    let first = rows.first().ok_or_else(Error::unreadable::<Challenge>)?;
    let terms: Terms = from_json(&first.terms)?;
    let participant = |seat: usize| {
        rows.iter().find(|row| row.seat == seat as i64).map(|row| Participant {
            user: UserRef { id: row.user_id.clone(), username: row.username.clone() },
            invited: row.invited,
            accepted: row.accepted,
        })
    };
    Ok(Challenge {
        id: first.id.clone(),
        ordinal: first.ordinal,
        status: parse(&first.status)?,
        visibility: parse(&first.visibility)?,
        creator_id: first.creator_id.clone(),
        seats: (0..terms.setup.kind().seats()).map(participant).collect(),
        terms,
        resumes: first.resumes.as_deref().map(from_json).transpose()?,
        rigging: read_rigging(first.rigging.as_deref())?,
        while_online: first.while_online,
        game_id: first.game_id.clone(),
        created_at: first.created_at,
        expires_at: first.expires_at,
    })
}

pub(super) fn read_rigging(stored: Option<&str>) -> Result<FixedChance> {
    stored.map_or_else(|| Ok(FixedChance::default()), from_json)
}

pub(super) fn write_rigging(rigging: &FixedChance) -> Result<Option<String>> {
    (*rigging != FixedChance::default()).then(|| to_json(rigging)).transpose()
}

impl Db {
    /// Writes a new or changed challenge with its seats.
    pub async fn save_challenge(&mut self, challenge: &Challenge) -> Result<()> {
        let Challenge { id, ordinal, status, creator_id, terms, .. } = challenge;
        let kind = terms.setup.kind();
        let sql =
            "INSERT INTO challenges (id, ordinal, kind, status, visibility, creator_id, terms,
                rigging, while_online, game_id, created_at, expires_at, resumes)
            VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13)
            ON CONFLICT (id) DO UPDATE SET status = excluded.status, game_id = excluded.game_id";
        let (terms, rigging) = (to_json(terms)?, write_rigging(&challenge.rigging)?);
        let resumes = challenge.resumes.as_ref().map(to_json).transpose()?;
        let values = args![
            id,
            *ordinal,
            kind,
            *status,
            challenge.visibility,
            creator_id,
            &terms,
            &rigging,
            challenge.while_online,
            &challenge.game_id,
            challenge.created_at,
            challenge.expires_at,
            &resumes,
        ];
        self.run(sql, values).await?;
        self.run("DELETE FROM seats WHERE challenge_id = $1", args![id]).await?;
        let seats: Vec<_> = (0..)
            .zip(&challenge.seats)
            .filter_map(|(seat, participant): (i64, _)| {
                let Participant { user, invited, accepted } = participant.as_ref()?;
                let role = if user.id == *creator_id { Role::Sent } else { Role::Received };
                Some((seat, &user.id, invited, accepted, <&str>::from(role)))
            })
            .collect();
        let sql = format!(
            "INSERT INTO seats (seat, user_id, invited, accepted, role, challenge_id, status, kind,
                ordinal) SELECT batch.*, $2, $3, $4, $5 FROM {}",
            self.batch("seat bigint, user_id text, invited boolean, accepted boolean, role text")
        );
        self.run(&sql, args![&to_json(&seats)?, id, *status, kind, *ordinal]).await.map(drop)
    }

    pub async fn challenges(&mut self, ids: &[String]) -> Result<Vec<Challenge>> {
        let sql = format!(
            "SELECT c.*, s.seat, s.user_id, s.invited, s.accepted, u.username FROM challenges c
            JOIN seats s ON s.challenge_id = c.id JOIN users u ON u.id = s.user_id
            WHERE c.id {} ORDER BY c.id",
            self.in_ids()
        );
        let rows: Vec<SeatRow> = self.all(&sql, args![&to_json(ids)?]).await?;
        let found = rows.chunk_by(|one, other| one.id == other.id).map(assemble);
        Ok(in_order(found.collect::<Result<_>>()?, ids, |challenge| &challenge.id))
    }

    pub async fn challenge(&mut self, id: &str) -> Result<Option<Challenge>> {
        Ok(self.challenges(&[id.to_owned()]).await?.pop())
    }

    pub async fn lock_challenge(&mut self, id: &str) -> Result<Option<Challenge>> {
        let sql = format!("SELECT id FROM challenges WHERE id = $1 {}", self.lock());
        let locked = self.column(&sql, args![id]).await?;
        Ok(self.challenges(&locked).await?.pop())
    }

    pub async fn list_challenges(
        &mut self,
        filter: &ChallengeFilter,
        paging: &Paging,
    ) -> Result<Page<Challenge>> {
        const SEATS: (&str, &str) = ("seats", "challenge_id");
        let kinds = ("kind", &*one_or_all(filter.kind, Kind::ALL));
        let status = [filter.status.unwrap_or(ChallengeStatus::Open).into()];
        let mut cells = IndexRanges::default();
        if filter.viewer.is_some() {
            let mine = match filter.creator {
                Some(_) => {
                    "user_id = $4 AND (SELECT creator_id FROM challenges WHERE id = challenge_id) = $5"
                }
                None => "user_id = $4",
            };
            let roles = one_or_all(filter.role, Role::VARIANTS);
            cells.add(SEATS, mine, &[("status", &status), ("role", &roles), kinds]);
        }
        match (filter.role, &filter.creator) {
            (Some(_), _) => {}
            (None, Some(_)) => {
                let theirs = "user_id = $5 AND status = 'open' AND role = 'sent'
                    AND (SELECT visibility FROM challenges WHERE id = challenge_id) = 'public'";
                cells.add(SEATS, theirs, &[kinds]);
            }
            (None, None) => {
                let public = "status = 'open' AND visibility = 'public'";
                cells.add(("challenges", "id"), public, &[kinds]);
            }
        }
        let users = args![&filter.viewer, &filter.creator];
        let ids = self.page_of(&cells, ("ordinal", None), paging, users).await?;
        let challenges = self.challenges(&ids.items).await?;
        Ok(ids.with(challenges))
    }

    /// The newest open challenges that involve a user.
    pub async fn open_challenges_of(&mut self, user_id: &str, limit: usize) -> Result<Vec<String>> {
        let sql = "SELECT challenge_id FROM seats WHERE user_id = $1 AND status = 'open'
            ORDER BY ordinal DESC LIMIT $2";
        self.column(sql, args![user_id, limit]).await
    }

    /// Open challenges that are out of time, or whose creator has not been seen after `absent_since`.
    pub async fn expired_challenges(
        &mut self,
        now: Millis,
        absent_since: Millis,
    ) -> Result<Vec<String>> {
        let sql = "SELECT id FROM challenges WHERE status = 'open' AND expires_at <= $1
            UNION ALL SELECT id FROM challenges
            WHERE status = 'open' AND while_online AND created_at <= $2 AND NOT EXISTS
                (SELECT 1 FROM presence WHERE place = '' AND user_id = creator_id AND seen_at > $2)
            LIMIT 256";
        self.column(sql, args![now, absent_since]).await
    }
}
