//! The scope of each operation, in the contract and on a server.

use std::collections::HashMap;

use super::table::Row;
use super::world::{World, server, spoils};
use crate::harness::contract::{CONTRACT, operations};
use crate::harness::*;

#[test]
fn the_contract_names_the_scopes_of_the_table() {
    for operation in operations(&CONTRACT) {
        let row = Row::of(&operation);
        let mut ways = Vec::new();
        if row.scopes.is_none() || row.admits("passer-by") {
            ways.push(json!({}));
        }
        match row.scopes {
            Some([]) => ways.push(json!({"bearer": []})),
            scopes => ways.extend(scopes.into_iter().flatten().map(|it| json!({"bearer": [it]}))),
        }
        assert_eq!(operation.spec["security"], json!(ways), "{}", operation.id);
    }
}

#[test]
fn an_operation_takes_a_token_with_only_its_scope_and_none_without_it() {
    let (server, _mail) = server();
    let (mut world, mut tokens) = (World::new(&server, true), HashMap::new());
    for operation in operations(&CONTRACT) {
        let Some(needed) = Row::of(&operation).scopes else { continue };
        for &scope in if needed.is_empty() { &SCOPES[..] } else { needed } {
            let is_for_staff = scope == "moderate";
            let user = if is_for_staff { world.client("admin") } else { world.allowed(&operation) };
            let mut try_with = |scopes: &[&'static str]| {
                let key = (user.name.clone(), scopes.to_vec());
                world.try_as(
                    tokens.entry(key).or_insert_with(|| user.with_scopes(scopes)),
                    &operation,
                )
            };
            let others: Vec<_> = SCOPES.into_iter().filter(|&other| other != scope).collect();
            for lacking in others.chunks(1).chain([&others[..]]).filter(|_| !needed.is_empty()) {
                let reply = try_with(lacking);
                assert_eq!(reply.status, 403, "{} with {lacking:?}", operation.id);
                reply.refused(403, "insufficient_scope");
            }
            let reply = try_with(&[scope]);
            assert!(reply.status < 300, "{} with {scope}: {}", operation.id, reply.text);
            if spoils(&operation) {
                world = World::new(&server, true);
            }
        }
    }
}
