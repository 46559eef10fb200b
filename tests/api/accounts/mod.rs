mod admission;
mod log;
mod mail;
mod scopes;

use crate::harness::*;

#[test]
fn a_user_signs_up_logs_in_and_is_shown_without_its_email() {
    let server = Server::start();
    let account = json!({"username": "Zoë", "password": PASSWORD, "email": "zoe@example.org"});
    let login = server.nobody.post("/v1/users", account).created();
    has(&login, json!({"token_type": "Bearer", "expires_in": 3600}));
    let shown =
        json!({"username": "Zoë", "guest": false, "status": "idle", "points": 0, "records": []});
    has(&login["user"], shown.clone());

    let credentials = json!({"username": "ZOE\u{308}", "password": PASSWORD});
    let zoe = server.nobody.logged_in(&server.nobody.post("/v1/auth/login", credentials).ok());
    assert_eq!(zoe.get("/v1/users/me").ok()["email"], "zoe@example.org");
    let public = server.nobody.get("/v1/users/zoë").ok();
    has(&public, shown);
    assert!(public.get("email").is_none());
    server.nobody.get("/v1/users/nobody").refused(404, "not_found");
}

#[test]
fn a_wrong_password_an_unknown_name_and_a_guest_are_refused_alike() {
    let server = Server::start();
    server.user("north");
    server.guest("south");
    let details = ["north", "south", "west"].map(|name| {
        let credentials = json!({"username": name, "password": "wrong horse"});
        server.nobody.post("/v1/auth/login", credentials).refused(401, "bad_credentials")
    });
    assert!(details.iter().all(|detail| *detail == details[0]));
}

#[test]
fn names_are_unique_in_any_case_and_unicode_form() {
    let server = Server::start();
    let guest = |name: &str| server.nobody.post("/v1/guests", json!({"username": name}));
    for (first, twin) in
        [("Straße", "STRASSE"), ("é1", "e\u{301}1"), ("ab", "ＡＢ"), ("ΟΔΟΣ", "οδος")]
    {
        guest(first).created();
        guest(twin).refused(409, "username_taken");
    }
    for name in ["हिन्दी", "棋手", "a_b-9", &"é".repeat(24)] {
        assert_eq!(guest(name).created()["user"]["username"], name);
    }
    for name in
        ["a", "ME", "a b", "bot:1", "a\n", "<b>", "a\u{202E}b", "a\u{3164}", &"x".repeat(25)]
    {
        guest(name).invalid("username");
    }
}

#[test]
fn a_name_that_looks_like_another_is_refused() {
    let server = Server::start();
    let guest = |name: &str| server.nobody.post("/v1/guests", json!({"username": name}));
    // The pairs are from the confusables of UTS 39.
    for (first, lookalike) in [
        ("alice", "\u{430}lice"),
        ("BOB", "\u{412}\u{41E}\u{412}"),
        ("IVAN", "\u{406}van"),
        ("\u{440}\u{435}\u{430}", "pea"),
        ("علی\u{200C}رضا", "علیرضا"),
    ] {
        assert_eq!(guest(first).created()["user"]["username"], first);
        guest(lookalike).refused(409, "username_taken");
        let renaming = server.nobody.logged_in(&server.nobody.poke("/v1/guests").created());
        renaming
            .patch("/v1/users/me", json!({"username": lookalike}))
            .refused(409, "username_taken");
    }
    for name in ["bot\u{2D0}3", "B\u{41E}T\u{2D0}9", "a\u{200C}b", "علی\u{200C}", "a\u{200D}b"] {
        guest(name).invalid("username");
    }
    for name in ["burn", "bum", "user1", "userl", "jose", "josé", "Иван", "ශ්\u{200D}රී", "दुःख"]
    {
        guest(name).created();
    }
    let pairs =
        (0..10).flat_map(|number| ["cop", "\u{441}op"].map(|name| format!("{name}{number}")));
    let made = at_once(pairs, |name| guest(&name).status);
    assert_eq!(made.iter().filter(|&&status| status == 201).count(), 10, "{made:?}");
}

