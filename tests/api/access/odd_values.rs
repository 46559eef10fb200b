//! Values that no client should send.

use super::world::{World, send, server};
use crate::harness::contract::{CONTRACT, Operation, operations};
use crate::harness::*;

/// The names of the fields of an operation's JSON body.
fn body_fields(operation: &Operation) -> Vec<String> {
    let reference = &operation.spec["requestBody"]["content"]["application/json"]["schema"]["$ref"];
    let schema = reference.as_str().and_then(|reference| CONTRACT.pointer(&reference[1..]));
    schema.map_or(vec![], |schema| {
        schema["properties"].as_object().unwrap().keys().cloned().collect()
    })
}

#[test]
fn nul_bytes_lone_surrogates_and_huge_numbers_are_the_clients_fault() {
    let (server, _mail) = server();
    let world = World::new(&server, true);
    for operation in operations(&CONTRACT).iter().filter(|one| one.path.starts_with("/v1/")) {
        let (path, body) = world.request(operation);
        let check = |request: (String, String), allowed: std::ops::Range<u16>| {
            let reply = send(world.allowed(operation), operation, request.clone());
            assert!(allowed.contains(&reply.status), "{request:?}: {}", reply.text);
        };
        let (route, query) = path.split_once('?').unwrap();
        for (gap, _) in operation.path.split('/').enumerate().filter(|(_, it)| it.contains('{')) {
            for odd in ["%00", "%ED%A0%80", "%FF"] {
                let mut parts: Vec<_> = route.split('/').collect();
                parts[gap] = odd;
                check((format!("{}?{query}", parts.join("/")), body.clone()), 400..500);
            }
        }
        let parameters = operation.spec["parameters"].as_array().unwrap();
        for parameter in parameters.iter().filter(|parameter| parameter["in"] == "query") {
            let with =
                |value| (format!("{path}&{}={value}", parameter["name"].text()), body.clone());
            check(with("a%00"), 400..500);
            let is_text = parameter["schema"]["type"] == "string";
            for odd in ["%ED%A0%80", "99999999999999999999", "1e999", "NaN"] {
                check(with(odd), if is_text { 200..500 } else { 400..500 });
            }
            for edge in ["4294967295", "9223372036854775807", "-9223372036854775808"] {
                check(with(edge), 200..500);
            }
        }
        for field in body_fields(operation) {
            let mut fields: Value = serde_json::from_str(&body).unwrap();
            fields[&field] = "ODD".into();
            for odd in [r#""a\u0000""#, r#""\ud800""#, "1e999", "99999999999999999999", "-1e300"] {
                check((path.clone(), fields.to_string().replace(r#""ODD""#, odd)), 400..500);
            }
        }
    }
}
