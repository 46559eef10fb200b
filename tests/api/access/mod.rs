//! Every operation of the contract, by everyone who might try it, and with values that no client
//! should send.

use crate::harness::contract::{CONTRACT, Operation, operations};
use crate::harness::*;

/// Each with whether it meets public things. The others meet private ones.
const ROLES: [(&str, bool); 6] = [
    ("nobody", false),
    ("passer-by", true),
    ("stranger", false),
    ("spectator", true),
    ("opponent", false),
    ("owner", false),
];

const ANYONE: [u16; 6] = [200; 6];
const USERS: [u16; 6] = [401, 401, 200, 200, 200, 200];
const VIEWERS: [u16; 6] = [404, 200, 404, 200, 200, 200];
const PLAYERS: [u16; 6] = [401, 401, 404, 403, 200, 200];
const ON_TURN: [u16; 6] = [401, 401, 404, 403, 409, 200];
const OWNER: [u16; 6] = [401, 401, 404, 404, 404, 200];

/// An operation, what its path is about, its body, and its status for each role. 200 stands for
/// any success.
#[rustfmt::skip]
const TABLE: [(&str, &str, &str, [u16; 6]); 63] = [
    ("abort", "GAME", "", PLAYERS),
    ("accept_challenge", "CHALLENGE", "", [401, 401, 403, 403, 200, 409]),
    ("accept_offer", "GAME", "{}", ON_TURN),
    ("add_fault", "", r#"{"operation": "login", "fault": "delay", "delay_ms": 0}"#, ANYONE),
    ("advance_clock", "", r#"{"advance_s": 0}"#, ANYONE),
    ("cancel_offer", "GAME", "", PLAYERS),
    ("check_health", "", "", ANYONE),
    ("check_readiness", "", "", ANYONE),
    ("clear_faults", "", "", ANYONE),
    ("create_challenge", "", r#"{"setup": {"kind": "chess"}}"#, USERS),
    ("create_guest", "", "{}", ANYONE),
    ("create_token", "", r#"{"name": "script"}"#, USERS),
    ("decline_challenge", "CHALLENGE", "", [401, 401, 403, 403, 200, 409]),
    ("delete_me", "", r#"{"password": "correct horse"}"#, USERS),
    ("delete_saved_game", "SAVE", "", OWNER),
    ("delete_saved_games", "", r#"{"ids": ["SAVE"]}"#, USERS),
    ("delete_token", "TOKEN", "", OWNER),
    ("export_game", "GAME", "", VIEWERS),
    ("export_saved_game", "SAVE", "", OWNER),
    ("get_board", "GAME", "", VIEWERS),
    // Its id is the invitation.
    ("get_challenge", "CHALLENGE", "", ANYONE),
    ("get_drawing", "GAME", "", VIEWERS),
    ("get_game", "GAME", "", VIEWERS),
    ("get_inbox", "", "", USERS),
    ("get_leaderboard", "chess", "", ANYONE),
    ("get_me", "", "", USERS),
    ("get_result", "ENDED", "", VIEWERS),
    ("get_saved_drawing", "SAVE", "", OWNER),
    ("get_saved_game", "SAVE", "", OWNER),
    ("get_updates", "", "", ANYONE),
    ("get_user", "OWNER", "", ANYONE),
    ("import_games", "", "1. e4 *", USERS),
    ("list_challenges", "", "", ANYONE),
    ("list_deals", "GAME", "", VIEWERS),
    ("list_faults", "", "", ANYONE),
    ("list_game_kinds", "", "", ANYONE),
    ("list_games", "", "", ANYONE),
    ("list_messages", "GAME", "", VIEWERS),
    ("list_moves", "GAME", "", VIEWERS),
    ("list_results", "", "", ANYONE),
    ("list_saved_games", "", "", USERS),
    ("list_saved_moves", "SAVE", "", OWNER),
    ("list_spectators", "GAME", "", VIEWERS),
    ("list_tokens", "", "", USERS),
    ("list_ulti_contracts", "", "", ANYONE),
    ("list_users", "", "", ANYONE),
    ("login", "", r#"{"username": "OWNER", "password": "correct horse"}"#, ANYONE),
    ("logout", "", "", USERS),
    ("make_offer", "GAME", r#"{"type": "draw"}"#, ON_TURN),
    ("play_move", "GAME", r#"{"move": "e4"}"#, ON_TURN),
    ("refresh", "", r#"{"refresh_token": "REFRESH"}"#, ANYONE),
    ("rematch", "ENDED", "", PLAYERS),
    ("rename_saved_game", "SAVE", r#"{"name": "mine"}"#, OWNER),
    ("reset_sandbox", "", "", ANYONE),
    ("resign", "GAME", "", PLAYERS),
    ("resume_saved_game", "SAVE", "{}", OWNER),
    ("save_game", "", r#"{"game_id": "GAME"}"#, [401, 401, 404, 200, 200, 200]),
    ("seek", "", r#"{"setup": {"kind": "reversi"}}"#, USERS),
    ("send_message", "GAME", r#"{"text": "Hello"}"#, [401, 401, 404, 200, 200, 200]),
    ("sign_up", "", r#"{"username": "OWNER-2", "password": "correct horse"}"#, ANYONE),
    ("stream_updates", "", "", ANYONE),
    ("update_me", "", r#"{"current_password": "correct horse"}"#, USERS),
    ("withdraw_challenge", "CHALLENGE", "", [401, 401, 403, 403, 403, 200]),
];

/// An owner who is on turn in a game with an opponent, who offers a draw; and all else it can own.
struct World {
    owner: Client,
    opponent: Client,
    other: Client,
    words: [(&'static str, String); 7],
}

impl World {
    fn new(server: &Server, public: bool) -> Self {
        let name = |role| format!("{role}{:x}", rand::random::<u32>());
        let account = json!({"username": name("owner"), "password": PASSWORD});
        let login = server.nobody.post("/v1/users", account).created();
        let players = [server.nobody.logged_in(&login), server.user(&name("opponent"))];
        let visibility = if public { "public" } else { "private" };
        let mut terms = json!({"setup": {"kind": "chess"}, "visibility": visibility});
        let [game, ended] = [(); 2].map(|()| Game::between(&players, terms.clone()));
        game.offer(1, "draw").ok();
        ended.poke(0, "/resign").ok();
        let [owner, opponent] = players;
        terms["opponents"] = json!([opponent.name]);
        let make = |path, body| owner.post(path, body).created()["id"].text();
        let words = [
            ("CHALLENGE", make("/v1/challenges", terms)),
            ("SAVE", make("/v1/saved-games", json!({"game_id": game.id}))),
            ("TOKEN", make("/v1/users/me/tokens", json!({"name": "script"}))),
            ("GAME", game.id),
            ("ENDED", ended.id),
            ("OWNER", owner.name.clone()),
            ("REFRESH", login["refresh_token"].text()),
        ];
        Self { owner, opponent, other: server.user(&name("other")), words }
    }

    fn fill(&self, text: &str) -> String {
        let word = self.words.iter().find(|(word, _)| text.contains(word));
        word.map_or(text.into(), |(word, value)| text.replace(word, value))
    }

    /// The path with the start of a query, and the body, of a request that the owner may make.
    fn request(&self, operation: &Operation, about: Option<&str>) -> (String, String) {
        let (_, usual, body, _) = row(operation);
        let about = self.fill(about.unwrap_or(usual));
        let parts = operation.path.split('/').map(|part| match part {
            "{type}" => "draw",
            _ if part.starts_with('{') => &about,
            _ => part,
        });
        let query = if operation.id == "import_games" { "?kind=chess" } else { "?" };
        (parts.collect::<Vec<_>>().join("/") + query, self.fill(body))
    }
}

fn row(operation: &Operation) -> (&'static str, &'static str, &'static str, [u16; 6]) {
    let found = TABLE.into_iter().find(|row| row.0 == operation.id);
    found.unwrap_or_else(|| panic!("{} has no row in the table of access", operation.id))
}

fn send(client: &Client, operation: &Operation, (path, body): (String, String)) -> Reply {
    client.send(&operation.method, &path, |request| request.body(body))
}

#[test]
fn each_role_gets_what_the_table_says() {
    let server = Server::start();
    let all = operations(&CONTRACT);
    assert_eq!(all.len(), TABLE.len());
    let mut worlds = [false, true].map(|public| World::new(&server, public));
    for operation in &all {
        for ((role, public), expected) in ROLES.into_iter().zip(row(operation).3) {
            let world = &mut worlds[usize::from(public)];
            let client = match role {
                "owner" => &world.owner,
                "opponent" => &world.opponent,
                "stranger" | "spectator" => &world.other,
                _ => &server.nobody,
            };
            let reply = send(client, operation, world.request(operation, None));
            let status = if reply.status < 300 { 200 } else { reply.status };
            assert_eq!(status, expected, "{} as {role}: {}", operation.id, reply.text);
            let private = world.words.iter().filter(|(word, _)| !public && *word != "OWNER");
            if ["nobody", "stranger"].contains(&role) && operation.method == "GET" {
                let shown = private.filter(|(_, value)| reply.text.contains(value)).count();
                assert_eq!(shown, usize::from(operation.id == "get_challenge"), "{}", operation.id);
            }
            if operation.id == "reset_sandbox" {
                worlds = [false, true].map(|public| World::new(&server, public));
            } else if status == 200 && operation.method != "GET" {
                *world = World::new(&server, public);
            }
        }
    }
}

#[test]
fn a_revoked_token_is_refused_wherever_tokens_are_read() {
    let server = Server::start();
    let world = World::new(&server, true);
    world.owner.poke("/v1/auth/logout").expect(204);
    for operation in operations(&CONTRACT).iter().filter(|one| one.spec["security"] != json!([{}]))
    {
        send(&world.owner, operation, world.request(operation, None))
            .refused(401, "unauthenticated");
    }
}

/// The names of the fields of an operation's JSON body.
fn body_fields(operation: &Operation) -> Vec<String> {
    let reference = &operation.spec["requestBody"]["content"]["application/json"]["schema"]["$ref"];
    let schema = reference.as_str().and_then(|reference| CONTRACT.pointer(&reference[1..]));
    schema.map_or(vec![], |schema| {
        schema["properties"].as_object().unwrap().keys().cloned().collect()
    })
}

#[test]
fn nul_bytes_lone_surrogates_and_huge_numbers_are_the_clients_fault() {
    let server = Server::start();
    let world = World::new(&server, true);
    for operation in operations(&CONTRACT).iter().filter(|one| one.path.starts_with("/v1/")) {
        let (path, body) = world.request(operation, None);
        let check = |request: (String, String), allowed: std::ops::Range<u16>| {
            let reply = send(&world.owner, operation, request.clone());
            assert!(allowed.contains(&reply.status), "{request:?}: {}", reply.text);
        };
        for odd in ["%00", "%ED%A0%80", "%FF"].iter().filter(|_| operation.path.contains('{')) {
            check(world.request(operation, Some(odd)), 400..500);
        }
        let parameters = operation.spec["parameters"].as_array().unwrap();
        for parameter in parameters.iter().filter(|parameter| parameter["in"] == "query") {
            let with =
                |value| (format!("{path}&{}={value}", parameter["name"].text()), body.clone());
            check(with("a%00"), 400..500);
            let is_text = parameter["schema"]["type"] == "string";
            for odd in ["%ED%A0%80", "99999999999999999999", "1e999", "NaN"] {
                check(with(odd), if is_text { 200..500 } else { 400..500 });
            }
            for edge in ["4294967295", "9223372036854775807", "-9223372036854775808"] {
                check(with(edge), 200..500);
            }
        }
        for field in body_fields(operation) {
            let mut fields: Value = serde_json::from_str(&body).unwrap();
            fields[&field] = "ODD".into();
            for odd in [r#""a\u0000""#, r#""\ud800""#, "1e999", "99999999999999999999", "-1e300"] {
                check((path.clone(), fields.to_string().replace(r#""ODD""#, odd)), 400..500);
            }
        }
    }
}
