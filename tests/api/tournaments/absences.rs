//! Players who come late, stay away or leave.

use super::*;
use crate::club::{block, delete_account, impose};

#[test]
fn a_tournament_game_has_no_abort_and_no_takeback_but_its_rematch_is_a_plain_game() {
    let server = Server::start();
    let cup = running(&server, 2, json!({}));
    let game = cup.game(&cup.round(1)[0]);
    has(&game.seen_by(0), json!({"tournament_id": cup.id, "actions": ["resign", "offer_draw"]}));
    game.poke(0, "/abort").refused(409, "not_abortable");
    game.play("5");
    game.offer(0, "takeback").refused(409, "offer_not_allowed");
    game.poke(0, "/resign").ok();
    game.poke(0, "/rematch").created();
    let rematch = Game::of(&game.poke(1, "/rematch").ok(), &game.seats);
    server.advance(300);
    has(&rematch.poke(0, "/abort").ok(), json!({"tournament_id": null}));
}

#[test]
fn no_first_move_in_time_is_a_forfeit_and_only_the_first_move_has_that_limit() {
    let server = Server::start();
    let terms = json!({"format": "swiss", "rounds": 1, "no_show_s": 30, "rated": true, "clock": {"initial_s": 600}});
    let players: Vec<Client> = (0..6).map(|index| server.user(&format!("p{index}"))).collect();
    let cup = Tournament::running(&players[0], &players, terms);
    let games: Vec<Game> = cup.round(1).iter().map(|pairing| cup.game(pairing)).collect();
    server.advance(29);
    games[1].play("5");
    games[2].play("5 1");
    let results =
        || Value::from_iter(cup.round(1).iter().map(|it| json!([it["points"], it["forfeit"]])));
    server.advance(1);
    assert_eq!(results(), json!([[[0, 1], true], [null, false], [null, false]]));
    server.advance(29);
    assert_eq!(results(), json!([[[0, 1], true], [[1, 0], true], [null, false]]));
    has(&games[1].seen_by(0), json!({"result": null, "aborted": {"cause": "timeout", "seat": 1}}));
    server.advance(600);
    assert_eq!(results()[2], json!([[0, 1], false]));
    verify(&server);
}

#[test]
fn at_a_larger_table_the_others_play_on_without_one_who_does_not_come() {
    let server = Server::start();
    let setup = json!({"kind": "holdem", "stacks": [100, 100, 100], "deals": 4});
    let cup = running(&server, 3, json!({"format": "knockout", "setup": setup}));
    let game = cup.game(&cup.round(1)[0]);
    let late = game.seen_by(0)["turn"].as_u64().unwrap() as usize;
    server.advance(300);
    // The game ends some deals after that seat has left.
    game.play("fold fold fold fold");
    let pairing = &cup.round(1)[0];
    assert_eq!((&pairing["forfeit"], &pairing["points"][late]), (&json!(true), &json!(0)));
    verify(&server);
}

#[test]
fn two_missed_games_in_a_row_withdraw_a_player_who_may_come_back() {
    let server = Server::start();
    let cup = running(&server, 8, json!({"format": "swiss", "rounds": 5, "round_break_s": 1_000}));
    let is_out = |name: &str| {
        cup.organiser.get(&cup.url(&format!("/standings?player={name}"))).ok()["items"][0]["withdrawn"]
            == true
    };
    // p6 misses rounds 1 and 3, and p7 rounds 1 and 2.
    for (round, absent) in (1..).zip([&["p6", "p7"][..], &["p7"], &["p6"], &[]]) {
        let pairings = cup.round(round);
        assert_eq!(json!(pairings).to_string().contains("\"p7\""), round != 3);
        for game in pairings.iter().filter(|it| it["points"].is_null()).map(|it| cup.game(it)) {
            match game.seats.iter().position(|seat| absent.contains(&&*seat.name)) {
                Some(seat) => drop(game.play(["", "5"][seat])),
                None => favourite_wins(&game),
            }
        }
        server.advance(300);
        assert_eq!(["p6", "p7"].map(is_out), [false, round == 2 || round == 3], "round {round}");
        if round == 3 {
            cup.join(&cup.players[7]).ok();
        }
        server.advance(1_000);
    }
}

#[test]
fn a_win_by_forfeit_before_ones_own_turn_does_not_count_as_having_come() {
    let server = Server::start();
    let cup = running(&server, 2, json!({"games_per_pair": 6}));
    for _ in 0..3 {
        server.advance(300);
    }
    has(&cup.seen(), json!({"status": "finished", "round": 3}));
    has(&cup.standings(), json!([{"username": "p1"}, {"username": "p0", "withdrawn": true}]));
}

#[test]
fn a_late_entrant_to_a_swiss_plays_from_the_next_round() {
    let server = Server::start();
    let (mut cup, late) = (running(&server, 3, swiss(2)), server.guest("late"));
    has(&cup.join(&late).ok(), json!({"players": 4}));
    cup.players.push(late);
    assert_eq!(boards(&cup.round(1)), "1-2 3");
    favourite_wins(&cup.game(&cup.round(1)[0]));
    assert!(boards(&cup.round(2)).contains('4'));
    let later = server.guest("later");
    cup.join(&later).refused(409, "tournament_closed");
    cup.play_out(favourite_wins);
    assert!(table(&cup).contains("late 1"));
    Tournament::running(&cup.organiser, &cup.players, json!({}))
        .join(&later)
        .refused(409, "tournament_closed");
    verify(&server);
}

