//! Making and changing a tournament, and its limits.

use super::*;
use crate::club::impose;

#[test]
fn a_new_tournament_has_its_defaults_and_is_made_once_for_a_key() {
    let server = Server::start();
    let north = server.guest("north");
    let terms = r#"{"name": " Spring cup ", "format": "knockout", "setup": {"kind": "chess"}}"#;
    let [first, again] = [(); 2].map(|()| north.post_once("/v1/tournaments", "key", terms));
    let defaults = json!({
        "name": "Spring cup", "status": "open", "organiser": "north", "kind": "chess", "clock": null,
        "rated": false, "round": 0, "games_per_pair": 1, "round_break_s": 0, "no_show_s": 300,
        "visibility": "public", "players": 0, "max_players": 1000, "starts_at": null,
    });
    has(&first.created(), defaults);
    assert_eq!(north.get(again.header("location")).ok(), first.created());
    assert_eq!(north.all("/v1/tournaments"), json!([again.created()]));
}

#[test]
fn bad_terms_are_refused_by_their_field() {
    let server = Server::with(&["--start-time", "2030-01-01T00:00:00Z"]);
    let (north, ulti) = (server.user("north"), json!({"kind": "ulti"}));
    for (field, terms) in [
        ("name", json!({"name": " "})),
        ("name", json!({"name": "two\nlines"})),
        ("name", json!({"name": "x".repeat(101)})),
        ("format", json!({"format": "arena"})),
        ("format", json!({"setup": ulti})),
        ("rounds", json!({"format": "swiss"})),
        ("rounds", json!({"rounds": 3})),
        ("rounds", swiss(0)),
        ("rounds", swiss(31)),
        ("rounds", json!({"format": "swiss", "rounds": 4, "max_players": 4})),
        ("games_per_pair", json!({"games_per_pair": 0})),
        ("games_per_pair", json!({"format": "knockout", "setup": ulti, "games_per_pair": 2})),
        ("max_players", json!({"max_players": 1})),
        ("max_players", json!({"max_players": 65})),
        ("max_players", json!({"format": "knockout", "setup": ulti, "max_players": 2})),
        ("rated", json!({"setup": {"kind": "holdem", "deals": 3}, "rated": true})),
        ("setup.fen", json!({"setup": {"kind": "chess", "fen": "8/8/8/8/8/8/8/8 w - - 0 1"}})),
        ("clock.initial_s", json!({"clock": {"initial_s": 0}})),
        ("no_show_s", json!({"no_show_s": 0})),
        ("round_break_s", json!({"round_break_s": u32::MAX})),
        ("starts_at", json!({"starts_at": "tomorrow"})),
        ("starts_at", json!({"starts_at": "2029-12-31T23:59:59Z"})),
        ("starts_at", json!({"starts_at": "9999-01-01T00:00:00Z"})),
    ] {
        north.try_tournament(terms).invalid(field);
    }
    assert_eq!(north.all("/v1/tournaments"), json!([]));
}

#[test]
fn it_starts_only_with_enough_players_and_only_once() {
    let server = Server::start();
    let (cup, players) = (Tournament::open(&server.user("north"), &[], swiss(4)), server.guests(4));
    assert!(cup.start().refused(409, "too_few_players").contains("needs 2 players"));
    players.iter().for_each(|player| drop(cup.join(player).ok()));
    assert!(cup.start().refused(409, "too_few_players").contains("3 rounds at most"));
    cup.organiser.patch(&cup.path, json!({"rounds": 3})).ok();
    players[0].poke(&cup.url("/start")).refused(403, "forbidden");
    for reply in at_once(0..4, |_| cup.start()) {
        has(&reply.ok(), json!({"status": "running", "round": 1}));
    }
    assert_eq!(cup.pairings().len(), 2);
    assert_eq!(cup.organiser.all("/v1/games").as_array().unwrap().len(), 2);
}

