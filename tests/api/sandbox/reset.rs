//! Starting afresh without a restart.

use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

use super::{FAULTS, add_fault, against_bots, reset};
use crate::harness::*;

/// What the operator has set up, which a reset keeps.
const KEPT: [&str; 2] = ["settings", "modules"];

/// The number of rows in each other table of the schema.
fn rows(database: &Database) -> Vec<(String, String)> {
    let tables = database.tables();
    let is_ours = |table: &String| !table.contains("sql") && !KEPT.contains(&table.as_str());
    let count = |table| database.query(&format!("SELECT CAST(count(*) AS TEXT) FROM {table}"));
    tables.into_iter().filter(is_ours).map(|table| (table.clone(), count(table).concat())).collect()
}

#[test]
fn it_leaves_every_table_as_a_new_database_has_it() {
    let mail = MailServer::start();
    let server = Server::with(&[&mail.flags()[..], &["--telnet", "127.0.0.1:0"]].concat());
    let new = rows(&server.database);
    let game = server.game(json!({"setup": {"kind": "chess"}, "moves": ["f3", "e5", "g4", "Qh4"]}));
    game.post(0, "/messages", json!({"text": "Oh"})).created();
    let save = json!({"game_id": game.id}).to_string();
    game.seats[0].post_once("/v1/saved-games", "key", &save).created();
    fill_club(&server, &game.seats[0]);
    let mut terminal = std::net::TcpStream::connect(server.telnet.as_ref().unwrap()).unwrap();
    std::io::Write::write_all(&mut terminal, b"name east\r\n").unwrap();
    // A new table fails here until this test fills it, and then until the reset empties it.
    eventually(|| rows(&server.database).iter().all(|table| !new.contains(table)));
    reset(&server);
    assert_eq!(rows(&server.database), new);
    let game = against_bots(&server.guest("north"), 1, json!({}));
    assert_eq!(game.post(0, "/moves?wait=60", json!({"move": "5"})).ok()["ply"], 2);
    tool(&["verify", "--database", &server.database.url]).unwrap();
}

#[test]
fn it_keeps_the_custom_games_on_offer_and_their_modules_stored() {
    let server = Server::with(&["--games", EXAMPLE_GAMES]);
    let modules = || server.database.query("SELECT kind FROM modules ORDER BY kind");
    let terms = json!({"setup": {"kind": "custom", "game": "connect-four"}});
    server.game(terms.clone()).play("4");
    reset(&server);
    assert_eq!(modules(), ["connect-four", "goofspiel", "liars-dice", "pig"]);
    assert_eq!(server.nobody.all("/v1/games"), json!([]));
    server.game(terms).play("4");
    tool(&["verify", "--database", &server.database.url]).unwrap();
}

#[test]
fn it_ends_tokens_clears_faults_and_limits_and_sets_the_clock_back_on_every_server() {
    let servers = Server::as_many_as_two(&["--logins-per-minute", "1"]);
    let (first, last) = (&servers[0], servers.last().unwrap());
    let (start, north) = (first.advance(0), last.guest("north"));
    let time = || last.nobody.get("/healthz").header("parlor-time").to_owned();
    let start_ms = time();
    first.advance(3_600);
    add_fault(first, "create_guest", "unavailable", json!({"times": 9}));
    eventually(|| time() != start_ms && last.nobody.all(FAULTS) != json!([]));
    north.get("/v1/games").ok();

    assert_eq!(reset(first), start);
    eventually(|| time() == start_ms);
    north.get("/v1/games").refused(401, "unauthenticated");
    assert_eq!(last.guest("north").get("/v1/users/me").ok()["created_at"], start);
}

#[test]
fn it_answers_every_held_request_on_every_server() {
    let servers = Server::as_many_as_two(&[]);
    let last = servers.last().unwrap();
    let game = last.game_of("chess");
    let (north, nobody) = (&game.seats[0], &last.nobody);
    let challenge = north.challenge(json!({}));
    let cursor = |client: &Client| client.get("/v1/updates").ok()["cursor"].text();
    let held = [
        (north, game.url("?after_version=0&"), 404),
        (nobody, game.url("/messages?"), 404),
        (nobody, format!("{challenge}?until=closed&"), 404),
        (nobody, "/v1/challenges?".to_owned(), 200),
        (north, "/v1/users/me/inbox?".to_owned(), 401),
        (north, format!("/v1/updates?after={}&", cursor(north)), 401),
        (nobody, format!("/v1/updates?after={}&", cursor(nobody)), 200),
    ];
    let mut stream = nobody.stream("", "");
    stream.next().unwrap();
    let started = std::time::Instant::now();
    std::thread::scope(|scope| {
        let threads = held.each_ref().map(|(client, path, _)| {
            let tag = client.get(&format!("{path}wait=0")).tag();
            scope.spawn(move || client.get_unless(&format!("{path}wait=60"), &tag))
        });
        eventually(|| last.metric("parlor_held_requests") == 8.0);
        reset(&servers[0]);
        for (thread, (_, path, status)) in threads.into_iter().zip(&held) {
            let reply = thread.join().unwrap();
            assert_eq!(reply.status, *status, "{path}: {}", reply.text);
        }
    });
    assert_eq!(stream.next(), None);
    assert!(started.elapsed().as_secs() < 59, "they were not woken");

    let game = last.game_of("chess");
    woken(|| game.get(1, "?after_version=0&wait=60"), || game.play("e4")).ok();
}

#[test]
fn amid_other_requests_it_fails_none_of_them_with_500_and_leaves_nothing_half_done() {
    let (servers, is_done) = (Server::as_many_as_two(&[]), AtomicBool::new(false));
    let play = |nobody: &Client| {
        let answer = |reply: Reply| {
            assert!([200, 201, 401, 404, 503].contains(&reply.status), "{}", reply.text);
            (reply.status < 300).then(|| reply.expect(reply.status))
        };
        let guest = nobody.logged_in(&answer(nobody.post("/v1/guests", json!({})))?);
        let challenge = answer(guest.try_challenge(json!({"seat": 0, "opponents": ["bot:1"]})))?;
        let game = Game::of(&challenge, &[guest]);
        answer(game.try_move(0, "5"))?;
        answer(game.post(0, "/messages", json!({"text": "Hello"})))?;
        answer(game.seats[0].post("/v1/saved-games", json!({"game_id": game.id})))?;
        answer(game.poke(0, "/resign"))
    };
    at_once(0..4, |role| {
        if role == 0 {
            for _ in 0..20 {
                std::thread::sleep(std::time::Duration::from_millis(50));
                let reply = servers[0].nobody.poke("/v1/sandbox/reset");
                is_done.store(reply.status != 200, SeqCst);
                reply.ok();
            }
            is_done.store(true, SeqCst);
        }
        while !is_done.load(SeqCst) {
            play(&servers[role % servers.len()].nobody);
        }
    });
    tool(&["verify", "--database", &servers[0].database.url]).unwrap();
}
