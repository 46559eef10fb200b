//! `mine=true`.

use super::{Mirror, id_of, is_empty, items};
use crate::harness::*;

const MINE: &str = "mine=true";

#[test]
fn a_game_is_followed_from_its_challenge_to_its_end_and_no_further() {
    let servers = Server::as_many_as_two(&[]);
    let [north, south] = servers[0].users();
    let there = south.at(servers.last().unwrap());
    let mut mirror = Mirror::of(&there, MINE);
    let invite = || north.challenge(json!({"seat": 0, "opponents": ["south"]}));
    let invited = mirror.woken(&there, MINE, invite)["challenges"][0]["id"].text();
    let started = mirror.woken(&there, MINE, || south.accept(&format!("/v1/challenges/{invited}")));
    has(&started, json!({"challenges": [{"status": "accepted"}], "games": [{"game": {"ply": 0}}]}));

    let game = Game::of(&started["challenges"][0], &[north, south]);
    let moved = mirror.woken(&there, MINE, || game.play("1"));
    has(&moved, json!({"challenges": [], "games": [{"moves": [{"move": "1"}]}]}));
    game.play("4 2 5 3");
    assert_eq!(mirror.catch_up(&there, MINE), 1);
    mirror.check_game(&there, &game.id);

    game.poke(0, "/rematch").created();
    has(&mirror.poll(&there, MINE), json!({"challenges": [{"status": "open"}], "games": []}));
    assert_eq!(mirror.resets, 0);
}

#[test]
fn what_begins_and_ends_between_two_requests_is_told_and_what_ended_before_is_not() {
    let server = Server::start();
    let players = server.users::<2>();
    let [north, south] = &players;
    Game::between(&players, json!({})).play("1 4 2 5 3");
    let mut mirror = Mirror::of(south, MINE);
    assert!(mirror.games.is_empty() && mirror.challenges.is_empty());

    let [won, aborted] =
        [(); 2].map(|()| Game::between(&players, json!({"visibility": "private"})));
    won.play("1 4 2 5 3");
    aborted.poke(0, "/abort").ok();
    // More than one answer takes.
    let withdraw = |_| {
        let path = north.challenge(json!({"opponents": ["south"]}));
        north.delete(&path).expect(204);
        path
    };
    let withdrawn: Vec<String> = (0..205).map(withdraw).collect();
    assert_eq!(mirror.catch_up(south, MINE), 2);
    assert_eq!((mirror.games.len(), mirror.challenges.len(), mirror.resets), (2, 207, 0));
    [won, aborted].iter().for_each(|game| mirror.check_game(south, &game.id));
    mirror.check_challenge(south, id_of(withdrawn.last().unwrap()));
}

#[test]
fn a_seat_that_is_given_up_is_told_once_and_its_game_never() {
    let server = Server::start();
    let [north, south, east, west] = server.users();
    let path = north.challenge(json!({"setup": {"kind": "ulti"}, "visibility": "private"}));
    south.accept(&path).ok();
    let mut mirror = Mirror::of(&south, MINE);
    let mut asleep = Mirror::of(&south, MINE);
    mirror.woken(&south, MINE, || south.poke(&format!("{path}/decline")).ok());
    mirror.check_challenge(&south, id_of(&path));
    east.accept(&path).ok();
    west.accept(&path).ok();
    assert!(is_empty(&mirror.poll(&south, MINE)));
    has(
        &asleep.poll(&south, MINE),
        json!({"challenges": [{"status": "accepted"}], "games": [], "gone": []}),
    );
}

#[test]
fn a_challenge_that_has_been_cleared_away_since_the_cursor_gives_a_reset() {
    let server = Server::start();
    let game = server.game_of("chess");
    let north = &game.seats[0];
    north.challenge(json!({}));
    let mut mirror = Mirror::of(north, MINE);
    server
        .database
        .query("UPDATE challenges SET expires_at = 0, status = 'expired' WHERE game_id IS NULL");
    game.play("e4");
    let server = server.crash_and_restart(SANDBOX);
    eventually(|| server.database.query("SELECT id FROM challenges").len() == 1);
    let updates = mirror.poll(&north.at(&server), MINE);
    has(
        &updates,
        json!({"reset": true, "challenges": [], "games": [{"moves": [{"move": "e2e4"}]}]}),
    );
}

#[test]
fn a_full_cursor_tells_all_changes_exactly_and_an_overfull_one_by_a_reset() {
    let server = Server::with(&["--max-games", "1000"]);
    let players = server.users::<2>();
    let start = |_| Game::between(&players, json!({}));
    let mut games: Vec<Game> = (0..200).map(start).collect();
    let (north, ids) = (&players[0], games.iter().map(|game| &*game.id).collect::<Vec<_>>());
    let named = format!("{MINE}&games={}", ids.join("%2C"));
    let mut mirror = Mirror::of(north, &named);
    assert!(mirror.path(&named).len() < 8_000);
    games[0].play("5");
    has(&mirror.poll(north, MINE), json!({"reset": false, "games": [{"moves": [{"move": "5"}]}]}));

    games.extend((0..150).map(start));
    assert_eq!((mirror.catch_up(north, MINE), mirror.games.len(), mirror.resets), (1, 350, 0));
    let (newest, oldest) = (&games[349], &games[1]);
    let marked = mirror.woken(north, MINE, || newest.play("5"));
    has(&marked, json!({"reset": false, "games": [{"moves": [{"move": "5"}]}]}));
    let unmarked = mirror.woken(north, MINE, || oldest.play("5"));
    assert_eq!((&unmarked["reset"], items(&unmarked["games"]).len()), (&json!(true), 350));
    assert_eq!(mirror.games[&oldest.id].0, oldest.seen_by(0));
    let ended = mirror.woken(north, MINE, || oldest.poke(0, "/resign").ok());
    assert_eq!((&ended["reset"], items(&ended["games"]).len()), (&json!(true), 350));
    assert_eq!(mirror.games[&oldest.id].0, oldest.seen_by(0));
    assert_eq!(mirror.catch_up(north, MINE), 0);
}

#[test]
fn a_flood_of_invitations_costs_no_move_and_no_challenge_of_ones_own() {
    let server = Server::start();
    let (game, pests) =
        (server.game_of("chess"), ["pest", "plague"].map(|name| server.guest(name)));
    let north = &game.seats[0];
    let own = north.challenge(json!({"opponents": ["south"]}));
    let mut mirror = Mirror::of(north, MINE);
    let invite = |n: usize| pests[n % 2].challenge(json!({"opponents": ["north"]}));
    let invitations: Vec<String> = (0..400).map(invite).collect();
    mirror.catch_up(north, MINE);
    game.play("e4 e5");
    pests[0].delete(&invitations[0]).expect(204);
    mirror.catch_up(north, MINE);
    assert!(mirror.resets > 0, "the cursor had room for them all");
    mirror.check_game(north, &game.id);
    Mirror::of(north, MINE).check_challenge(north, id_of(&own));
    game.seats[1].poke(&format!("{own}/decline")).ok();
    has(&mirror.poll(north, MINE), json!({"reset": false, "challenges": [{"status": "declined"}]}));
}
