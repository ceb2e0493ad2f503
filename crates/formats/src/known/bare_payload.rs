//! The lz-string payload of a link, copied without its address.

use super::{Format, Found};
use crate::codecs::lz_string;

/// What `{"` packs to.
const START: &str = "N4Ig";

pub(super) const FORMAT: Format = Format { line: Some(read_line), ..Format::NONE };

fn read_line(line: &str) -> Found {
    if !line.starts_with(START) {
        return Found::new();
    }
    lz_string::object(line).map_or_else(|cause| vec![Err(cause)], |object| super::read_json(&object))
}
