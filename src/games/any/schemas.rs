//! The contract's `Kind`, `Setup`, `State` and `FinishedDeal`, made from the list of kinds.

use utoipa::openapi::extensions::Extensions;
use utoipa::openapi::schema::{AllOfBuilder, ObjectBuilder, OneOfBuilder, Type};
use utoipa::openapi::{Ref, RefOr, Schema};
use utoipa::{PartialSchema, ToSchema};

use super::{Kind, Setup, State};
use crate::games::custom::{self, CustomSetup, CustomState};
use crate::rules::FinishedDeal;

type Components = Vec<(String, RefOr<Schema>)>;

/// The schemas of one game's types.
pub struct Schemas {
    setup: Named,
    state: Named,
}

/// A type's schema, and those of all that it holds.
struct Named {
    name: String,
    own: RefOr<Schema>,
    parts: Components,
}

impl Named {
    fn of<T: ToSchema>() -> Self {
        let mut parts = Vec::new();
        T::schemas(&mut parts);
        Self { name: T::name().into(), own: T::schema(), parts }
    }

    fn add_to(self, components: &mut Components) {
        components.push((self.name, self.own));
        components.extend(self.parts);
    }
}

impl Schemas {
    pub fn of<Setup: ToSchema, State: ToSchema>() -> Self {
        Self { setup: Named::of::<Setup>(), state: Named::of::<State>() }
    }

    /// By the `kind` that tells them apart. All custom games share theirs.
    fn all() -> impl Iterator<Item = (&'static str, Self)> {
        let built_in =
            Kind::built_in().iter().filter_map(|kind| Some((kind.id(), kind.schemas()?)));
        built_in.chain([(custom::TAG, Self::of::<CustomSetup, CustomState>())])
    }

    /// The type of the state's `last_deal`, which a card game has.
    fn finished_deal(self) -> Option<Ref> {
        let RefOr::T(Schema::Object(state)) = &self.state.own else { return None };
        let RefOr::T(Schema::OneOf(nullable)) = state.properties.get("last_deal")? else {
            return None;
        };
        nullable.items.iter().find_map(|option| match option {
            RefOr::Ref(deal) => Some(Ref::new(&deal.ref_location)),
            RefOr::T(_) => None,
        })
    }
}

/// One type of each game that has it, told apart by `kind`.
fn tagged_union(description: &str, pick: fn(Schemas) -> Option<Ref>) -> RefOr<Schema> {
    let mut union = OneOfBuilder::new().description(Some(description));
    for (kind, schemas) in Schemas::all() {
        let Some(fields) = pick(schemas) else { continue };
        let id = ObjectBuilder::new().schema_type(Type::String).enum_values(Some([kind]));
        let tag = ObjectBuilder::new().property("kind", id).required("kind");
        union = union.item(AllOfBuilder::new().item(fields).item(tag));
    }
    union.into()
}

impl PartialSchema for Kind {
    fn schema() -> RefOr<Schema> {
        let description = "A kind of game. Other servers may have more than are listed here.";
        let ids: Vec<&str> = Kind::built_in().iter().map(|kind| kind.id()).collect();
        // An `enum` would have generated clients refuse every other kind.
        let known = Extensions::from_iter([("x-extensible-enum", ids.clone())]);
        let text = ObjectBuilder::new().schema_type(Type::String).description(Some(description));
        text.examples(ids).extensions(Some(known)).into()
    }
}

impl ToSchema for Kind {}

impl PartialSchema for Setup {
    fn schema() -> RefOr<Schema> {
        let description = "The kind of a game, and the options that it starts from.";
        tagged_union(description, |all| Some(Ref::from_schema_name(all.setup.name)))
    }
}

impl ToSchema for Setup {
    fn schemas(components: &mut Components) {
        Schemas::all().for_each(|(_, schemas)| schemas.setup.add_to(components));
    }
}

impl PartialSchema for State {
    fn schema() -> RefOr<Schema> {
        let description = "A position as one viewer may see it.";
        tagged_union(description, |all| Some(Ref::from_schema_name(all.state.name)))
    }
}

impl ToSchema for State {
    fn schemas(components: &mut Components) {
        Schemas::all().for_each(|(_, schemas)| schemas.state.add_to(components));
    }
}

impl PartialSchema for FinishedDeal {
    fn schema() -> RefOr<Schema> {
        let description = "A finished deal of a card game, as `last_deal` shows it to one viewer.";
        tagged_union(description, Schemas::finished_deal)
    }
}

impl ToSchema for FinishedDeal {}
