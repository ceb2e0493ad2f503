use js_sys::Uint8Array;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;
use web_sys::Blob;

const CHUNK_BYTES: f64 = 1_048_576.0;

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
