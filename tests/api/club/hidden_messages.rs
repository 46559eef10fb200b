//! A block hides messages from the blocker, and from nobody else.

use super::*;

/// The texts in an answer of the list, or of the feed.
fn texts(answer: &Value) -> Value {
    each(answer.get("items").unwrap_or(&answer["chats"][0]["messages"]), "text")
}

#[test]
fn lists_and_counts_leave_out_a_blocked_users_messages_until_the_block_ends() {
    let server = Server::start();
    let (game, east) = (server.game(json!({"rated": true})), server.guest("east"));
    let [north, south] = &game.seats[..] else { unreachable!() };
    let said = [(south, "s1"), (north, "n1"), (&east, "e1"), (south, "s2"), (south, "s3")];
    let [first, ..] = said.map(|(user, text)| say(user, &game, text));
    let tag = game.get(0, "/messages").tag();
    block(north, "south");
    block(north, "east");
    block(&east, "north");
    say(north, &game, "n2");
    say(south, &game, "s4");
    say(north, &game, "n3");
    assert_eq!((chat(north, &game), counted(north)), (json!(["n1", "n2", "n3"]), json!(3)));
    assert_eq!(chat(&east, &game), json!(["s1", "e1", "s2", "s3", "s4"]));
    let players = json!(["s1", "n1", "s2", "s3", "n2", "s4", "n3"]);
    assert_eq!((chat(south, &game), counted(south)), (players.clone(), json!(7)));
    north.get_unless(&game.url("/messages"), &tag).ok();
    // A client may have read up to a message that is hidden now.
    let later = north.get(&game.url(&format!("/messages?after={first}"))).ok();
    assert_eq!(texts(&later), json!(["n1", "n2", "n3"]));

    unblock(north, "south");
    assert_eq!((chat(north, &game), counted(north)), (players, json!(7)));
}

#[test]
fn readers_who_share_a_wake_up_each_get_their_own_view() {
    let servers = Server::as_many_as_two(&[]);
    let (game, far) = (servers[0].game_of("tictactoe"), servers.last().unwrap());
    let [north, south] = &game.seats[..] else { unreachable!() };
    let readers = far.guests(3);
    block(&readers[0], "north");
    block(&readers[1], "south");
    let (id, query) = (say(&readers[2], &game, "first"), format!("chats={}", game.id));
    let list = game.url(&format!("/messages?wait=60&after={id}"));
    let both = |reader| [(reader, list.clone()), (reader, next_update(reader, &query))];
    let held: Vec<_> = readers.iter().flat_map(both).collect();
    let talk = || {
        say(north, &game, "of north");
        // Only the two requests of north's blocker are left.
        eventually(|| far.metric("parlor_held_requests") == 2.0);
        say(south, &game, "of south");
    };
    let heard = all_woken(far, &held, |(reader, path)| reader.get(path), talk);
    let heard: Vec<Value> = heard.iter().map(|reply| texts(&reply.ok())).collect();
    let (of_north, of_south) = (json!(["of north"]), json!(["of south"]));
    assert_eq!(json!(heard), json!([of_south, of_south, of_north, of_north, of_north, of_north]));
}

#[test]
fn a_block_and_its_end_start_the_chat_again_for_the_blocker_alone() {
    let servers = Server::as_many_as_two(&[]);
    let (game, far) = (servers[0].game_of("tictactoe"), servers.last().unwrap());
    let [north, south] = &game.seats[..] else { unreachable!() };
    say(south, &game, "s1");
    say(north, &game, "n1");
    let (query, reader) = (format!("chats={}", game.id), north.at(far));
    let [mut own, mut others] = [north, south].map(|user| user.at(far).stream(&query, ""));
    let next = |events: &mut Events| {
        let event = events.next().unwrap();
        json!([event["chats"][0]["reset"], texts(&event)])
    };
    assert_eq!(next(&mut own), next(&mut others));
    eventually(|| far.metric("parlor_held_requests") == 2.0);

    let (list, tag) = ([game.url("/messages?wait=60")], game.get(0, "/messages").tag());
    let heard = all_woken(far, &list, |it| reader.get_unless(it, &tag), || block(north, "south"));
    assert_eq!(texts(&heard[0].ok()), json!(["n1"]));
    assert_eq!(next(&mut own), json!([true, ["n1"]]));
    say(south, &game, "s2");
    assert_eq!(next(&mut others), json!([false, ["s2"]]));
    say(north, &game, "n2");
    assert_eq!(next(&mut own), json!([false, ["n2"]]));
    unblock(north, "south");
    assert_eq!(next(&mut own), json!([true, ["s1", "n1", "s2", "n2"]]));
}
