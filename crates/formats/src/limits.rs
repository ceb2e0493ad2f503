//! How much the readers take. A list or a file of grids may be of any length.

/// The bytes of one line, and of one JSON object.
pub const LINE_BYTES: usize = 16 << 20;
/// The bytes of an XML document.
pub const XML_BYTES: usize = 64 << 20;
/// The bytes that a link may unpack to.
pub const UNPACKED_BYTES: usize = 4 << 20;
/// The bytes of a file that is read whole: an archive, a PDF, a picture or a backup.
pub const WHOLE_FILE_BYTES: usize = 1 << 30;
/// The bytes that any archive may unpack to.
pub const ARCHIVE_BYTES: usize = 256 << 20;
/// A larger archive may unpack to so many times its own size.
pub const ARCHIVE_RATIO: usize = 100;
/// The levels of archives within archives.
pub const ARCHIVE_NESTING: usize = 4;
/// The memory that the cells and paragraphs of a workbook or a document may take.
pub const TABLE_BYTES: usize = 256 << 20;
/// The levels of JSON or XML.
pub const NESTING: usize = 64;
/// The rows that are held back, to see that grids with nothing between them come in nines.
pub const HELD_ROWS: usize = 9000;
/// The last puzzles whose solutions are known as such, and left out.
pub const ANSWERED_PUZZLES: usize = 10_000;
/// The characters kept of a title, author, date, source or quoted rule.
pub const DETAIL_CHARACTERS: usize = 300;
