//! `parlor copy`.

use crate::harness::*;

#[test]
#[ignore = "needs PARLOR_TEST_POSTGRES"]
fn a_copy_serves_the_same_answers_and_plays_on() {
    let target = postgres();
    let mail = MailServer::start();
    let flags = [SANDBOX, &mail.flags()].concat();
    let server = Server::on(Database::sqlite().into(), &flags);
    let players = server.users::<2>();
    Game::between(&players, json!({"rated": true})).play("1 4 2 5 3");
    let game = Game::between(&players, json!({"setup": {"kind": "holdem"}}));
    game.play("call");
    game.post(1, "/messages", json!({"text": "Árvíz \"\\u0000\" 🂡\n"})).created();
    players[0].import("tictactoe", "1 4 2 5 3\n\n".repeat(2_100)).ok();
    let (north, admin) =
        (players[0].with_scopes(&["read", "account"]), fill_club(&server, &players[0]));
    let link = mail.rest(&server)[0].token();
    let chat = game.url("/messages");
    let own = ["/v1/results", "/v1/saved-games", "/v1/users/me", &game.path, &chat];
    let club = [
        "/v1/users/me/blocks",
        "/v1/users/me/tokens",
        "/v1/users/north/ratings",
        "/v1/tournaments",
    ];
    let staff = ["/v1/audit", "/v1/invitations", "/v1/reports", "/v1/sanctions"];
    let answers = |server: &Server| {
        let read = |client: &Client, path| client.at(server).get(path).ok();
        let lists = (club.map(|path| read(&north, path)), staff.map(|path| read(&admin, path)));
        assert!(lists.0.iter().chain(&lists.1).all(|list| list["items"][0].is_object()));
        (own.map(|path| read(&north, path)), lists)
    };
    let before = answers(&server);
    let source = server.database.clone();
    let copy = || tool(&["copy", "--from", &source.url, "--to", &target.url]);

    assert!(copy().unwrap_err().contains("stop the server"));
    drop(server);
    assert!(copy().unwrap().starts_with("Copied and verified"));
    assert!(copy().unwrap_err().contains("has users already"));

    assert_eq!(target.query("SELECT count(*)::text FROM saved_games"), ["2100"]);
    let server = Server::on(target.into(), &flags);
    assert_eq!(answers(&server), before);
    server
        .nobody
        .post("/v1/auth/email-confirmations/completion", json!({"token": link}))
        .expect(204);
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
