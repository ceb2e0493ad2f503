//! Reading a file or a paste.

use std::ops::ControlFlow;

use js_sys::Uint8Array;
use samedoku_formats::import::{Batch, Import, Options};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;
use web_sys::Blob;

use crate::job::Stop;

const CHUNK_BYTES: f64 = 1_048_576.0;
const UNREADABLE: &str = "the browser cannot read it; it may have been moved or changed";

/// Reads a file, or a paste without a `name`, through the import driver.
///
/// `take` gets each batch, with the share of the work that is done, from 0 to 1. It should pause
/// for the page, and may end the reading by a break or an error.
pub async fn read(
    blob: &Blob,
    name: Option<&str>,
    options: &Options,
    mut take: impl AsyncFnMut(Batch, f64) -> Result<ControlFlow<()>, Stop>,
) -> Result<(), Stop> {
    let (mut import, mut chunks) = (Import::new(name, options), Chunks::new(blob.clone()));
    let mut share = 0.0;
    while import.wants_more() {
        let batch = match chunks.next().await {
            Ok(Some(chunk)) => import.feed(&chunk),
            Ok(None) => break,
            Err(_) => return take(import.give_up(UNREADABLE), 1.0).await.map(drop),
        };
        if !import.is_gathering() {
            share = (chunks.start / blob.size()).min(1.0);
        }
        if take(batch, share).await?.is_break() {
            return Ok(());
        }
    }
    for batch in import.finish() {
        share = batch.progress.map_or(share, |progress| progress.share());
        if take(batch, share).await?.is_break() {
            break;
        }
    }
    Ok(())
}

/// A file or a paste, a piece at a time, so that its size costs no memory.
pub struct Chunks {
    blob: Blob,
    start: f64,
}

impl Chunks {
    pub fn new(blob: Blob) -> Self {
        Self { blob, start: 0.0 }
    }

    pub async fn next(&mut self) -> Result<Option<Vec<u8>>, JsValue> {
        if self.start >= self.blob.size() {
            return Ok(None);
        }
        let piece = self.blob.slice_with_f64_and_f64(self.start, self.start + CHUNK_BYTES)?;
        self.start += CHUNK_BYTES;
        Ok(Some(Uint8Array::new(&JsFuture::from(piece.array_buffer()).await?).to_vec()))
    }
}
