//! Whether one strip of chessmen can be turned into another.

pub use samedoku_chessman::*;
use samedoku_formats::encoding;

/// As [`read_cases`], from a file in UTF-8, UTF-16 or UTF-32.
pub fn read_file(bytes: &[u8]) -> Result<Vec<Case>, ReadError> {
    read_cases(&encoding::text(bytes))
}
