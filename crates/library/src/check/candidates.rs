use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use samedoku_classic::Grid;
use samedoku_puzzle::Puzzle;

use super::digs::Digs;

/// The filter that brought up a pair, the surest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Filter {
    Form,
    Variant,
    Solution,
    NearCopy,
    KeptGivens,
    NearSolution,
}

/// An original that is worth comparing with a suspect.
#[derive(Clone, Debug)]
pub struct Candidate {
    pub number: usize,
    pub puzzle: Puzzle,
    /// Orders the candidates of one filter: the less, the more promising.
    pub rank: f64,
}

/// What some sweeps have brought up: the best original for each suspect by each filter. The order
/// in which they are gathered makes no difference.
#[derive(Clone, Debug, Default)]
pub struct Candidates {
    pub(super) best: BTreeMap<(usize, Filter), Candidate>,
    /// By the minlex form of a suspect's solution.
    pub(super) digs: BTreeMap<Grid, Digs>,
}

impl Candidates {
    pub(super) fn offer(&mut self, suspect: usize, filter: Filter, candidate: Candidate) {
        match self.best.entry((suspect, filter)) {
            Entry::Vacant(entry) => drop(entry.insert(candidate)),
            Entry::Occupied(mut best) => {
                if (candidate.rank, candidate.number) < (best.get().rank, best.get().number) {
                    best.insert(candidate);
                }
            }
        }
    }

    /// Takes in what another sweep has brought up.
    pub fn merge(&mut self, other: Self) {
        for ((suspect, filter), candidate) in other.best {
            self.offer(suspect, filter, candidate);
        }
        for (solution, digs) in other.digs {
            self.digs.entry(solution).or_default().merge(digs);
        }
    }
}
