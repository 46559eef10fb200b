use rand::rngs::ChaCha12Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::harness::*;

#[test]
fn chess_is_exported_as_pgn_with_its_clocks_and_termination() {
    let server = Server::start();
    let fen = "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1";
    let setup = json!({"kind": "chess", "fen": fen});
    let game = server.game(json!({"setup": setup, "clock": {"initial_s": 600, "increment_s": 2}}));
    let date = server.advance(5)[..10].replace('-', ".");
    game.play("e5 Nf3");
    server.advance(600);
    let file = game.get(0, "/export");
    assert_eq!(
        file.header("content-disposition"),
        format!("attachment; filename=\"chess-{}.pgn\"", game.id)
    );
    assert_eq!(
        file.text,
        format!(
            r#"[Event "Casual chess game"]
[Site "Parlor"]
[Date "{date}"]
[Round "-"]
[White "north"]
[Black "south"]
[Result "1-0"]
[TimeControl "600+2"]
[Termination "time forfeit"]
[SetUp "1"]
[FEN "{fen}"]

1... e5 {{[%clk 0:09:57]}} 2. Nf3 {{[%clk 0:10:02]}} 1-0

"#
        )
    );
    let untimed = Game::between(&game.seats, json!({"setup": setup}));
    untimed.play("e5 Nf3");
    assert!(untimed.get(0, "/export").text.ends_with("\n1... e5 2. Nf3 *\n\n"));
}

#[test]
fn the_other_kinds_are_exported_in_their_formats() {
    let server = Server::start();
    let users = server.users::<3>();
    let export = |seats: usize, terms: Value, moves: &str| {
        let game = Game::between(&users[..seats], terms);
        game.play(moves);
        game.get(1, "/export").text
    };
    let reversi = export(2, json!({"setup": {"kind": "reversi"}}), "d3 c3 b3 d2 e1 d6 d7 e3 f4");
    let ending = "[Result \"64-0\"]\n[Black \"north\"]\n[White \"south\"]\n1. D3 C3\n2. B3 D2\n3. E1 D6\n4. D7 E3\n5. F4\n\n";
    assert!(reversi.ends_with(ending), "{reversi}");
    let holdem = json!({"setup": {"kind": "holdem"}, "decks": ["As Ah Ks Kh 2c 7d 9h Jc 3s"]});
    let hands = export(2, holdem, "call, check, bet 20, fold, call");
    let actions =
        "['d dh p1 KsKh', 'd dh p2 ????', 'p2 cc', 'p1 cc', 'd db 2c7d9h', 'p1 cbr 20', 'p2 f']";
    assert!(
        hands.contains(actions)
            && hands.contains("_betting = 'pot_limit'")
            && !hands.contains("[2]"),
        "{hands}"
    );
    let deck = "Ah Th Kh Oh Uh 9h 8h 7h Ab Tb Kb Ob Ub 9b 8b 7b Al Tl Kl Ol Ul 9l 8l 7l Aa Ta Ka Oa Ua 9a 8a 7a";
    let moves = "discard Kb Ob, bid betli, pass, pass, pass, play Ah, play 7b, play 7a";
    let ulti = export(3, json!({"setup": {"kind": "ulti"}, "decks": [deck]}), moves);
    assert!(
        ulti.contains("  north: discard ?? ??\n")
            && ulti.ends_with("Scores: north -10, south 5, east 5.\n"),
        "{ulti}"
    );
}

#[test]
fn export_then_import_gives_the_same_game() {
    let server = Server::start();
    let users = server.users::<2>();
    let setups = [
        json!({"kind": "chess"}),
        json!({"kind": "chess", "fen": "r3k2r/1P4p1/8/2pP4/8/8/1p4P1/R3K2R b KQkq - 3 40"}),
        json!({"kind": "reversi"}),
        json!({"kind": "reversi", "position": format!("{0}---XO------XXX--{0} O", "-".repeat(24))}),
        json!({"kind": "tictactoe"}),
    ];
    for seed in 0..20 {
        println!("seed {seed}");
        let rng = &mut ChaCha12Rng::seed_from_u64(seed);
        let clock = rng.random_bool(0.5).then(|| json!({"initial_s": 60}));
        let game =
            Game::between(&users, json!({"setup": setups[seed as usize % 5], "clock": clock}));
        let mut seen = game.seen_by(0);
        for _ in 0..rng.random_range(0..70) {
            let Some(seat) = seen["turn"].as_u64().map(|seat| seat as usize) else { break };
            let chosen =
                game.seen_by(seat)["legal_moves"].as_array().unwrap().choose(rng).unwrap().text();
            seen = game.try_move(seat, &chosen).ok();
        }
        let file = game.get(0, "/export").text;
        let report = users[0].import(&seen["kind"].text(), file.clone()).ok();
        let same = json!({"setup": seen["setup"], "ply": seen["ply"], "state": seen["state"]});
        has(&report, json!({"imported": [same], "rejected": []}));
        let saved = format!("/v1/saved-games/{}", report["imported"][0]["id"].text());
        assert_eq!(
            each(&users[0].all_by(&format!("{saved}/moves"), 50), "move"),
            each(&users[0].all_by(&game.url("/moves"), 50), "move")
        );
        assert!(clock.is_some() || users[0].get(&format!("{saved}/export")).text == file);
    }
}

