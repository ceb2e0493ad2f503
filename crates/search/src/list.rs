use samedoku_puzzle::Puzzle;
use samedoku_solver::collection::Block;

use crate::part::Part;
use crate::variant::Variant;

/// Puzzles numbered from 0, as the filters need them.
#[derive(Clone, Debug, Default)]
pub struct List {
    /// The givens of each 9×9 puzzle, and an empty grid for any other.
    pub grids: Block,
    /// Those that are no classics, in order.
    pub variants: Vec<Variant>,
}

impl List {
    /// Where a pass looks for many more variants than this at once, their probes fill the memory.
    pub const MOST_VARIANTS_SOUGHT: usize = 4096;

    /// How many puzzles it holds.
    pub fn len(&self) -> usize {
        self.grids.len()
    }

    /// Whether it holds none.
    pub fn is_empty(&self) -> bool {
        self.grids.is_empty()
    }

    /// All of it, numbered from `first`.
    pub fn part(&self, first: usize) -> Part<'_> {
        Part::new(first, &self.grids, &self.variants)
    }

    /// Adds the puzzles of a part at the end, with their keys.
    pub fn append(&mut self, part: &Part) {
        let (start, end) = (part.places.start, self.len());
        self.variants.extend(part.variants.iter().map(|it| it.moved_to(it.place - start + end)));
        self.grids.append(part.grids, part.places.clone());
    }

    /// The puzzles with these numbers.
    pub fn picked(&self, numbers: impl IntoIterator<Item = usize>) -> Self {
        let mut picked = Self::default();
        for number in numbers {
            picked.append(&self.part(0).narrowed(number..number + 1));
        }
        picked
    }
}

impl FromIterator<Puzzle> for List {
    fn from_iter<Puzzles: IntoIterator<Item = Puzzle>>(puzzles: Puzzles) -> Self {
        let mut list = Self::default();
        for (place, puzzle) in puzzles.into_iter().enumerate() {
            list.grids.push(&puzzle.givens_grid().unwrap_or_default());
            list.variants
                .extend(puzzle.as_classic().is_none().then(|| Variant::new(place, &puzzle)));
        }
        Variant::set_aside_in(&mut list.grids, &list.variants);
        list
    }
}
