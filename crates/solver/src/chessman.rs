//! Whether one strip of chessmen can be turned into another.

pub use samedoku_chessman::*;
use samedoku_formats::encoding;

/// As [`read_cases`], from a file in UTF-8, UTF-16 or UTF-32.
pub fn read_file(bytes: &[u8]) -> Result<Vec<Case>, ReadError> {
    match encoding::detect(&bytes[..bytes.len().min(encoding::SAMPLE_BYTES)]) {
        Ok(Some(mut wide)) => read_cases(&wide.decode(bytes)),
        _ => read_cases(&String::from_utf8_lossy(bytes)),
    }
}
