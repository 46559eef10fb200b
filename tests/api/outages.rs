//! Time in which nobody could have moved, and other trouble that must cost no game.

use std::sync::Arc;
use std::thread::sleep;
use std::time::Duration;

use crate::harness::*;

/// A sandbox whose clock runs.
const RUNNING: &[&str] = &["--sandbox"];
const HOUR_MS: i64 = 3_600_000;

fn chess(players: &[Client], clock: Value) -> Game {
    let game = Game::between(players, json!({"setup": {"kind": "chess"}, "clock": clock}));
    game.play("e4 e5");
    game
}

fn deadline(game: &Game) -> i64 {
    game.seen_by(0)["deadline"].text().parse::<jiff::Timestamp>().unwrap().as_millisecond()
}

/// The milliseconds of each outage in a game's log.
fn given_back(database: &Database, game: &Game) -> Vec<i64> {
    let sql = "SELECT substr(entry, 8) FROM moves WHERE entry LIKE 'outage %' AND game_id";
    let entries = database.query(&format!("{sql} = '{}' ORDER BY seq", game.id));
    entries.iter().map(|ms| ms.parse().unwrap()).collect()
}

/// Stops a server, and makes its database look as if that had been an hour ago.
fn stop_an_hour_ago(server: Server) -> Arc<Database> {
    let database = server.database.clone();
    drop(server);
    let stored = database.query("SELECT value FROM settings WHERE name = 'heartbeat'");
    let mut beat: Value = serde_json::from_str(&stored[0]).unwrap();
    beat["at"] = json!(beat["at"].as_i64().unwrap() - HOUR_MS);
    database.load(&format!(
        "UPDATE settings SET value = '{beat}' WHERE name = 'heartbeat';
        UPDATE moves SET played_at = played_at - {HOUR_MS};
        UPDATE games SET updated_at = updated_at - {HOUR_MS}, deadline = deadline - {HOUR_MS},
            wake_at = wake_at - {HOUR_MS}"
    ));
    database
}

#[test]
fn timed_games_get_back_the_time_in_which_all_servers_were_down() {
    for has_heartbeat in [true, false] {
        let server = Server::on(Database::new().into(), RUNNING);
        let players = server.users::<2>();
        let untimed = chess(&players, Value::Null);
        let cards = json!({"setup": {"kind": "holdem"}, "clock": {"initial_s": 300}});
        let timed = [
            chess(&players, json!({"initial_s": 300})),
            chess(&players, json!({"per_move_s": 300})),
            Game::between(&players, cards),
        ];
        let before = timed.each_ref().map(deadline);
        let database = stop_an_hour_ago(server);
        if !has_heartbeat {
            database.query("DELETE FROM settings WHERE name = 'heartbeat'");
        }
        let servers = Server::as_many_as(3, database.clone(), RUNNING);
        for (game, before) in timed.iter().zip(before) {
            eventually(|| !given_back(&database, game).is_empty());
            let [given] = given_back(&database, game)[..] else { panic!("it was given twice") };
            assert!((HOUR_MS..HOUR_MS + 100_000).contains(&given), "{given}");
            assert_eq!(deadline(&game.at(&servers[0])), before - HOUR_MS + given);
        }
        assert!(given_back(&database, &untimed).is_empty());
        // The entry is nothing that the player had to see first.
        let moved = timed[0].at(&servers[0]).post(0, "/moves", json!({"move": "d4", "version": 2}));
        assert!(moved.ok()["clock"]["remaining_ms"][0].as_i64() > Some(200_000));
        tool(&["verify", "--database", &database.url]).unwrap();
    }
}

#[test]
fn a_game_with_an_outage_can_be_taken_back_saved_and_resumed() {
    let server = Server::on(Database::new().into(), RUNNING);
    let game = chess(&server.users::<2>(), json!({"initial_s": 300}));
    let server = Server::on(stop_an_hour_ago(server), RUNNING);
    let game = game.at(&server);
    game.play("d4");
    let save = game.seats[0].post("/v1/saved-games", json!({"game_id": game.id})).created();
    let resumed = game.seats[0].poke(&format!("/v1/saved-games/{}/resume", save["id"].text()));
    assert_eq!(resumed.created()["resumes"], game.seen_by(0)["state"]);
    game.offer(1, "takeback").ok();
    assert_eq!(game.accept(0, "takeback").ok()["ply"], 1);
    server.advance(300);
    assert_eq!(game.seen_by(0)["status"], "aborted");
}

