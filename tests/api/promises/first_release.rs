//! What came with clubs, on the data of release 0.1.0.

use std::path::Path;

use super::read;
use crate::harness::*;

const DAY_MS: i64 = 86_400_000;
const BY_RATING: &str = "/v1/leaderboards/chess?by=rating";

/// A server on that release's database, once `changes` are made to it, and north's personal token.
pub fn serve(changes: &[&str]) -> (Server, Client) {
    let release = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/releases/0.1.0");
    let database = Database::new();
    let engine = if database.is_postgres() { "postgres" } else { "sqlite" };
    database.load(&read(&release, &format!("{engine}.sql")));
    for change in changes {
        database.query(change);
    }
    let server = Server::on(database.into(), SANDBOX);
    let then: Value = serde_json::from_str(&read(&release, &format!("{engine}.json"))).unwrap();
    let north = server.nobody.bearing(&then["token"].text());
    (server, north)
}

#[test]
fn its_tokens_have_every_scope_and_its_results_give_histories_and_rankings() {
    let (server, north) = serve(&[]);
    has(&north.all("/v1/users/me/tokens"), json!([{"name": "frozen", "scopes": SCOPES}]));
    north.with_scopes(&SCOPES);
    let me = json!({"role": "member", "bot_account": false, "email_confirmed": false});
    has(&north.get("/v1/users/me").ok(), me);

    // There was one rated game, which south won.
    for (name, rating) in [("north", 1338), ("south", 1662)] {
        let history = north.all(&format!("/v1/users/{name}/ratings?kind=chess"));
        has(&history, json!([{"rating_before": 1500, "rating": rating, "deviation": null}]));
        let result = north.get(&format!("/v1/results/{}", history[0]["game_id"].text())).ok();
        assert_eq!(each(&result["players"], "rating_after"), json!([1338, 1662]));
    }
    assert_eq!(north.all("/v1/users/north/ratings?kind=reversi"), json!([]));
    let row = |name, rating| json!({"username": name, "rating": rating, "provisional": true});
    has(&north.all(BY_RATING), json!([row("south", 1662), row("north", 1338)]));

    let all = north.all("/v1/results?player=me");
    for opponent in ["south", "east"] {
        let has_opponent = |result: &&Value| {
            each(&result["players"], "username").as_array().unwrap().contains(&json!(opponent))
        };
        let shared: Vec<_> = all.as_array().unwrap().iter().filter(has_opponent).collect();
        assert!(!shared.is_empty());
        assert_eq!(north.all(&format!("/v1/results?player=me&opponent={opponent}")), json!(shared));
    }
    tool(&["verify", "--database", &server.database.url]).unwrap();
}

/// Step 6 of Glickman's paper adds (173.7178 × 0.06)² to a deviation's square in each idle period.
/// So 60 grows to 110.4 in 79 periods, and to 110.9 in 80, which are 320 days.
#[test]
fn a_well_known_rating_of_its_time_ranks_first_until_it_shows_as_provisional() {
    let played_at = jiff::Timestamp::now().as_millisecond();
    let (server, north) = serve(&[
        "UPDATE records SET deviation = 60 WHERE ranked_rating = 1338",
        &format!("UPDATE games SET updated_at = {played_at} WHERE rated"),
    ]);
    let lapses_at = played_at + 320 * DAY_MS;
    let stored = "SELECT CAST(established_until AS TEXT) FROM records WHERE established_until > 0";
    assert_eq!(server.database.query(stored), [lapses_at.to_string()]);

    let now: i64 = north.get("/healthz").header("parlor-time").parse().unwrap();
    server.advance((lapses_at - now - 500) as f64 / 1_000.0);
    let south = json!({"username": "south", "provisional": true});
    let established = json!({"username": "north", "deviation": 110, "provisional": false});
    has(&north.all(BY_RATING), json!([established, south]));
    server.advance(1);
    let lapsed = json!({"username": "north", "deviation": 111, "provisional": true});
    has(&north.all(BY_RATING), json!([south, lapsed]));
}
