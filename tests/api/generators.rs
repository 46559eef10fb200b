//! The contract has the shape that code generators need. `.ci/generators` runs the generators.

use crate::harness::contract::{CONTRACT, operations};
use crate::harness::*;

fn schemas() -> impl Iterator<Item = (&'static String, &'static Value)> {
    CONTRACT["components"]["schemas"].as_object().unwrap().iter()
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn target(schema: &'static Value) -> &'static Value {
    schema["$ref"].as_str().map_or(schema, |to| CONTRACT.pointer(&to[1..]).unwrap())
}

/// The schemas that are written inside a schema, at any depth, with the way to each.
fn parts(at: &str, schema: &'static Value) -> Vec<(String, &'static Value)> {
    let fields = schema["properties"].as_object().into_iter().flatten();
    let fields = fields.map(|(name, field)| (format!("{at}.{name}"), field));
    let others = ["oneOf", "anyOf", "allOf"].into_iter().flat_map(|all| list(&schema[all]));
    let others = others.chain([&schema["items"], &schema["additionalProperties"]]);
    let inside = fields.chain(others.map(|one| (at.to_owned(), one)));
    let inside = inside.filter(|(_, one)| one.is_object());
    inside.flat_map(|(at, one)| [parts(&at, one), vec![(at, one)]].concat()).collect()
}

fn all_parts() -> Vec<(String, &'static Value)> {
    schemas().flat_map(|(name, schema)| parts(name, schema)).collect()
}

fn settings(language: &str) -> String {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/clients/generators");
    std::fs::read_to_string(format!("{folder}/{language}.yaml")).unwrap()
}

#[test]
fn every_object_enum_and_union_has_a_name() {
    for (at, part) in all_parts() {
        for keyword in ["properties", "enum"] {
            assert!(part.get(keyword).is_none(), "{at} has an inline {keyword}");
        }
        let options = ["oneOf", "anyOf", "allOf"].into_iter().flat_map(|all| list(&part[all]));
        assert!(options.filter(|one| one["type"] != "null").count() <= 1, "{at} is a union");
    }
}

#[test]
fn every_union_maps_each_kind_to_a_named_variant() {
    let is_public = |schema: &Value| schema["x-internal"] != true;
    let unions: Vec<_> =
        schemas().filter(|(_, one)| one["oneOf"].is_array() && is_public(one)).collect();
    assert!(unions.len() >= 3);
    for (name, union) in unions {
        assert_eq!(union["discriminator"]["propertyName"], "kind", "{name}");
        let mapping = union["discriminator"]["mapping"].as_object().unwrap();
        assert_eq!(mapping.len(), list(&union["oneOf"]).len(), "{name}");
        for ((kind, mapped), variant) in mapping.iter().zip(list(&union["oneOf"])) {
            assert_eq!(&variant["$ref"], mapped);
            let variant = target(variant);
            assert_eq!(variant["properties"]["kind"]["pattern"], format!("^{kind}$"));
            assert!(list(&variant["required"]).contains(&json!("kind")), "{mapped}");
        }
    }
}

#[test]
fn no_field_refers_to_a_union_but_through_its_wrapper() {
    for (at, part) in all_parts() {
        let is_union = target(part).get("discriminator").is_some();
        assert!(!is_union || at.starts_with("Any") && !at.contains('.'), "{at}");
    }
}

#[test]
fn nothing_that_an_answer_holds_is_closed() {
    let operations = operations(&CONTRACT);
    let answers = operations.iter().flat_map(|one| one.spec["responses"].as_object().unwrap());
    let contents = answers.filter_map(|(_, answer)| answer["content"].as_object()).flatten();
    let mut left: Vec<&Value> = contents.map(|(_, content)| &content["schema"]).collect();
    let mut seen = std::collections::BTreeSet::new();
    while let Some(schema) = left.pop() {
        if let Some(name) = schema["$ref"].as_str().filter(|&name| seen.insert(name)) {
            let schema = target(schema);
            assert!(schema.get("enum").is_none(), "{name} refuses a new value");
            assert!(schema["additionalProperties"] != false, "{name} refuses a new field");
            left.extend(parts(name, schema).into_iter().map(|(_, part)| part));
        }
    }
    assert!(seen.contains("#/components/schemas/Betting"));
}

#[test]
fn every_version_is_int64() {
    let operations = operations(&CONTRACT);
    let parameters = operations.iter().flat_map(|one| list(&one.spec["parameters"]));
    let parameters = parameters.map(|one| (one["name"].text(), &one["schema"]));
    let versions: Vec<_> = parameters.chain(all_parts()).collect();
    let versions: Vec<_> = versions.iter().filter(|(at, _)| at.ends_with("version")).collect();
    assert!(versions.len() >= 10);
    for (at, version) in versions {
        assert_eq!(version["format"], "int64", "{at}");
    }
}

#[test]
fn go_has_another_name_for_each_type_that_is_named_like_a_constructor() {
    let settings = settings("go");
    for (name, _) in schemas() {
        let clashes = CONTRACT["components"]["schemas"].get(format!("New{name}")).is_some();
        let line = format!("  New{name}: {name}Request");
        assert_eq!(settings.contains(&line), clashes, "go.yaml and `{line}`");
    }
}

#[test]
fn rust_has_an_enum_for_each_union_and_each_item_that_may_be_null() {
    for (at, part) in all_parts() {
        let is_nullable = list(&part["items"]["type"]).contains(&json!("null"));
        assert!(!is_nullable && part["items"].get("oneOf").is_none(), "{at} has unnamed items");
    }
    let settings = settings("rust");
    for (twin, _) in schemas().filter(|(_, schema)| schema["x-internal"] == true) {
        let name = twin.strip_suffix("Enum").unwrap();
        for line in [format!("  {name}: {name}"), format!("  {twin}: {name}")] {
            assert!(settings.contains(&line), "rust.yaml lacks `{line}`");
        }
    }
}
