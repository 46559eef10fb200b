//! Sending a game's file, whole or as its parts are written.

use actix_web::body::BodyStream;
use actix_web::web::Bytes;
use actix_web::{HttpRequest, HttpResponse};
use futures_util::{StreamExt, stream};
use xxhash_rust::xxh3::xxh3_128;

use super::gzip::Encoder;
use super::shapes::game::Game;
use super::tagged::{TEXT, Tag, Tagged};
use crate::app::GameFile;
use crate::model::{Error, Result};

pub async fn game_file(request: &HttpRequest, mut file: GameFile) -> Result<HttpResponse> {
    if !file.has_parts {
        let text = file.next_part(|text, _| Tagged::text(text)).await?.ok_or(Error::Internal)?;
        return Ok(text.large_if_new(request).await);
    }
    // The bytes are not known yet, but they depend only on the format and the game's own tag.
    let tag = Tag(Game::tag(file.game.digest(), file.viewer).0 ^ xxh3_128(file.format.as_bytes()));
    if let Some(not_modified) = tag.not_modified(request) {
        return Ok(not_modified);
    }
    let encoder = Encoder::for_client(request);
    let head = tag.found(TEXT, encoder.compresses());
    // Until the first part is there, a refusal can still have its own status.
    let (first, rest) = next_part((file, encoder)).await?.ok_or(Error::Internal)?;
    let parts = stream::iter([Ok(first)]).chain(stream::try_unfold(rest, next_part));
    Ok(head.set_body(BodyStream::new(parts)).map_into_boxed_body())
}

async fn next_part(
    (mut file, mut encoder): (GameFile, Encoder),
) -> Result<Option<(Bytes, (GameFile, Encoder))>> {
    let encode = move |text: String, is_last| (encoder.encode(text.into(), is_last), encoder);
    let Some((bytes, encoder)) = file.next_part(encode).await? else { return Ok(None) };
    Ok(Some((bytes?, (file, encoder))))
}
