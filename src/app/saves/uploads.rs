//! Room for the files that are being imported.
//!
//! An upload takes room only for the bytes that have arrived, so one that stalls costs little.

use std::sync::Arc;

use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::limits::{FairGate, Gate, Shares, Spender, Turn};
use crate::model::{Caller, Error, Result};

const UPLOADS_AT_ONCE: usize = 4_096;
/// The room for all uploads, in files of the greatest size.
const LARGEST_FILES: usize = 16;
/// Each of these holds a whole file in memory, several times over.
const IMPORTS_AT_ONCE: usize = 4;
const FULL: &str = "too many imports are running";

pub struct Uploads {
    turns: FairGate,
    kib: Arc<Semaphore>,
    imports: Gate,
}

/// A file on its way in.
pub struct Upload<'a> {
    uploads: &'a Uploads,
    _turn: Turn,
    room: Vec<OwnedSemaphorePermit>,
    kib: usize,
}

impl Uploads {
    pub fn new(max_import_bytes: usize, max_queued: usize) -> Self {
        Self {
            turns: FairGate::new(Shares::of("imports", (UPLOADS_AT_ONCE, 1), max_queued)),
            kib: Semaphore::new(max_import_bytes.div_ceil(1_024) * LARGEST_FILES).into(),
            imports: Gate::new(IMPORTS_AT_ONCE, UPLOADS_AT_ONCE, FULL),
        }
    }

    /// It must come before the body is read.
    pub async fn begin(&self, caller: Caller) -> Result<Upload<'_>> {
        let turn = self.turns.pass(Spender::User(caller.user_id)).await?;
        Ok(Upload { uploads: self, _turn: turn, room: Vec::new(), kib: 0 })
    }
}

impl Upload<'_> {
    pub fn grow_to(&mut self, bytes: usize) -> Result<()> {
        let more = bytes.div_ceil(1_024).saturating_sub(self.kib);
        if more > 0 {
            let permits = u32::try_from(more).unwrap_or(u32::MAX);
            let room = self.uploads.kib.clone().try_acquire_many_owned(permits);
            self.room.push(room.map_err(|_| Error::Unavailable(FULL))?);
            self.kib += more;
        }
        Ok(())
    }

    /// Waits until the file, which has arrived, may be imported.
    pub async fn finish(&mut self) -> Result<()> {
        self.room.push(self.uploads.imports.pass().await?);
        Ok(())
    }
}
