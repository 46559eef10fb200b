//! A stream of events: an answer that lasts as long as its reader, its token and its source do.

use std::time::Duration;

use actix_web::HttpResponse;
use actix_web::http::header;
use actix_web::web::Bytes;
use futures_util::{StreamExt, stream};
use tokio::sync::mpsc;
use tokio::time::sleep;
use tracing::Instrument;

use super::call::{Call, Identity, Nothing};
use super::problem::Result;
use crate::limits::Allowance;
use crate::model::{self, Caller, Error};

const TOKEN_CHECK_EVERY: Duration = Duration::from_secs(1);

/// How a stream is written.
pub struct Format {
    pub content_type: &'static str,
    /// Proxies and clients can tell by it that the stream is alive.
    pub filler: &'static str,
    pub filler_every: Duration,
}

/// The writing end of a stream.
pub struct Events<'a, Who, Query, Body = Nothing> {
    pub call: &'a Call<Who, Query, Body>,
    format: &'static Format,
    sender: mpsc::Sender<model::Result<Bytes>>,
}

/// Why a stream ends.
pub enum End {
    /// Its reader has left or stalled, or its source has no more.
    Over,
    Failed(Error),
}

impl From<Error> for End {
    fn from(error: Error) -> Self {
        Self::Failed(error)
    }
}

pub type Sent = std::result::Result<(), End>;

/// Answers with what `source` sends. Until it has sent something, its error is the answer.
pub async fn stream<Who: Identity + 'static, Query: 'static, Body: 'static>(
    call: Call<Who, Query, Body>,
    format: &'static Format,
    source: impl AsyncFnOnce(&Events<Who, Query, Body>) -> Sent + 'static,
) -> Result {
    // With room for one, a slow reader gets fewer and fuller events, and costs no memory.
    let (sender, mut receiver) = mpsc::channel(1);
    let task = async move {
        let events = Events { call: &call, format, sender };
        let end = tokio::select! {
            biased;
            end = source(&events) => end,
            end = events.keep_alive() => end,
            end = events.watch_token() => end,
            () = events.sender.closed() => Ok(()),
        };
        if let Err(End::Failed(error)) = end {
            events.sender.try_send(Err(error)).ok();
        }
    };
    actix_web::rt::spawn(task.in_current_span());
    let first = receiver.recv().await.ok_or(Error::Internal)??;
    // Later, an error can only end the stream. The reader meets it when it comes back.
    let rest = stream::poll_fn(move |context| receiver.poll_recv(context).map(|next| next?.ok()));
    Ok(HttpResponse::Ok()
        .content_type(format.content_type)
        .insert_header((header::CACHE_CONTROL, "no-store"))
        .insert_header(("X-Accel-Buffering", "no"))
        .streaming(stream::iter([first]).chain(rest).map(Ok::<_, Error>)))
}

impl<Who: Identity, Query, Body> Events<'_, Who, Query, Body> {
    /// Over the rate limit, a pause follows.
    pub async fn send(&self, event: Vec<u8>, surcharge: u32) -> Sent {
        self.write(event.into()).await?;
        let pause = self.call.charge(Allowance::Events, 1 + surcharge);
        if !pause.is_zero() {
            sleep(pause).await;
        }
        Ok(())
    }

    pub async fn send_filler(&self) -> Sent {
        self.write(self.format.filler.into()).await
    }

    async fn write(&self, bytes: Bytes) -> Sent {
        self.sender.send_timeout(Ok(bytes), self.call.patience()).await.map_err(|_| End::Over)
    }

    async fn keep_alive(&self) -> Sent {
        loop {
            sleep(self.format.filler_every).await;
            self.send_filler().await?;
        }
    }

    async fn watch_token(&self) -> Sent {
        loop {
            sleep(TOKEN_CHECK_EVERY).await;
            match self.check_token().await {
                // The source finds that out for itself, and may outlast it.
                Ok(()) | Err(End::Failed(Error::Unavailable(_))) => {}
                ended => return ended,
            }
        }
    }

    pub async fn check_token(&self) -> Sent {
        Box::pin(Option::<Caller>::identify(&self.call.request, self.call.app())).await?;
        Ok(())
    }
}
