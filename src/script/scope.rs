//! What can be done with a module during one run.

use std::rc::Rc;
use std::time::Duration;

use rquickjs::function::{Args, Rest};
use rquickjs::{Coerced, Ctx, Exception, Function, Object, Value};
use scoped_tls_hkt::scoped_thread_local;

use super::json::{Undefined, Writer};
use super::machine::Watch;
use super::{Dice, Fault};

/// The most random numbers that one run can draw.
const MOST_DRAWS: usize = 5_000;

/// `shuffle` draws as `rules::Chance::shuffle` does. Stored games depend on that order.
const MEANS_OF_CHANCE: &str = "(int) => ({ random: { int, shuffle(array) {
    if (!Array.isArray(array)) throw new TypeError('random.shuffle needs an array');
    for (let last = array.length - 1; last > 0; last--) {
        const other = int(last + 1), item = array[last];
        array[last] = array[other];
        array[other] = item;
    }
    return array;
} } })";

scoped_thread_local!(static mut DICE: for<'a> &'a mut (dyn FnMut(u32) -> Option<u32> + 'a));

pub(super) fn with_dice<T>(dice: Option<&mut Dice>, run: impl FnOnce() -> T) -> T {
    let Some(dice) = dice else { return run() };
    let mut draws = 0..MOST_DRAWS;
    DICE.set(&mut |limit| draws.next().map(|_| dice(limit)), run)
}

/// The object `{random}`, and the one function in it that calls back into Rust.
pub(super) fn means_of_chance<'js>(ctx: &Ctx<'js>) -> rquickjs::Result<(Object<'js>, Value<'js>)> {
    let int = Function::new(ctx.clone(), draw)?;
    Ok((ctx.eval::<Function, _>(MEANS_OF_CHANCE)?.call((int.clone(),))?, int.into_value()))
}

fn draw<'js>(ctx: Ctx<'js>, Rest(given): Rest<Value<'js>>) -> rquickjs::Result<u32> {
    let is_count = |limit: &f64| limit.fract() == 0.0 && (1.0..=u32::MAX.into()).contains(limit);
    let only = given.first().filter(|_| given.len() == 1);
    let Some(limit) = only.and_then(Value::as_number).filter(is_count) else {
        let message = "random.int(n) takes one whole number of 1 or more, and gives 0 to n - 1";
        return Err(Exception::throw_range(&ctx, message));
    };
    if !DICE.is_set() {
        return Err(Exception::throw_type(&ctx, "random can't be used here"));
    }
    DICE.with(|dice| dice(limit as u32)).ok_or_else(|| {
        Exception::throw_range(&ctx, &format!("one call may draw {MOST_DRAWS} random numbers"))
    })
}

/// A value in the script's memory.
pub struct Js<'js>(Value<'js>);

impl Js<'_> {
    pub fn is_undefined(&self) -> bool {
        self.0.is_undefined()
    }

    /// Whether it is null or undefined.
    pub fn is_nothing(&self) -> bool {
        self.0.is_null() || self.0.is_undefined()
    }
}

#[derive(Clone, Copy)]
pub enum Arg<'a, 'js> {
    Value(&'a Js<'js>),
    /// None is null.
    Number(Option<usize>),
    Text(&'a str),
    /// An object with these fields, and `random`.
    WithRandom(Option<&'a Js<'js>>),
}

pub struct Scope<'js> {
    pub(super) ctx: Ctx<'js>,
    pub(super) export: Object<'js>,
    pub(super) tools: Object<'js>,
    pub(super) plain: Object<'js>,
    pub(super) watch: Rc<Watch>,
}

impl<'js> Scope<'js> {
    fn catching<T>(&self, act: impl FnOnce() -> rquickjs::Result<T>) -> Result<T, Fault> {
        act().map_err(|error| Fault::caught(&self.ctx, error))
    }

    /// A field of the default export.
    pub fn member(&self, name: &str) -> Result<Js<'js>, Fault> {
        self.catching(|| self.export.get(name).map(Js))
    }

    pub fn member_names(&self) -> Result<Vec<String>, Fault> {
        self.catching(|| self.export.keys().collect())
    }

    /// The line at which a function begins; none for any other value.
    pub fn line_of(&self, value: &Js<'js>) -> Option<u32> {
        Some(value.0.as_function()?.get("lineNumber").unwrap_or(1))
    }

    /// Whether it is an arrow function with just one plain parameter, such as `(state) => state`.
    /// Nothing in such a function can get at a second argument.
    pub fn takes_only_one(&self, function: &Js<'js>) -> bool {
        let text = function.0.get::<Coerced<String>>().map(|text| text.0).unwrap_or_default();
        let parameter = text.split_once("=>").map(|(head, _)| head.trim_end());
        let parameter = parameter
            .map(|it| it.strip_prefix('(').and_then(|it| it.strip_suffix(')')).unwrap_or(it));
        parameter.is_some_and(|name| name.chars().all(char::is_alphanumeric))
    }

    /// Calls a method of the default export.
    pub fn call(&self, name: &'static str, given: &[Arg<'_, 'js>]) -> Result<Js<'js>, Fault> {
        let called = self.catching(|| {
            let mut args = Args::new(self.ctx.clone(), given.len());
            args.this(self.export.clone())?;
            for arg in given {
                match *arg {
                    Arg::Value(Js(value)) => args.push_arg(value.clone())?,
                    Arg::Number(None) => args.push_arg(Value::new_null(self.ctx.clone()))?,
                    Arg::Number(Some(number)) => args.push_arg(number)?,
                    Arg::Text(text) => args.push_arg(text)?,
                    Arg::WithRandom(None) => args.push_arg(self.tools.clone())?,
                    Arg::WithRandom(Some(Js(fields))) => {
                        let fields: Object = fields.get()?;
                        fields.set("random", self.tools.get::<_, Value>("random")?)?;
                        args.push_arg(fields)?;
                    }
                }
            }
            self.export.get::<_, Function>(name)?.call_arg::<Value>(args)
        });
        // What an async function throws would go unseen, and what it awaits would never run.
        match called? {
            answer if answer.is_promise() => Err(Fault::nonsense("it must not be async")),
            answer => Ok(Js(answer)),
        }
    }

    pub fn parse(&self, json: &str) -> Result<Js<'js>, Fault> {
        self.catching(|| self.ctx.json_parse(json).map(Js))
    }

    /// A value as JSON. `name` is what a fault calls it.
    pub fn json(&self, value: &Js<'js>, name: &str, undefined: Undefined) -> Result<String, Fault> {
        Writer::new(&self.plain, undefined).write(&value.0, name)
    }

    /// How much of a core the run has taken.
    pub fn cpu_time(&self) -> Duration {
        self.watch.cpu_time()
    }

    /// How many steps the run has taken, rounded down to [`super::STEPS_PER_LOOK`].
    pub fn steps(&self) -> u64 {
        self.watch.steps.get()
    }
}
