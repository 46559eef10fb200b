//! Paging by an index.
//!
//! A filtered list is a union of cells: each fixes every leading column of an index, and so reads
//! at most one page of it, however many rows are stored.

use std::fmt;
use std::str::FromStr;

use super::db::Arg;
use super::{Db, Result};

/// Where a page ended: the sort keys of its last item, and whatever else the list must carry on.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Cursor(pub Vec<i64>);

impl fmt::Display for Cursor {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.0.iter().map(i64::to_string).collect::<Vec<_>>().join("."))
    }
}

impl FromStr for Cursor {
    type Err = std::num::ParseIntError;

    fn from_str(text: &str) -> std::result::Result<Self, Self::Err> {
        text.split('.').map(str::parse).collect::<std::result::Result<_, _>>().map(Self)
    }
}

#[derive(Debug, Clone)]
pub struct Paging {
    pub limit: usize,
    pub cursor: Option<Cursor>,
}

impl Paging {
    pub fn key(&self, index: usize) -> Option<i64> {
        self.cursor.as_ref()?.0.get(index).copied()
    }
}

#[derive(Debug, Clone)]
pub struct Page<T> {
    pub items: Vec<T>,
    pub next: Option<Cursor>,
}

impl<T> Page<T> {
    /// Cuts a page from rows that were read with a limit of one more.
    pub fn cut(mut items: Vec<T>, paging: &Paging, keys: impl Fn(&T) -> Vec<i64>) -> Self {
        let more = items.len() > paging.limit;
        items.truncate(paging.limit);
        let next = items.last().filter(|_| more).map(|last| Cursor(keys(last)));
        Self { items, next }
    }

    /// A page of a short list that never changes.
    pub fn of_fixed(all: impl Iterator<Item = T>, paging: &Paging) -> Self {
        let rest = (1..).zip(all).filter(|&(place, _)| Some(place) > paging.key(0));
        Page::cut(rest.collect(), paging, |&(place, _)| vec![place]).map(|(_, item)| item)
    }

    pub fn try_map<U, E>(
        self,
        convert: impl FnMut(T) -> std::result::Result<U, E>,
    ) -> std::result::Result<Page<U>, E> {
        let items = self.items.into_iter().map(convert).collect::<std::result::Result<_, E>>()?;
        Ok(Page { items, next: self.next })
    }

    pub fn filter_map<U>(self, convert: impl FnMut(T) -> Option<U>) -> Page<U> {
        Page { items: self.items.into_iter().filter_map(convert).collect(), next: self.next }
    }

    pub fn map<U>(self, convert: impl FnMut(T) -> U) -> Page<U> {
        Page { items: self.items.into_iter().map(convert).collect(), next: self.next }
    }

    pub(super) fn with<U>(self, items: Vec<U>) -> Page<U> {
        Page { items, next: self.next }
    }
}

/// Ranges of indexes that together hold a list. Their conditions may use `$4` and up.
#[derive(Default)]
pub(super) struct IndexRanges(Vec<(&'static str, &'static str, String)>);

impl IndexRanges {
    /// Adds a cell for each combination of the values in `axes`. The values are names from our own
    /// enums, never users' text.
    pub fn add(
        &mut self,
        (table, id): (&'static str, &'static str),
        condition: &str,
        axes: &[(&str, &[&'static str])],
    ) {
        let mut conditions = vec![condition.to_owned()];
        for (column, values) in axes {
            let refine = |condition: &String| {
                let refined = |value| format!("{condition} AND {column} = '{value}'");
                values.iter().map(refined).collect::<Vec<_>>()
            };
            conditions = conditions.iter().flat_map(refine).collect();
        }
        self.0.extend(conditions.into_iter().map(|condition| (table, id, condition)));
    }
}

/// The names of the one value that a filter asks for, or of all.
pub(super) fn one_or_all<T>(wanted: Option<T>, all: &[T]) -> Vec<&'static str>
where
    T: Copy + Into<&'static str>,
{
    wanted.map_or_else(|| all.iter().map(|&value| value.into()).collect(), |one| vec![one.into()])
}

impl Db {
    /// The ids on a page, in falling order of one or two columns.
    pub(super) async fn page_of(
        &mut self,
        cells: &IndexRanges,
        (major, minor): (&str, Option<&str>),
        paging: &Paging,
        arguments: &[Arg<'_>],
    ) -> Result<Page<String>> {
        if cells.0.is_empty() {
            return Ok(Page { items: Vec::new(), next: None });
        }
        let (before, order) = match minor {
            Some(minor) => {
                (format!("({major}, {minor}) < ($2, $3)"), format!("{major} DESC, {minor} DESC"))
            }
            None => (format!("{major} < $2"), format!("{major} DESC")),
        };
        let minor = minor.unwrap_or("CAST(0 AS BIGINT)");
        let ranges = cells.0.iter().map(|(table, id, condition)| {
            format!(
                "SELECT * FROM (SELECT {id} AS id, {major} AS major, {minor} AS minor FROM {table}
                WHERE {condition} AND {before} ORDER BY {order} LIMIT $1) AS cell"
            )
        });
        let union = ranges.collect::<Vec<_>>().join(" UNION ");
        let sql = format!("{union} ORDER BY major DESC, minor DESC LIMIT $1");
        let key = |index| paging.key(index).unwrap_or(i64::MAX).into();
        let all = [&[(paging.limit + 1).into(), key(0), key(1)], arguments].concat();
        let rows: Vec<(String, i64, i64)> = self.all(&sql, &all).await?;
        Ok(Page::cut(rows, paging, |&(_, major, minor)| vec![major, minor]).map(|(id, ..)| id))
    }
}

/// Puts loaded rows in the order of `ids`.
pub(super) fn in_order<T>(mut rows: Vec<T>, ids: &[String], id_of: impl Fn(&T) -> &str) -> Vec<T> {
    rows.sort_by_cached_key(|row| ids.iter().position(|id| id == id_of(row)));
    rows
}
