//! OpenSudoku's XML: a `game` whose `data` is 81 cells or a saved position.

use samedoku_solver::sudoku::Grid;

use super::format::Format;
use crate::cause::Cause;
use crate::cells::{exact_grid, grid_of};
use crate::found::{self, Found};
use crate::tree::Node;

pub(super) const FORMAT: Format = Format { xml: Some(read), ..Format::NONE };

fn read(element: &Node) -> Found {
    let data = (element.name == "game").then(|| element.field("data")).flatten();
    Found::from_iter(data.map(|data| Ok(found::record(givens(data.trim())?, "OpenSudoku file"))))
}

/// A saved position has a value, notes and an editable flag for each cell. Givens are not editable.
fn givens(data: &str) -> Result<Grid, Cause> {
    let Some(saved) = data.strip_prefix("version:") else { return exact_grid(data) };
    let damaged = || Cause::malformed("the saved position is damaged, or of an unknown version");
    let fields = saved.trim_start().strip_prefix(['1', '2', '3']).ok_or_else(damaged)?.trim_start();
    // Version 2 has an empty field after some notes.
    let fields: Vec<&str> =
        fields.trim_start_matches("\\n").split('|').filter(|field| !field.is_empty()).collect();
    let given = |cell: &[&str]| match *cell {
        [value, _, "0"] => value.parse().ok().filter(|&digit: &u8| digit <= 9),
        [_, _, "1"] => Some(0),
        _ => None,
    };
    grid_of(&fields.chunks(3).map(given).collect::<Option<Vec<u8>>>().ok_or_else(damaged)?)
}
