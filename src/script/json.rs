//! A script's value as JSON. `JSON.stringify` would silently lose what JSON can't hold.

use rquickjs::{Array, Object, Type, Value};

use super::Fault;

const MOST_BYTES: usize = 256 << 10;
const DEEPEST: usize = 64;

/// What becomes of `undefined`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Undefined {
    /// As in `JSON.stringify`: a field is left out, and anything else is null.
    Dropped,
    Refused,
}

enum Trouble {
    /// Where it lies, such as `.hands[0]`, and what it is.
    NotJson(String, String),
    TooLarge,
    TooDeep,
    Threw(rquickjs::Error),
}

impl From<rquickjs::Error> for Trouble {
    fn from(error: rquickjs::Error) -> Self {
        Self::Threw(error)
    }
}

impl Trouble {
    fn not_json(what: impl Into<String>) -> Self {
        Self::NotJson(String::new(), what.into())
    }

    fn under(self, step: String) -> Self {
        match self {
            Self::NotJson(path, what) => Self::NotJson(step + &path, what),
            other => other,
        }
    }
}

pub(super) struct Writer<'a, 'js> {
    out: Vec<u8>,
    /// The prototype of plain objects.
    plain: &'a Object<'js>,
    undefined: Undefined,
}

impl<'a, 'js> Writer<'a, 'js> {
    pub fn new(plain: &'a Object<'js>, undefined: Undefined) -> Self {
        Self { out: Vec::with_capacity(256), plain, undefined }
    }

    pub fn write(mut self, value: &Value<'js>, name: &str) -> Result<String, Fault> {
        Err(Fault::nonsense(match self.value(value, 0) {
            Ok(()) => return Ok(String::from_utf8_lossy(&self.out).into_owned()),
            Err(Trouble::Threw(error)) => return Err(Fault::caught(value.ctx(), error)),
            Err(Trouble::NotJson(path, what)) => format!(
                "{name}{path} is {what}, which is not JSON; use only plain objects, arrays, \
                strings, finite numbers, booleans and null"
            ),
            Err(Trouble::TooLarge) => {
                format!("{name} is more than {} KiB as JSON", MOST_BYTES >> 10)
            }
            Err(Trouble::TooDeep) => {
                format!("{name} is not JSON: it contains itself, or is nested over {DEEPEST} deep")
            }
        }))
    }

    fn value(&mut self, value: &Value<'js>, depth: usize) -> Result<(), Trouble> {
        if depth > DEEPEST {
            return Err(Trouble::TooDeep);
        }
        match value.type_of() {
            Type::Undefined if self.undefined == Undefined::Refused => {
                return Err(Trouble::not_json("undefined"));
            }
            Type::Null | Type::Undefined => self.scalar(&()),
            Type::Bool => self.scalar(&value.as_bool()),
            Type::Int => self.scalar(&value.as_int()),
            Type::Float => self.number(value.as_float().unwrap_or_default())?,
            Type::String => match value.get::<String>() {
                Err(rquickjs::Error::Utf8(_)) => {
                    return Err(Trouble::not_json("a string with half of a character"));
                }
                text => self.scalar(&text?),
            },
            Type::Array => self.array(&value.get()?, depth)?,
            Type::Function | Type::Constructor => return Err(Trouble::not_json("a function")),
            Type::Symbol => return Err(Trouble::not_json("a Symbol")),
            Type::BigInt => return Err(Trouble::not_json("a BigInt")),
            _ => self.object(&value.get()?, depth)?,
        }
        if self.out.len() > MOST_BYTES { Err(Trouble::TooLarge) } else { Ok(()) }
    }

    fn scalar(&mut self, value: &impl serde::Serialize) {
        // Writing a scalar to memory can't fail.
        serde_json::to_writer(&mut self.out, value).ok();
    }

    fn number(&mut self, number: f64) -> Result<(), Trouble> {
        if !number.is_finite() {
            return Err(Trouble::not_json(if number.is_nan() { "NaN" } else { "infinite" }));
        } else if number.fract() == 0.0 && number.abs() < 1e15 {
            self.scalar(&(number as i64));
        } else {
            self.scalar(&number);
        }
        Ok(())
    }

    fn array(&mut self, array: &Array<'js>, depth: usize) -> Result<(), Trouble> {
        self.out.push(b'[');
        for index in 0..array.len() {
            if index > 0 {
                self.out.push(b',');
            }
            let written = self.value(&array.get(index)?, depth + 1);
            written.map_err(|trouble| trouble.under(format!("[{index}]")))?;
        }
        self.out.push(b']');
        Ok(())
    }

    fn object(&mut self, object: &Object<'js>, depth: usize) -> Result<(), Trouble> {
        if let Some(prototype) = object.get_prototype().filter(|it| it != self.plain) {
            let class: String = prototype.get::<_, Object>("constructor")?.get("name")?;
            return Err(Trouble::not_json(format!("an object of the class {class}")));
        }
        self.out.push(b'{');
        let empty = self.out.len();
        for field in object.props::<String, Value>() {
            let (name, value) = field?;
            if value.is_undefined() && self.undefined == Undefined::Dropped {
                continue;
            } else if self.out.len() > empty {
                self.out.push(b',');
            }
            self.scalar(&name);
            self.out.push(b':');
            self.value(&value, depth + 1).map_err(|trouble| trouble.under(format!(".{name}")))?;
        }
        self.out.push(b'}');
        Ok(())
    }
}
