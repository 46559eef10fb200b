//! The text and JSON in the database. It has types of its own, so that neither a new field in an
//! answer nor a new name in the code can change it.
//!
//! Every later release must read these forms. Add to them; never change them.

pub mod log;
mod result;
mod review;
mod save;
mod terms;
mod tournament;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

pub(super) use terms::sought;

use super::args::to_json;
use super::{Error, Result};
use crate::rules::{Seat, Seats};

/// A value that is kept in one column, as JSON.
pub(super) trait Stored: Clone + From<Self::Form> {
    type Form: Serialize + DeserializeOwned + From<Self>;
}

pub(super) fn write<T: Stored>(value: &T) -> Result<String> {
    to_json(&T::Form::from(value.clone()))
}

pub(super) fn read<T: Stored>(text: &str) -> Result<T> {
    // serde's own message could quote a fixed deck.
    serde_json::from_str::<T::Form>(text).map(T::from).map_err(|_| Error::unreadable::<T>())
}

#[derive(Default, Serialize, Deserialize)]
struct StoredSeats(Vec<Seat>);

impl StoredSeats {
    fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl From<Seats> for StoredSeats {
    fn from(seats: Seats) -> Self {
        Self(seats.iter().collect())
    }
}

impl From<StoredSeats> for Seats {
    fn from(StoredSeats(seats): StoredSeats) -> Self {
        seats.into_iter().collect()
    }
}

/// Converts both ways between a struct and its stored form, field by field.
macro_rules! convert {
    ($value:ident as $form:ident { $($field:ident $(: $wrapper:ident)?),+ $(,)? }) => {
        impl From<$value> for $form {
            fn from($value { $($field),+ }: $value) -> Self {
                Self { $($field: convert!(@field $field $($wrapper)?)),+ }
            }
        }

        impl From<$form> for $value {
            fn from($form { $($field),+ }: $form) -> Self {
                Self { $($field: convert!(@field $field $($wrapper)?)),+ }
            }
        }
    };
    (@field $field:ident) => { $field.into() };
    (@field $field:ident Option) => { $field.map(Into::into) };
    (@field $field:ident Vec) => { $field.into_iter().map(Into::into).collect() };
}
use convert;
