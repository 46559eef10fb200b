//! The server's flags. Each is also a `PARLOR_*` variable.

use std::net::IpAddr;
use std::path::PathBuf;
use std::time::Duration;

use clap::builder::{BoolishValueParser, RangedU64ValueParser};
use clap::{Args, ValueEnum, value_parser};
use ipnet::IpNet;
use lettre::message::Mailbox;

use crate::limits::PerMinute;
use crate::model::club::Club;
use crate::model::sandbox::END_OF_TIME;
use crate::rules::Millis;
use crate::runtime::{MailServer, UciEngine};

const CLUB: &str = "Running a club";
const LIMITS: &str = "Limits";
const RATES: &str = "Rate limits (0 means none, which is the default in a sandbox)";
pub const DEFAULT_DATABASE: &str = "sqlite://parlor.db";

#[derive(Args)]
pub struct Settings {
    /// The address to listen on. Port 0 picks a free one.
    #[arg(long, env = "PARLOR_LISTEN", default_value = "127.0.0.1:8080", value_name = "ADDRESS")]
    pub listen: String,

    /// sqlite://FILE or postgres://… [default: sqlite://parlor.db, or a throw-away one in a sandbox]
    #[arg(long, env = "PARLOR_DATABASE", hide_env_values = true, value_name = "URL")]
    pub database: Option<String>,

    /// The most connections to PostgreSQL.
    #[arg(long, env = "PARLOR_DATABASE_CONNECTIONS", default_value_t = 10, value_name = "COUNT")]
    #[arg(value_parser = value_parser!(u32).range(2..=1_000))]
    pub database_connections: u32,

    /// Also let people play over telnet at this address. It is not encrypted.
    #[arg(long, env = "PARLOR_TELNET", value_name = "ADDRESS")]
    pub telnet: Option<String>,

    /// A folder of games in JavaScript. Each NAME.js in it is a kind of game called NAME.
    #[arg(long, env = "PARLOR_GAMES", value_name = "FOLDER")]
    pub games: Option<PathBuf>,

    /// A chess engine that speaks UCI, such as stockfish, to review games in place of Parlor's own.
    #[arg(long, env = "PARLOR_UCI_ENGINE", value_name = "PATH")]
    pub uci_engine: Option<PathBuf>,

    /// For testing clients: cheap password hashing, staged games, faults and a clock that moves.
    #[arg(long, env = "PARLOR_SANDBOX", value_parser = BoolishValueParser::new())]
    pub sandbox: bool,

    /// In a sandbox, let time move only when it is told to.
    #[arg(long, env = "PARLOR_FROZEN_CLOCK", value_parser = BoolishValueParser::new())]
    pub frozen_clock: bool,

    /// In a sandbox, the time at the start and after a reset, such as 2030-01-01T00:00:00Z.
    #[arg(long, env = "PARLOR_START_TIME", value_name = "TIME", value_parser = time)]
    pub start_time: Option<Millis>,

    /// In a sandbox, stop when standard input closes, so that the server can't outlive a test.
    #[arg(long, env = "PARLOR_EXIT_WITH_STDIN", value_parser = BoolishValueParser::new())]
    pub exit_with_stdin: bool,

    /// The key that signs tokens. By default one is made at the first start and kept in the database.
    #[arg(long, env = "PARLOR_JWT_SECRET", hide_env_values = true, value_name = "SECRET")]
    pub jwt_secret: Option<String>,

    /// The only origins that browsers may call from, separated by commas. By default any may.
    #[arg(long, env = "PARLOR_CORS_ORIGINS", value_delimiter = ',', value_name = "ORIGINS")]
    #[arg(value_parser = origin)]
    pub cors_origins: Vec<String>,

    /// The proxies whose X-Forwarded-For is believed: addresses or networks, separated by commas.
    #[arg(long, env = "PARLOR_TRUSTED_PROXIES", value_delimiter = ',', value_name = "NETWORKS")]
    #[arg(value_parser = network)]
    pub trusted_proxies: Vec<IpNet>,

