//! The database holds each module, so its games need no file.

use super::*;

/// Games of the examples in several states, with a save and an open challenge.
struct Played {
    players: [Client; 2],
    running: Game,
    challenge: String,
    paths: Vec<String>,
    answers: Vec<String>,
}

impl Played {
    fn on(server: &Server) -> Self {
        let players = server.users::<2>();
        let [ended, running] =
            [(); 2].map(|()| start("connect-four", &players, json!({"rated": true})));
        ended.play(RED_WINS);
        running.play("1 2 1");
        let dice = start("liars-dice", &players, json!({}));
        dice.play("1x2 liar 1x3");
        let challenge = players[0].challenge(json!({"setup": setup("pig", 2)}));
        let mut paths = vec![save(&players[0], &dice), challenge.clone(), ended.path];
        paths.extend(["", "?ply=1", "/moves", "/drawing", "/board.txt"].map(|rest| dice.url(rest)));
        let lists = [
            "games",
            "games?kind=liars-dice",
            "results",
            "saved-games",
            "challenges",
            "leaderboards/connect-four",
            "users/me/inbox",
        ];
        paths.extend(lists.map(|list| format!("/v1/{list}")));
        let mut played = Self { players, running, challenge, paths, answers: Vec::new() };
        played.answers = played.answers_of(server);
        played
    }

    fn answers_of(&self, server: &Server) -> Vec<String> {
        let answer = |path: &String| {
            let reply = self.players[0].at(server).get(path);
            reply.ok();
            reply.text
        };
        self.paths.iter().map(answer).collect()
    }

    /// Checks a server that has never had the files.
    fn go_on_at(&self, server: &Server) {
        for (now, before) in self.answers_of(server).iter().zip(&self.answers) {
            assert_eq!(now, before);
        }
        assert_eq!(self.running.at(server).play("2 1 2 1")["result"]["winner"], 0);
        let south = self.players[1].at(server);
        assert!(south.accept(&self.challenge).ok()["game_id"].is_string());
        assert_eq!(south.all("/v1/game-kinds").as_array().unwrap().len(), 5);
        let refusal = south.try_challenge(json!({"setup": setup("pig", 2)}));
        says(&refusal.invalid("setup.game"), "offers no custom games");
        verify(server);
    }
}

#[test]
fn after_a_restart_without_the_folder_its_games_are_shown_listed_and_finished() {
    let server = with_examples();
    let played = Played::on(&server);
    played.go_on_at(&server.crash_and_restart(SANDBOX));
}

#[test]
fn after_a_restart_without_the_folder_a_bot_moves_and_a_clock_runs_out() {
    let server = with_examples();
    let north = server.guest("north");
    let terms = json!({
        "setup": setup("goofspiel", 2), "seat": 0, "opponents": ["bot:1"], "clock": {"per_move_s": 9},
    });
    let game = Game::of(&north.try_challenge(terms).created(), &[north]);
    let server = server.crash_and_restart(SANDBOX);
    for card in ["1", "2"] {
        game.at(&server).post(0, "/moves?wait=60", json!({"move": card})).ok();
    }
    eventually(|| game.at(&server).seen_by(0)["ply"] == 5);
    let server = server.crash_and_restart(SANDBOX);
    server.advance(9);
    eventually(|| server.database.query("SELECT status FROM games") == ["finished"]);
}

#[test]
#[ignore = "needs PARLOR_TEST_POSTGRES"]
fn a_server_without_the_files_serves_the_games_of_one_that_came_later() {
    let plain = Server::on(postgres().into(), SANDBOX);
    let server = plain.twin(&["--games", EXAMPLE_GAMES]);
    let played = Played::on(&server);
    played.go_on_at(&plain);
}

#[test]
#[ignore = "needs PARLOR_TEST_POSTGRES"]
fn a_copy_takes_the_modules_along() {
    let flags = [SANDBOX, &["--games", EXAMPLE_GAMES]].concat();
    let (server, target) = (Server::on(Database::sqlite().into(), &flags), postgres());
    let (played, source) = (Played::on(&server), server.database.clone());
    drop(server);
    tool(&["copy", "--from", &source.url, "--to", &target.url]).unwrap();
    played.go_on_at(&Server::on(target.into(), SANDBOX));
}

#[test]
fn verify_notices_a_module_that_has_been_changed_and_a_move_that_it_refuses() {
    let server = with_examples();
    let played = Played::on(&server);
    let spoil = |table: &str, column: &str, [sound, spoilt]: [&str; 2]| {
        let replace = |from, to| {
            let sql = format!("UPDATE {table} SET {column} = replace({column}, '{from}', '{to}')");
            server.database.query(&sql);
        };
        replace(sound, spoilt);
        let failure = tool(&["verify", "--database", &server.database.url]).unwrap_err();
        replace(spoilt, sound);
        failure
    };
    let failure = spoil("modules", "source", ["Drop a disc", "Drop a coin"]);
    says(&failure, &format!("game {}: ", played.running.id));
    says(&failure, "of connect-four: it has been changed");
    says(&failure, "2 of 4 games and saved games are faulty");
    says(&spoil("moves", "entry", ["1x3", "1x9"]), "1 of 4 games and saved games are faulty");
    verify(&server);
}

#[test]
fn deleting_an_account_leaves_its_custom_games_also_on_a_server_that_has_not_loaded_them() {
    let server = with_examples();
    let players = server.guests(3);
    let (duel, table) =
        (start("pig", &players[..2], json!({})), start("liars-dice", &players, json!({})));
    duel.play("roll");
    table.play("1x2");
    save(&players[0], &table);
    let server = server.crash_and_restart(SANDBOX);
    players[0].at(&server).poke("/v1/users/me/deletion").expect(204);
    has(&duel.at(&server).seen_by(1)["result"], json!({"termination": "resignation", "winner": 1}));
    has(
        &table.at(&server).try_move(1, "1x2").ok(),
        json!({"state": {"view": {"dice": [0, 5, 5]}}}),
    );
    assert_eq!(server.database.query("SELECT name FROM saved_games"), [""; 0]);
    verify(&server);
}

#[test]
fn a_game_that_caught_an_overflow_of_the_stack_replays_in_another_process() {
    let host = Host::counting(
        "moves: ({ depth }) => [`at ${depth}`],
        play(state) { const down = () => { try { return 1 + down(); } catch { return 0; } }; state.depth = down(); },",
    );
    let game = start("counting", &host.server.guests(2), json!({}));
    let next = game.try_move(0, "at undefined").ok()["legal_moves"][0].text();
    game.try_move(0, &next).ok();
    verify(&host.server);
}
