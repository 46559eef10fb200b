//! Reversi as GGF.

use crate::harness::*;

const START: &str =
    "BO[8 -------- -------- -------- ---O*--- ---*O--- -------- -------- -------- *]";

fn path_of(save: &Value) -> String {
    format!("/v1/saved-games/{}", save["id"].as_str().unwrap())
}

fn ggf_of(user: &Client, save: &Value) -> String {
    user.get(&format!("{}/export?format=ggf", path_of(save))).text
}

fn save(game: &Game) -> Value {
    game.seats[0].post("/v1/saved-games", json!({"game_id": game.id})).created()
}

#[test]
fn a_game_is_exported_with_its_clock_and_the_time_of_each_move() {
    let server = Server::start();
    let clock = json!({"initial_s": 3900, "increment_s": 2});
    let game = server.game(json!({"setup": {"kind": "reversi"}, "clock": clock}));
    let date = server.advance(0)[..19].replace('-', ".").replace('T', "_");
    for (seconds, square) in [(5.0, "f5"), (1.25, "d6"), (0.0, "c3"), (61.0, "d3")] {
        server.advance(seconds);
        game.play(square);
    }
    server.advance(4000);
    let header = format!(
        "(;GM[Othello]PC[Parlor]DT[{date}.UTC]PB[north]PW[south]TI[1:05:00/00:02/00:00]TY[8]RE[-64.00:t]{START}"
    );
    let file = game.get(0, "/export?format=ggf");
    assert_eq!(file.text, format!("{header}B[f5//5.00]W[d6//1.25]B[c3//0.00]W[d3//61.00];)\n"));
    let name = format!("attachment; filename=\"reversi-{}.ggf\"", game.id);
    assert_eq!(file.header("content-disposition"), name);
    assert_eq!(ggf_of(&game.seats[0], &save(&game)), format!("{header}B[f5]W[d6]B[c3]W[d3];)\n"));
}

#[test]
fn the_result_is_blacks_lead_and_says_how_the_game_ended() {
    let server = Server::start();
    let users = server.users::<2>();
    let ends = |moves: &str, end: fn(&Game), result: &str| {
        let game = Game::between(&users, json!({"setup": {"kind": "reversi"}}));
        game.play(moves);
        end(&game);
        for file in [game.get(0, "/export?format=ggf").text, ggf_of(&users[0], &save(&game))] {
            assert!(file.contains(&format!("PW[south]TY[8]RE[{result}]BO[")), "{file}");
        }
    };
    ends("f5 d6", |_| {}, "?");
    ends("d3 c3 b3 d2 e1 d6 d7 e3 f4", |_| {}, "+64.00");
    ends("f5 d6 c3", |game| drop(game.poke(0, "/resign").ok()), "-64.00:r");
    ends("f5 d6 c3", |game| drop(game.poke(1, "/resign").ok()), "+64.00:r");
    let agree = |game: &Game| drop((game.offer(0, "draw"), game.accept(1, "draw").ok()));
    ends("f5 d6 c3", agree, "+0.00:s");
}

#[test]
fn passes_are_written_also_before_the_first_move() {
    let server = Server::start();
    let position = format!("XO------{}XO------ O", "-".repeat(48));
    let game = server.game(json!({"setup": {"kind": "reversi", "position": position}}));
    game.play("c1 c8");
    let board = format!("BO[8 *O------ {}*O------ O]", "-------- ".repeat(6));
    let file = game.get(0, "/export?format=ggf").text;
    assert!(file.ends_with(&format!("{board}W[pass]B[c1]W[pass]B[c8];)\n")), "{file}");
}

