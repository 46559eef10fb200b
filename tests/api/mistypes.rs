//! What a client is told about a value of the wrong type.

use std::num::NonZeroU8;

use parlor::formats::fields;
use serde::Deserialize;

use crate::harness::contract::{CONTRACT, Operation, operations};
use crate::harness::*;

/// A value of each JSON type, and what an error calls it.
fn samples() -> [(&'static str, Value, &'static str); 6] {
    [
        ("boolean", json!(true), "true"),
        ("integer", json!(7), "the number 7"),
        ("number", json!(1.5), "the number 1.5"),
        ("string", json!("x"), "the string \"x\""),
        ("array", json!([]), "an array"),
        ("object", json!({}), "an object"),
    ]
}

/// A schema without its reference, and without the choice of null or of an unknown kind.
fn plain(schema: &Value) -> &Value {
    if let Some(reference) = schema["$ref"].as_str() {
        return plain(CONTRACT.pointer(&reference[1..]).unwrap());
    }
    if let Some(first) = schema.pointer("/anyOf/0").or(schema.pointer("/allOf/0")) {
        return plain(first);
    }
    let choices = schema["oneOf"].as_array().filter(|_| schema.get("discriminator").is_none());
    choices.map_or(schema, |all| plain(all.iter().find(|one| one["type"] != "null").unwrap()))
}

fn type_of(schema: &Value) -> &str {
    let types = &schema["type"];
    types.get(0).unwrap_or(types).as_str().unwrap_or("object")
}

/// Checks that a message asks for the schema's type, or for all its values, and says what came.
#[track_caller]
fn check(reply: &Reply, field: &str, schema: &Value, came: &str) {
    let detail = reply.invalid(field);
    let rest = detail.strip_prefix(&format!("{field}: must be "));
    let wanted = rest.and_then(|rest| rest.strip_suffix(&format!(", not {came}")));
    let by_type = match type_of(schema) {
        "boolean" => "true or false".into(),
        name @ ("number" | "string") => format!("a {name}"),
        name => format!("an {name}"),
    };
    let values = schema.get("enum").unwrap_or(&schema["x-extensible-enum"]);
    let listed = wanted.map(|wanted| format!("[{}]", wanted.replace(" or ", ", ")));
    let listed: Option<Value> = listed.and_then(|list| serde_json::from_str(&list).ok());
    assert!(wanted == Some(&by_type) || listed.as_ref() == Some(values), "{detail}");
}

/// A value with one mistake in it.
struct Mistake<'a> {
    value: Value,
    /// The way from the value to the mistake, such as `.stacks[0]`.
    path: String,
    schema: &'a Value,
    came: &'static str,
}

/// Each wrong type for a schema, and for all that it holds.
fn mistakes(given: &Value) -> Vec<Mistake<'_>> {
    let schema = plain(given);
    let fits = |name| name == type_of(schema) || (name, type_of(schema)) == ("integer", "number");
    let wrong = samples().into_iter().filter(|(name, ..)| !fits(name));
    let mut all: Vec<Mistake> = wrong
        .map(|(_, value, came)| Mistake { value, path: String::new(), schema, came })
        .collect();
    for inner in schema.get("items").into_iter().flat_map(mistakes) {
        // Some arrays must be as long as their default.
        let length = schema["default"].as_array().map_or(1, Vec::len).max(1);
        let value = vec![inner.value; length].into();
        all.push(Mistake { value, path: format!("[0]{}", inner.path), ..inner });
    }
    let variants = schema["discriminator"]["mapping"].as_object();
    for (kind, reference) in variants.into_iter().flatten() {
        let variant = CONTRACT.pointer(&reference.text()[1..]).unwrap();
        all.extend(mistakes_in(variant, &json!({"kind": kind})));
    }
    all.extend(mistakes_in(schema, &json!({})));
    all
}

/// The object `good`, with each mistake in each of the fields that it may have.
fn mistakes_in<'a>(schema: &'a Value, good: &Value) -> Vec<Mistake<'a>> {
    let mut all = Vec::new();
    for (name, field) in schema["properties"].as_object().into_iter().flatten() {
        for inner in mistakes(field) {
            let mut value = good.clone();
            value[name] = inner.value;
            all.push(Mistake { value, path: format!(".{name}{}", inner.path), ..inner });
        }
    }
    all
}

/// A request is read before anything is looked up, so its ids need only look like ids.
fn path_of(operation: &Operation) -> String {
    let parts = operation.path.split('/');
    let parts = parts.map(|part| if part.starts_with('{') { "k3VbR0aZ9qLm" } else { part });
    parts.collect::<Vec<_>>().join("/")
}

#[test]
fn every_wrong_type_in_every_body_is_answered_with_the_right_one() {
    // Only a server that has custom games reads their setups.
    let server = Server::with(&["--games", EXAMPLE_GAMES]);
    let north = server.guest("north");
    let mut tried = Vec::new();
    for operation in operations(&CONTRACT) {
        let content = &operation.spec["requestBody"]["content"]["application/json"];
        let schema = plain(&content["schema"]);
        for Mistake { value, path, schema, came } in mistakes_in(schema, &content["example"]) {
            let reply = north.send(&operation.method, &path_of(&operation), |request| {
                request.body(value.to_string())
            });
            check(&reply, &path[1..], schema, came);
            tried.push(path);
        }
    }
    for deep in [".setup.stacks[0]", ".setup.rules", ".clock.per_move_s", ".opponents[0]"] {
        assert!(tried.iter().any(|path| path == deep), "{deep} was not tried");
    }
}

