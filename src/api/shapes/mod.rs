//! The JSON that the API answers with. Each is built for one viewer; nothing stored is served.

pub mod challenge;
pub mod club;
pub mod game;
pub mod message;
pub mod own_data;
pub mod proposal;
pub mod rating;
pub mod result;
pub mod review;
pub mod save;
pub mod tournament;
pub mod tournament_terms;
pub mod updates;
pub mod user;

use serde::{Serialize, Serializer, ser::Error};
use utoipa::ToSchema;

use crate::rules::{Millis, TimeControl};

/// A moment, in RFC 3339 and UTC.
#[derive(Debug, Clone, Copy, ToSchema)]
#[schema(value_type = String, format = DateTime, example = "2026-01-01T12:00:00.000Z")]
pub struct Time(pub Millis);

impl Serialize for Time {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let time = jiff::Timestamp::from_millisecond(self.0).map_err(S::Error::custom)?;
        serializer.collect_str(&format_args!("{time:.3}"))
    }
}

/// A bank of time with an increment, or a time for each move.
#[derive(Serialize, ToSchema)]
#[schema(as = TimeControl)]
pub struct Control {
    initial_s: Option<u32>,
    increment_s: Option<u32>,
    per_move_s: Option<u32>,
}

impl From<TimeControl> for Control {
    fn from(control: TimeControl) -> Self {
        let (bank, per_move_s) = match control {
            TimeControl::Bank { initial_s, increment_s } => (Some((initial_s, increment_s)), None),
            TimeControl::PerMove { per_move_s } => (None, Some(per_move_s)),
        };
        let (initial_s, increment_s) = bank.unzip();
        Self { initial_s, increment_s, per_move_s }
    }
}

/// Declares a list. Each is a type of its own, since SDK generators have no generics.
macro_rules! list {
    ($name:ident of $item:ident) => {
        /// One page of a list.
        #[derive(serde::Serialize, utoipa::ToSchema)]
        pub struct $name {
            pub items: Vec<$item>,
            /// The `cursor` for the next page, or null on the last.
            next: Option<String>,
        }

        impl<T: Into<$item>> From<crate::model::Page<T>> for $name {
            fn from(page: crate::model::Page<T>) -> Self {
                let items = page.items.into_iter().map(Into::into).collect();
                Self { items, next: page.next.map(|cursor| cursor.to_string()) }
            }
        }
    };
}
pub(super) use list;
