//! Decides from its text what a table is: a puzzle, or one of the many things that look like one.

use std::cell::LazyCell;

use hayro::kurbo::Rect;
use samedoku_puzzle::Size;
use samedoku_solver::sudoku::solve::solve;
use samedoku_solver::sudoku::{CELLS, FEWEST_GIVENS, Grid};

use super::content::{Content, Letter};
use super::tables::PrintedTable;
use super::upright::UprightPage;
use crate::grids::UNREAD;
use crate::picture::{Glance, Seen};

/// Digits under this share of the largest are pencil marks or cage sums.
const SMALL_PRINT: f64 = 0.75;
/// A few strays, such as a watermark's letters, do not make a grid a table of words.
const MOST_STRAYS: usize = 8;
/// A grid with fewer digits and nothing else is a diagram.
const FEWEST_OF_A_VARIANT: usize = 4;

pub enum TableKind {
    Puzzle(PrintedGrid),
    /// A puzzle that is not read, and why.
    Refused(String),
    /// Its text is not what it shows.
    Unreadable,
    /// It has the shape of a puzzle but is none, as a hint grid.
    Decoy,
    /// An empty table, or one of other things, which may have puzzles in its cells.
    NoPuzzle,
}

impl TableKind {
    pub fn is_proper_classic(&self) -> bool {
        matches!(self, Self::Puzzle(printed) if solve(&printed.givens).unique().is_some())
    }
}

pub struct PrintedGrid {
    pub givens: Grid,
    pub has_clues: bool,
    pub warnings: Vec<&'static str>,
}

/// The large letters of one cell, left to right.
type Entry<'a> = Vec<&'a Letter>;

/// `shown` holds the letters of the page that a reader sees.
pub fn read(table: &PrintedTable, page: &UprightPage<'_, '_>, shown: &[&Letter]) -> TableKind {
    let (content, bounds) = (&page.content, table.bounds());
    let inside =
        |shapes: &[Rect]| shapes.iter().filter(|shape| lies_in_one_cell(shape, table)).count();
    let letters: Vec<&Letter> =
        shown.iter().copied().filter(|letter| bounds.contains(letter.centre())).collect();
    let digits: Vec<&Letter> =
        letters.iter().copied().filter(|letter| letter.digit().is_some()).collect();
    let drawings = inside(&content.outlines) + inside(&content.images);
    if drawings > digits.len() {
        return TableKind::Unreadable;
    }
    let (symbols, entries) = (entries(table, &letters), entries(table, &digits));
    let has_small_print = entries.iter().map(Vec::len).sum::<usize>() < digits.len();
    let has_clues = has_clues(table, content);
    match Size::new(table.side()) {
        Some(Size::CLASSIC) => {}
        Some(size) if is_latin_square(&symbols, size) || has_clues && has_small_print => {
            return TableKind::Refused(UNREAD.into());
        }
        _ => return TableKind::NoPuzzle,
    }

    let lies_on_image = content.images.iter().any(|image| image.intersect(bounds).area() > 0.0);
    if digits.is_empty() && lies_on_image {
        return TableKind::NoPuzzle;
    }
    let lone_symbols = || symbols.iter().filter(|entry| entry.len() == 1).flatten();
    let is_plain = drawings == 0
        && !lies_on_image
        && entries.iter().flatten().all(|digit| !digit.is_doubtful && digit.looks_right())
        && lone_symbols().all(|symbol| symbol.looks_right());
    let glance = LazyCell::new(|| page.glance(table));
    if !is_plain && glance.as_ref().is_some_and(|seen| !bears_out(seen, table, &letters, &entries))
    {
        return TableKind::Unreadable;
    }
    if letters.iter().filter(|it| it.character.is_alphabetic() && it.digit().is_none()).count()
        > MOST_STRAYS
    {
        return if is_latin_square(&symbols, Size::CLASSIC) {
            TableKind::Refused(UNREAD.into())
        } else {
            TableKind::NoPuzzle
        };
    }
    let Some(mut printed) = givens(&entries, has_clues) else { return TableKind::Decoy };
    let (grid, count) = (printed.givens, printed.givens.givens());
    if 2 * repeats(grid.cells(), 9, &0) > count {
        // A table of numbers, or a font that lies about its characters.
        return if is_plain { TableKind::Decoy } else { TableKind::Unreadable };
    }
    // Any table has squares of 3×3, so only a whole puzzle shows that they were boxes.
    if table.is_guess && count < FEWEST_GIVENS && !has_clues {
        return TableKind::NoPuzzle;
    }
    // Givens that make no classic puzzle are worth a closer look for what would.
    if !has_clues && solve(&grid).unique().is_none() {
        printed.has_clues = has_outside_clues(table, shown)
            || !digits.is_empty() && glance.as_ref().is_some_and(|glance| glance.is_variant);
    }
    match count {
        FEWEST_GIVENS.. => TableKind::Puzzle(printed),
        0 if table.is_guess && !has_small_print => TableKind::NoPuzzle,
        _ if printed.has_clues => TableKind::Puzzle(printed),
        FEWEST_OF_A_VARIANT.. => TableKind::Refused(format!(
            "the grid has {count} givens, which are too few without rules of its own"
        )),
        _ if letters.is_empty() => TableKind::NoPuzzle,
        _ => TableKind::Decoy,
    }
}

