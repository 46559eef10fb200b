//! Finding the challenge that a seek leads to. `wanted` is the one that it would open itself.

use super::args::args;
use super::{Reader, Result, blocks, stored};
use crate::model::{Challenge, ChallengeId, FIRST_RATING};

/// Open challenges `c` with the wanted terms and a free seat, as of the time `$3`. One that waits
/// for an invited user is left out, since that user may never come.
const ALIKE: &str = "c.status = 'open' AND c.visibility = 'public' AND c.kind = $1
    AND substr(c.terms, 1, length($2)) = $2 AND c.expires_at > $3 AND c.resumes IS NULL
    AND (SELECT count(*) FROM seats WHERE challenge_id = c.id) < $4
    AND NOT EXISTS (SELECT 1 FROM seats WHERE challenge_id = c.id AND NOT accepted)";

/// The oldest that the seeker is not in, where everyone is within its range of `rating`, and no
/// block stands between them.
pub async fn to_join(
    db: &mut Reader,
    wanted: &Challenge,
    rating: i64,
) -> Result<Option<ChallengeId>> {
    let gap = format!("abs(coalesce(r.ranked_rating, {FIRST_RATING}) - $7)");
    let blocked = blocks::between("s.user_id", "$5");
    let sql = format!(
        "SELECT id FROM challenges c WHERE {ALIKE} AND NOT EXISTS (
            SELECT 1 FROM seats s JOIN users u ON u.id = s.user_id
            LEFT JOIN records r ON r.user_id = s.user_id AND r.kind = $1
            WHERE s.challenge_id = c.id AND (s.user_id = $5 OR u.username IS NULL OR {gap} > $6
                OR {blocked} OR (s.user_id = c.creator_id AND {gap} > c.rating_range)))
        ORDER BY ordinal LIMIT 1"
    );
    let Challenge { terms, created_at: now, creator_id: seeker, rating_range, .. } = wanted;
    let (kind, sought, seats) = (terms.setup.kind(), stored::sought(terms)?, wanted.seats.len());
    db.value(&sql, args![kind, sought, now, seats, seeker, rating_range, rating]).await
}

/// The oldest that the seeker waits in already, unless it opened that with another range.
pub async fn waited_in(db: &mut Reader, wanted: &Challenge) -> Result<Option<ChallengeId>> {
    let sql = format!(
        "SELECT c.id FROM seats own JOIN challenges c ON c.id = own.challenge_id
        WHERE own.user_id = $5 AND own.status = 'open' AND {ALIKE}
            AND (c.creator_id <> $5 OR c.rating_range IS NOT DISTINCT FROM $6)
        ORDER BY c.ordinal LIMIT 1"
    );
    let Challenge { terms, created_at: now, creator_id: seeker, rating_range, .. } = wanted;
    let (kind, sought, seats) = (terms.setup.kind(), stored::sought(terms)?, wanted.seats.len());
    db.value(&sql, args![kind, sought, now, seats, seeker, rating_range]).await
}
