//! The words for a comparison of 9×9 givens.

use samedoku_solver::sudoku::similarity::Reason;
use samedoku_solver::wording::counted;

/// A reason, with the two grids named by their roles.
pub(crate) fn why_givens_differ(reason: &Reason) -> String {
    match reason {
        Reason::Givens([original, suspect]) => {
            format!(
                "Original has {} and Suspect has {suspect}.",
                counted(*original, "given", "givens")
            )
        }
        Reason::Frequencies([original, suspect]) => format!(
            "The digit frequencies differ. Commonest first, the digits occur {} times in Original \
             and {} times in Suspect. Swapping digits cannot change that.",
            listed(original),
            listed(suspect),
        ),
        Reason::Layout => "The layouts differ. However rows and columns are moved, the givens of \
            Original never land on those of Suspect."
            .into(),
        Reason::Digits => "The layouts match, but the digits do not. Wherever the givens of \
            Original land on those of Suspect, no relabelling makes them agree."
            .into(),
    }
}

fn listed(frequencies: &[u8]) -> String {
    let used = frequencies.iter().filter(|&&count| count > 0);
    used.map(u8::to_string).collect::<Vec<_>>().join(", ")
}
