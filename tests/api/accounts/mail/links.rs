//! What the link in a mail does, and when it stops working.

use super::*;

const NEW_PASSWORD: &str = "battery staple";

fn log_in(server: &Server, password: &str) -> Reply {
    server.nobody.post("/v1/auth/login", json!({"username": "north", "password": password}))
}

fn is_confirmed(user: &Client) -> bool {
    user.get("/v1/users/me").ok()["email_confirmed"].as_bool().unwrap()
}

#[test]
fn a_link_confirms_an_address_once_and_for_a_day() {
    let Club { server, mail } = &Club::start();
    has(&server.nobody.get("/v1/club").ok(), json!({"mail": true}));
    let north = sign_up(server, "north");
    let first = mail.next();
    assert_eq!(first.to, "north@example.org");
    assert_eq!(first.link(), format!("{PUBLIC_URL}/#/confirm-email?token={}", first.token()));
    for line in ["To: north@example.org", "<club@example.org>", "Date: ", "Message-ID: <"] {
        assert!(first.head.contains(line), "{first:?}");
    }
    server.advance(1);
    ask_to_confirm(&north).expect(202);
    let second = mail.next().token();
    reset(server, &second, NEW_PASSWORD).invalid("token");
    server.advance(86_399);
    confirm(server, &first.token()).invalid("token");
    assert!(!is_confirmed(&north));
    confirm(server, &second).expect(204);
    assert!(is_confirmed(&north));
    confirm(server, &second).invalid("token");

    ask_to_confirm(&north).expect(202);
    has(&edit(&north, json!({"email": "north@example.org"})), json!({"email_confirmed": true}));
    assert!(mail.rest(server).is_empty());
}

#[test]
fn a_guest_is_sent_no_mail_until_it_has_a_password() {
    let Club { server, mail } = &Club::start();
    let guest = server.guest("north");
    guest.patch("/v1/users/me", json!({"email": "north@example.org"})).ok();
    ask_to_confirm(&guest).refused(403, "forbidden");
    assert!(mail.rest(server).is_empty());
    guest.patch("/v1/users/me", json!({"password": PASSWORD})).ok();
    confirm(server, &mail.next().token()).expect(204);
    assert!(is_confirmed(&guest));
}

#[test]
fn a_reset_works_once_and_ends_every_other_token_and_link() {
    let club = Club::start();
    let (server, north) = (&club.server, club.member("north"));
    let (login, script) = (log_in(server, PASSWORD).ok(), north.with_scopes(&["read"]));
    let bystander = server.user("south");
    let [other, token] = [(); 2].map(|()| club.reset_link("north"));
    assert!(server.database.holds("north@example.org") && !server.database.holds(&token));
    for hash in server.database.query("SELECT secret_hash FROM mails WHERE secret_hash <> ''") {
        reset(server, &hash, NEW_PASSWORD).invalid("token");
    }
    confirm(server, &token).invalid("token");
    reset(server, &token, "short").invalid("password");
    // Asking has changed nothing yet.
    script.get("/v1/users/me").ok();

    let mut replies = at_once(0..4, |_| reset(server, &token, NEW_PASSWORD));
    replies.sort_by_key(|reply| reply.status);
    let anew = server.nobody.logged_in(&replies[0].ok());
    for again in replies.drain(1..).chain([reset(server, &other, "a third one")]) {
        again.invalid("token");
    }
    for ended in [&north, &script, &north.logged_in(&login)] {
        ended.get("/v1/users/me").refused(401, "unauthenticated");
    }
    let refresh = json!({"refresh_token": login["refresh_token"]});
    server.nobody.post("/v1/auth/refresh", refresh).refused(401, "unauthenticated");
    assert!(is_confirmed(&anew));
    bystander.get("/v1/users/me").ok();
    log_in(server, PASSWORD).expect(401);
    log_in(server, NEW_PASSWORD).ok();
}

#[test]
fn a_reset_works_for_an_hour_and_not_during_a_ban() {
    let club = Club::start();
    let server = &club.server;
    club.member("north");
    let older = club.reset_link("north");
    server.advance(1);
    let newer = club.reset_link("north");
    let ban = json!({"type": "ban", "reason": "spam", "for_s": 60});
    server.staff("south", "moderator").post("/v1/users/north/sanctions", ban).created();
    reset(server, &newer, NEW_PASSWORD).refused(403, "banned");
    server.advance(3_599);
    reset(server, &older, NEW_PASSWORD).invalid("token");
    log_in(server, PASSWORD).ok();
    reset(server, &newer, NEW_PASSWORD).ok();
}

#[test]
fn only_a_confirmed_address_is_sent_a_reset_and_the_answer_does_not_tell() {
    let Club { server, mail } = &Club::start();
    sign_up(server, "north");
    confirm(server, &mail.next().token()).expect(204);
    sign_up(server, "south");
    mail.next();
    let answers = at_once(["NORTH", "south", "east"], |name| {
        let Reply { status, mut headers, text } = ask_to_reset(server, &address_of(name));
        // Each worker has the names in the last one in an order of its own.
        for varying in ["date", "x-request-id", "access-control-expose-headers"] {
            headers.remove(varying);
        }
        (status, headers, text)
    });
    assert_eq!(answers[0].0, 202);
    assert!(answers.iter().all(|answer| *answer == answers[0]), "{answers:?}");
    // It goes to the spelling that was confirmed.
    let [sent] = &mail.rest(server)[..] else { panic!("there is not just one mail") };
    assert_eq!(sent.to, "north@example.org");
}

#[test]
fn a_link_has_the_public_url_whatever_host_the_request_names() {
    let mail = MailServer::start();
    let flags = [&mail.flags()[..], &["--trusted-proxies=127.0.0.1"]].concat();
    let club = Club { server: Server::with(&flags), mail };
    let reply = club.member("north").send("POST", "/v1/auth/password-resets", |request| {
        request
            .header("Host", "other.example.org")
            .header("X-Forwarded-Host", "other.example.org")
            .header("Forwarded", "host=other.example.org;proto=http")
            .header("Origin", "http://other.example.org")
            .body(r#"{"email": "north@example.org"}"#)
    });
    reply.expect(202);
    let sent = club.mail.next();
    assert_eq!(sent.link(), format!("{PUBLIC_URL}/#/reset-password?token={}", sent.token()));
    assert!(!format!("{sent:?}").contains("other.example.org"), "{sent:?}");
}

#[test]
fn a_new_password_or_address_and_the_end_of_the_account_void_the_links() {
    let club = Club::start();
    let (server, north) = (&club.server, club.member("north"));
    let token = club.reset_link("north");
    edit(&north, json!({"password": PASSWORD}));
    reset(server, &token, NEW_PASSWORD).invalid("token");

    let token = club.reset_link("north");
    has(&edit(&north, json!({"email": "south@example.org"})), json!({"email_confirmed": false}));
    reset(server, &token, NEW_PASSWORD).invalid("token");
    let to_south = club.mail.next().token();
    for name in ["north", "south"] {
        ask_to_reset(server, &address_of(name)).expect(202);
    }
    assert!(club.recipients().is_empty());

    // One address's link must not vouch for the next.
    edit(&north, json!({"email": "east@example.org"}));
    confirm(server, &to_south).invalid("token");
    let to_east = club.mail.next().token();
    delete_account(&north);
    confirm(server, &to_east).invalid("token");
}
