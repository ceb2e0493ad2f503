//! Matches, and ways to make sense of many.

use disjoint::DisjointSet;
use serde::{Deserialize, Serialize};

use crate::sudoku::Transform;

/// The number of solutions of which no two are similar.
const DIFFERENT_SOLUTIONS: f64 = 5_472_730_538.0;

/// Two puzzles that are near one another or have the same solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Match<Proof = Transform> {
    /// The number of the query.
    pub a: usize,
    /// The number of the grid that was found.
    pub b: usize,
    /// Their true distance.
    pub distance: usize,
    /// Takes `a` to within `distance` cells of `b`.
    pub transform: Proof,
    /// Whether their solutions are similar, if each has exactly one.
    pub same_solution: Option<bool>,
}

impl<Proof> Match<Proof> {
    /// The same match, with its transform as another type holds it.
    pub fn convert<Other: From<Proof>>(self) -> Match<Other> {
        let Self { a, b, distance, transform, same_solution } = self;
        Match { a, b, distance, transform: transform.into(), same_solution }
    }

    /// Sorts the strongest matches first: the nearest, and of those the ones that share a solution.
    pub fn rank(&self) -> impl Ord + use<Proof> {
        (self.distance, self.same_solution != Some(true), self.a, self.b)
    }
}

/// The strongest matches so far, up to a limit. The order of arrival makes no difference.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ranking<Proof = Transform> {
    limit: usize,
    best: Vec<Match<Proof>>,
    found: usize,
}

impl<Proof> Ranking<Proof> {
    /// A ranking that keeps up to `limit` matches.
    pub fn new(limit: usize) -> Self {
        Self { limit, best: Vec::new(), found: 0 }
    }

    /// Takes in further matches.
    pub fn add(&mut self, mut matches: Vec<Match<Proof>>) {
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
    pub fn best(&self) -> &[Match<Proof>] {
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
pub struct Family<Proof = Transform> {
    /// The puzzles' numbers, in rising order.
    pub members: Vec<usize>,
    /// The matches among them, in the order given.
    pub matches: Vec<Match<Proof>>,
}

/// Groups the matches of an audit. Families come in the order of their first matches, so ranked
/// matches give ranked families.
pub fn families<Proof: Clone>(matches: &[Match<Proof>]) -> Vec<Family<Proof>> {
    let mut puzzles: Vec<usize> = matches.iter().flat_map(|found| [found.a, found.b]).collect();
    puzzles.sort_unstable();
    puzzles.dedup();
    let place = |puzzle: usize| puzzles.partition_point(|&earlier| earlier < puzzle);

    let mut joined = DisjointSet::with_len(puzzles.len());
    for found in matches {
        joined.join(place(found.a), place(found.b));
    }

    let (mut families, mut family_of_root) = (Vec::new(), vec![None; puzzles.len()]);
    for found in matches {
        let family = *family_of_root[joined.root_of(place(found.a))].get_or_insert_with(|| {
            families.push(Family { members: Vec::new(), matches: Vec::new() });
            families.len() - 1
        });
        families[family].matches.push(found.clone());
    }
    for (place, &puzzle) in puzzles.iter().enumerate() {
        if let Some(family) = family_of_root[joined.root_of(place)] {
            families[family].members.push(puzzle);
        }
    }
    families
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
