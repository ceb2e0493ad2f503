use std::fmt;

/// Why a job gave no answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Failure {
    /// Its worker could not be fetched. The frame says so once for all jobs, and offers Retry.
    NotLoaded,
    /// A sentence for the user.
    Other(String),
}

impl fmt::Display for Failure {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Self::NotLoaded => "A part of Samedoku could not be loaded. Check your connection.",
            Self::Other(sentence) => sentence,
        })
    }
}

impl Failure {
    pub fn garbled() -> Self {
        Self::Other("The solver’s answer was garbled.".into())
    }
}
