//! Reading and making files a piece at a time, so that none is ever in memory whole.

use std::cell::RefCell;

use js_sys::{Array, Date, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Blob, BlobPropertyBag, File, Url};

use crate::Stop;
use crate::blob::Chunks;
use crate::library::Reply;

thread_local! {
    static OFFERED_URL: RefCell<String> = RefCell::default();
}

/// A file or a paste from the page.
pub struct Source {
    /// Empty for a paste.
    pub name: String,
    pub size: f64,
    /// How many bytes have been read.
    pub done: f64,
    chunks: Chunks,
}

impl Source {
    pub fn all_of(attachment: &JsValue) -> Vec<Self> {
        let source = |blob: JsValue| {
            let name = blob.dyn_ref().map(File::name).unwrap_or_default();
            let blob: Blob = blob.unchecked_into();
            Self { name, size: blob.size(), done: 0.0, chunks: Chunks::new(blob) }
        };
        Array::from(attachment).iter().map(source).collect()
    }

    /// `None` at the end.
    pub async fn next_piece(&mut self) -> Result<Option<Vec<u8>>, JsValue> {
        let piece = self.chunks.next().await?;
        self.done += piece.as_ref().map_or(0, Vec::len) as f64;
        Ok(piece)
    }
}

/// A file for the user, which the browser holds while it grows.
#[derive(Default)]
pub struct Download(Array);

impl Download {
    pub fn push(&self, bytes: &[u8]) -> Result<(), Stop> {
        let piece = Blob::new_with_u8_array_sequence(&Array::of1(&Uint8Array::from(bytes)))?;
        self.0.push(&piece);
        Ok(())
    }

    pub fn offer(self, name: String, media_type: &str) -> Result<Reply, Stop> {
        let options = BlobPropertyBag::new();
        options.set_type(media_type);
        let file = Blob::new_with_blob_sequence_and_options(&self.0, &options)?;
        let url = Url::create_object_url_with_blob(&file)?;
        Url::revoke_object_url(&OFFERED_URL.replace(url.clone()))?;
        Ok(Reply::File { name, url })
    }
}

/// The user's date, as 2031-01-09.
pub fn today() -> String {
    let now = Date::new_0();
    format!("{}-{:02}-{:02}", now.get_full_year(), now.get_month() + 1, now.get_date())
}
