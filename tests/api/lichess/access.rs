//! Tokens, and the limits that hold as on `/v1`.

use super::*;

#[test]
fn a_token_test_gives_the_scopes_that_ours_amount_to() {
    let server = Server::start();
    let north = server.user("North");
    let all = "challenge:read,challenge:write,bot:play,board:play";
    for (ours, theirs) in [
        (&["read", "play", "chat"][..], all),
        (&["read", "play"], "challenge:read,challenge:write"),
        (&["account"], ""),
    ] {
        let token = north.with_scopes(ours).token.unwrap();
        let answer = form(&server.nobody, "/api/token/test", &format!("{token},stale\n")).ok();
        let known = json!({"userId": "north", "scopes": theirs, "expires": null});
        assert_eq!(answer, json!({token: known, "stale": null}));
    }
    let login = north.token.unwrap();
    assert!(form(&server.nobody, "/api/token/test", &login).ok()[&login]["expires"].is_i64());
}

#[test]
fn each_route_needs_its_scope() {
    let server = Server::start();
    let board = Board::between(&server.users(), BLITZ);
    let (north, id) = (&board.game.seats[0], &board.id);
    let reads = "api/account api/account/playing api/stream/event api/bot/game/stream/ID \
        api/board/game/ID/chat api/challenge api/challenge/ID/show";
    let public = "api/bot/online api/users/status?ids=a api/user/north api/games/user/north \
        api/stream/game/ID game/export/ID";
    let plays = "api/bot/game/ID/move/e2e4 api/board/game/ID/draw/yes api/bot/game/ID/takeback/yes \
        api/bot/game/ID/resign api/bot/game/ID/abort api/bot/account/upgrade api/board/seek \
        api/challenge/ai api/challenge/south api/challenge/ID/accept api/challenge/ID/decline \
        api/challenge/ID/cancel";
    for (method, scope, paths) in [
        ("GET", "read", reads),
        ("GET", "read", public),
        ("POST", "play", plays),
        ("POST", "chat", "api/bot/game/ID/chat"),
    ] {
        let others =
            north.with_scopes(&Vec::from_iter(SCOPES.into_iter().filter(|&it| it != scope)));
        for path in paths.split(' ').map(|path| format!("/{}", path.replace("ID", id))) {
            assert!(error(others.send(method, &path, |it| it), 403).contains(scope), "{path}");
            if paths != public {
                error(server.nobody.send(method, &path, |it| it), 401);
            }
        }
    }
}

#[test]
fn an_account_that_has_not_played_becomes_a_bot_account_and_is_listed_while_online() {
    let server = Server::start();
    let (north, robot) = (server.user("north"), bot(&server, "Robot"));
    assert_eq!(robot.get("/v1/users/me").ok()["bot_account"], true);
    Board::between(&[north.clone(), robot.clone()], BLITZ);
    robot.poke("/api/bot/account/upgrade").ok();
    assert!(error(north.poke("/api/bot/account/upgrade"), 403).contains("has played"));
    let online = || each(&Stream::get(&server.nobody, "/api/bot/online").collect(), "id");
    assert_eq!(online(), json!(["robot"]));
    server.advance(61);
    assert_eq!(online(), json!([]));
}

#[test]
fn a_private_game_is_only_for_its_players_and_a_public_one_is_not_for_others_to_play() {
    let server = Server::start();
    let [north, south, east] = server.users();
    let seats = [north, south];
    let private = Board::of(Game::between(&seats, chess(json!({"visibility": "private"}))));
    private.game.play("f3 e5 g4 Qh4");
    for path in [
        "/api/bot/game/stream/ID",
        "/api/stream/game/ID",
        "/game/export/ID",
        "/api/bot/game/ID/chat",
    ] {
        let path = path.replace("ID", &private.id);
        error(east.get(&path), 404);
        assert_eq!(seats[1].get(&path).status, 200);
    }
    assert_eq!(east.get("/api/games/user/north?ongoing=true").text, "");
    let public = Board::between(&seats, BLITZ);
    error(east.get(&format!("/api/bot/game/stream/{}", public.id)), 403);
    error(east.poke(&format!("/api/bot/game/{}/move/e2e4", public.id)), 403);
}

#[test]
fn blocks_mutes_and_bans_hold() {
    let server = Server::start();
    let (staff, board) =
        (server.staff("east", "moderator"), Board::between(&server.users(), BLITZ));
    let [north, south] = &board.game.seats[..] else { panic!() };
    assert!(south.send("PUT", "/v1/users/me/blocks/north", |it| it).status < 300);
    assert!(error(north.poke("/api/challenge/south"), 403).contains("blocked"));
    let mut stream = board.stream(1);
    stream.gives(json!({"type": "gameFull"}));
    board.poke(0, "chat?room=player&text=unseen").ok();
    board.play(0, "e2e4");
    stream.gives(json!({"type": "gameState"}));

    let sanction = |of_type| {
        staff
            .post("/v1/users/north/sanctions", json!({"type": of_type, "reason": "spam"}))
            .created()
    };
    sanction("mute");
    for room in ["player", "spectator"] {
        assert!(error(board.poke(0, &format!("chat?room={room}&text=hi")), 403).contains("spam"));
    }
    let events = Stream::events(north);
    sanction("ban");
    events.for_each(drop);
    assert!(error(north.get("/api/account"), 403).contains("spam"));
    let token = north.token.as_ref().unwrap();
    assert_eq!(form(&server.nobody, "/api/token/test", token).ok()[token], Value::Null);
}

#[test]
fn rate_limits_hold_but_count_no_move_that_is_played() {
    let server = Server::on(Database::new().into(), &["--writes-per-minute", "3"]);
    let board = Board::between(&server.users(), BLITZ);
    let moves = ["e2e4", "e7e5", "g1f3", "b8c6", "f1b5", "a7a6", "b5a4", "g8f6"];
    moves.iter().enumerate().for_each(|(ply, text)| board.play(ply % 2, text));
    let limited =
        (0..20).map(|_| board.poke(0, "move/a1a8")).find(|reply| reply.status != 400).unwrap();
    assert!(limited.header("retry-after").parse::<u32>().unwrap() > 0);
    error(limited, 429);
    board.play(0, "e1g1");
}

#[test]
fn the_address_that_a_bot_prints_leads_to_the_game() {
    let server = Server::start();
    let board = Board::between(&server.users(), BLITZ);
    let http =
        reqwest::blocking::Client::builder().no_proxy().redirect(reqwest::redirect::Policy::none());
    let answer =
        http.build().unwrap().get(format!("{}/{}/black", server.nobody.url, board.id)).send();
    assert_eq!(answer.unwrap().headers()["location"], format!("/#/games/{}", board.game.id));
    server.nobody.get("/abcdefghijkl").refused(404, "not_found");
}
