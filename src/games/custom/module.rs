//! One version of a game's file, and what it says of itself.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use smol_str::SmolStr;

use super::TAG;
use super::calls::{is_label, read};
use super::memory::Memory;
use crate::games::Kind;
use crate::rules::MAX_SEATS;
use crate::script::{Arg, Budget, Fault, Scope, Script};

const LONGEST_NAME: usize = 64;
const REQUIRED: [&str; 6] = ["start", "toMove", "moves", "play", "view", "scores"];
const OPTIONAL: [&str; 5] = ["roles", "explain", "mask", "leave", "draw"];

/// Names a module for good: the SHA-256 of its name and text, in hex.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct ModuleHash(pub String);

pub struct Module {
    pub name: String,
    pub hash: ModuleHash,
    pub(super) script: Script,
    pub(super) about: About,
    /// The seats' names, for each size of table.
    roles: Vec<Vec<SmolStr>>,
    /// Whether what a server would let pass is a fault too.
    pub(super) is_strict: bool,
    pub(super) memory: Memory,
}

pub(super) struct About {
    pub title: String,
    pub seats: RangeInclusive<usize>,
    /// The functions that it has, and the lines at which they begin.
    pub functions: BTreeMap<&'static str, u32>,
    /// Whether `view` has no way to tell who is looking, so that one call does for all.
    pub has_one_view: bool,
    /// Its other members.
    pub others: Vec<String>,
}

/// Why a custom game can't have this name.
pub fn check_name(name: &str) -> Result<(), String> {
    let is_allowed = |letter| matches!(letter, 'a'..='z' | '0'..='9' | '_' | '-');
    let is_well_formed = name.starts_with(|letter: char| letter.is_ascii_lowercase())
        && name.chars().all(is_allowed)
        && name.len() <= LONGEST_NAME;
    if !is_well_formed {
        Err(format!(
            "a game's name must begin with a letter, and have at most {LONGEST_NAME} lower-case \
            letters, digits, _ and -; rename the file"
        ))
    } else if name == TAG {
        Err(format!("the name {TAG} is reserved; rename the file"))
    } else if Kind::built_in().iter().any(|kind| kind.id() == name) {
        Err(format!("the name {name} is taken by a built-in game; rename the file"))
    } else {
        Ok(())
    }
}

impl Module {
    /// Runs the file, but starts no game. The name must have passed [`check_name`].
    pub fn load(name: &str, source: String) -> Result<Self, Fault> {
        let digest = Sha256::digest(format!("{name}\n{source}"));
        let hash = ModuleHash(digest.iter().map(|byte| format!("{byte:02x}")).collect());
        let script = Script::new(format!("{name}.js"), source);
        let about = About::of(&script)?;
        let (name, memory) = (name.into(), Memory::default());
        let mut module =
            Self { name, hash, script, about, roles: Vec::new(), is_strict: false, memory };
        let sizes = module.about.seats.clone();
        module.roles = sizes.map(|seats| module.ask_roles(seats)).collect::<Result<_, _>>()?;
        Ok(module)
    }

    /// The same for a file that is to be offered, which must leave its calls some memory.
    pub fn load_new(name: &str, source: String) -> Result<Self, Fault> {
        let module = Self::load(name, source)?;
        module.script.run(Budget::FIRST, None, |_| Ok(())).map(|()| module)
    }

    pub fn source(&self) -> &str {
        &self.script.source
    }

    pub(super) fn has(&self, function: &str) -> bool {
        self.about.functions.contains_key(function)
    }

    /// None if it has no table of this size.
    pub(super) fn roles(&self, seats: usize) -> Option<&[SmolStr]> {
        self.roles.iter().map(Vec::as_slice).find(|roles| roles.len() == seats)
    }

    fn ask_roles(&self, seats: usize) -> Result<Vec<SmolStr>, Fault> {
        if !self.has("roles") {
            return Ok((1..=seats).map(|number| format!("player {number}").into()).collect());
        }
        self.run("roles", Budget::FIRST, None, |scope| {
            let roles = scope.call("roles", &[Arg::Number(Some(seats))])?;
            let fits = |roles: &Vec<SmolStr>| {
                roles.len() == seats && roles.iter().all(|role| is_label(role))
            };
            let wanted = || format!("an array of {seats} names, each a short line of text");
            read(scope, &roles, fits, wanted)
        })
    }
}

#[derive(Deserialize)]
struct SeatRange {
    min: usize,
    max: usize,
}

impl About {
    fn of(script: &Script) -> Result<Self, Fault> {
        // Only functions know their lines, so the text is searched for the others.
        let line_with = |words: &str| {
            (1..).zip(script.source.lines()).find(|(_, line)| line.contains(words)).map(|it| it.0)
        };
        let blame = |words: &str, fault: Fault| {
            fault.or_at(line_with(words)).or_at(line_with("export default"))
        };
        let member =
            |name: &'static str| move |fault: Fault| blame(name, fault.in_member(name, None));

        let functions = script.run(Budget::AGAIN, None, functions);
        let functions = functions.map_err(|fault| {
            let is_import = fault.message.contains("could not load module");
            let no_import = || Fault::nonsense("a game is one file, and can't import another");
            if is_import {
                return blame("import", no_import().in_file(&script.file));
            }
            blame(fault.member.unwrap_or("export default"), fault)
        })?;
        let title = script.run(Budget::AGAIN, None, |scope| {
            let wanted = || "a short line of text, such as \"Pig\"".into();
            read(scope, &scope.member("title")?, |title: &String| is_label(title), wanted)
        });
        let seats = script.run(Budget::AGAIN, None, |scope| {
            let fits = |&SeatRange { min, max }: &_| 2 <= min && min <= max && max <= MAX_SEATS;
            let wanted = || format!("{{ min, max }}, both from 2 to {MAX_SEATS}");
            read(scope, &scope.member("seats")?, fits, wanted)
        });
        let (title, seats) = (title.map_err(member("title"))?, seats.map_err(member("seats"))?);
        let mut others = script.run(Budget::AGAIN, None, |scope| scope.member_names())?;
        others
            .retain(|name| !functions.contains_key(&**name) && name != "title" && name != "seats");
        let has_one_view = script
            .run(Budget::AGAIN, None, |scope| Ok(scope.takes_only_one(&scope.member("view")?)))?;
        Ok(Self { title, seats: seats.min..=seats.max, functions, has_one_view, others })
    }
}

fn functions(scope: &Scope) -> Result<BTreeMap<&'static str, u32>, Fault> {
    let mut lines = BTreeMap::new();
    for name in REQUIRED.into_iter().chain(OPTIONAL) {
        let member = scope.member(name)?;
        match scope.line_of(&member) {
            Some(line) => drop(lines.insert(name, line)),
            None if !member.is_nothing() => {
                return Err(Fault::nonsense("it must be a function").in_member(name, None));
            }
            None if REQUIRED.contains(&name) => {
                let (all, has) = (REQUIRED.join(", "), scope.member_names()?.join(", "));
                let message = format!("it has no {name}; a game needs {all}, and this has {has}");
                return Err(Fault::nonsense(message));
            }
            None => {}
        }
    }
    Ok(lines)
}
