//! Play from a terminal. It is an adapter over the same use cases as the API.

mod commands;
mod lines;
mod new_table;
mod visitor;

use std::io;
use std::sync::Arc;
use std::time::Duration;

use tokio::io::{AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::watch;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep, sleep_until, timeout};

use crate::app::App;
use crate::limits::Rates;
use crate::model::Error;
use commands::Command;
use lines::{Input, LONGEST_LINE, Lines, printable};
use visitor::{GREETING, Visitor, refusal};

const SLOWEST_WRITE: Duration = Duration::from_secs(10);
const PAUSE_AFTER_ERROR: Duration = Duration::from_millis(500);

#[derive(Debug, Clone, Copy)]
pub struct Limits {
    pub connections: usize,
    pub idle: Duration,
}

/// Serves until `stop` changes, and then sees every visitor out. It needs a `LocalSet`.
pub async fn serve(
    listener: TcpListener,
    app: Arc<App>,
    rates: Arc<Rates>,
    limits: Limits,
    mut stop: watch::Receiver<()>,
) {
    let mut visits = JoinSet::new();
    let visitors_stop = stop.clone();
    loop {
        let accepted = tokio::select! {
            _ = stop.changed() => break,
            accepted = listener.accept() => accepted,
        };
        while visits.try_join_next().is_some() {}
        match accepted {
            Ok((stream, peer)) if visits.len() < limits.connections => {
                let (app, rates, stop) = (app.clone(), rates.clone(), visitors_stop.clone());
                visits.spawn_local(async move {
                    let mut visitor = Visitor::new(&app, &rates, peer.ip());
                    let mut terminal =
                        Terminal { stream: BufReader::new(stream), lines: Lines::default() };
                    let farewell = converse(&mut terminal, &mut visitor, limits.idle, stop).await;
                    // Before the farewell, so that the name is free for whoever has read that.
                    visitor.depart().await.ok();
                    terminal.say(&farewell.unwrap_or_default()).await.ok();
                });
            }
            Ok((mut stream, _)) => {
                drop(stream.write_all(b"Parlor is full. Try again later.\r\n").await)
            }
            Err(_) => sleep(PAUSE_AFTER_ERROR).await,
        }
    }
    visits.join_all().await;
}

struct Terminal {
    stream: BufReader<TcpStream>,
    lines: Lines,
}

impl Terminal {
    /// It can be dropped at any time without losing input.
    async fn input(&mut self) -> Input {
        while let Ok(byte) = self.stream.read_u8().await {
            if let Some(input) = self.lines.feed(byte) {
                return input;
            }
        }
        Input::Hangup
    }

    async fn send(&mut self, bytes: &[u8]) -> io::Result<()> {
        timeout(SLOWEST_WRITE, self.stream.write_all(bytes)).await?
    }

    async fn say(&mut self, text: &str) -> io::Result<()> {
        self.send(printable(text).as_bytes()).await
    }
}

/// Gives the last words.
async fn converse(
    terminal: &mut Terminal,
    visitor: &mut Visitor<'_>,
    idle: Duration,
    mut stop: watch::Receiver<()>,
) -> io::Result<String> {
    terminal.stream.get_ref().set_nodelay(true)?;
    terminal.say(GREETING).await?;
    let mut idle_at = Instant::now() + idle;
    loop {
        let event = tokio::select! {
            biased;
            _ = stop.changed() => return Ok("The server is stopping. Goodbye.".into()),
            () = sleep_until(idle_at) => return Ok("You have been idle for too long. Goodbye.".into()),
            input = terminal.input() => Ok(input),
            news = visitor.news() => Err(news),
        };
        let answer = match event {
            Ok(Input::Hangup) => return Ok("Goodbye.".into()),
            Ok(Input::Reply(bytes)) => terminal.send(&bytes).await.map(|()| Ok(String::new()))?,
            Ok(Input::TooLong) => Ok(format!("Sorry: a line may have {LONGEST_LINE} bytes.")),
            Ok(Input::Line(line)) => {
                idle_at = Instant::now() + idle;
                match Command::parse(&line) {
                    Command::Quit => return Ok("Goodbye.".into()),
                    command => visitor.obey(line.trim(), command).await,
                }
            }
            Err(Ok(news)) => visitor.tell(news).await,
            Err(Err(Error::Unauthenticated(_) | Error::NotFound(_))) => {
                return Ok("Your visit has been ended. Goodbye.".into());
            }
            Err(Err(ban @ Error::Sanctioned(_))) => return Ok(refusal(&ban) + " Goodbye."),
            // The database may be away for a while, and the game is still there afterwards.
            Err(Err(_)) => {
                sleep(PAUSE_AFTER_ERROR).await;
                continue;
            }
        };
        terminal.say(&answer.unwrap_or_else(|error| refusal(&error))).await?;
    }
}
