use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::sync::Arc;

use super::{Client, Database, Game, Text, Value, json};

pub const SANDBOX: &[&str] = &["--sandbox", "--frozen-clock"];

/// A folder for `--games`.
pub const EXAMPLE_GAMES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/games");

pub const PASSWORD: &str = "correct horse";

/// The binary that was built with the tests, unless `PARLOR_TEST_BINARY` names another.
pub fn parlor() -> Command {
    program(std::env::var("PARLOR_TEST_BINARY").as_deref().unwrap_or(env!("CARGO_BIN_EXE_parlor")))
}

/// A build of Parlor, without any settings from the environment.
pub fn program(path: &str) -> Command {
    let mut command = Command::new(path);
    for (name, _) in std::env::vars().filter(|(name, _)| name.starts_with("PARLOR_")) {
        command.env_remove(name);
    }
    command
}

/// Runs one of the binary's other commands, and gives its output, or its complaints if it fails.
pub fn tool(arguments: &[&str]) -> Result<String, String> {
    output_of(parlor().args(arguments))
}

pub fn output_of(command: &mut Command) -> Result<String, String> {
    let output = command.output().unwrap();
    let [out, errors] = [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap());
    if output.status.success() { Ok(out) } else { Err(errors) }
}

pub struct Server {
    pub process: Child,
    /// A client without a token.
    pub nobody: Client,
    pub database: Arc<Database>,
    pub telnet: Option<String>,
}

impl Server {
    /// A sandbox whose clock stands still.
    pub fn start() -> Self {
        Self::with(&[])
    }

    pub fn with(flags: &[&str]) -> Self {
        Self::on(Database::new().into(), &[SANDBOX, flags].concat())
    }

    pub fn on(database: Arc<Database>, flags: &[&str]) -> Self {
        Self::launch(parlor(), database, flags)
    }

    /// `flags` override the usual settings.
    pub fn launch(mut command: Command, database: Arc<Database>, flags: &[&str]) -> Self {
        let usual = [
            ("PARLOR_LISTEN", "127.0.0.1:0"),
            ("PARLOR_DATABASE", &database.url),
            ("PARLOR_DATABASE_CONNECTIONS", "4"),
            ("PARLOR_LOG", "warn"),
        ];
        let command = command.arg("serve").args(flags).envs(usual).stdout(Stdio::piped());
        let mut process = command.spawn().unwrap();
        let mut lines = BufReader::new(process.stdout.take().unwrap()).lines().map(Result::unwrap);
        let first = lines.next().expect("the server did not start");
        let nobody = Client::new(first.rsplit(' ').next().unwrap());
        let telnet = flags.contains(&"--telnet").then(|| lines.nth(1).unwrap());
        let telnet = telnet.map(|line| line.split("telnet ").nth(1).unwrap().replace(' ', ":"));
        Self { process, nobody, database, telnet }
    }

    /// Two servers on one database, or on SQLite the only one there can be.
    pub fn as_many_as_two(flags: &[&str]) -> Vec<Self> {
        Self::as_many_as(2, Database::new().into(), &[SANDBOX, flags].concat())
    }

    pub fn as_many_as(count: usize, database: Arc<Database>, flags: &[&str]) -> Vec<Self> {
        let count = if database.is_postgres() { count } else { 1 };
        super::at_once(0..count, |_| Self::on(database.clone(), flags))
    }

    /// A second server on this one's database, with the same clock.
    pub fn twin(&self, flags: &[&str]) -> Self {
        Self::on(self.database.clone(), &[SANDBOX, flags].concat())
    }

    #[cfg(unix)]
    pub fn terminate(&self) {
        self.signal("TERM");
    }

    #[cfg(unix)]
    pub fn signal(&self, name: &str) {
        let id = self.process.id().to_string();
        assert!(
            Command::new("sh").args(["-c", "kill -$0 $1", name, &id]).status().unwrap().success()
        );
    }

    /// Kills the server, and starts another on its database.
    pub fn crash_and_restart(self, flags: &[&str]) -> Self {
        let database = self.database.clone();
        drop(self);
        Self::on(database, flags)
    }

    pub fn guest(&self, name: &str) -> Client {
        self.nobody.logged_in(&self.nobody.post("/v1/guests", json!({"username": name})).created())
    }

    pub fn user(&self, name: &str) -> Client {
        let account = json!({"username": name, "password": PASSWORD});
        self.nobody.logged_in(&self.nobody.post("/v1/users", account).created())
    }

    /// A full account with a role, in a sandbox.
    pub fn staff(&self, name: &str, role: &str) -> Client {
        let user = self.user(name);
        self.nobody.post("/v1/sandbox/roles", json!({"username": name, "role": role})).ok();
        user
    }

    /// Full accounts named north, south and east.
    pub fn users<const N: usize>(&self) -> [Client; N] {
        std::array::from_fn(|index| self.user(["north", "south", "east", "west"][index]))
    }

    /// They are named p0, p1 and so on.
    pub fn guests(&self, count: usize) -> Vec<Client> {
        (0..count).map(|index| self.guest(&format!("p{index}"))).collect()
    }

    /// A game between north in seat 0 and south in seat 1.
    pub fn game(&self, challenge: Value) -> Game {
        Game::between(&self.users::<2>(), challenge)
    }

    pub fn game_of(&self, kind: &str) -> Game {
        self.game(json!({"setup": {"kind": kind}}))
    }

    pub fn metric(&self, name: &str) -> f64 {
        self.nobody.metric(name)
    }

    /// Moves the clock on, and gives the new time.
    pub fn advance(&self, seconds: impl Into<f64>) -> String {
        self.nobody.post("/v1/sandbox/clock", json!({"advance_s": seconds.into()})).ok()["now"]
            .text()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().ok();
        self.process.wait().ok();
    }
}
