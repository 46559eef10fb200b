//! What a ban ends: games, challenges, held requests, streams and visits.

use super::*;

/// As a server leaves a ban when it dies before it has closed anything.
fn store_ban(server: &Server, name: &str, unfinished: bool) {
    server.database.query(&format!(
        "INSERT INTO sanctions (user_id, type, ordinal, reason, unfinished, created_at)
        SELECT id, 'ban', 1, '{REASON}', {unfinished}, 0 FROM users WHERE username = '{name}'"
    ));
}

#[test]
fn a_ban_resigns_games_and_closes_challenges_but_erases_nothing() {
    let server = Server::start();
    let (west, players) = (server.staff("west", "moderator"), server.users::<3>());
    let [north, south, east] = &players;
    let won = Game::between(&players[..2], json!({}));
    won.play("1 4 2 5 3");
    say(north, &won, "kept");
    north.post("/v1/saved-games", json!({"game_id": won.id})).created();
    let duel = Game::between(&players[..2], json!({"rated": true, "visibility": "private"}));
    let table = json!({"setup": {"kind": "holdem", "stacks": [1000, 1000, 1000]}});
    let goes_on = Game::between(&players, table.clone());
    let untouched = Game::between(&players[1..], json!({}));
    let [sent, received] =
        [north.challenge(json!({})), south.challenge(json!({"opponents": ["north"]}))];
    let joined = east.challenge(table);
    north.accept(&joined).ok();

    impose(&west, "ban", "north").created();
    let resigned = json!({"termination": "resignation", "players": [{"rating_after": 1338}, {}]});
    has(&duel.seen_by(1)["result"], resigned);
    let seats = json!([{"username": "north", "left": true}, {"left": false}, {"left": false}]);
    has(&goes_on.seen_by(1), json!({"status": "active", "players": seats}));
    goes_on.try_move(1, "call").ok();
    assert_eq!(untouched.seen_by(0)["status"], "active");
    let now = [sent, received, joined].map(|path| south.get(&path).ok());
    assert_eq!(each(&json!(now), "status"), json!(["withdrawn", "declined", "open"]));
    assert!(!now[2].to_string().contains("north"));

    assert_eq!(chat(south, &won), json!(["kept"]));
    has(&south.get("/v1/users/north").ok()["records"], json!([{"wins": 1, "losses": 1}]));
    won.poke(1, "/rematch").refused(403, "forbidden");
    lift(&west, "ban", "north").expect(204);
    has(&north.all("/v1/saved-games"), json!([{"kind": "tictactoe"}]));
    tool(&["verify", "--database", &server.database.url]).unwrap();
}

#[test]
fn the_next_server_finishes_a_ban_that_was_interrupted() {
    let mut server = Server::start();
    let game = server.game_of("tictactoe");
    let challenge = game.seats[0].challenge(json!({}));
    server.process.kill().unwrap();
    server.process.wait().unwrap();
    store_ban(&server, "north", true);
    let server = server.crash_and_restart(SANDBOX);
    eventually(|| server.database.query("SELECT type FROM sanctions WHERE unfinished").is_empty());
    let game = game.at(&server);
    has(&game.seen_by(1)["result"], json!({"termination": "resignation", "winner": 1}));
    assert_eq!(server.nobody.get(&challenge).ok()["status"], "withdrawn");
    game.get(0, "").refused(403, "banned");
}

#[test]
fn a_ban_ends_each_sort_of_held_request_and_a_stream_on_any_server() {
    let servers = Server::as_many_as_two(&[]);
    let (server, far) = (&servers[0], servers.last().unwrap());
    // East only watches, so nothing but the ban itself can end its waits.
    let (game, east) = (server.game_of("tictactoe"), server.user("east").at(far));
    let (west, south) = (server.staff("west", "moderator"), game.seats[1].at(far));
    let challenge = south.challenge(json!({}));
    let (moves, messages) = (game.url("/moves"), game.url("/messages"));
    let tagged = [&game.path, &moves, &messages, &challenge, "/v1/challenges"];
    let mut held = tagged.map(|path| (format!("{path}?wait=60"), east.get(path).tag())).to_vec();
    let (inbox, query) = (east.get("/v1/users/me/inbox").ok(), format!("games={}", game.id));
    let untagged = [
        game.url(&format!("/board.txt?wait=60&after_version={}", game.seen_by(0)["version"])),
        format!("{challenge}?wait=60&until=closed"),
        format!("/v1/users/me/inbox?wait=60&after={}", inbox["cursor"].text()),
        next_update(&east, &query),
    ];
    held.extend(untagged.map(|path| (path, String::new())));
    let [mut ending, mut lasting] = [&east, &south].map(|user| user.stream(&query, ""));
    assert!(ending.next().is_some() && lasting.next().is_some());
    eventually(|| far.metric("parlor_held_requests") == 2.0);

    let hold = |(path, tag): &(String, String)| {
        if tag.is_empty() { east.get(path) } else { east.get_unless(path, tag) }
    };
    let ban = || {
        impose(&west, "ban", "east").created();
        assert_eq!(ending.next(), None);
    };
    for reply in all_woken(far, &held, hold, ban) {
        assert!(reply.refused(403, "banned").contains(REASON));
    }
    game.play("5");
    assert_eq!(lasting.next().unwrap()["games"][0]["game"]["ply"], 1);

    // A ban that has been lifted ends no later wait.
    lift(&west, "ban", "east").expect(204);
    let next = [next_update(&east, &query)];
    eventually(|| far.metric("parlor_held_requests") == 1.0);
    all_woken(far, &next, |path| east.get(path), || game.play("1"))[0].ok();
}

#[test]
fn a_ban_ends_a_visit_by_telnet_in_the_waiting_room_and_at_a_table() {
    let servers = Server::as_many_as_two(TELNET);
    let (server, far) = (&servers[0], servers.last().unwrap());
    let (west, east) = (server.staff("west", "moderator"), server.guest("east"));
    let mut terminals = ["north", "south"].map(|name| Terminal::named(far, name));
    let challenge = east.challenge(json!({"seat": 0}));
    terminals[1].ask("join east", "east is to move");
    let game = Game::of(&east.get(&challenge).ok(), &[east]);
    for name in ["north", "south"] {
        impose(&west, "ban", name).created();
    }
    for terminal in &mut terminals {
        let farewell = terminal.until("Goodbye.");
        assert!(
            farewell.contains("you are banned until a moderator lifts it: Insults"),
            "{farewell}"
        );
    }
    has(&game.seen_by(0)["result"], json!({"termination": "resignation", "winner": 0}));
}

#[test]
fn a_server_that_still_trusts_a_banned_users_token_lets_it_neither_sit_down_nor_chat() {
    let server = Server::start();
    let (game, east) = (server.game_of("tictactoe"), server.guest("east"));
    let challenge = game.seats[0].challenge(json!({}));
    // On a slow machine the trust can run out first, and the attempt then shows nothing.
    eventually(|| {
        server.database.query("DELETE FROM sanctions");
        east.get("/v1/games").ok();
        store_ban(&server, "east", false);
        let seek = east.post("/v1/seeks", json!({"setup": {"kind": "tictactoe"}}));
        let said = try_say(&east, &game, "Hi");
        for reply in [east.try_challenge(json!({})), east.accept(&challenge), seek, said] {
            reply.refused(403, "banned");
        }
        east.get("/v1/games").status == 200
    });
}
