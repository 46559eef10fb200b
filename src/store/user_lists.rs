//! Lists of users. In their conditions, `$4` is a place and `$5` the time since which they were
//! seen there.

use super::args::{Arg, args};
use super::listing::IndexRanges;
use super::row::Row;
use super::users::{Profile, profiles};
use super::{Reader, Result, presence};
use crate::model::{Page, Paging, UserFilter, UserId, names};
use crate::rules::Millis;

/// A join would let the planner walk all users in their order.
const PRESENT: &str = "(SELECT user_id, (SELECT ordinal FROM users WHERE id = user_id) AS ordinal,
        (SELECT role FROM users WHERE id = user_id) AS role,
        (SELECT bot_account FROM users WHERE id = user_id) AS bot_account
    FROM presence WHERE place = $4 AND seen_at > $5) AS present";

/// Newest first, or in a search by name.
pub async fn list(
    db: &mut Reader,
    filter: &UserFilter,
    seen_since: Millis,
    paging: &Paging,
) -> Result<Page<Profile>> {
    let place = filter.at.as_ref().map(presence::place);
    let (seen, start) = (args![place, seen_since], names::key(filter.search.trim()));
    let staff = if filter.only_staff { "role <> 'member'" } else { "TRUE" };
    let bots = if filter.only_bot_accounts { " AND bot_account" } else { "" };
    let condition = &format!("{staff}{bots}");
    let ids = if start.is_empty() {
        let (mut ranges, all) = (IndexRanges::default(), ("users", "id"));
        ranges.add(if place.is_some() { (PRESENT, "user_id") } else { all }, condition, &[]);
        ranges.page(db, ("ordinal", None), paging, seen).await?
    } else if place.is_some() {
        let present = "id IN (SELECT user_id FROM presence WHERE place = $4 AND seen_at > $5)";
        search(db, &start, (&format!("{condition} AND {present}"), seen), paging).await?
    } else {
        search(db, &start, (condition, &[]), paging).await?
    };
    let profiles = profiles(db, &ids.items).await?;
    Ok(ids.with(profiles))
}

/// A cursor holds numbers, so this one spells the last name in code points.
async fn search(
    db: &mut Reader,
    start: &str,
    (condition, own_args): (&str, &[Arg<'_>]),
    paging: &Paging,
) -> Result<Page<UserId>> {
    let letter = |&code: &i64| char::from_u32(code.try_into().ok().filter(|&code| code > 0)?);
    let last: String = paging.after.iter().filter_map(letter).collect();
    let (from, comparison) = if *last < *start { (start, ">=") } else { (&*last, ">") };
    let (end, limit) = (format!("{start}{}", char::MAX), paging.limit + 1);
    let sql = format!(
        "SELECT id, username_key FROM users WHERE username_key {comparison} $1
            AND username_key < $2 AND ordinal IS NOT NULL AND {condition}
        ORDER BY username_key LIMIT $3"
    );
    let read = |row: &Row| Ok((row.get(0)?, row.get::<String>(1)?));
    let found = db.all(&sql, &[args![from, end, limit], own_args].concat(), read).await?;
    let page = Page::cut(found, paging, |(_, key)| key.chars().map(|it| it as i64).collect());
    Ok(page.map(|(id, _)| id))
}
