use serde::{Deserialize, Serialize};

/// How much is known of what is drawn on a puzzle's grid. Whatever clears or accuses asks this.
/// Rules that stand only in words or in a script are not drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Known {
    /// All of it. No other puzzle can be cleared.
    All,
    /// Its givens and clues, but for something that was not understood.
    Most,
    /// Its givens alone, which are enough to look for.
    Givens,
    /// Its clues were not read, and its givens are too few to look for.
    Nothing,
}

impl Known {
    /// Whether it has clues of which none was read.
    pub fn lacks_clues(self) -> bool {
        matches!(self, Self::Givens | Self::Nothing)
    }
}
