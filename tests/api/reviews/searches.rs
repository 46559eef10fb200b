//! Reviews by our own searches, and by a real engine.

use super::*;

/// Légal's mate: 5… Bxd1 takes the queen, and is mated in two.
const LEGAL: &str = "1. e4 e5 2. Nf3 d6 3. Bc4 Bg4 4. Nc3 g6 5. Nxe5 Bxd1 6. Bxf7+ Ke7 7. Nd5# 1-0";

fn check_legals_mate(server: &Server) {
    let north = server.user("north");
    let review = review(&north, &imported(&north, "chess", LEGAL));
    let moves = &review["moves"];
    has(&moves[0], json!({"judgement": null, "mate": null}));
    has(&moves[9], json!({"notation": "Bxd1", "judgement": "blunder", "mate": 2, "score": 10_000}));
    has(&moves[10], json!({"best": "c4f7", "mate": 1}));
    let [white, black] = [0, 1].map(|seat| review["players"][seat]["accuracy"].as_f64().unwrap());
    assert!(white > black, "{review}");
}

#[test]
#[ignore = "slow without optimisation"]
fn our_search_finds_the_blunder_before_legals_mate() {
    check_legals_mate(&Server::start());
}

#[test]
#[ignore = "needs Debian's package stockfish"]
fn so_does_stockfish() {
    let server = Server::with(&["--uci-engine", "/usr/games/stockfish"]);
    check_legals_mate(&server);
    let south = server.user("south");
    let castles =
        "[Variant \"Chess960\"]\n[FEN \"4rkr1/4p1p1/8/8/8/8/8/6KR w K - 0 1\"]\n\n1. Kh2 *";
    let review = review(&south, &imported(&south, "chess", castles));
    has(
        &review["moves"],
        json!([{"best": "g1h1", "best_notation": "O-O#", "judgement": "blunder"}]),
    );
}
