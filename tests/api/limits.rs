//! Rate limits, slow clients and floods.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::time::Duration;

use crate::harness::*;

#[track_caller]
fn limited(reply: &Reply, setting: &str) {
    assert!(reply.refused(429, "rate_limited").contains(setting), "{}", reply.text);
    assert!((1..=60).contains(&reply.header("retry-after").parse().unwrap()));
}

fn enter(server: &Server, forwarded_for: &str) -> Reply {
    server
        .nobody
        .send("POST", "/v1/guests", |request| request.header("X-Forwarded-For", forwarded_for))
}

#[test]
fn signing_up_and_logging_in_are_limited_by_the_real_address() {
    let server = Server::with(&["--logins-per-minute", "1"]);
    let north = server.user("north");
    limited(&enter(&server, "192.0.2.1"), "--logins-per-minute");
    limited(&server.nobody.post("/v1/auth/login", json!({})), "--logins-per-minute");
    let guess = || north.post("/v1/users/me/deletion", json!({"password": "a wrong one"}));
    guess().refused(403, "wrong_password");
    limited(&guess(), "--logins-per-minute");
}

#[test]
fn only_a_trusted_proxy_can_name_the_client() {
    let server = Server::with(&["--logins-per-minute=1", "--trusted-proxies=127.0.0.1,10.0.0.0/8"]);
    enter(&server, "192.0.2.1").created();
    enter(&server, "192.0.2.1, 192.0.2.2").created();
    for known in ["192.0.2.9, 192.0.2.1", "192.0.2.1:4711, 10.1.2.3", "::ffff:192.0.2.2"] {
        limited(&enter(&server, known), "--logins-per-minute");
    }
}

#[test]
fn an_ordinary_server_has_rate_limits_and_a_sandbox_has_none() {
    let floods = [Server::on(Database::new().into(), &[]), Server::start()]
        .map(|server| (0..1_000).any(|_| server.nobody.poke("/v1/auth/login").status == 429));
    assert_eq!(floods, [true, false]);
}

#[test]
fn the_rest_is_limited_by_user() {
    let server =
        Server::with(&["--reads-per-minute=1", "--writes-per-minute=1", "--imports-per-minute=1"]);
    for user in server.users::<2>() {
        user.get("/v1/games").ok();
        limited(&user.get("/v1/games"), "--reads-per-minute");
        user.try_challenge(json!({})).created();
        limited(&user.try_challenge(json!({})), "--writes-per-minute");
        user.import("chess", "1. e4 *").ok();
        limited(&user.import("chess", "1. e4 *"), "--imports-per-minute");
    }
    server.nobody.get("/v1/games").ok();
    limited(&server.nobody.get("/v1/games"), "--reads-per-minute");
    server.nobody.get("/readyz").ok();
}

#[test]
fn refreshing_is_limited_for_each_login() {
    let server = Server::with(&["--writes-per-minute=1"]);
    for _ in 0..2 {
        let body = json!({"refresh_token": enter(&server, "").created()["refresh_token"]});
        server.nobody.post("/v1/auth/refresh", body.clone()).ok();
        limited(&server.nobody.post("/v1/auth/refresh", body), "--writes-per-minute");
    }
}

#[test]
fn a_legal_move_is_never_limited() {
    let server = Server::with(&["--writes-per-minute", "2"]);
    let game = server.game_of("tictactoe");
    game.try_move(0, "0").refused(422, "malformed_move");
    limited(&game.try_move(0, "0"), "--writes-per-minute");
    assert_eq!(game.play("1 4 2 5 3")["status"], "finished");
}

#[test]
fn a_user_over_its_limit_has_its_moves_judged_one_at_a_time() {
    let server = Server::with(&["--writes-per-minute=1", "--max-queued=2"]);
    let game = server.game_of("tictactoe");
    let unjudged = |reply: &Reply| reply.refused(429, "rate_limited").contains("--max-queued");
    assert!(at_once(0..30, |_| game.try_move(0, "0")).iter().any(unjudged));
    assert_eq!(game.play("5 1")["ply"], 2);
}

