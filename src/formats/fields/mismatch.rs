//! The words for a value that is not what is wanted.

use std::fmt::{self, Display};

use serde::de::{self, Expected, Unexpected};
use serde_json::Value;

/// The most characters of a string that a message repeats.
const LONGEST_QUOTE: usize = 40;

#[derive(Debug)]
pub enum Mismatch {
    /// In the value that is being read.
    Value(String),
    /// In a field of the object that is being read.
    Field(&'static str, &'static str),
    /// The field is none of these.
    Unknown(&'static [&'static str]),
}

impl Mismatch {
    pub fn wanted(wanted: impl Display, came: impl Display) -> Self {
        Self::Value(format!("must be {wanted}, not {came}"))
    }

    pub fn field(&self) -> &str {
        if let Self::Field(name, _) = self { name } else { "" }
    }

    pub fn message(&self, noun: &str) -> String {
        match self {
            Self::Value(message) => message.clone(),
            Self::Field(_, message) => (*message).to_owned(),
            Self::Unknown([]) => format!("is unknown; there are no {noun}s"),
            Self::Unknown([only]) => format!("is unknown; the only {noun} is {only}"),
            Self::Unknown(names) => format!("is unknown; the {noun}s are {}", list(names, "and")),
        }
    }
}

impl Display for Mismatch {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.message("field"))
    }
}

impl std::error::Error for Mismatch {}

/// An `Expected` is a text about Rust, so none is shown. `Given` words the usual cases itself, and
/// more exactly.
impl de::Error for Mismatch {
    fn custom<T: Display>(message: T) -> Self {
        let message = message.to_string();
        // serde has no method for this one.
        let fits_nothing = message.starts_with("data did not match any variant");
        Self::Value(if fits_nothing { "has none of the allowed forms".into() } else { message })
    }

    fn invalid_type(came: Unexpected, _: &dyn Expected) -> Self {
        let came = match came {
            Unexpected::Bool(value) => described(&value.into()),
            Unexpected::Unsigned(number) => described(&number.into()),
            Unexpected::Signed(number) => described(&number.into()),
            Unexpected::Float(number) => described(&number.into()),
            Unexpected::Str(text) => described(&text.into()),
            Unexpected::Unit => "null".into(),
            Unexpected::Seq => "an array".into(),
            Unexpected::Map => "an object".into(),
            _ => "this value".into(),
        };
        Self::Value(format!("can't be {came}"))
    }

    fn invalid_value(came: Unexpected, expected: &dyn Expected) -> Self {
        Self::invalid_type(came, expected)
    }

    fn invalid_length(length: usize, _: &dyn Expected) -> Self {
        Self::Value(format!("can't have a length of {length}"))
    }

    fn unknown_variant(came: &str, names: &'static [&'static str]) -> Self {
        Self::Value(none_of(names, came))
    }

    fn unknown_field(_: &str, names: &'static [&'static str]) -> Self {
        Self::Unknown(names)
    }

    fn missing_field(name: &'static str) -> Self {
        Self::Field(name, "is missing")
    }

    fn duplicate_field(name: &'static str) -> Self {
        Self::Field(name, "is given twice")
    }
}

/// The message for a string that is not among those allowed.
pub fn none_of(allowed: &[&str], came: &str) -> String {
    format!("must be {}, not {}", choice(allowed), quoted(came))
}

pub fn choice(allowed: &[&str]) -> String {
    let allowed: Vec<String> = allowed.iter().map(|one| quoted(one)).collect();
    list(&allowed, "or")
}

fn list(words: &[impl AsRef<str>], joint: &str) -> String {
    let words: Vec<&str> = words.iter().map(AsRef::as_ref).collect();
    match words.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} {joint} {last}", rest.join(", ")),
        _ => words.concat(),
    }
}

/// What a message calls a value that came.
pub fn described(value: &Value) -> String {
    match value {
        Value::Null | Value::Bool(_) => value.to_string(),
        Value::Number(number) => format!("the number {number}"),
        Value::String(text) => format!("the string {}", quoted(text)),
        Value::Array(_) => "an array".into(),
        Value::Object(_) => "an object".into(),
    }
}

pub fn quoted(text: &str) -> String {
    let mut shown: String = text.chars().take(LONGEST_QUOTE).collect();
    if shown.len() < text.len() {
        shown.push('…');
    }
    Value::from(shown).to_string()
}
