//! Reviews of published positions.

use super::*;

/// Each problem comes with the exact lead after every move, the best first.
#[test]
#[ignore = "needs PARLOR_CORPUS"]
fn reversi_endings_are_scored_as_by_edax() {
    let server = Server::start();
    let players = server.users::<2>();
    let problems = std::fs::read_to_string(corpus().join("reversi/fforum-1-19.obf")).unwrap();
    let problems: Vec<&str> = problems.lines().filter(|line| !line.trim().is_empty()).collect();
    assert_eq!(problems.len(), 19);
    for line in problems {
        let mut parts = line.split(';').map(str::trim).filter(|part| !part.is_empty());
        let position = parts.next().unwrap();
        let lead = |part: &str| part[3..].parse::<i64>().unwrap();
        let (best, worst) = (parts.next().unwrap(), parts.next_back().unwrap());
        let setup = json!({"kind": "reversi", "position": position});
        let game = Game::between(&players, json!({"setup": setup, "moves": [&worst[..2]]}));
        game.poke(0, "/resign").ok();
        let side = if position.ends_with('X') { 1 } else { -1 };
        let judgement = (lead(best).signum() != lead(worst).signum()).then_some("blunder");
        let moves = &review(&players[0], &game.path)["moves"];
        has(moves, json!([{"score": side * lead(worst), "exact": true, "judgement": judgement}]));
        assert!(
            line.contains(&format!("{}{}", moves[0]["best"].text().to_uppercase(), &best[2..])),
            "{line}"
        );
    }
}
