//! Finds the changes to a contract that would break a client of the earlier one.
//!
//! A request may be taken more leniently. An answer may gain fields, but no enum values and no
//! variants: the Python SDK of 0.1.0 raises an error on one that it does not know.

use std::collections::HashSet;

use super::forms::{is_annotation, plain, target};
use crate::harness::contract::{CONTRACT, operations};
use crate::harness::*;

/// The keywords whose changes are judged. A change to any other is taken for a break.
const JUDGED: &str = "type format required default enum x-extensible-enum minimum minLength \
    minItems maximum maxLength maxItems properties items additionalProperties oneOf discriminator";

/// The only variants that an answer may have gained, each with its union. A server shows them only
/// after its operator has added a game with `--games`.
const OPT_IN: [(&str, &str); 2] = [("Setup", "CustomSetup"), ("State", "CustomState")];

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Side {
    Request,
    Answer,
}

/// A value as a list: an array's items, nothing for a null, and else itself.
fn items(value: &Value) -> Vec<&Value> {
    match value {
        Value::Array(items) => items.iter().collect(),
        Value::Null => Vec::new(),
        one => vec![one],
    }
}

fn fields(value: &Value) -> impl Iterator<Item = (&String, &Value)> {
    value.as_object().into_iter().flatten()
}

fn within(some: &Value, all: &Value) -> bool {
    items(some).iter().all(|item| items(all).contains(item))
}

/// An open list still says all that a stock server sends, and so what older clients will meet.
fn values(schema: &Value) -> &Value {
    schema.get("enum").unwrap_or(&schema["x-extensible-enum"])
}

/// How many variants of a schema a stock server can send.
fn stock_variants(schema: &Value, contract: &Value) -> usize {
    let is_opt_in = |variant: &Value| {
        OPT_IN.iter().any(|(union, name)| {
            schema["oneOf"] == contract["components"]["schemas"][union]["oneOf"]
                && variant["$ref"] == format!("#/components/schemas/{name}")
        })
    };
    items(&schema["oneOf"]).into_iter().filter(|variant| !is_opt_in(variant)).count()
}

struct Comparison<'a> {
    contracts: [&'a Value; 2],
    /// The references that have been followed. Most types are reached by hundreds of ways.
    compared: HashSet<(String, Side)>,
    breaks: Vec<String>,
}

pub fn between(old: &Value, new: &Value) -> Vec<String> {
    let (old, new) = (&plain(old), &plain(new));
    let mut comparison =
        Comparison { contracts: [old, new], compared: HashSet::new(), breaks: Vec::new() };
    let current = operations(new);
    for old in operations(old) {
        let found = current
            .iter()
            .find(|new| (&new.id, &new.method, new.path) == (&old.id, &old.method, old.path));
        comparison.operation(&old.id, old.spec, found.map_or(&Value::Null, |new| new.spec));
    }
    comparison.breaks
}

