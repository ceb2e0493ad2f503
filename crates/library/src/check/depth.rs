//! How far the dearer tests reach, which follows from the size of the search.

use samedoku_classic::wording::cells;
use samedoku_classic::{CELLS, FEWEST_GIVENS};
use samedoku_compare::variant::Reach;
use serde::{Deserialize, Serialize};

const GEOMETRIES: f64 = 3_359_232.0;

/// How far a check looks for the suspects that are neither a disguise of an original nor share
/// its solution. Within these limits, no pair is missed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Depth {
    /// The greatest distance of a near copy.
    pub near_copy: usize,
    /// The greatest distance between near solutions.
    pub near_solution: usize,
    /// The most givens that the sparser puzzle may lose, where kept givens are looked for.
    pub lost_givens: Option<usize>,
    /// Fewer may be lost where, by chance, more geometries than this would lay enough givens on
    /// filled cells. Each of those must be tried.
    pub geometries: usize,
}

/// The most pairs for each depth: some seconds of work for the first two, and half a minute on one
/// core for the others.
const BY_PAIRS: [(u64, Depth); 5] = [
    (30_000, Depth { geometries: 5000, ..Depth::FULL }),
    (1_000_000, Depth::FULL),
    (10_000_000, Depth { geometries: 10, ..Depth::FULL }),
    (50_000_000, Depth { near_copy: 8, near_solution: 8, lost_givens: Some(3), geometries: 1 }),
    (300_000_000, Depth { near_copy: 6, near_solution: 8, lost_givens: Some(1), geometries: 1 }),
];

impl Depth {
    /// The depth of a book's check against a setter's archive.
    pub const FULL: Self =
        Self { near_copy: 8, near_solution: 10, lost_givens: Some(6), geometries: 100 };

    /// Only what an index finds, in time that grows with the puzzles and not with the pairs.
    const INDEXED: Self = Self { near_copy: 4, near_solution: 4, lost_givens: None, geometries: 0 };

    /// The depth that so many pairs allow. A `thorough` check is never narrowed.
    pub fn of_search(pairs: u64, thorough: bool) -> Self {
        let pairs = if thorough { pairs.min(BY_PAIRS[1].0) } else { pairs };
        BY_PAIRS.iter().find(|&&(most, _)| pairs <= most).map_or(Self::INDEXED, |&(_, depth)| depth)
    }

    /// Whether it reaches less far than [`Self::FULL`].
    pub fn is_narrowed(self) -> bool {
        self.geometries < Self::FULL.geometries
    }

    /// The greatest distance for a suspect with so many givens. Sparse strangers lie close together.
    pub(super) fn near_copy_for(self, givens: usize) -> usize {
        self.near_copy.min(givens.saturating_sub(13) / 2)
    }

    /// The fewest shared givens that are looked for in two puzzles with so many givens.
    pub fn fewest_kept(self, one: usize, other: usize) -> Option<usize> {
        let sparser = Some(one.min(other)).filter(|&givens| givens >= FEWEST_GIVENS)?;
        let denser = one.max(other);
        // The chance of each overlap in turn, from the whole of the sparser layout down.
        let mut exactly: f64 =
            (0..sparser).map(|n| (denser - n) as f64 / (CELLS - n) as f64).product();
        let (mut at_least, mut fewest) = (0.0, None);
        for lost in 0..=self.lost_givens? {
            at_least += exactly;
            if at_least * GEOMETRIES > self.geometries as f64 {
                break;
            }
            let kept = sparser - lost;
            fewest = Some(kept);
            exactly *= (kept * (CELLS - denser).saturating_sub(lost)) as f64
                / ((lost + 1) * (denser - kept + 1)) as f64;
        }
        fewest
    }

    /// What is looked for, a sentence for each test.
    pub fn searched(self) -> Vec<String> {
        let near_copy = format!(
            "Near copies, with up to {} added, removed or changed. Below {} givens the limit falls, \
             to 2 cells at 17, since sparse strangers lie close together.",
            cells(self.near_copy),
            13 + 2 * self.near_copy,
        );
        let near_solution =
            format!("Solutions that differ in up to {}.", cells(self.near_solution));
        let variants = format!(
            "Variants and other sizes, by all their clues: the same puzzle in any disguise, and near \
             copies with two thirds of the clues in common. Where lines may be swapped and digits \
             relabelled freely, at most {} clues may be lost.",
            Reach::MOST_LOST_WHERE_FREE,
        );
        let exact = ["The same puzzle, in any disguise.", "The same solution, in any disguise."];
        exact
            .map(String::from)
            .into_iter()
            .chain([near_copy])
            .chain(self.kept_in_words())
            .chain([near_solution, variants])
            .collect()
    }

    fn kept_in_words(self) -> Option<String> {
        const USUAL: usize = 26;
        let lost = |denser| Some(USUAL - self.fewest_kept(USUAL, denser)?);
        let densest = (USUAL..=CELLS).rfind(|&denser| lost(denser).is_some())?;
        let examples: Vec<String> = [32, 40, 48, densest]
            .into_iter()
            .filter(|&denser| denser <= densest)
            .filter_map(|denser| Some(format!("{} in one of {denser}", lost(denser)?)))
            .collect();
        Some(format!(
            "Puzzles that keep all but {} of another’s givens, and add more. The fuller the puzzle, \
             the fewer may be lost. Of {USUAL} givens: {}; fuller ones are not given this test.",
            self.lost_givens?,
            examples.join(", "),
        ))
    }

    /// What would be missed.
    pub fn missed(self) -> Vec<String> {
        let beyond = "A copy that was changed beyond all of these limits, in its givens and in its \
                      solution, and a copy of a puzzle that is not among the originals.";
        let narrowed = match self.lost_givens {
            _ if !self.is_narrowed() => None,
            Some(_) => Some("This search is large, so these limits are narrower than usual."),
            None => Some(
                "This search is so large that these limits are narrower than usual, and puzzles that \
                 only keep another’s givens were not looked for.",
            ),
        };
        [beyond].into_iter().chain(narrowed).map(String::from).collect()
    }
}
