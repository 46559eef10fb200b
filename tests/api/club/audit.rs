//! The list of what staff have done.

use super::*;

#[test]
fn each_deed_is_listed_once_with_its_reason_and_without_any_chat() {
    let server = Server::with(NEW_YEAR);
    let (west, east) = (server.staff("west", "admin"), server.user("east"));
    let game = server.game_of("tictactoe");
    let [north, south] = &game.seats[..] else { unreachable!() };
    let promotion = json!({"role": "moderator", "reason": "Elected"}).to_string();
    let [insult, typo] = ["You fool", "Helo"].map(|text| say(south, &game, text));
    let report = report_message(north, "south", &game, &insult).created();
    for _ in 0..2 {
        west.send("PUT", "/v1/users/east/role", |request| request.body(promotion.clone())).ok();
        close(&east, &report).ok();
    }
    unsay(&east, &game, &format!("{insult}?reason=Rude")).expect(204);
    impose_for(&east, "mute", "south", Some(60)).created();
    impose(&west, "ban", "north").created();
    server.advance(1);
    lift(&west, "mute?reason=Sorry", "south").expect(204);
    lift(&east, "ban", "north").expect(204);
    let invitation = east.post("/v1/invitations", json!({})).created()["id"].text();
    west.delete(&format!("/v1/invitations/{invitation}")).expect(204);
    // None of these is a deed of staff.
    lift(&east, "ban", "north").expect(204);
    impose(&east, "ban", "west").refused(403, "forbidden");
    unsay(south, &game, &typo).expect(204);
    north.get("/v1/audit").refused(403, "forbidden");
    tool(&["reset-password", "south", "--database", &server.database.url]).unwrap();

    let listed = east.all("/v1/audit");
    let columns = ["action", "actor", "username", "reason"];
    let rows = listed.as_array().unwrap().iter().rev().map(|it| columns.map(|name| &it[name]));
    let expected = json!([
        ["set_role", null, "west", null],
        ["set_role", "west", "east", "Elected"],
        ["close_report", "east", "south", "Seen to"],
        ["delete_message", "east", "south", "Rude"],
        ["mute", "east", "south", REASON],
        ["ban", "west", "north", REASON],
        ["lift_mute", "west", "south", "Sorry"],
        ["lift_ban", "east", "north", null],
        ["create_invitation", "east", null, null],
        ["delete_invitation", "west", null, null],
        ["reset_password", null, "south", null],
    ]);
    assert_eq!(json!(rows.collect::<Vec<_>>()), expected);
    assert!(!listed.to_string().contains("You fool"));
    let about_south = json!([
        {"by_operator": true},
        {"by_operator": false, "created_at": "2030-01-01T00:00:01.000Z"},
        {"until": "2030-01-01T00:01:00.000Z"},
        {"game_id": game.id, "item_id": insult},
        {"item_id": report["id"]},
    ]);
    has(&west.all("/v1/audit?username=south"), about_south);
    assert_eq!(west.all("/v1/audit?username=nobody"), json!([]));
}
