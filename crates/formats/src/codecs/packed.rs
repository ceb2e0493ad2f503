//! Grids in which one character stands for a digit and the blanks after it.

use samedoku_solver::sudoku::{CELLS, Grid};

use crate::cause::Cause;
use crate::cells::grid_of;

/// A character's place here is a digit plus ten times the number of blanks that follow it.
const PACKING: &[u8; 60] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx";

/// The grid at the start of `text`, and what follows it.
pub fn unpack(text: &str) -> Result<(Grid, &str), Cause> {
    let mut cells = Vec::new();
    let mut characters = text.chars();
    while cells.len() < CELLS {
        let found = characters.next().ok_or(Cause::Length(cells.len()))?;
        let place = PACKING.iter().position(|&symbol| char::from(symbol) == found);
        let place = place.ok_or(Cause::Stray(found))?;
        cells.push(place as u8 % 10);
        cells.resize((cells.len() + place / 10).min(CELLS), 0);
    }
    Ok((grid_of(&cells)?, characters.as_str()))
}

/// The fault of a packed grid that goes on after its last cell.
pub fn too_long(cells: usize) -> Cause {
    Cause::Malformed(format!("the link holds more than {cells} cells"))
}
