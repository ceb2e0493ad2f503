//! Decides from its text what a table is: a puzzle, or one of the many things that look like one.

use hayro::kurbo::Rect;
use samedoku_classic::{CELLS, FEWEST_GIVENS, Grid};
use samedoku_puzzle::Size;

use super::content::{Content, Letter};
use super::tables::PrintedTable;

/// Digits under this share of the largest are pencil marks or cage sums.
const SMALL_PRINT: f64 = 0.75;
/// A few strays, such as a watermark's letters, do not make a grid a table of words.
const MOST_STRAYS: usize = 8;

pub enum TableKind {
    Puzzle(PrintedGrid),
    OtherSize(Size),
    /// Its digits, if it has any, are not text.
    Unreadable,
    /// It has the shape of a puzzle but is none, as an empty table or a hint grid.
    Decoy,
    /// A table of other things, which may have puzzles in its cells.
    NoPuzzle,
}

pub struct PrintedGrid {
    pub givens: Grid,
    pub has_clues: bool,
    pub warnings: Vec<&'static str>,
}

/// The digits of one cell, left to right.
type CellDigits<'a> = Vec<&'a Letter>;

pub fn read(table: &PrintedTable, content: &Content) -> TableKind {
    let inside =
        |shapes: &[Rect]| shapes.iter().filter(|shape| lies_in_one_cell(shape, table)).count();
    let letters = content.letters.iter().filter(|letter| table.bounds().contains(letter.centre()));
    let letters: Vec<&Letter> = letters.filter(|letter| content.shows(letter)).collect();
    let digits: Vec<&Letter> =
        letters.iter().copied().filter(|letter| letter.digit().is_some()).collect();
    if inside(&content.outlines) + inside(&content.images) > digits.len() {
        return TableKind::Unreadable;
    }
    let lies_on_image = content.images.iter().any(|image| image.contains(table.bounds().center()));
    let entries = entries(table, &digits);
    let words = letters.iter().filter(|letter| letter.character.is_alphabetic()).count();
    match Size::new(table.side()) {
        Some(Size::CLASSIC) if words <= MOST_STRAYS && !(digits.is_empty() && lies_on_image) => {
            let has_small_print = entries.iter().map(Vec::len).sum::<usize>() < digits.len();
            classic(&entries, has_clues(table, content), has_small_print)
        }
        Some(size) if size != Size::CLASSIC && is_latin_square(&entries, size) => {
            TableKind::OtherSize(size)
        }
        _ => TableKind::NoPuzzle,
    }
}

fn lies_in_one_cell(shape: &Rect, table: &PrintedTable) -> bool {
    let cell = table.cell_at(shape.center()).map(|cell| table.cell_bounds(cell));
    cell.is_some_and(|cell| cell.inflate(1.0, 1.0).contains_rect(*shape))
}

/// The large digits of each cell.
fn entries<'a>(table: &PrintedTable, digits: &[&'a Letter]) -> Vec<CellDigits<'a>> {
    let mut entries = vec![CellDigits::new(); table.side() * table.side()];
    let height = table.bounds().height() / table.side() as f64;
    let fitting = || digits.iter().filter(|digit| digit.size < height * 1.5);
    let largest = fitting().map(|digit| digit.size).fold(0.0, f64::max);
    for &digit in fitting().filter(|digit| digit.size >= largest * SMALL_PRINT) {
        let Some(cell) = table.cell_at(digit.centre()) else { continue };
        let is_small_and_high = digit.size < height * 0.4
            && table.cell_bounds(cell).center().y - digit.centre().y > height * 0.22;
        // Bold is sometimes made by printing twice.
        let is_repeat =
            |other: &&Letter| other.centre().distance(digit.centre()) < digit.size * 0.2;
        if !is_small_and_high && !entries[cell].iter().any(is_repeat) {
            entries[cell].push(digit);
        }
    }
    entries
}

