use crate::harness::*;

#[test]
fn every_get_of_the_contract_answers_304_to_its_own_tag() {
    let server = Server::start();
    let game = server.game_of("tictactoe");
    let challenge = game.play("1 4 2 5 3")["challenge_id"].text();
    let north = &game.seats[0];
    let saved = north.post("/v1/saved-games", json!({"game_id": game.id})).created()["id"].text();
    for review in [game.url("/review"), format!("/v1/saved-games/{saved}/review")] {
        north.poke(&review).created();
        at_long_last(|| north.get(&review).ok()["status"] == "done");
    }
    let cup = Tournament::running(north, &game.seats, json!({}));
    let contract = north.get("/openapi.json").ok();
    server.nobody.post("/v1/sandbox/roles", json!({"username": "north", "role": "admin"})).ok();
    // These begin to answer before they know their end, and so have no tag.
    let streamed = [
        "/v1/updates/stream",
        "/v1/users/me/export",
        "/v1/users/{username}/games/export",
        "/v1/tournaments/{id}/export",
    ];
    let paths = contract["paths"].as_object().unwrap().iter();
    let paths = paths.filter(|(path, _)| !streamed.contains(&path.as_str()));
    for (template, _) in
        paths.filter(|(path, item)| path.starts_with("/v1") && item.get("get").is_some())
    {
        let id = match template.split('/').nth(2) {
            Some("challenges") => &challenge,
            Some("saved-games") => &saved,
            Some("tournaments") => &cup.id,
            _ => &game.id,
        };
        let path = template.replace("{id}", id).replace("{game_id}", id);
        let path = path.replace("{username}", "south").replace("{kind}", "chess");
        let first = north.get(&path);
        first.ok();
        let tag = first.tag();
        for known in [tag.clone(), format!("W/{tag}"), format!("\"other\", {tag}"), "*".into()] {
            let again = north.get_unless(&path, &known);
            assert_eq!(
                (again.status, again.tag(), again.text.as_str()),
                (304, tag.clone(), ""),
                "{path}"
            );
            assert_eq!(again.header("cache-control"), "private, no-cache");
            assert!(again.header("vary").contains("Authorization"));
            again.header("parlor-time");
        }
        assert_eq!(north.get_unless(&path, "\"other\"").text, first.text);
    }
}

#[test]
fn a_games_tag_changes_exactly_when_the_viewers_bytes_do() {
    let server = Server::start();
    let game = Game::between(&[server.guest("north"), server.guest("south")], json!({}));
    let mut seen = Vec::new();
    let mut look = || {
        seen.extend(
            [&game.seats[0], &game.seats[1], &server.nobody].map(|viewer| viewer.get(&game.path)),
        );
    };
    look();
    server.advance(5);
    game.post(0, "/messages", json!({"text": "hi"})).created();
    look();
    let played = game.try_move(0, "5");
    look();
    game.seats[0].patch("/v1/users/me", json!({"username": "west"})).ok();
    look();
    game.poke(0, "/resign").ok();
    look();
    game.poke(0, "/rematch").created();
    look();
    seen.push(played);
    for (one, other) in seen.iter().flat_map(|one| seen.iter().map(move |other| (one, other))) {
        assert_eq!(one.tag() == other.tag(), one.text == other.text);
    }
}

#[test]
fn a_wait_with_a_tag_holds_until_the_answer_differs() {
    let server = Server::start();
    let game = server.game_of("tictactoe");
    let (north, south) = (&game.seats[0], &game.seats[1]);
    let challenge = north.challenge(json!({}));
    let changes: [(String, &dyn Fn() -> Reply); 6] = [
        (game.path.clone(), &|| game.try_move(0, "1")),
        (game.url("/moves"), &|| game.try_move(1, "2")),
        (game.url("/messages"), &|| game.post(0, "/messages", json!({"text": "hi"}))),
        (challenge.clone(), &|| north.delete(&challenge)),
        ("/v1/challenges".into(), &|| north.try_challenge(json!({}))),
        ("/v1/users/me/inbox".into(), &|| game.try_move(0, "3")),
    ];
    for (path, change) in changes {
        let tag = south.get(&path).tag();
        assert_eq!(south.get_unless(&format!("{path}?wait=0.05"), &tag).status, 304);
        let changed = woken(|| south.get_unless(&format!("{path}?wait=60"), &tag), change);
        assert_eq!(changed.ok(), south.get(&path).ok());
        assert_ne!(changed.tag(), tag);
    }
}

