//! What the filters need of a puzzle that is no classic. `docs/algorithms/variants.md` explains them.

use std::sync::OnceLock;

use samedoku_compare::solutions::Solution;
use samedoku_compare::variant::{Outline, fingerprint, layout};
use samedoku_puzzle::{Known, Puzzle, Rules, Size};
use samedoku_solver::collection::Block;
use serde::{Deserialize, Serialize};

/// A variant, or a puzzle of another size. Making one takes some tens of microseconds.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Variant {
    /// Its place in its block.
    pub(crate) place: usize,
    pub(crate) known: Known,
    /// Whether the tests of 9×9 grids can use its givens.
    pub(crate) has_givens: bool,
    /// Missing where there is nothing to search by clues.
    pub(crate) clues: Option<ClueKeys>,
    /// Without its prose, and decoded only for the few that pass a filter.
    encoded: Box<[u8]>,
    /// Only a check asks for it.
    #[serde(skip)]
    solution: OnceLock<Option<Solution>>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ClueKeys {
    /// Shared by all its disguises.
    pub fingerprint: u64,
    pub outline: Outline,
    pub layout: Box<[u32]>,
}

impl Variant {
    /// Changes whenever what it holds does, for those who store it.
    pub fn version() -> String {
        format!("2.{}", Outline::VERSION)
    }

    /// The puzzle at this `place` of a block.
    pub fn new(place: usize, puzzle: &Puzzle) -> Self {
        let known = puzzle.known();
        let is_searched_by_clues = match known {
            Known::All | Known::Most => puzzle.given_count() > 0 || !puzzle.clues().is_empty(),
            Known::Givens => puzzle.size() != Size::CLASSIC,
            Known::Nothing => false,
        };
        let clues = is_searched_by_clues.then(|| {
            let searched = by_clues(puzzle.clone(), known);
            let (fingerprint, outline) = (fingerprint(&searched), Outline::of(&searched));
            ClueKeys { fingerprint, outline, layout: layout(&searched) }
        });
        let mut parts = puzzle.to_parts();
        parts.rules = Rules::new(puzzle.rules().global().iter().copied(), "");
        let encoded = Puzzle::new(parts).as_ref().unwrap_or(puzzle).encode().into();
        let has_givens = puzzle.searchable_givens().is_some();
        Self { place, known, has_givens, clues, encoded, solution: OnceLock::new() }
    }

    /// Readies a block for sweeps: sets aside just those of its `variants` whose givens say nothing.
    pub fn set_aside_in(block: &mut Block, variants: &[Self]) {
        (0..block.len()).for_each(|place| block.bring_back(place));
        variants.iter().filter(|it| !it.has_givens).for_each(|it| block.set_aside(it.place));
    }

    pub(crate) fn puzzle(&self) -> Puzzle {
        Puzzle::decode(&self.encoded).expect("what was encoded decodes")
    }

    /// As much of it as is searched by clues.
    pub(crate) fn by_clues(&self) -> Puzzle {
        by_clues(self.puzzle(), self.known)
    }

    /// The first call solves it, which may take a third of a second.
    pub(crate) fn solution(&self) -> Option<&Solution> {
        let solve = || self.clues.as_ref().and_then(|_| Solution::of(&self.by_clues()));
        self.solution.get_or_init(solve).as_ref()
    }

    pub(crate) fn moved_to(&self, place: usize) -> Self {
        Self { place, ..self.clone() }
    }
}

fn by_clues(puzzle: Puzzle, known: Known) -> Puzzle {
    if known.lacks_clues() { puzzle.givens_only() } else { puzzle }
}
