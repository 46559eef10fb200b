//! Those whom one change wakes share a read and a rendering, but only within their kind of view.

use crate::harness::*;

const SPECTATORS: usize = 12;

/// Has both players and the spectators wait on `rest`, and checks that each is woken with what it
/// would get by asking alone. Gives the number of reads and renderings that this took.
fn work_to_wake(server: &Server, game: &Game, rest: &str, change: impl FnOnce()) -> f64 {
    let guest = |_| server.nobody.logged_in(&server.nobody.poke("/v1/guests").created());
    let viewers: Vec<Client> =
        game.at(server).seats.into_iter().chain((0..SPECTATORS).map(guest)).collect();
    let path = game.url(rest);
    let wait =
        |viewer: &Client| viewer.get_unless(&format!("{path}?wait=60"), &viewer.get(&path).tag());
    let (before, answers) = std::thread::scope(|scope| {
        let answers = scope.spawn(|| at_once(&viewers, wait));
        eventually(|| server.metric("parlor_held_requests") == viewers.len() as f64);
        let before = server.metric("parlor_shared_work_total");
        change();
        (before, answers.join().unwrap())
    });
    for (viewer, answer) in viewers.iter().zip(answers) {
        assert_eq!(answer.ok(), viewer.get(&path).ok());
    }
    server.metric("parlor_shared_work_total") - before
}

#[test]
fn a_move_is_rendered_once_for_each_seat_and_once_for_all_spectators() {
    let server = Server::start();
    let game = server.game_of("holdem");
    for (rest, text) in [("", "call"), ("/moves", "check")] {
        assert_eq!(work_to_wake(&server, &game, rest, || drop(game.play(text))), 3.0, "{rest}");
    }
}

#[test]
fn a_chat_is_read_once_for_the_players_of_a_rated_game_and_once_for_its_spectators() {
    let server = Server::start();
    let game = server.game(json!({"setup": {"kind": "chess"}, "rated": true}));
    server.user("east").post(&game.url("/messages"), json!({"text": "Try e4"})).created();
    let say = || drop(game.post(0, "/messages", json!({"text": "Good luck!"})).created());
    // The third is the read of the game, which tells who may see what.
    assert_eq!(work_to_wake(&server, &game, "/messages", say), 3.0);
}

#[test]
#[ignore = "needs PARLOR_TEST_POSTGRES"]
fn a_move_on_another_server_is_read_once() {
    let near = Server::on(postgres().into(), SANDBOX);
    let (game, far) = (near.game_of("holdem"), near.twin(&[]));
    assert_eq!(work_to_wake(&far, &game, "", || drop(game.play("call"))), 1.0 + 3.0);
}

#[test]
fn the_lobby_is_read_once_for_all_who_wait_and_only_when_it_has_changed() {
    let server = Server::start();
    let [north, south, east] = server.users();
    let own = east.challenge(json!({"visibility": "private"}));
    let mut viewers: Vec<_> = (0..SPECTATORS).map(|n| server.guest(&format!("guest{n}"))).collect();
    viewers.extend([server.nobody.clone(), east.clone()]);
    let wait = |viewer: &Client| {
        viewer.get_unless("/v1/challenges?wait=60", &viewer.get("/v1/challenges").tag())
    };
    let work = || server.metric("parlor_shared_work_total");
    let answers = std::thread::scope(|scope| {
        let answers = scope.spawn(|| at_once(&viewers, wait));
        eventually(|| server.metric("parlor_held_requests") == viewers.len() as f64);
        let private = north.challenge(json!({"visibility": "private", "opponents": [south.name]}));
        north.delete(&private).expect(204);
        north.challenge(json!({"opponents": ["bot:1"]}));
        assert_eq!(work(), 0.0);
        north.challenge(json!({}));
        answers.join().unwrap()
    });
    // A read, and a rendering for all who have no challenge of their own.
    assert_eq!(work(), 2.0);
    for (viewer, answer) in viewers.iter().zip(answers) {
        assert_eq!(answer.ok(), viewer.get("/v1/challenges").ok());
    }
    assert_eq!(
        woken(|| wait(&east), || east.delete(&own)).ok()["items"].as_array().unwrap().len(),
        1
    );
    let invite = || north.challenge(json!({"visibility": "private", "opponents": [east.name]}));
    assert_eq!(woken(|| wait(&east), invite).ok()["items"][0]["visibility"], "private");
}

#[test]
fn a_held_list_of_challenges_has_the_same_pages_as_any_other() {
    let server = Server::start();
    let [north, south] = server.users();
    for (user, visibility) in
        [(0, "private"), (1, "public"), (0, "public"), (1, "private")].repeat(3)
    {
        [&north, &south][user].challenge(json!({"visibility": visibility}));
    }
    for (filter, count) in [("", 9), ("creator=me", 6), ("creator=south", 3), ("role=sent", 6)] {
        for limit in [1, 2, 3, 9] {
            let all = |wait| north.all_by(&format!("/v1/challenges?wait={wait}&{filter}"), limit);
            assert_eq!((all(60), all(60).as_array().unwrap().len()), (all(0), count));
        }
    }
}
