//! A deserializer that compares what is wanted with what came before serde can.

use serde::de::value::{MapAccessDeserializer, SeqDeserializer};
use serde::de::{Deserializer, IntoDeserializer, Visitor};
use serde::forward_to_deserialize_any;
use serde_json::Value;

use super::Named;
use super::mismatch::{Mismatch, choice, described, quoted};

type Result<T> = std::result::Result<T, Mismatch>;

/// A value from a client.
pub enum Given {
    Json(Value),
    /// A name, or a value in a query. It is read as the type that is wanted.
    Text(String),
}

impl Given {
    pub fn field((name, value): (String, Value)) -> (Self, Self) {
        (Self::Text(name), Self::Json(value))
    }

    fn is_not(&self, wanted: &str) -> Mismatch {
        match self {
            Self::Json(value) => Mismatch::wanted(wanted, described(value)),
            Self::Text(text) => Mismatch::wanted(wanted, quoted(text)),
        }
    }

    /// Visits a value that is JSON of the right type, and refuses any other.
    fn visit_if<'de, V: Visitor<'de>>(
        self,
        fits: fn(&Value) -> bool,
        wanted: &str,
        visitor: V,
    ) -> Result<V::Value> {
        match &self {
            Self::Json(value) if fits(value) => self.deserialize_any(visitor),
            _ => Err(self.is_not(wanted)),
        }
    }

    fn number(&self) -> Option<f64> {
        match self {
            Self::Json(value) => value.as_f64(),
            Self::Text(text) => text.parse().ok(),
        }
    }

    fn integer(&self, least: i64, most: u64) -> Result<i128> {
        let exact: Option<i128> = match self {
            Self::Json(value) => value.as_number().and_then(serde_json::Number::as_i128),
            Self::Text(text) => text.parse().ok(),
        };
        // An integer of many digits is read as a float.
        let huge = || self.number().filter(|number| number.abs() >= i64::MAX as f64);
        match exact.or_else(|| huge().map(|number| number as i128)) {
            Some(number) if number < least.into() => Err(self.is_not(&format!("{least} or more"))),
            Some(number) if number > most.into() => Err(self.is_not(&format!("{most} or less"))),
            _ => exact.ok_or_else(|| self.is_not("an integer")),
        }
    }
}

macro_rules! integers {
    ($($method:ident: $least:expr, $most:expr;)+) => {$(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
            let number = self.integer($least as i64, $most as u64)?;
            match u64::try_from(number) {
                Ok(number) => visitor.visit_u64(number),
                Err(_) => visitor.visit_i64(number as i64),
            }
        }
    )+};
}

impl<'de> Deserializer<'de> for Given {
    type Error = Mismatch;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        match self {
            Self::Text(text) | Self::Json(Value::String(text)) => visitor.visit_string(text),
            Self::Json(Value::Null) => visitor.visit_unit(),
            Self::Json(Value::Bool(value)) => visitor.visit_bool(value),
            Self::Json(Value::Number(number)) => match (number.as_u64(), number.as_i64()) {
                (Some(number), _) => visitor.visit_u64(number),
                (_, Some(number)) => visitor.visit_i64(number),
                _ => visitor.visit_f64(number.as_f64().unwrap_or_default()),
            },
            Self::Json(Value::Array(items)) => {
                SeqDeserializer::new(items.into_iter().map(Self::Json)).deserialize_any(visitor)
            }
            Self::Json(Value::Object(fields)) => {
                visitor.visit_map(Named::new(fields.into_iter().map(Self::field)))
            }
        }
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        let value = match &self {
            Self::Json(value) => value.as_bool(),
            Self::Text(text) => text.parse().ok(),
        };
        visitor.visit_bool(value.ok_or_else(|| self.is_not("true or false"))?)
    }

    integers! {
        deserialize_u8: 0, u8::MAX;
        deserialize_u16: 0, u16::MAX;
        deserialize_u32: 0, u32::MAX;
        deserialize_u64: 0, u64::MAX;
        deserialize_u128: 0, u64::MAX;
        deserialize_i8: i8::MIN, i8::MAX;
        deserialize_i16: i16::MIN, i16::MAX;
        deserialize_i32: i32::MIN, i32::MAX;
        deserialize_i64: i64::MIN, i64::MAX;
        deserialize_i128: i64::MIN, u64::MAX;
    }

    fn deserialize_f64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_f64(self.number().ok_or_else(|| self.is_not("a number"))?)
    }

    fn deserialize_f32<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        self.deserialize_f64(visitor)
    }

    fn deserialize_string<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        match self {
            Self::Text(text) | Self::Json(Value::String(text)) => visitor.visit_string(text),
            other => Err(other.is_not("a string")),
        }
    }

    fn deserialize_str<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        self.deserialize_string(visitor)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        match self {
            Self::Json(Value::Null) => visitor.visit_none(),
            some => visitor.visit_some(some),
        }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        visitor: V,
    ) -> Result<V::Value> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        self.visit_if(Value::is_array, "an array", visitor)
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, length: usize, visitor: V) -> Result<V::Value> {
        match &self {
            Self::Json(Value::Array(items)) if items.len() != length => {
                Err(Mismatch::Value(format!("must have {length} items, not {}", items.len())))
            }
            _ => self.deserialize_seq(visitor),
        }
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        self.visit_if(Value::is_object, "an object", visitor)
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        _: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value> {
        self.deserialize_map(visitor)
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &'static str,
        names: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value> {
        match self {
            Self::Text(text) | Self::Json(Value::String(text)) => {
                visitor.visit_enum(text.into_deserializer())
            }
            // A variant with data is an object that has only its name.
            Self::Json(Value::Object(fields))
                if fields.len() == 1 && names.iter().any(|&name| fields.contains_key(name)) =>
            {
                let named = Named::new(fields.into_iter().map(Self::field));
                visitor.visit_enum(MapAccessDeserializer::new(named))
            }
            other => Err(other.is_not(&choice(names))),
        }
    }

    forward_to_deserialize_any! {
        char bytes byte_buf unit unit_struct tuple_struct identifier ignored_any
    }
}

impl IntoDeserializer<'_, Mismatch> for Given {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}
