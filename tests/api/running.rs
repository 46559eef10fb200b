use std::io::{BufRead, BufReader, Write};
use std::net::{TcpListener, TcpStream};
use std::process::Stdio;

use crate::harness::*;

/// Starts the server in an empty folder, expects it to fail, and gives its one line.
#[track_caller]
fn failure(flags: &[&str]) -> String {
    let folder = tempfile::tempdir().unwrap();
    let output = parlor()
        .current_dir(&folder)
        .env("PARLOR_LISTEN", "127.0.0.1:0")
        .args(flags)
        .output()
        .unwrap();
    let message = String::from_utf8(output.stderr).unwrap();
    assert_eq!((output.status.code(), message.lines().count()), (Some(1), 1), "{message}");
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
    message
}

#[test]
fn with_no_settings_it_serves_from_a_file_and_says_where() {
    let folder = tempfile::tempdir().unwrap();
    let mut command = parlor();
    command
        .current_dir(&folder)
        .env("PARLOR_LISTEN", "127.0.0.1:0")
        .env("PARLOR_LOG_FORMAT", "json");
    let mut process = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let said: Vec<_> = BufReader::new(process.stdout.take().unwrap()).lines().take(2).collect();
    let logged = BufReader::new(process.stderr.take().unwrap()).lines().next();
    let url = |line: usize| said[line].as_ref().unwrap().rsplit(' ').next().unwrap().to_owned();
    let replies = ["/healthz", "/readyz"].map(|path| Client::new(&url(0)).get(path).status);
    process.kill().unwrap();
    process.wait().unwrap();
    assert_eq!((replies, url(1)), ([200, 200], url(0) + "/docs"));
    assert!(folder.path().join("parlor.db").exists());
    has(
        &serde_json::from_str(&logged.unwrap().unwrap()).unwrap(),
        json!({"level": "INFO", "message": "started"}),
    );
}

#[test]
fn a_failure_to_start_is_one_line_with_the_cause() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = taken.local_addr().unwrap().to_string();
    assert!(failure(&["--listen", &address]).contains(&format!("can't listen on {address}")));
    drop(taken);
    let unreachable = failure(&["--database", &format!("postgres://user:hunter2@{address}/games")]);
    assert!(unreachable.contains(&address) && !unreachable.contains("hunter2"), "{unreachable}");
    assert!(failure(&["--database", "sqlite://no/such/folder.db"]).contains("no/such/folder.db"));
    assert!(failure(&["--database", "mysql://games"]).contains("postgres://"));
    for flag in ["--frozen-clock", "--start-time=2030-01-01T00:00:00Z", "--exit-with-stdin"] {
        assert!(failure(&[flag]).contains("needs --sandbox"));
    }
    assert!(failure(&["--jwt-secret", "secret"]).contains("32"));
}

#[test]
fn a_database_url_with_several_hosts_is_refused() {
    for rest in ["one:5432,two:5433/games", "one,two/games", "/games?host=one,two&port=1,2"] {
        let url =
            format!("postgres://{}", rest.replace("one", "127.0.0.1").replace("two", "127.0.0.2"));
        assert!(failure(&["--database", &url]).contains("several hosts"), "{url}");
    }
}

#[test]
fn no_secret_in_a_database_url_is_logged() {
    let silent = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = silent.local_addr().unwrap();
    drop(silent);
    let url = format!("postgres://user:a,hunter2@{address}/games?sslpassword=hunter2");
    let logged = tool(&["--database", &url, "--listen=127.0.0.1:0", "--log=debug"]).unwrap_err();
    assert!(logged.contains("sslpassword") && logged.contains("can't open"), "{logged}");
    assert!(!logged.contains("hunter2"), "{logged}");
}

#[test]
fn sandbox_and_real_databases_are_kept_apart() {
    let sandbox = Server::start().database.clone();
    assert!(failure(&["--database", &sandbox.url]).contains("only with --sandbox"));
    let real = Server::on(Database::new().into(), &[]).database.clone();
    assert!(failure(&["--database", &real.url, "--sandbox"]).contains("real games"));
    let real = Server::on(real, &[]);
    real.nobody.post("/v1/sandbox/clock", json!({"advance_s": 1})).refused(403, "sandbox_only");
    real.guest("north").try_challenge(json!({"seed": 1})).refused(403, "sandbox_only");
}

