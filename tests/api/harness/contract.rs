//! Every answer that a test gets is checked against the committed contract.

use std::collections::HashMap;
use std::sync::LazyLock;

use boon::{Compiler, SchemaIndex, Schemas};

use super::{Reply, Text, Value};

pub const COMMITTED: &str = include_str!("../../../openapi/openapi.json");
pub static CONTRACT: LazyLock<Value> = LazyLock::new(|| serde_json::from_str(COMMITTED).unwrap());

pub struct Operation<'a> {
    pub id: String,
    pub method: String,
    pub path: &'a str,
    pub spec: &'a Value,
}

pub fn operations(contract: &Value) -> Vec<Operation<'_>> {
    let mut all = Vec::new();
    for (path, item) in contract["paths"].as_object().unwrap() {
        for (method, spec) in item.as_object().unwrap() {
            all.push(Operation {
                id: spec["operationId"].text(),
                method: method.to_uppercase(),
                path,
                spec,
            });
        }
    }
    all
}

impl Operation<'_> {
    fn matches(&self, method: &str, path: &str) -> bool {
        let (own, given) = (self.path.split('/'), path.split('/'));
        let fits =
            |(own, given): (&str, &str)| own == given || own.starts_with('{') && !given.is_empty();
        self.method == method
            && own.clone().count() == given.clone().count()
            && own.zip(given).all(fits)
    }
}

pub struct Checker {
    operations: Vec<Operation<'static>>,
    schemas: Schemas,
    by_reference: HashMap<String, SchemaIndex>,
}

pub static CHECKER: LazyLock<Checker> = LazyLock::new(|| checker_of(&CONTRACT));

/// Later releases may add fields and values, but this one must declare all that it sends.
pub fn closed(contract: &Value) -> Value {
    let mut closed = contract.clone();
    for (name, schema) in closed["components"]["schemas"].as_object_mut().unwrap() {
        if schema.get("properties").is_some() && schema.get("discriminator").is_none() {
            schema["additionalProperties"] = false.into();
        }
        if let Some(known) = schema.get("x-extensible-enum").filter(|_| name != "Kind") {
            schema["enum"] = known.clone();
        }
    }
    closed
}

pub fn checker_of(contract: &'static Value) -> Checker {
    let (mut compiler, mut schemas) = (Compiler::new(), Schemas::new());
    compiler.enable_format_assertions();
    compiler.add_resource("urn:parlor:contract", closed(contract)).unwrap();
    let compile = |name| {
        let reference = format!("#/components/schemas/{name}");
        let index = compiler.compile(&format!("urn:parlor:contract{reference}"), &mut schemas);
        (reference, index.unwrap())
    };
    let names = contract["components"]["schemas"].as_object().unwrap().keys();
    let by_reference = names.map(compile).collect();
    Checker { operations: operations(contract), schemas, by_reference }
}

/// What the contract does not allow in an answer. It says nothing of other routes.
pub fn breach(checker: &Checker, method: &str, target: &str, reply: &Reply) -> Option<String> {
    let path = target.split('?').next()?;
    let matching = checker.operations.iter().filter(|operation| operation.matches(method, path));
    let operation = matching.min_by_key(|operation| operation.path.matches('{').count())?;
    let Some(promised) = operation.spec["responses"].get(reply.status.to_string()) else {
        return Some("its status is not listed".into());
    };
    let mut headers = promised["headers"].as_object().into_iter().flat_map(|all| all.keys());
    if let Some(missing) = headers.find(|&name| !reply.headers.contains_key(name)) {
        return Some(format!("it has no {missing}"));
    }
    let Some(content) = promised.get("content") else {
        return (!reply.text.is_empty()).then(|| "it has a body".into());
    };
    let media_type = reply.header("content-type").split(';').next()?;
    let Some(content) = content.get(media_type) else { return Some(format!("it is {media_type}")) };
    if media_type.starts_with("text/") {
        return None;
    }
    let body: Value = serde_json::from_str(&reply.text).unwrap();
    let schema = checker.by_reference[&content["schema"]["$ref"].text()];
    if let Err(error) = checker.schemas.validate(&body, schema) {
        return Some(format!("{error:#}"));
    }
    let code = body["code"].as_str()?;
    (!promised["description"].text().contains(&format!("`{code}`")))
        .then(|| format!("{code} is not listed"))
}