/// Whether the table may be a variant or of another size, which only its pixels can give.
pub fn may_be_variant(
    table: &PrintedTable,
    kind: &TableKind,
    content: &Content,
    shown: &[&Letter],
) -> bool {
    let bounds = table.bounds();
    if table.is_guess
        || Size::new(table.side()).is_none()
        || !(0.7..1.4).contains(&bounds.aspect_ratio_width())
    {
        return false;
    }
    let pitch = bounds.height() / table.side() as f64;
    let letters = || shown.iter().filter(|letter| bounds.contains(letter.centre()));
    let has_sums = || letters().any(|it| it.digit().is_some() && it.size < 0.4 * pitch);
    let has_words = letters().filter(|it| it.character.is_lowercase()).count() > MOST_STRAYS;
    match kind {
        TableKind::Puzzle(printed) => printed.has_clues || !kind.is_proper_classic(),
        TableKind::Refused(_) => true,
        TableKind::Unreadable => table.side() != 9 || has_clues(table, content),
        TableKind::Decoy => {
            has_clues(table, content)
                || has_sums()
                || is_latin_square(
                    &entries(table, &Vec::from_iter(letters().copied())),
                    Size::CLASSIC,
                )
        }
        TableKind::NoPuzzle => {
            !has_words && (letters().next().is_some() || has_clues(table, content))
        }
    }
}

/// Whether the pixels show the digits that the text claims, and no others.
fn bears_out(
    glance: &Glance,
    table: &PrintedTable,
    letters: &[&Letter],
    entries: &[Entry<'_>],
) -> bool {
    let (mut claimed, mut seen, mut is_legible) = (Grid::EMPTY, Grid::EMPTY, true);
    for (cell, (entry, &sight)) in entries.iter().zip(&glance.cells).enumerate() {
        match (&entry[..], sight) {
            ([only], _) if only.is_foreign_digit() || only.digit() == Some(0) => {}
            ([_], Seen::Nothing) => return false,
            ([only], _) => {
                let digit = only.digit().unwrap_or(0);
                claimed = claimed.with(cell, digit);
                seen = seen.with(cell, if let Seen::Digit(seen) = sight { seen } else { digit });
                is_legible &= sight != Seen::Other;
            }
            ([], Seen::Digit(_)) => {
                // Small print and letters can pass for a digit.
                let explains = |letter: &&Letter| {
                    table.cell_at(letter.centre()) == Some(cell) && letter.looks_right()
                };
                if !letters.iter().any(explains) {
                    return false;
                }
            }
            _ => {}
        }
    }
    // In an odd typeface it is the pixels that are misread, and then they make no Sudoku.
    seen == claimed || claimed.obeys_rules() && !(is_legible && seen.obeys_rules())
}

fn lies_in_one_cell(shape: &Rect, table: &PrintedTable) -> bool {
    let cell = table.cell_at(shape.center()).map(|cell| table.cell_bounds(cell));
    cell.is_some_and(|cell| cell.inflate(1.0, 1.0).contains_rect(*shape))
}

/// The large ones among these letters, for each cell.
fn entries<'a>(table: &PrintedTable, letters: &[&'a Letter]) -> Vec<Entry<'a>> {
    let mut entries = vec![Entry::new(); table.side() * table.side()];
    let height = table.bounds().height() / table.side() as f64;
    let fitting = || letters.iter().filter(|letter| letter.size < height * 1.5);
    let largest = fitting().map(|letter| letter.size).fold(0.0, f64::max);
    for &letter in fitting().filter(|letter| letter.size >= largest * SMALL_PRINT) {
        let Some(cell) = table.cell_at(letter.centre()) else { continue };
        let is_small_and_high = letter.size < height * 0.4
            && table.cell_bounds(cell).center().y - letter.centre().y > height * 0.22;
        if is_small_and_high {
            continue;
        }
        // Bold is sometimes made by printing twice, and an old digit may lie under a new one.
        let is_there =
            |other: &&mut &Letter| other.centre().distance(letter.centre()) < letter.size * 0.2;
        match entries[cell].iter_mut().find(is_there) {
            Some(under) if !letter.is_doubtful => *under = letter,
            Some(_) => {}
            None => entries[cell].push(letter),
        }
    }
    for entry in entries.iter_mut().filter(|entry| entry.iter().any(|it| !it.is_doubtful)) {
        let plain = entry.clone();
        let hides = |hidden: &Letter, it: &Letter| {
            !it.is_doubtful && it.bounds.intersect(hidden.bounds).area() > 0.2 * it.bounds.area()
        };
        entry.retain(|letter| !letter.is_doubtful || !plain.iter().any(|it| hides(letter, it)));
    }
    entries
}

