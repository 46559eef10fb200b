//! The folder of `--games`: what stops a start, and what a sandbox makes of a change.

use super::*;

/// Why a server does not start with this folder.
#[track_caller]
fn complaint(folder: &str) -> String {
    // With its input at an end, a server that does start stops at once.
    let flags = ["--sandbox", "--exit-with-stdin", "--listen", "127.0.0.1:0", "--games", folder];
    tool(&flags).unwrap_err()
}

fn offered(server: &Server) -> Value {
    let kinds = server.nobody.all_by("/v1/game-kinds", 50);
    each(&kinds.as_array().unwrap()[5..].into(), "name")
}

#[test]
fn a_file_that_does_not_load_stops_the_start_with_its_name_and_line() {
    let sound = counting("");
    let before = |line: &str| format!("// A game.\n{line}\n{sound}");
    for (source, line, cause) in [
        (counting("view: (state) => state state,"), OWN_LINE, "SyntaxError"),
        (before("throw new Error('not yet');"), 2, "Error: not yet"),
        (before("for (let n = Math.abs(0); ; ) n = Math.abs(n);"), 2, "does a loop never end?"),
        (before("import fs from 'fs';"), 2, "can't import another"),
        (before("const began = Date.now();"), 2, "Date is not defined"),
        (before("").replace("  scores:", "  score:"), 3, "it has no scores"),
        (before("").replace("export default", "const game ="), 1, "export default"),
        (String::new(), 1, "export default"),
        (counting("draw: 'a board',"), OWN_LINE, "in draw: it must be a function"),
        (sound.replace(r#""Counting""#, "7"), 2, "in title"),
        (sound.replace("min: 2", "min: 1"), 3, "both from 2 to 32"),
        (sound.replace("max: 4", "max: 33"), 3, "both from 2 to 32"),
        (counting("roles: () => ['a', 'b'],"), OWN_LINE, "an array of 3 names"),
        (sound.clone() + &" ".repeat(1 << 20), 1, "1 MiB"),
    ] {
        let folder = Folder::of(&[("broken", &source), ("sound", &sound)]);
        let complaint = complaint(folder.path());
        says(&complaint, &format!("broken.js:{line}: "));
        says(&complaint, cause);
    }
}

#[test]
fn a_name_that_is_taken_or_badly_formed_stops_the_start_and_so_does_a_missing_folder() {
    for (name, cause) in [
        ("chess", "taken by a built-in game"),
        ("custom", "reserved"),
        ("Pig", "must begin with a letter"),
        ("my game", "must begin with a letter"),
        ("4x4", "must begin with a letter"),
        (&"a".repeat(65), "at most 64"),
    ] {
        let complaint = complaint(Folder::of(&[(name, &counting(""))]).path());
        says(&complaint, &format!("{name}.js:1: "));
        says(&complaint, cause);
    }
    let missing = format!("{}/missing", Folder::of(&[]).path());
    says(&complaint(&missing), &format!("can't read the folder {missing}"));
}

#[test]
fn a_file_from_windows_is_the_same_module_and_other_files_are_ignored() {
    let source = counting("title: `Zählen`,");
    let windows = format!("\u{FEFF}{}", source.replace('\n', "\r\n"));
    let little: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let big: Vec<u8> = windows.encode_utf16().flat_map(u16::to_be_bytes).collect();
    let (folder, database) =
        (Folder::of(&[(".#counting", "?")]), std::sync::Arc::new(Database::new()));
    std::fs::write(folder.file("notes").with_extension("txt"), "?").unwrap();
    std::fs::create_dir(folder.file("library")).unwrap();
    for bytes in [source.as_bytes(), windows.as_bytes(), &little, &big] {
        folder.put("counting", bytes);
        let server = Server::on(database.clone(), &[SANDBOX, &["--games", folder.path()]].concat());
        assert_eq!(offered(&server), json!(["Zählen"]));
        assert_eq!(database.query("SELECT source FROM modules"), [source.as_str()]);
    }
    let latin1: Vec<u8> = source.chars().map(|letter| letter as u8).collect();
    for (bytes, line) in [(&latin1[..], OWN_LINE), (&little[2..], 1)] {
        folder.put("counting", bytes);
        says(&complaint(folder.path()), &format!("counting.js:{line}: this is not text in UTF-8"));
    }
}

#[test]
fn a_sandbox_takes_up_an_edit_while_each_game_challenge_and_save_keeps_its_version() {
    let host = Host::counting("");
    let players = host.server.users::<2>();
    let (game, open) = (start("counting", &players, json!({})), setup("counting", 2));
    let (saved, open) = (save(&players[0], &game), players[0].challenge(json!({"setup": open})));
    host.folder.put("counting", counting("title: 'Threes', moves: () => ['3'],"));
    eventually(|| offered(&host.server) == json!(["Threes"]));

    let legal = |challenge: Value| {
        let game = Game::of(&challenge, &players);
        let seats = [0, 1].map(|seat| game.seen_by(seat)["legal_moves"].take());
        seats.into_iter().find(|moves| *moves != json!([])).unwrap()
    };
    assert_eq!(start("counting", &players, json!({})).seen_by(0)["legal_moves"], json!(["3"]));
    assert_eq!(legal(players[1].accept(&open).ok()), json!(["1", "2"]));
    let resumed = players[0].poke(&format!("{saved}/resume")).created()["id"].text();
    assert_eq!(
        legal(players[1].accept(&format!("/v1/challenges/{resumed}")).ok()),
        json!(["1", "2"])
    );
    assert_eq!(game.play("2 2 1")["status"], "finished");
    game.poke(0, "/rematch").created();
    assert_eq!(legal(game.poke(1, "/rematch").ok()), json!(["3"]));
    verify(&host.server);
}

#[test]
fn a_sandbox_keeps_the_last_version_that_loaded_and_withdraws_a_file_that_is_removed() {
    let host = Host::counting("");
    let players = host.server.users::<2>();
    host.folder.put("counting", counting("title: 'Broken' 'twice',"));
    eventually(|| host.log().contains(&format!("counting.js:{OWN_LINE}: SyntaxError")));
    assert_eq!(offered(&host.server), json!(["Counting"]));
    let game = start("counting", &players, json!({}));

    host.folder.put("other", counting("title: 'Other',"));
    std::fs::remove_file(host.folder.file("counting")).unwrap();
    eventually(|| offered(&host.server) == json!(["Other"]));
    players[0].try_challenge(json!({"setup": setup("counting", 2)})).invalid("setup.game");
    assert_eq!(game.play("2 2 1")["status"], "finished");
    assert_eq!(each(&players[0].all("/v1/games?kind=counting"), "id"), json!([game.id]));
}
