//! What went wrong in a script, and where.

use std::fmt;

use rquickjs::{CaughtError, Coerced, Ctx};

const LONGEST_MESSAGE: usize = 500;
const LONGEST_STACK: usize = 2_000;
/// QuickJS's words for it.
const STACK_OVERFLOW: &str = "Maximum call stack size exceeded";

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Cause {
    /// With the name of the error's class, such as `TypeError`, if it is an error.
    Threw(Option<String>),
    /// It went beyond its budget.
    Overran,
    /// It gave something that it must not.
    Nonsense,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Fault(Box<Details>);

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Details {
    pub cause: Cause,
    pub message: String,
    pub file: String,
    pub line: Option<u32>,
    /// The function of the module that was called.
    pub member: Option<&'static str>,
    /// A line for each call, the innermost first.
    pub stack: String,
}

impl Fault {
    fn new(cause: Cause, message: &str, stack: &str) -> Self {
        let cut = |text: &str, most| text.chars().take(most).collect::<String>();
        let (message, stack) = (cut(message, LONGEST_MESSAGE), cut(stack, LONGEST_STACK));
        Self(
            Details { cause, message, file: String::new(), line: None, member: None, stack }.into(),
        )
    }

    pub fn nonsense(message: impl AsRef<str>) -> Self {
        Self::new(Cause::Nonsense, message.as_ref(), "")
    }

    pub(super) fn overran(message: &str, interrupted: Option<Self>) -> Self {
        let mut fault = interrupted.unwrap_or_else(|| Self::nonsense(""));
        (fault.0.cause, fault.0.message) = (Cause::Overran, message.into());
        fault
    }

    /// The exception that is pending, or else the error itself.
    pub(super) fn caught(ctx: &Ctx, error: rquickjs::Error) -> Self {
        match CaughtError::from_error(ctx, error) {
            CaughtError::Exception(error) => {
                let message = error.message().unwrap_or_default();
                let stack = error.stack().unwrap_or_default();
                if message == STACK_OVERFLOW {
                    let message = "its calls are nested too deeply; does a function call itself \
                        without end?";
                    return Self::new(Cause::Overran, message, &stack);
                }
                Self::new(Cause::Threw(error.get("name").ok()), &message, &stack)
            }
            CaughtError::Value(value) => {
                let text = value.get::<Coerced<String>>().map(|text| text.0);
                Self::new(Cause::Threw(None), &text.unwrap_or_default(), "")
            }
            CaughtError::Error(error) => Self::nonsense(error.to_string()),
        }
    }

    /// Takes the line from the innermost call that is in this file.
    pub(super) fn located_in(mut self, file: &str) -> Self {
        let after_name = self.stack.split(&format!("{file}:")).nth(1);
        let line = after_name.and_then(|rest| rest.split([':', ')', '\n']).next()?.parse().ok());
        (self.0.file, self.0.line) = (file.into(), line);
        self
    }

    /// Blames a function that begins at `line`, unless more is known already.
    pub fn in_member(mut self, member: &'static str, line: Option<u32>) -> Self {
        self.0.member.get_or_insert(member);
        self.or_at(line)
    }

    pub fn or_at(mut self, line: Option<u32>) -> Self {
        self.0.line = self.line.or(line);
        self
    }

    /// Adds to the message.
    pub fn noting(mut self, note: &str) -> Self {
        self.0.message += &format!(" ({note})");
        self
    }

    pub fn in_file(mut self, file: &str) -> Self {
        self.0.file = file.into();
        self
    }

    /// One line for a log.
    pub fn with_stack(&self) -> String {
        let calls: Vec<&str> = self.stack.lines().map(str::trim).collect();
        if calls.is_empty() { self.to_string() } else { format!("{self}; {}", calls.join(", ")) }
    }
}

impl std::ops::Deref for Fault {
    type Target = Details;

    fn deref(&self) -> &Details {
        &self.0
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}:{}: ", self.file, self.line.unwrap_or(1))?;
        if let Some(member) = self.member {
            write!(out, "in {member}: ")?;
        }
        if let Cause::Threw(Some(class)) = &self.cause {
            write!(out, "{class}: ")?;
        }
        out.write_str(&self.message)
    }
}