#[test]
fn lookalikes_from_an_earlier_release_keep_working_and_are_protected() {
    let server = Server::start();
    let _ = [server.user("alice"), server.user("second"), server.user("third")];
    for (old, new) in [("second", "\u{430}lice"), ("third", "bot\u{2D0}3")] {
        server.database.query(&format!(
            "UPDATE users SET username = '{new}', username_key = '{new}' WHERE username = '{old}'"
        ));
    }
    server.database.query("UPDATE users SET username_look = NULL");
    let server = server.crash_and_restart(SANDBOX);
    for name in ["alice", "\u{430}lice", "bot\u{2D0}3"] {
        let login =
            server.nobody.post("/v1/auth/login", json!({"username": name, "password": PASSWORD}));
        let edit = json!({"username": name, "email": null, "current_password": PASSWORD});
        server.nobody.logged_in(&login.ok()).patch("/v1/users/me", edit).ok();
    }
    let third = server.nobody.post("/v1/guests", json!({"username": "alic\u{435}"}));
    third.refused(409, "username_taken");
}

#[test]
fn passwords_and_emails_are_checked() {
    let server = Server::start();
    let sign_up = |name: &str, password: &str, email: &str| {
        server
            .nobody
            .post("/v1/users", json!({"username": name, "password": password, "email": email}))
    };
    sign_up("north", "1234567", "a@example.org").invalid("password");
    sign_up("north", &"x".repeat(257), "a@example.org").invalid("password");
    for email in ["a", "a@", "@example.org", "a@b", "a b@example.org", "a@b@example.org"] {
        sign_up("north", PASSWORD, email).invalid("email");
    }
    sign_up("north", &"é".repeat(256), "a@example.org").created();
    sign_up("south", PASSWORD, "A@Example.org").refused(409, "email_taken");
}

#[test]
fn a_real_server_stores_argon2id_at_full_cost() {
    let server = Server::on(Database::new().into(), &[]);
    server.user("north");
    let stored = server.database.query("SELECT password_hash FROM users WHERE username = 'north'");
    assert!(stored[0].starts_with("$argon2id$v=19$m=19456,t=2,p=1$"), "{stored:?}");
    server.nobody.post("/v1/auth/login", json!({"username": "north", "password": PASSWORD})).ok();
}

#[test]
fn a_guest_can_change_its_name_until_it_sets_a_password() {
    let server = Server::start();
    let guest = server.nobody.logged_in(&server.nobody.poke("/v1/guests").created());
    server.guest("taken");
    guest.patch("/v1/users/me", json!({"username": "Taken"})).refused(409, "username_taken");
    has(&guest.patch("/v1/users/me", json!({"username": "north"})).ok(), json!({"guest": true}));
    let full = guest.patch("/v1/users/me", json!({"password": PASSWORD})).ok();
    has(&full, json!({"username": "north", "guest": false}));
    let rename = json!({"username": "south", "current_password": PASSWORD});
    guest.patch("/v1/users/me", rename).refused(403, "forbidden");
    server.nobody.post("/v1/auth/login", json!({"username": "north", "password": PASSWORD})).ok();
}

#[test]
fn a_full_account_needs_its_password_to_be_edited() {
    let server = Server::start();
    let [north] = server.users();
    let edit = |changes| north.patch("/v1/users/me", changes);
    edit(json!({"email": "a@example.org"})).refused(403, "wrong_password");
    edit(json!({"email": "a@example.org", "current_password": "no"}))
        .refused(403, "wrong_password");
    let set = edit(json!({"email": "a@example.org", "current_password": PASSWORD})).ok();
    assert_eq!(set["email"], "a@example.org");
    assert_eq!(edit(json!({"current_password": PASSWORD})).ok()["email"], "a@example.org");
    has(&edit(json!({"email": null, "current_password": PASSWORD})).ok(), json!({"email": null}));
}