/// There are none in a table of longer numbers.
fn givens(entries: &[Entry<'_>], has_clues: bool) -> Option<PrintedGrid> {
    let mut warnings = Vec::new();
    let several = || entries.iter().filter(|entry| entry.len() > 1);
    let are_candidates = |entry: &Entry<'_>| entry.is_sorted_by(|a, b| a.digit() < b.digit());
    if !several().all(are_candidates) {
        return None;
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
    Some(PrintedGrid { givens, has_clues, warnings })
}

fn is_coloured(letter: &Letter) -> bool {
    let [red, green, blue] = letter.colour.unwrap_or_default();
    red.max(green).max(blue) - red.min(green).min(blue) > 80
}

/// Whether anything but the lattice is drawn on the grid.
pub fn has_clues(table: &PrintedTable, content: &Content) -> bool {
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

/// Whether numbers stand at the ends of several rows or columns, and do not just count them.
fn has_outside_clues(table: &PrintedTable, letters: &[&Letter]) -> bool {
    let grid = table.bounds();
    let pitch = grid.width() / table.side() as f64;
    let Rect { x0, y0, x1, y1 } = grid;
    let margins = [
        Rect::new(x0 - pitch, y0, x0, y1),
        Rect::new(x1, y0, x1 + pitch, y1),
        Rect::new(x0, y0 - pitch, x1, y0),
        Rect::new(x0, y1, x1, y1 + pitch),
    ];
    let clues = |margin: &Rect| {
        let there = letters.iter().filter(|letter| margin.contains(letter.centre()));
        let digits: Option<Vec<u8>> = there.map(|letter| letter.digit()).collect();
        let is_count = |digits: &Vec<u8>| {
            digits.len() == 9 && (digits.is_sorted() || digits.iter().rev().is_sorted())
        };
        digits.filter(|digits| !is_count(digits)).map_or(0, |digits| digits.len())
    };
    // A puzzle's number has fewer digits.
    margins.iter().map(clues).sum::<usize>() > 5
}

/// Whether the entries are as many short symbols as the side at most, none twice in a line.
fn is_latin_square(entries: &[Entry<'_>], size: Size) -> bool {
    let text = |entry: &Entry<'_>| entry.iter().map(|letter| letter.character).collect();
    let symbols: Vec<String> = entries.iter().map(text).collect();
    let mut kinds: Vec<&String> = symbols.iter().filter(|symbol| !symbol.is_empty()).collect();
    let filled = kinds.len();
    kinds.sort_unstable();
    kinds.dedup();
    filled >= size.side()
        && kinds.len() <= size.side()
        && entries.iter().all(|entry| entry.len() <= 2)
        && repeats(&symbols, size.side(), &String::new()) == 0
}

/// How many cells hold what another of their row or column does. Boxes differ among variants.
fn repeats<T: PartialEq>(cells: &[T], side: usize, blank: &T) -> usize {
    let is_repeat = |&cell: &usize| {
        let in_line = (0..side).flat_map(|at| [cell / side * side + at, at * side + cell % side]);
        cells[cell] != *blank
            && in_line.into_iter().any(|other| other != cell && cells[other] == cells[cell])
    };
    (0..cells.len()).filter(is_repeat).count()
}
