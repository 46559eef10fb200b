//! Any game's setup.

use std::any::Any;
use std::fmt;
use std::sync::Arc;

use serde::{Serialize, Serializer, de, ser};
use serde_json::value::RawValue;
use serde_json::{Map, Value};
use smol_str::SmolStr;

use super::position::TypedPosition;
use super::{Game, Kind, Position, tagged_json};
use crate::formats::Export;
use crate::games::custom::{self, ModuleHash};
use crate::rules::{BadStart, Chance, Seats};

/// The kind of a game, and the options that it starts from.
#[derive(Clone)]
pub struct Setup(Arc<dyn AnySetup>);

impl Setup {
    pub fn new<G: Game>(options: G::Setup) -> Self {
        Self::any(Typed::<G>(options))
    }

    pub(in crate::games) fn any(setup: impl AnySetup) -> Self {
        Self(Arc::new(setup))
    }

    pub(in crate::games) fn downcast<T: AnySetup>(&self) -> Option<&T> {
        let any: &dyn Any = &*self.0;
        any.downcast_ref()
    }

    /// Reads what [`Setup::to_stored_json`] gave.
    pub fn read_stored(mut fields: Map<String, Value>) -> serde_json::Result<Self> {
        let tag = fields.remove("kind").unwrap_or_default();
        let id = if tag == custom::TAG { fields.get("game") } else { Some(&tag) };
        let kind = Kind::stored(id.and_then(Value::as_str).unwrap_or_default());
        kind.map_err(de::Error::custom)?.read_stored_setup(fields)
    }

    /// The options, if this is a setup of `G`.
    pub fn of<G: Game>(&self) -> Option<&G::Setup> {
        self.downcast::<Typed<G>>().map(|typed| &typed.0)
    }

    pub fn kind(&self) -> Kind {
        self.0.kind()
    }

    /// The module that a custom game is played by. It must be loaded before the game is started.
    pub fn module(&self) -> Option<&ModuleHash> {
        self.0.module()
    }

    /// The same options, for the module that is on offer now, if that has such a table.
    pub fn renewed(&self) -> Self {
        self.0.renewed().unwrap_or_else(|| self.clone())
    }

    /// The same options at a table with one seat less. The rules have not checked it.
    pub fn smaller(&self) -> Option<Self> {
        self.0.smaller()
    }

    pub fn is_default(&self) -> bool {
        self.0.is_default()
    }

    pub fn can_be_rated(&self) -> bool {
        self.0.can_be_rated()
    }

    /// Each seat's role. The setup must have passed [`Setup::start`].
    pub fn roles(&self) -> Vec<SmolStr> {
        self.0.roles()
    }

    pub fn seats(&self) -> usize {
        self.roles().len()
    }

    /// The setup with the options filled in that it leaves to chance.
    pub fn drawn(&self, chance: &mut Chance) -> Self {
        self.0.draw(chance).unwrap_or_else(|| self.clone())
    }

    /// Whether the others can play on when one player leaves at the start.
    pub fn outlasts_a_leaver(&self) -> bool {
        self.seats() > 2 && self.0.goes_on_without_one()
    }

    /// Checks the setup, and gives it in canonical form with the first position.
    pub fn start(
        &self,
        revision: u32,
        chance: &mut Chance,
    ) -> Result<(Self, Box<dyn Position>), BadStart> {
        self.0.start(revision, chance)
    }

    /// Writes a game that started from this setup as a file, in one of [`Kind::formats`].
    pub fn export(&self, format: &str, game: &Export) -> String {
        fmt::from_fn(|out| self.0.export(format, game, out)).to_string()
    }

    /// `kind`, and the options in the form in which the game keeps them for good.
    pub fn to_stored_json(&self) -> serde_json::Result<Box<RawValue>> {
        self.0.to_stored_json()
    }
}

pub(in crate::games) trait AnySetup: Any + Send + Sync {
    fn kind(&self) -> Kind;
    fn module(&self) -> Option<&ModuleHash>;
    fn renewed(&self) -> Option<Setup>;
    fn smaller(&self) -> Option<Setup>;
    fn is_default(&self) -> bool;
    fn can_be_rated(&self) -> bool;
    fn goes_on_without_one(&self) -> bool;
    fn roles(&self) -> Vec<SmolStr>;
    fn draw(&self, chance: &mut Chance) -> Option<Setup>;
    fn start(
        &self,
        revision: u32,
        chance: &mut Chance,
    ) -> Result<(Setup, Box<dyn Position>), BadStart>;
    fn export(&self, format: &str, game: &Export, out: &mut fmt::Formatter<'_>) -> fmt::Result;
    fn equals(&self, other: &Setup) -> bool;
    fn to_json(&self) -> serde_json::Result<Box<RawValue>>;
    fn to_stored_json(&self) -> serde_json::Result<Box<RawValue>>;
}

struct Typed<G: Game>(G::Setup);

impl<G: Game> AnySetup for Typed<G> {
    fn kind(&self) -> Kind {
        Kind::of::<G>()
    }

    fn module(&self) -> Option<&ModuleHash> {
        None
    }

    fn renewed(&self) -> Option<Setup> {
        None
    }

    fn smaller(&self) -> Option<Setup> {
        G::smaller(&self.0).map(Setup::new::<G>)
    }

    fn is_default(&self) -> bool {
        self.0 == G::Setup::default()
    }

    fn can_be_rated(&self) -> bool {
        self.is_default() || G::other_rated_setups().contains(&self.0)
    }

    fn goes_on_without_one(&self) -> bool {
        let started = self.start(G::REVISION, &mut Chance::none());
        started.is_ok_and(|(_, first)| first.outlasts(Seats::one(0)))
    }

    fn roles(&self) -> Vec<SmolStr> {
        G::roles(&self.0).into_iter().map(SmolStr::new_static).collect()
    }

    fn draw(&self, chance: &mut Chance) -> Option<Setup> {
        G::draw_setup(&self.0, chance).map(Setup::new::<G>)
    }

    fn start(
        &self,
        revision: u32,
        chance: &mut Chance,
    ) -> Result<(Setup, Box<dyn Position>), BadStart> {
        let (canonical, position) = G::start(&self.0, revision, chance)?;
        Ok((Setup::new::<G>(canonical), Box::new(TypedPosition(position))))
    }

    fn export(&self, format: &str, game: &Export, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match G::OTHER_FORMATS.iter().find(|other| other.extension == format) {
            Some(other) => (other.export)(&self.0, game, out),
            None => G::export(&self.0, game, out),
        }
    }

    fn equals(&self, other: &Setup) -> bool {
        other.of::<G>() == Some(&self.0)
    }

    fn to_json(&self) -> serde_json::Result<Box<RawValue>> {
        tagged_json(G::ID, &self.0)
    }

    fn to_stored_json(&self) -> serde_json::Result<Box<RawValue>> {
        tagged_json(G::ID, &G::StoredSetup::from(self.0.clone()))
    }
}

impl PartialEq for Setup {
    fn eq(&self, other: &Self) -> bool {
        self.0.equals(other)
    }
}

impl Serialize for Setup {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.to_json().map_err(ser::Error::custom)?.serialize(serializer)
    }
}

impl fmt::Debug for Setup {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.0.to_json().map_err(|_| fmt::Error)?.get())
    }
}