impl Comparison<'_> {
    fn require(&mut self, holds: bool, at: &str, what: &str) {
        self.breaks.extend((!holds).then(|| format!("{at}: {what}")));
    }

    /// The tokens of a release without scopes have them all, and a client of it can ask for no fewer.
    fn ways_in(&self, operation: &Value) -> Value {
        let knows_scopes = self.contracts[0]["components"]["schemas"]["Scope"].is_object();
        let seen = |way: &Value| match way.get("bearer") {
            Some(_) if !knows_scopes => json!({"bearer": []}),
            _ => way.clone(),
        };
        items(&operation["security"]).into_iter().map(seen).collect()
    }

    fn operation(&mut self, at: &str, old: &Value, new: &Value) {
        // An SDK's modules are named after the tags.
        self.require(old["tags"] == new["tags"], at, "it is gone, or has another tag");
        let ways_in = self.ways_in(new);
        self.require(within(&old["security"], &ways_in), at, "it needs a token, or another scope");
        let find = |operation: &Value, like: &Value| {
            let same = |one: &&Value| (&one["name"], &one["in"]) == (&like["name"], &like["in"]);
            items(&operation["parameters"]).into_iter().find(same).cloned().unwrap_or_default()
        };
        for parameter in items(&old["parameters"]) {
            let at = format!("{at} {}", parameter["name"]);
            self.schema(&at, Side::Request, &parameter["schema"], &find(new, parameter)["schema"]);
        }
        for parameter in items(&new["parameters"]).into_iter().filter(|one| one["required"] == true)
        {
            self.require(find(old, parameter)["required"] == true, at, "it needs a new parameter");
        }
        let needs_body = |operation: &Value| operation["requestBody"]["required"] == true;
        self.require(needs_body(old) || !needs_body(new), at, "it needs a body");
        self.content(at, Side::Request, &old["requestBody"], &new["requestBody"]);
        for (status, old) in fields(&old["responses"]) {
            let (at, new) = (format!("{at} {status}"), &new["responses"][status]);
            self.require(new.is_object(), &at, "it is gone");
            self.content(&at, Side::Answer, old, new);
            for (name, _) in fields(&old["headers"]) {
                self.require(new["headers"][name].is_object(), &at, &format!("{name} is gone"));
            }
            let listed = new["description"].to_string();
            for code in old["description"].text().split(", ").filter(|_| status.as_str() >= "400") {
                self.require(listed.contains(code), &at, &format!("{code} is gone"));
            }
        }
    }

    fn content(&mut self, at: &str, side: Side, old: &Value, new: &Value) {
        for (media_type, old) in fields(&old["content"]) {
            self.schema(at, side, &old["schema"], &new["content"][media_type]["schema"]);
        }
    }

    /// A reference's target, together with the keywords beside the reference.
    fn resolved(&mut self, at: &str, schema: &Value, contract: &Value) -> Value {
        let mut whole = target(schema, contract).clone();
        for (keyword, value) in fields(schema).filter(|(keyword, _)| *keyword != "$ref") {
            let agrees = is_annotation(keyword) || whole.get(keyword).is_none_or(|it| it == value);
            self.require(agrees, at, &format!("it has two values of {keyword}"));
            whole[keyword] = value.clone();
        }
        whole
    }

    /// A discriminator stays, and leads from each variant's tag to that variant.
    fn discriminator(&mut self, at: &str, old: &Value, new: &Value) {
        let Some(discriminator) = new.get("discriminator") else {
            return self.require(old["discriminator"].is_null(), at, "its discriminator is gone");
        };
        let (field, mapping) = (discriminator["propertyName"].text(), &discriminator["mapping"]);
        for variant in items(&new["oneOf"]) {
            let tags = items(values(&target(variant, self.contracts[1])["properties"][&field]));
            let is_mapped = matches!(tags[..], [tag] if mapping[tag.text()] == variant["$ref"]);
            self.require(is_mapped, at, "its mapping misses a variant");
        }
    }

    fn schema(&mut self, at: &str, side: Side, old: &Value, new: &Value) {
        if old["$ref"].is_string() || new["$ref"].is_string() {
            if old == new && !self.compared.insert((old.to_string(), side)) {
                return;
            }
            // A type that had no name may get one.
            let keeps_name = old["$ref"].is_null() || old["$ref"] == new["$ref"];
            self.require(keeps_name, at, "its type has another name");
            let old = self.resolved(at, old, self.contracts[0]);
            let new = self.resolved(at, new, self.contracts[1]);
            return self.schema(at, side, &old, &new);
        } else if !old.is_object() || !new.is_object() {
            return self.require(!old.is_object(), at, "it is gone");
        }
        let (sender, reader) = if side == Side::Request { (old, new) } else { (new, old) };
        for (keyword, _) in fields(old).chain(fields(new)) {
            let is_known = is_annotation(keyword) || JUDGED.split(' ').any(|one| one == keyword);
            let holds = is_known || old[keyword] == new[keyword];
            self.require(holds, at, &format!("its {keyword} has changed"));
        }
        let is_wider = (&sender["format"], &reader["format"]) == (&json!("int32"), &json!("int64"));
        let same_format = old["format"] == new["format"] || side == Side::Request && is_wider;
        let same_type = within(&sender["type"], &reader["type"]) && same_format;
        self.require(
            same_type && old["type"].is_null() == new["type"].is_null(),
            at,
            "its type has changed",
        );
        self.require(
            within(&reader["required"], &sender["required"]),
            at,
            "other fields are required",
        );
        self.require(old["default"] == new["default"], at, "its default has changed");
        let keeps_values = values(new).is_null() || within(values(old), values(new));
        self.require(keeps_values, at, "it has lost a value");
        let closes = |keyword: &str| old[keyword].is_null() && !new[keyword].is_null();
        self.require(!closes("enum"), at, "its values are no longer open");
        let is_stricter = closes("additionalProperties")
            || closes("oneOf")
            || old["oneOf"].is_array() && closes("properties");
        self.require(side == Side::Answer || !is_stricter, at, "it is stricter");
        self.discriminator(at, old, new);
        if side == Side::Answer {
            let is_closed = values(new).is_array() && within(values(new), values(old));
            self.require(values(old).is_null() || is_closed, at, "it has gained a value");
            let [before, now] = [(old, self.contracts[0]), (new, self.contracts[1])]
                .map(|(schema, contract)| stock_variants(schema, contract));
            self.require(now <= before, at, "it has gained a variant");
        }
        for (bounds, sign) in [
            (["minimum", "minLength", "minItems"], -1.0),
            (["maximum", "maxLength", "maxItems"], 1.0),
        ] {
            for bound in bounds.into_iter().filter(|_| side == Side::Request) {
                let reach =
                    |schema: &Value| schema[bound].as_f64().map_or(f64::MAX, |value| sign * value);
                self.require(reach(new) >= reach(old), at, &format!("its {bound} is stricter"));
            }
        }
        for (name, field) in fields(&old["properties"]) {
            self.schema(&format!("{at}.{name}"), side, field, &new["properties"][name]);
        }
        for part in ["items", "additionalProperties"] {
            self.schema(at, side, &old[part], &new[part]);
        }
        for variant in items(&old["oneOf"]) {
            let is_same =
                |one: &&Value| (&one["$ref"], &one["type"]) == (&variant["$ref"], &variant["type"]);
            self.schema(
                at,
                side,
                variant,
                items(&new["oneOf"]).into_iter().find(is_same).unwrap_or(&Value::Null),
            );
        }
        let takes_null = |schema: &Value| within(&json!({"type": "null"}), &schema["oneOf"]);
        self.require(takes_null(reader) || !takes_null(sender), at, "null is no longer expected");
    }
}

