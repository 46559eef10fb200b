//! What a sandbox offers to those who test their clients.

mod moves;
mod script;

use crate::harness::*;

/// A game of `north` in seat 0 against bots.
fn against_bots(north: &Client, bots: usize, mut terms: Value) -> Game {
    terms["seat"] = json!(0);
    terms["opponents"] = json!(vec!["bot:1"; bots]);
    Game::of(&north.try_challenge(terms).created(), std::slice::from_ref(north))
}

#[test]
fn any_other_server_refuses_it_all() {
    let server = Server::on(Database::new().into(), &[]);
    let north = server.guest("north");
    for field in ["moves", "script"] {
        let terms = json!({"opponents": ["bot:1"], field: ["b2"]});
        north.try_challenge(terms).refused(403, "sandbox_only");
    }
}
