use std::cell::OnceCell;
use std::ops::Range;

use samedoku_puzzle::Puzzle;
use samedoku_solver::collection::Block;
use samedoku_solver::sudoku::solve::solve;
use samedoku_solver::sudoku::{CELLS, Grid};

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
    /// For each grid, what [`only_solution`] gives, where its owner has kept that.
    solutions: Option<&'a Block>,
    forms: OnceCell<Forms>,
}

/// The one solution of a grid, or else the empty grid.
pub fn only_solution(grid: &Grid) -> Grid {
    solve(grid).unique().unwrap_or_default()
}

impl<'a> Part<'a> {
    /// A whole block whose puzzles are numbered from `first`, with its `variants` in order. Those
    /// have been [set aside](Variant::set_aside_in).
    pub fn new(first: usize, grids: &'a Block, variants: &'a [Variant]) -> Self {
        let places = 0..grids.len();
        Self { first, grids, places, variants, solutions: None, forms: OnceCell::new() }
    }

    /// Spares a check from solving it: `solutions` has the [`only_solution`] of each grid of its block.
    #[must_use]
    pub fn with_solutions(self, solutions: &'a Block) -> Self {
        Self { solutions: Some(solutions), ..self }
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

    /// The [`only_solution`] of one of its forms.
    pub(crate) fn solution_of(&self, form: usize) -> Grid {
        let (grid, place) = (self.forms().grids.grid(form), self.forms().members[form][0]);
        // A full one may stand for a variant, whose givens have other solutions.
        let kept = self.solutions.filter(|_| grid.givens() < CELLS);
        kept.map_or_else(|| only_solution(&grid), |solutions| solutions.grid(place))
    }

    pub(crate) fn forms(&self) -> &Forms {
        self.forms.get_or_init(|| Forms::of(self))
    }
}
