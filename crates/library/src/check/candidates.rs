use std::collections::BTreeMap;

use samedoku_puzzle::{Puzzle, Role};
use samedoku_solver::sudoku::Grid;

use super::digs::Digs;
use super::originals::Survey;
use super::part::Part;

/// The most originals that one filter brings up for one suspect.
pub const MOST_SOURCES: usize = 100;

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

/// A puzzle that is worth comparing with a suspect.
#[derive(Clone, Debug)]
pub struct Candidate {
    pub number: usize,
    pub puzzle: Puzzle,
    /// Orders the candidates of one filter: the less, the more promising.
    pub rank: f64,
}

/// What some sweeps have brought up: the best puzzles for each suspect by each filter. The order in
/// which they are gathered makes no difference.
#[derive(Clone, Debug)]
pub struct Candidates {
    /// Among the suspects, each looks only for one that stands before it.
    pub(super) among: Role,
    /// Each list has the most promising first.
    best: BTreeMap<(usize, Filter), Vec<Candidate>>,
    /// By the minlex form of a suspect's solution.
    pub(super) digs: BTreeMap<Grid, Digs>,
    pub(super) survey: Survey,
}

impl Candidates {
    pub(super) fn new(among: Role) -> Self {
        Self { among, best: BTreeMap::new(), digs: BTreeMap::new(), survey: Survey::default() }
    }

    /// The first number that is of no interest to a suspect.
    pub(super) fn end_for(&self, suspect: usize) -> usize {
        if self.among == Role::Suspect { suspect } else { usize::MAX }
    }

    pub(super) fn offer(
        &mut self,
        suspect: usize,
        filter: Filter,
        candidates: impl IntoIterator<Item = Candidate>,
    ) {
        let end = self.end_for(suspect);
        let most = if self.among == Role::Suspect { 1 } else { MOST_SOURCES };
        let best = self.best.entry((suspect, filter)).or_default();
        let order = |candidate: &Candidate| (candidate.rank, candidate.number);
        for candidate in candidates.into_iter().filter(|candidate| candidate.number < end) {
            if best.get(most - 1).is_none_or(|last| order(&candidate) < order(last)) {
                best.truncate(most - 1);
                best.insert(best.partition_point(|it| order(it) < order(&candidate)), candidate);
            }
        }
    }

    /// Offers the grid at one place of a part, and its repeats.
    pub(super) fn offer_place(
        &mut self,
        suspect: usize,
        filter: Filter,
        (part, place): (&Part, usize),
        rank: f64,
    ) {
        self.offer(suspect, filter, part.candidates(place, rank).take(MOST_SOURCES));
    }

    pub(super) fn suspects(&self) -> impl Iterator<Item = usize> {
        self.best.keys().map(|&(suspect, _)| suspect)
    }

    /// Those of one suspect, the surest first.
    pub(super) fn of(&self, suspect: usize) -> impl Iterator<Item = (Filter, &Candidate)> {
        let lists = self.best.range((suspect, Filter::Form)..(suspect + 1, Filter::Form));
        lists.flat_map(|(&(_, filter), list)| list.iter().map(move |it| (filter, it)))
    }

    pub(super) fn merge(&mut self, other: Self) {
        for ((suspect, filter), candidates) in other.best {
            self.offer(suspect, filter, candidates);
        }
        for (solution, digs) in other.digs {
            self.digs.entry(solution).or_default().merge(digs);
        }
    }
}
