//! Says the same about the JSON in forms that code generators get right.
//!
//! Each rule works around a fault of openapi-generator or NSwag, which `.ci/generators` would show.
//! `clients/plain_contract.py` undoes them for our own SDKs, so a new rule needs a line there.

use std::collections::BTreeSet;

use serde_json::{Map, Value, json};

use super::schemas::referenced;
use super::{fields, reference};

pub fn reshape(document: &mut Value) {
    let in_answers = shown_in_answers(document);
    let schemas = &mut document["components"]["schemas"];
    let is_union = |schema: &Value| schema.get("discriminator").is_some();
    let unions: Vec<String> =
        fields(schemas).filter(|(_, one)| is_union(one)).map(|(name, _)| name.clone()).collect();
    let strings: Vec<&String> =
        in_answers.iter().filter(|&name| schemas[name]["type"] == "string").collect();
    let mut added = Map::new();
    for union in &unions {
        loosen_tags(schemas, union);
        wrap_union(union, &mut added);
    }
    for (name, schema) in fields(schemas) {
        if in_answers.contains(name) {
            each_part(schema, &mut open_enum);
            each_part(schema, &mut let_fields_be_added);
        }
        each_part(schema, &mut |part| refer_to_wrapper(part, &unions));
        each_part(schema, &mut |part| type_default(part, &strings));
        each_part(schema, &mut |part| name_nullable_items(part, &mut added));
    }
    if let Some(schemas) = schemas.as_object_mut() {
        schemas.extend(added);
        schemas.sort_keys();
    }
}

/// The names of the schemas that some answer can hold.
fn shown_in_answers(document: &Value) -> BTreeSet<String> {
    fn inside(value: &Value) -> Vec<&Value> {
        match value {
            Value::Array(items) => items.iter().collect(),
            Value::Object(fields) => fields.values().collect(),
            _ => Vec::new(),
        }
    }
    let operations = inside(&document["paths"]).into_iter().flat_map(inside);
    let mut left: Vec<&Value> = operations.map(|operation| &operation["responses"]).collect();
    let mut names = BTreeSet::new();
    while let Some(value) = left.pop() {
        left.extend(inside(value));
        if let Some(name) = referenced(value).filter(|&name| names.insert(name.to_owned())) {
            left.push(&document["components"]["schemas"][name]);
        }
    }
    names
}

/// Changes the schemas of fields and items, innermost first, and then the schema itself.
fn each_part(schema: &mut Value, change: &mut dyn FnMut(&mut Map<String, Value>)) {
    let Some(schema) = schema.as_object_mut() else { return };
    for (keyword, inner) in schema.iter_mut() {
        match keyword.as_str() {
            "properties" => fields(inner).for_each(|(_, field)| each_part(field, change)),
            "items" | "additionalProperties" => each_part(inner, change),
            _ => {}
        }
    }
    change(schema);
}

/// Makes `kind` one plain string field of the union and of each variant.
///
/// As an `enum` it would have another type in each variant. Then Rust's client can't read a
/// variant, and those of Java and Kotlin have no common base class.
fn loosen_tags(schemas: &mut Value, union: &str) {
    let mut mapping = schemas[union]["discriminator"]["mapping"].clone();
    for (kind, target) in fields(&mut mapping) {
        let variant = target.as_str().and_then(|target| target.rsplit('/').next());
        schemas[variant.unwrap_or_default()]["properties"]["kind"] =
            json!({"type": "string", "pattern": format!("^{kind}$"), "default": kind});
    }
    schemas[union]["type"] = "object".into();
    schemas[union]["properties"] = json!({"kind": {"type": "string"}});
    schemas[union]["required"] = json!(["kind"]);
}

/// Lists the values without `enum`, with which a client would refuse one that is added later.
fn open_enum(schema: &mut Map<String, Value>) {
    let Some(Value::Array(values)) = schema.shift_remove("enum") else { return };
    let quoted: Vec<String> =
        values.iter().filter_map(Value::as_str).map(|value| format!("`{value}`")).collect();
    let meaning = schema.get("description").and_then(Value::as_str).unwrap_or_default();
    let description = format!("{meaning}\n\nKnown values: {}.", quoted.join(", "));
    schema.insert("description".into(), description.trim().into());
    schema.entry("examples").or_insert_with(|| values.iter().take(1).cloned().collect());
    schema.insert("x-extensible-enum".into(), values.into());
}

