//! Challenges and their seats.

use strum::VariantArray;

use super::args::{args, to_json};
use super::listing::{IndexRanges, in_order, one_or_all};
use super::row::Row;
use super::users::read_user_ref;
use super::{Error, Reader, Result, Transaction, stored};
use crate::games::Kind;
use crate::model::{
    Challenge, ChallengeFilter, ChallengeId, ChallengeStatus, Page, Paging, Participant, Resumes,
    Role, UserId, Whose,
};
use crate::rules::{Millis, Seat};
use crate::table::{Snapshot, Staging, Terms};

/// The column `rigging`, which is null unless a sandbox fixes something.
pub(super) fn read_staging(row: &Row) -> Result<Staging> {
    row.text("rigging")?.map_or_else(|| Ok(Staging::default()), stored::read)
}

pub(super) fn write_staging(staging: &Staging) -> Result<Option<String>> {
    (*staging != Staging::default()).then(|| stored::write(staging)).transpose()
}

/// With its seats still empty.
fn read_challenge(row: &Row) -> Result<Challenge> {
    let terms: Terms = stored::read(&row.get::<String>("terms")?)?;
    Ok(Challenge {
        id: row.get("id")?,
        ordinal: row.get("ordinal")?,
        status: row.get("status")?,
        visibility: row.get("visibility")?,
        creator_id: row.get("creator_id")?,
        seats: vec![None; terms.setup.seats()],
        terms,
        resumes: if row.get("is_resumed")? { Resumes::Unseen } else { Resumes::Nothing },
        staging: read_staging(row)?,
        while_online: row.get("while_online")?,
        rating_range: row.optional("rating_range")?,
        game_id: row.optional("game_id")?,
        created_at: row.get("created_at")?,
        expires_at: row.get("expires_at")?,
    })
}

fn read_participant(row: &Row) -> Result<Participant> {
    Ok(Participant {
        user: read_user_ref(row)?,
        invited: row.get("invited")?,
        accepted: row.get("accepted")?,
    })
}

/// Writes a new or changed challenge with its seats.
pub async fn save(db: &mut Transaction, challenge: &Challenge) -> Result<()> {
    let sql = "INSERT INTO challenges (id, ordinal, kind, status, visibility, creator_id, terms,
            rigging, while_online, game_id, created_at, expires_at, rating_range, has_free_seat)
        VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14)
        ON CONFLICT (id) DO UPDATE SET status = excluded.status, game_id = excluded.game_id,
            has_free_seat = excluded.has_free_seat";
    let kind = challenge.terms.setup.kind();
    let terms = stored::write(&challenge.terms)?;
    let staging = write_staging(&challenge.staging)?;
    let has_free_seat = challenge.free_seat().is_some();
    let values = args![
        challenge.id,
        challenge.ordinal,
        kind,
        challenge.status,
        challenge.visibility,
        challenge.creator_id,
        terms,
        staging,
        challenge.while_online,
        challenge.game_id,
        challenge.created_at,
        challenge.expires_at,
        challenge.rating_range,
        has_free_seat,
    ];
    db.run(sql, values).await?;
    save_seats(db, challenge).await
}

/// `counted` are the plies that count toward [`resumed_plies`].
pub async fn set_snapshot(
    db: &mut Transaction,
    id: ChallengeId,
    snapshot: &Snapshot,
    counted: Option<u32>,
) -> Result<()> {
    let sql = "UPDATE challenges SET resumes = $2, resumed_plies = $3 WHERE id = $1";
    db.run(sql, args![id, stored::write(snapshot)?, counted]).await.map(drop)
}

/// What a challenge resumes. It can be large, so it is never read with the challenge.
pub async fn snapshot(db: &mut Reader, id: ChallengeId) -> Result<Option<Snapshot>> {
    let sql = "SELECT resumes FROM challenges WHERE id = $1 AND resumes IS NOT NULL";
    db.first(sql, args![id], |row| stored::read(row.text("resumes")?.unwrap_or_default())).await
}

