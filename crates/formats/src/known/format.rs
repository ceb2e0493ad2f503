use serde_json::Value;

use crate::found::Found;
use crate::link::Link;
use crate::tree::Node;

/// The kinds of input that a format reads. Start from [`Format::NONE`].
pub struct Format {
    pub link: Option<fn(&Link) -> Found>,
    /// A trimmed line of text. This is tried on most lines, so it must turn them down quickly.
    pub line: Option<fn(&str) -> Found>,
    /// Any object of a document, however deep it lies.
    pub json: Option<fn(&Value) -> Found>,
    /// Any element of a document.
    pub xml: Option<fn(&Node) -> Found>,
}

impl Format {
    pub const NONE: Self = Self { link: None, line: None, json: None, xml: None };
}
