//! The matches of a search so far, in the order in which they are shown.

use std::collections::BTreeMap;

use samedoku_compare::Finding;
use samedoku_puzzle::Disguise;
use samedoku_search::Match;
use samedoku_solver::collection::{Ranking, families};
use serde::{Deserialize, Serialize};

use super::every_test::Judged;
use super::question::Question;

/// The most matches kept. Weaker ones are only counted.
pub(super) const MOST_MATCHES: usize = 100_000;
/// A puzzle with more matches in an audit is in a crowd, whose pairs are too many to list.
const MOST_MATCHES_OF_ONE: usize = 300;

/// How far a search has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    /// It is under way.
    #[default]
    Running,
    /// It was cancelled, or it failed.
    Stopped,
    /// Every pair has been tried.
    Finished,
}

/// All that a search has found.
#[derive(Clone)]
pub struct Tally {
    pub(super) question: Question,
    pub(super) ranking: Ranking<Disguise>,
    /// How many of all matches, kept or not, have the same solution.
    pub(super) same_solutions: usize,
    /// In an audit, how many matches each puzzle is in, until the audit is flooded.
    match_counts: BTreeMap<usize, usize>,
    is_flooded: bool,
    /// All that was found by families, or by every test. The ranking is then empty.
    pub(super) settled: Option<Order>,
    pub(super) judged: Option<Judged>,
}

#[derive(Clone)]
pub(super) enum Listed {
    /// At a chosen distance.
    Near(Match),
    /// By every test, after the numbers of its puzzles.
    Judged([usize; 2], Box<Finding>),
}

impl Listed {
    /// The numbers of the puzzle that was looked for, and of the one that was found.
    pub fn pair(&self) -> [usize; 2] {
        match self {
            Self::Near(found) => [found.a, found.b],
            Self::Judged(pair, _) => *pair,
        }
    }
}

/// The kept matches in order: by rank, and in an audit family by family.
#[derive(Clone, Default)]
pub(super) struct Order {
    pub matches: Vec<Listed>,
    pub families: Vec<ListedFamily>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct ListedFamily {
    /// Counted from 1.
    pub number: usize,
    /// The position of its first match.
    pub first: usize,
    pub matches: usize,
    pub puzzles: usize,
    /// Whether it has more matches than are listed.
    pub is_cut: bool,
}

impl Tally {
    /// Nothing yet.
    pub fn new(question: Question) -> Self {
        Self {
            question,
            ranking: Ranking::new(MOST_MATCHES),
            same_solutions: 0,
            match_counts: BTreeMap::new(),
            is_flooded: false,
            settled: None,
            judged: None,
        }
    }

    /// What was asked.
    pub fn question(&self) -> &Question {
        &self.question
    }

    /// Takes in what a sweep has found.
    pub fn add(&mut self, mut matches: Vec<Match>) {
        let itself = self.question.own_number();
        matches.retain(|found| Some(found.b) != itself);
        let shared = matches.iter().filter(|found| found.same_solution == Some(true)).count();
        self.same_solutions = self.same_solutions.saturating_add(shared);
        if self.question.is_audit() && !self.is_flooded {
            self.is_flooded = self.ranking.found() + matches.len() > MOST_MATCHES;
            for puzzle in matches.iter().flat_map(|found| [found.a, found.b]) {
                let count = self.match_counts.entry(puzzle).or_default();
                *count += 1;
                self.is_flooded |= *count > MOST_MATCHES_OF_ONE;
            }
        }
        self.ranking.add(matches);
    }

    /// Whether this is an audit with too many pairs to list, which should be done by families.
    pub fn is_flooded(&self) -> bool {
        self.is_flooded
    }

    pub(super) fn order(&self) -> Order {
        if let Some(order) = &self.settled {
            return order.clone();
        }
        let mut order = Order::default();
        if self.question.is_audit() {
            for family in families(self.ranking.best()) {
                order.push_family(family.members.len(), family.matches, false);
            }
        } else {
            order.matches = self.ranking.best().iter().cloned().map(Listed::Near).collect();
        }
        order
    }
}

impl Order {
    pub fn push_family(&mut self, puzzles: usize, matches: Vec<Match>, is_cut: bool) {
        let (number, first) = (self.families.len() + 1, self.matches.len());
        self.families.push(ListedFamily { number, first, matches: matches.len(), puzzles, is_cut });
        self.matches.extend(matches.into_iter().map(Listed::Near));
    }

    /// At most `most` matches. Families share them evenly, and each gives its closest matches
    /// that bring in another puzzle, so that one large family cannot crowd out the rest.
    pub fn digest(&self, most: usize) -> Self {
        if self.families.is_empty() || self.matches.len() <= most {
            let matches = self.matches.iter().take(most).cloned().collect();
            return Self { matches, families: self.families.clone() };
        }
        let telling = |family: &ListedFamily| {
            let (mut seen, mut kept) = (Vec::new(), Vec::new());
            for found in &self.matches[family.first..][..family.matches] {
                if kept.len() < most && !found.pair().iter().all(|puzzle| seen.contains(puzzle)) {
                    seen.extend(found.pair());
                    kept.push(found.clone());
                }
            }
            kept
        };
        let lists: Vec<Vec<Listed>> = self.families.iter().take(most).map(telling).collect();
        let fits =
            |&share: &usize| lists.iter().map(|it| it.len().min(share)).sum::<usize>() <= most;
        let share = (1..=most).take_while(fits).last().unwrap_or(1);
        let mut digest = Self::default();
        for (position, family) in self.families.iter().enumerate() {
            digest.families.push(ListedFamily { first: digest.matches.len(), ..*family });
            digest.matches.extend(lists.get(position).into_iter().flatten().take(share).cloned());
        }
        digest
    }

    /// The family of the match at this position.
    pub fn family_at(&self, position: usize) -> Option<ListedFamily> {
        let later = self.families.partition_point(|family| family.first <= position);
        self.families[..later].last().copied()
    }
}
