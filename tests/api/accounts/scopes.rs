//! Which scopes a token gets. `access` tests what each of them allows.

use crate::harness::*;

const TOKENS: &str = "/v1/users/me/tokens";

#[test]
fn a_token_hands_on_its_own_scopes_or_fewer_and_never_more() {
    let server = Server::start();
    let [north] = server.users();
    let create = |by: &Client, scopes| by.post(TOKENS, json!({"name": "cron", "scopes": scopes}));
    let by_default = |by: &Client| by.post(TOKENS, json!({"name": "cron"})).created();
    assert_eq!(by_default(&north)["scopes"], json!(SCOPES));
    create(&north, json!([])).invalid("scopes");
    create(&north, json!(["read", "admin"])).invalid("scopes[1]");

    let script = north.with_scopes(&["account", "read", "read"]);
    for more in [json!(["play"]), json!(["read", "chat"]), json!(["moderate"]), json!(SCOPES)] {
        create(&script, more).refused(403, "insufficient_scope");
    }
    create(&script, json!(["read"])).created();
    let heir = north.bearing(&by_default(&script)["token"].text());
    heir.get("/v1/users/me").ok();
    heir.try_challenge(json!({})).refused(403, "insufficient_scope");
    let own = ["read", "account"];
    assert_eq!(each(&north.all(TOKENS), "scopes"), json!([own, ["read"], own, SCOPES]));
}

#[test]
fn the_scope_to_moderate_makes_nobody_a_moderator() {
    let server = Server::start();
    server.user("north").with_scopes(&["moderate"]).get("/v1/reports").refused(403, "forbidden");
}

#[test]
fn only_a_token_with_every_scope_gives_a_guest_a_password_or_an_address() {
    let server = Server::start();
    let guest = server.guest("north");
    let edits = [json!({"email": "north@example.org"}), json!({"password": PASSWORD})];
    let almost = guest.with_scopes(&["read", "play", "chat", "account"]);
    for edit in &edits {
        almost.patch("/v1/users/me", edit.clone()).refused(403, "insufficient_scope");
    }
    has(&almost.patch("/v1/users/me", json!({"username": "south"})).ok(), json!({"email": null}));
    let credentials = json!({"username": "south", "password": PASSWORD});
    server.nobody.post("/v1/auth/login", credentials.clone()).expect(401);

    let whole = guest.with_scopes(&SCOPES);
    for edit in edits {
        whole.patch("/v1/users/me", edit).ok();
    }
    server.nobody.post("/v1/auth/login", credentials).ok();
}