/// Moves a reference to a string into `allOf` if it has a default, which Java's client would
/// otherwise leave unquoted.
fn type_default(schema: &mut Map<String, Value>, strings: &[&String]) {
    let is_to = |name: &&&String| schema.get("$ref") == Some(&reference(name)["$ref"]);
    if let Some(name) = strings.iter().find(is_to).filter(|_| schema.contains_key("default")) {
        schema.shift_remove("$ref");
        schema.insert("type".into(), "string".into());
        schema.insert("allOf".into(), json!([reference(name)]));
    }
}

/// A setup refuses unknown fields in a request, but may gain some in an answer. Validators read
/// both keywords alike, while Go's client enforces only the first.
fn let_fields_be_added(schema: &mut Map<String, Value>) {
    if schema.get("additionalProperties") == Some(&Value::Bool(false)) {
        schema.shift_remove("additionalProperties");
        schema.insert("unevaluatedProperties".into(), false.into());
    }
}

/// Adds `AnyState` for `State`, and so on. On a direct reference to a union, NSwag names a type that
/// it never defines. openapi-generator looks through the wrapper, if that has no description.
fn wrap_union(union: &str, added: &mut Map<String, Value>) {
    let wrapper = json!({"type": "object", "anyOf": [reference(union)]});
    let unknown = json!({"title": "Unknown", "type": "object"});
    add_with_twin(format!("Any{union}"), wrapper, [reference(union), unknown], added);
}

fn refer_to_wrapper(schema: &mut Map<String, Value>, unions: &[String]) {
    for (keyword, value) in schema {
        if let Some(union) = unions.iter().find(|union| *value == reference(union)["$ref"]) {
            *value = reference(&format!("Any{union}"))["$ref"].take();
        } else if let ("oneOf", Some([one, null])) =
            (keyword.as_str(), value.as_array_mut().map(Vec::as_mut_slice))
            && null["type"] == "null"
        {
            each_part(one, &mut |one| refer_to_wrapper(one, unions));
        }
    }
}

/// Names the items of a list that may be null, such as `StringOrNull`.
fn name_nullable_items(list: &mut Map<String, Value>, added: &mut Map<String, Value>) {
    let Some(items) = list.get_mut("items").filter(|items| items["type"][1] == "null") else {
        return;
    };
    let mut present = items.clone();
    present["type"] = items["type"][0].clone();
    present["title"] = "Value".into();
    // A plain null would be folded away.
    let null = json!({"title": "Null", "type": ["object", "null"]});
    let name = format!("{}OrNull", type_name(&present));
    let items = std::mem::replace(items, reference(&name));
    add_with_twin(name, items, [present, null], added);
}

/// Rust's client fails on an unknown kind and on a null in a list. So a schema for either has a
/// twin: an enum whose second case takes any JSON. `clients/generators/rust.yaml` puts the twin in
/// the schema's place, and for other languages it is not generated.
fn add_with_twin(name: String, schema: Value, cases: [Value; 2], added: &mut Map<String, Value>) {
    let description = format!("`{name}` as an enum for Rust. No request or answer refers to it.");
    let twin = json!({"description": description, "x-internal": true, "oneOf": cases});
    added.insert(format!("{name}Enum"), twin);
    added.insert(name, schema);
}

/// `String`, `IntegerInt64` or `StringList`, for example.
fn type_name(schema: &Value) -> String {
    let capitalised = |word: &Value| {
        let mut letters = word.as_str().unwrap_or_default().chars().filter(|&one| one != '-');
        letters.next().map(|first| first.to_ascii_uppercase()).into_iter().chain(letters).collect()
    };
    match (referenced(schema), schema.get("items")) {
        (Some(name), _) => name.to_owned(),
        (None, Some(items)) => type_name(items) + "List",
        (None, None) => [&schema["type"], &schema["format"]].map::<_, String>(capitalised).concat(),
    }
}