#[test]
fn a_second_server_on_a_sqlite_file_is_refused_and_the_other_commands_are_not() {
    let server = Server::on(Database::sqlite().into(), &[]);
    let (url, folder) = (&server.database.url, tempfile::tempdir().unwrap());
    let game = server.game_of("chess");
    assert!(failure(&["--database", url]).contains("another server is using it"));
    #[cfg(unix)]
    {
        let link = folder.path().join("link.db");
        std::os::unix::fs::symlink(url.trim_start_matches("sqlite://"), &link).unwrap();
        let url = format!("sqlite://{}", link.display());
        assert!(failure(&["--database", &url]).contains("another server is using it"));
    }
    let backup = folder.path().join("backup.db");
    for command in
        [&["verify"][..], &["backup", backup.to_str().unwrap()], &["reset-password", "south"]]
    {
        tool(&[command, &["--database", url]].concat()).unwrap();
    }
    game.try_move(0, "e4").ok();
}

#[test]
fn answered_moves_and_tokens_outlive_a_crash() {
    let server = Server::start();
    let game = server.game_of("chess");
    let before = game.play("e4 e5 Nf3");
    let server = server.crash_and_restart(&["--sandbox"]);
    assert_eq!(game.at(&server).seen_by(0), before);
    game.at(&server).play("Nc6");
}

#[cfg(unix)]
#[test]
fn sigterm_gives_waiters_their_normal_answer() {
    let mut server = Server::start();
    let game = server.game_of("chess");
    let terminate = || server.terminate();
    let held = || game.get(1, "?wait=60&until=my_turn");
    assert_eq!(woken_once_held(&server.nobody, held, terminate).ok()["version"], 0);
    assert!(server.process.wait().unwrap().success());
}

#[cfg(unix)]
#[test]
fn a_busy_server_stops_without_a_warning() {
    let mut command = parlor();
    command.stderr(Stdio::piped());
    let mut server = Server::launch(
        command,
        Database::new().into(),
        &["--sandbox", "--slow-client-s=3", "--database-connections=10"],
    );
    let [north] = server.users();
    let terms =
        json!({"setup": {"kind": "reversi"}, "seat": 1, "opponents": ["bot:2"]}).to_string();
    at_once(0..9, |thread| {
        if thread == 0 {
            eventually(|| server.metric("parlor_commands_total") > 5.0);
            // This keeps one HTTP worker, and the background tasks, going after the others.
            let mut slow = TcpStream::connect(north.url.trim_start_matches("http://")).unwrap();
            write!(slow, "POST /v1/guests HTTP/1.1\r\nHost: parlor\r\nContent-Length: 9\r\n\r\n{{")
                .unwrap();
            north.get("/healthz").ok();
            server.terminate();
            return drop(std::io::read_to_string(slow));
        }
        let play = || north.try_send("POST", "/v1/challenges", |it| it.body(terms.clone()));
        while play().and_then(|_| north.try_send("GET", "/v1/games", |it| it)).is_ok() {}
    });
    assert_eq!(std::io::read_to_string(server.process.stderr.take().unwrap()).unwrap(), "");
}

#[test]
fn a_move_that_the_database_refuses_does_not_fail_its_neighbours() {
    let server = Server::start();
    let players = server.users::<2>();
    let games: Vec<_> = (0..16).map(|_| Game::between(&players, json!({}))).collect();
    let blocked = &games[0].id;
    server.database.query(&format!("INSERT INTO moves VALUES ('{blocked}', 1, 1, 0, 'move 0 9')"));
    let replies = at_once(&games, |game| game.try_move(0, "5"));
    replies[0].refused(500, "internal");
    assert!(replies[1..].iter().all(|reply| reply.status == 200));
}

#[test]
fn a_statement_that_can_never_work_is_a_fault_and_not_worth_a_retry() {
    let server = Server::start();
    let game = server.game_of("chess");
    server.database.query("DROP TABLE messages");
    game.get(0, "/messages").refused(500, "internal");
    game.post(0, "/messages", json!({"text": "Hello"})).refused(500, "internal");
}

#[test]
fn a_writer_that_panics_fails_readiness_and_is_started_again() {
    let server = crate::seats::start_server(&[]);
    let players = server.users::<2>();
    let faulty = Game::between(&players, json!({"setup": {"kind": "faulty"}}));
    let sound = Game::between(&players, json!({}));
    server.nobody.get("/readyz").ok();
    eventually(|| {
        faulty.try_move(0, "end").refused(503, "unavailable");
        server.nobody.get("/readyz").status == 503
    });
    server.nobody.get("/healthz").ok();
    assert_eq!(sound.play("5")["ply"], 1);
    eventually(|| server.nobody.get("/readyz").status == 200);
    assert_eq!(faulty.seen_by(0)["ply"], 0);
}
