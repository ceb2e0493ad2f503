//! One puzzle of our own making, and a suspect for each finding.

use samedoku_puzzle::{Both, Puzzle};
use samedoku_solver::sudoku::Grid;

const ORIGINAL: &str =
    "..389.4.189.1..........328..8.......5.7...8.2.......5..157..........5.249.8.213..";

/// Each example's name and suspect. The page opens with the first.
pub const EXAMPLES: [(&str, &str); 6] = [
    (
        "A disguise",
        ".12.8..9...8..5..2.4..2...148....7...3.....2...9....458...5..3.3..8..4...9..7.58.",
    ),
    (
        "A touched-up copy",
        ".12.8..9...83.5..2.4..2...648....7...3.....2...9....458...5..3.3..8..4...9..7..8.",
    ),
    (
        "One solution, two puzzles",
        "5.2.8.6.4..81...7..4..........2..7.31..5.4..86.9..8..........3..5...24..2.1.7.5.6",
    ),
    (
        "A copy with givens added",
        ".34.6.57.1789.....5...47.397....64..369.2471884..9...5..34...8..9.3821.4481.7...3",
    ),
    (
        "A nudged solution",
        "..4..1....7.9....65...4...1........93.97..2..4.2.93.6.........7.973.86..8..6.5.2.",
    ),
    (
        "Two strangers",
        ".6..3....3.4.7....9.842..5..491.....7.......4.....291..2..541.6....6.4.5....1..2.",
    ),
];

pub fn puzzles(example: usize) -> Both<Puzzle> {
    let cells = Both::new(ORIGINAL, EXAMPLES[example].1);
    cells.map(|cells| cells.parse::<Grid>().unwrap_or_default().into())
}

/// Which example these puzzles are, if any.
pub fn number_of(shown: Both<&Puzzle>) -> Option<usize> {
    (0..EXAMPLES.len()).find(|&example| puzzles(example).as_ref() == shown)
}

#[cfg(test)]
mod tests {
    use samedoku_compare::{Examination, FindingKind, Mode, Stage};

    use super::*;

    #[test]
    fn each_example_gives_the_finding_that_it_is_named_for() {
        let kinds: [FindingKind; EXAMPLES.len()] = [
            FindingKind::Similar,
            FindingKind::NearCopy,
            FindingKind::SameSolution,
            FindingKind::KeepsGivens,
            FindingKind::NearSolution,
            FindingKind::None,
        ];
        for (example, kind) in kinds.into_iter().enumerate() {
            let comparison =
                Examination::new(&puzzles(example), Mode::Whole).run_to(Stage::Sampling);
            assert_eq!(comparison.findings[0].kind, kind);
        }
    }
}
