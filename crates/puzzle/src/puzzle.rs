use std::sync::Arc;

use samedoku_solver::sudoku::{FEWEST_GIVENS, Grid};
use serde::{Deserialize, Serialize};

use crate::{
    Clue, ClueKind, DecodeError, Figure, Known, Look, Parts, PuzzleError, Regions, Rules, Seams,
    Size, encoding,
};

/// A Sudoku of any size, classic or variant. Its givens need not obey the rules.
///
/// Cloning is cheap, and a classic 9×9 puzzle allocates nothing. `==` also tells apart the order,
/// the colours and the prose; [`Puzzle::is_drawn_like`] does not.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Message", into = "Message")]
pub struct Puzzle(PuzzleForm);

/// A puzzle that could be `Classic` always is, so that equal puzzles compare equal.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum PuzzleForm {
    Classic(Grid),
    General(Arc<Parts>),
}

/// A puzzle on its way between the page and a worker.
#[derive(Serialize, Deserialize)]
enum Message {
    Classic(Grid),
    Encoded(Vec<u8>),
}

impl Puzzle {
    /// A 9×9 puzzle with the usual rules and nothing but givens.
    #[inline]
    pub const fn classic(givens: Grid) -> Self {
        Self(PuzzleForm::Classic(givens))
    }

    /// A 9×9 variant of which only the givens are known.
    pub fn with_unread_clues(givens: Grid) -> Self {
        Self::from_sound(Parts { has_unread_clues: true, ..Self::classic(givens).to_parts() })
    }

    /// The puzzle with these parts. A 9×9 with nothing but givens is a classic, and keeps no prose.
    ///
    /// # Errors
    /// If the givens or a clue do not fit the grid, or there are too many clues.
    pub fn new(parts: Parts) -> Result<Self, PuzzleError> {
        parts.check()?;
        Ok(Self::from_sound(parts))
    }

    pub(crate) fn from_sound(mut parts: Parts) -> Self {
        if !parts.is_variant() {
            parts.solution.clear();
        }
        match parts.givens[..].try_into().ok().and_then(Grid::new) {
            Some(grid) if !parts.is_variant() => Self::classic(grid),
            _ => Self(PuzzleForm::General(Arc::new(parts))),
        }
    }

    /// A copy of its parts, to change.
    pub fn to_parts(&self) -> Parts {
        match &self.0 {
            PuzzleForm::Classic(grid) => {
                Parts { givens: grid.cells().to_vec(), ..Parts::new(Size::CLASSIC) }
            }
            PuzzleForm::General(parts) => Parts::clone(parts),
        }
    }

    fn general(&self) -> Option<&Parts> {
        if let PuzzleForm::General(parts) = &self.0 { Some(parts) } else { None }
    }

    /// The compact, versioned bytes that links and the library keep.
    pub fn encode(&self) -> Vec<u8> {
        encoding::encode(&self.to_parts())
    }

    /// The puzzle that [`Puzzle::encode`] wrote, in this release or an earlier one.
    ///
    /// # Errors
    /// If the bytes are damaged, or come from a later release.
    pub fn decode(bytes: &[u8]) -> Result<Self, DecodeError> {
        Ok(Self::new(encoding::decode(bytes)?)?)
    }

    /// The way to the 9×9 kernels: the grid, if that is all there is to the puzzle.
    #[inline]
    pub fn as_classic(&self) -> Option<Grid> {
        match self.0 {
            PuzzleForm::Classic(grid) => Some(grid),
            PuzzleForm::General(_) => None,
        }
    }

    /// The givens of any 9×9 puzzle, whatever else it has.
    #[inline]
    pub fn givens_grid(&self) -> Option<Grid> {
        self.as_classic().or_else(|| Grid::new(self.givens().try_into().ok()?))
    }

    /// Its size.
    pub fn size(&self) -> Size {
        self.general().map_or(Size::CLASSIC, Parts::size)
    }

    /// All cells, row by row, each a digit or 0 for empty.
    #[inline]
    pub fn givens(&self) -> &[u8] {
        match &self.0 {
            PuzzleForm::Classic(grid) => grid.cells(),
            PuzzleForm::General(general) => &general.givens,
        }
    }

    /// Its givens as a [`cells_line`].
    pub fn givens_line(&self) -> String {
        cells_line(self.givens())
    }

    /// The number of filled cells.
    pub fn given_count(&self) -> usize {
        self.givens().iter().filter(|&&digit| digit != 0).count()
    }

    /// This puzzle with one cell replaced; 0 empties it. A cell or a digit beyond its size changes
    /// nothing.
    #[must_use]
    pub fn with_given(mut self, cell: usize, digit: u8) -> Self {
        if cell < self.size().cells() && usize::from(digit) <= self.size().side() {
            match &mut self.0 {
                PuzzleForm::Classic(grid) => *grid = grid.with(cell, digit),
                PuzzleForm::General(general) => Arc::make_mut(general).givens[cell] = digit,
            }
        }
        self
    }

    /// Its boxes or regions.
    pub fn regions(&self) -> Regions {
        self.general().map_or(Regions::usual(Size::CLASSIC), |parts| parts.regions.clone())
    }

    /// Its cages, lines, marks and patches, in the order in which they were read.
    pub fn clues(&self) -> &[Clue] {
        self.general().map_or(&[], |parts| &parts.clues)
    }

