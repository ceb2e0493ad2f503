//! Matches, and ways to make sense of many.

use serde::{Deserialize, Serialize};

use crate::sudoku::Transform;

/// The number of solutions of which no two are similar.
const DIFFERENT_SOLUTIONS: f64 = 5_472_730_538.0;

/// Two puzzles that are near one another or have the same solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Match {
    /// The number of the query.
    pub a: usize,
    /// The number of the grid that was found.
    pub b: usize,
    /// Their true distance.
    pub distance: usize,
    /// Takes `a` to within `distance` cells of `b`.
    pub transform: Transform,
    /// Whether their solutions are similar, if each has exactly one.
    pub same_solution: Option<bool>,
}

impl Match {
    /// Sorts the strongest matches first: the nearest, and of those the ones that share a solution.
    pub fn rank(&self) -> impl Ord + use<> {
        (self.distance, self.same_solution != Some(true), self.a, self.b)
    }
}

/// The strongest matches so far, up to a limit. The order of arrival makes no difference.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ranking {
    limit: usize,
    best: Vec<Match>,
    found: usize,
}

impl Ranking {
    /// A ranking that keeps up to `limit` matches.
    pub fn new(limit: usize) -> Self {
        Self { limit, best: Vec::new(), found: 0 }
    }

    /// Takes in further matches.
    pub fn add(&mut self, mut matches: Vec<Match>) {
        self.found = self.found.saturating_add(matches.len());
        if let Some(weakest) = self.best.last().filter(|_| self.best.len() == self.limit) {
            matches.retain(|found| found.rank() < weakest.rank());
        }
        if !matches.is_empty() {
            // The stable sort merges with what is already in order.
            self.best.append(&mut matches);
            self.best.sort_by_key(Match::rank);
            self.best.truncate(self.limit);
        }
    }

    /// The matches kept, the strongest first.
    pub fn best(&self) -> &[Match] {
        &self.best
    }

    /// The number of matches taken in, kept or not.
    pub fn found(&self) -> usize {
        self.found
    }

    /// Whether the limit has cost any match its place.
    pub fn is_capped(&self) -> bool {
        self.found > self.best.len()
    }
}

/// Puzzles that are joined by a chain of matches.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Family {
    /// The puzzles' numbers, in rising order.
    pub members: Vec<usize>,
    /// The matches among them, in the order given.
    pub matches: Vec<Match>,
}

/// Groups the matches of an audit. Families come in the order of their first matches, so ranked
/// matches give ranked families.
pub fn families(matches: &[Match]) -> Vec<Family> {
    let mut puzzles: Vec<usize> = matches.iter().flat_map(|found| [found.a, found.b]).collect();
    puzzles.sort_unstable();
    puzzles.dedup();
    let place = |puzzle: usize| puzzles.partition_point(|&earlier| earlier < puzzle);

    let mut parents: Vec<usize> = (0..puzzles.len()).collect();
    for found in matches {
        let joining = root(&mut parents, place(found.b));
        parents[joining] = root(&mut parents, place(found.a));
    }

    let mut families = Vec::new();
    let mut family_of_root = vec![0; puzzles.len()];
    let mut is_founded = vec![false; puzzles.len()];
    for found in matches {
        let root = root(&mut parents, place(found.a));
        if !std::mem::replace(&mut is_founded[root], true) {
            family_of_root[root] = families.len();
            families.push(Family { members: Vec::new(), matches: Vec::new() });
        }
        families[family_of_root[root]].matches.push(*found);
    }
    for (place, &puzzle) in puzzles.iter().enumerate() {
        families[family_of_root[root(&mut parents, place)]].members.push(puzzle);
    }
    families
}

fn root(parents: &mut [usize], mut member: usize) -> usize {
    while parents[member] != member {
        parents[member] = parents[parents[member]];
        member = parents[member];
    }
    member
}

/// The number of pairs in an audit of this many puzzles.
pub fn audit_pairs(puzzles: usize) -> u64 {
    puzzles as u64 * puzzles.saturating_sub(1) as u64 / 2
}

/// How many of so many pairs of unrelated puzzles are expected to have the same solution.
///
/// ```
/// use samedoku_solver::collection::{audit_pairs, shared_solutions_by_chance};
/// assert_eq!(shared_solutions_by_chance(1_000_000 * 1_000_000).round(), 183.0);
/// assert_eq!(shared_solutions_by_chance(audit_pairs(1_000_000)).round(), 91.0);
/// ```
pub fn shared_solutions_by_chance(pairs: u64) -> f64 {
    pairs as f64 / DIFFERENT_SOLUTIONS
}
