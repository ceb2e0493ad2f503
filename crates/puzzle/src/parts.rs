use crate::{Clue, Regions, Rules, Size};

/// A puzzle's parts, unchecked. [`Puzzle::new`](crate::Puzzle::new) makes a puzzle of them.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Parts {
    /// All cells, row by row, each a digit or 0 for empty.
    pub givens: Vec<u8>,
    /// The regions, which also give the size.
    pub regions: Regions,
    /// The cages, lines, marks and patches.
    pub clues: Vec<Clue>,
    /// The global rules and the prose.
    pub rules: Rules,
    /// What its reader did not understand, each as a phrase: "the script “Knapp daneben”".
    pub not_understood: Vec<String>,
    /// Whether any of that is drawn on its grid, and not a rule in words or a script.
    pub has_unread_drawing: bool,
    /// Whether it is known to be a variant, but its clues were never read.
    pub has_unread_clues: bool,
    /// The solution that its source gives, or nothing. It may be stale.
    pub solution: Vec<u8>,
}

/// Why some parts make no puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PuzzleError {
    /// The givens are too few or too many.
    #[error("a {0} grid cannot have {1} cells")]
    CellCount(Size, usize),
    /// A given is too great.
    #[error("a {0} grid cannot hold the digit {1}")]
    Digit(Size, u8),
    /// A clue lacks a point or a path, or lies far from the grid.
    #[error("a clue ({0}) has no sound place on the grid")]
    Misplaced(&'static str),
    /// There is more than any puzzle needs.
    #[error("the puzzle has more clues than Samedoku reads")]
    TooLarge,
}

impl Parts {
    /// The most clues in a puzzle.
    pub const MOST_CLUES: usize = 2000;
    /// The most points in all of its clues.
    pub const MOST_POINTS: usize = 20_000;

    /// An empty grid with the usual boxes.
    pub fn new(size: Size) -> Self {
        Self {
            givens: vec![0; size.cells()],
            regions: Regions::usual(size),
            clues: Vec::new(),
            rules: Rules::NONE,
            not_understood: Vec::new(),
            has_unread_drawing: false,
            has_unread_clues: false,
            solution: Vec::new(),
        }
    }

    /// The size of the grid.
    pub fn size(&self) -> Size {
        self.regions.size()
    }

    pub(crate) fn is_variant(&self) -> bool {
        self.has_unread_clues
            || !self.clues.is_empty()
            || !self.rules.global().is_empty()
            || !self.not_understood.is_empty()
            || !self.regions.are_usual()
    }

    pub(crate) fn check(&self) -> Result<(), PuzzleError> {
        let size = self.size();
        for cells in
            [&self.givens].into_iter().chain(Some(&self.solution).filter(|it| !it.is_empty()))
        {
            if cells.len() != size.cells() {
                return Err(PuzzleError::CellCount(size, cells.len()));
            }
            if let Some(&digit) = cells.iter().find(|&&digit| usize::from(digit) > size.side()) {
                return Err(PuzzleError::Digit(size, digit));
            }
        }
        let points = self.clues.iter().flat_map(Clue::all_points).count();
        if self.clues.len() + self.not_understood.len() > Self::MOST_CLUES
            || points > Self::MOST_POINTS
        {
            return Err(PuzzleError::TooLarge);
        }
        let misplaced = self.clues.iter().find(|clue| !clue.fits(size));
        misplaced.map_or(Ok(()), |clue| Err(PuzzleError::Misplaced(clue.kind().id())))
    }
}
