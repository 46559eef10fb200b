//! The results between two players.

use super::*;

#[test]
fn two_players_results_come_in_order_from_tables_of_every_size() {
    let server = Server::start();
    let [north, south, east, west] = server.users();
    let ulti = || json!({"setup": {"kind": "ulti"}});
    let against_bot = |terms: Value| {
        let mut challenge = north.try_challenge(terms).created();
        if challenge["status"] == "open" {
            challenge = south.accept(&format!("/v1/challenges/{}", challenge["id"].text())).ok();
        }
        let game = Game::of(&challenge, std::slice::from_ref(&north));
        game.poke(0, "/resign").ok();
        game
    };
    let games = [
        beat_rated(&north, &south),
        beat(&[&east, &north, &south], ulti()),
        beat(&[&south, &north], json!({"visibility": "private"})),
        beat(&[&north, &east], json!({})),
        beat(&[&north, &east, &west], ulti()),
        beat(&[&south, &north], json!({"setup": {"kind": "chess"}})),
        beat(&[&south, &east, &north], json!({"setup": {"kind": "ulti"}, "visibility": "private"})),
        against_bot(json!({"opponents": ["bot:1"]})),
        against_bot(json!({"setup": {"kind": "ulti"}, "opponents": ["bot:1", "south"]})),
        beat(&[&south, &east], json!({})),
    ];
    Game::between(&[north.clone(), south.clone()], json!({})).play("5");

    let cases: [(&Client, &str, &[usize]); 12] = [
        (&north, "player=north&opponent=south", &[8, 6, 5, 2, 1, 0]),
        (&north, "player=SOUTH&opponent=north", &[8, 6, 5, 2, 1, 0]),
        (&east, "player=north&opponent=south", &[8, 6, 5, 1, 0]),
        (&west, "player=north&opponent=south", &[8, 5, 1, 0]),
        (&server.nobody, "player=north&opponent=south", &[8, 5, 1, 0]),
        (&north, "player=north&opponent=south&kind=tictactoe", &[2, 0]),
        (&north, "player=north&opponent=south&outcome=loss", &[8, 6, 5, 2]),
        (&north, "player=north&opponent=south&rated=true", &[0]),
        (&north, "player=north&opponent=bot:1", &[8, 7]),
        (&north, "player=south&opponent=west", &[]),
        (&north, "player=north&opponent=north", &[]),
        (&north, "player=north&opponent=nobody", &[]),
    ];
    for (viewer, query, expected) in cases {
        let ids = each(&viewer.all(&format!("/v1/results?{query}")), "game_id");
        let expected: Value = expected.iter().map(|&index| games[index].id.clone()).collect();
        assert_eq!(ids, expected, "{query} for {:?}", viewer.name);
    }
    verify(&server).unwrap();
}
