//! The OpenAPI document. It comes from the same registration as the routes.

mod examples;
mod generators;
mod operations;
mod schemas;

use std::sync::LazyLock;

use actix_web::App;
use actix_web::dev::ResourceDef;
use serde_json::{Map, Value, json};
use utoipa::OpenApi;
use utoipa_actix_web::AppExt;

use super::problem::Problem;
use super::{routes, site};
use crate::model::{Error, Result};

#[derive(OpenApi)]
#[openapi(
    info(title = "Parlor", license(name = "MIT", identifier = "MIT")),
    components(schemas(
        Problem,
        routes::ChallengeUntil,
        routes::GameUntil,
        routes::TournamentFile,
        crate::model::Ranking,
        crate::model::ResultOrder,
        crate::model::Role,
    )),
    tags(
        (name = "users", description = "Accounts, guests, the waiting room and the inbox."),
        (name = "auth", description = "Logins and personal tokens."),
        (name = "challenges", description = "How games start."),
        (name = "games", description = "Watching and playing."),
        (name = "updates", description = "Following many things in one request."),
        (name = "chat", description = "Talk at the table."),
        (name = "tournaments", description = "Round robins, Swiss tournaments and knockouts."),
        (name = "results", description = "Results, high scores and leaderboards."),
        (name = "saved-games", description = "Games put aside, and files in and out."),
        (name = "reviews", description = "Where a finished game went wrong."),
        (name = "club", description = "Roles, reports, sanctions and invitations."),
        (name = "operations", description = "Health checks, and a sandbox's clock, faults and reset."),
    ),
)]
struct Frame;

pub struct Contract {
    pub json: String,
    operations: Vec<Operation>,
    /// What is served outside the contract.
    pages: Vec<ResourceDef>,
}

/// One method on one path.
pub struct Operation {
    pub id: String,
    pub reads_tokens: bool,
    method: String,
    path: ResourceDef,
}

impl Contract {
    /// It is built on first use, since that takes longer than all the rest of a server's start.
    pub fn get() -> Result<&'static Self> {
        static BUILT: LazyLock<serde_json::Result<Contract>> = LazyLock::new(Contract::generate);
        BUILT.as_ref().map_err(Error::internal)
    }

    pub fn generate() -> serde_json::Result<Self> {
        let app = App::new().into_utoipa_app().openapi(Frame::openapi());
        let app = app.configure(|app| routes::register(&mut routes::ServiceConfig::Contract(app)));
        let (_, generated) = app.split_for_parts();
        let mut document = serde_json::to_value(generated)?;
        document["info"]["description"] = include_str!("introduction.md").trim().into();
        document["components"]["securitySchemes"] =
            json!({"bearer": {"type": "http", "scheme": "bearer", "bearerFormat": "JWT"}});
        let mut operations = Vec::new();
        for (path, item) in fields(&mut document["paths"]) {
            for (method, operation) in fields(item) {
                operations::complete(path, method, operation)?;
                operations.push(Operation {
                    id: operation["operationId"].as_str().unwrap_or_default().to_owned(),
                    reads_tokens: operations::reads_tokens(operation),
                    method: method.to_uppercase(),
                    path: ResourceDef::new(path.as_str()),
                });
            }
        }
        schemas::simplify(&mut document);
        generators::reshape(&mut document);
        // It was released as a plain string, and still is one.
        document["components"]["schemas"]["Problem"]["properties"]["code"]["type"] =
            "string".into();
        examples::add(&mut document)?;
        let pages = site::paths().map(ResourceDef::new).collect();
        Ok(Self { json: serde_json::to_string_pretty(&document)? + "\n", operations, pages })
    }

    pub fn operation_named(&self, id: &str) -> Option<&Operation> {
        self.operations.iter().find(|operation| operation.id == id)
    }

    /// The operation that serves a request. They are in the order in which routes are tried.
    pub fn operation_at(&self, method: &str, path: &str) -> Option<&Operation> {
        self.at(path).find(|operation| operation.method == method)
    }

    fn at(&self, path: &str) -> impl Iterator<Item = &Operation> {
        self.operations.iter().filter(move |operation| operation.path.is_match(path))
    }

    pub fn methods_for(&self, path: &str) -> Vec<&str> {
        let mut methods: Vec<&str> = self.at(path).map(|it| it.method.as_str()).collect();
        if self.pages.iter().any(|page| page.is_match(path)) {
            methods.push("GET");
        }
        if methods.contains(&"GET") {
            methods.push("HEAD");
        }
        methods.sort_unstable();
        methods.dedup();
        methods
    }
}

fn fields(object: &mut Value) -> impl Iterator<Item = (&String, &mut Value)> {
    object.as_object_mut().into_iter().flat_map(Map::iter_mut)
}

fn reference(schema: &str) -> Value {
    json!({"$ref": format!("#/components/schemas/{schema}")})
}
