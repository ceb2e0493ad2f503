//! Tells the figures of an article from puzzles, sound or damaged.

use samedoku_solver::sudoku::Grid;

use crate::answers::lines_with_repeats;
use crate::text::output::repeats::Between;
use crate::text::rows::{Row, RowStyle, WIDEST_ROW};

/// Whether rows that make no grid are too unlike a puzzle to be a damaged one.
pub fn is_diagram(rows: &[Row], above: Between) -> bool {
    let count = |counts: &dyn Fn(&Row) -> usize| rows.iter().map(counts).sum::<usize>();
    let cells = count(&Row::width);
    let digits =
        count(&|row| row.symbols.iter().filter(|symbol| matches!(symbol, b'1'..=b'9')).count());
    let digits_read = digits.saturating_sub(count(&|row| row.strays));
    let fewest_rows = if above == Between::Nothing && digits_read > 0 { 9 } else { 3 };
    let is_pattern = digits_read < 9 && rows.len() >= fewest_rows;
    let is_excerpt = rows.len() <= 4
        && rows.iter().all(|row| row.width() <= WIDEST_ROW)
        && matches!(above, Between::Prose | Between::Label);
    // Pencil marks with notes of some solver's own, or the numbers of the cells.
    let is_crowded = |row: &Row| {
        usize::from(row.width() > WIDEST_ROW && row.style == RowStyle::Separated && row.is_uneven)
    };
    let are_numbers =
        rows.len() >= 3 && count(&is_crowded) * 2 > rows.len() && digits * 10 > cells * 7;
    is_pattern || is_excerpt || are_numbers
}

/// Whether rows of nine characters are numbers of uneven lengths, and not cells.
pub fn are_figures(rows: &[Row], grid: &Grid) -> bool {
    rows.iter().filter(|row| row.is_uneven).count() * 2 > rows.len() && !grid.obeys_rules()
}

/// Whether a grid breaks the rules in most of its rows or columns, as a table of counts does.
pub fn is_working_table(grid: &Grid) -> bool {
    lines_with_repeats(grid.cells()).iter().any(|&lines| lines > 4)
}

/// Whether a grid shows no more than the places of one digit.
pub fn is_template(grid: &Grid) -> bool {
    let mut digits = grid.cells().iter().filter(|&&digit| digit != 0);
    let first = digits.next();
    digits.all(|digit| Some(digit) == first)
}
