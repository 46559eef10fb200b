//! Chess endings in which the opponent could not mate, by the FIDE Laws of 2023.

use crate::harness::*;

const BARE_KING: &str = "8/8/8/4k3/8/8/4P3/4K3 w - - 0 1";
const ROOK_MUST_BE_TAKEN: (&str, &str) = ("8/2kr4/8/K7/8/8/8/8 w - - 0 1", "Ka6 Rd8 Ka7 Ra8+");
const WALL: (&str, &str) = ("8/8/4k3/1p1p1p1p/1P1P1P1P/4K3/8/8 w - - 0 1", "Kd3 Kd6");

fn timed(players: &[Client], fen: &str) -> Game {
    let setup = json!({"kind": "chess", "fen": fen});
    Game::between(players, json!({"setup": setup, "clock": {"initial_s": 60}}))
}

/// The winners when White resigns, and when White runs out of time.
fn winners(
    server: &Server,
    players: &[Client],
    (fen, moves): (&str, &str),
    revision: u32,
) -> Value {
    let [resigned, late] = [(); 2].map(|()| timed(players, fen));
    server.database.query(&format!(
        r#"UPDATE moves SET entry = replace(entry, '"revision":2', '"revision":{revision}')
        WHERE game_id IN ('{}', '{}')"#,
        resigned.id, late.id
    ));
    resigned.play(moves);
    late.play(moves);
    let resigned = resigned.poke(0, "/resign").ok()["result"].take();
    server.advance(60);
    let late = late.seen_by(0)["result"].take();
    assert_eq!([&resigned["termination"], &late["termination"]], ["resignation", "timeout"]);
    json!([resigned["winner"], late["winner"]])
}

#[test]
fn nobody_wins_by_resignation_or_on_time_who_could_not_mate() {
    let server = Server::start();
    let players = server.users::<2>();
    for game in [(BARE_KING, "e3 Kd5"), ROOK_MUST_BE_TAKEN, WALL] {
        assert_eq!(winners(&server, &players, game, 2), json!([null, null]), "{game:?}");
    }
    for game in [
        // The rook need not be taken yet.
        (ROOK_MUST_BE_TAKEN.0, "Ka6 Rd8"),
        // The wall has a gap on the h-file.
        ("8/8/4k3/1p1p1p2/1P1P1P2/4K3/8/8 w - - 0 1", "Kd3 Kd6"),
        // A knight mates a king that its own pawn hems in.
        ("8/8/8/3nk3/8/8/P7/K7 w - - 0 1", "Kb1 Kd4"),
    ] {
        assert_eq!(winners(&server, &players, game, 2), json!([1, 1]), "{game:?}");
    }
}

#[test]
fn games_of_the_first_revision_keep_its_results_and_verify() {
    let server = Server::start();
    let players = server.users::<2>();
    assert_eq!(winners(&server, &players, (BARE_KING, "e3 Kd5"), 1), json!([1, null]));
    for game in [ROOK_MUST_BE_TAKEN, WALL] {
        assert_eq!(winners(&server, &players, game, 1), json!([1, 1]), "{game:?}");
    }
    tool(&["verify", "--database", &server.database.url]).unwrap();
}

#[test]
fn a_save_of_the_first_revision_is_played_on_by_the_present_rules() {
    let server = Server::start();
    let [north] = server.users();
    let import = north.import("chess", format!("[FEN \"{BARE_KING}\"]\n1. e3 Kd5 *")).ok();
    server.database.query(
        r#"UPDATE saved_games SET content = replace(content, '"revision":2', '"revision":1')"#,
    );
    let path = format!("/v1/saved-games/{}/resume", import["imported"][0]["id"].text());
    let challenge = north.post(&path, json!({"seat": 0, "opponents": ["bot:1"]})).created();
    let resigned = Game::of(&challenge, &[north]).poke(0, "/resign").ok();
    has(&resigned["result"], json!({"termination": "resignation", "winner": null}));
}
