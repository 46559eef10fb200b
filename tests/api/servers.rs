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
fn a_revocation_reaches_the_other_server() {
    let first = Server::start();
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
fn the_waiting_room_is_shared() {
    let first = Server::start();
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
    let missed = || {
        cable.unplug();
        game.play("5");
        cable.plug_in();
    };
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
