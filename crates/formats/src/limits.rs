//! How much the readers take. A list or a file of grids may be of any length.

use super::Cause;

/// The bytes of one line, and of one JSON object.
pub const LINE_BYTES: usize = 16 << 20;
/// The bytes of an XML document.
pub const XML_BYTES: usize = 64 << 20;
/// The bytes that a link may unpack to.
pub const UNPACKED_BYTES: usize = 4 << 20;
/// The levels of JSON or XML.
pub const NESTING: usize = 64;
/// The rows that are held back, to see that grids with nothing between them come in nines.
pub const HELD_ROWS: usize = 9000;
/// The characters kept of a title, author, date, source or quoted rule.
pub const DETAIL_CHARACTERS: usize = 300;

pub(crate) const LONG_LINE: Cause = Cause::TooLarge { what: "the line", bytes: LINE_BYTES };
pub(crate) const LARGE_JSON: Cause = Cause::TooLarge { what: "the JSON object", bytes: LINE_BYTES };
pub(crate) const LARGE_XML: Cause = Cause::TooLarge { what: "the XML document", bytes: XML_BYTES };
pub(crate) const LARGE_LINK: Cause =
    Cause::TooLarge { what: "the link's unpacked data", bytes: UNPACKED_BYTES };