#[test]
fn every_parameter_that_is_not_free_text_says_what_it_takes() {
    let server = Server::start();
    let north = server.guest("north");
    let mut tried = Vec::new();
    for operation in operations(&CONTRACT) {
        let parameters = operation.spec["parameters"].as_array().unwrap();
        for parameter in parameters.iter().filter(|one| one["in"] == "query") {
            let (name, schema) = (parameter["name"].text(), plain(&parameter["schema"]));
            let is_listed = schema.get("enum").or(schema.get("x-extensible-enum")).is_some();
            if type_of(schema) == "string" && !is_listed {
                continue;
            }
            for text in ["", "x", "[1]"] {
                let target = format!("{}?{name}={text}", path_of(&operation));
                let reply = north.send(&operation.method, &target, |request| request);
                check(&reply, &name, schema, &format!("\"{text}\""));
            }
            tried.push(name);
        }
    }
    for name in ["limit", "wait", "kind", "mine", "until"] {
        assert!(tried.iter().any(|one| one == name), "{name} was not tried");
    }
}

#[test]
fn mistakes_in_a_body_are_told_in_plain_words() {
    let server = Server::start();
    let game = server.game_of("chess");
    let said = |path: &str, body: &str| {
        let reply = game.seats[0].send("POST", path, |request| request.body(body.to_owned()));
        reply.refused(422, "invalid_request")
    };
    for (body, detail) in [
        ("[]", "body: must be a JSON object, not an array"),
        ("{}", "move: is missing"),
        (r#"{"move": null}"#, "move: must be a string, not null"),
        (r#"{"mvoe": "e4"}"#, "mvoe: is unknown; the fields are move, version and offer_draw"),
    ] {
        assert_eq!(said(&game.url("/moves"), body), detail);
    }
    assert_eq!(said(&game.url("/resign"), r#"{"now": 1}"#), "now: is unknown; there are no fields");
    for (field, detail) in [
        (r#""seat": -1"#, "seat: must be 0 or more, not the number -1"),
        (r#""seat": 1.0"#, "seat: must be an integer, not the number 1.0"),
        (
            r#""clock": {"initial_s": 4294967296}"#,
            "clock.initial_s: must be 4294967295 or less, not the number 4294967296",
        ),
        (r#""seed": 1e30"#, "seed: must be 18446744073709551615 or less, not the number 1e+30"),
        (r#""visibility": "all""#, r#"visibility: must be "public" or "private", not "all""#),
        (r#""opponents": ["south", null]"#, "opponents[1]: must be a string, not null"),
    ] {
        let body = format!(r#"{{"setup": {{"kind": "chess"}}, {field}}}"#);
        assert_eq!(said("/v1/challenges", &body), detail);
    }
    for (setup, detail) in [
        ("{}", "setup.kind: is missing"),
        (r#"{"kind": 1}"#, "setup.kind: must be a string, not the number 1"),
        (r#"{"kind": "reversi", "fen": 1}"#, "setup.fen: is unknown; the only option is position"),
        (
            r#"{"kind": "chess", "deals": 1}"#,
            "setup.deals: is unknown; the options are fen, chess960 and position",
        ),
        (r#"{"kind": "holdem", "blinds": [5]}"#, "setup.blinds: must have 2 items, not 1"),
        (r#"{"kind": "holdem", "blinds": [1, 2, 3]}"#, "setup.blinds: must have 2 items, not 3"),
    ] {
        assert_eq!(said("/v1/challenges", &format!(r#"{{"setup": {setup}}}"#)), detail);
    }
}

#[test]
fn mistakes_in_a_query_are_told_in_plain_words() {
    let server = Server::start();
    let said = |query: &str| server.nobody.get(&format!("/v1/users?{query}")).expect(422);
    for (query, detail) in [
        ("limit=1.5", r#"limit: must be an integer, not "1.5""#),
        ("limit=-1", r#"limit: must be 0 or more, not "-1""#),
        ("online=1", r#"online: must be true or false, not "1""#),
        ("limit=1&limit=2", "limit: is given twice"),
        ("page=2", "page: is unknown; the parameters are online, q, staff, limit and cursor"),
    ] {
        assert_eq!(said(query)["detail"], detail);
    }
    let cut = format!("online: must be true or false, not \"{}…\"", "é".repeat(40));
    assert_eq!(said(&format!("online={}", "é".repeat(41)))["detail"], cut);
}

/// No built-in game has such options, but a new one may.
#[test]
fn options_of_rarer_types_do_not_speak_of_rust_either() {
    #[derive(Debug, Deserialize)]
    #[serde(untagged)]
    enum Size {
        Usual(()),
        Square {},
    }
    #[derive(Debug, Deserialize)]
    #[expect(dead_code, reason = "only its errors are read")]
    struct Options {
        size: Option<Size>,
        lives: Option<NonZeroU8>,
        mark: Option<char>,
    }
    for (name, value, message) in [
        ("size", json!(true), "has none of the allowed forms"),
        ("lives", json!(0), "can't be the number 0"),
        ("lives", json!(256), "must be 255 or less, not the number 256"),
        ("mark", json!([]), "can't be an array"),
    ] {
        let options = [(name.to_owned(), value)].into_iter().collect();
        let bad = fields::of_object::<Options>("option", options).unwrap_err();
        assert_eq!((bad.field.as_str(), bad.message.as_str()), (name, message));
    }
}
