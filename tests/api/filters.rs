//! The filters that look beyond a list's own columns. Every list is read two items at a time, so a
//! filter that came after the paging would leave a page short.

use crate::harness::*;
use crate::lists::listed;

fn against_bot(user: &Client, mut terms: Value) -> Game {
    terms["seat"] = json!(0);
    terms["opponents"] = json!(["bot:1"]);
    Game::of(&user.try_challenge(terms).created(), std::slice::from_ref(user))
}

#[test]
fn only_challenges_with_a_seat_for_anyone_have_a_free_seat() {
    let server = Server::start();
    let [north, south, east] = server.users();
    let paths = [
        north.challenge(json!({})),
        north.challenge(json!({"visibility": "private"})),
        north.challenge(json!({"setup": {"kind": "ulti"}, "opponents": ["south"]})),
        north.challenge(json!({"opponents": ["south"]})),
        south.challenge(json!({"opponents": ["east"]})),
        north.challenge(json!({})),
    ];
    north.delete(&paths[5]).expect(204);
    let free = |viewer: &Client, query: &str| {
        listed(viewer, &format!("/v1/challenges?free_seat=true{query}"), &paths)
    };
    assert_eq!(free(&server.nobody, ""), [2, 0]);
    assert_eq!(free(&north, ""), [2, 1, 0]);
    assert_eq!(free(&east, "&creator=north"), [2, 0]);
    assert_eq!(free(&east, "&kind=tictactoe"), [0]);
    assert_eq!(free(&south, "&role=received"), [2]);
    assert_eq!(free(&north, "&role=sent&status=withdrawn"), [0; 0]);
    assert_eq!(listed(&east, "/v1/challenges?free_seat=false", &paths), [4, 3, 2, 0]);
    east.accept(&paths[2]).ok();
    assert_eq!(free(&east, ""), [0]);
    east.poke(&format!("{}/decline", paths[2])).ok();
    assert_eq!(free(&east, ""), [2, 0]);
}

#[test]
fn those_who_wait_for_a_free_seat_do_not_share_the_whole_list() {
    let server = Server::start();
    let [north, _south, east, west] = server.users();
    north.challenge(json!({"opponents": ["south"]}));
    east.challenge(json!({"visibility": "private"}));
    let (all, free) = ("/v1/challenges?free_seat=false", "/v1/challenges?free_seat=true");
    let waiters =
        [(&server.nobody, all), (&server.nobody, free), (&east, all), (&east, free), (&west, free)];
    let tags = waiters.map(|(viewer, path)| viewer.get(path).tag());
    let replies = std::thread::scope(|scope| {
        let mut held = Vec::new();
        for ((viewer, path), tag) in waiters.iter().zip(&tags) {
            held.push(scope.spawn(move || viewer.get_unless(&format!("{path}&wait=60"), tag)));
        }
        std::thread::sleep(std::time::Duration::from_millis(500));
        north.challenge(json!({}));
        held.into_iter().map(|thread| thread.join().unwrap()).collect::<Vec<_>>()
    });
    for (((viewer, path), reply), count) in waiters.iter().zip(replies).zip([2, 1, 3, 2, 1]) {
        assert_eq!(reply.ok()["items"].as_array().unwrap().len(), count, "{path}");
        assert_eq!(reply.tag(), viewer.get(path).tag());
    }
    let tag = west.get(free).tag();
    north.challenge(json!({"opponents": ["south"]}));
    west.get_unless(&format!("{free}&wait=0.2"), &tag).expect(304);
}

