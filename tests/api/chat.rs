use crate::harness::*;

#[test]
fn players_and_spectators_chat_and_text_stays_text() {
    let server = Server::with(&["--max-messages", "3"]);
    let game = server.game_of("chess");
    let east = server.guest("east");
    let say = |who: &Client, text: &str| who.post(&game.url("/messages"), json!({"text": text}));
    for text in ["", " ", "\u{1b}[2J", &"é".repeat(501)] {
        say(&east, text).invalid("text");
    }
    say(&server.nobody, "hi").refused(401, "unauthenticated");
    let texts = ["'); DROP TABLE games; --", "<b>\"é\"\n", &"é".repeat(500)];
    for (who, text) in [&game.seats[0], &east, &game.seats[1]].into_iter().zip(texts) {
        has(&say(who, text).created(), json!({"username": who.name, "text": text}));
    }
    assert_eq!(each(&server.nobody.all(&game.url("/messages")), "text"), json!(texts));
    for who in [&east, &game.seats[0], &game.seats[1]] {
        say(who, "my second").created();
        say(who, "my third").created();
        assert!(say(who, "more").refused(409, "limit_reached").contains("--max-messages"));
    }
}

#[test]
fn in_a_rated_game_players_see_spectators_messages_only_after_the_end() {
    let server = Server::start();
    let game = server.game(json!({"rated": true}));
    let (north, east, path) = (&game.seats[0], server.guest("east"), game.url("/messages"));
    north.post(&path, json!({"text": "hello"})).created();
    let before = (north.get(&path).tag(), north.get("/v1/users/me/inbox").text);
    east.post(&path, json!({"text": "play 5"})).created();
    assert_eq!((north.get(&path).tag(), north.get("/v1/users/me/inbox").text), before);
    assert_eq!(each(&east.all(&path), "text"), json!(["hello", "play 5"]));
    let held = || north.get_unless(&format!("{path}?wait=60"), &before.0);
    let after = woken(held, || game.poke(1, "/resign").ok()).ok();
    assert_eq!(each(&after["items"], "text"), json!(["hello", "play 5"]));
}

#[test]
fn spectators_are_those_who_watched_in_the_last_minute() {
    let server = Server::start();
    let game = server.game_of("chess");
    let (east, west) = (server.guest("east"), server.guest("west"));
    let names = || each(&game.seats[0].all(&game.url("/spectators")), "username");
    game.seen_by(1);
    server.nobody.get(&game.path).ok();
    let tag = east.get(&game.path).tag();
    west.get(&game.url("/board.txt")).ok();
    assert_eq!(names(), json!(["west", "east"]));
    server.advance(30);
    assert_eq!(east.get_unless(&game.path, &tag).status, 304);
    server.advance(30);
    assert_eq!(names(), json!(["east"]));
}

#[test]
fn the_waiting_room_shows_who_is_online_and_what_they_do() {
    let server = Server::start();
    let [north, south, east, west] = server.users();
    Game::between(&[north.clone(), south], json!({}));
    east.challenge(json!({"opponents": ["west"]}));
    let room = |path| {
        let users = server.nobody.all(path);
        (each(&users, "username"), each(&users, "status"))
    };
    let everyone = json!(["west", "east", "south", "north"]);
    let statuses = json!(["idle", "waiting", "playing", "playing"]);
    assert_eq!(room("/v1/users?online=true"), (everyone.clone(), statuses));
    server.advance(59);
    west.get("/v1/games").ok();
    server.advance(1);
    assert_eq!(room("/v1/users?online=true"), (json!(["west"]), json!(["idle"])));
    north.get("/v1/games").ok();
    assert_eq!(room("/v1/users"), (everyone, json!(["idle", "offline", "offline", "playing"])));
}

#[test]
fn after_gives_the_later_messages_and_waits_for_one() {
    let server = Server::start();
    let (game, east) = (server.game(json!({"rated": true})), server.guest("east"));
    let say = |client: &Client, text: &str| {
        client.post(&game.url("/messages"), json!({"text": text})).created()["id"].text()
    };
    let [north, south] = &game.seats[..] else { unreachable!() };
    let said = [(north, "one"), (&east, "hint"), (south, "two"), (north, "three")];
    let [first, hint, _, last] = said.map(|(client, text)| say(client, text));
    let after = |id: &str| game.url(&format!("/messages?after={id}"));
    assert_eq!(each(&north.all(&after(&first)), "text"), json!(["two", "three"]));
    assert_eq!(each(&east.all(&after(&first)), "text"), json!(["hint", "two", "three"]));
    for unseen in [&hint, "none", ""] {
        north.get(&after(unseen)).invalid("after");
    }

    assert_eq!(north.get(&(after(&last) + "&wait=0.05")).ok()["items"], json!([]));
    let meanwhile = || [say(&east, "another hint"), say(south, "four")];
    let heard = woken(|| north.get(&(after(&last) + "&wait=60")), meanwhile).ok();
    assert_eq!(each(&heard["items"], "text"), json!(["four"]));
}