#[test]
fn who_withdraws_is_banned_or_deletes_its_account_forfeits_the_rest_of_a_round_robin() {
    let server = Server::start();
    let (west, players) = (
        server.staff("west", "moderator"),
        ["p0", "p1", "p2", "p3", "p4", "p5"].map(|it| server.user(it)),
    );
    let cup = Tournament::running(&west, &players, json!({}));
    assert_eq!(boards(&cup.round(1)), "1-6 2-5 3-4");
    cup.remove(&players[3], "me").expect(204);
    impose(&west, "ban", "p4").created();
    delete_account(&players[5]).expect(204);
    // The game of one who has only withdrawn goes on.
    assert_eq!(each(&json!(cup.round(1)), "points"), json!([[1, 0], [1, 0], null]));
    cup.join(&players[3]).refused(409, "tournament_closed");
    cup.play_out(favourite_wins);

    assert!(table(&cup).starts_with("p0 5, p1 4, p2 3, "), "{}", table(&cup));
    assert_eq!(each(&cup.standings(), "withdrawn"), json!([false, false, false, true, true, true]));
    let forfeits: Vec<_> = cup.pairings().into_iter().filter(|it| it["forfeit"] == true).collect();
    assert_eq!(each(&json!(forfeits), "game_id"), json!(vec![Value::Null; 9]));
    assert_eq!(forfeits.iter().filter(|it| it["points"] == json!([0, 0])).count(), 3);
    assert_eq!(cup.round(1)[0]["players"], json!(["p0", null]));
    verify(&server);
}

#[test]
fn before_the_start_one_who_withdraws_is_gone_and_one_who_is_removed_stays_out() {
    let server = Server::start();
    let cup = Tournament::open(&server.user("north"), &server.guests(4), json!({"max_players": 4}));
    let [first, second, third, _] = &cup.players[..] else { unreachable!() };
    cup.join(&cup.organiser).refused(409, "limit_reached");
    has(&cup.join(first).ok(), json!({"players": 4}));
    cup.remove(third, "p0").refused(403, "forbidden");
    for _ in 0..2 {
        cup.remove(first, "p0").expect(204);
        cup.remove(&cup.organiser, "p1").expect(204);
        cup.remove(second, "me").expect(204);
    }
    cup.remove(&cup.organiser, "nobody").refused(404, "not_found");
    cup.join(second).refused(403, "forbidden");
    cup.join(first).ok();
    has(&cup.start().ok(), json!({"players": 3}));
    assert_eq!(each(&cup.standings(), "username"), json!(["p2", "p3", "p0"]));
}

#[test]
fn cancelling_starts_no_more_games_and_keeps_the_standings() {
    let server = Server::start();
    let cup = running(&server, 4, json!({}));
    let games: Vec<Game> = cup.round(1).iter().map(|pairing| cup.game(pairing)).collect();
    favourite_wins(&games[0]);
    cup.players[0].delete(&cup.path).refused(403, "forbidden");
    for _ in 0..2 {
        cup.organiser.delete(&cup.path).expect(204);
    }
    draw(&games[1]);
    server.advance(1);
    assert_eq!((cup.pairings().len(), table(&cup)), (2, "p0 1, p1 0.5, p2 0.5, p3 0".into()));
    has(&cup.seen(), json!({"status": "cancelled", "round": 1}));
    for refused in [cup.start(), cup.join(&cup.organiser), cup.remove(&cup.players[0], "me")] {
        refused.refused(409, "tournament_closed");
    }
}

#[test]
fn cancelling_while_a_rounds_games_are_made_leaves_no_gap_and_knocks_nobody_out() {
    let server = Server::start();
    let cup = Tournament::open(&server.user("north"), &server.guests(61), knockout());
    at_once([true, false], |starts| {
        if starts {
            return drop(cup.start().ok());
        }
        while server.database.query("SELECT id FROM pairings LIMIT 1").is_empty() {}
        cup.organiser.delete(&cup.path).expect(204);
    });
    let games = server.database.query("SELECT id FROM games").len();
    server.advance(1);
    // Three seeds have a bye, and all the others share the next rank.
    assert_eq!(cup.pairings().len(), games + 3);
    assert_eq!(cup.standings()[60]["rank"], 4);
    verify(&server);
}

#[test]
fn an_organiser_that_goes_cancels_its_open_tournaments_and_the_running_ones_go_on() {
    let server = Server::start();
    let (north, players) = (server.user("north"), server.guests(3));
    let open = Tournament::open(&north, &players, json!({}));
    let running = Tournament::running(&north, &players, json!({}));
    delete_account(&north).expect(204);
    has(&players[0].get(&open.path).ok(), json!({"status": "cancelled", "organiser": null}));
    Tournament { organiser: players[0].clone(), ..running }.play_out(favourite_wins);
}

#[test]
fn neither_a_block_nor_the_limit_of_games_stops_a_pairing() {
    let server = Server::with(&["--max-games", "1"]);
    let [north, south] = server.users();
    north.challenge(json!({}));
    block(&north, "south");
    let cup = Tournament::running(&north, &[north.clone(), south], json!({}));
    cup.game(&cup.round(1)[0]).play("5 1");
}
