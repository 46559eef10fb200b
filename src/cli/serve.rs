//! Starting and stopping the server.

use std::io::{IsTerminal, Write};
use std::net::{SocketAddr, TcpListener};
use std::sync::Arc;
use std::time::Duration;

use actix_web::HttpServer;
use actix_web::dev::Server;
use actix_web::web::Data;
use futures_util::future::OptionFuture;
use prometheus_client::registry::Registry;
use tempfile::TempDir;
use tokio::sync::{oneshot, watch};
use tokio::task::JoinSet;
use tracing_subscriber::filter::{LevelFilter, Targets};
use tracing_subscriber::prelude::*;

use super::Failure;
use super::settings::{DEFAULT_DATABASE, LogFormat, Settings};
use super::wiring::Parts;
use crate::api::{self, Context, Metrics};
use crate::lichess;
use crate::limits::cores;
use crate::runtime::{GameFolder, Health};
use crate::store::{Location, Store};
use crate::telnet;

/// Longer than the 60 seconds after which common proxies drop an idle connection themselves.
const KEEP_ALIVE: Duration = Duration::from_secs(75);
/// Together they stay within the ten seconds that container runtimes allow.
const SHUTDOWN_S: u64 = 5;
const WIND_DOWN: Duration = Duration::from_secs(4);

fn start_logging(settings: &Settings) {
    let filter = Targets::new()
        .with_default(settings.log.min(tracing::Level::WARN))
        // It reports each malformed request as an error, so a stranger could fill the log.
        .with_target("actix_http::h1::dispatcher", LevelFilter::OFF)
        .with_target("parlor", settings.log);
    let layer = tracing_subscriber::fmt::layer().with_writer(std::io::stderr).with_target(false);
    // Reporting that nobody reads the log would itself fail, and panic.
    let layer = layer.log_internal_errors(false);
    let layer = match settings.log_format {
        LogFormat::Text => layer.with_ansi(std::io::stderr().is_terminal()).boxed(),
        LogFormat::Json => layer.json().flatten_event(true).boxed(),
    };
    tracing_subscriber::registry().with(layer).with(filter).init();
}

/// It needs a `LocalSet`.
pub async fn run(settings: Settings) -> Result<(), Failure> {
    start_logging(&settings);
    allow_many_connections();
    settings.check()?;
    let games = settings.games.as_deref().map(GameFolder::open).transpose()?;
    let mail_server = settings.mail_server()?;
    let chess_engine = settings.chess_engine()?;
    // First, so that a taken port leaves no new database behind.
    let (listener, address) = listen(&settings.listen)?;
    let terminals = settings.telnet.as_deref().map(listen).transpose()?;
    let (location, _throw_away) = locate(&settings)?;
    let _alone = location.claim().map_err(|error| format!("can't open {location}: {error}"))?;
    let (parts, context) = open(&location, &settings, games)
        .await
        .map_err(|error| format!("can't open {location}: {error}"))?;
    if let Some(server) = mail_server {
        parts.start_mailer(server);
    }
    parts.start_reviewer(chess_engine).map_err(|error| error.to_string())?;

    let url = format!("http://{address}");
    let mut greeting = format!("Parlor is listening on {url}\nThe API's docs are at {url}/docs\n");
    let (stop, stopped) = watch::channel(());
    let mut telnet = JoinSet::new();
    if let Some((listener, address)) = terminals {
        greeting += &format!("Play from a terminal: telnet {} {}\n", address.ip(), address.port());
        let listener =
            tokio::net::TcpListener::from_std(listener).map_err(|error| error.to_string())?;
        let idle = Duration::from_secs(settings.telnet_idle_s.into());
        let limits = telnet::Limits { connections: settings.telnet_connections, idle };
        let (app, rates) = (context.app.clone(), parts.rates.clone());
        telnet.spawn_local(telnet::serve(listener, app, rates, limits, stopped));
    }
    let on_stop = on_stop(&parts, &settings, stop).map_err(|error| error.to_string())?;
    let server =
        serve_http(listener, context, &settings, on_stop).map_err(|error| error.to_string())?;
    // Whoever started the server may have stopped reading, which is no reason to fail.
    std::io::stdout().write_all(greeting.as_bytes()).ok();
    tracing::info!(%address, database = %location, sandbox = settings.sandbox, "started");

    server.await.map_err(|error| format!("the server failed: {error}"))?;
    let wind_down = async {
        telnet.join_all().await;
        parts.supervisor.stop().await;
        // This waits for a transaction that is under way, though its client has gone.
        parts.store.close().await;
    };
    tokio::time::timeout(WIND_DOWN, wind_down).await.ok();
    Ok(())
}

