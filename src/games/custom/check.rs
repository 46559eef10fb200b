//! Random games of a module, to find what is wrong with it before its players do.

use std::fmt;

use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};
use serde_json::{Map, Value};

use super::calls::shortened;
use super::moment::{Moment, Step};
use super::setup::canonical;
use super::{MOST_PLIES, Module};
use crate::formats::text::one_line;
use crate::rules::{Rng, Seats};
use crate::script::{Budget, Fault};

/// In one game of this many, a seat leaves, if the game can go on without it.
const GAMES_PER_LEAVER: u32 = 4;
const STEPS_SHOWN: usize = 60;

/// What a message or the line that fails may hold, and what to do about it. The first that fits.
const HINTS: [(&[&str], &str); 11] = [
    (
        &["SyntaxError"],
        "The cause may be on an earlier line, such as a missing comma or bracket. An arrow function \
        that gives an object needs parentheses: () => ({ … }).",
    ),
    (&["Math.random"], "There is no Math.random. Use the random that start and play are given."),
    (&["Date is not"], "There is no clock. The server keeps the players' time."),
    (&["console is not"], "There is no console. To see a value, put it in the view."),
    (&["require is not"], "A game is one file, and can't load another."),
    (&["module is not"], "Write `export default { … }` instead."),
    (&["structuredClone is not"], "Copy with JSON.parse(JSON.stringify(value))."),
    (&["setTimeout is not"], "There are no timers. The server keeps the players' time."),
    (&["random is not"], RANDOM),
    (&["not a function", "random."], RANDOM),
    (&["value has no property"], "Something before a [ or a . is undefined. Check its spelling."),
];
const RANDOM: &str =
    "Take random in braces: start({ random }) or play(state, seat, move, { random }).";

pub struct Trial {
    pub games: u32,
    pub seed: u64,
    pub options: Map<String, Value>,
}

/// What the games have shown of a module in which they found nothing wrong.
#[derive(Default)]
pub struct Checked {
    title: String,
    games: u32,
    plies: Vec<u32>,
    uses_chance: bool,
    hides: bool,
    /// The members that the server does not use, which may be misspelt.
    unused: Vec<String>,
}

/// A fault, and how to get there.
pub struct Finding {
    fault: Fault,
    line: Option<String>,
    /// The number of seats, and the steps up to the one that failed.
    game: Option<(usize, Vec<String>)>,
}

impl Finding {
    pub fn new(fault: Fault, source: &str) -> Self {
        let line = fault.line.and_then(|line| source.lines().nth(line.checked_sub(1)? as usize));
        Self { line: line.map(str::to_owned), fault, game: None }
    }
}

pub fn check(name: &str, source: &str, trial: Trial) -> Result<Checked, Finding> {
    let found = |fault| Finding::new(fault, source);
    let load = || Module::load_new(name, source.into()).map_err(found);
    let (mut strict, mut careless) = (load()?, load()?);
    (strict.is_strict, careless.script.keeps_globals) = (true, true);
    let options = canonical(trial.options).map_err(|bad| {
        found(strict.blame("start", Fault::nonsense(format!("the options {}", bad.message))))
    })?;
    let (title, unused) = (strict.about.title.clone(), strict.about.others.clone());
    let mut checked = Checked { title, unused, games: trial.games, ..Checked::default() };
    let mut rng = Rng::seed_from_u64(trial.seed);
    for (number, seats) in (1..=trial.games).zip(strict.about.seats.clone().cycle()) {
        let has_leaver = strict.has("leave") && rng.random_ratio(1, GAMES_PER_LEAVER) && number > 1;
        let mut game =
            Game { strict: &strict, careless: &careless, rng: &mut rng, steps: Vec::new() };
        let last = game.play(seats, &options, has_leaver);
        let last =
            last.map_err(|fault| Finding { game: Some((seats, game.steps)), ..found(fault) })?;
        checked.plies.push(last.past.plies);
        checked.uses_chance |= last.past.has_used_chance;
        checked.hides |= last.sights.iter().any(|sight| !sight.has_seen_all);
    }
    Ok(checked)
}

/// Each step is taken twice: as a server takes it, and in a module that keeps its globals.
struct Game<'a> {
    strict: &'a Module,
    careless: &'a Module,
    rng: &'a mut Rng,
    steps: Vec<String>,
}

