//! Reports, and how little they open to staff.

use super::*;
use crate::harness::contract::{CONTRACT, operations};

/// Every way to read a game.
fn paths_of(game: &Game) -> Vec<String> {
    let reads = operations(&CONTRACT).into_iter().filter(|operation| operation.method == "GET");
    let rests = reads.filter_map(|operation| operation.path.strip_prefix("/v1/games/{id}"));
    rests.map(|rest| game.url(rest)).collect()
}

#[test]
fn a_report_shows_staff_its_message_and_nothing_else_of_a_private_game() {
    let server = Server::start();
    let (west, game) =
        (server.staff("west", "admin"), server.game(json!({"visibility": "private"})));
    let [north, south] = &game.seats[..] else { unreachable!() };
    let said = [(south, "secret before"), (south, "You fool"), (north, "secret after")];
    let [unreported, insult, _] = said.map(|(user, text)| say(user, &game, text));
    report_message(&west, "south", &game, &unreported).invalid("game_id");
    let filed = report_message(north, "south", &game, &insult).created();
    let expected = json!({
        "status": "open", "reporter": "north", "username": "south", "reason": REASON,
        "game_id": game.id, "message_id": insult, "message_text": "You fool",
    });
    has(&filed, expected);
    assert_eq!(west.all("/v1/reports"), json!([filed]));
    for path in paths_of(&game) {
        west.get(&path).refused(404, "not_found");
    }
    let feed = west.get(&format!("/v1/updates?games={0}&chats={0}", game.id)).ok();
    has(&feed, json!({"games": [], "chats": []}));
    assert_eq!(west.all("/v1/games?player=south"), json!([]));

    unsay(&west, &game, &unreported).refused(404, "not_found");
    unsay(&server.user("east"), &game, &insult).refused(404, "not_found");
    unsay(&west, &game, &insult).expect(204);
    assert_eq!(chat(north, &game), json!(["secret before", "secret after"]));
    assert_eq!(west.all("/v1/reports"), json!([filed]));
}

#[test]
fn staff_see_a_reported_hand_of_holdem_just_as_a_stranger_does() {
    let server = Server::start();
    let deck = "As Ah Ks Kh 2c 7d 9h Jc 3s";
    let game = server.game(json!({"setup": {"kind": "holdem"}, "decks": [deck]}));
    game.play("call check");
    let id = say(&game.seats[1], &game, "You fool");
    report_message(&game.seats[0], "south", &game, &id).created();
    let mut paths = paths_of(&game);
    paths.retain(|path| !path.ends_with("/spectators"));
    paths.extend([game.url("?ply=0"), "/v1/games".into()]);
    let everything = |user: &Client| {
        let feed = user.get(&format!("/v1/updates?games={}", game.id)).ok()["games"].to_string();
        paths.iter().map(|path| user.get(path).text).chain([feed]).collect::<Vec<_>>().join("\n")
    };
    let strangers = everything(&server.user("east"));
    let shows = |text: &str, card: &str| text.contains(&format!("\"{card}\""));
    assert!(shows(&strangers, "2c") && shows(&everything(&game.seats[0]), "As"));
    assert!(!["As", "Ah", "Ks", "Kh", "Jc"].iter().any(|card| shows(&strangers, card)));
    for role in ["moderator", "admin"] {
        assert_eq!(everything(&server.staff(role, role)), strangers);
    }
}

#[test]
fn a_report_names_only_what_its_reporter_can_see_and_keeps_it_after_a_deletion() {
    let server = Server::start();
    let (game, east) = (server.game(json!({"rated": true})), server.guest("east"));
    let [north, south] = &game.seats[..] else { unreachable!() };
    let other = Game::between(&game.seats, json!({}));
    let (insult, hint) = (say(south, &game, "You fool"), say(&east, &game, "play 5"));
    // A rated game's players do not see what spectators write.
    report_message(north, "east", &game, &hint).invalid("message_id");
    report_message(north, "east", &game, &insult).invalid("message_id");
    report_message(north, "south", &other, &insult).invalid("message_id");
    let no_game = json!({"username": "south", "reason": REASON, "message_id": insult});
    north.post("/v1/reports", no_game).invalid("message_id");
    report(north, "north", REASON).invalid("username");
    report(north, "nobody", REASON).refused(404, "not_found");
    report(north, "south", " ").invalid("reason");

    report_message(&east, "south", &game, &insult).created();
    unsay(south, &game, &insult).expect(204);
    report_message(north, "south", &game, &insult).invalid("message_id");
    let kept = json!([{"reporter": "east", "message_text": "You fool"}]);
    has(&server.staff("west", "moderator").all("/v1/reports"), kept);
}

#[test]
fn a_reporter_has_twenty_open_reports_and_a_repeat_is_not_one_more() {
    let server = Server::start();
    let ([north, south], west) = (server.users(), server.staff("west", "moderator"));
    let numbered = |number: u32| report(&north, "south", &format!("Insult {number}"));
    let mut filed: Vec<Value> = (0..20).map(|number| numbered(number).created()).collect();
    assert_eq!(numbered(3).created(), filed[3]);
    numbered(20).refused(409, "limit_reached");
    filed.push(report(&south, "north", REASON).created());

    north.get("/v1/reports").refused(403, "forbidden");
    close(&north, &filed[3]).refused(403, "forbidden");
    let closed = close(&west, &filed.remove(3)).ok();
    has(&closed, json!({"status": "closed", "reason": "Insult 3"}));
    assert_eq!(close(&west, &closed).ok(), closed);
    filed.push(numbered(3).created());
    filed.reverse();
    assert_eq!(west.all_by("/v1/reports", 8), json!(filed));
    assert_eq!(west.all("/v1/reports?status=closed"), json!([closed]));
}

#[test]
fn a_moderator_neither_sees_nor_closes_a_report_about_itself() {
    let server = Server::start();
    let (north, west) = (server.user("north"), server.staff("west", "admin"));
    let [south, east] = ["south", "east"].map(|name| server.staff(name, "moderator"));
    let [of_south, of_west] = ["south", "west"].map(|name| report(&north, name, REASON).created());
    assert_eq!(south.all("/v1/reports"), json!([of_west]));
    close(&south, &of_south).refused(404, "not_found");
    for colleague in [&east, &west] {
        assert_eq!(colleague.all("/v1/reports"), json!([of_west, of_south]));
    }
    close(&east, &of_south).ok();
    assert_eq!(south.all("/v1/reports?status=closed"), json!([]));
    // The note on closing it may well name the reporter.
    let closings = |staff: &Client| {
        ["", "?username=south"].map(|query| {
            staff.all(&format!("/v1/audit{query}")).to_string().contains("close_report")
        })
    };
    assert_eq!([&south, &east, &west].map(closings), [[false; 2], [true; 2], [true; 2]]);
}
