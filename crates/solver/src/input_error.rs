use serde::{Deserialize, Serialize};

/// Where some input went wrong, and why.
///
/// Lines and columns count from 1, in characters of the text as given.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
#[error("line {line}, column {column}: {cause}")]
pub struct InputError<Cause> {
    /// The line of the fault.
    pub line: usize,
    /// The column of the fault.
    pub column: usize,
    /// What is wrong there.
    pub cause: Cause,
}
