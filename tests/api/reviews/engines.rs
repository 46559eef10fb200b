//! `--uci-engine`, with scripts as engines. They also let a test hold a review up.

use std::os::unix::fs::PermissionsExt;

use tempfile::TempDir;

use super::*;

/// The white king is in a corner, where it has one move: a1b1 at first.
const SHUFFLE: &str = "[FEN \"r6k/8/8/8/8/p7/P7/K7 w - - 0 1\"]\n\n1. Kb1 Kg8 *";
const ANSWER: &str = r#"echo "info depth 1 score cp 123"
    case $position in *a1b1) echo "bestmove h8h7" ;; *h8g8) echo "bestmove b1a1" ;; *) echo "bestmove a1b1" ;; esac"#;

struct Engine(TempDir);

impl Engine {
    /// It runs `go` before each answer, in its folder.
    fn new(go: &str) -> Self {
        Self::of(&format!(
            r#"cd "$(dirname "$0")"
            while read -r line; do case $line in
                uci) echo $$ >>started; env >environment; echo uciok ;;
                isready) echo readyok ;;
                position*) position=$line ;;
                go*) echo "$position" >>asked; {go}
                    {ANSWER} ;;
            esac; done"#
        ))
    }

    fn of(commands: &str) -> Self {
        let (engine, script) = (Self(TempDir::new().unwrap()), format!("#!/bin/sh\n{commands}"));
        // Written by another process, since a file that any thread here has open can't be run.
        let write = ["-c", r#"printf %s "$1" >"$0""#, &engine.path(), &script];
        output_of(std::process::Command::new("sh").args(write)).unwrap();
        std::fs::set_permissions(engine.path(), PermissionsExt::from_mode(0o755)).unwrap();
        engine
    }

    /// It answers only while the file `open` exists, and takes longer than a stint.
    fn gated() -> Self {
        Self::new("until [ -e open ]; do sleep 0.1; done; sleep 0.6")
    }

    fn open(&self) {
        std::fs::write(self.0.path().join("open"), "").unwrap();
    }

    fn path(&self) -> String {
        self.0.path().join("engine").to_str().unwrap().into()
    }

    fn server(&self) -> Server {
        Server::with(&["--uci-engine", &self.path()])
    }

    fn lines(&self, file: &str) -> Vec<String> {
        let text = std::fs::read_to_string(self.0.path().join(file)).unwrap_or_default();
        text.lines().map(String::from).collect()
    }

    fn running(&self) -> usize {
        let stat = |id| std::fs::read_to_string(format!("/proc/{id}/stat"));
        self.lines("started")
            .iter()
            .filter(|&id| stat(id).is_ok_and(|it| !it.contains(") Z ")))
            .count()
    }
}

#[test]
fn its_scores_are_turned_to_whites_side_and_exported_with_the_better_move() {
    let engine = Engine::new(":");
    let server = engine.server();
    let north = server.user("north");
    let save = imported(&north, "chess", SHUFFLE);
    let moves = &review(&north, &save)["moves"];
    let second =
        json!({"score": 123, "best": "h8h7", "best_notation": "Kh7", "judgement": "blunder"});
    has(moves, json!([{"score": -123, "best": "a1b1", "judgement": null}, second]));
    let file = north.get(&format!("{save}/export?review=true")).text;
    assert!(
        file.contains("1. Kb1 {[%eval -1.23]} 1... Kg8 $4 {[%eval 1.23]} (1... Kh7) *"),
        "{file}"
    );
    has(&north.import("chess", file).ok()["imported"], json!([{"ply": 2}]));
    assert_eq!(engine.lines("started").len(), 1);
    assert!(!engine.lines("environment").concat().contains("PARLOR_"));
}

#[test]
fn one_that_crashes_talks_nonsense_or_hangs_is_started_again() {
    let faults =
        ["exit 1", "echo bestmove e2e4", "cat /dev/zero | head -c 1000000; exec sleep 600"];
    at_once(faults, |fault| {
        let engine = Engine::new(&format!("if mkdir once 2>/dev/null; then {fault}; fi"));
        let server = engine.server();
        let north = server.user("north");
        let review = review(&north, &imported(&north, "chess", SHUFFLE));
        assert_eq!(each(&review["moves"], "score"), json!([-123, 123]), "{fault}");
        assert_eq!((engine.lines("started").len(), engine.running()), (2, 1));
    });
}

