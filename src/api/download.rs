//! Sending a game's file, whole or as its parts are written.

use std::io::Write;

use actix_web::body::BodyStream;
use actix_web::web::Bytes;
use actix_web::{HttpRequest, HttpResponse};
use flate2::write::GzEncoder;
use futures_util::{StreamExt, stream};
use xxhash_rust::xxh3::xxh3_128;

use super::shapes::game::Game;
use super::tagged::{LEVEL, TEXT, Tag, Tagged, takes_gzip};
use crate::app::GameFile;
use crate::model::{Error, Result};

type Encoder = Option<GzEncoder<Vec<u8>>>;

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
    let encoder = takes_gzip(request).then(|| GzEncoder::new(Vec::new(), LEVEL));
    let head = tag.found(TEXT, encoder.is_some());
    // Until the first part is there, a refusal can still have its own status.
    let (first, rest) = next_part((file, encoder)).await?.ok_or(Error::Internal)?;
    let parts = stream::iter([Ok(first)]).chain(stream::try_unfold(rest, next_part));
    Ok(head.set_body(BodyStream::new(parts)).map_into_boxed_body())
}

async fn next_part(
    (mut file, encoder): (GameFile, Encoder),
) -> Result<Option<(Bytes, (GameFile, Encoder))>> {
    let Some(encoded) = file.next_part(|text, is_last| encode(encoder, text, is_last)).await?
    else {
        return Ok(None);
    };
    let (bytes, encoder) = encoded.map_err(Error::internal)?;
    Ok(Some((bytes.into(), (file, encoder))))
}

fn encode(encoder: Encoder, text: String, is_last: bool) -> std::io::Result<(Vec<u8>, Encoder)> {
    let Some(mut encoder) = encoder else { return Ok((text.into(), None)) };
    encoder.write_all(text.as_bytes())?;
    if is_last {
        return Ok((encoder.finish()?, None));
    }
    Ok((std::mem::take(encoder.get_mut()), Some(encoder)))
}
