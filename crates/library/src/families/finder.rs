use samedoku_puzzle::Puzzle;
use samedoku_solver::collection::{Block, Criteria, KeyKind};

use super::equals::Equals;
use super::links::Links;
use super::near::Near;
use super::variants::Variants;
use super::{Families, Family};

enum FinderStage {
    Adding,
    Forms(Equals),
    SimilarVariants,
    Solutions(Equals),
    Near(Box<Near>),
    MatchingVariants,
    Done,
}

/// Takes in puzzles, and then finds their families in steps of a few milliseconds.
pub struct FamilyFinder {
    criteria: Criteria,
    stage: FinderStage,
    /// All puzzles at first, and then one of each form.
    grids: Block,
    /// Once there is one grid of each form, the number of each.
    numbers: Vec<u32>,
    variants: Variants,
    links: Links,
    /// For each puzzle, whether no earlier one is similar to it.
    is_new: Vec<bool>,
}

impl FamilyFinder {
    /// A finder for families of puzzles that match by `criteria`.
    pub fn new(criteria: Criteria) -> Self {
        Self {
            criteria,
            stage: FinderStage::Adding,
            grids: Block::default(),
            numbers: Vec::new(),
            variants: Variants::default(),
            links: Links::default(),
            is_new: Vec::new(),
        }
    }

    /// The keys that save it work, where the blocks bring them.
    pub fn useful_keys(&self) -> Vec<KeyKind> {
        [KeyKind::Form]
            .into_iter()
            .chain(self.criteria.solutions.then_some(KeyKind::Solution))
            .collect()
    }

    /// Adds the next puzzles, which are numbered on from 0. Grids that are set aside join no
    /// family. `variants` are the puzzles that are not classic, each with its place in `block`.
    ///
    /// # Panics
    /// After the first step, or if a variant's place is not in the block.
    pub fn add(&mut self, block: &Block, variants: impl IntoIterator<Item = (usize, Puzzle)>) {
        assert!(
            matches!(self.stage, FinderStage::Adding),
            "puzzles are added before the first step"
        );
        let first = self.grids.len();
        self.grids.append(block, 0..block.len());
        for (place, puzzle) in variants {
            self.grids.set_aside(first + place);
            self.variants.push(first + place, puzzle);
        }
    }

    /// Does a little work, and says whether all is done.
    pub fn step(&mut self) -> bool {
        let Self { grids, numbers, links, variants, .. } = self;
        let is_stage_over = match &mut self.stage {
            FinderStage::Adding => true,
            FinderStage::Forms(equals) => equals.step(grids, |one, other| links.join(one, other)),
            FinderStage::SimilarVariants => variants.join_similar(links),
            FinderStage::Solutions(equals) => equals.step(grids, |one, other| {
                links.join(numbers[one] as usize, numbers[other] as usize)
            }),
            FinderStage::Near(near) => near.step(grids, numbers, links),
            FinderStage::MatchingVariants => variants.join_matching(self.criteria, links),
            FinderStage::Done => return true,
        };
        if is_stage_over {
            self.stage = self.next_stage();
        }
        false
    }

    fn next_stage(&mut self) -> FinderStage {
        let Criteria { within, solutions } = self.criteria;
        if matches!(self.stage, FinderStage::SimilarVariants) {
            self.keep_one_of_each_form();
        }
        match self.stage {
            FinderStage::Adding => {
                self.links = Links::new(self.grids.len());
                FinderStage::Forms(Equals::new(KeyKind::Form))
            }
            FinderStage::Forms(_) => FinderStage::SimilarVariants,
            FinderStage::SimilarVariants if solutions => {
                FinderStage::Solutions(Equals::new(KeyKind::Solution))
            }
            FinderStage::SimilarVariants | FinderStage::Solutions(_) if within > 0 => {
                FinderStage::Near(Box::new(Near::new(within)))
            }
            FinderStage::SimilarVariants | FinderStage::Solutions(_) | FinderStage::Near(_) => {
                FinderStage::MatchingVariants
            }
            FinderStage::MatchingVariants | FinderStage::Done => FinderStage::Done,
        }
    }

    fn keep_one_of_each_form(&mut self) {
        let all = std::mem::take(&mut self.grids);
        self.is_new = (0..all.len()).map(|number| self.links.first(number) == number).collect();
        for number in
            (0..all.len()).filter(|&number| self.is_new[number] && !all.is_set_aside(number))
        {
            self.grids.append(&all, number..number + 1);
            self.numbers.push(number as u32);
        }
    }

    /// The share of the work that is done, from 0 to 1.
    pub fn progress(&self) -> f64 {
        // Roughly the microseconds that each stage takes.
        let Criteria { within, solutions } = self.criteria;
        let puzzles = self.is_new.len().max(self.grids.len()) as f64;
        let variants = self.variants.len() as f64;
        let times = [
            puzzles,
            50.0 * variants,
            if solutions { 5.0 * (puzzles - variants) } else { 0.0 },
            (5 * within.pow(2)) as f64 * (puzzles - variants),
            if within > 0 { Variants::matching_time(variants) } else { 0.0 },
        ];
        let (stage, share) = match &self.stage {
            FinderStage::Adding => return 0.0,
            FinderStage::Forms(equals) => (0, equals.progress(&self.grids)),
            FinderStage::SimilarVariants => (1, self.variants.share_looked_up()),
            FinderStage::Solutions(equals) => (2, equals.progress(&self.grids)),
            FinderStage::Near(search) => (3, search.progress(&self.grids)),
            FinderStage::MatchingVariants => (4, self.variants.share_matched()),
            FinderStage::Done => return 1.0,
        };
        let done = times[..stage].iter().sum::<f64>() + share * times[stage];
        done / times.iter().sum::<f64>().max(1.0)
    }

    /// The families, after any steps that are still to do.
    pub fn finish(mut self) -> Families {
        while !self.step() {}
        let puzzles = self.is_new.len();
        let is_repeat: Vec<bool> =
            (0..puzzles).map(|number| self.links.first(number) != number).collect();
        let mut repeats: Vec<(u32, u32)> = (0..puzzles)
            .filter(|&number| is_repeat[number])
            .map(|number| (self.links.first(number) as u32, number as u32))
            .collect();
        repeats.sort_unstable();
        let family = |run: &[(u32, u32)]| {
            let numbers = std::iter::once(run[0].0).chain(run.iter().map(|&(_, number)| number));
            let members: Vec<usize> = numbers.map(|number| number as usize).collect();
            let different = members.iter().filter(|&&member| self.is_new[member]).count();
            Family { members, different }
        };
        let list = repeats.chunk_by(|one, other| one.0 == other.0).map(family).collect();
        Families { list, is_repeat }
    }
}
