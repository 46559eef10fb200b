//! Rewrites a contract so that two ways to describe the same JSON compare as equal.
//!
//! A form is rewritten only where both ways allow exactly the same values. Anything near it stays
//! as it is, and so shows as a change.

use crate::harness::*;

pub fn plain(contract: &Value) -> Value {
    let mut plain = contract.clone();
    rewrite(&mut plain["components"], contract);
    plain
}

pub fn is_annotation(keyword: &str) -> bool {
    ["description", "title", "example", "examples", "deprecated"].contains(&keyword)
}

pub fn target<'a>(schema: &'a Value, contract: &'a Value) -> &'a Value {
    let Some(reference) = schema["$ref"].as_str() else { return schema };
    contract.pointer(&reference[1..]).unwrap_or(&Value::Null)
}

fn rewrite(value: &mut Value, contract: &Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(|item| rewrite(item, contract)),
        Value::Object(fields) => fields.values_mut().for_each(|field| rewrite(field, contract)),
        _ => return,
    }
    unwrap_all_of(value, contract);
    look_through_wrapper(value, contract);
    drop_what_every_variant_says(value, contract);
    tag_as_enum(value);
    close_with_additional_properties(value);
}

fn has_only(schema: &Value, keywords: &[&str]) -> bool {
    let mut own = schema.as_object().into_iter().flat_map(|all| all.keys());
    own.all(|keyword| is_annotation(keyword) || keywords.contains(&keyword.as_str()))
}

fn remove(schema: &mut Value, keyword: &str) -> Value {
    schema.as_object_mut().and_then(|all| all.remove(keyword)).unwrap_or_default()
}

/// `allOf` with one reference is that reference. A type that its target has too adds nothing.
fn unwrap_all_of(schema: &mut Value, contract: &Value) {
    if let Some([only]) = schema["allOf"].as_array().map(Vec::as_slice)
        && only["$ref"].is_string()
        && has_only(only, &["$ref"])
        && has_only(schema, &["allOf", "type", "default"])
        && schema["type"] == target(only, contract)["type"]
    {
        schema["$ref"] = remove(schema, "allOf")[0]["$ref"].take();
        remove(schema, "type");
    }
}

/// A reference to a schema that only wraps another object is a reference to that object.
fn look_through_wrapper(schema: &mut Value, contract: &Value) {
    let wrapper = target(schema, contract);
    if let Some([only]) = wrapper["anyOf"].as_array().map(Vec::as_slice)
        && schema["$ref"].is_string()
        && has_only(wrapper, &["type", "anyOf"])
        && has_only(only, &["$ref"])
        && wrapper["type"] == "object"
        && target(only, contract)["type"] == "object"
    {
        schema["$ref"] = only["$ref"].clone();
    }
}

/// A union may repeat that it is an object with a `kind`.
fn drop_what_every_variant_says(union: &mut Value, contract: &Value) {
    let Some(variants) = union["oneOf"].as_array() else { return };
    let has_kind = |object: &Value| {
        object["type"] == "object"
            && object["properties"]["kind"]["type"] == "string"
            && object["required"].as_array().is_some_and(|all| all.contains(&json!("kind")))
    };
    let repeated = json!({
        "type": "object", "properties": {"kind": {"type": "string"}}, "required": ["kind"],
    });
    let repeated = repeated.as_object().unwrap();
    if variants.iter().all(|variant| has_kind(target(variant, contract)))
        && repeated.iter().all(|(keyword, value)| &union[keyword] == value)
    {
        repeated.keys().for_each(|keyword| drop(remove(union, keyword)));
    }
}

/// A pattern of one word is an `enum` of that word. The default of a required field never applies.
fn tag_as_enum(object: &mut Value) {
    let is_required = object["required"].as_array().is_some_and(|all| all.contains(&json!("kind")));
    let Some(tag) = object.pointer_mut("/properties/kind").filter(|_| is_required) else { return };
    let word = tag["default"].as_str().unwrap_or_default();
    let is_literal = word.chars().all(|one| one.is_ascii_alphanumeric() || "-_".contains(one));
    if is_literal
        && *tag == json!({"type": "string", "pattern": format!("^{word}$"), "default": word})
    {
        *tag = json!({"type": "string", "enum": [word]});
    }
}

/// The two keywords differ only where other schemas describe the same object.
fn close_with_additional_properties(object: &mut Value) {
    if object["unevaluatedProperties"] == false
        && has_only(object, &["type", "properties", "required", "unevaluatedProperties"])
    {
        object["additionalProperties"] = remove(object, "unevaluatedProperties");
    }
}
