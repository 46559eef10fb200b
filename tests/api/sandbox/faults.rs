//! Requests that fail on demand.

use std::io::{Read, Write};
use std::net::TcpStream;

use super::{FAULTS, add_fault, reset};
use crate::harness::contract::{CONTRACT, operations};
use crate::harness::*;

#[test]
fn a_refusal_strikes_its_times_and_the_request_does_nothing() {
    let server = Server::start();
    let game = server.game_of("chess");
    add_fault(&server, "play_move", "unavailable", json!({"times": 2}));
    add_fault(&server, "play_move", "rate_limited", json!({}));
    add_fault(&server, "play_move", "expired_token", json!({}));
    for (status, code) in [(503, "unavailable"), (503, "unavailable"), (429, "rate_limited")] {
        let reply = game.try_move(0, "e4");
        reply.refused(status, code);
        assert_eq!(reply.header("retry-after"), "1");
    }
    has(&server.nobody.all(FAULTS), json!([{"fault": "expired_token", "times": 1}]));
    assert!(game.try_move(0, "e4").refused(401, "unauthenticated").contains("expired"));
    assert_eq!((game.moves(), server.nobody.all(FAULTS)), (json!([]), json!([])));
    game.try_move(0, "e4").ok();
}

#[test]
fn each_operation_is_struck_by_its_own_id_and_no_other() {
    let server = Server::with(&["--log", "error"]);
    let all = operations(&CONTRACT);
    let is_spared = |path: &str| ["/v1/sandbox/faults", "/v1/sandbox/reset"].contains(&path);
    let (spared, others): (Vec<_>, Vec<_>) = all.iter().partition(|it| is_spared(it.path));
    for operation in spared {
        let fault = json!({"operation": operation.id, "fault": "unavailable"});
        server.nobody.post(FAULTS, fault).invalid("operation");
    }
    let others = others.into_iter().filter(|it| it.path != "/healthz");
    for operation in others {
        add_fault(&server, &operation.id, "unavailable", json!({}));
        let path = operation.path.replace(['{', '}'], "");
        let reply = server.nobody.send(&operation.method, &path, |request| request);
        assert!(reply.refused(503, "unavailable").contains("sandbox"), "{}", operation.id);
    }
    add_fault(&server, "get_user", "unavailable", json!({}));
    server.guest("north").get("/v1/users/me").ok();
}

/// All that comes back for a request, up to the end of the connection.
fn raw_answer(client: &Client, request_line: &str, body: &str) -> String {
    let mut stream = TcpStream::connect(client.url.trim_start_matches("http://")).unwrap();
    let (token, length) = (client.token.as_ref().unwrap(), body.len());
    let headers =
        format!("Host: parlor\r\nAuthorization: Bearer {token}\r\nContent-Length: {length}");
    write!(stream, "{request_line} HTTP/1.1\r\n{headers}\r\n\r\n{body}").unwrap();
    stream.set_read_timeout(Some(std::time::Duration::from_secs(30))).unwrap();
    let mut answer = String::new();
    stream.read_to_string(&mut answer).unwrap();
    answer
}

#[test]
fn a_dropped_answer_leaves_the_request_done_and_sends_not_a_byte() {
    let server = Server::start();
    let game = server.game_of("chess");
    let (north, play) = (&game.seats[0], json!({"move": "e4", "version": 0}));
    let challenge = north.challenge(json!({}));
    for (operation, request, body) in [
        ("play_move", format!("POST {}", game.url("/moves")), play.to_string()),
        ("withdraw_challenge", format!("DELETE {challenge}"), String::new()),
        ("get_game", format!("HEAD {}", game.path), String::new()),
        ("stream_updates", "GET /v1/updates/stream".to_owned(), String::new()),
    ] {
        add_fault(&server, operation, "drop_answer", json!({}));
        assert_eq!(raw_answer(north, &request, &body), "", "{operation}");
    }
    assert_eq!(north.get(&challenge).ok()["status"], "withdrawn");
    assert_eq!(game.moves(), json!(["e2e4"]));
    assert_eq!(game.post(0, "/moves", play).ok()["ply"], 1);
}

#[test]
fn a_delay_comes_before_the_request_and_holds_up_no_other() {
    let server = Server::start();
    let game = server.game_of("chess");
    add_fault(&server, "play_move", "delay", json!({"delay_ms": 60_000}));
    let late = || game.try_move(0, "d4");
    let meanwhile = || {
        eventually(|| server.nobody.all(FAULTS) == json!([]));
        game.play("e4");
        assert_eq!(game.moves(), json!(["e2e4"]));
        reset(&server);
    };
    assert!(woken(late, meanwhile).refused(503, "unavailable").contains("reset"));

    add_fault(&server, "create_guest", "delay", json!({"delay_ms": 300}));
    let started = std::time::Instant::now();
    server.guest("north");
    assert!(started.elapsed().as_millis() >= 300);
}

#[test]
fn a_username_spares_everyone_else() {
    let server = Server::start();
    let game = server.game_of("chess");
    let fault = json!({"operation": "get_game", "fault": "unavailable", "username": "SOUTH"});
    assert_eq!(server.nobody.post(FAULTS, fault).created()["username"], "south");
    game.seen_by(0);
    server.nobody.get(&game.path).ok();
    server.nobody.bearing("forged").get(&game.path).refused(401, "unauthenticated");
    game.get(1, "").refused(503, "unavailable");
    game.seen_by(1);
}

#[test]
fn they_can_be_cleared() {
    let server = Server::start();
    add_fault(&server, "list_games", "unavailable", json!({"times": 1_000}));
    server.nobody.get("/v1/games").expect(503);
    server.nobody.delete(FAULTS).expect(204);
    server.nobody.get("/v1/games").ok();
}

#[test]
fn on_all_servers_together_a_fault_strikes_exactly_its_times() {
    let servers = Server::as_many_as_two(&[]);
    add_fault(&servers[0], "list_games", "unavailable", json!({"times": 7}));
    eventually(|| servers.iter().all(|server| server.nobody.all(FAULTS) != json!([])));
    let statuses =
        at_once(0..20, |turn| servers[turn % servers.len()].nobody.get("/v1/games").status);
    let count = |status| statuses.iter().filter(|&&it| it == status).count();
    assert_eq!((count(503), count(200)), (7, 13));
}

#[test]
fn a_fault_that_could_never_strike_is_refused() {
    let server = Server::start();
    server.guest("north");
    for (field, change) in [
        ("operation", json!({"operation": "playMove"})),
        ("fault", json!({"fault": "explode"})),
        ("times", json!({"times": 0})),
        ("delay_ms", json!({"fault": "delay"})),
        ("delay_ms", json!({"fault": "delay", "delay_ms": 60_001})),
        ("delay_ms", json!({"delay_ms": 5})),
        ("username", json!({"username": "south"})),
        ("username", json!({"username": "bot:1"})),
        ("username", json!({"operation": "login", "username": "north"})),
    ] {
        let mut fault = json!({"operation": "play_move", "fault": "unavailable"});
        fault.as_object_mut().unwrap().extend(change.as_object().unwrap().clone());
        server.nobody.post(FAULTS, fault).invalid(field);
    }
    assert_eq!(server.nobody.all(FAULTS), json!([]));
    (0..100).for_each(|_| add_fault(&server, "login", "unavailable", json!({})));
    let one_more = json!({"operation": "login", "fault": "unavailable"});
    server.nobody.post(FAULTS, one_more).refused(409, "limit_reached");
}