#[test]
fn breaking_changes_are_told_from_harmless_ones() {
    let (schemas, post) = ("/components/schemas", "/paths/~1v1~1games~1{id}~1moves/post");
    let text = json!({"type": "string"});
    let one_more_variant = |name: &str| {
        let mut variants = CONTRACT["components"]["schemas"][name]["oneOf"].clone();
        variants.as_array_mut().unwrap().push(json!({"$ref": "#/components/schemas/Offer"}));
        variants
    };
    for (parent, field, value, breaks) in [
        (post.into(), "operationId", json!("make_move"), true),
        (format!("{post}/parameters/1"), "name", json!("hold"), true),
        (format!("{post}/parameters/1"), "required", json!(true), true),
        (format!("{post}/parameters/1/schema"), "maximum", json!(30), true),
        (format!("{post}/parameters/1/schema"), "maximum", json!(90), false),
        (format!("{post}/responses/403"), "description", json!("`forbidden`"), true),
        ("/paths/~1v1~1games/get".into(), "security", json!([{"bearer": ["read"]}]), true),
        ("/paths/~1v1~1games/get".into(), "security", json!([{}, {"bearer": ["play"]}]), true),
        (format!("{schemas}/NewMove"), "required", json!(["move", "version"]), true),
        (format!("{schemas}/NewMove/properties"), "comment", text.clone(), false),
        (format!("{schemas}/NewMove/properties/move"), "maxLength", json!(5), true),
        (format!("{schemas}/ChessState/properties"), "fen", Value::Null, true),
        (format!("{schemas}/ChessState/properties"), "check", text.clone(), true),
        (format!("{schemas}/ChessState/properties"), "opening", text, false),
        (format!("{schemas}/ChessState/properties/fen"), "type", json!(["string", "null"]), true),
        (format!("{schemas}/Player"), "required", json!(["seat"]), true),
        (format!("{schemas}/Resumption/properties/ply"), "format", json!("int64"), false),
        (format!("{schemas}/NewMove/properties/version"), "format", json!("int32"), true),
        (format!("{schemas}/Move/properties/ply"), "format", json!("int64"), true),
        (format!("{schemas}/GameStatus"), "x-extensible-enum", json!(["active", "finished"]), true),
        (
            format!("{schemas}/GameStatus"),
            "x-extensible-enum",
            json!(["active", "finished", "aborted", "paused"]),
            true,
        ),
        (format!("{schemas}/GameStatus"), "x-extensible-enum", Value::Null, true),
        (format!("{schemas}/Kind"), "x-extensible-enum", Value::Null, true),
        (format!("{schemas}/Kind"), "x-extensible-enum", json!(["chess"]), true),
        (format!("{schemas}/GameUntil"), "enum", json!(["my_turn", "over"]), false),
        (format!("{schemas}/State"), "oneOf", one_more_variant("State"), true),
        (format!("{schemas}/FinishedDeal"), "oneOf", one_more_variant("FinishedDeal"), true),
    ] {
        let mut changed = CONTRACT.clone();
        changed.pointer_mut(&parent).unwrap()[field] = value;
        assert_eq!(!between(&CONTRACT, &changed).is_empty(), breaks, "{parent}/{field}");
    }
}