/// The sum over all of a user's challenges that are still stored.
pub async fn resumed_plies(db: &mut Reader, creator_id: UserId) -> Result<i64> {
    let sql = "SELECT CAST(coalesce(sum(resumed_plies), 0) AS BIGINT) FROM challenges
        WHERE creator_id = $1 AND resumed_plies IS NOT NULL";
    db.count(sql, args![creator_id]).await
}

async fn save_seats(db: &mut Transaction, challenge: &Challenge) -> Result<()> {
    let Challenge { id, status, ordinal, .. } = challenge;
    db.run("DELETE FROM seats WHERE challenge_id = $1", args![id]).await?;
    let mut rows = Vec::new();
    for (seat, taken) in challenge.seats.iter().enumerate() {
        let Some(Participant { user, invited, accepted }) = taken else { continue };
        let role = if user.id == challenge.creator_id { Role::Sent } else { Role::Received };
        rows.push((seat, user.id, invited, accepted, <&str>::from(role)));
    }
    let sql = format!(
        "INSERT INTO seats (seat, user_id, invited, accepted, role, challenge_id, status, kind,
            ordinal) SELECT batch.*, $2, $3, $4, $5 FROM {}",
        db.batch("seat bigint, user_id text, invited boolean, accepted boolean, role text")
    );
    let kind = challenge.terms.setup.kind();
    db.run(&sql, args![to_json(&rows)?, id, status, kind, ordinal]).await.map(drop)
}

/// In the order of `ids`.
pub async fn find_all(db: &mut Reader, ids: &[ChallengeId]) -> Result<Vec<Challenge>> {
    if ids.is_empty() {
        return Ok(Vec::new());
    }
    // A challenge comes once for each of its taken seats.
    let sql = format!(
        "SELECT c.id, c.ordinal, c.status, visibility, creator_id, terms, rigging, while_online,
            game_id, c.created_at, expires_at, rating_range, resumes IS NOT NULL AS is_resumed,
            s.seat, s.user_id, s.invited, s.accepted, u.username, u.role, u.bot_account
        FROM challenges c
        JOIN seats s ON s.challenge_id = c.id JOIN users u ON u.id = s.user_id
        WHERE c.id {} ORDER BY c.id",
        db.in_ids()
    );
    let mut challenges: Vec<Challenge> = Vec::new();
    for row in db.rows(&sql, args![to_json(ids)?]).await? {
        let id = row.get("id")?;
        let mut challenge = match challenges.pop_if(|last| last.id == id) {
            Some(begun) => begun,
            None => read_challenge(&row)?,
        };
        let seat = challenge.seats.get_mut(row.get::<Seat>("seat")?);
        *seat.ok_or_else(Error::unreadable::<Challenge>)? = Some(read_participant(&row)?);
        challenges.push(challenge);
    }
    Ok(in_order(challenges, ids, |challenge| challenge.id))
}

pub async fn find(db: &mut Reader, id: ChallengeId) -> Result<Option<Challenge>> {
    Ok(find_all(db, &[id]).await?.pop())
}

pub async fn lock(db: &mut Transaction, id: ChallengeId) -> Result<Option<Challenge>> {
    let sql = format!("SELECT id FROM challenges WHERE id = $1 {}", db.lock());
    let locked = db.column(&sql, args![id]).await?;
    Ok(find_all(db, &locked).await?.pop())
}

pub async fn list(
    db: &mut Reader,
    filter: &ChallengeFilter,
    paging: &Paging,
) -> Result<Page<Challenge>> {
    list_ranges(db, filter, &ranges(filter, filter.role.is_none()), paging).await
}

/// Only those of [`list`] that involve the viewer.
pub async fn list_own(
    db: &mut Reader,
    filter: &ChallengeFilter,
    paging: &Paging,
) -> Result<Page<Challenge>> {
    list_ranges(db, filter, &ranges(filter, false), paging).await
}

