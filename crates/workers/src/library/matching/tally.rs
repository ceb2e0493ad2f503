//! The matches of a search so far, in the order in which they are shown.

use samedoku_solver::collection::{Match, Ranking, families};

use super::question::{Question, Subject};

/// The most matches kept. Weaker ones are only counted.
pub const MOST_MATCHES: usize = 100_000;

#[derive(Clone)]
pub struct Tally {
    pub question: Question,
    pub ranking: Ranking,
    /// How many of all matches, kept or not, have the same solution.
    pub same_solutions: usize,
}

/// The kept matches in order: by rank, and in an audit family by family.
#[derive(Default)]
pub struct Order {
    pub matches: Vec<Match>,
    pub families: Vec<FamilyPlace>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FamilyPlace {
    /// Counted from 1.
    pub number: usize,
    /// The place of its first match.
    pub first: usize,
    pub matches: usize,
    pub puzzles: usize,
}

impl Tally {
    pub fn new(question: Question) -> Self {
        Self { question, ranking: Ranking::new(MOST_MATCHES), same_solutions: 0 }
    }

    pub fn add(&mut self, mut matches: Vec<Match>) {
        let itself = self.question.own_number();
        matches.retain(|found| Some(found.b) != itself);
        let shared = matches.iter().filter(|found| found.same_solution == Some(true)).count();
        self.same_solutions = self.same_solutions.saturating_add(shared);
        self.ranking.add(matches);
    }

    pub fn order(&self) -> Order {
        let mut order = Order::default();
        if !matches!(self.question.subject, Subject::Audit) {
            order.matches = self.ranking.best().into();
            return order;
        }
        for (number, family) in (1..).zip(families(self.ranking.best())) {
            let (matches, puzzles) = (family.matches.len(), family.members.len());
            order.families.push(FamilyPlace {
                number,
                first: order.matches.len(),
                matches,
                puzzles,
            });
            order.matches.extend(family.matches);
        }
        order
    }
}

impl Order {
    pub fn family_at(&self, place: usize) -> Option<FamilyPlace> {
        let later = self.families.partition_point(|family| family.first <= place);
        self.families[..later].last().copied()
    }
}
