//! The one route that belongs to a single game.

use actix_web::get;
use serde::Serialize;
use utoipa::ToSchema;

use super::ServiceConfig;
use crate::api::call::Call;
use crate::api::input::parameters;
use crate::api::problem::Result;
use crate::api::reply;
use crate::api::shapes::list;
use crate::games::ulti::{Component, Contract, RuleSet};
use crate::model::{Caller, Page};

pub fn register(app: &mut ServiceConfig) {
    app.service(list_ulti_contracts);
}

/// Something that can be bid in ulti.
#[derive(Serialize, ToSchema)]
pub struct UltiContract {
    /// As it is written after `bid`.
    #[schema(example = "red ulti")]
    name: String,
    /// With an implied game last.
    components: Vec<ComponentValue>,
    /// Without an implied game.
    value: i64,
    /// A bid must have a higher one than the last.
    rank: usize,
}

list!(UltiContractList of UltiContract);

/// What a component is worth in a contract.
#[derive(Serialize, ToSchema)]
struct ComponentValue {
    name: Component,
    value: i64,
}

impl From<Contract> for UltiContract {
    fn from(contract: Contract) -> Self {
        let valued = |name| ComponentValue { name, value: contract.worth(name) };
        Self {
            name: contract.to_string(),
            components: contract.components().map(valued).collect(),
            value: contract.value(),
            rank: contract.rank(),
        }
    }
}

parameters!(ContractsQuery {
    /// `simple` by default.
    rules: Option<RuleSet>,
});

/// List ulti's contracts
///
/// All on one page, from the lowest rank to the highest.
#[utoipa::path(tag = "challenges", params(ContractsQuery), responses(
    (status = 200, body = UltiContractList, description = "The contracts."),
))]
#[get("/v1/game-kinds/ulti/contracts")]
async fn list_ulti_contracts(call: Call<Option<Caller>, ContractsQuery>) -> Result {
    let items = Contract::all(call.query.rules.unwrap_or_default()).to_vec();
    reply::found(&call.request, &UltiContractList::from(Page { items, next: None }))
}
