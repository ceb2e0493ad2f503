//! Finds the grids that stand by themselves in a sheet, wherever they are.
//!
//! A grid's first or last lines may be empty, so its corner is not simply its first digit. Of the
//! corners that take in the most cells, the right one is the only one whose grid obeys the rules
//! and can be solved.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Bound::{Excluded, Unbounded};

use samedoku_solver::sudoku::solve::{Solutions, solve};
use samedoku_solver::sudoku::{CELLS, FEWEST_GIVENS, Grid};

use super::Place;
use crate::answers::lines_with_repeats;
use crate::cells::cell;
use crate::region_maps;

/// The filled cells, by row and column.
pub type Cells = BTreeMap<(usize, usize), String>;

/// How many of a grid's outer lines may be empty, in each direction.
const EMPTY_LINES: usize = 2;
/// How far above a grid its heading may start.
const HEADING_ROWS: usize = 3;

/// A grid as text, under its heading. The lines are numbered by their rows.
pub struct FoundGrid {
    pub top: usize,
    pub lines: Vec<(usize, String)>,
}

/// Takes the grids and their headings out of `cells`, from top to bottom and left to right.
pub fn take_all(cells: &mut Cells, extent: Option<(usize, usize)>) -> Vec<FoundGrid> {
    let mut found = BTreeMap::new();
    // Where several corners would do, the sheet's other grids tell how far below its words one starts.
    let mut gaps = BTreeSet::new();
    for _ in 0..2 {
        let mut after = Unbounded;
        while let Some((&place, _)) = cells.range((after, Unbounded)).next() {
            after = Excluded(place);
            let mut sound = grids_starting_at(cells, place, extent);
            if sound.len() > 1 {
                sound.retain(|&(corner, _)| {
                    gap_above(cells, corner).is_some_and(|gap| gaps.contains(&gap))
                });
            }
            if let [(corner, grid)] = sound[..] {
                gaps.extend(gap_above(cells, corner));
                take(cells, corner.0..corner.0 + 9, corner.1);
                found.insert(corner, grid);
            }
        }
        if found.is_empty() {
            break;
        }
    }
    let with_heading = |((top, left), grid): ((usize, usize), Grid)| {
        let mut lines = vec![(top + 1, String::new())];
        lines.extend(take(cells, top.saturating_sub(HEADING_ROWS)..top, left));
        let text = grid.to_string();
        lines.extend((0..9).map(|row| (top + row + 1, text[row * 9..][..9].to_owned())));
        lines.push((top + 9, String::new()));
        FoundGrid { top, lines }
    };
    found.into_iter().map(with_heading).collect()
}

/// Removes nine columns of some rows, and gives the rows that held something.
fn take(cells: &mut Cells, rows: std::ops::Range<usize>, left: usize) -> Vec<(usize, String)> {
    let line = |row: usize| {
        let texts: Vec<String> =
            (left..left + 9).filter_map(|column| cells.remove(&(row, column))).collect();
        (!texts.is_empty()).then(|| (row + 1, texts.join("\t").replace('\n', " ")))
    };
    rows.filter_map(line).collect()
}

fn digit_at(cells: &Cells, place: (usize, usize)) -> Option<u8> {
    match cells.get(&place)?.trim().as_bytes() {
        &[symbol] => cell(symbol),
        _ => None,
    }
}

/// How many rows lie between a corner and the words above it.
fn gap_above(cells: &Cells, (top, left): Place) -> Option<usize> {
    let mut rows = (top.saturating_sub(HEADING_ROWS)..top).rev();
    rows.position(|row| cells.range((row, left)..(row, left + 9)).next().is_some())
}

/// The corners and the givens that the grid whose first written cell is at `place` may have.
fn grids_starting_at(
    cells: &Cells,
    (row, column): (usize, usize),
    extent: Option<(usize, usize)>,
) -> Vec<(Place, Grid)> {
    let before = [(row, column.wrapping_sub(1)), (row.wrapping_sub(1), column)];
    let is_digit = |place| digit_at(cells, place).is_some();
    if !is_digit((row, column)) || before.into_iter().any(is_digit) {
        return Vec::new();
    }
    let (height, width) = extent.unwrap_or((usize::MAX, usize::MAX));
    let tops = (row.saturating_sub(EMPTY_LINES)..=row).filter(|top| top + 9 <= height);
    let lefts = (column.saturating_sub(8)..=column).filter(|left| left + 9 <= width);
    let corners = tops.flat_map(|top| lefts.clone().map(move |left| (top, left)));
    let starts_here = |&(top, left): &(usize, usize)| {
        let mut earlier = (top..=row).flat_map(|row| cells.range((row, left)..(row, left + 9)));
        earlier.next().is_some_and(|(first, _)| *first == (row, column))
    };
    let windows: Vec<_> = corners
        .filter(starts_here)
        .filter_map(|corner| Some((corner, window(cells, corner)?)))
        .collect();
    let most = windows.iter().map(|(_, grid)| grid.givens()).max().unwrap_or(0);
    let mut sound: Vec<_> = windows
        .into_iter()
        .filter(|(_, grid)| grid.givens() == most && is_plausible(grid))
        .collect();
    let rank = |grid: &Grid| match solve(grid) {
        Solutions::One(_) => 3,
        Solutions::Several => 2,
        Solutions::None => u8::from(grid.obeys_rules()),
    };
    if sound.len() > 1 {
        let best = sound.iter().map(|(_, grid)| rank(grid)).max();
        sound.retain(|(_, grid)| Some(rank(grid)) == best);
    }
    sound
}

/// The nine by nine cells from this corner, if they hold no words and no digit touches them.
fn window(cells: &Cells, (top, left): (usize, usize)) -> Option<Grid> {
    let (above, before) = (top.wrapping_sub(1), left.wrapping_sub(1));
    let mut border = (0..9).flat_map(|step| {
        [(above, left + step), (top + 9, left + step), (top + step, before), (top + step, left + 9)]
    });
    if border.any(|place| digit_at(cells, place).is_some()) {
        return None;
    }
    let mut digits = [0; CELLS];
    for (index, digit) in digits.iter_mut().enumerate() {
        let place = (top + index / 9, left + index % 9);
        if cells.contains_key(&place) {
            *digit = digit_at(cells, place)?;
        }
    }
    Grid::new(digits)
}

/// A smaller puzzle lacks the nines, and leaves lines empty.
fn is_plausible(grid: &Grid) -> bool {
    let filled = |line: fn(usize) -> usize| {
        let mut lines = (0..CELLS).filter(|&cell| grid.cells()[cell] != 0).map(line);
        lines.clone().max().unwrap_or(0) + 1 - lines.by_ref().min().unwrap_or(0)
    };
    let span = filled(|cell| cell / 9).min(filled(|cell| cell % 9));
    let is_classic = grid.obeys_rules() && span >= 9 - EMPTY_LINES && grid.cells().contains(&9);
    // A jigsaw keeps only to its rows and columns, and the map of its regions may lie beside it.
    let fills_lines = span == 9 && lines_with_repeats(grid.cells()) == [0, 0];
    (grid.givens() >= FEWEST_GIVENS && (is_classic || fills_lines))
        || region_maps::of_labels(grid.cells()).is_some()
}
