//! The check accepts another way to describe the same JSON, and sees a break that hides in one.

use super::breaks::between;
use crate::harness::*;

fn to(name: &str) -> Value {
    json!({"$ref": format!("#/components/schemas/{name}")})
}

/// One route, which takes and answers a `Match`.
fn contract(schemas: Value) -> Value {
    let body = json!({"description": "", "content": {"application/json": {"schema": to("Match")}}});
    let post = json!({"operationId": "play", "requestBody": body, "responses": {"200": body}});
    json!({"paths": {"/matches": {"post": post}}, "components": {"schemas": schemas}})
}

fn before() -> Value {
    let variant = |kind| {
        let properties = json!({"kind": {"type": "string", "enum": [kind]}});
        json!({
            "type": "object", "properties": properties, "required": ["kind"],
            "additionalProperties": false,
        })
    };
    contract(json!({
        "Match": {"type": "object", "properties": {
            "setup": to("Setup"),
            "next": {"oneOf": [to("Setup"), {"type": "null"}]},
            "status": to("Status"),
            "until": {"$ref": to("Status")["$ref"], "default": "over"},
            "names": {"type": "array", "items": {"type": ["string", "null"]}},
            "code": {"type": "string"},
        }},
        "Status": {"type": "string", "enum": ["active", "over"]},
        "Setup": {"oneOf": [to("Chess"), to("Go")]},
        "Chess": variant("chess"),
        "Go": variant("go"),
    }))
}

fn after() -> Value {
    let variant = |kind| {
        let tag = json!({"type": "string", "pattern": format!("^{kind}$"), "default": kind});
        json!({
            "type": "object", "properties": {"kind": tag}, "required": ["kind"],
            "unevaluatedProperties": false,
        })
    };
    let mapping = json!({"chess": to("Chess")["$ref"], "go": to("Go")["$ref"]});
    contract(json!({
        "Match": {"type": "object", "properties": {
            "setup": to("AnySetup"),
            "next": {"oneOf": [to("AnySetup"), {"type": "null"}]},
            "status": to("Status"),
            "until": {"type": "string", "allOf": [to("Status")], "default": "over"},
            "names": {"type": "array", "items": to("Name")},
            "code": to("Code"),
        }},
        "Status": {"type": "string", "x-extensible-enum": ["active", "over"]},
        "AnySetup": {"type": "object", "anyOf": [to("Setup")]},
        "Name": {"type": ["string", "null"]},
        "Code": {"type": "string", "x-extensible-enum": ["too_late"]},
        "Setup": {
            "oneOf": [to("Chess"), to("Go")],
            "discriminator": {"propertyName": "kind", "mapping": mapping},
            "type": "object", "properties": {"kind": {"type": "string"}}, "required": ["kind"],
        },
        "Chess": variant("chess"),
        "Go": variant("go"),
    }))
}

fn changed(mut contract: Value, schema: &str, keyword: &str, value: Value) -> Value {
    let schema = contract["components"]["schemas"].pointer_mut(schema).unwrap();
    match value {
        Value::Null => drop(schema.as_object_mut().unwrap().remove(keyword).unwrap()),
        value => schema[keyword] = value,
    }
    contract
}

#[test]
fn a_reshaping_that_leaves_the_wire_as_it_is_breaks_nothing() {
    assert_eq!(between(&before(), &after()), [""; 0]);
    assert_eq!(between(&after(), &after()), [""; 0]);
}

#[test]
fn a_break_inside_a_reshaping_is_still_found() {
    let (setup, next) = ("/AnySetup", "/Match/properties/next");
    let tag = |pattern, default| json!({"type": "string", "pattern": pattern, "default": default});
    for (schema, keyword, value) in [
        (setup, "anyOf", json!([to("Chess")])),
        (setup, "anyOf", json!([to("Setup"), {"type": "object"}])),
        (setup, "type", json!("string")),
        (setup, "required", json!(["seats"])),
        (setup, "anyOf", json!([{"$ref": to("Setup")["$ref"], "maxProperties": 1}])),
        (next, "oneOf", json!([to("AnySetup")])),
        (next, "oneOf", json!([to("AnySetup"), {"type": "string"}])),
        (next, "type", json!("object")),
        ("/Match/properties/status", "pattern", json!("^a")),
        ("/Match/properties/status", "type", json!("integer")),
        ("/Match/properties/status", "$ref", to("Code")["$ref"].clone()),
        ("/Match/properties/until", "default", json!("active")),
        ("/Match/properties/until", "type", json!("integer")),
        ("/Match/properties/until", "allOf", json!([to("Status"), {"maxLength": 4}])),
        ("/Match", "unevaluatedProperties", json!(false)),
        ("/Match", "allOf", json!([to("Chess")])),
        ("/Match", "oneOf", json!([to("Chess")])),
        ("/Status", "x-extensible-enum", json!(["active"])),
        ("/Status", "x-extensible-enum", json!(["active", "over", "paused"])),
        ("/Status", "x-extensible-enum", Value::Null),
        ("/Name", "type", json!("string")),
        ("/Name", "type", json!(["string", "integer", "null"])),
        ("/Name", "maxLength", json!(3)),
        ("/Code", "enum", json!(["too_late"])),
        ("/Setup", "required", json!(["kind", "seats"])),
        ("/Setup/properties/kind", "pattern", json!("^c")),
        ("/Setup", "oneOf", json!([to("Chess")])),
        ("/Setup/discriminator", "propertyName", json!("game")),
        ("/Setup/discriminator/mapping", "go", to("Chess")["$ref"].clone()),
        ("/Setup/discriminator/mapping", "go", Value::Null),
        ("/Go", "required", json!([])),
        ("/Go/properties", "kind", tag("^baduk$", "baduk")),
        ("/Go/properties", "kind", tag("^go", "go")),
        ("/Go/properties", "kind", tag("^g.$", "g.")),
        ("/Go/properties", "kind", tag("^go$", "chess")),
    ] {
        let broken = changed(after(), schema, keyword, value.clone());
        assert_ne!(between(&before(), &broken), [""; 0], "{schema}/{keyword} = {value}");
    }
}

#[test]
fn what_a_reshaping_gave_is_promised_from_then_on() {
    for (schema, keyword, value) in [
        ("/Setup", "discriminator", Value::Null),
        ("/Status", "enum", json!(["active", "over"])),
        ("/Match/properties/names", "items", json!({"type": ["string", "null"]})),
    ] {
        let broken = changed(after(), schema, keyword, value);
        assert_ne!(between(&after(), &broken), [""; 0], "{schema}/{keyword}");
    }
}
