//! What a custom game starts from.

use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};
use serde_json::{Map, Value};
use smol_str::SmolStr;
use utoipa::ToSchema;

use super::position::CustomPosition;
use super::{Module, ModuleHash, TAG, catalog};
use crate::formats::Export;
use crate::formats::fields::BadField;
use crate::formats::text::one_line;
use crate::games::any::{AnySetup, tagged_json};
use crate::games::{Kind, Position, Setup};
use crate::rules::{BadSetup, BadStart, Chance, GameFault};
use crate::script::Cause;

/// Every read of a game's log has them.
const MOST_OPTION_BYTES: usize = 4_096;
const DEEPEST_OPTION: usize = 16;

/// A game that the server's operator has added.
#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct CustomSetup {
    /// Its name, which is its `kind` everywhere else.
    #[schema(example = "pig")]
    pub(super) game: String,
    /// By default, the fewest that it allows.
    #[schema(minimum = 2, maximum = 32, example = 3)]
    pub(super) seats: Option<u32>,
    /// They are passed to the game, which may refuse them.
    #[schema(value_type = Option<std::collections::HashMap<String, Value>>, example = json!({"goal": 30}))]
    pub(super) options: Option<Map<String, Value>>,
}

/// A setup, tied to one version of its game.
#[derive(Clone, PartialEq)]
pub(super) struct Pinned {
    kind: Kind,
    module: ModuleHash,
    /// They are kept here, so that a challenge can be shown without its module.
    roles: Vec<SmolStr>,
    /// A JSON object, with its fields in order.
    options: Arc<str>,
}

/// Every later release must read this.
#[derive(Serialize, Deserialize)]
struct StoredSetup {
    game: String,
    module: ModuleHash,
    roles: Vec<SmolStr>,
    options: String,
}

const NO_OPTIONS: &str = "{}";

fn depth(value: &Value) -> usize {
    match value {
        Value::Array(items) => 1 + items.iter().map(depth).max().unwrap_or(0),
        Value::Object(fields) => 1 + fields.values().map(depth).max().unwrap_or(0),
        _ => 0,
    }
}

/// The one text of these options, so that a seek finds its like.
pub(super) fn canonical(options: Map<String, Value>) -> Result<Arc<str>, BadField> {
    let mut options = Value::Object(options);
    options.sort_all_objects();
    let text = options.to_string();
    if text.len() > MOST_OPTION_BYTES || depth(&options) > DEEPEST_OPTION {
        let message = format!("may have {MOST_OPTION_BYTES} bytes, nested {DEEPEST_OPTION} deep");
        return Err(BadField { field: "options".into(), message });
    }
    Ok(text.into())
}

impl Pinned {
    /// None if the module has no table of this size.
    pub fn new(
        kind: Kind,
        module: &Module,
        seats: usize,
        options: Option<Arc<str>>,
    ) -> Option<Self> {
        let (roles, options) =
            (module.roles(seats)?.to_vec(), options.unwrap_or(NO_OPTIONS.into()));
        Some(Self { kind, module: module.hash.clone(), roles, options })
    }

    /// The setup of a kind that is not on offer. It has no seats, and can't be started.
    pub fn absent(kind: Kind) -> Self {
        Self { kind, module: ModuleHash::default(), roles: Vec::new(), options: NO_OPTIONS.into() }
    }

    pub fn read_stored(fields: Value) -> serde_json::Result<Self> {
        let StoredSetup { game, module, roles, options } = StoredSetup::deserialize(fields)?;
        let kind = catalog::kind_named(&game).map_err(serde::de::Error::custom)?;
        Ok(Self { kind, module, roles, options: options.into() })
    }
}

impl AnySetup for Pinned {
    fn kind(&self) -> Kind {
        self.kind
    }

    fn module(&self) -> Option<&ModuleHash> {
        Some(&self.module)
    }

    fn renewed(&self) -> Option<Setup> {
        let (module, options) = (catalog::offered(self.kind)?, Some(self.options.clone()));
        Self::new(self.kind, &module, self.roles.len(), options).map(Setup::any)
    }

    fn smaller(&self) -> Option<Setup> {
        let (module, options) = (catalog::loaded(&self.module)?, Some(self.options.clone()));
        Self::new(self.kind, &module, self.roles.len().checked_sub(1)?, options).map(Setup::any)
    }

    fn is_default(&self) -> bool {
        let has_fewest = |module: Arc<Module>| *module.about.seats.start() == self.roles.len();
        self.can_be_rated() && catalog::loaded(&self.module).is_some_and(has_fewest)
    }

    fn can_be_rated(&self) -> bool {
        &*self.options == NO_OPTIONS
    }

    fn goes_on_without_one(&self) -> bool {
        catalog::loaded(&self.module).is_some_and(|module| module.has("leave"))
    }

    fn roles(&self) -> Vec<SmolStr> {
        self.roles.clone()
    }

    fn draw(&self, _chance: &mut Chance) -> Option<Setup> {
        None
    }

    fn start(
        &self,
        _revision: u32,
        chance: &mut Chance,
    ) -> Result<(Setup, Box<dyn Position>), BadStart> {
        let module = catalog::loaded(&self.module);
        let module = module
            .ok_or_else(|| GameFault(format!("the module of {} is not loaded", self.kind)))?;
        match CustomPosition::first(module, (self.roles.len(), &self.options), chance) {
            Ok(position) => Ok((Setup::any(self.clone()), Box::new(position))),
            Err(fault)
                if fault.member == Some("start") && matches!(fault.cause, Cause::Threw(_)) =>
            {
                Err(BadSetup::new("options", one_line(&fault.message)).into())
            }
            Err(fault) => Err(GameFault::from(fault).into()),
        }
    }

    fn export(&self, _format: &str, game: &Export, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(out, "{} {}", self.kind, one_line(&self.options))?;
        for (seat, role) in self.roles.iter().enumerate() {
            writeln!(out, "seat {seat}, {role}: {}", game.names.get(seat).unwrap_or(&"?"))?;
        }
        game.moves
            .iter()
            .try_for_each(|made| writeln!(out, "{}. seat {}: {}", made.ply, made.seat, made.text))
    }

    fn equals(&self, other: &Setup) -> bool {
        other.downcast() == Some(self)
    }

    fn to_json(&self) -> serde_json::Result<Box<RawValue>> {
        #[derive(Serialize)]
        struct Shown<'a> {
            kind: &'a str,
            game: &'a str,
            seats: usize,
            options: &'a RawValue,
        }
        let (game, options) = (self.kind.id(), serde_json::from_str(&self.options)?);
        to_raw_value(&Shown { kind: TAG, game, seats: self.roles.len(), options })
    }

    fn to_stored_json(&self) -> serde_json::Result<Box<RawValue>> {
        let stored = StoredSetup {
            game: self.kind.id().into(),
            module: self.module.clone(),
            roles: self.roles.clone(),
            options: self.options.to_string(),
        };
        tagged_json(TAG, &stored)
    }
}