/// Opens the database, and starts all that works on it.
async fn open(
    location: &Location,
    settings: &Settings,
    games: Option<GameFolder>,
) -> Result<(Parts, Context), Box<dyn std::error::Error>> {
    let store = Store::open(location, settings.database_connections).await?;
    let mut registry = Registry::with_prefix("parlor");
    let parts = Parts::start(store.clone(), settings, &mut registry).await?;
    parts.start_custom_games(games, settings.sandbox).await?;
    let context = Context {
        app: Arc::new(parts.start_app(settings, &mut registry).await?),
        clock: parts.clock.clone(),
        rates: parts.rates.clone(),
        health: Health::new(store, parts.supervisor.clone(), parts.heartbeat.clone()),
        metrics: Metrics::new(registry),
        max_body_bytes: settings.max_body_bytes,
        max_import_bytes: settings.max_import_bytes,
        slow_client: settings.slow_client(),
        trusted_proxies: settings.trusted_proxies.clone(),
        cors_origins: settings.cors_origins.clone(),
        public_url: settings.public_url.clone(),
    };
    Ok((parts, context))
}

fn serve_http(
    listener: TcpListener,
    context: Context,
    settings: &Settings,
    until: impl Future<Output = ()> + Send + 'static,
) -> std::io::Result<Server> {
    // Each connection inherits this, and is dropped when its client stops reading.
    #[cfg(target_os = "linux")]
    socket2::SockRef::from(&listener).set_tcp_user_timeout(Some(settings.slow_client())).ok();
    let context = Data::new(context);
    let server = HttpServer::new(move || {
        api::app(context.clone(), lichess::register).configure(lichess::register_links)
    })
    .max_connections((settings.max_connections as usize).div_ceil(cores()))
    .client_request_timeout(settings.slow_client())
    .keep_alive(KEEP_ALIVE)
    .tcp_nodelay(true)
    // A held request must end when its client leaves.
    .h1_allow_half_closed(false)
    .shutdown_signal(until)
    .shutdown_timeout(SHUTDOWN_S);
    Ok(server.listen(listener)?.run())
}

/// The usual soft limit of 1,024 open files is too few for the held requests.
fn allow_many_connections() {
    #[cfg(target_os = "linux")]
    {
        use rustix::process::{Resource::Nofile, Rlimit, getrlimit, setrlimit};
        let maximum = getrlimit(Nofile).maximum;
        setrlimit(Nofile, Rlimit { current: maximum, maximum }).ok();
    }
}

/// Binds with a queue that is long enough for every waiting client to come back at once.
fn listen(address: &str) -> Result<(TcpListener, SocketAddr), Failure> {
    let bind = || {
        let listener = TcpListener::bind(address)?;
        socket2::SockRef::from(&listener).listen(4_096)?;
        listener.set_nonblocking(true)?;
        listener.local_addr().map(|bound| (listener, bound))
    };
    bind().map_err(|error| format!("can't listen on {address}: {error}"))
}

/// The database, and the folder of a throw-away one, which is removed when it is dropped.
fn locate(settings: &Settings) -> Result<(Location, Option<TempDir>), Failure> {
    match &settings.database {
        Some(url) => Ok((url.parse()?, None)),
        None if settings.sandbox => {
            let folder = TempDir::with_prefix("parlor-sandbox-")
                .map_err(|error| format!("can't make a throw-away database: {error}"))?;
            Ok((Location::Sqlite(folder.path().join("parlor.db")), Some(folder)))
        }
        None => Ok((DEFAULT_DATABASE.parse()?, None)),
    }
}

/// Ends when standard input does. A thread of the runtime would keep the process from exiting.
fn end_of_stdin() -> std::io::Result<oneshot::Receiver<()>> {
    let (ended, end) = oneshot::channel();
    std::thread::Builder::new().name("stdin".into()).spawn(move || {
        std::io::copy(&mut std::io::stdin(), &mut std::io::sink()).ok();
        ended.send(()).ok();
    })?;
    Ok(end)
}

/// Ends on Ctrl-C, SIGTERM or `--exit-with-stdin`, once the held requests have been told to answer.
fn on_stop(
    parts: &Parts,
    settings: &Settings,
    stop: watch::Sender<()>,
) -> std::io::Result<impl Future<Output = ()> + use<>> {
    let (heartbeat, hub) = (parts.heartbeat.clone(), parts.hub.clone());
    #[cfg(unix)]
    let mut terminate = tokio::signal::unix::signal(tokio::signal::unix::SignalKind::terminate())?;
    #[cfg(windows)]
    let mut terminate = tokio::signal::windows::ctrl_close()?;
    let stdin = OptionFuture::from(settings.exit_with_stdin.then(end_of_stdin).transpose()?);
    Ok(async move {
        tokio::select! {
            Some(_) = stdin => {}
            _ = terminate.recv() => {}
            _ = tokio::signal::ctrl_c() => {}
        }
        tracing::info!("stopping");
        heartbeat.stop();
        stop.send_replace(());
        hub.close();
    })
}
