//! Collects what the readers find, and tells a puzzle from the solution printed after it.

use super::known::{Item, OWN_LINK};
use super::text::{Heading, ONE_LINE};
use super::{Cause, Puzzle, ReadError, Reading};
use samedoku_classic::{CELLS, FEWEST_GIVENS, Grid};

/// What must be remembered from one chunk to the next.
#[derive(Default)]
pub struct History {
    pub two_grids_are_a_pair: bool,
    /// The puzzle that a solution could follow, or else the empty grid.
    previous: Grid,
    heading: Option<Box<Heading>>,
    puzzles: usize,
    set_aside: usize,
    first_set_aside: Option<Puzzle>,
    first_skip: Option<ReadError>,
    /// What to say if nothing else turns up.
    hint: Option<ReadError>,
}

pub struct Output<'a> {
    history: &'a mut History,
    reading: &'a mut Reading,
}

impl<'a> Output<'a> {
    pub fn new(history: &'a mut History, reading: &'a mut Reading) -> Self {
        Self { history, reading }
    }

    /// As [`Self::puzzle`], but builds the puzzle in its place in the list.
    #[inline]
    pub fn bare_line(&mut self, givens: Grid, line: usize) {
        if givens.givens() == CELLS || self.history.heading.is_some() {
            return self.puzzle(Puzzle::new(givens, line, ONE_LINE));
        }
        self.history.previous = givens;
        self.history.puzzles += 1;
        self.reading.puzzles.extend(std::iter::once_with(|| Puzzle::new(givens, line, ONE_LINE)));
    }

    /// Adds a puzzle, unless it is the solution of the one before.
    pub fn puzzle(&mut self, puzzle: Puzzle) {
        let previous = &self.history.previous;
        if solves(&puzzle.givens, previous) && previous.givens() >= FEWEST_GIVENS {
            self.set_aside(puzzle);
        } else {
            self.certain_puzzle(puzzle);
        }
    }

    /// Adds a puzzle, unless it is the one before with a solver's digits added.
    pub fn puzzle_or_position(&mut self, puzzle: Puzzle) {
        let previous = self.history.previous;
        let has_more = puzzle.givens.givens() > previous.givens() || !puzzle.warnings.is_empty();
        if has_more
            && previous.givens() >= FEWEST_GIVENS
            && disagreements(&previous, &puzzle.givens) == 0
        {
            self.set_aside(puzzle);
            self.history.previous = previous;
        } else {
            self.certain_puzzle(puzzle);
        }
    }

    fn certain_puzzle(&mut self, mut puzzle: Puzzle) {
        self.describe(&mut puzzle);
        self.history.previous = puzzle.givens;
        self.history.puzzles += 1;
        self.reading.puzzles.push(puzzle);
    }

    /// Notes a grid that is a puzzle only if a comparison has just it and one other.
    pub fn set_aside(&mut self, mut grid: Puzzle) {
        self.describe(&mut grid);
        self.history.previous = Grid::EMPTY;
        self.history.set_aside += 1;
        self.history.first_set_aside.get_or_insert(grid);
    }

    pub fn skip(&mut self, error: ReadError) {
        self.history.previous = Grid::EMPTY;
        self.history.heading = None;
        self.history.first_skip.get_or_insert_with(|| error.clone());
        self.reading.skipped.push(error);
    }

    pub fn add(&mut self, item: Result<Puzzle, ReadError>) {
        match item {
            Ok(puzzle) => self.puzzle(puzzle),
            Err(error) => self.skip(error),
        }
    }

    pub fn add_at(&mut self, item: Item, line: usize, column: usize) {
        match item {
            // Its two grids were put there to be compared.
            Ok(puzzle) if puzzle.format == OWN_LINK => {
                self.certain_puzzle(Puzzle { line, ..puzzle })
            }
            Ok(puzzle) => self.puzzle(Puzzle { line, ..puzzle }),
            Err(cause) => self.skip(cause.at(line, column)),
        }
    }

    /// The words that will describe the next puzzle.
    pub fn heading(&mut self) -> &mut Heading {
        self.history.heading.get_or_insert_default()
    }

    pub fn end_paragraph(&mut self) {
        self.history.heading.iter_mut().for_each(|heading| heading.end_paragraph());
    }

    fn describe(&mut self, puzzle: &mut Puzzle) {
        if let Some(heading) = self.history.heading.take() {
            heading.describe(puzzle);
        }
    }

    /// Offers the reason to give if the input turns out to hold no puzzle.
    pub fn hint(&mut self, error: ReadError) {
        if self.history.hint.as_ref().is_none_or(|hint| hint.cause == Cause::NoPuzzle) {
            self.history.hint = Some(error);
        }
    }

    /// The judge's format has two puzzles, whatever they are.
    pub fn expect_pair(&mut self) {
        self.history.two_grids_are_a_pair = true;
    }

    pub fn finish(self) -> Result<(), ReadError> {
        let history = self.history;
        if history.two_grids_are_a_pair && (history.puzzles, history.set_aside) == (1, 1) {
            self.reading.puzzles.extend(history.first_set_aside.take());
        }
        if history.puzzles > 0 {
            return Ok(());
        }
        Err(match (history.first_skip.take(), history.hint.take()) {
            (Some(skip), _) => skip,
            (None, Some(hint)) if hint.cause == Cause::NoPuzzle => Cause::NoPuzzle.at(1, 1),
            (None, hint) => hint.unwrap_or(Cause::Empty.at(1, 1)),
        })
    }
}

/// The givens of `puzzle` that `later` does not keep.
pub fn disagreements(puzzle: &Grid, later: &Grid) -> usize {
    let cells = puzzle.cells().iter().zip(later.cells());
    cells.map(|(&given, &cell)| u8::from((given != 0) & (given != cell))).sum::<u8>().into()
}

/// Whether `full` is a valid full grid that completes `puzzle`.
fn solves(full: &Grid, puzzle: &Grid) -> bool {
    full.givens() == CELLS
        && puzzle.givens() < CELLS
        && disagreements(puzzle, full) == 0
        && full.obeys_rules()
}
