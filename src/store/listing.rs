//! Paging by an index.
//!
//! A filtered list is a union of ranges. Each fixes every leading column of an index, and so reads
//! at most one page of it, however many rows are stored.

use super::args::{Arg, args};
use super::row::{Row, Value};
use super::{Reader, Result};
use crate::model::{Page, Paging};

/// SQLite refuses more than 500, which a server with many kinds would reach.
const MOST_IN_A_UNION: usize = 400;

/// A column, and the values that it may have. They are names of our own, never users' text.
pub(super) type Choices<'a> = (&'a str, &'a [&'static str]);

struct Range {
    table: &'static str,
    id: &'static str,
    condition: String,
}

/// Ranges of indexes that together hold a list. Their conditions may use `$4` and up.
#[derive(Default)]
pub(super) struct IndexRanges(Vec<Range>);

impl IndexRanges {
    /// Adds a range for each combination of the choices.
    pub fn add(
        &mut self,
        (table, id): (&'static str, &'static str),
        condition: &str,
        choices: &[Choices],
    ) {
        let Some(((column, values), rest)) = choices.split_first() else {
            return self.0.push(Range { table, id, condition: condition.to_owned() });
        };
        for value in *values {
            self.add((table, id), &format!("{condition} AND {column} = '{value}'"), rest);
        }
    }

    pub fn extend(&mut self, more: Self) {
        self.0.extend(more.0);
    }

    /// The ids on a page, in falling order of one or two columns.
    pub async fn page<Id: Value>(
        &self,
        db: &mut Reader,
        order: (&str, Option<&str>),
        paging: &Paging,
        own_args: &[Arg<'_>],
    ) -> Result<Page<Id>> {
        if self.0.is_empty() {
            return Ok(Page::empty());
        }
        let limit = paging.limit + 1;
        let [major, minor] = [0, 1].map(|index| paging.key(index).unwrap_or(i64::MAX));
        let all_args = [args![limit, major, minor], own_args].concat();
        let read = |row: &Row| Ok((row.get("id")?, vec![row.get("major")?, row.get("minor")?]));
        let rows = db.all(&self.union(order), &all_args, read).await?;
        Ok(Page::cut(rows, paging, |(_, keys)| keys.clone()).map(|(id, _)| id))
    }

    fn union(&self, (major, minor): (&str, Option<&str>)) -> String {
        let (before, order) = match minor {
            Some(minor) => {
                (format!("({major}, {minor}) < ($2, $3)"), format!("{major} DESC, {minor} DESC"))
            }
            None => (format!("{major} < $2"), format!("{major} DESC")),
        };
        let minor = minor.unwrap_or("CAST(0 AS BIGINT)");
        let ranges = self.0.iter().map(|Range { table, id, condition }| {
            format!(
                "SELECT * FROM (SELECT {id} AS id, {major} AS major, {minor} AS minor FROM {table}
                WHERE {condition} AND {before} ORDER BY {order} LIMIT $1) AS part"
            )
        });
        let mut parts: Vec<String> = ranges.collect();
        if parts.len() > MOST_IN_A_UNION {
            let group =
                |some: &[String]| format!("SELECT * FROM ({}) AS parts", some.join(" UNION "));
            parts = parts.chunks(MOST_IN_A_UNION).map(group).collect();
        }
        let union = parts.join(" UNION ");
        format!("{union} ORDER BY major DESC, minor DESC LIMIT $1")
    }
}

/// A page of one range, by its column `ordinal`. `query` ends with a condition, which may use `$3`
/// and up.
pub(super) async fn newest_first<T>(
    db: &mut Reader,
    (query, own_args): (&str, &[Arg<'_>]),
    paging: &Paging,
    read: fn(&Row) -> Result<T>,
) -> Result<Page<T>> {
    let sql = format!("{query} AND ordinal < $1 ORDER BY ordinal DESC LIMIT $2");
    let (before, limit) = (paging.key(0).unwrap_or(i64::MAX), paging.limit + 1);
    let rows = db.rows(&sql, &[args![before, limit], own_args].concat()).await?;
    let numbered = rows.iter().map(|row| Ok((row.get("ordinal")?, read(row)?)));
    let numbered: Vec<(i64, T)> = numbered.collect::<Result<_>>()?;
    Ok(Page::cut(numbered, paging, |&(ordinal, _)| vec![ordinal]).map(|(_, item)| item))
}

/// The names of the one value that a filter asks for, or of all.
pub(super) fn one_or_all<T>(wanted: Option<T>, all: &[T]) -> Vec<&'static str>
where
    T: Copy + Into<&'static str>,
{
    match wanted {
        Some(one) => vec![one.into()],
        None => all.iter().map(|&value| value.into()).collect(),
    }
}

/// Puts loaded rows in the order of `ids`.
pub(super) fn in_order<T, Id: PartialEq>(
    mut rows: Vec<T>,
    ids: &[Id],
    id_of: fn(&T) -> Id,
) -> Vec<T> {
    rows.sort_by_cached_key(|row| ids.iter().position(|id| *id == id_of(row)));
    rows
}
