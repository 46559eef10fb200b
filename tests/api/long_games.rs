//! A log of more than 500 entries takes a way of its own, on which all must work as usual.

use crate::harness::*;

const RAISES: usize = 520;

#[test]
fn a_hand_of_520_raises_is_played_listed_looked_back_on_and_timed_out() {
    let server = Server::start();
    let game = server.game(json!({"setup": {"kind": "holdem", "stacks": [10_000, 10_000]}}));
    let raises: Vec<String> = (2..RAISES + 2).map(|n| format!("raise-to {}", n * 10)).collect();
    let last = game.play(&raises.join(","));
    has(&last, json!({"ply": RAISES, "status": "active"}));
    let turn = last["turn"].as_u64().unwrap() as usize;
    game.try_move(1 - turn, "call").refused(409, "not_your_turn");
    server
        .user("east")
        .post(&game.url("/moves"), json!({"move": "call"}))
        .refused(403, "not_a_player");

    assert_eq!(each(&game.seats[0].all_by(&game.url("/moves"), 100), "move"), json!(raises));
    assert_eq!(game.get(0, "?ply=510").ok()["last_move"]["move"], raises[509]);
    server.advance(30 * 24 * 3_600);
    assert_eq!(game.seen_by(0)["status"], "finished");
}

#[test]
fn lists_read_no_log() {
    let server = Server::start();
    let game = server.game_of("chess");
    game.play("e4 e5");
    let lists = || ["/v1/games", "/v1/users/me/inbox"].map(|path| game.seats[0].get(path).ok());
    let before = lists();
    assert!(before.iter().all(|list| list.to_string().contains(&game.id)));
    server.database.query("DELETE FROM moves RETURNING entry");
    assert_eq!(lists(), before);
}

/// Plays a move that `choose` picks from the legal ones, until the log has more than 2,000 entries
/// and a deal has begun after them.
fn fill_two_parts(game: &Game, choose: impl Fn(&[Value]) -> &Value) -> u64 {
    let mut seen = game.seen_by(0);
    while seen["version"].as_u64() < Some(2_100) {
        let turn = seen["turn"].as_u64().unwrap() as usize;
        let legal = game.seen_by(turn)["legal_moves"].take();
        seen = game.try_move(turn, &choose(legal.as_array().unwrap()).text()).ok();
    }
    seen["state"]["deal"].as_u64().unwrap() - 1
}

#[test]
fn a_long_card_game_is_exported_in_parts_that_make_one_file() {
    let server = Server::with(&["--max-queued=0"]);
    let players = server.users::<3>();
    let setup = json!({"kind": "holdem", "deals": 5_000, "stacks": [100_000, 100_000]});
    let holdem = Game::between(&players[..2], json!({"setup": setup}));
    let ulti = Game::between(&players, json!({"setup": {"kind": "ulti", "deals": 1_000}}));
    let [hands, deals] =
        at_once([&holdem, &ulti], |game| fill_two_parts(game, |legal| &legal[0]))[..]
    else {
        unreachable!()
    };
    let numbers = |file: &str, before: &str| -> Vec<u64> {
        file.lines().filter_map(|line| line.strip_prefix(before)?.parse().ok()).collect()
    };
    let file = ulti.get(0, "/export");
    assert_eq!(file.header("transfer-encoding"), "chunked");
    assert_eq!(numbers(&file.text, "Deal "), Vec::from_iter(1..=deals));
    assert!(
        file.text.starts_with("Ulti, ") && file.text.lines().last().unwrap().starts_with("Scores")
    );
    assert_eq!(["Ulti, ", "Scores: "].map(|once| file.text.matches(once).count()), [1, 1]);

    let (path, north) = (holdem.url("/export"), &players[0]);
    let file = north.get(&path);
    assert_eq!(numbers(&file.text, "hand = "), Vec::from_iter(1..=hands));
    // Every hand was folded, so each shows only the caller's cards.
    assert_eq!(file.text.matches("????").count() as u64, hands);
    north.get_unless(&path, &file.tag()).expect(304);
    players[1].get_unless(&path, &file.tag()).expect(200);
    let http = reqwest::blocking::Client::builder().no_proxy().build().unwrap();
    let request =
        http.get(format!("{}{path}", north.url)).bearer_auth(north.token.as_ref().unwrap());
    let compressed = request.header("Accept-Encoding", "gzip").send().unwrap();
    assert_eq!(
        std::io::read_to_string(flate2::read::GzDecoder::new(compressed)).unwrap(),
        file.text
    );

    let replies = at_once(0..20, |_| north.try_send("GET", &path, |request| request).unwrap());
    let refused = replies.iter().filter(|reply| reply.text != file.text);
    let named = refused.map(|reply| reply.refused(429, "rate_limited").contains("--max-queued"));
    assert_eq!(named.collect::<std::collections::BTreeSet<_>>(), [true].into());
}

