//! What a sandbox offers to those who test their clients.

mod faults;
mod flags;
mod moves;
mod reset;
mod script;

use crate::harness::*;

/// A game of `north` in seat 0 against bots.
fn against_bots(north: &Client, bots: usize, mut terms: Value) -> Game {
    terms["seat"] = json!(0);
    terms["opponents"] = json!(vec!["bot:1"; bots]);
    Game::of(&north.try_challenge(terms).created(), std::slice::from_ref(north))
}

const FAULTS: &str = "/v1/sandbox/faults";

fn add_fault(server: &Server, operation: &str, fault: &str, mut rest: Value) {
    (rest["operation"], rest["fault"]) = (operation.into(), fault.into());
    has(&server.nobody.post(FAULTS, rest.clone()).created(), rest);
}

/// Gives the new time.
fn reset(server: &Server) -> String {
    server.nobody.poke("/v1/sandbox/reset").ok()["now"].text()
}

#[test]
fn any_other_server_refuses_it_all() {
    let server = Server::on(Database::new().into(), &[]);
    let north = server.guest("north");
    for field in ["moves", "script"] {
        let terms = json!({"opponents": ["bot:1"], field: ["5"]});
        north.try_challenge(terms).refused(403, "sandbox_only");
    }
    let fault = |operation| json!({"operation": operation, "fault": "unavailable"});
    for reply in [
        north.post(FAULTS, fault("get_me")),
        north.post(FAULTS, fault("unknown")),
        north.get(FAULTS),
        north.delete(FAULTS),
        north.poke("/v1/sandbox/reset"),
    ] {
        reply.refused(403, "sandbox_only");
    }
    north.get("/v1/users/me").ok();
}
