//! What a club keeps of a deleted account.

use super::*;

/// The tables that hold a word in any column and any letter case.
fn tables_with(database: &Database, word: &str) -> Vec<String> {
    let searches = database.query(if database.is_postgres() {
        "SELECT format('SELECT %L FROM %I t WHERE lower(t::text)', tablename, tablename)
        FROM pg_tables WHERE schemaname = 'public'"
    } else {
        "SELECT 'SELECT ''' || t.name || ''' FROM ' || t.name
            || ' WHERE lower(concat(' || group_concat('\"' || c.name || '\"') || '))'
        FROM sqlite_schema t, pragma_table_info(t.name) c WHERE t.type = 'table' GROUP BY t.name"
    });
    let searches: Vec<_> = searches.iter().map(|it| format!("{it} LIKE '%{word}%'")).collect();
    database.query(&format!("{} ORDER BY 1", searches.join(" UNION ")))
}

#[test]
fn no_table_keeps_the_name_or_a_text_of_a_deleted_user() {
    let server = Server::start();
    let (west, north) = (server.staff("west", "admin"), server.user("north"));
    let account =
        json!({"username": "leaver", "password": PASSWORD, "email": "leaver@example.org"});
    let leaver = server.nobody.logged_in(&server.nobody.post("/v1/users", account).created());
    set_role(&west, "leaver", "moderator").ok();
    let game = Game::between(&[north.clone(), leaver.clone()], json!({"rated": true}));
    let [own, _] = [(&leaver, "The leaver's line"), (&north, "kept")]
        .map(|(user, text)| say(user, &game, text));
    report_message(&north, "leaver", &game, &own).created();
    impose(&west, "mute", "leaver").created();
    // The answers that are kept for north's idempotency keys name the user too.
    let invitation = json!({"setup": {"kind": "chess"}, "opponents": ["leaver"]});
    north.post_once("/v1/challenges", "one", &invitation.to_string()).created();
    north.post_once("/v1/saved-games", "two", &json!({"game_id": game.id}).to_string()).created();
    report(&leaver, "north", "The leaver's complaint").created();
    leaver.post("/v1/invitations", json!({"note": "The leaver's friend"})).created();
    leaver.post("/v1/users/me/tokens", json!({"name": "The leaver's script"})).created();
    impose(&leaver, "mute", "north").created();
    block(&leaver, "west");
    block(&north, "leaver");
    report(&north, "west", "kept").created();
    let holding = tables_with(&server.database, "leaver");
    for table in ["invitations", "messages", "receipts", "reports", "tokens", "users"] {
        assert!(holding.contains(&table.into()), "{holding:?}");
    }

    delete_account(&leaver).expect(204);
    assert_eq!(tables_with(&server.database, "leaver"), [""; 0]);
    assert_eq!(server.database.query("SELECT user_id FROM blocks"), [""; 0]);
    assert_eq!(chat(&north, &game), json!(["kept"]));
    assert_eq!(each(&west.all("/v1/reports"), "reason"), json!(["kept"]));
    assert_eq!(each(&west.all("/v1/sanctions"), "username"), json!(["north"]));
    let entries = json!([
        {"action": "mute", "actor": null, "by_operator": false, "username": "north"},
        {"action": "create_invitation", "actor": null, "by_operator": false},
        {"action": "mute", "actor": "west", "username": null},
        {"action": "set_role", "actor": "west", "username": null},
        {"action": "set_role", "username": "west"},
    ]);
    has(&west.all("/v1/audit"), entries);
    has(&game.seen_by(0)["players"][1], json!({"username": null, "user_role": "member"}));
    tool(&["verify", "--database", &server.database.url]).unwrap();
}
