//! `GET /v1/updates`, for things that are named by their ids.

mod mine;
mod mirror;
mod random;
mod stream;

use mirror::{Mirror, is_empty, items};

use crate::harness::*;

fn say(client: &Client, game: &Game, text: &str) {
    client.post(&game.url("/messages"), json!({"text": text})).created();
}

fn id_of(path: &str) -> &str {
    path.rsplit('/').next().unwrap()
}

#[test]
fn each_sort_of_change_wakes_a_follower_on_any_server_with_only_that_change() {
    let servers = Server::as_many_as_two(&[]);
    let [north, south, east] = servers[0].users();
    let [game, quiet] = [(); 2].map(|()| Game::between(&[north.clone(), south.clone()], json!({})));
    let invitation = north.challenge(json!({"visibility": "private"}));
    let (one, other, challenge) = (&game.id, &quiet.id, id_of(&invitation));
    let query =
        format!("games={one},{other}&chats={one},{other}&challenges={challenge}&lobby=true");
    let east = east.at(servers.last().unwrap());
    let mut mirror = Mirror::of(&east, &query);
    let mut step = |meanwhile: &dyn Fn(), change: Value| {
        let mut expected = json!({"reset": false, "games": [], "chats": [], "challenges": [], "lobby": null, "gone": []});
        expected.as_object_mut().unwrap().extend(change.as_object().unwrap().clone());
        has(&mirror.woken(&east, &query, meanwhile), expected);
    };
    let of_game = |game: Value, moves: Value| json!({"games": [{"game": game, "moves": moves}]});

    step(&|| drop(game.play("5")), of_game(json!({"id": one, "ply": 1}), json!([{"move": "5"}])));
    let offered = json!({"offers": [{"type": "takeback"}]});
    step(&|| drop(game.offer(0, "takeback").ok()), of_game(offered, json!([])));
    step(&|| drop(game.accept(1, "takeback").ok()), of_game(json!({"ply": 0}), json!([])));
    let chat = json!({"chats": [{"game_id": other, "reset": false, "messages": [{"text": "Hi"}]}]});
    step(&|| say(&south, &quiet, "Hi"), chat);
    step(&|| drop(game.poke(0, "/abort").ok()), of_game(json!({"status": "aborted"}), json!([])));
    step(&|| drop(south.accept(&invitation).ok()), json!({"challenges": [{"status": "accepted"}]}));
    step(&|| drop(south.challenge(json!({}))), json!({"lobby": {"items": [{"creator": "south"}]}}));

    let query = format!("games={one}");
    let heard = mirror.woken(&east, &query, || game.poke(1, "/rematch").created());
    assert!(heard["games"][0]["game"]["rematch_id"].is_string());
    assert!(is_empty(&mirror.poll(&east, &format!("{query}&wait=0.05"))));
}

#[test]
fn what_may_not_be_seen_is_gone_once_like_what_does_not_exist() {
    let server = Server::start();
    let (game, east) = (server.game(json!({"visibility": "private"})), server.guest("east"));
    let long = "x".repeat(40);
    let query = format!("games={0},none,{long}&chats={0}&challenges=nothing,", game.id);
    let mut mirror = Mirror::of(&east, &query);
    assert_eq!(mirror.gone, [&game.id, "none", &long, "nothing"].map(String::from).into());
    let cursor = mirror.cursor.clone();
    let held = std::thread::scope(|scope| {
        let held = scope.spawn(|| mirror.poll(&east, &format!("{query}&wait=1")));
        game.play("5");
        say(&game.seats[0], &game, "Hi");
        held.join().unwrap()
    });
    assert!(is_empty(&held) && held["cursor"] == cursor, "{held}");

    let (north, query) = (&game.seats[0], format!("games={0}&challenges={0}", game.id));
    Mirror::of(north, &query).woken(north, &query, || game.play("1"));
}

