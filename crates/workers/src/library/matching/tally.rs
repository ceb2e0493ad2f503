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
    /// At most `most` matches. Families share them evenly, and each gives its closest matches
    /// that bring in another puzzle, so that one large family cannot crowd out the rest.
    pub fn digest(&self, most: usize) -> Self {
        if self.families.is_empty() || self.matches.len() <= most {
            let matches = self.matches.iter().take(most).copied().collect();
            return Self { matches, families: self.families.clone() };
        }
        let telling = |family: &FamilyPlace| {
            let (mut seen, mut kept) = (Vec::new(), Vec::new());
            for found in &self.matches[family.first..][..family.matches] {
                if kept.len() < most && !(seen.contains(&found.a) && seen.contains(&found.b)) {
                    seen.extend([found.a, found.b]);
                    kept.push(*found);
                }
            }
            kept
        };
        let lists: Vec<Vec<Match>> = self.families.iter().take(most).map(telling).collect();
        let fits =
            |&share: &usize| lists.iter().map(|it| it.len().min(share)).sum::<usize>() <= most;
        let share = (1..=most).take_while(fits).last().unwrap_or(1);
        let mut digest = Self::default();
        for (place, family) in self.families.iter().enumerate() {
            digest.families.push(FamilyPlace { first: digest.matches.len(), ..*family });
            digest.matches.extend(lists.get(place).into_iter().flatten().take(share));
        }
        digest
    }

    pub fn family_at(&self, place: usize) -> Option<FamilyPlace> {
        let later = self.families.partition_point(|family| family.first <= place);
        self.families[..later].last().copied()
    }
}

#[cfg(test)]
mod tests {
    use super::super::results::tests::tally;
    use super::*;

    #[test]
    fn a_large_family_leaves_room_in_a_digest_for_the_others() {
        let crowd = (0..30).flat_map(|a| (a + 1..30).map(move |b| (a, b, 0)));
        let pairs: Vec<_> = crowd.chain([(40, 41, 1), (50, 51, 2), (51, 52, 2)]).collect();
        let order = tally(Subject::Audit, &pairs).order();
        let starts = |most| Vec::from_iter(order.digest(most).families.iter().map(|it| it.first));
        assert_eq!((starts(10), order.digest(10).matches.len()), (vec![0, 7, 8], 10));
        assert_eq!(starts(100), [0, 29, 30]);
        assert_eq!(order.digest(2).matches.len(), 2);
    }
}
