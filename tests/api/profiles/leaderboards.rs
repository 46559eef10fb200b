//! Where provisional ratings and bot accounts stand. The figures are found as in `ratings.rs`.

use super::*;
use crate::club::set_bot_account;

/// Each line as its rank, its name, its rating and a `?` if that is provisional.
#[track_caller]
fn board(server: &Server, query: &str) -> Vec<String> {
    let path = format!("/v1/leaderboards/tictactoe?{query}");
    let lines = server.nobody.all_by(&path, 1);
    assert_eq!(lines, server.nobody.all_by(&path, 50));
    let line = |it: &Value| {
        let mark = if it["provisional"] == true { "?" } else { "" };
        format!("{} {} {}{mark}", it["rank"], it["username"].text(), it["rating"])
    };
    lines.as_array().unwrap().iter().map(line).collect()
}

/// Two players who win by turns have a deviation of 111.7 after 13 games, and of 107.4 after 14.
/// That grows to 110.4 in six idle periods, and to 110.9 in seven.
#[test]
fn provisional_ratings_rank_last_also_those_that_idle_time_has_made_so() {
    let server = Server::start();
    let [north, south, east, west] = server.users();
    let [winner, loser] = ["winner", "loser"].map(|name| server.user(name));
    beat_rated(&east, &west);
    beat_rated(&winner, &loser);
    let pair = [&north, &south];
    let play = |number: usize| beat_rated(pair[number % 2], pair[1 - number % 2]);
    (0..13).for_each(|number| drop(play(number)));
    let mixed = |better: &str, worse: &str| {
        ["1 east 1662?", "1 winner 1662?", better, worse, "5 west 1338?", "5 loser 1338?"]
            .map(String::from)
    };
    assert_eq!(board(&server, "by=rating"), mixed("3 north 1518?", "4 south 1482?"));

    play(13);
    let newcomers = ["3 east 1662?", "3 winner 1662?", "5 west 1338?", "5 loser 1338?"];
    let established = [&["1 south 1516", "2 north 1484"], &newcomers[..]].concat();
    assert_eq!(board(&server, "by=rating"), established);
    server.advance(7 * PERIOD - 1);
    assert_eq!(board(&server, "by=rating"), established);
    has(&north.get("/v1/users/me").ok()["records"], json!([{"deviation": 110}]));
    verify(&server).unwrap();
    server.advance(1);
    assert_eq!(board(&server, "by=rating"), mixed("3 south 1516?", "4 north 1484?"));
    verify(&server).unwrap();

    play(14);
    assert_eq!(board(&server, "by=rating")[2..], newcomers);
}

#[test]
fn a_bot_account_is_one_for_good_and_is_ranked_only_on_request() {
    let server = Server::start();
    let [north, south, east] = server.users();
    let account = json!({"username": "west", "password": PASSWORD, "bot_account": true});
    let west = server.nobody.logged_in(&server.nobody.post("/v1/users", account).created());
    beat_rated(&west, &south);
    beat_rated(&north, &east);
    let all = ["1 west 1662?", "1 north 1662?", "3 south 1338?", "3 east 1338?"];
    let check = |people: &[&str]| {
        for by in ["points", "rating"] {
            assert_eq!(board(&server, &format!("by={by}")), people);
            assert_eq!(board(&server, &format!("by={by}&bot_accounts=true")), all);
        }
    };
    set_bot_account(&north, false).ok();
    check(&["1 north 1662?", "2 south 1338?", "2 east 1338?"]);
    set_bot_account(&north, true).ok();
    set_bot_account(&north, false).refused(403, "forbidden");
    check(&["1 south 1338?", "1 east 1338?"]);
    verify(&server).unwrap();
}

#[test]
fn verify_finds_a_wrong_column_of_a_history_a_head_to_head_or_a_leaderboard() {
    let server = Server::start();
    let [north, south] = server.users();
    let (game, user) = (beat_rated(&north, &south).id, north.get("/v1/users/me").ok()["id"].text());
    let cases = [
        ("players", "rated = FALSE", "rated = TRUE"),
        ("players", "opponent_id = 'x' || opponent_id", "opponent_id = substr(opponent_id, 2)"),
        ("records", "bot_account = TRUE", "bot_account = FALSE"),
        ("records", "rating_order = NULL", "rating_order = 1662"),
        ("records", "rating_order = 1001662", "rating_order = 1662"),
        ("records", "established_until = 9000000000000", "established_until = NULL"),
        (
            "records",
            "rating_order = 1001700, established_until = 9000000000000",
            "rating_order = 1662, established_until = NULL",
        ),
        ("records", "rating = rating + 100", "rating = rating - 100"),
    ];
    for (table, wrong, right) in cases {
        let set = |change: &str| {
            server.database.query(&format!("UPDATE {table} SET {change} WHERE user_id = '{user}'"))
        };
        set(wrong);
        let output =
            parlor().args(["verify", "--database", &server.database.url]).output().unwrap();
        let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        let culprit = if table == "players" { &game } else { &user };
        assert!(!output.status.success() && said.contains(culprit), "{wrong}: {said}");
        set(right);
    }
    verify(&server).unwrap();
}
