//! Every operation of the contract, by everyone who might try it.

mod odd_values;
mod scopes;
mod table;
mod world;

use table::{ROLES, Row, TABLE};
use world::{World, server, spoils};

use crate::harness::contract::{CONTRACT, operations};
use crate::harness::*;

/// The words for the private things that an operation shows to a role that has no part in them.
fn shown_to_outsider(operation: &str, role: &str) -> &'static [&'static str] {
    match (operation, role) {
        ("get_challenge", _) => &["CHALLENGE"],
        ("list_reports", "moderator" | "admin") => &["REPORT"],
        ("list_invitations" | "list_audit", "moderator" | "admin") => &["INVITATION"],
        ("export_me", "admin") => &["INVITATION"],
        _ => &[],
    }
}

#[test]
fn each_role_gets_what_the_table_says() {
    let (server, _mail) = server();
    let all = operations(&CONTRACT);
    assert_eq!(all.len(), TABLE.len());
    let new_worlds = || [false, true].map(|public| World::new(&server, public));
    let mut worlds = new_worlds();
    for operation in &all {
        let id = &operation.id;
        for ((role, public), expected) in ROLES.into_iter().zip(Row::of(operation).statuses) {
            let world = &mut worlds[usize::from(public)];
            let reply = world.try_as(world.client(role), operation);
            let status = if reply.status < 300 { 200 } else { reply.status };
            assert_eq!(status, expected, "{id} as {role}: {}", reply.text);
            if !public && !["owner", "opponent"].contains(&role) && operation.method == "GET" {
                let shown = world.words.iter().filter(|(_, value)| reply.text.contains(value));
                let shown: Vec<_> = shown.map(|it| it.0).filter(|&word| word != "OWNER").collect();
                assert_eq!(shown, shown_to_outsider(id, role), "{id} as {role}: {}", reply.text);
            }
            if id == "reset_sandbox" {
                // It reads no token, so the next role needs no account.
                continue;
            } else if status == 200 && spoils(operation) {
                *world = World::new(&server, public);
            }
        }
        if id == "reset_sandbox" {
            worlds = new_worlds();
        }
    }
}

#[test]
fn staff_are_shown_of_a_card_game_just_what_any_spectator_is() {
    let server = Server::start();
    let deck = "As Ah Ks Kh 2c 7d 9h Jc 3s";
    let game = server.game(json!({"setup": {"kind": "holdem", "deals": 2}, "decks": [deck, deck]}));
    game.play("fold call");
    let viewers =
        [server.user("east"), server.staff("west", "moderator"), server.staff("admin", "admin")];
    for path in ["", "/deals", "/moves", "/board.txt", "/export"].map(|rest| game.url(rest)) {
        let [spectator, moderator, admin] = viewers.each_ref().map(|it| it.get(&path));
        spectator.ok();
        assert_eq!([&moderator.text, &admin.text], [&spectator.text; 2]);
        assert!(!["As", "Ah", "Ks", "Kh"].iter().any(|card| shows(&admin.text, card)), "{path}");
    }
}

/// An id may have a card's two letters in it by chance.
fn shows(text: &str, card: &str) -> bool {
    text.split(|letter: char| !letter.is_alphanumeric()).any(|it| it.len() < 5 && it.contains(card))
}

#[test]
fn a_revoked_token_and_a_banned_users_are_refused_wherever_tokens_are_read() {
    let (server, _mail) = server();
    let world = World::new(&server, true);
    let (revoked, banned) = (world.client("opponent"), world.client("owner"));
    revoked.poke("/v1/auth/logout").expect(204);
    let ban = json!({"type": "ban", "reason": "cheating"});
    world.client("moderator").post(&format!("/v1/users/{}/sanctions", banned.name), ban).created();
    for operation in operations(&CONTRACT).iter().filter(|one| Row::of(one).scopes.is_some()) {
        world.try_as(revoked, operation).refused(401, "unauthenticated");
        let reply = world.try_as(banned, operation);
        reply.refused(403, "banned");
        assert_eq!(reply.expect(403)["sanction"]["reason"], "cheating", "{}", operation.id);
    }
}
