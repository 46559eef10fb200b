//! Clients play all five games, retrying with `version`, while things break under them. The games
//! are timed, and nobody moves before a waiting spectator has seen the last move. So a waiter that
//! is not woken, or an outage that is charged to a player, ends a game on time, and fails the test.
//! Other clients play tournaments meanwhile.
//!
//! `.ci/faults` adds what needs a machine of one's own: `PARLOR_FAULT_DISK` is a small file system
//! that holds the database, and `PARLOR_FAULT_RESTART` a command that restarts PostgreSQL.

mod tournaments;

use std::env::var;
use std::io::Write;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use rand::rngs::ChaCha12Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::harness::*;

const KINDS: [(&str, usize); 5] =
    [("chess", 2), ("reversi", 2), ("tictactoe", 2), ("holdem", 2), ("ulti", 3)];
const RESIGN_AT_PLY: usize = 60;
const MOVE_S: u64 = 15;
const LOST_ON_TIME: &str = "a game was lost to an outage, or to a waiter that was not woken";

#[derive(Default)]
struct Storm {
    urls: Mutex<Vec<String>>,
    over: AtomicBool,
    answered: AtomicUsize,
    refused: AtomicUsize,
    cut_off: AtomicUsize,
}

/// What the clients know of a game.
struct Witness {
    id: String,
    /// Each move that was answered, as the log should have it.
    moves: Vec<String>,
    /// The version and time of each move that a waiting spectator saw.
    seen: Vec<Value>,
}

/// Ends the storm also when a thread fails, so that the others don't wait for it.
struct Ending<'a>(&'a Storm);

impl Drop for Ending<'_> {
    fn drop(&mut self) {
        self.0.over.store(true, SeqCst);
    }
}

impl Storm {
    /// Sends a request to any server until one takes it. Its key makes a challenge safe to repeat.
    fn insist(&self, user: &Client, method: &str, path: &str, body: &Value) -> Reply {
        let (mut user, key, started) = (user.clone(), rand::random::<u64>(), Instant::now());
        let body = if body.is_null() { String::new() } else { body.to_string() };
        loop {
            user.url = self.urls.lock().unwrap().choose(&mut rand::rng()).unwrap().clone();
            match user
                .try_send(method, path, |it| it.header("Idempotency-Key", key).body(body.clone()))
            {
                Ok(reply) if reply.status == 503 => self.refused.fetch_add(1, SeqCst),
                // A dead server's port may have gone to another test's, which knows no such token.
                Ok(reply) if reply.status != 401 => return reply,
                _ => self.cut_off.fetch_add(1, SeqCst),
            };
            assert!(started.elapsed() < Duration::from_secs(90), "no server takes {path}");
            std::thread::sleep(Duration::from_millis(10));
        }
    }

    fn play_games(
        &self,
        kind: &str,
        seats: &[Client],
        spectator: &Client,
        seed: u64,
    ) -> Vec<Witness> {
        let (_ending, mut rng) = (Ending(self), ChaCha12Rng::seed_from_u64(seed));
        let opponents: Vec<&String> = seats[1..].iter().map(|seat| &seat.name).collect();
        let terms = json!({"setup": {"kind": kind}, "seat": 0, "opponents": opponents, "clock": {"per_move_s": MOVE_S}});
        let mut witnesses = Vec::new();
        while !self.over.load(SeqCst) {
            let created = self.insist(&seats[0], "POST", "/v1/challenges", &terms);
            let path = format!("/v1/challenges/{}/accept", created.created()["id"].text());
            let accept = |seat| self.insist(seat, "POST", &path, &Value::Null).ok();
            let accepted: Vec<Value> = seats[1..].iter().map(accept).collect();
            let game = Game::of(accepted.last().unwrap(), seats);
            let (tell, heard) = mpsc::channel();
            witnesses.push(std::thread::scope(|scope| {
                let seen = scope.spawn(|| self.watch(&game, spectator, tell));
                let moves = self.play(&game, &mut rng, &heard);
                Witness { id: game.id.clone(), moves, seen: seen.join().unwrap() }
            }));
        }
        witnesses
    }

