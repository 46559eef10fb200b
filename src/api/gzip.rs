//! Compressing answers, for the clients that take it.

use std::io::Write;

use actix_web::http::header::{AcceptEncoding, Encoding};
use actix_web::web::Bytes;
use actix_web::{HttpMessage, HttpRequest};
use flate2::Compression;
use flate2::write::GzEncoder;

use crate::model::{Error, Result};

/// A quick one, since most answers are made for one request.
pub const LEVEL: Compression = Compression::new(3);

pub fn takes_gzip(request: &HttpRequest) -> bool {
    let offered = [Encoding::gzip(), Encoding::identity()];
    let accepted = request.get_header::<AcceptEncoding>();
    accepted.and_then(|accepted| accepted.negotiate(offered.iter())) == Some(Encoding::gzip())
}

/// For an answer that is sent a part at a time.
pub struct Encoder(Option<GzEncoder<Vec<u8>>>);

impl Encoder {
    pub fn for_client(request: &HttpRequest) -> Self {
        Self(takes_gzip(request).then(|| GzEncoder::new(Vec::new(), LEVEL)))
    }

    pub fn compresses(&self) -> bool {
        self.0.is_some()
    }

    /// The bytes to send for the next part.
    pub fn encode(&mut self, part: Vec<u8>, is_last: bool) -> Result<Bytes> {
        let Some(gzip) = &mut self.0 else { return Ok(part.into()) };
        gzip.write_all(&part).map_err(Error::internal)?;
        if is_last { gzip.try_finish() } else { gzip.flush() }.map_err(Error::internal)?;
        Ok(std::mem::take(gzip.get_mut()).into())
    }
}