#[test]
fn active_games_are_filtered_by_who_plays() {
    let server = Server::start();
    let [north, south, east] = server.users();
    let private = json!({"visibility": "private"});
    let games = [
        Game::between(&[south.clone(), east.clone()], json!({})),
        Game::between(&[north.clone(), south.clone()], json!({})),
        Game::between(&[south.clone(), north.clone()], private.clone()),
        against_bot(&north, json!({})),
        against_bot(&north, private),
        against_bot(&east, json!({"setup": {"kind": "chess"}})),
        against_bot(&east, json!({})),
        Game::between(&[south.clone(), east.clone()], json!({})),
    ];
    games[7].poke(0, "/resign").ok();
    let ids = games.map(|game| game.id);
    let cases: [(&Client, &str, &[usize]); 13] = [
        (&server.nobody, "bots=false", &[1, 0]),
        (&server.nobody, "bots=true", &[6, 5, 3]),
        (&server.nobody, "mine=false", &[6, 5, 3, 1, 0]),
        (&north, "bots=false", &[2, 1, 0]),
        (&north, "bots=true&kind=tictactoe", &[6, 4, 3]),
        (&north, "bots=true&player=east", &[6, 5]),
        (&north, "bots=false&my_turn=true", &[1]),
        (&north, "mine=false", &[6, 5, 0]),
        (&north, "mine=false&bots=false", &[0]),
        (&north, "mine=false&player=south", &[0]),
        (&north, "mine=false&my_turn=true", &[]),
        (&north, "mine=true", &[4, 3, 2, 1]),
        (&north, "mine=true&player=south", &[2, 1]),
    ];
    for (viewer, query, expected) in cases {
        let path = format!("/v1/games?status=active&{query}");
        assert_eq!(listed(viewer, &path, &ids), expected, "{query}");
    }
    north.get("/v1/games?bots=false").invalid("bots");
    north.get("/v1/games?status=finished&mine=false").invalid("mine");
    server.nobody.get("/v1/games?status=active&mine=true").refused(401, "unauthenticated");
}

#[test]
fn a_players_results_are_filtered() {
    let server = Server::start();
    let [north, south, east] = server.users();
    let pair = |first: &Client, second: &Client, terms| {
        Game::between(&[first.clone(), second.clone()], terms)
    };
    let three = [south.clone(), east.clone(), north.clone()];
    let games = [
        pair(&north, &south, json!({"rated": true})),
        pair(&south, &north, json!({})),
        pair(&north, &east, json!({"visibility": "private"})),
        against_bot(&north, json!({})),
        Game::between(&three, json!({"setup": {"kind": "ulti"}})),
        pair(&south, &east, json!({"rated": true})),
    ];
    let mut times = Vec::new();
    for (index, game) in games.iter().enumerate() {
        server.advance(2);
        let ended = match index {
            0 => game.play("1 4 2 5 3"),
            2 => game.play("1 2 3 5 4 6 8 7 9"),
            _ => game.poke(0, "/resign").ok(),
        };
        times.push(ended["result"]["finished_at"].text());
    }
    let ids = games.map(|game| game.id);
    let just_after = times[1].replace('Z', "001%2B00:00");
    let cases: [(&Client, &str, &[usize]); 19] = [
        (&north, "opponent=South", &[4, 1, 0]),
        (&north, "opponent=east", &[4, 2]),
        (&south, "opponent=east", &[4]),
        (&south, "opponent=me", &[4, 1, 0]),
        (&north, "opponent=bot:1", &[3]),
        (&north, "opponent=bot:2", &[]),
        (&north, "opponent=north", &[]),
        (&north, "opponent=nobody", &[]),
        (&north, "outcome=win", &[1, 0]),
        (&north, "outcome=draw", &[4, 2]),
        (&north, "outcome=loss", &[3]),
        (&north, "rated=true", &[0]),
        (&north, "rated=false&outcome=win&opponent=south&kind=tictactoe", &[1]),
        (&north, "sort=score&kind=tictactoe&outcome=draw", &[2]),
        (&north, &format!("since={}", times[1]), &[4, 3, 2, 1]),
        (&north, &format!("before={}", times[1]), &[0]),
        (&north, &format!("since={just_after}"), &[4, 3, 2]),
        (&north, &format!("before={just_after}"), &[1, 0]),
        (&server.nobody, &format!("since={}&before={}", times[1], times[4]), &[3, 1]),
    ];
    for (viewer, query, expected) in cases {
        let path = format!("/v1/results?player=north&{query}");
        assert_eq!(listed(viewer, &path, &ids), expected, "{query}");
    }
    let time = &*times[0];
    for (name, value) in [
        ("opponent", "south"),
        ("outcome", "win"),
        ("rated", "true"),
        ("since", time),
        ("before", time),
    ] {
        north.get(&format!("/v1/results?{name}={value}")).invalid(name);
        north.get(&format!("/v1/results?player=bot:1&{name}={value}")).invalid(name);
    }
    for time in ["", "2026-01-01", "2026-01-01T12:00:00", "2026-13-01T12:00:00Z"] {
        north.get(&format!("/v1/results?player=me&since={time}")).invalid("since");
    }
}
