//! Several servers on one PostgreSQL, and a server that loses it.

use crate::harness::*;

fn on_postgres() -> Server {
    Server::on(postgres().into(), SANDBOX)
}

#[test]
#[ignore = "needs PARLOR_TEST_POSTGRES"]
fn servers_that_start_together_on_an_empty_database_share_their_tokens() {
    let database = std::sync::Arc::new(postgres());
    let servers = at_once(0..4, |_| Server::on(database.clone(), &[]));
    for (number, issuer) in servers.iter().enumerate() {
        let guest = issuer.guest(&format!("guest{number}"));
        servers.iter().for_each(|server| drop(guest.at(server).get("/v1/users/me").ok()));
    }
}

#[test]
#[ignore = "needs PARLOR_TEST_POSTGRES"]
fn a_revocation_reaches_the_other_server() {
    let first = on_postgres();
    let (second, [north]) = (first.twin(&[]), first.users());
    north.at(&second).get("/v1/users/me").ok();
    north.poke("/v1/auth/logout").expect(204);
    std::thread::sleep(std::time::Duration::from_secs(2));
    north.at(&second).get("/v1/users/me").refused(401, "unauthenticated");
}

#[test]
#[ignore = "needs PARLOR_TEST_POSTGRES"]
fn waiters_hear_of_what_happens_on_another_server() {
    let first = on_postgres();
    let (second, [north, south]) = (first.twin(&[]), first.users());
    let path = north.challenge(json!({"seat": 0, "clock": {"per_move_s": 10}}));
    let closed = || north.at(&second).get(&format!("{path}?wait=60&until=closed"));
    let accepted = woken(closed, || south.accept(&path)).ok();
    let game = Game::of(&accepted, &[north, south]);
    let far = game.at(&second);
    assert_eq!(woken(|| far.get(1, "?wait=60&until=my_turn"), || game.play("5")).ok()["ply"], 1);
    let tag = far.get(1, "/messages").tag();
    let chat = || far.seats[1].get_unless(&far.url("/messages?wait=60"), &tag);
    let heard = woken(chat, || game.post(0, "/messages", json!({"text": "Hello"})));
    has(&heard.ok()["items"], json!([{"text": "Hello"}]));
    let late = woken(|| far.get(0, "?wait=60&until=my_turn"), || first.advance(10));
    assert_eq!(late.ok()["status"], "aborted");
}

#[test]
#[ignore = "needs PARLOR_TEST_POSTGRES"]
fn the_waiting_room_is_shared() {
    let first = on_postgres();
    let (second, _north) = (first.twin(&[]), first.guest("north"));
    let online = || each(&second.nobody.all("/v1/users?online=true"), "username");
    eventually(|| online() == json!(["north"]));
    second.advance(61);
    assert_eq!(online(), json!([]));
}

/// A server that reaches its database by a cable, and a game on another server that doesn't.
fn cabled() -> (Cable, Server, Server, Game) {
    let steady = on_postgres();
    let cable = Cable::to(&steady.database);
    let (shaky, game) = (steady.twin(&["--database", &cable.url]), steady.game_of("tictactoe"));
    game.at(&shaky).seen_by(0);
    (cable, shaky, steady, game)
}

#[test]
#[ignore = "needs PARLOR_TEST_POSTGRES"]
fn a_server_that_loses_the_database_answers_503_and_recovers() {
    let (cable, shaky, _steady, game) = cabled();
    let far = game.at(&shaky);
    cable.unplug();
    for reply in [shaky.nobody.get("/readyz"), far.get(0, ""), far.try_move(0, "5")] {
        reply.refused(503, "unavailable");
        assert_eq!(reply.header("retry-after"), "1");
    }
    shaky.nobody.get("/healthz").ok();
    cable.plug_in();
    eventually(|| far.get(0, "").status == 200);
    // Losing the connection makes a held request read again. Refused then, it would be a 503 too.
    let missed = || cable.interrupt(|| game.play("5"));
    assert_eq!(woken(|| far.get(1, "?wait=60&until=my_turn"), missed).ok()["ply"], 1);
    far.try_move(1, "1").ok();
}

#[test]
#[ignore = "needs PARLOR_TEST_POSTGRES"]
fn a_server_whose_connections_fall_silent_recovers() {
    let (cable, shaky, _steady, game) = cabled();
    let far = game.at(&shaky);
    let unheard = || {
        cable.silence();
        game.play("5");
        eventually(|| far.get(0, "").status == 200);
    };
    assert_eq!(woken(|| far.get(1, "?wait=60&until=my_turn"), unheard).ok()["ply"], 1);
    eventually(|| far.post(1, "/moves", json!({"move": "1", "version": 1})).status == 200);
}

