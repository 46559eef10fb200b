//! One page of a long list.

use std::fmt;
use std::str::FromStr;

/// Where a page ended: the sort keys of its last item, and whatever else the list must carry on.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Cursor(pub Vec<i64>);

impl fmt::Display for Cursor {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.0.iter().map(i64::to_string).collect::<Vec<_>>().join("."))
    }
}

impl FromStr for Cursor {
    type Err = std::num::ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.split('.').map(str::parse).collect::<Result<_, _>>().map(Self)
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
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
    pub fn empty() -> Self {
        Self { items: Vec::new(), next: None }
    }

    /// Cuts a page from rows that were read with a limit of one more.
    pub fn cut(mut items: Vec<T>, paging: &Paging, keys: impl Fn(&T) -> Vec<i64>) -> Self {
        let more = items.len() > paging.limit;
        items.truncate(paging.limit);
        let next = items.last().filter(|_| more).map(|last| Cursor(keys(last)));
        Self { items, next }
    }

    /// A page of a short list that never changes.
    pub fn of_fixed(all: impl Iterator<Item = T>, paging: &Paging) -> Self {
        let rest = (1..).zip(all).filter(|&(number, _)| Some(number) > paging.key(0));
        Page::cut(rest.collect(), paging, |&(number, _)| vec![number]).map(|(_, item)| item)
    }

    pub fn try_map<U, E>(self, convert: impl FnMut(T) -> Result<U, E>) -> Result<Page<U>, E> {
        let items = self.items.into_iter().map(convert).collect::<Result<_, E>>()?;
        Ok(Page { items, next: self.next })
    }

    pub fn filter_map<U>(self, convert: impl FnMut(T) -> Option<U>) -> Page<U> {
        Page { items: self.items.into_iter().filter_map(convert).collect(), next: self.next }
    }

    pub fn map<U>(self, convert: impl FnMut(T) -> U) -> Page<U> {
        Page { items: self.items.into_iter().map(convert).collect(), next: self.next }
    }

    pub fn with<U>(self, items: Vec<U>) -> Page<U> {
        Page { items, next: self.next }
    }
}