async fn list_ranges(
    db: &mut Reader,
    filter: &ChallengeFilter,
    ranges: &IndexRanges,
    paging: &Paging,
) -> Result<Page<Challenge>> {
    if filter.creator == Whose::Nobody {
        return Ok(Page::empty());
    }
    let creator = filter.creator.user_id();
    let users = args![filter.viewer, creator];
    let ids = ranges.page(db, ("ordinal", None), paging, users).await?;
    let challenges = find_all(db, &ids.items).await?;
    Ok(ids.with(challenges))
}

/// The viewer's (`$4`) own challenges and the public ones, of anyone or one creator (`$5`).
fn ranges(filter: &ChallengeFilter, with_public: bool) -> IndexRanges {
    const SEATS: (&str, &str) = ("seats", "challenge_id");
    let kinds = ("kind", &*one_or_all(filter.kind, &Kind::all()));
    let by_anyone = filter.creator == Whose::Anyone;
    let (free, in_free) = if filter.free_seat {
        (
            "AND has_free_seat = TRUE",
            "AND status = 'open' AND (SELECT has_free_seat FROM challenges WHERE id = challenge_id)",
        )
    } else {
        ("", "")
    };
    let mut ranges = IndexRanges::default();
    if filter.viewer.is_some() {
        let own = if by_anyone {
            "user_id = $4"
        } else {
            "user_id = $4 AND (SELECT creator_id FROM challenges WHERE id = challenge_id) = $5"
        };
        let status = [filter.status.unwrap_or(ChallengeStatus::Open).into()];
        let roles = one_or_all(filter.role, Role::VARIANTS);
        ranges.add(
            SEATS,
            &format!("{own} {in_free}"),
            &[("status", &status), ("role", &roles), kinds],
        );
    }
    if with_public && by_anyone {
        let public = format!("status = 'open' AND visibility = 'public' {free}");
        ranges.add(("challenges", "id"), &public, &[kinds]);
    } else if with_public {
        let theirs = "user_id = $5 AND status = 'open' AND role = 'sent'
            AND (SELECT visibility FROM challenges WHERE id = challenge_id) = 'public'";
        ranges.add(SEATS, &format!("{theirs} {in_free}"), &[kinds]);
    }
    ranges
}

/// The newest open challenges that involve a user.
pub async fn open_of(db: &mut Reader, user_id: UserId, limit: usize) -> Result<Vec<ChallengeId>> {
    let sql = "SELECT challenge_id FROM seats WHERE user_id = $1 AND status = 'open'
        ORDER BY ordinal DESC LIMIT $2";
    db.column(sql, args![user_id, limit]).await
}

/// The open challenges that involve both of two users.
pub async fn open_between(db: &mut Reader, one: UserId, other: UserId) -> Result<Vec<ChallengeId>> {
    let sql = "SELECT challenge_id FROM seats WHERE user_id = $1 AND status = 'open'
        INTERSECT SELECT challenge_id FROM seats WHERE user_id = $2 AND status = 'open'";
    db.column(sql, args![one, other]).await
}

/// Open challenges that are out of time, or whose creator has not been seen after `absent_since`.
pub async fn expired(
    db: &mut Reader,
    now: Millis,
    absent_since: Millis,
) -> Result<Vec<ChallengeId>> {
    let sql = "SELECT id FROM challenges WHERE status = 'open' AND expires_at <= $1
        UNION ALL SELECT id FROM challenges
        WHERE status = 'open' AND while_online AND created_at <= $2 AND NOT EXISTS
            (SELECT 1 FROM presence WHERE place = '' AND user_id = creator_id AND seen_at > $2)
        LIMIT 256";
    db.column(sql, args![now, absent_since]).await
}

/// Closes an open challenge without reading it.
pub async fn mark_expired(db: &mut Transaction, id: ChallengeId) -> Result<()> {
    for (table, key) in [("challenges", "id"), ("seats", "challenge_id")] {
        let sql =
            format!("UPDATE {table} SET status = 'expired' WHERE {key} = $1 AND status = 'open'");
        db.run(&sql, args![id]).await?;
    }
    Ok(())
}
