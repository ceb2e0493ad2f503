use std::cell::OnceCell;
use std::ops::Range;

use samedoku_puzzle::Puzzle;
use samedoku_solver::collection::Block;

use crate::forms::Forms;
use crate::variant::Variant;

/// A run of the puzzles that are searched.
pub struct Part<'a> {
    /// The number of the block's first puzzle.
    pub(crate) first: usize,
    pub(crate) grids: &'a Block,
    pub(crate) places: Range<usize>,
    /// Those at these places.
    pub(crate) variants: &'a [Variant],
    forms: OnceCell<Forms>,
}

impl<'a> Part<'a> {
    /// A whole block whose puzzles are numbered from `first`, with its `variants` in order. Those
    /// have been [set aside](Variant::set_aside_in).
    pub fn new(first: usize, grids: &'a Block, variants: &'a [Variant]) -> Self {
        Self { first, grids, places: 0..grids.len(), variants, forms: OnceCell::new() }
    }

    /// Those of its puzzles whose numbers are in this range.
    #[must_use]
    pub fn narrowed(&self, numbers: Range<usize>) -> Self {
        let Range { start, end } = self.places;
        let place = |number: usize| number.saturating_sub(self.first).clamp(start, end);
        let places = place(numbers.start)..place(numbers.end);
        let variants =
            &self.variants[self.variants_before(places.start)..self.variants_before(places.end)];
        Self { places, variants, forms: OnceCell::new(), ..*self }
    }

    /// Piece `number` of so many equal ones, counted from 0.
    #[must_use]
    pub fn piece(&self, number: usize, pieces: usize) -> Self {
        let edge = |number| self.numbers().start + self.places.len().div_ceil(pieces) * number;
        self.narrowed(edge(number)..edge(number + 1))
    }

    /// The numbers of its puzzles.
    pub fn numbers(&self) -> Range<usize> {
        self.first + self.places.start..self.first + self.places.end
    }

    pub(crate) fn variants_before(&self, place: usize) -> usize {
        self.variants.partition_point(|variant| variant.place < place)
    }

    pub(crate) fn variant(&self, place: usize) -> Option<&'a Variant> {
        self.variants.get(self.variants_before(place)).filter(|variant| variant.place == place)
    }

    pub(crate) fn puzzle(&self, place: usize) -> Puzzle {
        self.variant(place).map_or_else(|| self.grids.grid(place).into(), Variant::puzzle)
    }

    pub(crate) fn forms(&self) -> &Forms {
        self.forms.get_or_init(|| Forms::of(self))
    }
}