    /// The figures of its clues, sorted.
    pub fn figures(&self) -> Vec<Figure> {
        let mut figures: Vec<Figure> = self.clues().iter().map(Clue::figure).collect();
        figures.sort_unstable();
        figures
    }

    /// Its global rules and its prose.
    pub fn rules(&self) -> &Rules {
        static NONE: Rules = Rules::NONE;
        self.general().map_or(&NONE, |parts| &parts.rules)
    }

    /// The solution that a variant's source gives, if it still fits all that is understood.
    pub fn stated_solution(&self) -> Option<&[u8]> {
        self.general().map(|parts| &parts.solution[..]).filter(|digits| self.is_solved_by(digits))
    }

    /// What its reader did not understand, and so what no comparison covers. Each is a phrase.
    pub fn not_understood(&self) -> &[String] {
        self.general().map_or(&[], |parts| &parts.not_understood)
    }

    /// This puzzle with one clue replaced, or with `None` removed. An index beyond its clues, or a
    /// clue that does not fit, changes nothing.
    #[must_use]
    pub fn with_clue(self, index: usize, clue: Option<Clue>) -> Self {
        if index >= self.clues().len() {
            return self;
        }
        let mut parts = self.to_parts();
        parts.clues.splice(index..=index, clue);
        Self::new(parts).unwrap_or(self)
    }

    /// Its givens on the usual boxes, with nothing else.
    #[must_use]
    pub fn givens_only(&self) -> Self {
        Self::from_sound(Parts { givens: self.givens().to_vec(), ..Parts::new(self.size()) })
    }

    /// Whether both have the same givens, regions, figures and global rules, just as they stand,
    /// and no figure is known to be of two kinds.
    pub fn is_drawn_like(&self, other: &Self) -> bool {
        // A sandwich sum is the same from either end, but a bare number is only where it stands.
        let where_it_stands = |clue: &Clue| match clue.kind().look() {
            Look::Outside { arrow: false } => {
                Clue::new(ClueKind::TEXT, clue.points().iter().copied())
                    .with_text(clue.text())
                    .figure()
            }
            _ => clue.figure(),
        };
        self.givens() == other.givens()
            && self.regions() == other.regions()
            && self.rules().global() == other.rules().global()
            && (self.pairs_off(other, Clue::figure) || self.pairs_off(other, where_it_stands))
    }

    fn pairs_off(&self, other: &Self, figure: fn(&Clue) -> Figure) -> bool {
        let [own, others] = [self, other].map(|puzzle| {
            let mut clues = Vec::from_iter(puzzle.clues().iter().map(|it| (figure(it), it)));
            clues.sort_unstable_by(|a, b| (&a.0, a.1.kind().id()).cmp(&(&b.0, b.1.kind().id())));
            clues
        });
        own.len() == others.len()
            && own.iter().zip(&others).all(|(a, b)| a.0 == b.0 && !a.1.differs_in_kind(b.1))
    }

    /// The seams that its clues, irregular regions and rules bind.
    pub fn seams(&self) -> Seams {
        let size = self.size();
        let bound = self.regions().seams() | self.rules().seams(size);
        self.clues().iter().fold(bound, |bound, clue| bound | clue.seams(size))
    }

    /// Whether some clue or rule stands in the way of relabelling its digits freely.
    pub fn depends_on_values(&self) -> bool {
        self.clues().iter().any(Clue::depends_on_values)
            || self.rules().global().iter().any(|rule| rule.depends_on_values())
    }

    /// Whether it has clues, regions or rules beyond the usual ones of its size.
    pub fn is_variant(&self) -> bool {
        self.general().is_some_and(Parts::is_variant)
    }

    /// How much of it was read.
    pub fn known(&self) -> Known {
        let fewest = if self.size() == Size::CLASSIC { FEWEST_GIVENS } else { 1 };
        match self.general() {
            Some(parts) if parts.has_unread_clues && self.given_count() < fewest => Known::Nothing,
            Some(parts) if parts.has_unread_clues => Known::Givens,
            Some(parts) if parts.has_unread_drawing => Known::Most,
            _ => Known::All,
        }
    }

    /// Its givens, if the tests of 9×9 grids can use them.
    pub fn searchable_givens(&self) -> Option<Grid> {
        self.givens_grid().filter(|grid| grid.givens() >= FEWEST_GIVENS)
    }

    /// Whether there is nothing on the grid.
    pub fn is_empty(&self) -> bool {
        self.given_count() == 0 && !self.is_variant()
    }
}

/// A character for each cell: `.` for an empty one, and `A` to `G` for 10 to 16.
pub fn cells_line(cells: &[u8]) -> String {
    cells.iter().map(|&digit| char::from(b".123456789ABCDEFG"[usize::from(digit)])).collect()
}

impl Default for Puzzle {
    fn default() -> Self {
        Self::classic(Grid::EMPTY)
    }
}

impl From<Grid> for Puzzle {
    #[inline]
    fn from(givens: Grid) -> Self {
        Self::classic(givens)
    }
}

impl From<Puzzle> for Message {
    fn from(puzzle: Puzzle) -> Self {
        puzzle.as_classic().map_or_else(|| Self::Encoded(puzzle.encode()), Self::Classic)
    }
}

impl TryFrom<Message> for Puzzle {
    type Error = DecodeError;

    fn try_from(message: Message) -> Result<Self, DecodeError> {
        match message {
            Message::Classic(grid) => Ok(grid.into()),
            Message::Encoded(bytes) => Self::decode(&bytes),
        }
    }
}