#[test]
fn repeated_moves_broken_bodies_and_bad_tokens_are_counted() {
    let server = Server::with(&["--writes-per-minute=4", "--reads-per-minute=4"]);
    // The first answers are as usual, and no more than a minute's allowance of them.
    let flood = |usual: u16, setting: &str, request: &dyn Fn() -> Reply| {
        request().expect(usual);
        let refusal = (0..40).map(|_| request()).find(|reply| reply.status != usual);
        limited(&refusal.unwrap(), setting);
    };
    let [north, south, east, west] = server.users();
    let game = Game::between(&[north.clone(), south.clone()], json!({}));
    let (path, first) = (game.url("/moves"), json!({"move": "5", "version": 0}));
    flood(200, "--writes", &|| north.post(&path, first.clone()));
    flood(400, "--writes", &|| south.send("POST", &path, |request| request.body("{")));
    flood(422, "--writes", &|| east.post(&game.url("/moves?wait=never"), first.clone()));
    flood(404, "--writes", &|| west.post("/v1/games/-/moves", first.clone()));
    let forger = server.nobody.bearing("forged");
    flood(401, "--reads", &|| forger.get(&game.path));
    flood(401, "--writes", &|| forger.post(&path, first.clone()));
    let refresh = || forger.post("/v1/auth/refresh", json!({"refresh_token": "forged"}));
    for request in [&refresh as &dyn Fn() -> Reply, &|| forger.import("chess", "")] {
        assert!((0..3).any(|_| request().status == 429));
    }
    // Others at that address are not held to account.
    assert_eq!(game.play("1")["ply"], 2);
}

fn connect(server: &Server) -> TcpStream {
    let stream = TcpStream::connect(server.nobody.url.trim_start_matches("http://")).unwrap();
    stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
    stream
}

#[test]
fn a_client_that_offers_an_upgrade_is_told_that_the_connection_closes() {
    let server = Server::start();
    let offer = "Connection: Upgrade, HTTP2-Settings\r\nUpgrade: h2c\r\nHTTP2-Settings: AAEAAEAA";
    for (path, status) in [("/healthz", "200"), ("/v1/none", "404")] {
        let (mut stream, mut answer) = (connect(&server), String::new());
        write!(stream, "GET {path} HTTP/1.1\r\nHost: parlor\r\n{offer}\r\n\r\n").unwrap();
        stream.read_to_string(&mut answer).unwrap();
        assert!(answer.contains(status) && answer.contains("connection: close\r\n"), "{answer}");
    }
}

