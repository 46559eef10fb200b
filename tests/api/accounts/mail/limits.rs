//! Nobody can have a club flood a mailbox.

use super::*;

#[test]
fn a_mailbox_gets_five_requests_to_confirm_in_a_day_however_it_is_spelled() {
    let club = Club::start();
    let (server, north) = (&club.server, sign_up(&club.server, "north"));
    let mut statuses = at_once(0..6, |_| ask_to_confirm(&north).status);
    statuses.sort();
    assert_eq!(statuses, [202, 202, 202, 202, 409, 409]);
    assert_eq!(club.recipients(), ["north@example.org"; 5]);

    delete_account(&north);
    server.advance(86_399);
    // RFC 5322, 3.2.4: quotes and the backslashes in them are no part of the name.
    let spellings = ["north", "NORTH", "north+chess", r#""north""#, r#""nor\th+go""#];
    let mut users = Vec::new();
    for (index, spelling) in spellings.into_iter().enumerate() {
        let user = sign_up_at(server, &format!("p{index}"), &address_of(spelling));
        assert_eq!(ask_to_confirm(&user).status, 409, "{spelling}");
        edit(&user, json!({"email": null}));
        users.push(user);
    }
    sign_up(server, "south");
    assert_eq!(club.recipients(), ["south@example.org"]);
    server.advance(1);
    edit(&users[0], json!({"email": "north+chess@example.org"}));
    assert_eq!(club.recipients(), ["north+chess@example.org"]);
}

#[test]
fn an_account_has_ten_requests_to_confirm_sent_in_a_day() {
    let club = Club::start();
    let north = club.server.user("north");
    for index in 0..9 {
        edit(&north, json!({"email": format!("p{index}@example.org")}));
    }
    ask_to_confirm(&north).expect(202);
    club.recipients();
    edit(&north, json!({"email": "north@example.org"}));
    ask_to_confirm(&north).refused(409, "limit_reached");
    assert!(club.recipients().is_empty());
}

#[test]
fn a_mailbox_gets_five_resets_in_an_hour_and_the_answer_does_not_tell() {
    let club = Club::start();
    let server = &club.server;
    club.member("north");
    at_once(0..7, |_| ask_to_reset(server, "north@example.org").expect(202));
    assert_eq!(club.recipients(), ["north@example.org"; 5]);
    server.advance(3_599);
    ask_to_reset(server, "north@example.org").expect(202);
    assert!(club.recipients().is_empty());
    server.advance(1);
    reset(server, &club.reset_link("north"), "new horse").ok();
}
