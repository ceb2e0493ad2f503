//! What the fuzz targets share.

use samedoku_formats::import::{self, Batch, Options, Place};

/// Reads the bytes, and checks what holds for any input.
pub fn read(bytes: &[u8]) -> Batch {
    let batch = import::read(None, bytes, &Options::default());
    assert!(!batch.records.is_empty() || !batch.skipped.is_empty(), "it ends in silence");
    for skip in batch.skipped.iter().chain(&batch.broke_off) {
        if let Place::Text { line, column } = skip.place {
            assert!(line > 0 && column > 0, "{skip}");
        }
        assert!(!skip.fault().contains(char::is_control), "{skip:?}");
    }
    batch
}