#[test]
fn a_bad_request_is_refused_by_its_field() {
    let server = Server::start();
    let game = server.game_of("chess");
    let (north, query) = (&game.seats[0], format!("games={}", game.id));
    let cursor = Mirror::of(north, &query).cursor;
    let other = if cursor.as_bytes()[9] == b'A' { "B" } else { "A" };
    let garbled = format!("{}{other}{}", &cursor[..9], &cursor[10..]);
    let (cut, longer) = (&cursor[..cursor.len() - 4], format!("{cursor}AAAA"));
    for route in ["/v1/updates", "/v1/updates/stream"] {
        for bad in ["nonsense", "1.2_3", "%E2%82%AC", cut, &longer, &garbled, &"A".repeat(5_000)] {
            north.get(&format!("{route}?{query}&after={bad}")).invalid("after");
        }
        let ids =
            |range: std::ops::Range<u32>| range.map(|n| format!("id{n},")).collect::<String>();
        north.get(&format!("{route}?games={}&chats={}", ids(0..100), ids(0..100))).ok();
        north.get(&format!("{route}?games={}&chats={}", ids(0..100), ids(0..101))).invalid("chats");
        server.nobody.get(&format!("{route}?mine=true")).refused(401, "unauthenticated");
    }
    let resumed = north.send("GET", "/v1/updates/stream", |it| it.header("Last-Event-ID", "7"));
    resumed.invalid("Last-Event-ID");
}

#[test]
fn another_users_cursor_starts_again_and_shows_only_the_callers_view() {
    let server = Server::start();
    let game = server.game_of("holdem");
    let query = format!("games={}", game.id);
    let norths = Mirror::of(&game.seats[0], &query).path(&query);
    for client in [&game.seats[1], &server.nobody] {
        let updates = client.get(&norths).ok();
        assert_eq!(updates["reset"], true);
        assert_eq!(updates["games"], json!([{"game": client.get(&game.path).ok(), "moves": []}]));
    }
}

#[test]
fn a_cursor_from_after_a_backup_starts_again() {
    let server = Server::on(Database::sqlite().into(), SANDBOX);
    let (game, backup) = (server.game_of("chess"), Database::sqlite());
    let (north, query) = (&game.seats[0], format!("games={0}&chats={0}", game.id));
    let file = backup.url.strip_prefix("sqlite://").unwrap();
    tool(&["backup", file, "--database", &server.database.url]).unwrap();
    game.play("e4 e5");
    say(north, &game, "Hi");
    let mut mirror = Mirror::of(north, &query);
    let restored = Server::on(backup.into(), SANDBOX);
    let north = north.at(&restored);
    assert_eq!((mirror.catch_up(&north, &query), mirror.resets), (1, 1));
    mirror.check_game(&north, &game.id);
    mirror.check_chat(&north, &game.id);
}

#[test]
fn long_runs_of_moves_and_messages_come_in_several_answers() {
    let server = Server::start();
    let players = server.users::<2>();
    let holdem = json!({"kind": "holdem", "deals": 1000, "stacks": [100_000, 100_000]});
    let [chess, cards] = [json!({"kind": "chess"}), holdem]
        .map(|setup| Game::between(&players, json!({"setup": setup})));
    let (north, query) = (&players[0], format!("games={0},{1}&chats={0}", chess.id, cards.id));
    let mut mirror = Mirror::of(north, &query);
    chess.play(&long_chess(230).join(" "));
    cards.play(
        &"call check fold ".repeat(75).replace("fold", "check check check check check check"),
    );
    (0..210).for_each(|n| say(north, &chess, &n.to_string()));
    assert_eq!(mirror.catch_up(north, &query), 3, "600 moves, at 200 an answer");
    mirror.check_game(north, &chess.id);
    mirror.check_game(north, &cards.id);
    mirror.check_chat(north, &chess.id);

    // That there is more to tell is no change to the first answer.
    let path = format!("/v1/updates?{query}&wait=60");
    let tag = north.get(&path).tag();
    woken(|| north.get_unless(&path, &tag), || cards.play("call")).ok();
}

#[test]
fn the_players_of_a_rated_game_learn_nothing_of_its_spectators_until_the_end() {
    let server = Server::start();
    let game = server.game(json!({"rated": true}));
    let (north, query) = (&game.seats[0], format!("chats={}", game.id));
    let [east, west] = ["east", "west"].map(|name| server.guest(name));
    say(north, &game, "Good luck!");
    let mut mirror = Mirror::of(north, &query);
    let before = mirror.cursor.clone();
    say(&east, &game, "Play 5");
    say(&west, &game, "Play 1");
    east.patch("/v1/users/me", json!({"username": "play-5"})).ok();
    west.poke("/v1/users/me/deletion").expect(204);
    assert_eq!((mirror.catch_up(north, &query), &mirror.cursor), (0, &before));

    let revealed = mirror.woken(north, &query, || game.play("1 4 2 5 3"));
    let messages = json!([{"text": "Good luck!"}, {"text": "Play 5", "username": "play-5"}]);
    has(&revealed["chats"], json!([{"reset": true, "messages": messages}]));
}