#[test]
fn an_imported_games_tags_become_properties_that_any_reader_can_delimit() {
    let server = Server::start();
    let user = server.user("north");
    let export = |tags: &str| {
        let report = user.import("reversi", format!("{tags}\n1. F5 D6\n")).ok();
        ggf_of(&user, &report["imported"][0])
    };
    let tags = "[Event \"Open\"]\n[Date \"1981\"]\n[Black \"A [b];) é\\\\\"]\n[Result \"20-44\"]";
    assert_eq!(
        export(tags),
        format!(
            "(;GM[Othello]PC[Open]DT[1981]PB[A (b),) é\\]PW[?]TY[8]RE[-24.00]{START}B[f5]W[d6];)\n"
        )
    );
    assert!(export("[Result \"1-0\"]\n[TY \"10\"]\n[RE \"-2\"]").contains("TY[8]RE[+64.00]"));
    assert!(export("[Result \"32-32\"]").contains("RE[+0.00]"));
}

#[test]
fn each_format_has_its_own_etag_and_one_that_the_kind_lacks_is_refused() {
    let server = Server::start();
    let users = server.users::<2>();
    let [reversi, chess] =
        ["reversi", "chess"].map(|kind| Game::between(&users, json!({"setup": {"kind": kind}})));
    let user = &users[0];
    for path in [reversi.url(""), path_of(&save(&reversi))] {
        let url = |query: &str| format!("{path}/export{query}");
        let (usual, ggf) = (user.get(&url("")), user.get(&url("?format=ggf")));
        assert_eq!(user.get(&url("?format=pgn")).text, usual.text);
        assert_eq!(usual.text.matches('[').count(), 5, "{}", usual.text);
        assert!(ggf.header("content-disposition").ends_with(".ggf\""));
        assert_eq!(user.get_unless(&url("?format=ggf"), &usual.tag()).status, 200);
        assert_eq!(user.get_unless(&url("?format=ggf"), &ggf.tag()).status, 304);
        let message = user.get(&url("?format=wtb")).invalid("format");
        assert!(message.contains("pgn") && message.contains("ggf"), "{message}");
    }
    for path in [chess.url(""), path_of(&save(&chess))] {
        let message = user.get(&format!("{path}/export?format=ggf")).invalid("format");
        assert!(message.contains("chess") && message.contains("pgn"), "{message}");
    }
}

#[test]
fn an_imported_game_has_its_players_and_result_and_is_exported_as_it_came() {
    let server = Server::start();
    let user = server.user("north");
    let header = "PC[GGS/os]DT[945277754]PB[José]PW[b]RB[1897.01]TI[05:00//02:00]TY[8k]KM[-0.500]";
    let game = format!("(;GM[Othello]{header}RE[-40.00:r]{START}B[f5]W[d6];)\n");
    let report = user.import("reversi", format!("(;GM[Othello]TY[10];)\n1 {game}")).ok();
    has(&report["rejected"][0], json!({"index": 1, "line": 1, "code": "unsupported_variant"}));
    let save = &report["imported"][0];
    has(save, json!({"players": ["José", "b"], "result": "0-1", "ply": 2}));
    assert_eq!(ggf_of(&user, save), game);
}

#[test]
fn a_wthor_file_is_imported_and_can_be_exported_as_ggf() {
    let server = Server::start();
    let user = server.user("north");
    let mut file = vec![20, 7, 5, 22, 2, 0, 0, 0, 0, 0, 0xBD, 7, 8, 0, 24, 0];
    file.extend([1, 0, 2, 0, 3, 0, 30, 32, 56, 64]);
    file.resize(16 + 68 + 10, 0);
    let report = user.import("reversi", file.clone()).ok();
    has(&report["rejected"][0], json!({"index": 2, "line": 2, "code": "malformed_game"}));
    let save = &report["imported"][0];
    has(save, json!({"players": [null, null], "result": "0-1", "tags": {"WhiteNumber": "3"}}));
    let header = "DT[1981]PB[?]PW[?]TY[8]RE[-4.00]";
    assert_eq!(ggf_of(&user, save), format!("(;GM[Othello]{header}{START}B[f5]W[d6];)\n"));
    user.import("chess", file).invalid("body");
}
