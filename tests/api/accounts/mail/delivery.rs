//! The queue, with a mail server that is slow, down or unwilling.

use super::*;

#[test]
fn a_mail_server_that_hangs_holds_up_no_request() {
    let club = Club::start();
    let (server, north) = (&club.server, club.member("north"));
    club.mail.behave(Conduct::Hangs);
    let south = sign_up(server, "south");
    eventually(|| club.mail.connections() == 2);
    ask_to_confirm(&south).expect(202);
    ask_to_reset(server, "north@example.org").expect(202);
    Game::between(&[north, south], json!({})).play("1 4 2 5 3");
    server.nobody.get("/readyz").ok();

    club.mail.behave(Conduct::Takes);
    assert_eq!(club.recipients(), ["north", "south", "south"].map(address_of));
    // With one connection for each mail, no request waited until an attempt was given up.
    assert_eq!(club.mail.connections(), 4);
}

#[test]
fn a_mail_is_tried_again_unless_it_is_refused_for_good() {
    // 535 refuses the club's login, which the operator can mend.
    let conducts = [Conduct::HangsUp, Conduct::Refuses(451), Conduct::Refuses(535)];
    let Club { server, mail } = &Club::start();
    let fail = |name: &str, conduct| {
        let before = mail.connections();
        mail.behave(conduct);
        sign_up(server, name);
        eventually(|| mail.connections() > before);
        mail.behave(Conduct::Takes);
        mail.rest(server)
    };
    for (name, conduct) in ["north", "south", "east"].into_iter().zip(conducts) {
        let [sent] = &fail(name, conduct)[..] else { panic!("{name} has not just one mail") };
        assert_eq!(sent.to, address_of(name));
        confirm(server, &sent.token()).expect(204);
    }
    assert!(fail("west", Conduct::Refuses(550)).is_empty());
}

#[test]
fn the_queue_outlives_a_crash_and_sends_nothing_that_was_voided() {
    let Club { server, mail } = Club::start();
    mail.behave(Conduct::Refuses(451));
    sign_up(&server, "north");
    eventually(|| mail.connections() > 0);
    mail.behave(Conduct::Hangs);
    let (before, south) = (mail.connections(), sign_up(&server, "south"));
    eventually(|| mail.connections() > before);
    edit(&sign_up(&server, "east"), json!({"email": "west@example.org"}));
    delete_account(&sign_up(&server, "gone"));
    let database = server.database.clone();
    drop(server);

    // As if the 45 seconds had passed after which an attempt counts as lost.
    database.query("UPDATE mails SET send_at = send_at - 45000");
    mail.behave(Conduct::Takes);
    let server = Server::on(database, &[SANDBOX, &mail.flags()].concat());
    let mut sent = mail.rest(&server);
    sent.sort_by(|one, other| one.to.cmp(&other.to));
    let recipients: Vec<_> = sent.iter().map(|mail| mail.to.clone()).collect();
    assert_eq!(recipients, ["north", "south", "west"].map(address_of));
    confirm(&server, &sent[1].token()).expect(204);
    has(&south.at(&server).get("/v1/users/me").ok(), json!({"email_confirmed": true}));
}

#[test]
fn servers_that_share_a_database_send_each_mail_once() {
    let mail = MailServer::start();
    let servers = Server::as_many_as_two(&mail.flags());
    // One server makes eight attempts at once, so the other must take the rest.
    mail.behave(Conduct::Hangs);
    let names: Vec<_> = (10..26).map(|index| format!("p{index}")).collect();
    at_once(names.iter().enumerate(), |(index, name)| {
        sign_up(&servers[index % servers.len()], name)
    });
    eventually(|| mail.connections() >= servers.len());
    mail.behave(Conduct::Takes);
    let mut recipients = Vec::new();
    for sent in mail.rest(&servers[0]) {
        confirm(servers.last().unwrap(), &sent.token()).expect(204);
        recipients.push(sent.to);
    }
    recipients.sort();
    assert_eq!(recipients, names.iter().map(|name| address_of(name)).collect::<Vec<_>>());
}

#[test]
fn names_and_addresses_need_not_be_ascii() {
    let Club { server, mail } = &Club::start();
    for (name, address) in [("Réti", "réti@example.org"), ("北方", "north@árvíz.example.org")]
    {
        sign_up_at(server, name, address);
        let sent = mail.next();
        assert_eq!(sent.to, address);
        assert!(sent.head.contains("charset=utf-8") && sent.text.contains(name), "{sent:?}");
        confirm(server, &sent.token()).expect(204);
        ask_to_reset(server, &address.to_uppercase()).expect(202);
        has(&reset(server, &mail.next().token(), PASSWORD).ok()["user"], json!({"username": name}));
    }
}