fn classic(entries: &[CellDigits<'_>], has_clues: bool, has_small_print: bool) -> TableKind {
    let mut warnings = Vec::new();
    let several = || entries.iter().filter(|entry| entry.len() > 1);
    let are_candidates = |entry: &CellDigits<'_>| entry.is_sorted_by(|a, b| a.digit() < b.digit());
    if !several().all(are_candidates) {
        return TableKind::Decoy;
    }
    if several().next().is_some() {
        warnings.push("It shows candidates, so cells that were solved cannot be told from givens.");
    }
    let grid_of = |counts: fn(&Letter) -> bool| {
        (0..CELLS).fold(Grid::EMPTY, |grid, cell| match entries[cell][..] {
            [only] if counts(only) => grid.with(cell, only.digit().unwrap_or(0)),
            _ => grid,
        })
    };
    let (mut givens, in_black) = (grid_of(|_| true), grid_of(|digit| !is_coloured(digit)));
    if (FEWEST_GIVENS..givens.givens()).contains(&in_black.givens()) && givens.givens() < CELLS {
        givens = in_black;
        warnings.push("Its coloured digits were taken for a player’s, and left out.");
    }
    let conflicts = givens.conflicts().iter().filter(|&&conflict| conflict).count();
    let is_killer = has_clues && has_small_print;
    let fewest_givens = if has_clues { 1 } else { FEWEST_GIVENS };
    if conflicts * 2 > givens.givens() {
        // A table of numbers, or a font that lies about its characters.
        TableKind::Unreadable
    } else if is_killer || givens.givens() >= fewest_givens {
        TableKind::Puzzle(PrintedGrid { givens, has_clues, warnings })
    } else {
        TableKind::Decoy
    }
}

fn is_coloured(letter: &Letter) -> bool {
    let [red, green, blue] = letter.colour.unwrap_or_default();
    red.max(green).max(blue) - red.min(green).min(blue) > 80
}

/// Whether anything but the lattice is drawn on the grid.
fn has_clues(table: &PrintedTable, content: &Content) -> bool {
    let grid = table.bounds();
    let pitch = grid.width() / table.side() as f64;
    let is_lattice_line = |figure: &Rect| {
        let from_border = |at: f64, start: f64| ((at - start) / pitch + 0.5).fract() - 0.5;
        let on_border =
            |length: f64, at: f64, start: f64| length < 1.0 && from_border(at, start).abs() < 0.04;
        on_border(figure.width(), figure.x0, grid.x0)
            || on_border(figure.height(), figure.y0, grid.y0)
    };
    // A ring round a digit is ornament; a clue stands in an empty cell or across a border.
    let rings_a_digit = |figure: &Rect| {
        lies_in_one_cell(figure, table)
            && content.letters.iter().any(|letter| figure.contains(letter.centre()))
    };
    content.figures.iter().any(|figure| {
        grid.inflate(2.0, 2.0).contains_rect(*figure)
            && figure.size().max_side() > pitch * 0.15
            && !is_lattice_line(figure)
            && !rings_a_digit(figure)
    })
}

/// Whether the entries are numbers up to the side, with none twice in a row or column.
fn is_latin_square(entries: &[CellDigits<'_>], size: Size) -> bool {
    let side = size.side();
    let number = |entry: &CellDigits<'_>| {
        entry
            .iter()
            .filter_map(|letter| letter.digit())
            .fold(0usize, |number, digit| number.saturating_mul(10).saturating_add(digit.into()))
    };
    let filled: Vec<(usize, usize)> =
        entries.iter().map(number).enumerate().filter(|&(_, number)| number > 0).collect();
    let share_a_line = |a: usize, b: usize| a / side == b / side || a % side == b % side;
    filled.len() >= side
        && filled.iter().enumerate().all(|(index, &(cell, number))| {
            number <= side
                && !filled[..index]
                    .iter()
                    .any(|&(other, same)| same == number && share_a_line(cell, other))
        })
}
