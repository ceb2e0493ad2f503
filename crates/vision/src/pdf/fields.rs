//! Reads a grid whose givens are form fields.

use hayro::kurbo::{Line, Rect};
use samedoku_solver::sudoku::solve::solve;
use samedoku_solver::sudoku::{FEWEST_GIVENS, Grid};

use super::annotations::Field;
use super::tables::PrintedTable;

/// The sides of the fields, which may be all the lines that a form has.
pub fn borders(fields: &[Field]) -> Vec<Line> {
    let sides = |&Field { bounds: Rect { x0, y0, x1, y1 }, .. }: &Field| {
        [((x0, y0), (x1, y0)), ((x0, y1), (x1, y1)), ((x0, y0), (x0, y1)), ((x1, y0), (x1, y1))]
    };
    fields.iter().flat_map(sides).map(|(from, to)| Line::new(from, to)).collect()
}

/// The givens that fields put in a 9×9 table, as far as they can be told from a solver's typing:
/// those that are fixed, or that a reset restores, or that make a puzzle in one style, or else all.
pub fn givens(table: &PrintedTable, fields: &[Field]) -> Option<Grid> {
    let grid = |digit: &dyn Fn(&Field) -> Option<u8>| {
        let placed = |field: &Field| table.cell_at(field.bounds.center()).zip(digit(field));
        let placed = fields.iter().filter_map(placed);
        let grid = placed.fold(Grid::EMPTY, |grid, (cell, digit)| grid.with(cell, digit));
        (grid.givens() >= FEWEST_GIVENS).then_some(grid)
    };
    let in_one_style = || {
        let mut styles: Vec<&str> = fields.iter().map(|field| field.style.as_str()).collect();
        styles.sort_unstable();
        styles.dedup();
        let grids =
            styles.iter().filter_map(|style| grid(&|it| it.value.filter(|_| it.style == *style)));
        grids.filter(|grid| solve(grid).unique().is_some()).min_by_key(Grid::givens)
    };
    grid(&|field| field.value.filter(|_| field.is_fixed))
        .or_else(|| grid(&|field| field.default))
        .or_else(in_one_style)
        .or_else(|| grid(&|field| field.value))
}
