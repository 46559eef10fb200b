//! What a release has promised for good: its contract, its settings, its seeds and its data. Each
//! has a folder in `tests/releases`, which is never edited.

mod breaks;
mod first_release;
mod forms;
mod reshapings;
mod seeds;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::harness::contract::CONTRACT;
use crate::harness::*;

fn releases() -> Vec<PathBuf> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/releases");
    let entries = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    let releases: Vec<PathBuf> = entries.filter(|path| path.is_dir()).collect();
    assert!(!releases.is_empty());
    releases
}

fn read(release: &Path, name: &str) -> String {
    std::fs::read_to_string(release.join(name)).unwrap()
}

#[test]
fn the_contract_breaks_no_released_one() {
    for release in releases() {
        let released = serde_json::from_str(&read(&release, "openapi.json")).unwrap();
        assert_eq!(breaks::between(&released, &CONTRACT), [""; 0], "{release:?}");
    }
}

/// The words of the refusal are those of the last build without custom games.
#[test]
fn a_server_that_never_had_a_custom_game_neither_shows_nor_takes_that_variant() {
    let server = Server::start();
    let kinds = server.nobody.all("/v1/game-kinds");
    assert_eq!(each(&kinds, "kind"), json!(["chess", "reversi", "tictactoe", "holdem", "ulti"]));
    assert!(!kinds.to_string().contains("custom"), "{kinds}");
    let north = server.guest("north");
    for setup in [json!({"kind": "custom"}), json!({"kind": "custom", "game": "pig"})] {
        for path in ["/v1/challenges", "/v1/seeks"] {
            assert_eq!(
                north.post(path, json!({"setup": setup})).invalid("setup.kind"),
                r#"setup.kind: must be "chess", "reversi", "tictactoe", "holdem" or "ulti", not "custom""#
            );
        }
    }
}

#[test]
fn every_released_command_flag_and_variable_is_still_there() {
    for release in releases() {
        for line in read(&release, "settings.txt").lines() {
            let (command, name) = line.split_once(' ').unwrap();
            let help = tool(&[command, "--help"]).unwrap();
            assert!(help.split([' ', '\n', '=', ']']).any(|word| word == name), "{line} is gone");
        }
    }
}

#[test]
fn a_released_database_opens_whole_and_plays_on() {
    for release in releases() {
        let database = Arc::new(Database::new());
        let engine = if database.is_postgres() { "postgres" } else { "sqlite" };
        database.load(&read(&release, &format!("{engine}.sql")));
        let server = Server::on(database.clone(), SANDBOX);
        let verify = || tool(&["verify", "--database", &database.url]).unwrap();
        verify();
        let then: Value = serde_json::from_str(&read(&release, &format!("{engine}.json"))).unwrap();
        let north = server.nobody.bearing(&then["token"].text());
        for (path, answer) in then["answers"].as_object().unwrap() {
            has(&north.get(path).ok(), answer.clone());
        }
        let log_in = |name: &Value| {
            let credentials = json!({"username": name, "password": PASSWORD});
            server.nobody.logged_in(&server.nobody.post("/v1/auth/login", credentials).ok())
        };
        let active = north.all("/v1/games?status=active&player=me");
        assert!(active.as_array().unwrap().len() >= 5);
        let (mine, inbox) =
            (north.get("/v1/updates?mine=true").ok(), north.get("/v1/users/me/inbox").ok());
        let challenges = |answer: &Value| -> BTreeSet<String> {
            answer["challenges"].as_array().unwrap().iter().map(Value::to_string).collect()
        };
        assert_eq!(challenges(&mine), challenges(&inbox));
        assert_eq!(mine["games"].as_array().unwrap().len(), active.as_array().unwrap().len());
        for game in active.as_array().unwrap().iter().filter(|it| it["tournament_id"].is_null()) {
            let mover =
                log_in(&game["players"][game["turn"].as_u64().unwrap() as usize]["username"]);
            let game = Game::of(&json!({"game_id": game["id"]}), &[mover]);
            game.try_move(0, &game.seen_by(0)["legal_moves"][0].text()).ok();
            game.poke(0, "/resign").ok();
        }
        for running in north.all("/v1/tournaments?status=running").as_array().unwrap() {
            let (id, organiser) = (running["id"].text(), north.clone());
            let players = ["north", "south", "east"].map(|name| log_in(&json!(name))).into();
            Tournament { path: format!("/v1/tournaments/{id}"), id, organiser, players }.play_out(
                |game| {
                    game.try_move(0, "e4").ok();
                    game.try_move(1, "e5").ok();
                    game.poke(1, "/resign").ok();
                },
            );
        }
        for save in north.all("/v1/saved-games").as_array().unwrap() {
            // A custom game that hid something can't be resumed.
            let status = if save["kind"] == "liars-dice" { 403 } else { 201 };
            north.poke(&format!("/v1/saved-games/{}/resume", save["id"].text())).expect(status);
        }
        let invitation = north.all("/v1/challenges?role=received")[0]["id"].text();
        assert!(north.accept(&format!("/v1/challenges/{invitation}")).ok()["game_id"].is_string());
        verify();
    }
}

