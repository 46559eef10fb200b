use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use hmac::{Hmac, KeyInit, Mac};
use sha2::{Sha256, Sha512};

use crate::harness::*;

fn log_in(server: &Server) -> Value {
    server.nobody.post("/v1/auth/login", json!({"username": "north", "password": PASSWORD})).ok()
}

fn refresh(server: &Server, login: &Value) -> Reply {
    server.nobody.post("/v1/auth/refresh", json!({"refresh_token": login["refresh_token"]}))
}

#[track_caller]
fn assert_revoked(client: &Client) {
    client.get("/v1/users/me").refused(401, "unauthenticated");
}

#[test]
fn the_old_refresh_token_yields_the_same_successor_for_a_minute() {
    let server = Server::start();
    server.user("north");
    let first = log_in(&server);
    let second = refresh(&server, &first).ok();
    assert_ne!(first["refresh_token"], second["refresh_token"]);
    server.advance(59);
    assert_eq!(refresh(&server, &first).ok()["refresh_token"], second["refresh_token"]);
    server.advance(89 * 86_400);
    let third = refresh(&server, &second).ok();
    server.advance(90 * 86_400);
    refresh(&server, &third).refused(401, "unauthenticated");
    server.nobody.logged_in(&third).get("/v1/users/me").ok();
}

#[test]
fn a_refresh_token_that_is_used_again_too_late_ends_its_login_and_no_other() {
    let server = Server::start();
    let other = server.user("north");
    for refreshes_after in [0, 1] {
        let first = log_in(&server);
        let mut last = refresh(&server, &first).ok();
        for seconds in [0, 60] {
            last = (0..refreshes_after).fold(last, |login, _| refresh(&server, &login).ok());
            // Within its minute it ends nothing, even once its successor has been used.
            refresh(&server, &first).expect([200, 401][refreshes_after]);
            server.advance(seconds);
        }
        server.nobody.logged_in(&last).get("/v1/users/me").ok();
        refresh(&server, &first).refused(401, "unauthenticated");
        assert_revoked(&server.nobody.logged_in(&last));
        refresh(&server, &last).refused(401, "unauthenticated");
    }
    other.get("/v1/users/me").ok();
}

#[test]
fn logging_out_ends_that_login_only() {
    let server = Server::start();
    let other = server.user("north");
    let login = log_in(&server);
    let leaving = server.nobody.logged_in(&login);
    leaving.poke("/v1/auth/logout").expect(204);
    assert_revoked(&leaving);
    refresh(&server, &login).refused(401, "unauthenticated");
    other.get("/v1/users/me").ok();
}

#[test]
fn a_new_password_ends_every_token_but_the_callers() {
    let server = Server::start();
    let caller = server.user("north");
    let other = server.nobody.logged_in(&log_in(&server));
    let script = other.post("/v1/users/me/tokens", json!({"name": "cron"})).created();
    caller
        .patch("/v1/users/me", json!({"password": "new horse", "current_password": PASSWORD}))
        .ok();
    assert_revoked(&other);
    assert_revoked(&other.bearing(&script["token"].text()));
    caller.get("/v1/users/me").ok();
}

#[test]
fn personal_tokens_are_shown_once_limited_and_deleted_by_their_owner() {
    let server = Server::with(&["--max-tokens", "3"]);
    let [north, south] = server.users();
    let create = |name: &str| north.post("/v1/users/me/tokens", json!({"name": name}));
    let [first, ..] = ["a", "b", "c"].map(|name| create(name).created());
    assert!(create("d").refused(409, "limit_reached").contains("--max-tokens"));
    let listed = north.all("/v1/users/me/tokens");
    assert_eq!(each(&listed, "name"), json!(["c", "b", "a"]));
    assert!(listed[0].get("token").is_none());

    let script = north.bearing(&first["token"].text());
    assert_eq!(script.get("/v1/users/me").ok()["username"], "north");
    let path = format!("/v1/users/me/tokens/{}", first["id"].text());
    south.delete(&path).refused(404, "not_found");
    north.delete(&path).expect(204);
    assert_revoked(&script);
}

/// A JWT as RFC 7515 describes it.
fn sign<M: Mac + KeyInit>(algorithm: &str, claims: &Value, secret: &str) -> String {
    let encode = |bytes: &[u8]| BASE64_URL_SAFE_NO_PAD.encode(bytes);
    let parts =
        [&json!({"alg": algorithm}), claims].map(|part| encode(part.to_string().as_bytes()));
    let signed = parts.join(".");
    let hash = M::new_from_slice(secret.as_bytes()).unwrap().chain_update(&signed);
    format!("{signed}.{}", encode(&hash.finalize().into_bytes()))
}

#[test]
fn forged_expired_and_misused_tokens_are_refused_even_on_public_routes() {
    let secret = "0123456789abcdef0123456789abcdef";
    let server = Server::with(&["--jwt-secret", secret]);
    server.user("north");
    let login = log_in(&server);
    let genuine = login["access_token"].text();
    let claims: Value = jsonwebtoken::dangerous::insecure_decode(&genuine).unwrap().claims;
    server.nobody.bearing(&sign::<Hmac<Sha256>>("HS256", &claims, secret)).get("/v1/games").ok();
    let mut expired = claims.clone();
    expired["exp"] = json!(claims["exp"].as_i64().unwrap() - 3_602);
    // The header is {"alg":"none"}.
    let unsigned = format!("eyJhbGciOiJub25lIn0.{}.", genuine.split('.').nth(1).unwrap());
    for token in [
        sign::<Hmac<Sha256>>("HS256", &claims, "another secret, just as long as that"),
        sign::<Hmac<Sha512>>("HS512", &claims, secret),
        sign::<Hmac<Sha256>>("HS256", &expired, secret),
        unsigned,
        login["refresh_token"].text(),
        "nonsense".into(),
    ] {
        let reply = server.nobody.bearing(&token).get("/v1/games");
        reply.refused(401, "unauthenticated");
        assert_eq!(reply.header("www-authenticate"), "Bearer");
    }
    refresh(&server, &json!({"refresh_token": genuine})).refused(401, "unauthenticated");
}

#[test]
fn each_database_has_a_signing_key_of_its_own() {
    let keys = [(); 2].map(|()| {
        Server::start().database.query("SELECT value FROM settings WHERE name = 'signing_key'")
    });
    assert_ne!(keys[0], keys[1]);
}

#[test]
fn a_stale_token_does_not_get_in_the_way_of_logging_in() {
    let server = Server::start();
    server.user("north");
    let credentials = json!({"username": "north", "password": PASSWORD});
    server.nobody.bearing("stale").post("/v1/auth/login", credentials).ok();
}
