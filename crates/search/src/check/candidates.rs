use std::collections::BTreeMap;

use samedoku_puzzle::{Puzzle, Role};
use samedoku_solver::sudoku::Grid;
use serde::{Deserialize, Serialize};

use super::digs::Digs;
use super::originals::Survey;
use crate::part::Part;
use crate::pass::{Match, Sink};

/// The most originals that one filter brings up for one suspect.
pub const MOST_SOURCES: usize = 100;

/// The test whose filter brought up a pair, the surest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Test {
    Form,
    Clues,
    Solution,
    NearCopy,
    KeptGivens,
    NearSolution,
    Layout,
}

/// A puzzle that is worth comparing with a suspect.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Candidate {
    pub number: usize,
    pub puzzle: Puzzle,
    /// Orders the candidates of one filter: the less, the more promising.
    pub rank: f64,
}

impl Candidate {
    /// The puzzles of a part whose givens are of this form.
    pub(crate) fn of_form(part: &Part, form: usize, rank: f64) -> impl Iterator<Item = Self> {
        let members = part.forms().members[form].iter();
        members.map(move |&place| Self {
            number: part.first + place,
            puzzle: part.puzzle(place),
            rank,
        })
    }
}

/// What some sweeps have brought up: the best puzzles for each suspect by each filter. The order in
/// which they are gathered makes no difference. Those of a deep phase can be sent to another worker.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Candidates {
    /// Among the suspects, each looks only for one that stands before it.
    pub(crate) among: Role,
    /// Each list has the most promising first.
    best: BTreeMap<(usize, Test), Vec<Candidate>>,
    /// By the minlex form of a suspect's solution.
    #[serde(skip)]
    pub(crate) digs: BTreeMap<Grid, Digs>,
    #[serde(skip)]
    pub(crate) survey: Survey,
}

impl Candidates {
    pub(crate) fn new(among: Role) -> Self {
        Self { among, best: BTreeMap::new(), digs: BTreeMap::new(), survey: Survey::default() }
    }

    /// The first number that is of no interest to a suspect.
    pub(crate) fn end_for(&self, suspect: usize) -> usize {
        if self.among == Role::Suspect { suspect } else { usize::MAX }
    }

    /// How many a filter brings up for one suspect. A shared layout accuses nobody, so a few will do.
    fn most(&self, test: Test) -> usize {
        match (self.among, test) {
            (Role::Suspect, _) => 1,
            (_, Test::Layout) => 3,
            _ => MOST_SOURCES,
        }
    }

    /// Whether a candidate of this rank and number would be kept.
    pub(crate) fn has_room(&self, suspect: usize, test: Test, rank: f64, number: usize) -> bool {
        let last = self.best.get(&(suspect, test)).and_then(|best| best.get(self.most(test) - 1));
        number < self.end_for(suspect)
            && last.is_none_or(|it| (rank, number) < (it.rank, it.number))
    }

    pub(crate) fn offer(
        &mut self,
        suspect: usize,
        test: Test,
        candidates: impl IntoIterator<Item = Candidate>,
    ) {
        let order = |candidate: &Candidate| (candidate.rank, candidate.number);
        for candidate in candidates {
            if self.has_room(suspect, test, candidate.rank, candidate.number) {
                let (most, best) = (self.most(test), self.best.entry((suspect, test)).or_default());
                if best.iter().all(|other| order(other) != order(&candidate)) {
                    best.truncate(most - 1);
                    best.insert(
                        best.partition_point(|it| order(it) < order(&candidate)),
                        candidate,
                    );
                }
            }
        }
    }

    /// Offers the puzzles of one form of a part.
    pub(crate) fn offer_form(
        &mut self,
        suspect: usize,
        test: Test,
        (part, form): (&Part, usize),
        rank: f64,
    ) {
        self.offer(suspect, test, Candidate::of_form(part, form, rank).take(MOST_SOURCES));
    }

    pub(crate) fn suspects(&self) -> impl Iterator<Item = usize> {
        self.best.keys().map(|&(suspect, _)| suspect)
    }

    /// Those of one suspect, the surest first.
    pub(crate) fn of(&self, suspect: usize) -> impl Iterator<Item = (Test, &Candidate)> {
        let lists = self.best.range((suspect, Test::Form)..(suspect + 1, Test::Form));
        lists.flat_map(|(&(_, test), list)| list.iter().map(move |it| (test, it)))
    }

    pub(crate) fn merge(&mut self, other: Self) {
        for ((suspect, test), candidates) in other.best {
            self.offer(suspect, test, candidates);
        }
        for (solution, digs) in other.digs {
            self.digs.entry(solution).or_default().merge(digs);
        }
    }
}

impl Sink for Candidates {
    fn wants(&self, suspect: usize, original: usize) -> bool {
        original < self.end_for(suspect)
    }

    fn take(&mut self, found: Match, part: &Part) {
        let puzzle = part.puzzle(found.b - part.first);
        let candidate = Candidate { number: found.b, puzzle, rank: found.distance as f64 };
        self.offer(found.a, Test::Clues, [candidate]);
    }
}
