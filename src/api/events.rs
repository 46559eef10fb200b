//! Server-sent events: an answer that lasts as long as its reader, its token and its source do.

use std::time::Duration;

use actix_web::HttpResponse;
use actix_web::http::header;
use actix_web::web::Bytes;
use futures_util::{StreamExt, stream};
use tokio::sync::mpsc;
use tokio::time::sleep;

use super::call::{Call, Identity};
use super::problem::Result;
use crate::limits::Allowance;
use crate::model::{self, Caller, Error};

/// Proxies and clients can tell by these that the stream is alive.
const COMMENT_EVERY: Duration = Duration::from_secs(10);
const TOKEN_CHECK_EVERY: Duration = Duration::from_secs(1);
const COMMENT: Bytes = Bytes::from_static(b":\n\n");

/// The writing end of a stream.
pub struct Events<'a, Query> {
    pub call: &'a Call<Option<Caller>, Query>,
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

type Sent = std::result::Result<(), End>;

/// Answers with what `source` sends. Until it has sent something, its error is the answer.
pub async fn stream<Query: 'static>(
    call: Call<Option<Caller>, Query>,
    source: impl AsyncFnOnce(&Events<Query>) -> Sent + 'static,
) -> Result {
    // With room for one, a slow reader gets fewer and fuller events, and costs no memory.
    let (sender, mut receiver) = mpsc::channel(1);
    actix_web::rt::spawn(async move {
        let events = Events { call: &call, sender };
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
    });
    let first = receiver.recv().await.ok_or(Error::Internal)??;
    // Later, an error can only end the stream. The reader meets it when it comes back.
    let rest = stream::poll_fn(move |context| receiver.poll_recv(context).map(|next| next?.ok()));
    Ok(HttpResponse::Ok()
        .content_type("text/event-stream")
        .insert_header((header::CACHE_CONTROL, "no-store"))
        .insert_header(("X-Accel-Buffering", "no"))
        .streaming(stream::iter([first]).chain(rest).map(Ok::<_, Error>)))
}

impl<Query> Events<'_, Query> {
    /// `data` is one line, with its line break. Over the rate limit, a pause follows.
    pub async fn send(&self, id: &str, data: &[u8], surcharge: u32) -> Sent {
        self.check_token().await?;
        self.write([b"id: ", id.as_bytes(), b"\ndata: ", data, b"\n"].concat().into()).await?;
        let pause = self.call.charge(Allowance::Events, 1 + surcharge);
        if !pause.is_zero() {
            sleep(pause).await;
        }
        Ok(())
    }

    pub async fn comment(&self) -> Sent {
        self.write(COMMENT).await
    }

    async fn write(&self, bytes: Bytes) -> Sent {
        self.sender.send_timeout(Ok(bytes), self.call.patience()).await.map_err(|_| End::Over)
    }

    async fn keep_alive(&self) -> Sent {
        loop {
            sleep(COMMENT_EVERY).await;
            self.comment().await?;
        }
    }

    async fn watch_token(&self) -> Sent {
        loop {
            sleep(TOKEN_CHECK_EVERY).await;
            self.check_token().await?;
        }
    }

    async fn check_token(&self) -> Sent {
        Box::pin(Option::<Caller>::identify(&self.call.request, self.call.app())).await?;
        Ok(())
    }
}
