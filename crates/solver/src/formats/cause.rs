use crate::InputError;

/// Where reading went wrong, and why.
pub type ReadError = InputError<Cause>;

/// Why some input gives no puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Cause {
    /// Nothing looks like a puzzle.
    #[error("there is no puzzle here; expected a line of 81 cells, nine rows of nine, or a link")]
    NoPuzzle,
    /// A line is neither a row nor a puzzle.
    #[error("the line has {0} cells instead of 9 or 81")]
    Length(usize),
    /// A grid stops early.
    #[error("the grid has {0} rows instead of 9")]
    Rows(usize),
}
