//! The custom kinds that this process knows, and their modules.
//!
//! A kind is *known* once a file or the database has named it. It is *on offer* while this server
//! has its file, and only then can a new challenge name it.

use std::collections::{BTreeMap, HashMap};
use std::ops::RangeInclusive;
use std::sync::{Arc, LazyLock, PoisonError, RwLock, RwLockReadGuard, RwLockWriteGuard};

use serde_json::{Map, Value};

use super::setup::{Pinned, canonical};
use super::{CustomSetup, Module, ModuleHash, bot, check_name};
use crate::formats::fields::{self, BadField};
use crate::games::any::AnyGame;
use crate::games::{Kind, Setup, State};
use crate::rules::{BotView, Level, Rng};

static CATALOG: LazyLock<RwLock<Catalog>> = LazyLock::new(RwLock::default);

#[derive(Default)]
struct Catalog {
    known: BTreeMap<&'static str, Kind>,
    offered: BTreeMap<Kind, Arc<Module>>,
    loaded: HashMap<ModuleHash, Arc<Module>>,
}

fn catalog() -> RwLockReadGuard<'static, Catalog> {
    CATALOG.read().unwrap_or_else(PoisonError::into_inner)
}

fn catalog_mut() -> RwLockWriteGuard<'static, Catalog> {
    CATALOG.write().unwrap_or_else(PoisonError::into_inner)
}

/// Makes a kind known for good, so the name must not be a user's.
pub fn kind_named(name: &str) -> Result<Kind, String> {
    if let Some(&known) = catalog().known.get(name) {
        return Ok(known);
    }
    check_name(name)?;
    let id: &'static str = String::from(name).leak();
    let kind = Kind::custom(id, Box::leak(Box::new(Custom(id))));
    Ok(*catalog_mut().known.entry(id).or_insert(kind))
}

pub(in crate::games) fn kinds() -> Vec<Kind> {
    catalog().known.values().copied().collect()
}

pub(in crate::games) fn offered_kinds() -> Vec<Kind> {
    catalog().offered.keys().copied().collect()
}

pub(super) fn offered(kind: Kind) -> Option<Arc<Module>> {
    catalog().offered.get(&kind).cloned()
}

pub fn loaded(hash: &ModuleHash) -> Option<Arc<Module>> {
    catalog().loaded.get(hash).cloned()
}

/// Lets the games that name this module be replayed.
pub fn note_loaded(module: impl Into<Arc<Module>>) -> Arc<Module> {
    let module = module.into();
    catalog_mut().loaded.entry(module.hash.clone()).or_insert(module).clone()
}

/// Makes it the module that new games of its kind start with.
pub fn offer(module: Arc<Module>) -> Result<Kind, String> {
    let (kind, module) = (kind_named(&module.name)?, note_loaded(module));
    // A sandbox may go through many versions, and most are never played again.
    catalog_mut().offered.insert(kind, module).inspect(|replaced| replaced.memory.forget_all());
    Ok(kind)
}

pub fn withdraw(name: &str) {
    catalog_mut().offered.retain(|kind, _| kind.id() != name);
}

/// Reads the fields of a request's setup, other than its `kind`.
pub fn read_setup(given: Map<String, Value>) -> Result<Setup, BadField> {
    let CustomSetup { game, seats, options } = fields::of_object("field", given)?;
    let refuse = |field: &str, message| BadField { field: field.into(), message };
    let offered = catalog().offered.clone();
    let Some((&kind, module)) = offered.iter().find(|(kind, _)| kind.id() == game) else {
        let names: Vec<&str> = offered.keys().map(|kind| kind.id()).collect();
        let none = || "this server offers no custom games".into();
        return Err(refuse(
            "game",
            if names.is_empty() { none() } else { fields::none_of(&names, &game) },
        ));
    };
    let (fewest, most) = module.about.seats.clone().into_inner();
    let (seats, options) = (seats.map_or(fewest, |it| it as usize), options.map(canonical));
    Pinned::new(kind, module, seats, options.transpose()?).map(Setup::any).ok_or_else(|| {
        let range = if fewest == most { most.to_string() } else { format!("{fewest} to {most}") };
        refuse("seats", format!("must be {range} in {game}"))
    })
}

/// A kind, by its id.
struct Custom(&'static str);

impl Custom {
    fn kind(&'static self) -> Kind {
        Kind::custom(self.0, self)
    }
}

impl AnyGame for Custom {
    fn name(&'static self) -> String {
        offered(self.kind()).map_or(self.0.into(), |module| module.about.title.clone())
    }

    fn seats(&'static self) -> RangeInclusive<usize> {
        offered(self.kind()).map_or(2..=2, |module| module.about.seats.clone())
    }

    fn default_setup(&'static self) -> Setup {
        self.setup_for(*self.seats().start())
    }

    fn setup_for(&'static self, seats: usize) -> Setup {
        let pinned = offered(self.kind()).and_then(|it| Pinned::new(self.kind(), &it, seats, None));
        Setup::any(pinned.unwrap_or_else(|| Pinned::absent(self.kind())))
    }

    fn other_rated_setups(&'static self) -> Vec<Setup> {
        self.seats().skip(1).map(|seats| self.setup_for(seats)).collect()
    }

    fn sample_setups(&'static self) -> Vec<Setup> {
        let (fewest, most) = self.seats().into_inner();
        let larger = (fewest < most).then(|| self.setup_for(most.min(fewest + 2)));
        [self.default_setup()].into_iter().chain(larger).collect()
    }

    fn read_setup(&self, _options: Map<String, Value>) -> Result<Setup, BadField> {
        let message = format!(r#"this game's setup is {{"kind": "custom", "game": "{}"}}"#, self.0);
        Err(BadField { field: "kind".into(), message })
    }

    fn read_stored_setup(&self, fields: Value) -> serde_json::Result<Setup> {
        Pinned::read_stored(fields).map(Setup::any)
    }

    fn bot_move(&self, level: Level, seen: BotView<Setup, State>, rng: &mut Rng) -> Option<String> {
        bot::choose(level, seen.state.downcast()?, &seen.legal_moves, seen.seat, rng)
    }
}
