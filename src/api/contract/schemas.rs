//! Rewrites the schemas into the plain forms that SDK generators accept.

use serde_json::{Map, Value, json};

use super::{fields, reference};

pub fn simplify(document: &mut Value) {
    let original = document["components"]["schemas"].clone();
    let mut schemas = Map::new();
    let mut variants = Map::new();
    for (name, schema) in original.as_object().into_iter().flatten() {
        let simple = match schema["oneOf"].as_array().filter(|union| union[0]["allOf"].is_array()) {
            Some(union) => discriminated(schema, union, &original, &mut variants),
            None => flattened(schema, &original),
        };
        schemas.insert(name.clone(), simple);
    }
    schemas.extend(variants);
    for (_, schema) in schemas.iter_mut().filter(|(name, _)| *name != "Problem") {
        require_all_of_an_answer(schema);
    }
    let time = schemas.remove("Time").unwrap_or_default();
    schemas.sort_keys();
    document["components"]["schemas"] = schemas.into();
    document["components"]["schemas"]["Problem"]["required"] =
        json!(["type", "title", "status", "detail", "code"]);
    tidy(document, &time);
}

pub fn referenced(schema: &Value) -> Option<&str> {
    schema["$ref"].as_str()?.rsplit('/').next()
}

/// One object in place of an `allOf`.
fn flattened(schema: &Value, all: &Value) -> Value {
    let schema = referenced(schema).map_or(schema, |name| &all[name]);
    let Some(parts) = schema["allOf"].as_array() else { return schema.clone() };
    let (mut flat, mut required) = (json!({"type": "object", "properties": {}}), Vec::new());
    for mut part in parts.iter().map(|part| flattened(part, all)) {
        required.extend(part["required"].as_array().into_iter().flatten().cloned());
        for (name, property) in fields(&mut part["properties"]) {
            flat["properties"][name] = property.take();
        }
        for kept in ["description", "additionalProperties"] {
            if let Some(value) = schema.get(kept).or(part.get(kept)) {
                flat[kept] = value.clone();
            }
        }
    }
    flat["required"] = required.into();
    flat
}

/// A union of named, flat variants that `kind` tells apart.
fn discriminated(
    schema: &Value,
    union: &[Value],
    all: &Value,
    variants: &mut Map<String, Value>,
) -> Value {
    let mut mapping = Map::new();
    for variant in union {
        let name = referenced(&variant["allOf"][0]).unwrap_or_default();
        let flat = flattened(variant, all);
        let kind = flat["properties"]["kind"]["enum"][0].as_str().unwrap_or_default();
        mapping.insert(kind.to_owned(), reference(name)["$ref"].take());
        variants.insert(name.to_owned(), flat);
    }
    json!({
        "description": schema["description"],
        "oneOf": mapping.values().map(|target| json!({"$ref": target})).collect::<Vec<_>>(),
        "discriminator": {"propertyName": "kind", "mapping": mapping},
    })
}

/// An answer always has all its fields. Requests are the schemas that refuse unknown ones.
fn require_all_of_an_answer(schema: &mut Value) {
    let is_answer = schema.get("additionalProperties").is_none();
    if let Some(properties) = schema["properties"].as_object().filter(|_| is_answer) {
        schema["required"] = properties.keys().cloned().collect();
    }
}

/// Writes times in place, and makes query parameters optional without being nullable.
fn tidy(value: &mut Value, time: &Value) {
    let is_time = |schema: &Value| referenced(schema) == Some("Time");
    let options = value["oneOf"].as_array().cloned().unwrap_or_default();
    if is_time(value) || options.iter().any(is_time) {
        let mut inline = time.clone();
        if !options.is_empty() {
            inline["type"] = json!(["string", "null"]);
        }
        let described =
            [&*value].into_iter().chain(&options).find_map(|one| one.get("description"));
        if let Some(description) = described {
            inline["description"] = description.clone();
        }
        *value = inline;
    } else if value["in"] == "query" {
        let schema = &mut value["schema"];
        if let Some(only) =
            schema["oneOf"].as_array().and_then(|all| all.iter().find(|one| one["type"] != "null"))
        {
            *schema = only.clone();
        } else if let Some(only) = schema["type"].get(0) {
            schema["type"] = only.clone();
        }
    }
    match value {
        Value::Array(items) => items.iter_mut().for_each(|item| tidy(item, time)),
        Value::Object(fields) => fields.values_mut().for_each(|field| tidy(field, time)),
        _ => {}
    }
}
