//! Games written in JavaScript: those of `examples/games`, and small ones that the tests write.

mod bugs;
mod checker;
mod endings;
mod files;
mod lobby;
mod play;
mod saves;
mod secrets;
mod storage;

use std::path::PathBuf;

use tempfile::{NamedTempFile, TempDir};

use crate::harness::*;

/// Seats add 1 or 2 in turn, and whoever reaches 5 wins.
const COUNTING: &str = r#"export default {
  title: "Counting",
  seats: { min: 2, max: 4 },
  start: ({ seats, options }) => ({ seats, options, sum: 0, turn: 0, last: null }),
  toMove: ({ sum, turn }) => (sum >= 5 ? [] : [turn]),
  moves: () => ["1", "2"],
  play(state, seat, move) { state.sum += Number(move); state.last = seat; state.turn = (seat + 1) % state.seats; },
  view: (state) => state,
  scores: ({ seats, last }) => Array.from({ length: seats }, (_, seat) => Number(seat === last)),
"#;

/// The line of `counting`'s file at which its `members` begin.
const OWN_LINE: usize = 10;

/// The text of the counting game, with members that add to or replace its own.
pub fn counting(members: &str) -> String {
    format!("{COUNTING}{members}\n}};\n")
}

/// A folder for `--games`.
pub struct Folder(TempDir);

impl Folder {
    /// Each game's name and text.
    pub fn of(games: &[(&str, &str)]) -> Self {
        let folder = Self(TempDir::new().unwrap());
        games.iter().for_each(|(name, source)| folder.put(name, source));
        folder
    }

    pub fn path(&self) -> &str {
        self.0.path().to_str().unwrap()
    }

    fn file(&self, name: &str) -> PathBuf {
        self.0.path().join(format!("{name}.js"))
    }

    /// A server never sees half of the file.
    fn put(&self, name: &str, content: impl AsRef<[u8]>) {
        let draft = self.0.path().join("draft");
        std::fs::write(&draft, content).unwrap();
        std::fs::rename(draft, self.file(name)).unwrap();
    }
}

/// A sandbox with its folder of games and its log.
struct Host {
    server: Server,
    folder: Folder,
    log: NamedTempFile,
}

impl Host {
    fn of(games: &[(&str, &str)]) -> Self {
        let (folder, log) = (Folder::of(games), NamedTempFile::new().unwrap());
        let mut command = parlor();
        command.stderr(log.reopen().unwrap());
        let flags = [SANDBOX, &["--games", folder.path()]].concat();
        Self { server: Server::launch(command, Database::new().into(), &flags), folder, log }
    }

    /// It offers the counting game, with these members.
    fn counting(members: &str) -> Self {
        Self::of(&[("counting", &counting(members))])
    }

    fn log(&self) -> String {
        std::fs::read_to_string(self.log.path()).unwrap()
    }
}

fn with_examples() -> Server {
    Server::with(&["--games", EXAMPLE_GAMES])
}

fn setup(game: &str, seats: usize) -> Value {
    json!({"kind": "custom", "game": game, "seats": seats})
}

/// A game with a seat for each player. `terms` may hold its `options` too.
#[track_caller]
fn start(game: &str, players: &[Client], mut terms: Value) -> Game {
    terms["setup"] = setup(game, players.len());
    terms["setup"]["options"] = terms.as_object_mut().unwrap().remove("options").into();
    Game::between(players, terms)
}

/// Gives the save's path.
#[track_caller]
fn save(user: &Client, game: &Game) -> String {
    let saved = user.post("/v1/saved-games", json!({"game_id": game.id})).created();
    format!("/v1/saved-games/{}", saved["id"].text())
}

#[track_caller]
fn verify(server: &Server) {
    tool(&["verify", "--database", &server.database.url]).unwrap();
}

#[track_caller]
fn says(text: &str, words: &str) {
    assert!(text.contains(words), "no {words:?} in {text}");
}

/// In Connect Four, seat 0 fills the first column.
const RED_WINS: &str = "1 2 1 2 1 2 1";
