//! `GET /v1/updates/stream`.

use std::io::Write;
use std::net::TcpStream;

use super::{Mirror, items, say};
use crate::harness::*;

#[test]
fn a_stream_sends_what_polls_would_and_goes_on_from_its_last_event() {
    let server = Server::start();
    let game = server.game_of("holdem");
    let (north, query) = (&game.seats[0], format!("games={0}&chats={0}&wait=1", game.id));
    let (mut events, mut mirror) = (north.stream(&query, ""), Mirror::default());
    assert_eq!(events.next().unwrap(), mirror.poll(north, &query));
    let first = mirror.cursor.clone();
    game.play("call");
    assert_eq!(events.next().unwrap(), mirror.poll(north, &query));
    say(north, &game, "two\n\ndata: lines");
    assert_eq!(events.next().unwrap(), mirror.poll(north, &query));

    let server = server.crash_and_restart(SANDBOX);
    assert_eq!(events.next(), None);
    let north = north.at(&server);
    let mut events = north.stream(&format!("{query}&after={first}"), &mirror.cursor);
    assert_eq!(events.next_block().unwrap(), ":\n\n");
    game.at(&server).play("check");
    assert_eq!(events.next().unwrap(), mirror.poll(&north, &query));
}

#[test]
fn a_quiet_stream_sends_comments_and_counts_as_a_held_request_until_its_reader_leaves() {
    let server = Server::with(&["--max-held", "1"]);
    let north = server.guest("north");
    let mut events = north.stream("mine=true", "");
    let cursor = events.next().unwrap()["cursor"].text();
    for route in ["updates", "updates/stream"] {
        let refused = north.get(&format!("/v1/{route}?mine=true&wait=60&after={cursor}"));
        assert!(refused.refused(429, "rate_limited").contains("--max-held"));
    }
    assert_eq!(events.next_block().unwrap(), ":\n\n");
    drop(events);
    eventually(|| server.metric("parlor_held_requests") == 0.0);
    assert_eq!(north.get("/v1/updates/stream").header("x-accel-buffering"), "no");
}

#[test]
fn a_stream_ends_with_its_token() {
    let servers = Server::as_many_as_two(&[]);
    let game = servers[0].game_of("holdem");
    let mut events = game.seats[0].at(servers.last().unwrap()).stream("mine=true", "");
    events.next().unwrap();
    game.seats[0].poke("/v1/auth/logout").expect(204);
    assert_eq!(events.next(), None);

    let server = Server::with(&["--access-token-s", "3"]);
    let north = server.guest("north");
    assert_eq!(north.stream("mine=true", "").count(), 1);
    north.get("/v1/updates/stream").refused(401, "unauthenticated");
}

#[cfg(unix)]
#[test]
fn a_server_that_stops_ends_its_streams_and_answers_its_followers() {
    let server = Server::start();
    let north = server.guest("north");
    let mut events = north.stream("", "");
    let path = format!("/v1/updates?wait=60&after={}", events.next().unwrap()["cursor"].text());
    woken_once_held(&server.nobody, || north.get(&path), || server.terminate()).ok();
    assert_eq!(events.next(), None);
}

#[test]
fn a_reader_that_stalls_is_dropped() {
    let server = Server::with(&["--slow-client-s", "1"]);
    let north = server.guest("north");
    (0..50).for_each(|_| drop(north.challenge(json!({}))));
    let mut stalled = TcpStream::connect(north.url.trim_start_matches("http://")).unwrap();
    write!(stalled, "GET /v1/updates/stream?lobby=true HTTP/1.1\r\nHost: parlor\r\n\r\n").unwrap();
    eventually(|| server.metric("parlor_held_requests") == 1.0);
    eventually(|| {
        (0..5).for_each(|_| drop(north.delete(&north.challenge(json!({}))).expect(204)));
        server.metric("parlor_held_requests") == 0.0
    });
}

#[test]
fn a_stream_over_the_rate_limit_pauses_and_then_misses_nothing() {
    let server = Server::on(Database::new().into(), &["--reads-per-minute", "20"]);
    let game = server.game_of("chess");
    let mut events = server.nobody.stream(&format!("games={}", game.id), "");
    events.next().unwrap();
    let mut script = long_chess(60).into_iter().enumerate();
    let mut play = || script.next().map(|(ply, text)| game.try_move(ply % 2, &text).ok());
    let told = |event: Value| items(&event["games"][0]["moves"]).len();
    for _ in 0..20 {
        play();
        assert_eq!(told(events.next().unwrap()), 1);
    }
    // At one event in three seconds, 40 more moves would take two minutes.
    while play().is_some() {}
    let mut left = 40;
    let count = events.map(told).position(|moves| {
        left -= moves;
        left == 0
    });
    assert!(count.unwrap() < 10, "{count:?}");
}
