//! `--start-time` and `--exit-with-stdin`.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use super::reset;
use crate::harness::*;

const START: [&str; 2] = ["--start-time", "2030-01-01T01:00:00+01:00"];

#[test]
fn the_clock_begins_at_the_start_time_and_a_reset_returns_to_it() {
    let servers = Server::as_many_as_two(&START);
    for server in &servers {
        // As `date -d 2030-01-01Z +%s` gives it.
        assert_eq!(server.nobody.get("/healthz").header("parlor-time"), "1893456000000");
    }
    assert_eq!(servers[0].advance(90), "2030-01-01T00:01:30.000Z");
    assert_eq!(reset(&servers[0]), "2030-01-01T00:00:00.000Z");
}

#[test]
fn a_clock_that_is_not_frozen_runs_on_from_it_also_in_the_past() {
    let flags = ["--sandbox", "--start-time", "1999-12-31T12:00:00Z"];
    let server = Server::on(Database::new().into(), &flags);
    let game = server.game(json!({"clock": {"per_move_s": 1}, "moves": ["1", "5"]}));
    let over = game.get(1, "?until=my_turn&wait=60").ok();
    assert_eq!(over["result"]["termination"], "timeout");
    assert!(over["updated_at"].text().starts_with("1999-12-31T12:0"), "{over}");
    assert!(server.advance(3_600).starts_with("1999-12-31T13:0"));
    assert!(reset(&server).starts_with("1999-12-31T12:00"));
}

#[test]
fn a_restart_never_sets_the_clock_back_under_the_games() {
    let server = Server::with(&START);
    server.guest("north");
    let later = server.advance(60);
    let server = server.crash_and_restart(&[SANDBOX, &START].concat());
    assert_eq!(server.advance(0), later);
    let server = server.crash_and_restart(SANDBOX);
    assert_eq!(server.advance(0), later);
    let database = server.database.clone();
    drop(server);
    let start_at = |time| {
        let rest = ["--listen", "127.0.0.1:0", "--database", &database.url, "--start-time", time];
        tool(&[SANDBOX, &rest].concat()).unwrap_err()
    };
    assert!(start_at("2031-01-01T00:00:00Z").contains("another --start-time"));
    for time in ["2030-01-01", "tomorrow", "1969-01-01T00:00:00Z", "2300-01-01T00:00:00Z"] {
        assert!(start_at(time).contains("a time looks like 2030-01-01T00:00:00Z"));
    }
}

#[test]
fn it_ends_with_its_stdin_and_tidies_up_though_nobody_reads_its_log() {
    let folder = tempfile::tempdir().unwrap();
    let mut command = parlor();
    command.args(["--sandbox", "--exit-with-stdin", "--listen", "127.0.0.1:0"]);
    command.envs(["TMPDIR", "TMP"].map(|name| (name, folder.path())));
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut process = command.spawn().unwrap();
    let greeting = BufReader::new(process.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    drop(process.stderr.take());
    process.stdin.as_ref().unwrap().write_all(b"\xFF input is ignored\n").unwrap();
    let client = Client::new(greeting.rsplit(' ').next().unwrap());
    let tag = client.get("/v1/challenges").tag();
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);

    let held = || client.get_unless("/v1/challenges?wait=60", &tag);
    woken_once_held(&client, held, || drop(process.stdin.take())).expect(304);
    drop(client);
    assert!(process.wait().unwrap().success());
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}