#[test]
fn a_deadline_that_passed_before_an_outage_still_counts() {
    let server = Server::on(Database::new().into(), RUNNING);
    let game = chess(&server.users::<2>(), json!({"initial_s": 300}));
    let database = stop_an_hour_ago(server);
    database.query("UPDATE moves SET played_at = played_at - 400000");
    let server = Server::on(database, RUNNING);
    game.at(&server).try_move(0, "d4").refused(409, "game_over");
}

/// A player has 3 seconds left when `outage` begins, and can still move once it is over.
fn outlasts(server: &Server, outage: impl FnOnce(&dyn Fn())) {
    let game = chess(&server.users::<2>(), json!({"per_move_s": 600}));
    server.advance(597);
    outage(&|| sleep(Duration::from_secs(8)));
    eventually(|| !given_back(&server.database, &game).is_empty());
    let given: i64 = given_back(&server.database, &game).iter().sum();
    assert!(given >= 7_000, "{given}");
    let timeouts = "SELECT CAST(played_at AS TEXT) FROM moves WHERE entry LIKE 'timeout%'";
    let resumed = "SELECT CAST(min(played_at) AS TEXT) FROM moves WHERE entry LIKE 'outage%'";
    // The clock runs on, and the player loses only when what was left of its time is used up.
    eventually(|| !server.database.query(timeouts).is_empty());
    let [ended, resumed] = [timeouts, resumed].map(|sql| server.database.query(sql).remove(0));
    assert!(ended > resumed, "{ended} {resumed}");
}

#[test]
fn a_pause_of_the_database_costs_no_game() {
    let server = Server::on(Database::new().into(), &["--sandbox", "--log=error"]);
    let pause = match server.database.is_postgres() {
        true => "LOCK settings, games, moves",
        false => "UPDATE settings SET value = value",
    };
    outlasts(&server, |wait| server.database.while_holding(pause, wait));
}

#[cfg(unix)]
#[test]
fn a_pause_of_the_only_server_costs_no_game() {
    let server = Server::on(Database::new().into(), &["--sandbox", "--log=error"]);
    outlasts(&server, |wait| {
        server.signal("STOP");
        wait();
        server.signal("CONT");
    });
}

#[cfg(unix)]
#[test]
fn a_server_that_is_slow_to_stop_times_nobody_out_meanwhile() {
    use std::io::Write;
    let mut server = Server::on(Database::new().into(), RUNNING);
    let game = chess(&server.users::<2>(), json!({"per_move_s": 600}));
    let address = server.nobody.url.trim_start_matches("http://");
    let mut slow = std::net::TcpStream::connect(address).unwrap();
    write!(slow, "POST /v1/guests HTTP/1.1\r\nHost: parlor\r\nContent-Length: 9\r\n\r\n{{")
        .unwrap();
    server.advance(596);
    server.terminate();
    server.process.wait().unwrap();
    assert_eq!(server.database.query("SELECT status FROM games"), ["active"]);
    let server = server.crash_and_restart(RUNNING);
    eventually(|| !given_back(&server.database, &game).is_empty());
}

#[test]
fn a_jump_of_the_sandboxs_clock_is_no_outage() {
    let server = Server::on(Database::new().into(), RUNNING);
    let game = chess(&server.users::<2>(), json!({"initial_s": 3_600}));
    server.advance(3_000);
    sleep(Duration::from_millis(1_500));
    server.advance(700);
    assert_eq!(game.seen_by(0)["result"]["termination"], "timeout");
}

