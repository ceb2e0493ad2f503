//! Reading a file or a paste.

use std::ops::ControlFlow;

use js_sys::Uint8Array;
use samedoku_formats::import::{Batch, FileKind, Import, Options};
use samedoku_render::verify::START_BYTES;
use serde::{Deserialize, Serialize};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;
use web_sys::Blob;

use crate::job::Stop;
use crate::vision;

const CHUNK_BYTES: f64 = 1_048_576.0;
const UNREADABLE: &str = "the browser cannot read it; it may have been moved or changed";

/// How far the reading of a file has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Advance {
    /// From 0 to 1.
    pub share: f64,
    /// In a book, the pages that are read, and all of them.
    pages: Option<(usize, usize)>,
}

impl Advance {
    /// From what [`read`] gives.
    pub fn of(batch: &Batch, share: f64) -> Self {
        let book = batch.progress.filter(|pages| pages.total > 1);
        Self { share, pages: book.map(|pages| (pages.done, pages.total)) }
    }

    /// "page 12 of 566".
    pub fn page_words(self) -> Option<String> {
        self.pages.map(|(done, total)| format!("page {} of {total}", total.min(done + 1)))
    }
}

/// Reads a file, or a paste without a `name`, through the import driver.
///
/// `take` gets each batch, with the share of the work that is done, from 0 to 1. It should pause
/// for the page, and may end the reading by a break or an error. A batch has its own `progress`
/// only where that counts pages.
pub async fn read(
    blob: &Blob,
    name: Option<&str>,
    options: &Options,
    mut take: impl AsyncFnMut(Batch, f64) -> Result<ControlFlow<()>, Stop>,
) -> Result<(), Stop> {
    let options = Options { handed_over: &[FileKind::Pdf, FileKind::Picture], ..options.clone() };
    let mut import = Import::new(name, &options).of_length(blob.size() as u64);
    let (mut chunks, mut share) = (Chunks::new(blob.clone()), 0.0);
    while import.wants_more() && !import.is_handing_over() {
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
    // A PDF or a picture goes on as the blob that it is, so that only its decoder holds its bytes.
    let own_blob = import.is_handing_over().then_some(blob);
    let mut is_in_archive = false;
    for mut batch in import.finish() {
        is_in_archive |= batch.progress.is_some();
        share = batch.progress.take().map_or(share, |progress| progress.share());
        let paged_file = batch.handed_over.take();
        if take(batch, share).await?.is_break() {
            break;
        }
        let mut take_page = async |page: Batch| {
            let progress = page.progress.filter(|_| !is_in_archive);
            share = progress.map_or(share, |progress| progress.share());
            take(page, share).await
        };
        if let Some(file) = paged_file
            && vision::read_file(file, own_blob, &mut take_page).await?.is_break()
        {
            break;
        }
    }
    Ok(())
}

/// All of a file, with no second copy on the way, or why it cannot be had.
pub async fn bytes(blob: &Blob) -> Result<Vec<u8>, String> {
    let (mut bytes, mut chunks) =
        (Vec::with_capacity(blob.size() as usize), Chunks::new(blob.clone()));
    while let Some(chunk) = chunks.next().await.map_err(|_| UNREADABLE)? {
        bytes.extend(chunk);
    }
    Ok(bytes)
}

/// Enough of a file to tell a backup or a dossier by. One that cannot be read gives nothing, and is
/// reported where it is read whole.
pub async fn start(blob: &Blob) -> Vec<u8> {
    let Ok(start) = blob.slice_with_i32_and_i32(0, START_BYTES as i32) else { return Vec::new() };
    bytes(&start).await.unwrap_or_default()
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