#[test]
fn deleting_an_account_closes_what_it_had_open_and_erases_it() {
    let server = Server::start();
    let game = server.game_of("chess");
    let (north, south) = (&game.seats[0], &game.seats[1]);
    north
        .patch("/v1/users/me", json!({"email": "n@example.org", "current_password": PASSWORD}))
        .ok();
    game.play("e4 e5");
    game.post(0, "/messages", json!({"text": "private words"})).created();
    game.post(1, "/messages", json!({"text": "kept"})).created();
    let sent = north.challenge(json!({}));
    let received = south.challenge(json!({"opponents": ["north"]}));

    north.poke("/v1/users/me/deletion").refused(403, "wrong_password");
    north.post("/v1/users/me/deletion", json!({"password": PASSWORD})).expect(204);

    north.get("/v1/users/me").refused(401, "unauthenticated");
    has(&south.get(&sent).ok(), json!({"status": "withdrawn", "creator": null}));
    assert_eq!(south.get(&received).ok()["status"], "declined");
    let players = json!([{"username": null}, {"username": "south"}]);
    let result = json!({"termination": "resignation", "winner": 1, "players": players});
    has(&game.seen_by(1), json!({"players": players, "result": result, "actions": []}));
    assert_eq!(each(&south.all(&game.url("/messages")), "text"), json!(["kept"]));
    assert_eq!(each(&south.all("/v1/leaderboards/chess"), "username"), json!(["south"]));
    assert_eq!(each(&south.all("/v1/users"), "username"), json!(["south"]));
    assert_eq!(server.database.query("SELECT text FROM messages"), ["kept"]);
    let account = json!({"username": "north", "password": PASSWORD, "email": "n@example.org"});
    has(&server.nobody.post("/v1/users", account).created(), json!({"user": {"points": 0}}));
}

#[test]
fn nothing_of_a_deleted_account_stays_readable_in_sqlites_files() {
    let server = Server::on(Database::sqlite().into(), SANDBOX);
    let game = server.game_of("chess");
    // Enough of them for pages to be split and merged.
    let users = at_once(0..10, |thread| {
        let user = |number: usize| {
            let name = format!(
                "{}{:x}",
                ["gone", "stays"][number % 3 / 2],
                xxhash_rust::xxh3::xxh3_64(&[thread, number as u8])
            );
            let account = json!({"username": name, "password": PASSWORD, "email": format!("{name}@example.org")});
            let user = server.nobody.logged_in(&server.nobody.post("/v1/users", account).created());
            user.post(&game.url("/messages"), json!({"text": name.repeat(1 + number % 20)}))
                .created();
            user.import("chess", format!("[White \"{name}\"]\n{{{}}} *", name.repeat(300))).ok();
            let invitation = json!({"setup": {"kind": "chess"}, "opponents": [name]}).to_string();
            game.seats[0]
                .post_once("/v1/challenges", &format!("{thread}-{number}"), &invitation)
                .created();
            user
        };
        (0..18).map(user).collect::<Vec<_>>()
    });
    for user in users.iter().flatten().filter(|user| user.name.starts_with("gone")) {
        user.post("/v1/users/me/deletion", json!({"password": PASSWORD})).expect(204);
    }
    let undone = "SELECT id FROM users WHERE leaving UNION SELECT name FROM settings WHERE name = 'rebuild_due'";
    eventually(|| server.database.query(undone).is_empty());
    let path = server.database.url.trim_start_matches("sqlite://");
    let files = ["", "-wal"].map(|end| std::fs::read(format!("{path}{end}")).unwrap()).concat();
    let files = String::from_utf8_lossy(&files);
    let wrong = |user: &&Client| files.contains(&user.name) != user.name.starts_with("stays");
    assert_eq!(
        users.iter().flatten().filter(wrong).map(|user| &user.name).collect::<Vec<_>>(),
        [""; 0]
    );
}
