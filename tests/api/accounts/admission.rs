//! Who gets in: guests, closed sign-up and invitations.

use crate::club::delete_account;
use crate::harness::*;

const CLOSED: &[&str] = &["--no-sign-up"];
const INVITATIONS: &str = "/v1/invitations";

fn sign_up(server: &Server, name: &str, invitation: &str) -> Reply {
    let account = json!({"username": name, "password": PASSWORD, "invitation": invitation});
    server.nobody.post("/v1/users", account)
}

fn set_password(guest: &Client, invitation: &str) -> Reply {
    guest.patch("/v1/users/me", json!({"password": PASSWORD, "invitation": invitation}))
}

fn set_role(server: &Server, name: &str, role: &str) {
    tool(&["set-role", name, role, "--database", &server.database.url]).unwrap();
}

/// It gets in as the first admin does, by way of the operator's shell.
fn staff(server: &Server, name: &str, role: &str) -> Client {
    let invitation = tool(&["invite", "--database", &server.database.url]).unwrap();
    let login = sign_up(server, name, &invitation).created();
    set_role(server, name, role);
    server.nobody.logged_in(&login)
}

fn invite(staff: &Client) -> String {
    staff.post(INVITATIONS, json!({})).created()["invitation"].text()
}

#[test]
fn closed_sign_up_takes_an_invitation_once_and_only_when_it_succeeds() {
    let server = Server::with(CLOSED);
    let club = json!({"guests": true, "open_sign_up": false, "mail": false});
    assert_eq!(server.nobody.get("/v1/club").ok(), club);
    let uninvited = json!({"username": "south", "password": PASSWORD});
    server.nobody.post("/v1/users", uninvited).refused(403, "forbidden");
    let north = staff(&server, "north", "admin");
    let made = north.post(INVITATIONS, json!({"note": "for south"})).created();
    let invitation = made["invitation"].text();
    assert!(server.database.holds("for south") && !server.database.holds(&invitation));
    assert!(!north.get(INVITATIONS).text.contains(&invitation));

    let hashes = server.database.query("SELECT secret_hash FROM invitations");
    for wrong in hashes.into_iter().chain([made["id"].text(), String::new()]) {
        sign_up(&server, "south", &wrong).refused(403, "forbidden");
    }
    sign_up(&server, "NORTH", &invitation).refused(409, "username_taken");
    sign_up(&server, "", &invitation).invalid("username");
    has(&sign_up(&server, "south", &invitation).created()["user"], json!({"role": "member"}));
    sign_up(&server, "east", &invitation).refused(403, "forbidden");
    north.get("/v1/users/east").refused(404, "not_found");
    north.delete(&format!("{INVITATIONS}/{}", made["id"].text())).refused(404, "not_found");
    has(
        &north.all(INVITATIONS),
        json!([
            {"creator": "north", "note": "for south", "used_by": "south"},
            {"creator": null, "note": null, "used_by": "north"},
        ]),
    );
}

#[test]
fn a_guests_first_password_takes_an_invitation_too_and_a_later_one_does_not() {
    let server = Server::with(CLOSED);
    let invitation = invite(&staff(&server, "north", "moderator"));
    let guest = server.guest("visitor");
    let edit = |edit| guest.patch("/v1/users/me", edit);
    edit(json!({"password": PASSWORD})).refused(403, "forbidden");
    set_password(&guest, "guessed").refused(403, "forbidden");
    edit(json!({"username": "north", "password": PASSWORD, "invitation": invitation})).expect(409);
    has(&edit(json!({"username": "south", "invitation": invitation})).ok(), json!({"guest": true}));

    has(&set_password(&guest, &invitation).ok(), json!({"guest": false}));
    set_password(&server.guest("east"), &invitation).refused(403, "forbidden");
    edit(json!({"password": "new horse", "current_password": PASSWORD})).ok();
}

