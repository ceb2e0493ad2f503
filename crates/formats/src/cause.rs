use samedoku_puzzle::PuzzleError;
use samedoku_solver::InputError;
use samedoku_solver::wording::{cells, counted};

use crate::limits::{LINE_BYTES, NESTING, UNPACKED_BYTES, XML_BYTES};

/// Where reading went wrong, and why.
pub type ReadError = InputError<Cause>;

/// Why some input gives no puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Cause {
    /// There is nothing but white space.
    #[error("there is no puzzle here: the input is empty")]
    Empty,
    /// Nothing looks like a puzzle.
    #[error("there is no puzzle here; expected a line of 81 cells, nine rows of nine, or a link")]
    NoPuzzle,
    /// The only puzzle stands in a comment.
    #[error("there is no puzzle here, except after a “#”, which starts a comment")]
    Commented,
    /// The input is not text. Holds what it is, and what to do about it.
    #[error("this is {0}")]
    NotText(&'static str),
    /// A character that cannot be a cell.
    #[error("“{}” is neither a digit nor a blank", visible(*.0))]
    Stray(char),
    /// A symbol that can be a blank, in a puzzle that writes its blanks in another way.
    #[error("“{found}” is not a digit, and the other blanks are written “{usual}”")]
    OtherBlank {
        /// The symbol.
        found: char,
        /// The puzzle's usual blank.
        usual: char,
    },
    /// A puzzle of too few or too many cells.
    #[error("the puzzle has {} instead of 81", cells(*.0))]
    Length(usize),
    /// A row of too few or too many cells.
    #[error("the row has {} instead of 9", cells(*.0))]
    RowLength(usize),
    /// Rows that do not come in nines.
    #[error("the grid has {} instead of 9{}", counted(*.0, "row", "rows"),
        if *.0 > 13 { " or a multiple of 9" } else { "" })]
    Rows(usize),
    /// A grid of another size.
    #[error("the grid is {rows}×{columns}, and {}", if rows == columns && (4..=16).contains(rows) {
        "here only 9×9 puzzles can be read"
    } else {
        "only square grids from 4×4 to 16×16 can be read"
    })]
    Size {
        /// Its height.
        rows: usize,
        /// Its width.
        columns: usize,
    },
    /// Spaces stand for blanks, and some have been lost or added.
    #[error("spaces seem to stand for blanks, but they do not add up; write each blank as “.”")]
    Spaces,
    /// A table is wider than a grid, and its empty columns could be margins or blanks.
    #[error("the table has {0} columns, and it is not clear which 9 are the grid")]
    Margins(usize),
    /// Lines without digits could be rows of blanks, or rules and margins.
    #[error("it is not clear which lines without digits are rows; write each blank as “.”")]
    VacantRows,
    /// A spreadsheet took the cells for one number.
    #[error("a spreadsheet has rounded the 81 cells to a number; format the column as text")]
    Rounded,
    /// A link that is only a key into somebody's server.
    #[error("this short link does not hold its puzzle, and links are never fetched; {advice}")]
    ShortLink {
        /// The link, with nothing in it that could act on a page or a shell.
        address: String,
        /// How to get a better one.
        advice: &'static str,
    },
    /// A link to a site that is not known.
    #[error("this link holds no puzzle in a known format; paste the 81 cells instead")]
    UnknownLink,
    /// A link whose data cannot be unpacked.
    #[error("the link is damaged or cut short; copy it again, whole")]
    BrokenLink,
    /// Data that breaks the rules of its format.
    #[error("{}", .0.chars().map(visible).collect::<String>())]
    Malformed(String),
    /// Something is larger than its limit.
    #[error("{what} is over the limit of {} MB", .bytes >> 20)]
    TooLarge {
        /// What is too large.
        what: &'static str,
        /// The limit.
        bytes: usize,
    },
    /// Data nested beyond [`NESTING`].
    #[error("the data is nested more than {NESTING} levels deep")]
    TooDeep,
    /// An archive, a PDF or a picture holds no puzzle.
    #[error("no puzzle was found in it")]
    NoGrid,
    /// A square grid of another size in plain text, which may as well be something else.
    #[error(
        "the grid is {0}×{0}, but it is too bare, or breaks the rules, to be read at that size"
    )]
    DoubtfulSize(usize),
    /// A document of this kind that is about something else.
    #[error("this {0} holds no Sudoku in a known form")]
    ForeignDocument(&'static str),
    /// A short SudokuPad link. Holds the address at which SudokuPad's own page gets its puzzle.
    #[error("a short link holds no puzzle; open {0} and paste what it shows")]
    ShortSudokuPadLink(String),
}

pub(crate) const LONG_LINE: Cause = Cause::TooLarge { what: "the line", bytes: LINE_BYTES };
pub(crate) const LARGE_JSON: Cause = Cause::TooLarge { what: "the JSON object", bytes: LINE_BYTES };
pub(crate) const LARGE_XML: Cause = Cause::TooLarge { what: "the XML document", bytes: XML_BYTES };
pub(crate) const LARGE_LINK: Cause =
    Cause::TooLarge { what: "the link's unpacked data", bytes: UNPACKED_BYTES };

impl Cause {
    /// For a short link, the address at which a person can get its puzzle.
    pub fn short_address(&self) -> Option<&str> {
        match self {
            Self::ShortLink { address, .. } | Self::ShortSudokuPadLink(address) => Some(address),
            _ => None,
        }
    }

    pub(crate) fn at(self, line: usize, column: usize) -> ReadError {
        ReadError { line, column, cause: self }
    }

    /// Whether a link is at fault that holds only a key, or nothing known.
    pub(crate) fn is_mere_link(&self) -> bool {
        self.short_address().is_some() || *self == Self::UnknownLink
    }

    pub(crate) fn malformed(fault: &str) -> Self {
        Self::Malformed(fault.into())
    }

    pub(crate) fn unreadable_cell() -> Self {
        Self::malformed("a cell holds neither a digit nor a blank")
    }
}

/// Control characters would act on a terminal instead of showing.
fn visible(found: char) -> String {
    if found.is_control() { format!("U+{:04X}", u32::from(found)) } else { found.into() }
}

impl From<PuzzleError> for Cause {
    fn from(fault: PuzzleError) -> Self {
        Self::Malformed(fault.to_string())
    }
}