impl Game<'_> {
    fn play(&mut self, seats: usize, options: &str, mut has_leaver: bool) -> Result<Moment, Fault> {
        let mut moment = self.twice("start", |module, rng| {
            Moment::first(module.calls(Budget::FIRST), seats, options, &mut |n| {
                rng.random_range(0..n)
            })
        })?;
        if moment.to_move.is_empty() {
            let message = "nobody is on turn at the start, so the game is over before it begins";
            return Err(self.strict.blame("toMove", Fault::nonsense(message)));
        }
        let first = moment.state.clone();
        while let Some(seat) = moment.to_move.iter().choose(self.rng) {
            self.look_at(&moment, seat)?;
            let text = moment.moves[seat].choose(self.rng).cloned().unwrap_or_default();
            let (function, step) = if has_leaver && seats > 2 && self.rng.random_ratio(1, 5) {
                let leaver = self.rng.random_range(0..seats);
                has_leaver = false;
                self.steps.push(format!("seat {leaver} leaves"));
                ("leave", Step::Leave(Seats::one(leaver)))
            } else {
                self.steps.push(format!("seat {seat}: {text}"));
                ("play", Step::Move(seat, &text))
            };
            moment = self.twice(function, |module, rng| {
                moment.after(module.calls(Budget::FIRST), step, &mut |n| rng.random_range(0..n))
            })?;
        }
        self.draw(&moment)?;
        if moment.past.plies >= MOST_PLIES && moment.state == first {
            let message = "the game did not end, and its state is as at the start; change the \
                state's fields in place, since `state = …` changes nothing";
            return Err(self.strict.blame("play", Fault::nonsense(message)));
        } else if moment.past.plies >= MOST_PLIES {
            return Err(self.strict.blame("toMove", Fault::nonsense(format!(
                "the game did not end in {MOST_PLIES} moves, where a server would stop it; give [] \
                once it is over"
            ))));
        }
        Ok(moment)
    }

    fn twice(
        &mut self,
        function: &'static str,
        step: impl Fn(&Module, &mut Rng) -> Result<Moment, Fault>,
    ) -> Result<Moment, Fault> {
        let seed = self.rng.random();
        let moment = step(self.strict, &mut Rng::seed_from_u64(seed))?;
        let (function, difference) = match step(self.careless, &mut Rng::seed_from_u64(seed)) {
            Ok(again) => match difference(function, &moment, &again) {
                Some((function, one, other)) => {
                    (function, format!("{} and then {}", shortened(&one), shortened(&other)))
                }
                None => return Ok(moment),
            },
            Err(fault) => {
                (fault.member.unwrap_or(function), format!("it fails with {:?}", fault.message))
            }
        };
        Err(self.strict.blame(function, Fault::nonsense(format!(
            "a replay differs: {difference}. It depends on a variable outside the state, which a \
            server forgets after each call; keep that in the state"
        ))))
    }

    /// Asks what only some games of a server would: a drawing, a refusal, the scores of one that is
    /// given up.
    fn look_at(&mut self, moment: &Moment, seat: usize) -> Result<(), Fault> {
        let calls = self.strict.calls(Budget::FIRST);
        calls.explain(&moment.state, seat, "not a move")?;
        calls.scores(&moment.state, moment.seats())?;
        self.draw(moment)
    }

    fn draw(&mut self, moment: &Moment) -> Result<(), Fault> {
        let sight = moment.sights.choose(self.rng);
        sight.map_or(Ok(()), |sight| self.strict.draw(sight.view.get()).map(drop))
    }
}

/// The function that answered in two ways, and both answers.
fn difference(
    stepped: &'static str,
    one: &Moment,
    other: &Moment,
) -> Option<(&'static str, String, String)> {
    let answers = |moment: &Moment| {
        let mut answers = vec![
            (stepped, moment.state.to_string()),
            ("toMove", format!("[{}]", moment.to_move)),
            ("moves", format!("{:?}", moment.moves)),
        ];
        answers.extend(moment.sights.iter().map(|sight| ("view", sight.view.to_string())));
        answers
    };
    let mut pairs = answers(one).into_iter().zip(answers(other));
    pairs
        .find(|(one, other)| one != other)
        .map(|((function, one), (_, other))| (function, one, other))
}

impl fmt::Display for Finding {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}", one_line(&self.fault.to_string()))?;
        if let (Some(number), Some(line)) = (self.fault.line, &self.line) {
            write!(out, "\n\n{number:>5} | {}", shortened(one_line(line).trim()))?;
        }
        let both = format!("{} {}", self.fault, self.line.as_deref().unwrap_or_default());
        let fits = |words: &[&str]| words.iter().all(|words| both.contains(words));
        if let Some((_, hint)) = HINTS.iter().find(|(words, _)| fits(words)) {
            write!(out, "\n\n{hint}")?;
        }
        let Some((seats, steps)) = &self.game else { return Ok(()) };
        if steps.is_empty() {
            return write!(out, "\n\nIt happened at the start of a game of {seats} seats.");
        }
        write!(out, "\n\nIt happened in a game of {seats} seats, after these moves:")?;
        let skipped = steps.len().saturating_sub(STEPS_SHOWN);
        if skipped > 0 {
            write!(out, "\n       ({skipped} earlier ones)")?;
        }
        (1..)
            .zip(steps)
            .skip(skipped)
            .try_for_each(|(number, step)| write!(out, "\n{number:>5}. {step}"))
    }
}

impl fmt::Display for Checked {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { title, games, plies, .. } = self;
        let (fewest, most) = (plies.iter().min().unwrap_or(&0), plies.iter().max().unwrap_or(&0));
        writeln!(
            out,
            "{title}: nothing is wrong in {games} random games of {fewest} to {most} moves."
        )?;
        writeln!(
            out,
            "{}",
            match (self.hides, self.uses_chance) {
                (true, _) =>
                    "It hides things. While it does, its bots move at random. It then has no takebacks, and its saves can't be resumed.",
                (false, true) =>
                    "It hides nothing, so its bots search. Once it has used chance, it has no takebacks.",
                (false, false) =>
                    "It hides nothing and uses no chance, so its bots search, and it has takebacks.",
            }
        )?;
        if !self.unused.is_empty() {
            let names = one_line(&self.unused.join(", "));
            writeln!(
                out,
                "The server does not use these members, so check their spelling: {names}."
            )?;
        }
        Ok(())
    }
}