#[test]
#[ignore = "needs PARLOR_TEST_POSTGRES"]
fn a_commit_whose_answer_is_lost_is_a_503_and_its_retry_plays_nothing() {
    let (cable, shaky, _steady, game) = cabled();
    let play = || game.at(&shaky).post(0, "/moves", json!({"move": "5", "version": 0}));
    cable.cut_next_commit();
    play().refused(503, "unavailable");
    eventually(|| game.moves() == json!(["5"]));
    eventually(|| play().status == 200);
    assert_eq!(game.seen_by(0)["version"], 1);
}

#[test]
#[ignore = "needs PARLOR_TEST_POSTGRES"]
fn waiters_hear_of_commits_whose_server_died_before_it_told_anyone() {
    let steady = on_postgres();
    let [north, south] = steady.users();
    let game = Game::between(&[north.clone(), south.clone()], json!({}));
    let (challenge, inbox) = (north.challenge(json!({})), "/v1/users/me/inbox");
    let untold = |change: &dyn Fn(&Server)| {
        let cable = Cable::to(&steady.database);
        let doomed = steady.twin(&["--database", &cable.url]);
        // The channel of a notice, after its length.
        cable.withhold("\x06parlor");
        change(&doomed);
    };
    let play = |text| untold(&|doomed| drop(game.at(doomed).play(text)));
    assert_eq!(woken(|| game.get(1, "?wait=60&until=my_turn"), || play("5")).ok()["ply"], 1);
    let tag = north.get(inbox).tag();
    let changed = woken(|| north.get_unless(&format!("{inbox}?wait=60"), &tag), || play("1"));
    assert_eq!(changed.ok()["games"][0]["ply"], 2);
    let accept = || untold(&|doomed| drop(south.at(doomed).accept(&challenge).ok()));
    let closed = woken(|| north.get(&format!("{challenge}?wait=60&until=closed")), accept);
    assert_eq!(closed.ok()["status"], "accepted");
}

#[test]
#[ignore = "needs PARLOR_TEST_POSTGRES"]
fn a_server_recovers_from_silence_though_its_clients_give_up_early() {
    let (cable, shaky, _steady, game) = cabled();
    let (far, impatient) = (game.at(&shaky), std::time::Duration::from_millis(100));
    at_once(0..16, |_| far.seats[0].get("/v1/games").ok());
    cable.silence();
    let ask = || far.seats[0].try_send("GET", "/v1/games", |request| request.timeout(impatient));
    at_once(0..16, |_| ask().ok());
    eventually(|| ask().is_ok_and(|reply| reply.status == 200));
    eventually(|| far.post(0, "/moves", json!({"move": "5", "version": 0})).status == 200);
}

/// Changes what new connections to the test's database start with.
fn set_default(database: &Database, setting: &str) {
    let name = &database.query("SELECT current_database()::text")[0];
    database.load(&format!("BEGIN READ WRITE; ALTER DATABASE {name} SET {setting}; COMMIT"));
}

#[test]
#[ignore = "needs PARLOR_TEST_POSTGRES"]
fn a_server_on_a_read_only_node_is_not_ready_and_finds_the_new_primary() {
    let (cable, shaky, _steady, game) = cabled();
    let play = || game.at(&shaky).post(0, "/moves", json!({"move": "5", "version": 0}));
    set_default(&shaky.database, "default_transaction_read_only = on");
    cable.unplug();
    cable.plug_in();
    eventually(|| shaky.nobody.get("/v1/games").status == 200);
    shaky.nobody.get("/readyz").refused(503, "unavailable");
    play().refused(503, "unavailable");
    // The connections to the read-only node stay open.
    set_default(&shaky.database, "default_transaction_read_only = off");
    eventually(|| play().status == 200);
    eventually(|| shaky.nobody.get("/readyz").status == 200);
}

#[test]
#[ignore = "needs PARLOR_TEST_POSTGRES"]
fn limits_hold_whatever_isolation_the_database_defaults_to() {
    let database = postgres();
    set_default(&database, "default_transaction_isolation = 'repeatable read'");
    let server = Server::on(database.into(), &["--sandbox", "--max-games=3"]);
    for user in server.users::<4>() {
        let mut statuses = at_once(0..12, |_| user.try_challenge(json!({})).status);
        statuses.sort_unstable();
        assert_eq!(statuses, [[201; 3], [409; 3], [409; 3], [409; 3]].concat());
    }
}
