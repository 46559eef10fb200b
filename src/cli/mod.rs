//! Settings and wiring.

mod serve;
mod settings;
mod tools;
mod wiring;

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Args, Parser, Subcommand, value_parser};
use serde_json::{Map, Value};

use crate::api::Contract;
use crate::games::custom::Trial;
use crate::model::UserRole;
use settings::{DEFAULT_DATABASE, Settings};

/// A REST server for turn-based board and card games.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    settings: Settings,
}

#[derive(Subcommand)]
enum Command {
    /// Run the server. This is the default.
    Serve(Box<Settings>),
    /// Print the OpenAPI document.
    Openapi,
    /// Play random games of a custom game's file, and name what is wrong with it.
    CheckGame {
        /// NAME.js
        file: PathBuf,
        /// How many games to play.
        #[arg(long, default_value_t = 50, value_name = "COUNT")]
        #[arg(value_parser = value_parser!(u32).range(1..))]
        rounds: u32,
        /// The same seed plays the same games.
        #[arg(long, default_value_t = 0)]
        seed: u64,
        /// The options of their setup.
        #[arg(long, default_value = "{}", value_name = "JSON", value_parser = json_object)]
        options: Map<String, Value>,
    },
    /// Write a SQLite database to a new file. The server may go on running.
    Backup {
        /// The file to make.
        file: PathBuf,
        #[command(flatten)]
        on: Existing,
    },
    /// Replay every game, and compare it with what is stored. The server may go on running.
    Verify(Existing),
    /// Give a user a random password, print it, and end all its tokens.
    ResetPassword {
        /// In any letter case.
        username: String,
        #[command(flatten)]
        on: Existing,
    },
    /// Make a user a member, a moderator or an admin. The server may go on running.
    SetRole {
        /// In any letter case.
        username: String,
        /// member, moderator or admin
        #[arg(value_parser = role)]
        role: UserRole,
        #[command(flatten)]
        on: Existing,
    },
    /// Print an invitation to sign up, which works once within 14 days.
    Invite(Existing),
    /// Move a SQLite database to an empty PostgreSQL one, and verify the copy.
    Copy {
        /// sqlite://FILE. No server may be using it.
        #[arg(long, value_name = "URL")]
        from: String,
        /// postgres://…
        #[arg(long, value_name = "URL")]
        to: String,
    },
}

#[derive(Args)]
struct Existing {
    /// sqlite://FILE or postgres://…
    #[arg(long, env = "PARLOR_DATABASE", hide_env_values = true, value_name = "URL")]
    #[arg(default_value = DEFAULT_DATABASE)]
    database: String,
}

fn json_object(text: &str) -> Result<Map<String, Value>, &'static str> {
    serde_json::from_str(text).map_err(|_| r#"options look like {"goal": 30}"#)
}

fn role(text: &str) -> Result<UserRole, &'static str> {
    text.parse().map_err(|_| "a role is member, moderator or admin")
}

/// What went wrong, in one line.
pub type Failure = String;

/// Does what the command line asks for.
pub fn main() -> ExitCode {
    match Cli::parse().run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => {
            eprintln!("parlor: {failure}");
            ExitCode::FAILURE
        }
    }
}

impl Cli {
    fn run(self) -> Result<(), Failure> {
        let command = self.command.unwrap_or(Command::Serve(Box::new(self.settings)));
        let runtime = tokio::runtime::Builder::new_multi_thread()
            .thread_name("background")
            .enable_all()
            .build();
        let runtime = runtime.map_err(|error| format!("can't start: {error}"))?;
        tokio::task::LocalSet::new().block_on(&runtime, command.run())
    }
}

impl Command {
    async fn run(self) -> Result<(), Failure> {
        let output = match self {
            Self::Serve(settings) => return serve::run(*settings).await,
            Self::Openapi => Contract::generate().map_err(|error| error.to_string())?.json,
            Self::CheckGame { file, rounds, seed, options } => {
                tools::check_game(&file, Trial { games: rounds, seed, options })?
            }
            Self::Backup { file, on } => tools::back_up(&on.database, &file).await?,
            Self::Verify(on) => tools::verify(&on.database).await?,
            Self::ResetPassword { username, on } => {
                tools::reset_password(&on.database, &username).await?
            }
            Self::SetRole { username, role, on } => {
                tools::set_role(&on.database, &username, role).await?
            }
            Self::Invite(on) => tools::invite(&on.database).await?,
            Self::Copy { from, to } => tools::copy(&from, &to).await?,
        };
        std::io::stdout().write_all(output.as_bytes()).map_err(|error| error.to_string())
    }
}