    /// What to log: error, warn, info, or debug for every request.
    #[arg(long, env = "PARLOR_LOG", default_value = "info", value_name = "LEVEL")]
    pub log: tracing::Level,

    /// How to write logs to standard error.
    #[arg(long, env = "PARLOR_LOG_FORMAT", default_value = "text", value_name = "FORMAT")]
    pub log_format: LogFormat,

    /// Let nobody enter as a guest, by HTTP or by telnet.
    #[arg(long, env = "PARLOR_NO_GUESTS", help_heading = CLUB)]
    #[arg(value_parser = BoolishValueParser::new())]
    pub no_guests: bool,

    /// Let only those with an invitation make a full account.
    #[arg(long, env = "PARLOR_NO_SIGN_UP", help_heading = CLUB)]
    #[arg(value_parser = BoolishValueParser::new())]
    pub no_sign_up: bool,

    /// The mail server: smtps://USER:PASSWORD@HOST, or smtp://…?tls=required for STARTTLS.
    #[arg(long, env = "PARLOR_SMTP_URL", hide_env_values = true, value_name = "URL")]
    #[arg(help_heading = CLUB)]
    pub smtp_url: Option<String>,

    /// The sender of mails, such as "Chess Club <club@example.org>".
    #[arg(long, env = "PARLOR_MAIL_FROM", help_heading = CLUB, value_name = "ADDRESS")]
    pub mail_from: Option<Mailbox>,

    /// Where people reach the web client, for the links in mails.
    #[arg(long, env = "PARLOR_PUBLIC_URL", help_heading = CLUB, value_name = "URL")]
    #[arg(value_parser = public_url)]
    pub public_url: Option<String>,

    /// The life of an access token.
    #[arg(long, env = "PARLOR_ACCESS_TOKEN_S", default_value_t = 3_600, value_name = "SECONDS")]
    #[arg(help_heading = LIMITS, value_parser = value_parser!(u32).range(1..))]
    pub access_token_s: u32,

    /// The time for a move in an untimed game.
    #[arg(long, env = "PARLOR_ABANDON_S", default_value_t = 14 * 24 * 3_600, value_name = "SECONDS")]
    #[arg(help_heading = LIMITS, value_parser = value_parser!(u32).range(1..))]
    pub abandon_s: u32,

    /// A user's seats in active games and open challenges.
    #[arg(long, env = "PARLOR_MAX_GAMES", default_value_t = 200, value_name = "COUNT")]
    #[arg(help_heading = LIMITS, value_parser = value_parser!(u32).range(1..))]
    pub max_games: u32,

    /// The open and running tournaments that a user organises.
    #[arg(long, env = "PARLOR_MAX_TOURNAMENTS", default_value_t = 10, value_name = "COUNT")]
    #[arg(help_heading = LIMITS)]
    pub max_tournaments: u32,

    /// A user's personal tokens.
    #[arg(long, env = "PARLOR_MAX_TOKENS", default_value_t = 50, value_name = "COUNT")]
    #[arg(help_heading = LIMITS)]
    pub max_tokens: u32,

    /// A user's chat messages in one game.
    #[arg(long, env = "PARLOR_MAX_MESSAGES", default_value_t = 2_000, value_name = "COUNT")]
    #[arg(help_heading = LIMITS)]
    pub max_messages: u32,

    /// A user's waiting requests on this server.
    #[arg(long, env = "PARLOR_MAX_HELD", default_value_t = 100, value_name = "COUNT")]
    #[arg(help_heading = LIMITS)]
    pub max_held: u32,

    /// A user's costly requests of one sort, such as exports, that wait for its earlier ones.
    #[arg(long, env = "PARLOR_MAX_QUEUED", default_value_t = 256, value_name = "COUNT")]
    #[arg(help_heading = LIMITS, value_parser = RangedU64ValueParser::<usize>::new().range(..1_000_000))]
    pub max_queued: usize,

