//! Any game's setup.

use std::any::Any;
use std::fmt;
use std::sync::Arc;

use serde::{Serialize, Serializer, ser};
use serde_json::value::RawValue;

use super::position::TypedPosition;
use super::{Game, Kind, Position, tagged_json};
use crate::formats::Export;
use crate::rules::{BadSetup, Chance, Seats};

/// The kind of a game, and the options that it starts from.
#[derive(Clone)]
pub struct Setup(Arc<dyn AnySetup>);

impl Setup {
    pub fn new<G: Game>(options: G::Setup) -> Self {
        Self(Arc::new(Typed::<G>(options)))
    }

    /// The options, if this is a setup of `G`.
    pub fn of<G: Game>(&self) -> Option<&G::Setup> {
        let any: &dyn Any = &*self.0;
        any.downcast_ref::<Typed<G>>().map(|typed| &typed.0)
    }

    pub fn kind(&self) -> Kind {
        self.0.kind()
    }

    pub fn is_default(&self) -> bool {
        *self == self.kind().default_setup()
    }

    pub fn can_be_rated(&self) -> bool {
        self.kind().rated_setups().contains(self)
    }

    /// Each seat's role. The setup must have passed [`Setup::start`].
    pub fn roles(&self) -> Vec<&'static str> {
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
        let chance = &mut Chance::none();
        let started = self.start(self.kind().revision(), chance);
        self.seats() > 2 && started.is_ok_and(|(_, mut first)| first.leave(Seats::one(0), chance))
    }

    /// Checks the setup, and gives it in canonical form with the first position.
    pub fn start(
        &self,
        revision: u32,
        chance: &mut Chance,
    ) -> Result<(Self, Box<dyn Position>), BadSetup> {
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

trait AnySetup: Any + Send + Sync {
    fn kind(&self) -> Kind;
    fn roles(&self) -> Vec<&'static str>;
    fn draw(&self, chance: &mut Chance) -> Option<Setup>;
    fn start(
        &self,
        revision: u32,
        chance: &mut Chance,
    ) -> Result<(Setup, Box<dyn Position>), BadSetup>;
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

    fn roles(&self) -> Vec<&'static str> {
        G::roles(&self.0)
    }

    fn draw(&self, chance: &mut Chance) -> Option<Setup> {
        G::draw_setup(&self.0, chance).map(Setup::new::<G>)
    }

    fn start(
        &self,
        revision: u32,
        chance: &mut Chance,
    ) -> Result<(Setup, Box<dyn Position>), BadSetup> {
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
