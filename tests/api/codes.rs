//! The list of error codes, against the operations, the docs and the releases.

use std::collections::BTreeSet;
use std::path::Path;

use crate::harness::contract::{CONTRACT, operations};
use crate::harness::*;

const CONVENTIONS: &str = include_str!("../../docs/api/conventions.md");

/// Each code with its status.
type Codes = BTreeSet<(String, String)>;

/// The status, code and meaning in each row of a table of codes.
fn rows(page: &str) -> Vec<[String; 3]> {
    let table = page.lines().skip_while(|line| *line != "| Status | Code | Meaning |").skip(2);
    let row = |line: &str| {
        let cells: Vec<&str> = line.split('|').map(str::trim).collect();
        [cells[1], cells[2].trim_matches('`'), cells[3]].map(String::from)
    };
    table.take_while(|line| line.starts_with('|')).map(row).collect()
}

fn table_of(contract: &Value) -> Vec<[String; 3]> {
    let description = &contract["components"]["schemas"]["ErrorCode"]["description"];
    rows(description.as_str().unwrap_or_default())
}

fn listed(contract: &Value) -> Codes {
    table_of(contract).into_iter().map(|[status, code, _]| (code, status)).collect()
}

fn named_by_operations(contract: &Value) -> Codes {
    let mut named = Codes::new();
    for operation in operations(contract) {
        let responses = operation.spec["responses"].as_object().unwrap();
        for (status, response) in responses.iter().filter(|(status, _)| status.as_str() >= "400") {
            let codes = response["description"].text().replace('`', "");
            named.extend(codes.split(", ").map(|code| (code.into(), status.clone())));
        }
    }
    named
}

#[test]
fn the_list_has_just_the_codes_that_operations_name_and_the_one_for_a_wrong_method() {
    let mut used = named_by_operations(&CONTRACT);
    // No operation can name this one: it answers a method for which the path has none.
    let problem = Server::start().nobody.delete("/v1/games").expect(405);
    assert!(used.insert((problem["code"].text(), "405".into())));
    assert_eq!(listed(&CONTRACT), used);
}

#[test]
fn a_problems_code_is_an_open_string_with_the_values_of_the_table() {
    let schemas = &CONTRACT["components"]["schemas"];
    assert_eq!(schemas["Problem"]["properties"]["code"]["$ref"], "#/components/schemas/ErrorCode");
    let codes: Value = table_of(&CONTRACT).into_iter().map(|[_, code, _]| code).collect();
    has(&schemas["ErrorCode"], json!({"type": "string", "x-extensible-enum": codes}));
    assert_eq!(schemas["ErrorCode"].get("enum"), None);
}

#[test]
fn the_docs_have_the_same_table() {
    let without_links = |text: String| {
        let mut parts = text.split("](");
        let first = parts.next().unwrap().to_owned();
        parts.fold(first, |all, part| all + part.split_once(')').unwrap().1).replace('[', "")
    };
    let in_docs: Vec<_> = rows(CONVENTIONS).into_iter().map(|row| row.map(without_links)).collect();
    assert_eq!(in_docs, table_of(&CONTRACT));
}

#[test]
fn every_released_code_is_still_listed_with_its_status() {
    let mut released = Codes::new();
    for entry in Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/releases").read_dir().unwrap() {
        let folder = entry.unwrap().path();
        if folder.is_dir() {
            let text = std::fs::read_to_string(folder.join("openapi.json")).unwrap();
            let contract = serde_json::from_str(&text).unwrap();
            released.extend(named_by_operations(&contract).into_iter().chain(listed(&contract)));
        }
    }
    assert!(!released.is_empty());
    assert_eq!(&released - &listed(&CONTRACT), Codes::new());
}
