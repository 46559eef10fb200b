//! All of a player's games in one file.

use std::io::Read;

use flate2::read::GzDecoder;

use super::*;

/// North's games.
#[track_caller]
fn export(viewer: &Client, query: &str) -> String {
    let reply = viewer.get(&format!("/v1/users/north/games/export?{query}"));
    reply.ok();
    reply.text
}

/// The games' own files, the last game's first, with an empty line after each.
fn one_by_one(viewer: &Client, games: &[Game], rest: &str) -> String {
    let file = |game: &Game| viewer.get(&game.url(rest)).text.trim_end().to_owned() + "\n\n";
    games.iter().rev().map(file).collect()
}

/// The plies of each game that a file holds.
#[track_caller]
fn imported(server: &Server, name: &str, kind: &str, file: String) -> Value {
    let user = server.guest(name);
    assert_eq!(user.import(kind, file).ok()["rejected"], json!([]));
    each(&user.all_by("/v1/saved-games", 200), "ply")
}

/// The server reads 50 games at a time, and sends 32 KB at a time.
#[test]
fn a_long_file_has_each_game_once_packed_or_not_and_can_be_imported() {
    let server = Server::start();
    let [north, south] = server.users();
    let moves = long_chess(160);
    let terms = |plies: usize| json!({"setup": {"kind": "chess"}, "moves": moves[..plies]});
    let games: Vec<Game> = (100..160).map(|plies| beat(&[&north, &south], terms(plies))).collect();
    let path = "/v1/users/north/games/export?kind=chess";
    let plain = server.nobody.get(path);
    assert!(plain.text.len() > 40_000, "{}", plain.text.len());
    assert_eq!(plain.text, one_by_one(&south, &games, "/export"));
    assert_eq!(plain.header("content-disposition"), "attachment; filename=\"chess-games.pgn\"");

    let http = reqwest::blocking::Client::builder().no_proxy().build().unwrap();
    let request = http.get(format!("{}{path}", north.url)).header("Accept-Encoding", "gzip");
    let (packed, mut unpacked) = (request.send().unwrap(), String::new());
    assert_eq!(packed.headers()["content-encoding"], "gzip");
    GzDecoder::new(packed).read_to_string(&mut unpacked).unwrap();
    assert_eq!(unpacked, plain.text);

    let mut plies: Vec<u32> =
        serde_json::from_value(imported(&server, "east", "chess", plain.text)).unwrap();
    plies.sort_unstable();
    assert_eq!(plies, Vec::from_iter(100..160));
}

#[test]
fn a_file_has_the_finished_games_of_one_kind_that_the_caller_may_see() {
    let server = Server::start();
    let ([north, south, east], admin) = (server.users(), server.staff("west", "admin"));
    let terms = |visibility: &str| json!({"setup": {"kind": "reversi"}, "moves": ["f5", "d6", "c3"], "visibility": visibility});
    let tables = [(&south, "public"), (&south, "private"), (&east, "private"), (&east, "public")];
    let games = tables.map(|(other, visibility)| beat(&[other, &north], terms(visibility)));
    beat(&[&south, &east], terms("public"));
    beat(&[&north, &south], json!({}));
    Game::between(&[north.clone(), south.clone()], terms("public"));

    let views: [(&Client, &[usize]); 4] = [
        (&north, &[0, 1, 2, 3]),
        (&south, &[0, 1, 3]),
        (&admin, &[0, 3]),
        (&server.nobody, &[0, 3]),
    ];
    for format in ["pgn", "ggf"] {
        let query = format!("kind=reversi&format={format}");
        for (viewer, seen) in views {
            let seen: Vec<Game> = seen.iter().map(|&index| games[index].clone()).collect();
            let expected = one_by_one(viewer, &seen, &format!("/export?format={format}"));
            assert_eq!(export(viewer, &query), expected, "for {:?}", viewer.name);
        }
        assert_eq!(
            imported(&server, format, "reversi", export(&north, &query)),
            json!([3, 3, 3, 3])
        );
    }
    assert_eq!(export(&north, "kind=chess"), "");
    for (query, field) in [("", "kind"), ("kind=go", "kind"), ("kind=chess&format=ggf", "format")] {
        north.get(&format!("/v1/users/north/games/export?{query}")).invalid(field);
    }
    north.get("/v1/users/nobody/games/export?kind=chess").refused(404, "not_found");
}

/// PHH is TOML, in which no two sections may have one name.
#[test]
fn hands_of_holdem_have_a_section_each_and_only_the_cards_that_the_caller_saw() {
    let server = Server::start();
    let players = server.users::<2>();
    let [north, south] = &players;
    let decks = ["As Ah Ks Kh 2c 7d 9h Jc 3s"; 4];
    let start = || {
        Game::between(&players, json!({"setup": {"kind": "holdem", "deals": 4}, "decks": decks}))
    };
    let whole = start();
    whole.play("fold fold fold fold");
    let resigned = start();
    resigned.play("fold fold call");
    let resume = format!("{}/resume", save(north, &resigned));
    resigned.poke(1, "/resign").ok();
    let challenge = north.post(&resume, json!({"decks": decks})).created();
    let accepted = south.accept(&format!("/v1/challenges/{}", challenge["id"].text())).ok();
    let resumed = Game::of(&accepted, &players);
    resumed.play("fold fold");
    let unplayed = start();
    unplayed.poke(0, "/resign").ok();
    let games = [whole, resigned, resumed, unplayed];

    let is_section = |line: &&str| line.starts_with('[');
    let hands =
        |file: &str| file.lines().filter(|it| !is_section(it)).collect::<Vec<_>>().join("\n");
    for (viewer, shown) in
        [(north, [true, false]), (south, [false, true]), (&server.nobody, [false; 2])]
    {
        let file = export(viewer, "kind=holdem");
        assert_eq!(hands(&file), hands(&one_by_one(viewer, &games, "/export")));
        assert_eq!(["AsAh", "KsKh"].map(|cards| file.contains(cards)), shown, "{file}");
        let number = |line: &str| line.trim_matches(['[', ']']).parse().unwrap();
        let sections: Vec<u32> = file.lines().filter(is_section).map(number).collect();
        assert!(sections.len() >= 8 && sections.is_sorted_by(|a, b| a < b), "{sections:?}");
    }
}

#[test]
fn a_custom_kind_has_a_file_of_its_own() {
    let server = Server::with(&["--games", EXAMPLE_GAMES]);
    let players = server.users::<2>();
    let play = |(name, moves): (&str, &str)| {
        let game = Game::between(&players, json!({"setup": {"kind": "custom", "game": name}}));
        game.play(moves);
        game.poke(1, "/resign").ok();
        game
    };
    let games = [("liars-dice", "1x2"), ("liars-dice", "2x5 liar"), ("goofspiel", "1 2")].map(play);
    for viewer in [&players[0], &server.nobody] {
        let file = export(viewer, "kind=liars-dice");
        assert!(file.contains("2x5"), "{file}");
        assert_eq!(file, one_by_one(viewer, &games[..2], "/export"));
    }
}