#[test]
fn a_chat_starts_again_when_a_writer_is_renamed_or_deleted() {
    let server = Server::start();
    let (game, east) = (server.game_of("chess"), server.guest("east"));
    let (north, query) = (&game.seats[0], format!("chats={}", game.id));
    say(north, &game, "one");
    say(&east, &game, "two");
    let mut mirror = Mirror::of(north, &query);
    mirror.woken(north, &query, || east.patch("/v1/users/me", json!({"username": "west"})).ok());
    mirror.check_chat(north, &game.id);
    // The chat is then as long as it was, and its last message has the same number.
    east.poke("/v1/users/me/deletion").expect(204);
    say(north, &game, "three");
    mirror.catch_up(north, &query);
    mirror.check_chat(north, &game.id);
    assert_eq!(mirror.chat_resets, 2);
}

#[test]
fn without_a_cursor_it_answers_at_once_unless_its_etag_is_known() {
    let server = Server::start();
    let games = [server.game_of("chess")];
    let (north, path) = (&games[0].seats[0], format!("/v1/updates?games={}&wait=", games[0].id));
    let tag = north.get(&format!("{path}60")).tag();
    north.get_unless(&format!("{path}0.05"), &tag).expect(304);
    let changed = woken(|| north.get_unless(&format!("{path}60"), &tag), || games[0].play("e4"));
    assert_eq!(changed.ok(), north.get(&format!("{path}0")).ok());
}

#[test]
fn followers_are_spectators_and_share_one_rendering_for_each_view() {
    // On PostgreSQL, a server that has just started has all its waiters look once more.
    let server = Server::on(Database::sqlite().into(), SANDBOX);
    let game = server.game_of("holdem");
    let query = format!("games={}", game.id);
    let guests = (0..12).map(|n| server.guest(&format!("guest{n}")));
    let viewers: Vec<Client> = game.seats.iter().cloned().chain(guests).collect();
    let follow = |viewer: &Client| {
        let mut mirror = Mirror::of(viewer, &query);
        mirror.poll(viewer, &format!("{query}&wait=60"));
        mirror.check_game(viewer, &game.id);
    };
    let before = server.metric("parlor_shared_work_total");
    std::thread::scope(|scope| {
        scope.spawn(|| at_once(&viewers, follow));
        eventually(|| server.metric("parlor_held_requests") == viewers.len() as f64);
        server.advance(120);
        assert_eq!(items(&server.nobody.all_by(&game.url("/spectators"), 50)).len(), 12);
        game.play("call");
    });
    assert_eq!(server.metric("parlor_shared_work_total") - before, 3.0);
}

#[test]
fn a_game_that_cannot_be_replayed_does_not_stop_the_others() {
    let server = Server::start();
    let players = server.users::<2>();
    let [sound, broken] = [(); 2].map(|()| Game::between(&players, json!({})));
    broken.play("5");
    let spoil = "UPDATE moves SET entry = 'move 0 77' WHERE seq = 1";
    server.database.query(spoil);
    let mut mirror = Mirror::of(&players[0], "mine=true");
    mirror.woken(&players[0], "mine=true", || sound.play("5"));
    assert_eq!(mirror.games.keys().collect::<Vec<_>>(), [&sound.id]);
}

#[test]
fn an_answer_that_lists_many_things_counts_as_several_reads() {
    let server = Server::on(Database::new().into(), &["--reads-per-minute", "10"]);
    let [few, many] = ["few", "many"].map(|name| server.guest(name));
    for (client, ids, allowed) in [(few, 9, 10), (many, 40, 2)] {
        let list: String = (0..ids).map(|n| format!("id{n},")).collect();
        let refused =
            (0..20).position(|_| client.get(&format!("/v1/updates?games={list}")).status == 429);
        // A slow machine gives the allowance time to refill a little.
        assert!((allowed..allowed + 2).contains(&refused.unwrap()), "{refused:?}");
    }
}
