//! One page of a long list.

use std::fmt;
use std::str::FromStr;

use crate::formats::text::joined;

/// Where a page ended.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Cursor {
    /// The sort keys of its last item, and whatever else the list must carry on.
    pub keys: Vec<i64>,
    /// Tells its list from others. The cursors of release 0.1.0 have none.
    pub list: Option<u32>,
}

impl fmt::Display for Cursor {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&joined(&self.keys, "."))?;
        self.list.map_or(Ok(()), |list| write!(out, "_{list:x}"))
    }
}

impl FromStr for Cursor {
    type Err = std::num::ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (keys, list) = text.split_once('_').unzip();
        Ok(Self {
            keys: keys.unwrap_or(text).split('.').map(str::parse).collect::<Result<_, _>>()?,
            list: list.map(|list| u32::from_str_radix(list, 16)).transpose()?,
        })
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Paging {
    pub limit: usize,
    /// The keys of the cursor that was given.
    pub after: Vec<i64>,
    /// For the next cursor.
    pub list: Option<u32>,
}

impl Paging {
    pub const fn first(limit: usize) -> Self {
        Self { limit, after: Vec::new(), list: None }
    }

    pub fn cursor(&self, keys: Vec<i64>) -> Cursor {
        Cursor { keys, list: self.list }
    }

    pub fn key(&self, index: usize) -> Option<i64> {
        self.after.get(index).copied()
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
        let next = items.last().filter(|_| more).map(|last| paging.cursor(keys(last)));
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

/// Goes through a whole list, and holds only a page of it at a time.
pub struct Walk<T, Read> {
    read: Read,
    items: std::vec::IntoIter<T>,
    next: Option<Paging>,
}

impl<T, Read: AsyncFn(&Paging) -> super::Result<Page<T>>> Walk<T, Read> {
    pub fn new(read: Read) -> Self {
        Self { read, items: Default::default(), next: Some(Paging::first(50)) }
    }

    pub async fn next(&mut self) -> super::Result<Option<T>> {
        while self.items.as_slice().is_empty()
            && let Some(paging) = self.next.take()
        {
            let page = (self.read)(&paging).await?;
            self.items = page.items.into_iter();
            self.next = page.next.map(|cursor| Paging { after: cursor.keys, ..paging });
        }
        Ok(self.items.next())
    }
}
