//! What an operator uses: metrics, logs, the other commands, and housekeeping.

use std::io::Read;

use crate::harness::*;

#[test]
fn metrics_count_by_operation() {
    let server = Server::start();
    let game = server.game_of("tictactoe");
    game.play("5 1");
    game.try_move(1, "2").refused(409, "not_your_turn");
    server.nobody.get("/made-up").refused(404, "not_found");
    let page = || server.nobody.get("/metrics").text;
    let count = |operation, status, count| {
        let labels = format!(r#"operation="{operation}",status="{status}",waits="false""#);
        format!("parlor_request_seconds_count{{{labels}}} {count}\n")
    };
    let stored = "parlor_commands_total 2\n".into();
    for line in
        [count("play_move", 200, 2), count("play_move", 409, 1), count("other", 404, 1), stored]
    {
        assert!(page().contains(&line), "{line} is not in {}", page());
    }
    woken(
        || game.get(1, "?wait=60&until=my_turn"),
        || {
            eventually(|| page().contains("parlor_held_requests 1\n"));
            game.play("2")
        },
    );
    assert!(page().contains("parlor_held_requests 0\n"));
}

#[test]
fn logs_and_metrics_have_request_ids_and_no_secrets() {
    let mut log = tempfile::NamedTempFile::new().unwrap();
    let mut command = parlor();
    command.stderr(log.reopen().unwrap());
    let server = Server::launch(command, Database::new().into(), &["--sandbox", "--log=trace"]);
    let game =
        server.game(json!({"setup": {"kind": "holdem"}, "decks": ["As Ah Ks Kh 2c 7d 9h Jc 3s"]}));
    let (north, token) = (&game.seats[0], game.seats[0].token.clone().unwrap());
    game.play("call");
    north.post("/v1/auth/login", json!({"username": PASSWORD, "password": PASSWORD})).expect(401);
    north.get(&format!("/v1/games?access_token={token}")).invalid("access_token");
    let id_for = |id: &str| {
        let reply = north.send("GET", &game.path, |request| request.header("X-Request-Id", id));
        reply.header("x-request-id").to_owned()
    };
    assert_eq!(id_for("from-the-proxy"), "from-the-proxy");
    assert_ne!(id_for("a \"quote\""), "a \"quote\"");
    server.database.query("UPDATE moves SET entry = entry || '}' WHERE seq = 1");
    let failed = game.get(0, "");
    failed.refused(500, "internal");

    let mut text = server.nobody.get("/metrics").text;
    drop(server);
    log.read_to_string(&mut text).unwrap();
    let cause = text.lines().find(|line| line.contains(failed.header("x-request-id")));
    assert!(cause.is_some_and(|line| line.contains("entry 1 has an unknown form")), "{text}");
    for secret in [PASSWORD, "argon2", "eyJ", "As Ah", "Ks Kh", "\"As\"", "\"Kh\""] {
        assert!(!text.contains(secret), "{secret} is in {text}");
    }
}

#[test]
fn a_backup_of_a_live_database_can_be_served() {
    let server = Server::on(Database::sqlite().into(), SANDBOX);
    let game = server.game_of("chess");
    let before = game.play("e4 e5 Nf3");
    let backup = Database::sqlite();
    let file = backup.url.trim_start_matches("sqlite://");
    let back_up = || tool(&["backup", file, "--database", &server.database.url]);
    back_up().unwrap();
    game.play("Nc6");
    assert!(back_up().unwrap_err().contains("exists already"));
    tool(&["verify", "--database", &backup.url]).unwrap();
    let restored = Server::on(backup.into(), SANDBOX);
    assert_eq!(game.at(&restored).seen_by(0), before);
}

#[test]
fn the_commands_make_no_database_where_there_is_none() {
    let missing = Database::sqlite();
    for command in [&["verify"][..], &["backup", "unused.db"], &["reset-password", "north"]] {
        let failure = tool(&[command, &["--database", &missing.url]].concat()).unwrap_err();
        assert!(failure.contains("no such file"), "{failure}");
        let other = Database::sqlite();
        other.load("CREATE TABLE recipes (name TEXT)");
        let failure = tool(&[command, &["--database", &other.url]].concat()).unwrap_err();
        assert!(failure.contains("no database of Parlor's"), "{failure}");
    }
}

#[test]
fn verify_names_each_game_that_differs_from_its_replay() {
    let server = Server::start();
    let players = server.users::<2>();
    let verify = || tool(&["verify", "--database", &server.database.url]);
    let spoilers = [
        ("UPDATE games SET turn = 1 WHERE id = ID", "turn"),
        ("UPDATE moves SET entry = 'move 1 1' WHERE game_id = ID AND seq = 2", "refuse entry 2"),
        ("UPDATE moves SET ply = 9 WHERE game_id = ID AND seq = 2", "ply"),
        ("DELETE FROM moves WHERE game_id = ID AND seq = 3", "out of place"),
        ("DELETE FROM moves WHERE game_id = ID AND seq = 5", "version"),
        ("DELETE FROM moves WHERE game_id = ID", "no start"),
        ("DELETE FROM results WHERE game_id = ID", "count of results"),
        (
            "UPDATE results SET summary = replace(summary, 'loss', 'win') WHERE game_id = ID",
            "result",
        ),
        ("UPDATE players SET status = 'active' WHERE game_id = ID", "players"),
    ];
    let games = spoilers.map(|_| Game::between(&players, json!({"rated": true})));
    games.iter().for_each(|game| drop(game.play("1 4 2 5 3")));
    players[0].import("tictactoe", "5 1\n\n".repeat(101)).ok();
    assert_eq!(verify().unwrap(), "All 110 games and saved games are sound\n");
    for (game, (sql, _)) in games.iter().zip(spoilers) {
        server.database.query(&sql.replace("ID", &format!("'{}'", game.id)));
    }
    server.database.query(
        "UPDATE saved_games SET content = '{}' WHERE id = (SELECT max(id) FROM saved_games)",
    );
    let report = verify().unwrap_err();
    assert!(report.contains("10 of 110"), "{report}");
    for (game, (_, cause)) in games.iter().zip(spoilers) {
        let named = |line: &str| line.contains(&game.id) && line.contains(cause);
        assert!(report.lines().any(named), "{cause}: {report}");
    }
}

#[test]
fn verify_names_an_active_game_that_a_players_feed_would_not_find() {
    let server = Server::start();
    let game = server.game_of("chess");
    server.database.query("UPDATE users SET last_join = 0 WHERE username = 'south'");
    let report = tool(&["verify", "--database", &server.database.url]).unwrap_err();
    assert!(report.contains(&game.id) && report.contains("joins"), "{report}");
}

#[test]
fn a_reset_gives_a_new_password_and_ends_every_token() {
    let server = Server::start();
    let [north, south] = server.users();
    let reset = |name| tool(&["reset-password", name, "--database", &server.database.url]);
    let password = reset("NORTH").unwrap();
    let log_in =
        |with| server.nobody.post("/v1/auth/login", json!({"username": "north", "password": with}));
    log_in(PASSWORD).refused(401, "bad_credentials");
    log_in(password.trim()).ok();
    eventually(|| north.get("/v1/users/me").status == 401);
    south.get("/v1/users/me").ok();
    assert!(
        ["west", "bot:1"]
            .map(reset)
            .iter()
            .all(|one| one.as_ref().unwrap_err().contains("no such user"))
    );
}

#[test]
fn housekeeping_removes_only_what_nobody_can_use() {
    let server = Server::start();
    let [gone, scripted, full] =
        [server.guest("gone"), server.guest("scripted"), server.user("full")];
    let token = scripted.post("/v1/users/me/tokens", json!({"name": "script"})).created();
    let game = Game::between(&[gone, full.clone()], json!({}));
    game.play("1 4 2 5 3");
    scripted.get(&game.path).ok();
    let make = || {
        full.post_once(
            "/v1/challenges",
            &format!("{:x}", rand::random::<u64>()),
            r#"{"setup": {"kind": "ulti"}}"#,
        )
    };
    (0..201).for_each(|_| drop(full.delete(make().header("location"))));
    server.advance(0);
    let database = server.database.clone();
    drop(server);
    for (table, time) in [
        ("users", "created_at"),
        ("tokens", "rotated_at"),
        ("presence", "seen_at"),
        ("challenges", "expires_at"),
        ("receipts", "created_at"),
    ] {
        database
            .query(&format!("UPDATE {table} SET {time} = {time} - 91 * CAST(86400000 AS BIGINT)"));
    }
    let server = Server::on(database.clone(), SANDBOX);
    eventually(|| server.nobody.get("/v1/users/gone").status == 404);
    assert_eq!(each(&server.nobody.all("/v1/users"), "username"), json!(["full", "scripted"]));
    let count =
        |rows| database.query(&format!("SELECT CAST(count(*) AS TEXT) FROM {rows}")).concat();
    let left =
        ["tokens", "challenges", "seats", "receipts", "presence WHERE place <> ''"].map(count);
    assert_eq!(left, ["1", "1", "2", "0", "0"]);
    let seen = server.nobody.bearing(&token["token"].text()).get(&game.path).ok();
    has(
        &seen,
        json!({"players": [{"username": null}, {"username": "full"}], "result": {"winner": 0}}),
    );
}