    /// `heard` has each ply that the spectator sees.
    fn play(&self, game: &Game, rng: &mut ChaCha12Rng, heard: &Receiver<usize>) -> Vec<String> {
        let (mut moves, mut turn) = (Vec::new(), 0);
        while moves.len() < RESIGN_AT_PLY {
            let seen = self.insist(&game.seats[turn], "GET", &game.path, &Value::Null).ok();
            assert_eq!(seen["status"], "active", "{LOST_ON_TIME}");
            assert_eq!(seen["ply"], moves.len(), "a move was lost or played twice");
            let mut next = seen["turn"].as_u64();
            if let Some(text) = seen["legal_moves"].as_array().unwrap().choose(rng) {
                let body = json!({"move": text, "version": seen["version"]});
                let played = self.insist(&game.seats[turn], "POST", &game.url("/moves"), &body);
                assert_ne!(played.status, 409, "{LOST_ON_TIME}: {}", played.text);
                next = played.ok()["turn"].as_u64();
                moves.push(format!("move {turn} {}", text.text()));
                self.answered.fetch_add(1, SeqCst);
                let sent = Instant::now();
                assert!(heard.iter().any(|ply| ply == moves.len()), "{LOST_ON_TIME}");
                assert!(sent.elapsed() < Duration::from_secs(55), "a waiter was not woken");
            }
            let Some(next) = next else { return moves };
            turn = next as usize;
        }
        let resigned = self.insist(&game.seats[0], "POST", &game.url("/resign"), &Value::Null);
        if resigned.status != 200 {
            resigned.refused(409, "game_over");
        }
        moves
    }

    fn watch(&self, game: &Game, spectator: &Client, tell: Sender<usize>) -> Vec<Value> {
        let (mut moves, mut version, started) = (Vec::new(), json!(0), Instant::now());
        while started.elapsed() < Duration::from_secs(300) {
            let path = game.url(&format!("?wait=60&after_version={version}"));
            let mut seen = self.insist(spectator, "GET", &path, &Value::Null).ok();
            assert!(seen["version"].as_i64() >= version.as_i64(), "the version fell");
            version = seen["version"].take();
            tell.send(seen["ply"].as_u64().unwrap() as usize).ok();
            moves.extend(Some(seen["last_move"].take()).filter(Value::is_object));
            if seen["status"] != "active" {
                break;
            }
        }
        moves
    }

    /// Waits until a count has risen by `more`.
    fn await_more(&self, count: &AtomicUsize, more: usize) {
        let target = count.load(SeqCst) + more;
        let started = Instant::now();
        while count.load(SeqCst) < target && !self.over.load(SeqCst) {
            assert!(started.elapsed() < Duration::from_secs(60), "nothing happens any more");
            std::thread::sleep(Duration::from_millis(1));
        }
    }

    fn fill_disk(&self, folder: &str) {
        let mut ballast = tempfile::NamedTempFile::new_in(folder).unwrap();
        let fits = (0..1 << 18).all(|_| ballast.write_all(&[1; 4_096]).is_ok());
        assert!(!fits, "PARLOR_FAULT_DISK must be a file system of less than 1 GiB");
        self.await_more(&self.refused, 20);
    }
}

fn restart_postgres(command: &str) {
    assert!(std::process::Command::new("sh").args(["-c", command]).status().unwrap().success());
}