/// Imports a game of 600 plies, and gives its moves and the saved game.
fn import_long_chess(user: &Client) -> (Vec<String>, Value) {
    let moves = long_chess(600);
    let saved = user.import("chess", moves.join(" ") + " *").ok()["imported"][0].take();
    (moves, saved)
}

fn resume(user: &Client, saved: &Value, terms: Value) -> Reply {
    user.post(&format!("/v1/saved-games/{}/resume", saved["id"].text()), terms)
}

#[test]
fn a_long_saved_game_is_replayed_once_for_all_who_list_its_challenge_and_stored_in_one_row() {
    let server = Server::start();
    let [north, south] = server.users();
    let (moves, saved) = import_long_chess(&north);
    let challenge = resume(&north, &saved, json!({"seat": 0})).created();
    let path = format!("/v1/challenges/{}", challenge["id"].text());

    let server = server.crash_and_restart(SANDBOX);
    let [north, south] = [north, south].map(|user| user.at(&server));
    let shown = || {
        let (lobby, inbox) =
            (south.get("/v1/challenges").ok(), north.get("/v1/users/me/inbox").ok());
        let all = [&lobby["items"][0], &inbox["challenges"][0], &south.get(&path).ok(), &challenge];
        all.iter().for_each(|one| assert_eq!(one["resumes"], saved["state"]));
    };
    shown();
    server.database.query("UPDATE challenges SET resumes = 'hidden ' || resumes");
    shown();
    server.database.query("UPDATE challenges SET resumes = substr(resumes, 8)");

    let accepted = south.accept(&path).ok();
    assert_eq!(accepted["resumes"], saved["state"]);
    let game = Game::of(&accepted, &[north, south]);
    has(&game.seen_by(0), json!({"ply": 600, "version": 600, "state": saved["state"]}));
    assert_eq!(each(&game.seats[0].all_by(&game.url("/moves"), 200), "move"), json!(moves));
    assert_eq!(game.play(&game.seen_by(0)["legal_moves"][0].text())["version"], 601);
    assert_eq!(server.database.query("SELECT entry FROM moves").len(), 3);
    tool(&["verify", "--database", &server.database.url]).unwrap();
}

#[test]
fn the_long_games_that_a_user_resumes_have_a_limit_also_if_they_are_aborted() {
    let server = Server::with(&["--max-resumed-plies=1500"]);
    let [north, south] = server.users();
    let (_, saved) = import_long_chess(&north);
    let until = |ply: u32| resume(&north, &saved, json!({"ply": ply, "opponents": ["bot:1"]}));
    for ply in [600, 200, 600, 300, 200] {
        Game::of(&until(ply).created(), std::slice::from_ref(&north)).poke(0, "/abort").ok();
    }
    assert!(until(201).refused(409, "limit_reached").contains("--max-resumed-plies"));
    resume(&south, &import_long_chess(&south).1, json!({})).created();
}
