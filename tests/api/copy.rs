//! `parlor copy`.

use crate::harness::*;

#[test]
#[ignore = "needs PARLOR_TEST_POSTGRES"]
fn a_copy_serves_the_same_answers_and_plays_on() {
    let target = postgres();
    let server = Server::on(Database::sqlite().into(), SANDBOX);
    let players = server.users::<2>();
    Game::between(&players, json!({"rated": true})).play("1 4 2 5 3");
    let game = Game::between(&players, json!({"setup": {"kind": "holdem"}}));
    game.play("call");
    game.post(1, "/messages", json!({"text": "Árvíz \"\\u0000\" 🂡\n"})).created();
    players[0].import("tictactoe", "1 4 2 5 3\n\n".repeat(2_100)).ok();
    let paths =
        ["/v1/results", "/v1/saved-games", "/v1/users/me", &game.path, &game.url("/messages")];
    let before = paths.map(|path| players[0].get(path).ok());
    let source = server.database.clone();
    let copy = || tool(&["copy", "--from", &source.url, "--to", &target.url]);

    assert!(copy().unwrap_err().contains("stop the server"));
    drop(server);
    assert!(copy().unwrap().starts_with("Copied and verified"));
    assert!(copy().unwrap_err().contains("has users already"));

    assert_eq!(target.query("SELECT count(*)::text FROM saved_games"), ["2100"]);
    let server = Server::on(target.into(), SANDBOX);
    assert_eq!(paths.map(|path| players[0].at(&server).get(path).ok()), before);
    game.at(&server).play("check");
}

#[test]
#[ignore = "needs PARLOR_TEST_POSTGRES"]
fn a_copy_that_differs_is_undone() {
    let target = std::sync::Arc::new(postgres());
    drop(Server::on(target.clone(), SANDBOX));
    target.query(
        "CREATE FUNCTION spoil() RETURNS trigger LANGUAGE plpgsql
        AS 'BEGIN NEW.entry = upper(NEW.entry); RETURN NEW; END'",
    );
    target
        .query("CREATE TRIGGER spoil BEFORE INSERT ON moves FOR EACH ROW EXECUTE FUNCTION spoil()");
    let server = Server::on(Database::sqlite().into(), SANDBOX);
    server.game_of("chess");
    let source = server.database.clone();
    drop(server);
    let failure = tool(&["copy", "--from", &source.url, "--to", &target.url]).unwrap_err();
    assert!(failure.contains("row 1 of moves differs"), "{failure}");
    assert_eq!(target.query("SELECT count(*)::text FROM games"), ["0"]);
}

#[test]
fn a_copy_needs_a_file_and_a_postgres_url() {
    let missing = Database::sqlite();
    let copy = |to| tool(&["copy", "--from", &missing.url, "--to", to]).unwrap_err();
    assert!(copy(&missing.url).contains("--to postgres://"));
    let failure = copy("postgres://user:hunter2@127.0.0.1:1/games");
    assert!(failure.contains("no such file") && !failure.contains("hunter2"), "{failure}");
}