#[test]
fn the_data_of_the_first_release_answers_filters_and_fields_that_came_later() {
    let (_server, north) = first_release::serve(&[]);
    let items = |path: &str| north.all(path).as_array().unwrap().clone();
    let any = |list: &Value, holds: fn(&Value) -> bool| list.as_array().unwrap().iter().any(holds);
    let is_part = |path: &str, filter: &str, holds: &dyn Fn(&Value) -> bool| {
        let (some, rest): (Vec<_>, Vec<_>) = items(path).into_iter().partition(holds);
        assert!(!some.is_empty() && !rest.is_empty(), "{filter} has nothing to tell apart");
        assert_eq!(items(&format!("{path}&{filter}")), some, "{filter}");
    };
    let has_free_seat = |one: &Value| any(&one["seats"], |seat| seat["username"].is_null());
    is_part("/v1/challenges?status=open", "free_seat=true", &has_free_seat);
    let has_bot = |game: &Value| any(&game["players"], |player| player["bot"] == true);
    is_part("/v1/games?status=active", "bots=true", &has_bot);
    is_part("/v1/games?status=active", "bots=false", &|game| !has_bot(game));
    is_part("/v1/results?player=me", "outcome=loss", &|one| one["players"][0]["outcome"] == "loss");

    // There was one rated game, which moved both ratings.
    for game in items("/v1/games?player=me") {
        for player in game["players"].as_array().unwrap() {
            assert_eq!(player["has_rating"], player["rating"] != 1500, "{game}");
        }
    }
    let reti = json!({"imported": true, "players": ["Réti", null], "result": null, "over": false});
    has(&north.all("/v1/saved-games?q=RÉTI"), json!([reti]));
    let own = json!({"name": "my chess", "imported": false, "players": ["north", "south"]});
    has(&north.all("/v1/saved-games?q=my&kind=chess"), json!([own]));
}

#[test]
fn a_database_from_a_newer_release_is_refused_untouched() {
    let server = Server::start();
    server.game_of("chess");
    let database = server.database.clone();
    drop(server);
    // It has none of this release's migrations either, so there would be work to do.
    database.query("UPDATE _sqlx_migrations SET version = version + 9000");
    if !database.is_postgres() {
        database.query("PRAGMA journal_mode = DELETE");
    }
    let content = || match database.url.strip_prefix("sqlite://") {
        Some(file) => std::fs::read(file).unwrap(),
        None => {
            let rows = "SELECT xmin::text FROM settings UNION ALL SELECT xmin::text FROM pg_class
                UNION ALL SELECT xmin::text FROM _sqlx_migrations ORDER BY 1";
            database.query(rows).join(" ").into()
        }
    };
    let before = content();
    for command in [
        &["serve", "--sandbox", "--listen=127.0.0.1:0"][..],
        &["verify"],
        &["reset-password", "north"],
    ] {
        let failure = tool(&[command, &["--database", &database.url]].concat()).unwrap_err();
        assert!(failure.contains("a newer release"), "{failure}");
    }
    assert!(content() == before);
}