#[test]
fn of_many_who_race_with_one_invitation_on_every_server_one_gets_in() {
    let servers = Server::as_many_as_two(CLOSED);
    let north = staff(&servers[0], "north", "admin");
    for round in 0..3 {
        let invitation = invite(&north);
        let entrants = (0..8).map(|index| {
            let (server, name) = (&servers[index % servers.len()], format!("p{round}{index}"));
            (server, (index < 4).then(|| server.guest(&name)), name)
        });
        let replies = at_once(entrants, |(server, guest, name)| match guest {
            Some(guest) => set_password(&guest, &invitation),
            None => sign_up(server, &name, &invitation),
        });
        let count = |status| replies.iter().filter(|reply| reply.status == status).count();
        assert_eq!((count(200) + count(201), count(403)), (1, 7), "{replies:?}");
    }
    let full = north.all_by("/v1/users", 200);
    assert_eq!(full.as_array().unwrap().iter().filter(|user| user["guest"] == false).count(), 4);
}

#[test]
fn an_invitation_lasts_two_weeks_or_as_long_as_its_creator_says() {
    let server = Server::with(CLOSED);
    let north = staff(&server, "north", "admin");
    north.post(INVITATIONS, json!({"for_s": 0})).invalid("for_s");
    let short = || north.post(INVITATIONS, json!({"for_s": 60})).created()["invitation"].text();
    let (short, usual) = ([short(), short()], [invite(&north), invite(&north)]);
    for (name, seconds, [in_time, late]) in
        [("south", 60, short), ("east", 14 * 86_400 - 60, usual)]
    {
        server.advance(seconds - 1);
        sign_up(&server, name, &in_time).created();
        server.advance(1);
        sign_up(&server, "west", &late).refused(403, "forbidden");
    }
}

#[test]
fn an_unused_invitation_ends_when_it_is_deleted_or_its_creator_is_no_longer_staff() {
    let server = Server::with(CLOSED);
    let north = staff(&server, "north", "admin");
    let [south, east, west] = ["south", "east", "west"].map(|it| staff(&server, it, "moderator"));
    let deleted = north.post(INVITATIONS, json!({})).created();
    let [kept, ended @ ..] = [&north, &south, &east, &west].map(invite);
    south.delete(&format!("{INVITATIONS}/{}", deleted["id"].text())).expect(204);
    set_role(&server, "south", "member");
    north.post("/v1/users/east/sanctions", json!({"type": "ban", "reason": "spam"})).created();
    delete_account(&west).expect(204);
    for invitation in ended.into_iter().chain([deleted["invitation"].text()]) {
        sign_up(&server, "newcomer", &invitation).refused(403, "forbidden");
    }
    sign_up(&server, "newcomer", &kept).created();
}

#[test]
fn open_sign_up_ignores_an_invitation_and_leaves_it_unused() {
    let server = Server::start();
    let club = json!({"guests": true, "open_sign_up": true, "mail": false});
    assert_eq!(server.nobody.get("/v1/club").ok(), club);
    let north = server.staff("north", "admin");
    sign_up(&server, "south", "guessed").created();
    sign_up(&server, "east", &invite(&north)).created();
    has(&north.all(INVITATIONS), json!([{"used_by": null}]));
}

#[test]
fn a_club_without_guests_turns_them_away_over_http_and_telnet() {
    let server = Server::with(&["--no-guests", "--telnet", "127.0.0.1:0"]);
    has(&server.nobody.get("/v1/club").ok(), json!({"guests": false, "open_sign_up": true}));
    for guest in [json!({}), json!({"username": "south"})] {
        server.nobody.post("/v1/guests", guest).refused(403, "forbidden");
    }
    server.nobody.post("/v1/users", json!({"username": "south"})).invalid("password");
    let mut terminal = Terminal::connect(&server);
    terminal.ask("name east", "takes no guests");
    terminal.ask("new", "name NICK first");
    assert_eq!(each(&server.user("north").all("/v1/users"), "username"), json!(["north"]));
}
