//! The forms in which a grid is copied or saved. None ends in a line break.

use samedoku_classic::Grid;

/// A character's place here is a digit plus ten times the number of blanks that follow it.
pub(crate) const PACKING: &[u8; 60] =
    b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx";

/// Whether a spreadsheet would run this field. CSV is written with an apostrophe before such a
/// field, and read without it.
pub fn is_formula(field: &str) -> bool {
    field.trim_start().starts_with(['=', '+', '-', '@'])
}

/// The 81 cells, `.` for empty.
pub fn one_line(grid: &Grid) -> String {
    grid.to_string()
}

/// Nine lines of nine cells, `.` for empty.
pub fn nine_lines(grid: &Grid) -> String {
    let mut text = grid.to_string();
    for row in (1..9).rev() {
        text.insert(row * 9, '\n');
    }
    text
}

/// A link that opens the grid in SudokuPad.
///
/// ```
/// use samedoku_classic::Grid;
/// use samedoku_formats::write;
/// let link = write::sudokupad_link(&Grid::EMPTY.with(0, 7).with(1, 1));
/// assert_eq!(link, "https://sudokupad.app/scf7pooooooooooooA");
/// ```
pub fn sudokupad_link(grid: &Grid) -> String {
    let mut link = String::from("https://sudokupad.app/scf");
    let mut cells = &grid.cells()[..];
    while let [digit, rest @ ..] = cells {
        let blanks = rest.iter().take(5).take_while(|&&cell| cell == 0).count();
        link.push(PACKING[blanks * 10 + usize::from(*digit)].into());
        cells = &rest[blanks..];
    }
    link
}
