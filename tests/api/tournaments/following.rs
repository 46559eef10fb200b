//! Learning of games, results and rounds without asking again and again.

use super::*;

#[test]
fn a_new_game_reaches_the_inbox_and_the_feed_on_any_server() {
    let servers = Server::as_many_as_two(&[]);
    let cup = running(&servers[0], 4, swiss(2));
    let (first, player) = (cup.round(1), cup.players[0].at(servers.last().unwrap()));
    favourite_wins(&cup.game(&first[0]));
    let cursor = player.get("/v1/updates?mine=true").ok()["cursor"].text();
    let next = format!("/v1/updates?mine=true&wait=60&after={cursor}");
    let news = woken(|| player.get(&next), || favourite_wins(&cup.game(&first[1]))).ok();

    let game = json!({"id": cup.round(2)[0]["game_id"], "tournament_id": cup.id});
    has(&news["games"], json!([{"game": game}]));
    has(&player.get("/v1/users/me/inbox").ok()["games"], json!([game]));
    let challenge = format!("/v1/challenges/{}", news["games"][0]["game"]["challenge_id"].text());
    has(&player.get(&challenge).ok(), json!({"status": "accepted", "game_id": game["id"]}));
}

#[test]
fn those_who_wait_hear_of_an_entry_a_result_and_the_end_on_any_server() {
    let servers = Server::as_many_as_two(&[]);
    let (server, far) = (&servers[0], &servers.last().unwrap().nobody);
    let cup = Tournament::open(&server.user("north"), &server.guests(2), json!({}));
    let after = |rest: &str, change: &dyn Fn()| {
        let (path, tag) = (cup.url(&format!("{rest}?wait=60")), far.get(&cup.url(rest)).tag());
        woken(|| far.get_unless(&path, &tag), change).ok()
    };
    assert_eq!(after("", &|| drop(cup.add("bot:1").ok()))["players"], 3);
    cup.remove(&cup.organiser, "bot:1").expect(204);
    has(&after("/pairings", &|| drop(cup.start().ok()))["items"], json!([{"points": null}]));
    let pairing = &cup.round(1)[0];
    assert_eq!(after("", &|| draw(&cup.game(pairing)))["status"], "finished");
    let ruled = after("/standings", &|| drop(cup.rule(pairing, json!([0, 1])).ok()));
    assert_eq!(each(&ruled["items"], "username"), json!(["p1", "p0"]));
}

#[test]
fn a_result_is_in_the_standings_as_soon_as_its_move_is_answered() {
    let server = Server::start();
    let cup = running(&server, 20, swiss(2));
    let pairings = cup.organiser.all_by(&cup.url("/pairings"), 3);
    assert_eq!(each(&pairings, "table"), Value::from_iter(1..=10));
    let (path, tag) =
        (cup.url("/standings?limit=1"), cup.organiser.get(&cup.url("/standings?limit=1")).tag());
    let game = cup.game(&pairings[9]);
    let held = || cup.organiser.get_unless(&format!("{path}&wait=60"), &tag);
    let leader = json!([{"username": game.seats[0].name, "points": 1}]);
    let win = || {
        game.play("1 4 2 5 3");
        has(&cup.organiser.get(&path).ok()["items"], leader.clone());
    };
    has(&woken(held, win).ok()["items"], leader.clone());
    assert_eq!(cup.organiser.all_by(&cup.url("/standings"), 7), cup.standings());
}
