//! Each format from its first round to its last.

use super::*;

/// FIDE's Berger table for three or four players (Handbook, C.05, Annex 1).
const BERGER: [&str; 3] = ["1-4 2-3", "4-3 1-2", "2-4 3-1"];

#[test]
fn a_double_round_robin_follows_bergers_table_and_then_swaps_the_seats() {
    let server = Server::start();
    let cup = running(&server, 4, json!({"games_per_pair": 2}));
    has(&cup.seen(), json!({"status": "running", "round": 1, "rounds": 6, "players": 4}));
    cup.play_out(favourite_wins);
    let rounds: Vec<String> = (1..=6).map(|number| boards(&cup.round(number))).collect();
    assert_eq!(rounds, [BERGER, ["4-1 3-2", "3-4 2-1", "4-2 1-3"]].concat());
    assert_eq!(table(&cup), "p0 6, p1 4, p2 2, p3 0");
    // The winner has beaten players with 4, 2 and 0 points, twice each.
    let tie_breaks = json!({"buchholz": 12, "sonneborn_berger": 12, "wins": 6});
    has(&cup.standings()[0], json!({"rank": 1, "start_number": 1, "tie_breaks": tie_breaks}));
    has(&cup.seen(), json!({"status": "finished", "round": 6, "next_round_at": null}));
    verify(&server);
}

#[test]
fn start_numbers_go_by_rating_and_then_by_who_joined_first() {
    let server = Server::start();
    let players = server.users::<4>();
    let cup = Tournament::open(&players[0], &players, json!({"rated": true}));
    assert_eq!(table(&cup), "north 0, south 0, east 0, west 0");
    Game::between(&[players[3].clone(), players[0].clone()], json!({"rated": true}))
        .play("1 4 2 5 3");
    cup.start().ok();
    assert_eq!(table(&cup), "west 0, south 0, east 0, north 0");
    assert_eq!(each(&cup.standings(), "rating"), json!([1662, 1500, 1500, 1338]));
    let ended = cup.game(&cup.round(1)[1]).play("1 4 2 5 3");
    assert_eq!(each(&ended["result"]["players"], "rating_after"), json!([1662, 1338]));
}

#[test]
fn a_swiss_pairs_the_top_half_with_the_bottom_and_gives_each_bye_to_another() {
    let server = Server::start();
    let cup = running(&server, 5, swiss(3));
    assert_eq!(boards(&cup.round(1)), "1-3 4-2 5");
    has(
        &cup.round(1)[2],
        json!({"players": ["p4"], "game_id": null, "points": [1], "forfeit": false}),
    );
    cup.play_out(favourite_wins);
    let sorted = |pairing: &Value| {
        let mut names: Vec<String> = serde_json::from_value(pairing["players"].clone()).unwrap();
        names.sort();
        names
    };
    let meetings: std::collections::HashSet<_> = cup.pairings().iter().map(sorted).collect();
    assert_eq!(meetings.len(), 9);
    has(&cup.standings()[0], json!({"username": "p0", "points": 3}));
}

#[test]
fn a_swiss_ends_early_when_no_legal_pairing_is_left() {
    let server = Server::start();
    let cup = running(&server, 4, swiss(3));
    for name in ["p1", "p3"] {
        cup.remove(&cup.organiser, name).expect(204);
    }
    cup.play_out(favourite_wins);
    // Only p0 and p2 are left, who have just met.
    has(&cup.seen(), json!({"status": "finished", "round": 1, "rounds": 3}));
}

#[test]
fn a_knockout_gives_byes_to_the_top_seeds_and_keeps_them_apart() {
    let server = Server::start();
    let cup = running(&server, 6, knockout());
    let byes = cup.round(1).into_iter().filter(|pairing| pairing["game_id"].is_null());
    assert_eq!(boards(&byes.collect::<Vec<_>>()), "1 2");
    cup.play_out(favourite_wins);
    assert!(["1-2", "2-1"].contains(&&*boards(&cup.round(3))));
    assert_eq!(each(&cup.standings(), "username"), json!(["p0", "p1", "p2", "p3", "p4", "p5"]));
}

#[test]
fn a_tied_match_has_two_more_games_and_then_goes_to_the_higher_seed() {
    let server = Server::start();
    let (north, players) = (server.user("north"), server.guests(2));
    let tied = Tournament::running(&north, &players, knockout());
    tied.play_out(draw);
    assert_eq!(boards(&tied.round(1)), "1-2 2-1 1-2");
    assert_eq!(table(&tied), "p0 1.5, p1 1.5");

    let (decided, mut games) = (Tournament::running(&north, &players, knockout()), 0);
    decided.play_out(|game| {
        games += 1;
        if games == 1 { draw(game) } else { drop(game.play("1 4 2 5 3")) }
    });
    assert_eq!((games, table(&decided)), (2, "p1 1.5, p0 0.5".into()));
}

#[test]
fn it_starts_at_its_time_and_each_round_after_its_break() {
    let server = Server::with(&["--start-time", "2030-01-01T00:00:00Z"]);
    let terms = json!({"starts_at": "2030-01-01T02:00:00+01:00", "round_break_s": 60});
    let cup = Tournament::open(&server.user("north"), &server.guests(3), terms);
    server.advance(3_599);
    has(&cup.seen(), json!({"status": "open", "round": 0}));
    server.advance(1);
    has(
        &cup.seen(),
        json!({"status": "running", "round": 1, "started_at": "2030-01-01T01:00:00.000Z"}),
    );

    let play = |round| {
        let game = cup.round(round).into_iter().find(|pairing| pairing["points"].is_null());
        favourite_wins(&cup.game(&game.unwrap()));
    };
    play(1);
    server.advance(59);
    has(&cup.seen(), json!({"round": 1, "next_round_at": "2030-01-01T01:01:00.000Z"}));
    server.advance(1);
    has(&cup.seen(), json!({"round": 2, "next_round_at": null}));
    play(2);
    cup.organiser.patch(&cup.path, json!({"round_break_s": 0})).ok();
    cup.round(3);
    // No break follows the last round.
    cup.organiser.patch(&cup.path, json!({"round_break_s": 60})).ok();
    cup.play_out(favourite_wins);
}

#[test]
fn at_its_time_a_small_field_plays_fewer_rounds_or_none() {
    let server = Server::with(&["--start-time", "2030-01-01T00:00:00Z"]);
    let (north, players) = (server.user("north"), server.guests(4));
    let terms = json!({"format": "swiss", "rounds": 9, "starts_at": "2030-01-01T00:01:00Z"});
    let [alone, four] =
        [1, 4].map(|count| Tournament::open(&north, &players[..count], terms.clone()));
    server.advance(60);
    has(&alone.seen(), json!({"status": "cancelled", "round": 0}));
    has(&four.seen(), json!({"status": "running", "round": 1, "rounds": 3}));
}
