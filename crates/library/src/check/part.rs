use std::collections::HashMap;
use std::ops::Range;

use samedoku_puzzle::Puzzle;
use samedoku_solver::collection::{Block, KeyKind};
use samedoku_solver::sudoku::{FEWEST_GIVENS, Grid};

use super::candidates::Candidate;

/// A run of the originals, or of the suspects. Any thread or worker can sweep any part.
pub struct Part {
    /// One 9×9 grid of each form that the run has, with its keys.
    pub(super) grids: Block,
    /// For each of those, the puzzles that it stands for, each after its number.
    members: Vec<Vec<(usize, Puzzle)>>,
    /// Every puzzle of the run after its number, with the place of its givens if they are searched.
    pub(super) puzzles: Vec<(usize, Puzzle, Option<usize>)>,
}

impl Part {
    /// The keys that a block should bring. Any that it lacks are worked out in every pass.
    pub const KEYS: [KeyKind; 2] = [KeyKind::Form, KeyKind::Solution];

    /// How many puzzles to put in a part, of a list of so many. Short parts let findings and the
    /// time left be told early, but in a shorter one, laying out each suspect is most of the work.
    pub fn length_for(puzzles: usize) -> usize {
        (puzzles / 128).next_power_of_two().clamp(256, Block::SIZE)
    }

    /// The puzzles at some `places` of a block that starts with number `first`. `variants` are the
    /// block's puzzles that are not classic, each after its place.
    ///
    /// # Panics
    /// If `places` go beyond the block.
    pub fn new<'a>(
        first: usize,
        block: &Block,
        places: Range<usize>,
        variants: impl IntoIterator<Item = (usize, &'a Puzzle)>,
    ) -> Self {
        let variants: HashMap<usize, &Puzzle> =
            variants.into_iter().filter(|(place, _)| places.contains(place)).collect();
        let mut part = Self { grids: Block::default(), members: Vec::new(), puzzles: Vec::new() };
        let mut by_form = HashMap::new();
        for place in places {
            let grid = block.grid(place);
            let puzzle = variants.get(&place).map_or(grid.into(), |&puzzle| puzzle.clone());
            let searched = (grid.givens() >= FEWEST_GIVENS).then(|| {
                let form = block.keys(KeyKind::Form).get(place).copied();
                *by_form.entry(form.unwrap_or_else(|| KeyKind::Form.of(&grid))).or_insert_with(
                    || {
                        part.grids.append(block, place..place + 1);
                        part.grids.bring_back(part.members.len());
                        part.members.push(Vec::new());
                        part.members.len() - 1
                    },
                )
            });
            if let Some(searched) = searched {
                part.members[searched].push((first + place, puzzle.clone()));
            }
            part.puzzles.push((first + place, puzzle, searched));
        }
        for kind in Self::KEYS {
            part.grids.fill_keys(kind, usize::MAX);
        }
        part
    }

    /// The number of the first puzzle that a place stands for.
    pub(super) fn number(&self, place: usize) -> usize {
        self.members[place][0].0
    }

    /// The places that stand for a puzzle with a number below `end`.
    pub(super) fn places_before(&self, end: usize) -> Range<usize> {
        0..self.members.partition_point(|members| members[0].0 < end)
    }

    pub(super) fn grid(&self, place: usize) -> Grid {
        self.grids.grid(place)
    }

    /// The puzzles whose givens are those at `place`, in any disguise.
    pub(super) fn candidates(&self, place: usize, rank: f64) -> impl Iterator<Item = Candidate> {
        let members = self.members[place].iter();
        members.map(move |(number, puzzle)| Candidate {
            number: *number,
            puzzle: puzzle.clone(),
            rank,
        })
    }
}