#[test]
fn a_client_that_stops_sending_is_sent_away() {
    let server = Server::with(&["--slow-client-s", "1"]);
    let whole = "GET /healthz HTTP/1.1\r\nHost: parlor\r\n\r\n";
    let half_a_body = "POST /v1/guests HTTP/1.1\r\nHost: parlor\r\nContent-Length: 9\r\n\r\n{";
    for (first, rest) in [("", ""), ("", "GET /he"), (whole, "GET /he"), ("", half_a_body)] {
        let (mut stream, mut answer) = (connect(&server), String::new());
        stream.write_all(first.as_bytes()).unwrap();
        if !first.is_empty() {
            assert!(stream.read(&mut [0; 4_096]).unwrap() > 0);
        }
        stream.write_all(rest.as_bytes()).unwrap();
        stream.read_to_string(&mut answer).unwrap();
        assert!(answer.starts_with("HTTP/1.1 408"), "{first}{rest}: {answer}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_client_that_stops_reading_loses_its_connection() {
    let server = Server::with(&["--slow-client-s", "1"]);
    let mut stream = connect(&server);
    let request = "GET /openapi.json HTTP/1.1\r\nHost: parlor\r\n\r\n";
    stream.write_all(request.repeat(50).as_bytes()).unwrap();
    eventually(|| stream.write_all(b"\r\n").is_err());
}

/// Sends the first `sent` bytes of a file of 8 KiB.
fn begin_upload(server: &Server, user: &Client, sent: usize) -> TcpStream {
    let (mut stream, token) = (connect(server), user.token.as_ref().unwrap());
    let head = format!("Host: parlor\r\nAuthorization: Bearer {token}\r\nContent-Length: 8192");
    let target = "/v1/saved-games/import?kind=chess";
    write!(stream, "POST {target} HTTP/1.1\r\n{head}\r\n\r\n{}", " ".repeat(sent)).unwrap();
    stream
}

#[test]
fn an_unfinished_upload_takes_its_users_turn_and_room_only_for_what_has_arrived() {
    let server = Server::with(&["--max-import-bytes=8192", "--max-queued=0"]);
    let [north] = server.users();
    let guests: Vec<_> = (0..58).map(|number| server.guest(&format!("guest{number}"))).collect();
    let file = format!("1. e4 *{}", " ".repeat(8_185));
    // What north and the first of these get while they stall. A slow server may need another try.
    let while_stalled = |guests: &[Client], sent| {
        let _uploads: Vec<_> =
            guests.iter().map(|guest| begin_upload(&server, guest, sent)).collect();
        std::thread::sleep(Duration::from_millis(300));
        [&north, &guests[0]].map(|user| user.import("chess", &*file))
    };
    eventually(|| {
        let [others, own] = while_stalled(&guests[..40], 5);
        others.ok();
        own.status == 429 && own.text.contains("--max-queued")
    });
    eventually(|| while_stalled(&guests[40..], 7_000)[0].status == 503);
    eventually(|| north.import("chess", &*file).status == 200);
}

#[cfg(target_os = "linux")]
#[test]
fn moves_and_imports_go_on_under_a_memory_cap_beside_floods_of_logins_and_uploads() {
    let mut capped = std::process::Command::new("sh");
    // Each core has a thread's stack and a password's 19 MiB.
    let mib = 512 + 32 * std::thread::available_parallelism().unwrap().get();
    let script = format!(r#"ulimit -d {} && exec "$0" "$@""#, mib << 10);
    capped.args(["-c", &script, env!("CARGO_BIN_EXE_parlor")]);
    let flags = ["--logins-per-minute=0", "--imports-per-minute=0", "--log=error"];
    let server = Server::launch(capped, Database::new().into(), &flags);
    let game = server.game_of("tictactoe");
    let token = game.seats[0].token.as_ref().unwrap();
    let start = |target: &str, length: usize, body: &str| {
        let mut stream = connect(&server);
        let head =
            format!("Host: parlor\r\nAuthorization: Bearer {token}\r\nContent-Length: {length}");
        write!(stream, "POST {target} HTTP/1.1\r\n{head}\r\n\r\n{body}").unwrap();
        stream
    };
    let login = r#"{"username": "north", "password": "a wrong one"}"#;
    let mut logins: Vec<_> =
        (0..300).map(|_| start("/v1/auth/login", login.len() + 1, login)).collect();
    logins.iter_mut().for_each(|stream| stream.write_all(b" ").unwrap());
    let import = |_| start("/v1/saved-games/import?kind=chess", 10 << 20, "1. e4");
    let _imports: Vec<_> = (0..60).map(import).collect();

    assert_eq!(game.play("1 4 2 5 3")["status"], "finished");
    game.seats[1].import("chess", "1. e4 *").ok();
    let status = |stream: &mut TcpStream| {
        let mut line = [0; "HTTP/1.1 200".len()];
        stream.read_exact(&mut line).unwrap();
        String::from_utf8_lossy(&line[9..]).into_owned()
    };
    let statuses: std::collections::BTreeSet<String> = logins.iter_mut().map(status).collect();
    assert_eq!(Vec::from_iter(statuses), ["401", "503"]);
}