    /// The size of a JSON body.
    #[arg(long, env = "PARLOR_MAX_BODY_BYTES", default_value_t = 65_536, value_name = "BYTES")]
    #[arg(help_heading = LIMITS)]
    pub max_body_bytes: usize,

    /// The size of an imported file.
    #[arg(long, env = "PARLOR_MAX_IMPORT_BYTES", default_value_t = 10 << 20, value_name = "BYTES")]
    #[arg(help_heading = LIMITS)]
    pub max_import_bytes: usize,

    /// The games in an imported file.
    #[arg(long, env = "PARLOR_MAX_IMPORT_GAMES", default_value_t = 5_000, value_name = "COUNT")]
    #[arg(help_heading = LIMITS)]
    pub max_import_games: u32,

    /// A user's saved games.
    #[arg(long, env = "PARLOR_MAX_SAVED_GAMES", default_value_t = 20_000, value_name = "COUNT")]
    #[arg(help_heading = LIMITS)]
    pub max_saved_games: u32,

    /// The plies of all the saved games of more than 200 plies that a user has resumed.
    #[arg(
        long,
        env = "PARLOR_MAX_RESUMED_PLIES",
        default_value_t = 1_000_000,
        value_name = "COUNT"
    )]
    #[arg(help_heading = LIMITS)]
    pub max_resumed_plies: u32,

    /// The answers that are kept for a user's idempotency keys, past which it can't save with a key.
    #[arg(long, env = "PARLOR_MAX_RECEIPT_BYTES", default_value_t = 64 << 20, value_name = "BYTES")]
    #[arg(help_heading = LIMITS)]
    pub max_receipt_bytes: u32,

    /// The open telnet connections.
    #[arg(long, env = "PARLOR_TELNET_CONNECTIONS", default_value_t = 256, value_name = "COUNT")]
    #[arg(help_heading = LIMITS)]
    pub telnet_connections: usize,

    /// The time that a telnet connection may go without typing a line.
    #[arg(long, env = "PARLOR_TELNET_IDLE_S", default_value_t = 1_800, value_name = "SECONDS")]
    #[arg(help_heading = LIMITS, value_parser = value_parser!(u32).range(1..))]
    pub telnet_idle_s: u32,

    /// The open HTTP connections. Further ones wait to be accepted.
    #[arg(long, env = "PARLOR_MAX_CONNECTIONS", default_value_t = 25_000, value_name = "COUNT")]
    #[arg(help_heading = LIMITS, value_parser = value_parser!(u32).range(1..))]
    pub max_connections: u32,

    /// The time that a client has to send its headers, to send its body, or to go on reading.
    #[arg(long, env = "PARLOR_SLOW_CLIENT_S", default_value_t = 30, value_name = "SECONDS")]
    #[arg(help_heading = LIMITS, value_parser = value_parser!(u32).range(1..=3_600))]
    pub slow_client_s: u32,

    /// An address's sign-ups and logins, and a user's password checks [default: 120]
    #[arg(long, env = "PARLOR_LOGINS_PER_MINUTE", help_heading = RATES, value_name = "COUNT")]
    pub logins_per_minute: Option<u32>,

    /// A user's imports [default: 60]
    #[arg(long, env = "PARLOR_IMPORTS_PER_MINUTE", help_heading = RATES, value_name = "COUNT")]
    pub imports_per_minute: Option<u32>,

    /// A user's other changes, and its refused or repeated moves [default: 600]
    #[arg(long, env = "PARLOR_WRITES_PER_MINUTE", help_heading = RATES, value_name = "COUNT")]
    pub writes_per_minute: Option<u32>,

    /// A user's GET requests, or an address's without a token [default: 6000]
    #[arg(long, env = "PARLOR_READS_PER_MINUTE", help_heading = RATES, value_name = "COUNT")]
    pub reads_per_minute: Option<u32>,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum LogFormat {
    Text,
    Json,
}

