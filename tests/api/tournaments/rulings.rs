//! The organiser's rulings.

use super::*;

#[test]
fn a_ruling_counts_and_is_shown_while_the_game_keeps_its_result() {
    let server = Server::start();
    let cup = running(&server, 2, json!({}));
    cup.play_out(favourite_wins);
    let pairing = &cup.round(1)[0];
    let by_player = Tournament { organiser: cup.players[1].clone(), ..cup.clone() };
    by_player.rule(pairing, json!([0, 1])).refused(403, "forbidden");
    for points in
        [json!([1]), json!([1, 1]), json!([0.25, 0.75]), json!([-1, 2]), json!([0.5, 0.5, 0])]
    {
        cup.rule(pairing, points).invalid("points");
    }
    let other = Tournament::running(&cup.organiser, &cup.players, json!({}));
    other.rule(pairing, json!([0, 1])).refused(404, "not_found");

    cup.rule(pairing, json!([0, 0])).ok();
    let ruled = cup.rule(pairing, json!([0, 1])).ok();
    has(&ruled, json!({"points": [0, 1], "ruling": {"reason": "A phone rang"}}));
    assert_eq!((cup.round(1), table(&cup)), (vec![ruled], "p1 1, p0 0".into()));
    assert_eq!(cup.game(pairing).seen_by(0)["result"]["winner"], 0);
    verify(&server);
}

#[test]
fn a_round_does_not_wait_for_a_game_that_has_been_ruled_on() {
    let server = Server::start();
    let cup = running(&server, 3, swiss(2));
    let first = cup.round(1);
    cup.rule(&first[1], json!([0.5])).invalid("points");
    cup.rule(&first[0], json!([0.5, 0.5])).ok();
    cup.round(2);
    cup.game(&first[0]).play("1 4 2 5 3");
    assert_eq!(cup.round(1)[0]["points"], json!([0.5, 0.5]));
}

#[test]
fn a_knockout_takes_a_ruling_until_its_next_round_is_paired() {
    let server = Server::start();
    let cup = running(&server, 4, json!({"format": "knockout", "round_break_s": 60}));
    let first = cup.round(1);
    first.iter().for_each(|pairing| favourite_wins(&cup.game(pairing)));
    cup.rule(&first[0], json!([0, 1])).ok();
    server.advance(60);
    assert!(["4-2", "2-4"].contains(&&*boards(&cup.round(2))));
    cup.rule(&first[0], json!([1, 0])).refused(409, "tournament_closed");
}

#[test]
fn verify_finds_a_pairing_that_disagrees_with_its_game_or_its_tournament() {
    let server = Server::start();
    let cup = running(&server, 3, json!({}));
    cup.play_out(favourite_wins);
    let game_id =
        cup.pairings().into_iter().find_map(|it| it["game_id"].as_str().map(String::from));
    let of_game = format!("WHERE game_id LIKE '{}%'", game_id.unwrap());
    let cases = [
        ("outcome = replace(outcome, '100', '50')", "outcome = replace(outcome, '50', '100')"),
        ("players = players || ' 1'", "players = substr(players, 1, 3)"),
        ("game_id = game_id || 'x'", "game_id = substr(game_id, 1, 12)"),
        ("number = number + 100", "number = number - 100"),
    ];
    for (wrong, right) in cases {
        server.database.query(&format!("UPDATE pairings SET {wrong} {of_game}"));
        tool(&["verify", "--database", &server.database.url]).expect_err(wrong);
        server.database.query(&format!("UPDATE pairings SET {right} {of_game}"));
    }
    verify(&server);
}
