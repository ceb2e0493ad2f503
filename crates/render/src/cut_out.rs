//! The picture of a grid, as pages and reports show it.

use data_encoding::BASE64;

/// The source for an `img` that shows this cut-out.
pub fn address(jpeg: &[u8]) -> String {
    format!("data:image/jpeg;base64,{}", BASE64.encode(jpeg))
}
