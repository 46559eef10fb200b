//! What is shown beside a name.

use super::*;

/// The role and `bot_account` of each object in an answer that has this `username`.
fn badges(answer: &Value, name: &str) -> Vec<Value> {
    match answer {
        Value::Array(items) => items.iter().flat_map(|item| badges(item, name)).collect(),
        Value::Object(fields) if answer["username"] == name => {
            vec![json!([fields.get("user_role").unwrap_or(&answer["role"]), answer["bot_account"]])]
        }
        Value::Object(fields) => fields.values().flat_map(|field| badges(field, name)).collect(),
        _ => Vec::new(),
    }
}

#[test]
fn every_answer_that_shows_a_user_shows_its_present_badges_under_a_new_tag() {
    let server = Server::start();
    let (admin, players) = (server.staff("west", "admin"), server.users::<2>());
    let [north, south] = &players;
    let [over, running] = [(); 2].map(|()| Game::between(&players, json!({})));
    over.play("1 4 2 5 3");
    say(north, &over, "Thanks");
    let watched = Game::between(&[south.clone(), admin.clone()], json!({}));
    north.get(&watched.path).ok();
    let paths = [
        north.challenge(json!({"opponents": ["south"]})),
        over.path.clone(),
        over.url("/messages"),
        running.path.clone(),
        watched.url("/spectators"),
        format!("/v1/results/{}", over.id),
        format!("/v1/updates?games={}&chats={}&mine=true", running.id, over.id),
        "/v1/challenges".into(),
        "/v1/games".into(),
        "/v1/results".into(),
        "/v1/leaderboards/tictactoe?bot_accounts=true".into(),
        "/v1/users".into(),
        "/v1/users/north".into(),
        "/v1/users/me/inbox".into(),
    ];
    let mut tags = vec![String::from("\"none\""); paths.len()];
    let mut check = |expected: Value| {
        for (path, tag) in paths.iter().zip(&mut tags) {
            let reply = south.get_unless(path, tag);
            assert_eq!(reply.status, 200, "{path} kept its tag for {expected}");
            let found = badges(&reply.ok(), "north");
            assert!(
                !found.is_empty() && found.iter().all(|it| *it == expected),
                "{path} {found:?}"
            );
            assert!(badges(&reply.ok(), "south").iter().all(|it| *it == json!(["member", false])));
            *tag = reply.tag();
        }
    };
    check(json!(["member", false]));
    set_role(&admin, "north", "moderator").ok();
    check(json!(["moderator", false]));
    set_bot_account(north, true).ok();
    check(json!(["moderator", true]));
    set_role(&admin, "north", "member").ok();
    check(json!(["member", true]));
}

#[test]
fn a_new_badge_wakes_those_who_wait_on_any_server() {
    let servers = Server::as_many_as_two(&[]);
    let (server, far) = (&servers[0], servers.last().unwrap());
    let (admin, game) = (server.staff("west", "admin"), server.game_of("tictactoe"));
    let (north, south) = (&game.seats[0], game.seats[1].at(far));
    say(north, &game, "Hello");
    let challenge = north.challenge(json!({}));
    let check = |change: &dyn Fn() -> Reply, expected: Value| {
        let paths = [&game.path, &game.url("/messages"), &challenge, "/v1/challenges"];
        let mut held = paths.map(|it| (format!("{it}?wait=60"), south.get(it).tag())).to_vec();
        for query in ["games", "chats"].map(|list| format!("{list}={}", game.id)) {
            held.push((next_update(&south, &query), "\"none\"".into()));
        }
        let hold = |(path, tag): &(String, String)| south.get_unless(path, tag);
        for reply in all_woken(far, &held, hold, || change().ok()) {
            assert_eq!(badges(&reply.ok(), "north"), std::slice::from_ref(&expected));
        }
    };
    check(&|| set_role(&admin, "north", "admin"), json!(["admin", false]));
    check(&|| set_bot_account(north, true), json!(["admin", true]));
}

#[test]
fn a_terminal_tells_an_admin_from_a_member_called_admin() {
    let server = Server::with(TELNET);
    let (north, impostor) = (server.staff("north", "admin"), server.user("admin"));
    let account = json!({"username": "south", "password": PASSWORD, "bot_account": true});
    let south = server.nobody.logged_in(&server.nobody.post("/v1/users", account).created());
    let game = Game::between(&[north.clone(), south, impostor], json!({"setup": {"kind": "ulti"}}));
    let mut terminal = Terminal::named(&server, "east");
    terminal.ask("list", "status");
    for text in [game.get(2, "/board.txt").text, terminal.ask("help", "join")] {
        assert!(text.contains("north [admin]") && text.contains("south [bot]"), "{text}");
        assert!(text.replace("[admin]", "").contains("admin") && !text.contains("admin ["));
    }
    north.challenge(json!({"seat": 0}));
    terminal.ask("join north", "north [admin] is to move");
}