#[test]
fn all_terms_can_change_until_the_start_and_then_only_the_name_and_the_break() {
    let server = Server::with(&["--start-time", "2030-01-01T00:00:00Z"]);
    let terms = json!({"format": "swiss", "rounds": 2, "clock": {"initial_s": 60}, "starts_at": "2030-01-01T00:01:00Z"});
    let cup = Tournament::open(&server.user("north"), &server.guests(3), terms);
    let edit = |changes| cup.organiser.patch(&cup.path, changes);
    cup.players[0].patch(&cup.path, json!({"name": "Mine"})).refused(403, "forbidden");
    edit(json!({"rated": true})).invalid("rated");
    edit(json!({"format": "knockout", "max_players": 2})).invalid("max_players");
    has(&edit(json!({"no_show_s": 90})).ok(), json!({"rounds": 2, "clock": {"initial_s": 60}}));
    let changes = json!({"format": "round_robin", "setup": {"kind": "reversi"}, "clock": null, "starts_at": null});
    has(&edit(changes.clone()).ok(), changes);
    server.advance(60);
    has(&cup.seen(), json!({"status": "open", "rounds": 3, "no_show_s": 90, "max_players": 64}));

    cup.start().ok();
    edit(json!({"no_show_s": 60})).refused(409, "tournament_closed");
    edit(json!({"name": ""})).invalid("name");
    let changes =
        json!({"name": "Autumn cup", "round_break_s": 5, "no_show_s": 90, "max_players": 64});
    has(&edit(changes.clone()).ok(), changes);
}

#[test]
fn an_organiser_has_only_so_many_tournaments_and_none_while_it_is_muted() {
    let server = Server::with(&["--max-tournaments", "2"]);
    let (north, players) = (server.user("north"), server.guests(2));
    let running = Tournament::running(&north, &players, json!({}));
    let mut statuses = at_once(0..3, |_| north.try_tournament(json!({})).status);
    statuses.sort();
    assert_eq!(statuses, [201, 409, 409]);
    running.play_out(favourite_wins);
    let rated = Tournament::open(&north, &[], json!({"rated": true}));
    rated.join(&players[0]).refused(403, "forbidden");

    impose(&server.staff("west", "moderator"), "mute", "north").created();
    north.try_tournament(json!({})).refused(403, "muted");
    north.patch(&rated.path, json!({"name": "An insult"})).refused(403, "muted");
    running.rule(&running.round(1)[0], json!([0, 1])).refused(403, "muted");
}

#[test]
fn a_user_plays_in_fifty_tournaments_at_most() {
    let server = Server::with(&["--max-tournaments", "51"]);
    let [north, south] = server.users();
    let entered: Vec<_> = (0..50)
        .map(|_| Tournament::open(&north, std::slice::from_ref(&south), json!({})))
        .collect();
    let one_more = Tournament::open(&north, &[], json!({}));
    one_more.join(&south).refused(409, "limit_reached");
    entered[0].join(&south).ok();
    north.delete(&entered[0].path).expect(204);
    one_more.join(&south).ok();
}

#[test]
fn staff_can_rename_and_cancel_a_tournament_and_do_no_more() {
    let server = Server::start();
    let (cup, west) =
        (running(&server, 2, json!({"name": "An insult"})), server.staff("west", "moderator"));
    west.patch(&cup.path, json!({"name": "Cup", "round_break_s": 5})).refused(403, "forbidden");
    Tournament { organiser: west.clone(), ..cup.clone() }
        .rule(&cup.round(1)[0], json!([0, 1]))
        .expect(403);
    west.with_scopes(&["play"]).delete(&cup.path).refused(403, "insufficient_scope");
    cup.organiser.with_scopes(&["moderate"]).delete(&cup.path).refused(403, "insufficient_scope");
    west.delete(&cup.path).expect(204);
    has(
        &west.patch(&cup.path, json!({"name": "Cup"})).ok(),
        json!({"name": "Cup", "status": "cancelled"}),
    );
    let deed = |action| json!({"action": action, "actor": "west", "item_id": cup.id});
    has(
        &west.all("/v1/audit?username=north"),
        json!([deed("rename_tournament"), deed("cancel_tournament")]),
    );
}