#[test]
fn the_forms_with_a_condition_answer_200_when_the_time_is_up() {
    let server = Server::start();
    let game = server.game_of("tictactoe");
    let south = &game.seats[1];
    let challenge = south.challenge(json!({}));
    let cursor = south.get("/v1/users/me/inbox").ok()["cursor"].text();
    for path in [
        game.url("?after_version=0"),
        game.url("?until=my_turn"),
        game.url("/board.txt?until=my_turn"),
        format!("{challenge}?until=closed"),
        format!("/v1/users/me/inbox?after={cursor}"),
    ] {
        south.get_unless(&format!("{path}&wait=0.05"), "*").ok();
    }
    south.get(&game.url("?wait=61")).invalid("wait");
}

#[test]
fn after_version_and_my_turn_must_both_hold() {
    let server = Server::start();
    let game = server.game_of("tictactoe");
    assert_eq!(
        woken(|| server.nobody.get(&game.url("?wait=60&after_version=0")), || game.play("1")).ok()
            ["ply"],
        1
    );
    let both = woken(|| game.get(1, "?wait=60&until=my_turn&after_version=1"), || game.play("2 3"));
    has(&both.ok(), json!({"ply": 3, "turn": 1}));
    let moves = woken(|| game.get(0, "/moves?wait=60&after_version=3"), || game.play("4"));
    has(&moves.ok()["items"], json!([{"move": "4"}]));
}

#[test]
fn my_turn_also_ends_with_a_new_offer_or_the_game() {
    let server = Server::start();
    let game = server.game_of("tictactoe");
    let held = || game.get(1, "?wait=60&until=my_turn");
    has(
        &woken_once_held(&server.nobody, held, || game.offer(0, "draw").ok()).ok(),
        json!({"offers": [{"by": 0}], "turn": 0}),
    );
    assert_eq!(woken(held, || game.poke(0, "/resign").ok()).ok()["status"], "finished");
}

#[test]
fn a_whole_client_is_one_request_per_move() {
    let server = Server::start();
    let game = server.game_of("reversi");
    let endings = at_once(0..2, |seat| {
        let mut seen = game.get(seat, "?wait=60&until=my_turn").ok();
        while seen["status"] == "active" {
            let body = json!({"move": seen["legal_moves"][0], "version": seen["version"]});
            seen = game.post(seat, "/moves?wait=60", body).ok();
        }
        seen["result"].clone()
    });
    assert_eq!(endings[0], endings[1]);
    assert_eq!(endings[0]["termination"], "completed");
}

#[test]
fn a_token_that_is_revoked_during_a_wait_sees_nothing_new() {
    let server = Server::start();
    let game = server.game_of("tictactoe");
    let log_out_and_play = |leaver: usize, cell| {
        game.seats[leaver].poke("/v1/auth/logout").expect(204);
        game.try_move(1 - leaver, cell).ok()
    };
    let stored = woken_once_held(
        &server.nobody,
        || game.post(0, "/moves?wait=60", json!({"move": "1"})),
        || log_out_and_play(0, "2"),
    );
    assert_eq!(stored.ok()["ply"], 1);

    let game = Game::between(&[server.guest("east"), server.guest("west")], json!({}));
    let refused = woken(
        || game.get(1, "?wait=60&until=my_turn"),
        || {
            game.seats[1].poke("/v1/auth/logout").expect(204);
            game.play("1")
        },
    );
    refused.refused(401, "unauthenticated");
}

