use crate::harness::*;

/// The items of a list, as indexes into `ids`.
#[track_caller]
pub fn listed(viewer: &Client, path: &str, ids: &[String]) -> Vec<usize> {
    let index = |item: &Value| {
        let id = item.get("id").unwrap_or(&item["game_id"]).text();
        ids.iter().position(|known| known.ends_with(&id)).unwrap()
    };
    viewer.all(path).as_array().unwrap().iter().map(index).collect()
}

#[test]
fn games_and_results_are_filtered_and_private_ones_are_listed_only_to_their_players() {
    let server = Server::start();
    let [north, south, east] = server.users();
    let start = |first: &Client, second: &Client, kind, visibility| {
        let terms = json!({"setup": {"kind": kind}, "visibility": visibility});
        Game::between(&[first.clone(), second.clone()], terms)
    };
    let games = [
        start(&north, &south, "chess", "public"),
        start(&south, &north, "reversi", "private"),
        start(&south, &east, "chess", "private"),
        start(&east, &south, "tictactoe", "public"),
        start(&north, &east, "chess", "public"),
        start(&north, &south, "chess", "private"),
    ];
    for index in [2, 1, 0] {
        games[index].poke(0, "/resign").ok();
    }
    games[4].poke(0, "/abort").ok();
    let ids = games.map(|game| game.id);
    let cases: [(&Client, &str, &[usize]); 15] = [
        (&server.nobody, "games", &[4, 3, 0]),
        (&north, "games", &[5, 4, 3, 1, 0]),
        (&north, "games?kind=chess", &[5, 4, 0]),
        (&north, "games?status=finished", &[1, 0]),
        (&north, "games?status=aborted", &[4]),
        (&north, "games?player=me", &[5, 4, 1, 0]),
        (&north, "games?player=South", &[5, 3, 1, 0]),
        (&north, "games?player=nobody", &[]),
        (&north, "games?my_turn=true", &[5]),
        (&north, "games?my_turn=true&player=east", &[]),
        (&south, "games?my_turn=true", &[]),
        (&server.nobody, "results", &[0]),
        (&south, "results", &[0, 1, 2]),
        (&south, "results?kind=chess", &[0, 2]),
        (&east, "results?player=south", &[0, 2]),
    ];
    for (viewer, path, expected) in cases {
        assert_eq!(listed(viewer, &format!("/v1/{path}"), &ids), expected, "{path}");
    }
    for path in ["/v1/games?player=me", "/v1/games?my_turn=true", "/v1/challenges?role=sent"] {
        server.nobody.get(path).refused(401, "unauthenticated");
    }
}

#[test]
fn challenges_are_filtered() {
    let server = Server::start();
    let [north, south, east] = server.users();
    let paths = [
        north.challenge(json!({"setup": {"kind": "chess"}})),
        north.challenge(json!({"opponents": ["south"], "visibility": "private"})),
        south.challenge(json!({"opponents": ["north"]})),
        east.challenge(json!({"visibility": "private"})),
        north.challenge(json!({})),
    ];
    north.delete(&paths[4]).expect(204);
    let cases: [(&Client, &str, &[usize]); 9] = [
        (&server.nobody, "", &[2, 0]),
        (&south, "", &[2, 1, 0]),
        (&south, "?kind=chess", &[0]),
        (&south, "?creator=north", &[1, 0]),
        (&east, "?creator=north", &[0]),
        (&east, "?creator=me", &[3]),
        (&north, "?role=sent", &[1, 0]),
        (&north, "?role=received", &[2]),
        (&north, "?role=sent&status=withdrawn", &[4]),
    ];
    for (viewer, query, expected) in cases {
        assert_eq!(listed(viewer, &format!("/v1/challenges{query}"), &paths), expected, "{query}");
    }
    north.get("/v1/challenges?status=declined").invalid("status");
}

#[test]
fn a_page_does_not_shift_when_newer_items_arrive() {
    let server = Server::start();
    let [north] = server.users();
    let paths = [(); 3].map(|()| north.challenge(json!({})));
    let next = north.get("/v1/challenges?limit=2").ok()["next"].text();
    north.challenge(json!({}));
    let rest = north.get(&format!("/v1/challenges?cursor={next}")).ok();
    has(&rest, json!({"items": [north.get(&paths[0]).ok()], "next": null}));
}

#[test]
fn a_cursor_fits_only_its_own_list() {
    let server = Server::start();
    let players = server.users::<2>();
    let games = [(); 2].map(|()| Game::between(&players, json!({})));
    let get = |path: &str, cursor: &str| server.nobody.get(&format!("{path}&cursor={cursor}"));
    let next = get("/v1/games?kind=tictactoe&status=active&limit=1", "").ok()["next"].text();
    let rest =
        |cursor| each(&get("/v1/games?status=%61ctive&kind=tictactoe", cursor).ok()["items"], "id");
    assert_eq!(rest(&next), json!([games[0].id]));
    // As release 0.1.0 wrote it.
    assert_eq!(rest(next.split('_').next().unwrap()), json!([games[0].id]));
    for other in ["/v1/users?", "/v1/results?", "/v1/games?kind=chess", &games[0].url("/moves?")] {
        assert!(get(other, &next).invalid("cursor").contains("another list"), "{other}");
    }
}