fn origin(text: &str) -> Result<String, &'static str> {
    let text = text.trim().trim_end_matches('/');
    let uri = text.parse::<actix_web::http::Uri>().ok();
    let whole = uri.is_some_and(|uri| uri.scheme().is_some() && uri.path() == "/");
    whole.then(|| text.to_owned()).ok_or("an origin looks like https://example.org")
}

fn public_url(text: &str) -> Result<String, &'static str> {
    let is_plain = |url: &url::Url| {
        ["http", "https"].contains(&url.scheme()) && url.query().or(url.fragment()).is_none()
    };
    let url = text.parse().ok().filter(is_plain);
    let url = url.ok_or("a public URL looks like https://club.example.org")?;
    Ok(url.as_str().trim_end_matches('/').to_owned())
}

fn network(text: &str) -> Result<IpNet, &'static str> {
    let single = |_| text.trim().parse::<IpAddr>().map(IpNet::from);
    text.trim().parse().or_else(single).map_err(|_| "a proxy looks like 127.0.0.1 or 10.0.0.0/8")
}

fn time(text: &str) -> Result<Millis, &'static str> {
    let time = text.trim().parse().ok().map(jiff::Timestamp::as_millisecond);
    time.filter(|time| (0..=END_OF_TIME).contains(time))
        .ok_or("a time looks like 2030-01-01T00:00:00Z, and lies between 1970 and 2200")
}

impl Settings {
    /// What clap can't check of one flag alone.
    pub fn check(&self) -> Result<(), String> {
        let for_a_sandbox = [
            ("--frozen-clock", self.frozen_clock),
            ("--start-time", self.start_time.is_some()),
            ("--exit-with-stdin", self.exit_with_stdin),
        ];
        if let Some((flag, _)) = for_a_sandbox.iter().find(|(_, is_set)| *is_set && !self.sandbox) {
            return Err(format!("{flag} needs --sandbox"));
        } else if self.jwt_secret.as_ref().is_some_and(|secret| secret.len() < 32) {
            return Err("--jwt-secret must have at least 32 characters".into());
        }
        Ok(())
    }

    pub fn club(&self) -> Club {
        Club {
            takes_guests: !self.no_guests,
            has_open_sign_up: !self.no_sign_up,
            sends_mail: self.smtp_url.is_some(),
        }
    }

    /// It is not parsed by clap, whose refusal would show the password.
    pub fn mail_server(&self) -> Result<Option<MailServer>, String> {
        let Some(url) = &self.smtp_url else { return Ok(None) };
        let from = self.mail_from.clone().ok_or("--smtp-url needs --mail-from")?;
        let public_url = self.public_url.clone().ok_or("--smtp-url needs --public-url")?;
        let server = MailServer::new(url, from, public_url);
        server.map(Some).map_err(|cause| {
            format!("--smtp-url must look like smtps://USER:PASSWORD@HOST ({cause})")
        })
    }

    pub fn chess_engine(&self) -> Result<Option<UciEngine>, String> {
        let Some(path) = &self.uci_engine else { return Ok(None) };
        let unfit = |cause| format!("--uci-engine: can't run {}: {cause}", path.display());
        UciEngine::at(path).map(Some).map_err(unfit)
    }

    pub fn rates(&self) -> PerMinute {
        let rate =
            |given: Option<u32>, usual| given.unwrap_or(if self.sandbox { 0 } else { usual });
        PerMinute {
            logins: rate(self.logins_per_minute, 120),
            imports: rate(self.imports_per_minute, 60),
            writes: rate(self.writes_per_minute, 600),
            reads: rate(self.reads_per_minute, 6_000),
        }
    }

    pub fn slow_client(&self) -> Duration {
        Duration::from_secs(self.slow_client_s.into())
    }
}
