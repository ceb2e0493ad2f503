use std::collections::{HashMap, HashSet};
use std::ops::Range;

use samedoku_classic::collection::{Block, KeyKind};
use samedoku_classic::{FEWEST_GIVENS, Grid};
use samedoku_puzzle::Puzzle;

use super::candidates::Candidate;

/// A run of the originals. Any thread or worker can sweep any part.
pub struct Part {
    /// One 9×9 grid of each form that the run has, with its keys.
    pub(super) grids: Block,
    /// The number of each of those among all the originals.
    numbers: Vec<usize>,
    /// The grids that an earlier one of their form stands for, each with its first number.
    repeats: HashMap<Grid, usize>,
    /// The puzzles that are not classic, by their numbers, in rising order.
    pub(super) variants: Vec<(usize, Puzzle)>,
}

impl Part {
    /// The keys that a block should bring. Any that it lacks are worked out in every pass.
    pub const KEYS: [KeyKind; 2] = [KeyKind::Form, KeyKind::Solution];

    /// The puzzles at some `places` of a block that starts with original number `first`.
    /// `variants` are the block's puzzles that are not classic, each after its place, in order.
    ///
    /// # Panics
    /// If `places` go beyond the block.
    pub fn new<'a>(
        first: usize,
        block: &Block,
        places: Range<usize>,
        variants: impl IntoIterator<Item = (usize, &'a Puzzle)>,
    ) -> Self {
        let within = variants.into_iter().filter(|(place, _)| places.contains(place));
        let variants = within.map(|(place, puzzle)| (first + place, puzzle.clone())).collect();
        let mut part = Self {
            grids: Block::default(),
            numbers: Vec::new(),
            repeats: HashMap::new(),
            variants,
        };
        let mut seen = HashSet::new();
        for place in places {
            let grid = block.grid(place);
            if grid.givens() < FEWEST_GIVENS {
                continue;
            }
            let form = block.keys(KeyKind::Form).get(place).copied();
            let form = form.unwrap_or_else(|| KeyKind::Form.of(&grid));
            // A variant's givens are searched too, and stand for no other puzzle.
            if part.variant(first + place).is_some() || seen.insert(form) {
                part.grids.append(block, place..place + 1);
                part.grids.bring_back(part.numbers.len());
                part.numbers.push(first + place);
            } else {
                part.repeats.entry(grid).or_insert(first + place);
            }
        }
        for kind in Self::KEYS {
            part.grids.fill_keys(kind, usize::MAX);
        }
        part
    }

    pub(super) fn number(&self, place: usize) -> usize {
        self.numbers[place]
    }

    pub(super) fn grid(&self, place: usize) -> Grid {
        self.grids.grid(place)
    }

    /// The puzzle whose givens are at `place`.
    pub(super) fn candidate(&self, place: usize, rank: f64) -> Candidate {
        let number = self.numbers[place];
        let puzzle = self.variant(number).cloned().unwrap_or_else(|| self.grid(place).into());
        Candidate { number, puzzle, rank }
    }

    /// The repeat that has exactly these givens, if there is one.
    pub(super) fn identical_repeat(&self, givens: &Grid) -> Option<Candidate> {
        Some(Candidate { number: *self.repeats.get(givens)?, puzzle: (*givens).into(), rank: 0.0 })
    }

    fn variant(&self, number: usize) -> Option<&Puzzle> {
        let at = self.variants.binary_search_by_key(&number, |&(number, _)| number).ok()?;
        Some(&self.variants[at].1)
    }
}
