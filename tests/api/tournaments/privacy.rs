//! Who sees which tournaments, and their games.

use super::*;

#[test]
fn a_private_tournament_is_an_invitation_until_it_starts_and_then_only_its_own_see_it() {
    let server = Server::start();
    let (north, west) = (server.user("north"), server.staff("west", "admin"));
    let terms = json!({"format": "swiss", "rounds": 2, "visibility": "private"});
    let cup = Tournament::open(&north, &server.guests(5), terms);
    let (removed, idle) = (&cup.players[4], &cup.players[1]);
    server.nobody.get(&cup.url("/standings")).ok();
    cup.remove(&north, "p4").expect(204);
    cup.start().ok();
    let game = cup.game(&cup.round(1)[0]);
    game.play("1 4 2 5 3");

    let of_cup =
        ["", "/pairings", "/standings", "/export", "/export?format=trf"].map(|it| cup.url(it));
    let of_game = ["", "/moves", "/messages", "/export"].map(|it| game.url(it));
    let feed = format!("/v1/updates?games={}", game.id);
    let viewers =
        [(&north, true), (idle, true), (removed, false), (&west, false), (&server.nobody, false)];
    for (viewer, may_see) in viewers {
        let status = if may_see { 200 } else { 404 };
        for path in of_cup.iter().chain(&of_game) {
            assert_eq!(viewer.get(path).status, status, "{path} for {:?}", viewer.name);
        }
        assert_eq!(viewer.get_unless(&game.path, "\"none\"").status, status);
        assert_eq!(viewer.get(&feed).ok()["games"][0].is_object(), may_see);
        assert_eq!(viewer.get("/v1/tournaments").text.contains(&cup.id), may_see);
        assert!(!viewer.get("/v1/games").text.contains(&game.id));
    }
    cup.join(&west).refused(404, "not_found");
    west.delete(&cup.path).refused(404, "not_found");
    cup.join(&north).refused(409, "tournament_closed");
    cup.add("bot:1").refused(409, "tournament_closed");
}

#[test]
fn a_stranger_who_waits_on_a_private_tournament_is_shut_out_by_its_start() {
    let server = Server::start();
    let cup = Tournament::open(
        &server.user("north"),
        &server.guests(2),
        json!({"visibility": "private"}),
    );
    let (path, tag) =
        (cup.url("/pairings?wait=60"), server.nobody.get(&cup.url("/pairings")).tag());
    woken(|| server.nobody.get_unless(&path, &tag), || cup.start().ok()).refused(404, "not_found");
}

#[test]
fn an_organiser_sees_of_a_card_game_only_what_a_spectator_does() {
    let server = Server::start();
    let cup = running(&server, 2, json!({"setup": {"kind": "holdem"}}));
    let game = cup.game(&cup.round(1)[0]);
    game.play("fold");
    game.poke(0, "/resign").ok();
    for path in [game.path.clone(), game.url("/deals"), cup.url("/export")] {
        let [organisers, strangers] = [&cup.organiser, &server.nobody].map(|it| it.get(&path).text);
        assert_eq!(organisers, strangers);
        assert_ne!(organisers, game.seats[0].get(&path).text);
    }
}

#[test]
fn the_list_filters_by_status_kind_and_the_callers_part() {
    let server = Server::start();
    let (players, east) = (server.users::<2>(), server.user("east"));
    let [north, south] = &players;
    let all = [
        Tournament::running(north, &players, json!({})),
        Tournament::open(
            north,
            &players[1..],
            json!({"setup": {"kind": "chess"}, "visibility": "private"}),
        ),
        Tournament::open(&east, &[], json!({"setup": {"kind": "chess"}})),
        Tournament::open(&east, &players[..1], json!({})),
    ];
    east.delete(&all[3].path).expect(204);
    let cases: [(&Client, &str, &[usize]); 8] = [
        (&server.nobody, "", &[3, 2, 0]),
        (north, "", &[3, 2, 1, 0]),
        (north, "mine=true", &[3, 1, 0]),
        (south, "mine=true", &[1, 0]),
        (south, "status=open", &[2, 1]),
        (north, "mine=true&kind=tictactoe", &[3, 0]),
        (north, "mine=true&status=cancelled", &[3]),
        (&east, "kind=chess", &[2]),
    ];
    for (viewer, query, expected) in cases {
        let expected: Value = expected.iter().map(|&index| all[index].id.clone()).collect();
        assert_eq!(
            each(&viewer.all(&format!("/v1/tournaments?{query}")), "id"),
            expected,
            "{query}"
        );
    }
    server.nobody.get("/v1/tournaments?mine=true").refused(401, "unauthenticated");
    let own = south.get("/v1/users/me/export").ok();
    assert_eq!(each(&own["tournaments"], "id"), json!([all[1].id, all[0].id]));
}
