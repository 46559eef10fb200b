//! The export of all that is stored about the caller.

use std::net::TcpListener;

use super::*;
use crate::club::{REASON, block, close, impose, report, say};
use crate::custom::{Folder, counting};

const PATH: &str = "/v1/users/me/export";

#[test]
fn the_file_holds_every_sort_of_thing_and_nobodys_secret() {
    // Mails stay in the queue, since nothing answers here.
    let silent = TcpListener::bind("127.0.0.1:0").unwrap();
    let smtp = format!("--smtp-url=smtp://{}", silent.local_addr().unwrap());
    let server =
        Server::with(&[&smtp, "--mail-from=club@example.org", "--public-url=https://example.org"]);
    let logins = ["north", "south"].map(|name| {
        let email = format!("{name}@example.org");
        let account = json!({"username": name, "password": PASSWORD, "email": email});
        server.nobody.post("/v1/users", account).created()
    });
    let [north, south] = logins.each_ref().map(|login| server.nobody.logged_in(login));
    let (east, west) = (server.user("east"), server.staff("west", "admin"));
    server.nobody.post("/v1/sandbox/roles", json!({"username": "north", "role": "moderator"})).ok();

    let [token, _] = [(&north, "mine"), (&south, "another's token")]
        .map(|(user, name)| user.post("/v1/users/me/tokens", json!({"name": name})).created());
    let [invitation, _] = [(&north, "mine"), (&west, "another's note")]
        .map(|(user, note)| user.post("/v1/invitations", json!({"note": note})).created());
    let over = beat(&[&north, &south], json!({"rated": true, "visibility": "private"}));
    let running = Game::between(&[south.clone(), north.clone()], json!({}));
    running.play("5 1");
    let watched = Game::between(&[south.clone(), east.clone()], json!({}));
    let line = "\"Quoted\",\n\\ é";
    for game in [&over, &running, &watched] {
        say(&north, game, line);
        say(&south, game, "another's line");
    }
    let saved = save(&north, &running);
    let others_save = save(&south, &running);
    north.delete(&north.challenge(json!({}))).expect(204);
    south.challenge(json!({"opponents": ["north"]}));
    block(&north, "south");
    block(&east, "north");
    let own_report = report(&north, "south", "mine").created();
    let against = report(&east, "north", "another's report").created();
    close(&west, &against).ok();
    impose(&west, "mute", "north").created();

    // The client checks it against the contract.
    let reply = north.get(PATH);
    let data = reply.ok();
    let file_of = |path: &str| north.get(&format!("{path}/export")).text;
    let expected = json!({
        "account": {"username": "north", "email": "north@example.org", "sanctions": [{"type": "mute"}]},
        "logins": [{}],
        "tokens": [{"name": "mine"}],
        "mails": [{"purpose": "confirm_email"}],
        "blocks": [{"username": "south"}],
        "reports": [own_report],
        "invitations": [{"note": "mine"}],
        "audit": [
            {"action": "mute", "actor": null, "by_operator": false, "reason": REASON},
            {"action": "create_invitation", "actor": "north"},
            {"action": "set_role", "by_operator": true},
        ],
        "ratings": [{"game_id": over.id, "rating": 1662}],
        "messages": [{"text": line}, {"text": line}, {"text": line}],
        "games": [
            {"game": {"id": running.id, "you": 1}, "file": file_of(&running.path)},
            {"game": {"id": over.id, "you": 0}, "file": file_of(&over.path)},
        ],
        "saved_games": [{"saved_game": {"ply": 2}, "file": file_of(&saved)}],
    });
    has(&data, expected);
    let mut statuses: Vec<String> =
        serde_json::from_value(each(&data["challenges"], "status")).unwrap();
    statuses.sort();
    assert_eq!(statuses, ["accepted", "accepted", "declined", "withdrawn"]);

    let mut secrets =
        server.database.query("SELECT password_hash FROM users WHERE ordinal IS NOT NULL");
    let given = [&logins[0]["access_token"], &logins[0]["refresh_token"], &token["token"]];
    secrets.extend(
        given.into_iter().chain([&invitation["invitation"], &against["id"]]).map(Text::text),
    );
    secrets.push(others_save.rsplit('/').next().unwrap().into());
    // East has only blocked and reported north, and west has only acted as staff.
    secrets.extend(["another's", "south@", "\"east\"", "\"west\"", "Seen to"].map(String::from));
    for secret in secrets {
        assert!(!reply.text.contains(&secret), "{secret}");
    }
    assert_eq!(reply.header("cache-control"), "no-store");
}

#[test]
fn lists_of_more_than_a_page_are_whole() {
    let server = Server::start();
    let [north, south] = server.users();
    let play = |_| {
        let game = beat_rated(&north, &south);
        say(&north, &game, "Thanks");
        save(&north, &game);
        game.id
    };
    let mut ids: Vec<String> = (0..51).map(play).collect();
    ids.reverse();
    let data = north.get(PATH).ok();
    assert_eq!(each(&each(&data["games"], "game"), "id"), json!(ids));
    assert_eq!(each(&data["ratings"], "game_id"), json!(ids));
    for list in ["challenges", "messages", "saved_games"] {
        assert_eq!(data[list].as_array().unwrap().len(), 51, "{list}");
    }
}

/// Seat 0 alone knows a number that was drawn, and its own first move.
const SECRETIVE: &str = "
    start: ({ seats, random }) => ({ seats, sum: 0, turn: 0, last: null, drawn: random.int(1e6) }),
    mask: (state) => (state.sum === 0 ? 'a number' : null),
    view: (state, seat) => (seat === 0 ? state : { turn: state.turn }),";

/// All that a user's file says of each of two games and of its save, without the ids.
fn parts(user: &Client) -> [String; 2] {
    let data = user.get(PATH).ok();
    [0, 1].map(|index| {
        let [game, save, challenge] =
            ["games", "saved_games", "challenges"].map(|it| &data[it][index]);
        let ids = [&game["game"], &save["saved_game"], challenge].map(|it| it["id"].text());
        ids.iter()
            .fold(json!([game, save, challenge]).to_string(), |text, id| text.replace(id, "ID"))
    })
}

#[test]
fn games_that_differ_only_in_anothers_secrets_are_alike_in_the_file() {
    let folder = Folder::of(&[("counting", &counting(SECRETIVE))]);
    let server = Server::with(&["--games", folder.path()]);
    let holdem = |own: &str| {
        let deck = format!("{own} Ks Kh 2c 7d 9h Jc 3s");
        (json!({"setup": {"kind": "holdem"}, "decks": [deck, deck]}), "fold call")
    };
    let custom = |seed: u32, moves| {
        (json!({"setup": {"kind": "custom", "game": "counting"}, "seed": seed}), moves)
    };
    let pairs = [[holdem("As Ah"), holdem("4d 5d")], [custom(1, "1 1"), custom(2, "2 1")]];
    for (number, pair) in pairs.into_iter().enumerate() {
        let players = ["north", "south"].map(|name| server.guest(&format!("{name}{number}")));
        for (terms, moves) in pair {
            let game = Game::between(&players, terms);
            game.play(moves);
            players.iter().for_each(|user| drop(save(user, &game)));
        }
        let [knowing, unknowing] = players.each_ref().map(parts);
        assert_ne!(knowing[0], knowing[1]);
        assert_eq!(unknowing[0], unknowing[1]);
    }
}
