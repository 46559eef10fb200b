//! A file that is written while its client reads it, so that its length costs no memory.

use std::time::Duration;

use actix_web::HttpResponse;
use actix_web::http::header::{self, HeaderValue};
use actix_web::web::Bytes;
use futures_util::{StreamExt, stream};
use tokio::sync::mpsc;
use tracing::Instrument;

use super::call::{Call, Identity};
use super::gzip::Encoder;
use super::problem;
use crate::app::Authenticator;
use crate::model::{Caller, Error, Result};

const PIECE_BYTES: usize = 32 << 10;

struct Piece {
    bytes: Bytes,
    is_last: bool,
}

/// The writing end.
pub struct LongFile<'a> {
    unsent: Vec<u8>,
    encoder: Encoder,
    sender: &'a mpsc::Sender<Result<Piece>>,
    patience: Duration,
    authenticator: &'a Authenticator,
    caller: Option<Caller>,
}

/// Answers with what `source` writes. Its error is the answer until a piece has been sent. After
/// that it cuts the connection, so that no client takes a part for the whole.
pub async fn send<Who: Identity + 'static, Query: 'static, Body: 'static>(
    call: Call<Who, Query, Body>,
    (name, content_type): (String, HeaderValue),
    source: impl AsyncFnOnce(&Call<Who, Query, Body>, &mut LongFile) -> Result<()> + 'static,
) -> problem::Result {
    let encoder = Encoder::for_client(&call.request);
    let is_compressed = encoder.compresses();
    let (sender, mut receiver) = mpsc::channel(1);
    let task = async move {
        let mut file = LongFile {
            unsent: Vec::new(),
            encoder,
            sender: &sender,
            patience: call.patience(),
            authenticator: &call.app().authenticator,
            caller: call.who.user(),
        };
        let write_all = async {
            source(&call, &mut file).await?;
            file.send_piece(true).await
        };
        tokio::select! {
            Err(error) = write_all => drop(sender.try_send(Err(error))),
            () = sender.closed() => {}
        }
    };
    actix_web::rt::spawn(task.in_current_span());
    let first = receiver.recv().await.ok_or(Error::Internal)??;
    let rest = stream::try_unfold((receiver, first.is_last), async |(mut receiver, has_ended)| {
        if has_ended {
            return Ok(None);
        }
        let Piece { bytes, is_last } = receiver.recv().await.ok_or(Error::Internal)??;
        Result::Ok(Some((bytes, (receiver, is_last))))
    });
    let mut head = HttpResponse::Ok();
    head.content_type(content_type)
        .insert_header((header::CONTENT_DISPOSITION, format!("attachment; filename=\"{name}\"")))
        .insert_header((header::CACHE_CONTROL, "no-store"));
    if is_compressed {
        head.insert_header((header::CONTENT_ENCODING, "gzip"));
    }
    Ok(head.streaming(stream::iter([Ok(first.bytes)]).chain(rest)))
}

impl LongFile<'_> {
    pub async fn write(&mut self, text: &str) -> Result<()> {
        self.unsent.extend_from_slice(text.as_bytes());
        if self.unsent.len() < PIECE_BYTES { Ok(()) } else { self.send_piece(false).await }
    }

    async fn send_piece(&mut self, is_last: bool) -> Result<()> {
        self.authenticator.check_again(self.caller).await?;
        let bytes = self.encoder.encode(std::mem::take(&mut self.unsent), is_last)?;
        let sent = self.sender.send_timeout(Ok(Piece { bytes, is_last }), self.patience).await;
        sent.map_err(|_| Error::Unavailable("the client has stopped reading"))
    }
}
