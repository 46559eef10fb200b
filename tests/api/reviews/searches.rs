//! Reviews by our own searches.

use super::*;

/// Légal's mate: 5… Bxd1 takes the queen, and is mated in two.
const LEGAL: &str = "1. e4 e5 2. Nf3 d6 3. Bc4 Bg4 4. Nc3 g6 5. Nxe5 Bxd1 6. Bxf7+ Ke7 7. Nd5# 1-0";

pub fn check_legals_mate(server: &Server) {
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
