//! Deleting messages.

use super::*;

#[test]
fn a_message_is_deleted_by_its_writer_or_by_staff_and_is_counted_no_more() {
    let server = Server::start();
    let (west, game) = (server.staff("west", "moderator"), server.game(json!({"rated": true})));
    let ([north, south], east) = ([0, 1].map(|seat| &game.seats[seat]), server.guest("east"));
    let said = [(north, "one"), (south, "two"), (&east, "hint"), (north, "three")];
    let [one, two, hint, three] = said.map(|(user, text)| say(user, &game, text));
    for stranger in [south, &east] {
        unsay(stranger, &game, &one).refused(403, "forbidden");
    }
    assert_eq!(counted(south), 3);

    // Players learn nothing of a spectator's message by its deletion either.
    let (tag, other) = (game.get(0, "/messages").tag(), server.guest("other"));
    unsay(&west, &game, &hint).expect(204);
    assert_eq!((game.get(0, "/messages").tag(), counted(south)), (tag, json!(3)));
    impose(&west, "mute", "north").created();
    unsay(north, &game, &one).expect(204);
    unsay(north, &game, &one).refused(404, "not_found");
    unsay(&west, &game, &two).expect(204);
    assert_eq!((chat(&other, &game), counted(south)), (json!(["three"]), json!(1)));
    assert_eq!(server.database.query("SELECT text FROM messages WHERE text <> ''"), ["three"]);

    say(south, &game, "four");
    let after = |id: &str| game.url(&format!("/messages?after={id}"));
    assert_eq!(each(&north.all(&after(&three)), "text"), json!(["four"]));
    // A client may have read up to a message that is gone now.
    assert_eq!(each(&north.all(&after(&two)), "text"), json!(["three", "four"]));
}

#[test]
fn a_deletion_wakes_readers_on_any_server_and_starts_the_feeds_chat_again() {
    let servers = Server::as_many_as_two(&[]);
    let (game, far) = (servers[0].game_of("tictactoe"), servers.last().unwrap());
    let (north, south) = (&game.seats[0], game.seats[1].at(far));
    let [one, two, _] = ["one", "two", "three"].map(|text| say(north, &game, text));
    let (query, tag) = (format!("chats={}", game.id), game.get(1, "/messages").tag());
    let paths = [game.url("/messages?wait=60"), next_update(&south, &query)];
    let delete = || unsay(north, &game, &two).expect(204);
    let heard = all_woken(far, &paths, |path| south.get_unless(path, &tag), delete);
    let left = json!([{"text": "one"}, {"text": "three"}]);
    has(&heard[0].ok()["items"], left.clone());
    has(&heard[1].ok()["chats"], json!([{"reset": true, "messages": left}]));

    // A follower who was away finds as many messages as before, but other ones.
    let next = next_update(&south, &query);
    unsay(north, &game, &one).expect(204);
    say(north, &game, "four");
    let now = json!([{"text": "three"}, {"text": "four"}]);
    has(&south.get(&next).ok()["chats"], json!([{"reset": true, "messages": now}]));
}