#[test]
fn only_the_custom_variant_of_a_setup_or_a_state_may_be_new() {
    let without = |union: &str, name: &str| {
        let mut older = CONTRACT.clone();
        let variants = older["components"]["schemas"][union]["oneOf"].as_array_mut().unwrap();
        variants.retain(|variant| !variant["$ref"].text().ends_with(name));
        older
    };
    let gains = |old: &Value, new: &Value| {
        between(old, new).iter().any(|found| found.ends_with("it has gained a variant"))
    };
    for (union, name) in [("Setup", "CustomSetup"), ("State", "CustomState")] {
        assert_ne!(without(union, name), *CONTRACT);
        assert_eq!(between(&without(union, name), &CONTRACT), [""; 0]);
        assert!(gains(&without(union, &format!("Ulti{union}")), &CONTRACT));
        let mut elsewhere = CONTRACT.clone();
        let deals = &mut elsewhere["components"]["schemas"]["FinishedDeal"]["oneOf"];
        deals.as_array_mut().unwrap().push(json!({"$ref": format!("#/components/schemas/{name}")}));
        assert!(gains(&CONTRACT, &elsewhere));
    }
}

#[test]
fn a_new_value_is_noticed_in_every_enum_that_an_answer_can_show() {
    let schemas = &CONTRACT["components"]["schemas"];
    let mut only_in_requests = Vec::new();
    for (name, schema) in fields(schemas).filter(|(_, schema)| values(schema).is_array()) {
        let list = if schema["enum"].is_array() { "enum" } else { "x-extensible-enum" };
        let mut changed = CONTRACT.clone();
        changed["components"]["schemas"][name][list] =
            items(&schema[list]).into_iter().cloned().chain([json!("another")]).collect();
        if between(&CONTRACT, &changed).is_empty() {
            only_in_requests.push(name.as_str());
        }
    }
    assert_eq!(
        only_in_requests,
        ["ChallengeUntil", "GameUntil", "Ranking", "ResultOrder", "Role", "TournamentFile"]
    );
}
