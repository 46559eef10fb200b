//! Card games, larger tables, custom games and computer players.

use super::*;
use crate::custom::{Folder, counting};

#[test]
fn a_pair_at_holdem_swaps_seats_and_gets_new_cards() {
    let server = Server::start();
    let terms = json!({"format": "swiss", "rounds": 1, "games_per_pair": 2, "setup": {"kind": "holdem", "deals": 4}});
    let (cup, mut hands) = (running(&server, 2, terms), Vec::new());
    cup.play_out(|game| {
        game.play("fold fold fold fold");
        hands.push(game.get(0, "/deals").ok()["items"].take());
    });
    assert_eq!(boards(&cup.round(1)), "1-2 2-1");
    assert_ne!(hands[0], hands[1]);
}

#[test]
fn holdem_tables_are_even_in_size_and_give_points_by_place() {
    let server = Server::start();
    let setup = json!({"kind": "holdem", "stacks": [200, 200, 200, 200, 200, 200], "ante": 1});
    let cup = running(&server, 9, json!({"format": "swiss", "rounds": 1, "setup": setup}));
    cup.play_out(|game| {
        has(&game.seen_by(0)["setup"], json!({"stacks": vec![200; game.seats.len()], "ante": 1}));
        favourite_wins(game);
    });
    let points = |pairing: &Value| {
        let mut points: Vec<f64> = serde_json::from_value(pairing["points"].clone()).unwrap();
        points.sort_by(f64::total_cmp);
        points
    };
    let mut tables: Vec<_> = cup.round(1).iter().map(points).collect();
    tables.sort_by_key(Vec::len);
    assert_eq!(tables, [&[0.0, 0.33, 0.67, 1.0][..], &[0.0, 0.25, 0.5, 0.75, 1.0]]);
    cup.organiser.get(&cup.url("/export?format=trf")).invalid("format");
    verify(&server);
}

#[test]
fn only_the_full_tables_of_a_rated_holdem_tournament_are_rated() {
    let server = Server::start();
    let players: Vec<Client> = (0..11).map(|index| server.user(&format!("p{index}"))).collect();
    let setup = json!({"kind": "holdem", "stacks": vec![1000; 6]});
    let terms = json!({"format": "knockout", "setup": setup, "rated": true});
    let cup = Tournament::running(&players[0], &players, terms);
    let sort = |it: &Value| (cup.game(it).seats.len(), cup.game(it).seen_by(0)["rated"] == true);
    let mut tables: Vec<_> = cup.round(1).iter().map(sort).collect();
    tables.sort();
    assert_eq!(tables, [(5, false), (6, true)]);
}

#[test]
fn those_who_are_left_of_a_knockout_play_its_final_at_a_smaller_table() {
    let server = Server::start();
    let setup = json!({"kind": "holdem", "stacks": [200, 200, 200, 200]});
    let cup =
        running(&server, 8, json!({"format": "knockout", "setup": setup, "round_break_s": 60}));
    cup.round(1).iter().for_each(|pairing| favourite_wins(&cup.game(pairing)));
    cup.players[3..].iter().for_each(|player| drop(cup.remove(player, "me").expect(204)));
    server.advance(60);
    assert_eq!(cup.game(&cup.round(2)[0]).seats.len(), 3);
}

#[test]
fn a_knockout_at_ulti_ends_at_one_table_of_three() {
    let server = Server::start();
    let cup = running(&server, 7, json!({"format": "knockout", "setup": {"kind": "ulti"}}));
    cup.play_out(|game| {
        assert_eq!(game.seats.len(), 3);
        favourite_wins(game);
    });
    let last = cup.round(cup.seen()["round"].as_u64().unwrap() as u32);
    assert_eq!(last.len(), 1);
    assert_eq!(cup.standings()[0]["username"], "p0");
}

#[test]
fn a_custom_game_is_played_at_tables_of_the_sizes_that_it_allows() {
    let server = Server::with(&["--games", EXAMPLE_GAMES]);
    let setup = json!({"kind": "custom", "game": "pig", "seats": 3});
    let cup = running(&server, 5, json!({"format": "swiss", "rounds": 2, "setup": setup}));
    // The next round's tables are opened by a server that has not got the file.
    let server = server.crash_and_restart(SANDBOX);
    let players = cup.players.iter().map(|player| player.at(&server)).collect();
    let (cup, mut sizes) =
        (Tournament { organiser: cup.organiser.at(&server), players, ..cup }, Vec::new());
    cup.play_out(|game| {
        assert_eq!(game.seen_by(0)["kind"], "pig");
        sizes.push(game.seats.len());
        favourite_wins(game);
    });
    sizes.sort();
    assert_eq!(sizes, [2, 2, 3, 3]);
    verify(&server);
}

/// It starts only if it draws the number in its options, and else says which it drew.
const LUCKY_START: &str = "start({ seats, options, random }) {
    const drawn = random.int(1e9);
    if ('lucky' in options && drawn !== options.lucky) throw new Error(`drew ${drawn}`);
    return { seats, sum: 0, turn: 0 };
},";

#[test]
fn a_game_whose_script_cannot_start_is_forfeited_by_all_and_holds_nothing_up() {
    let folder = Folder::of(&[("counting", &counting(LUCKY_START))]);
    let server = Server::with(&["--games", folder.path()]);
    let terms = |lucky: i64| json!({"setup": {"kind": "custom", "game": "counting", "options": {"lucky": lucky}}});
    // A setup is always tried out with the same random numbers, and a game has fresh ones.
    let refusal = server.guest("east").try_tournament(terms(-1)).invalid("setup.options");
    let cup = running(&server, 2, terms(refusal.rsplit(' ').next().unwrap().parse().unwrap()));
    eventually(|| cup.seen()["status"] == "finished");
    has(&cup.round(1)[0], json!({"game_id": null, "points": [0, 0], "forfeit": true}));
}

#[test]
fn computer_players_play_a_tournament_by_themselves() {
    let server = Server::start();
    let (north, south) = (server.user("north"), server.user("south"));
    let holdem = json!({"kind": "holdem", "stacks": [100, 100, 100], "deals": 2});
    for (terms, games) in [(json!({}), 3), (json!({"format": "knockout", "setup": holdem}), 1)] {
        let cup = Tournament::open(&north, &[], terms);
        for name in ["bot:1", "bot:2", "bot:2", "bot:3"] {
            cup.add(name).ok();
        }
        for name in ["south", "bot:9"] {
            cup.add(name).invalid("username");
        }
        south.post(&cup.url("/players"), json!({"username": "bot:1"})).refused(403, "forbidden");
        has(&cup.start().ok(), json!({"players": 3}));
        eventually(|| cup.seen()["status"] == "finished");
        let ids =
            cup.pairings().into_iter().filter_map(|it| it["game_id"].as_str().map(String::from));
        let played: Vec<_> = ids.map(|id| north.get(&format!("/v1/games/{id}")).ok()).collect();
        assert_eq!(played.len(), games);
        assert!(played.iter().all(|game| game["ply"].as_u64() > Some(2)), "{played:?}");
    }
    Tournament::open(&north, &[], json!({"rated": true})).add("bot:1").invalid("username");
    verify(&server);
}
