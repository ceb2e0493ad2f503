use serde_json::Value;

use crate::found::{Found, Placed};
use crate::link::Link;

/// The kinds of input that a format reads. Start from [`Format::NONE`].
pub struct Format {
    pub link: Option<fn(&Link) -> Found>,
    /// A trimmed line of text. This is tried on most lines, so it must turn them down quickly.
    pub line: Option<fn(&str) -> Found>,
    pub json: Option<fn(&Value) -> Found>,
    pub xml: Option<fn(&str) -> Vec<Placed>>,
}

impl Format {
    pub const NONE: Self = Self { link: None, line: None, json: None, xml: None };
}