#[test]
fn our_own_search_stands_in_for_one_that_keeps_failing() {
    let engine = Engine::new("exit 1");
    let server = engine.server();
    let north = server.user("north");
    let mate = "[FEN \"7k/8/6K1/8/8/8/8/R7 w - - 0 1\"]\n\n1. Ra8# 1-0";
    let review = review(&north, &imported(&north, "chess", mate));
    has(&review["moves"], json!([{"score": 10_000, "mate": 0, "best": "a1a8"}]));
    assert_eq!(engine.lines("started").len(), 2);
    let refusal = tool(&["serve", "--sandbox", "--uci-engine", "/no/such/engine"]).unwrap_err();
    assert!(refusal.contains("--uci-engine: can't run /no/such/engine"), "{refusal}");
}

#[test]
fn a_hung_one_holds_up_no_game_and_dies_with_the_server_and_the_review_goes_on() {
    let engine = Engine::new("if [ $(wc -l <asked) = 2 ]; then exec sleep 600; fi; sleep 0.6");
    let server = engine.server();
    let north = server.user("north");
    let save = imported(&north, "chess", SHUFFLE);
    north.poke(&format!("{save}/review")).created();
    eventually(|| engine.lines("asked").len() >= 2);
    let terms = json!({"seat": 0, "opponents": ["bot:3"]});
    let game = Game::of(&north.try_challenge(terms).created(), std::slice::from_ref(&north));
    assert_eq!(game.post(0, "/moves?wait=60", json!({"move": "1"})).ok()["ply"], 2);
    let database = server.database.clone();
    drop(server);
    eventually(|| engine.running() == 0);

    let server = Server::on(database, &[SANDBOX, &["--uci-engine", &engine.path()]].concat());
    assert_eq!(each(&done(&north.at(&server), &save)["moves"], "score"), json!([-123, 123]));
    let from_the_start = engine.lines("asked").into_iter().filter(|line| !line.contains("moves"));
    assert_eq!(from_the_start.count(), 1);
}

#[test]
fn users_take_turns_and_each_may_wait_for_twenty() {
    let engine = Engine::gated();
    let server = engine.server();
    let (north, south) = (server.guest("north"), server.guest("south"));
    // Imports can be slow, and an engine that is held up for long is given up on.
    let [extra, saves @ ..] = [(); 21].map(|()| imported(&north, "chess", SHUFFLE));
    let late = imported(&south, "chess", SHUFFLE);
    let ask = |client: &Client, save: &str| client.poke(&format!("{save}/review"));
    for save in &saves {
        ask(&north, save).created();
    }
    ask(&north, &extra).refused(409, "limit_reached");
    ask(&south, &late).created();
    engine.open();
    done(&south, &late);
    let running = || server.database.query("SELECT id FROM reviews WHERE due_at IS NOT NULL").len();
    assert!(running() > 10, "{}", running());
    north.poke("/v1/users/me/deletion").expect(204);
    assert_eq!(running(), 0);
}

#[test]
#[ignore = "needs Debian's package stockfish"]
fn stockfish_reviews_chess_and_chess960() {
    let engine = Engine::of(r#"/usr/games/stockfish | tee -a "$(dirname "$0")/said""#);
    let server = engine.server();
    searches::check_legals_mate(&server);
    let south = server.user("south");
    let castles =
        "[Variant \"Chess960\"]\n[FEN \"4rkr1/4p1p1/8/8/8/8/8/6KR w K - 0 1\"]\n\n1. Kh2 *";
    let review = review(&south, &imported(&south, "chess", castles));
    has(
        &review["moves"],
        json!([{"best": "g1h1", "best_notation": "O-O#", "judgement": "blunder"}]),
    );
    let said = engine.lines("said").concat();
    assert!(said.contains("bestmove c4f7") && said.contains("bestmove g1h1"));
}
