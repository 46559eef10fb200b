//! Any game's state.

use std::any::Any;
use std::fmt;
use std::sync::Arc;

use serde::{Serialize, Serializer, ser};
use serde_json::value::RawValue;

use super::{Game, tagged_json};
use crate::games::custom::Drawing;
use crate::rules::{Audience, GameFault};

/// A position as one viewer may see it.
#[derive(Clone)]
pub struct State(Arc<dyn AnyState>);

impl State {
    pub(super) fn new<G: Game>(state: G::State) -> Self {
        Self::any(Typed::<G>(state))
    }

    pub(in crate::games) fn any(state: impl AnyState) -> Self {
        Self(Arc::new(state))
    }

    pub(in crate::games) fn downcast<T: AnyState>(&self) -> Option<&T> {
        let any: &dyn Any = &*self.0;
        any.downcast_ref()
    }

    /// The game's own type, if this is a state of `G`.
    pub fn of<G: Game>(&self) -> Option<&G::State> {
        self.downcast::<Typed<G>>().map(|typed| &typed.0)
    }

    /// Draws it for a terminal.
    pub fn draw(&self, audience: &Audience, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.draw(audience, out)
    }

    /// How a custom game draws it.
    pub fn drawing(&self) -> Result<Drawing, GameFault> {
        self.0.drawing()
    }
}

pub(in crate::games) trait AnyState: Any + Send + Sync {
    fn draw(&self, audience: &Audience, out: &mut fmt::Formatter<'_>) -> fmt::Result;
    fn to_json(&self) -> serde_json::Result<Box<RawValue>>;

    fn drawing(&self) -> Result<Drawing, GameFault> {
        Ok(Drawing::default())
    }
}

struct Typed<G: Game>(G::State);

impl<G: Game> AnyState for Typed<G> {
    fn draw(&self, audience: &Audience, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        G::draw(&self.0, audience, out)
    }

    fn to_json(&self) -> serde_json::Result<Box<RawValue>> {
        tagged_json(G::ID, &self.0)
    }
}

impl Serialize for State {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.to_json().map_err(ser::Error::custom)?.serialize(serializer)
    }
}

impl fmt::Debug for State {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.0.to_json().map_err(|_| fmt::Error)?.get())
    }
}
