//! The question: which puzzles, and what counts as a match.

use serde::{Deserialize, Serialize};

use super::index::{Filing, Index};
use super::partial_keys::MOST_OUT;
use super::{Block, KeyKind, solution_keys};

/// With fewer queries, holding each against every grid is quicker than any index.
const FEWEST_INDEXED: usize = 256;

/// The same for full grids, which their layout never rules out.
const FEWEST_INDEXED_SOLUTIONS: usize = 6;

/// Keeps an index to about 100 MB.
const MOST_KEYS: usize = 1 << 23;

/// What counts as a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Criteria {
    /// Pairs at this distance or less.
    pub within: usize,
    /// Also pairs with the same solution, however far apart.
    pub solutions: bool,
}

impl Criteria {
    /// The greatest `within` to offer. Greater ones are exact too, but slow and full of strangers.
    pub const FARTHEST: usize = 8;

    /// The most queries to put in one [`Search`], for the sake of memory. Where no index serves,
    /// more at a time would be no quicker.
    pub fn most_queries(self) -> usize {
        self.filing().map_or(1024, |filing| MOST_KEYS / filing.keys_per_grid().max(4))
    }

    /// The keys that make a search with this many queries quick, if the blocks have them.
    pub fn useful_keys(self, queries: usize) -> impl Iterator<Item = KeyKind> {
        let forms = self.within == 0 && queries >= FEWEST_INDEXED;
        forms
            .then_some(KeyKind::Form)
            .into_iter()
            .chain(self.solutions.then_some(KeyKind::Solution))
    }

    fn filing(self) -> Option<Filing> {
        match self.within {
            0 => Some(Filing::Whole(KeyKind::Form)),
            1..=MOST_OUT => Some(Filing::Leaving(self.within)),
            _ => None,
        }
    }
}

/// Some queries, ready to be held against blocks by [`super::Scan`]s.
///
/// Making one takes time in step with the number of queries; far more where they lack the
/// [`Criteria::useful_keys`].
pub struct Search {
    pub(super) criteria: Criteria,
    pub(super) queries: Block,
    /// In an audit, the number of the first query.
    pub(super) audit_from: Option<usize>,
    pub(super) near: Option<Index>,
    pub(super) solutions: Option<Index>,
}

impl Search {
    /// Looks for copies of `queries`. A match's `a` is a place in that block.
    pub fn new(criteria: Criteria, queries: Block) -> Self {
        let index = |filing| Index::new(&queries, filing);
        let near = criteria.filing().filter(|_| queries.len() >= FEWEST_INDEXED).map(index);
        let solutions = criteria.solutions.then_some(Filing::Whole(KeyKind::Solution)).map(index);
        Self { criteria, queries, audit_from: None, near, solutions }
    }

    /// Looks for valid full grids within `within` cells of `solutions`, which are valid full grids
    /// too. A box of those cannot differ in just one cell, so the index reaches twice as far.
    pub fn among_solutions(within: usize, solutions: Block) -> Self {
        let boxes = (within / 2).max(1);
        let is_indexed =
            boxes <= solution_keys::MOST_OUT && solutions.len() >= FEWEST_INDEXED_SOLUTIONS;
        Self {
            criteria: Criteria { within, solutions: false },
            near: is_indexed.then(|| Index::new(&solutions, Filing::SolvedLeaving(boxes))),
            queries: solutions,
            audit_from: None,
            solutions: None,
        }
    }

    /// Looks for later copies of `part`, a run of a collection that starts with its grid number
    /// `first`. A match's `a` is a number in the collection too, and less than its `b`.
    ///
    /// ```
    /// use samedoku_solver::collection::{Block, Criteria, Scan, Search, families};
    /// use samedoku_solver::sudoku::Grid;
    /// let (one, two) = (Grid::EMPTY.with(0, 1), Grid::EMPTY.with(0, 1).with(1, 2));
    /// let blocks = [(0, Block::from_iter([one, two])), (2, Block::from_iter([one, one]))];
    /// let mut matches = Vec::new();
    /// for (number, (first, part)) in blocks.iter().enumerate() {
    ///     let search = Search::audit(Criteria { within: 0, solutions: false }, part.clone(), *first);
    ///     for (first, block) in &blocks[number..] {
    ///         matches.extend(Scan::new(&search, block, *first).finish(&search, block));
    ///     }
    /// }
    /// assert_eq!(matches.len(), 3);
    /// assert_eq!(families(&matches)[0].members, [0, 2, 3]);
    /// ```
    pub fn audit(criteria: Criteria, part: Block, first: usize) -> Self {
        Self { audit_from: Some(first), ..Self::new(criteria, part) }
    }
}
