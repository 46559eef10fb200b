//! A move is answered only once it is on disk. Killing the server can't show that, since the
//! operating system keeps what was written and never synced.

use crate::harness::*;

const GAME: [&str; 5] = ["1", "4", "2", "5", "3"];

#[test]
#[ignore = "needs strace"]
fn sqlite_syncs_its_log_before_each_answer() {
    let trace = tempfile::NamedTempFile::new().unwrap();
    let mut traced = program("strace");
    // With -D, the process that is started is the server itself.
    traced.args(["-D", "-f", "-y", "-e", "trace=fsync,fdatasync", "-o"]).arg(trace.path());
    traced.arg(parlor().get_program());
    let server = Server::launch(traced, Database::sqlite().into(), &[]);
    let game = Game::between(&[server.guest("north"), server.guest("south")], json!({}));
    let syncs = || std::fs::read_to_string(trace.path()).unwrap().matches("test.db-wal>").count();
    for (ply, cell) in GAME.into_iter().enumerate() {
        let before = syncs();
        game.try_move(ply % 2, cell).ok();
        assert!(syncs() > before, "move {ply} was answered without a sync");
    }
}

/// PostgreSQL counts syncs only for a whole cluster, which other tests share.
#[test]
#[ignore = "needs PARLOR_TEST_POSTGRES"]
fn postgres_is_asked_to_sync_each_commit_of_a_move() {
    let server = Server::on(postgres().into(), &[]);
    let game = Game::between(&[server.guest("north"), server.guest("south")], json!({}));
    server.database.load(
        "CREATE TABLE commits (setting TEXT);
        CREATE FUNCTION note_commit() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
            INSERT INTO commits VALUES (current_setting('synchronous_commit')); RETURN NULL;
        END $$;
        CREATE CONSTRAINT TRIGGER at_commit AFTER INSERT ON moves INITIALLY DEFERRED
            FOR EACH ROW EXECUTE FUNCTION note_commit()",
    );
    for (ply, cell) in GAME.into_iter().enumerate() {
        game.try_move(ply % 2, cell).ok();
        assert_eq!(server.database.query("SELECT setting FROM commits"), vec!["on"; ply + 1]);
    }
}
