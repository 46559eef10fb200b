//! A sandbox's reset against a restart on a new database, each after a test's worth of play.

use crate::harness::*;
use crate::{compare, timed};

const ROUNDS: usize = 50;

pub fn run() {
    measure("SQLite", Database::sqlite);
    if Database::new().is_postgres() {
        measure("PostgreSQL", Database::new);
    }
}

fn measure(engine: &str, new_database: fn() -> Database) {
    let start = || Server::on(new_database().into(), SANDBOX);
    let mut servers = [start(), start()];
    compare(&format!("{engine}: a reset, a restart"), ROUNDS, |side, _| {
        let server = &mut servers[side];
        server.game_of("chess").play("e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7");
        if side == 0 {
            return timed(|| server.nobody.poke("/v1/sandbox/reset").ok());
        }
        // Only the start counts, and not the end of the old server.
        let mut started = None;
        let time = timed(|| started = Some(start()));
        *server = started.unwrap();
        time
    });
}