#[test]
fn the_inbox_follows_challenges_games_and_chat() {
    let server = Server::start();
    let [north, south] = server.users();
    let mut cursor = south.get("/v1/users/me/inbox").ok()["cursor"].text();
    let mut after = |change: &dyn Fn()| {
        let inbox =
            woken(|| south.get(&format!("/v1/users/me/inbox?wait=60&after={cursor}")), change).ok();
        cursor = inbox["cursor"].text();
        inbox
    };
    let invited = after(&|| drop(north.challenge(json!({"opponents": ["south"], "seat": 0}))));
    has(&invited, json!({"challenges": [{"creator": "north"}], "games": []}));
    let path = format!("/v1/challenges/{}", invited["challenges"][0]["id"].text());
    let started = after(&|| drop(south.accept(&path)));
    has(&started, json!({"challenges": [], "games": [{"you": 1, "turn": 0, "messages": 0}]}));
    let game = format!("/v1/games/{}", started["games"][0]["id"].text());
    let greeted = after(&|| drop(north.post(&format!("{game}/messages"), json!({"text": "hi"}))));
    assert_eq!(greeted["games"][0]["messages"], 1);
    assert_eq!(after(&|| drop(north.poke(&format!("{game}/resign"))))["games"], json!([]));
}

#[test]
fn held_requests_are_limited_but_never_cost_a_move() {
    let server = Server::with(&["--max-held", "1"]);
    let game = server.game_of("tictactoe");
    let other = Game::between(&game.seats, json!({}));
    woken_once_held(
        &server.nobody,
        || game.get(0, "?wait=60&after_version=0"),
        || {
            let refused = game.get(0, "?wait=60&after_version=0");
            assert!(refused.refused(429, "rate_limited").contains("--max-held"));
            refused.header("retry-after");
            other.post(0, "/moves?wait=60", json!({"move": "1"})).ok();
            game.play("1")
        },
    );
    game.get(0, "?wait=0.05&after_version=1").ok();
}

#[test]
fn a_client_that_leaves_frees_its_held_request() {
    let server = Server::with(&["--max-held", "1"]);
    let game = server.game_of("tictactoe");
    let impatient = std::time::Duration::from_millis(300);
    let path = game.url("?wait=60&after_version=0");
    game.seats[0].try_send("GET", &path, |request| request.timeout(impatient)).unwrap_err();
    eventually(|| game.get(0, "?wait=0.01&after_version=0").status == 200);
}

#[test]
fn a_new_or_erased_name_wakes_a_finished_game_and_its_chat() {
    let server = Server::start();
    let (north, south, east) = (server.guest("north"), server.guest("south"), server.guest("east"));
    let game = Game::between(&[north.clone(), south.clone()], json!({}));
    game.play("1 4 2 5 3");
    east.post(&game.url("/messages"), json!({"text": "hi"})).created();
    let held = |path: String| {
        let (tag, north) = (north.get(&path).tag(), north.clone());
        move || north.get_unless(&format!("{path}?wait=60"), &tag)
    };
    let chat = woken(held(game.url("/messages")), || {
        east.patch("/v1/users/me", json!({"username": "west"}))
    });
    assert_eq!(chat.ok()["items"][0]["username"], "west");
    let ended = woken(held(game.path.clone()), || south.poke("/v1/users/me/deletion"));
    assert_eq!(each(&ended.ok()["players"], "username"), json!(["north", null]));
}

#[test]
fn a_waiter_on_a_finished_game_learns_of_a_rematch() {
    let servers = Server::as_many_as_two(&[]);
    let users = servers[0].users::<2>();
    for by_version in [true, false] {
        let game = Game::between(&users, json!({}));
        let version = game.play("1 4 2 5 3")["version"].clone();
        let (there, tag) = (game.at(servers.last().unwrap()), game.get(1, "").tag());
        let held = || match by_version {
            true => there.get(1, &format!("?wait=60&after_version={version}")),
            false => there.seats[1].get_unless(&game.url("?wait=60"), &tag),
        };
        let heard = woken(held, || game.poke(0, "/rematch").created()).ok();
        assert!(heard["rematch_id"].is_string());
    }
}
