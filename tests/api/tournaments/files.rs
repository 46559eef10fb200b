//! A tournament's exports.

use super::*;

#[test]
fn the_exports_hold_its_games_and_standings_and_take_names_as_text() {
    let server = Server::start();
    let players = ["-2-3", "北方", "Réti"].map(|name| server.guest(name));
    let terms = json!({"name": "=Cup, \"open\" ♞", "setup": {"kind": "chess"}});
    let cup = Tournament::running(&players[0], &players, terms);
    let mut games = String::new();
    cup.play_out(|game| {
        game.play("e4 e5");
        favourite_wins(game);
        games += &format!("{}\n\n", game.get(0, "/export").text.trim_end());
    });
    let export = |format: &str, extension: &str| {
        let reply = server.nobody.get(&cup.url(&format!("/export?format={format}")));
        let name = format!("attachment; filename=\"tournament-{}.{extension}\"", cup.id);
        assert_eq!((reply.status, reply.header("content-disposition")), (200, &*name));
        reply.text
    };
    assert_eq!(export("games", "pgn"), games);
    assert_eq!(games.matches(r#"[Event "=Cup, \"open\" ♞"]"#).count(), 3, "{games}");
    let rounds: Vec<_> = games.lines().filter(|line| line.starts_with("[Round ")).collect();
    assert_eq!(rounds, [1, 2, 3].map(|round| format!("[Round \"{round}\"]")));

    let csv = export("csv", "csv");
    let begin = |line: &str| line.split(',').take(5).collect::<Vec<_>>().join(",");
    let expected = [
        "rank,start_number,username,rating,points",
        "1,1,'-2-3,1500,2",
        "2,3,Réti,1500,1",
        "3,2,北方,1500,0",
    ];
    assert_eq!(csv.lines().map(begin).collect::<Vec<_>>(), expected);

    // TRF16 has a player's points in columns 81 to 84, and its rank in 86 to 89.
    let trf = export("trf", "trf");
    let lines = trf.lines().filter(|line| line.starts_with("001"));
    let ends: Vec<String> = lines.map(|line| line.chars().skip(80).take(9).collect()).collect();
    assert_eq!(ends, [" 2.0    1", " 0.0    3", " 1.0    2"]);
    server.nobody.get(&cup.url("/export?format=pdf")).invalid("format");
}