#[cfg(unix)]
#[test]
#[ignore = "needs PARLOR_TEST_POSTGRES"]
fn the_pause_of_one_server_among_others_is_no_outage() {
    let database = Arc::new(postgres());
    let [steady, paused] = [(); 2].map(|()| Server::on(database.clone(), RUNNING));
    let game = chess(&steady.users::<2>(), json!({"initial_s": 300}));
    paused.signal("STOP");
    sleep(Duration::from_secs(6));
    paused.signal("CONT");
    eventually(|| game.at(&paused).try_move(0, "d4").status == 200);
    assert_eq!(given_back(&database, &game), [0; 0]);
}

#[test]
#[ignore = "needs PARLOR_TEST_POSTGRES"]
fn locks_that_a_hung_server_holds_stall_no_other_game() {
    let server = Server::on(postgres().into(), SANDBOX);
    let [north, south, east, west] = server.users();
    let [locked, ending] =
        [(); 2].map(|()| Game::between(&[north.clone(), south.clone()], json!({})));
    let others: Vec<_> =
        (0..8).map(|_| Game::between(&[east.clone(), west.clone()], json!({}))).collect();
    let locks = format!(
        "SELECT FROM games WHERE id = '{}' FOR UPDATE;
        SELECT FROM users WHERE username = 'north' FOR NO KEY UPDATE",
        locked.id
    );
    std::thread::scope(|scope| {
        let stalled = server.database.while_holding(&locks, || {
            let stalled = [
                scope.spawn(|| locked.try_move(0, "5")),
                scope.spawn(|| ending.poke(1, "/resign")),
            ];
            // These wait on connections of their own, and are more than the pool has.
            for _ in 0..8 {
                scope.spawn(|| locked.post(0, "/messages", json!({"text": "Hello?"})));
            }
            sleep(Duration::from_millis(300));
            at_once(&others, |game| game.play("1 4 2 5 3"));
            assert!(!stalled.iter().any(|request| request.is_finished()));
            stalled
        });
        stalled.map(|request| request.join().unwrap().ok())
    });
}

#[test]
fn games_and_challenges_that_cannot_be_read_starve_no_deadline_and_no_deletion() {
    let server = Server::with(&["--max-games=1000", "--log=error"]);
    let [north, south, east] = server.users();
    let terms = json!({"seat": 0, "opponents": ["bot:1"], "clock": {"per_move_s": 10}});
    at_once(0..10, |_| (0..26).for_each(|_| drop(east.challenge(terms.clone()))));
    east.challenge(json!({"expires_in_s": 10}));
    server.database.load(
        "UPDATE moves SET entry = 'dance'; UPDATE challenges SET terms = '?' WHERE status = 'open'",
    );
    let challenge = north.challenge(json!({"expires_in_s": 20}));
    let game = chess(&[north.clone(), south], json!({"per_move_s": 20}));
    game.seats[0].post(&game.url("/messages"), json!({"text": "Stays"})).created();
    east.at(&server).post(&game.url("/messages"), json!({"text": "Goes"})).created();
    server.advance(20);
    assert_eq!(game.seen_by(0)["result"]["termination"], "timeout");
    assert_eq!(north.get(&challenge).ok()["status"], "expired");
    east.post("/v1/users/me/deletion", json!({"password": PASSWORD})).expect(204);
    assert_eq!(server.database.query("SELECT text FROM messages"), ["Stays"]);
}

#[test]
#[ignore = "needs PARLOR_TEST_POSTGRES"]
fn a_move_that_has_to_wait_costs_neither_player_the_wait() {
    let server = Server::on(postgres().into(), RUNNING);
    let game = chess(&server.users::<2>(), json!({"initial_s": 300}));
    let moved = std::thread::scope(|scope| {
        let waiting = server.database.while_holding("SELECT FROM games FOR UPDATE", || {
            let waiting = scope.spawn(|| game.try_move(0, "d4"));
            sleep(Duration::from_secs(4));
            waiting
        });
        waiting.join().unwrap().ok()
    });
    let [waited] = given_back(&server.database, &game)[..] else { panic!("{moved}") };
    let arrived: jiff::Timestamp = moved["last_move"]["played_at"].text().parse().unwrap();
    let bank = moved["clock"]["remaining_ms"][1].as_i64().unwrap();
    assert_eq!(deadline(&game), arrived.as_millisecond() + waited + bank);
}
