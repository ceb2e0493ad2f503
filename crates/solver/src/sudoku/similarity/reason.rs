use serde::{Deserialize, Serialize};

use crate::wording::counted;

/// Why two grids are not similar: the first of these that holds. Its text is a sentence or two.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum Reason {
    /// The numbers of givens differ.
    #[error(
        "The first grid has {} and the second has {}. No disguise adds or removes a given.",
        counted(.0[0], "given", "givens"),
        .0[1]
    )]
    Givens([usize; 2]),
    /// The digits' frequencies, commonest first, differ.
    #[error(
        "The digit frequencies differ. Commonest first, the digits occur {} times in the first \
         grid and {} times in the second. Swapping digits cannot change that.",
        listed(&.0[0]),
        listed(&.0[1])
    )]
    Frequencies([[u8; 9]; 2]),
    /// No geometry lays the one's givens on the other's.
    #[error(
        "The layouts differ. However rows and columns are moved, the givens of the first grid \
         never land on those of the second."
    )]
    Layout,
    /// Some geometry matches the layouts, but none matches the digits too.
    #[error(
        "The layouts match, but the digits do not. Wherever the givens of the first grid land on \
         those of the second, no relabelling makes them agree."
    )]
    Digits,
}

fn listed(counts: &[u8; 9]) -> String {
    let used: Vec<String> = counts.iter().filter(|&&count| count > 0).map(u8::to_string).collect();
    used.join(", ")
}