#[test]
fn a_bad_game_is_reported_and_the_others_are_kept() {
    let server = Server::start();
    let [north] = server.users();
    let file = b"[White \"R\xE9ti\"]\r\n[Black \"a \\\"b\\\" ]\x1B\"]\r\n1. Nf3 1-0\r\n\r\n[White \"x\"]\r\n1. e4 e5\r\n2. Ke3\r\n[White \"y\"]\r\n1. d4";
    let report = north.import("chess", file).ok();
    has(
        &report,
        json!({
            "imported": [{"ply": 1, "tags": {"White": "Réti", "Black": "a \"b\" ]\u{1b}"}}, {"name": "y"}],
            "rejected": [{"index": 2, "line": 7, "code": "illegal_move"}],
        }),
    );
    assert!(report["rejected"][0]["detail"].text().starts_with("ply 3, \"Ke3\""));
    let exported =
        north.get(&format!("/v1/saved-games/{}/export", report["imported"][0]["id"].text())).text;
    assert!(
        exported.contains("[White \"Réti\"]\n[Black \"a \\\"b\\\" ] \"]\n[Result \"1-0\"]\n"),
        "{exported}"
    );
}

#[test]
fn a_failed_import_stores_nothing() {
    let limits = ["--max-import-games", "3", "--max-saved-games", "2", "--max-import-bytes", "100"];
    let server = Server::with(&limits);
    let [north] = server.users();
    north.import("tictactoe", "1\n2\n3\n4\n").refused(413, "too_large");
    north.import("tictactoe", " ".repeat(101)).refused(413, "too_large");
    north.import("tictactoe", "1\n2\n3\n").refused(409, "limit_reached");
    north.import("holdem", "[1]").invalid("kind");
    north.import("chess", "").invalid("body");
    north.import("chess", b"PK\x03\x04").invalid("body");
    north.poke("/v1/saved-games/import").invalid("kind");
    server.nobody.import("chess", "1. e4").refused(401, "unauthenticated");
    assert_eq!(north.all("/v1/saved-games"), json!([]));
}

#[test]
fn the_charset_comes_from_the_query_the_header_or_the_bytes_and_is_reported() {
    let server = Server::start();
    let [north] = server.users();
    let file = b"[White \"Dvo\xF8\xE1k, Ji\xF8\xED\"]\n1. e4 {B\xEDl\xFD za\xE8\xEDn\xE1 p\xF8\xEDli\x9A} *";
    let import = |query: &str, media_type: &str| {
        let path = format!("/v1/saved-games/import?kind=chess{query}");
        north.send("POST", &path, |request| {
            request.header("Content-Type", media_type).body(&file[..])
        })
    };
    let [czech, western] = [("windows-1250", "Dvořák, Jiří"), ("windows-1252", "Dvoøák, Jiøí")];
    for (query, media_type, (charset, name)) in [
        ("", "application/octet-stream", czech),
        ("", "text/plain; charset=utf-8", czech),
        ("", "text/plain; charset=\"ISO-8859-1\"", western),
        ("&charset=cp1250", "text/plain; charset=latin1", czech),
        ("&charset=latin1", "", western),
    ] {
        let expected = json!({"charset": charset, "imported": [{"name": name}], "notes": []});
        has(&import(query, media_type).ok(), expected);
    }
    import("&charset=klingon", "text/plain").invalid("charset");
    import("", "text/plain; charset=klingon").invalid("charset");
    import("&charset=utf-8", "text/plain").invalid("charset");
}

#[test]
fn pieces_are_named_or_found_and_repairs_are_noted() {
    let server = Server::start();
    let [north] = server.users();
    let german = "1. e4 e5 2. Sf3 Sc6 3. Lb5 a6 4. Lxc6 dxc6 5. O-O Dd6 6. Te1 *\n";
    let state = json!({"fen": "r1b1kbnr/1pp2ppp/p1pq4/4p3/4P3/5N2/PPPP1PPP/RNBQR1K1 b kq - 3 6"});
    for pieces in ["de", "KDTLS"] {
        let report = north.import(&format!("chess&pieces={pieces}"), german).ok();
        has(&report, json!({"imported": [{"state": state}], "notes": [], "charset": "UTF-8"}));
    }
    north.import("chess&pieces=xx", german).invalid("pieces");
    let file = format!("1. e5 *\n{german}1. e4 e5 2. Nf3 Nc6\n3. Ke4 1/2-1/2");
    has(
        &north.import("chess", file).ok(),
        json!({
            "imported": [{"state": state}, {"ply": 4, "result": "1/2-1/2"}],
            "rejected": [{"index": 1}],
            "notes": [{"index": 2, "line": 2}, {"index": 3, "line": 4}],
        }),
    );
}

#[test]
fn a_result_is_kept_as_it_was_written_and_exported_in_standard_form() {
    let server = Server::start();
    let [north] = server.users();
    for (kind, written, moves, result, standard) in [
        ("chess", "½–½", "1. e4", json!("1/2-1/2"), "1/2-1/2"),
        ("chess", "+/-", "", json!("1-0"), "1-0"),
        ("chess", "0F-1F", "*", json!("0-1"), "0-1"),
        ("chess", "?", "1. e4 1 – 0", json!("1-0"), "1-0"),
        ("chess", "0-0", "0-0", json!(null), "*"),
        ("reversi", "30–34", "f5", json!("0-1"), "30-34"),
    ] {
        let report = north.import(kind, format!("[Result \"{written}\"]\n\n{moves}")).ok();
        has(&report, json!({"imported": [{"result": result, "tags": {"Result": written}}]}));
        let path = format!("/v1/saved-games/{}/export", report["imported"][0]["id"].text());
        let file = north.get(&path).text;
        assert!(file.contains(&format!("[Result \"{standard}\"]")), "{file}");
        assert!(kind != "chess" || file.trim_end().ends_with(standard), "{file}");
    }
}