#[test]
fn nothing_is_lost_when_servers_connections_and_disks_fail() {
    let setting = |name, usual| var(name).map_or(usual, |value| value.parse().unwrap());
    let (kills, seed): (u64, u64) =
        (setting("PARLOR_FAULT_KILLS", 8), setting("PARLOR_FAULT_SEED", 1));
    let database = Arc::new(Database::new());
    let cable = database.is_postgres().then(|| Cable::to(&database));
    let url = cable.as_ref().map_or(&database.url, |cable| &cable.url);
    let flags = ["--database", url, "--log=error", "--writes-per-minute=0", "--reads-per-minute=0"];
    let start = |_| Server::on(database.clone(), &flags);
    let mut servers: Vec<Server> = (0..=usize::from(cable.is_some())).map(start).collect();
    let users = ["north", "south", "east", "west"].map(|name| servers[0].guest(name));
    let entrants = servers[0].guests(tournaments::PLAYERS);
    let storm = &Storm::default();
    let announce = |servers: &[Server]| {
        *storm.urls.lock().unwrap() = servers.iter().map(|one| one.nobody.url.clone()).collect();
    };
    announce(&servers);
    let (witnesses, cups): (Vec<Witness>, _) = std::thread::scope(|scope| {
        let (users, ending) = (&users, Ending(storm));
        let tables = KINDS.map(|(kind, seats)| {
            scope.spawn(move || storm.play_games(kind, &users[..seats], &users[3], seed))
        });
        let cups = scope.spawn(|| storm.play_tournaments(&entrants));
        let mut rng = ChaCha12Rng::seed_from_u64(seed);
        for round in (0..kills).take_while(|_| !storm.over.load(SeqCst)) {
            storm.await_more(&storm.answered, rng.random_range(5..40));
            let victim = rng.random_range(0..servers.len());
            drop(servers.remove(victim));
            if round % 100 == 0 {
                let others = servers.drain(..).count();
                std::thread::sleep(Duration::from_secs(MOVE_S + 1));
                servers.extend((0..others).map(start));
            }
            servers.push(start(0));
            announce(&servers);
            if let Some(cable) = &cable {
                cable.cut_next_commit();
                storm.await_more(&storm.refused, 1);
            }
            if let (3, Ok(folder)) = (round % 20, var("PARLOR_FAULT_DISK")) {
                storm.fill_disk(&folder);
            }
            if let (3 | 6, Ok(command)) = (round % 20, var("PARLOR_FAULT_RESTART")) {
                restart_postgres(&command);
            }
        }
        drop(ending);
        (tables.into_iter().flat_map(|table| table.join().unwrap()).collect(), cups.join().unwrap())
    });
    let [north, spectator] = [0, 3].map(|index| users[index].at(&servers[0]));
    cups.iter().for_each(|path| tournaments::check(&spectator, path));
    check(&servers[0], (&north, &spectator), &witnesses, cups.len() * tournaments::GAMES);
    let Storm { answered, refused, cut_off, .. } = storm;
    println!(
        "{kills} kills with seed {seed}: {answered:?} moves in {} games, and {} tournaments, with \
        nothing lost or doubled; {refused:?} answers were 503, and {cut_off:?} requests got none",
        witnesses.len(),
        cups.len()
    );
}

fn check(
    server: &Server,
    (north, spectator): (&Client, &Client),
    witnesses: &[Witness],
    tournament_games: usize,
) {
    let database = &server.database;
    for Witness { id, moves, seen } in witnesses {
        let sql = format!(
            "SELECT entry FROM moves WHERE game_id = '{id}' AND entry LIKE 'move %' ORDER BY seq"
        );
        assert_eq!(&database.query(&sql), moves);
        let stored = spectator.all_by(&format!("/v1/games/{id}/moves"), 200);
        let missing = seen.iter().find(|made| !stored.as_array().unwrap().contains(made));
        assert_eq!(missing, None, "in {id}");
    }
    let entries =
        |like| database.query(&format!("SELECT entry FROM moves WHERE entry LIKE '{like}'"));
    assert_eq!([entries("%timeout%"), entries("no-show%")].concat(), [""; 0], "{LOST_ON_TIME}");
    assert!(!entries("outage%").is_empty(), "no game was under way in the outage");
    for table in ["challenges", "games", "results"] {
        let count = database.query(&format!("SELECT CAST(count(*) AS TEXT) FROM {table}"));
        assert_eq!(count, [(witnesses.len() + tournament_games).to_string()], "{table}");
    }
    let records = north.get("/v1/users/me").ok()["records"].take();
    let tally =
        |record: &Value| ["wins", "draws", "losses"].map(|count| record[count].as_u64().unwrap());
    assert_eq!(
        records.as_array().unwrap().iter().flat_map(tally).sum::<u64>(),
        witnesses.len() as u64
    );
    tool(&["verify", "--database", &database.url]).unwrap();
}

#[cfg(unix)]
#[test]
fn sigterm_under_load_answers_every_move_that_it_stores() {
    let mut server = Server::start();
    let players = server.users::<2>();
    let games: Vec<_> =
        (0..8).map(|_| Game::between(&players, json!({"setup": {"kind": "holdem"}}))).collect();
    let answered = AtomicUsize::new(0);
    at_once(0..=games.len(), |index| {
        let Some(game) = games.get(index) else {
            eventually(|| answered.load(SeqCst) > 40);
            return server.terminate();
        };
        let fold = |seat: usize| {
            game.seats[seat]
                .try_send("POST", &game.url("/moves"), |it| it.body(r#"{"move": "fold"}"#))
        };
        for reply in (0..5_000).map_while(|deal| fold(deal % 2).ok()) {
            reply.ok();
            answered.fetch_add(1, SeqCst);
        }
    });
    assert!(server.process.wait().unwrap().success());
    let stored =
        server.database.query("SELECT CAST(count(*) AS TEXT) FROM moves WHERE entry LIKE 'move %'");
    assert_eq!(stored, [answered.into_inner().to_string()]);
}
