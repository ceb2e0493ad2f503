//! Tells shading that is a clue from shading that only helps the eye.

use std::collections::BTreeSet;

use samedoku_puzzle::{Point, Regions, Rule, Style};

use super::ground::Ground;
use super::looks::Looks;
use super::tracing::{Tracing, paint};
use super::view::Tone;

/// Whether each region is of one colour.
pub fn follows_regions(shading: &[(Point, Tone)], regions: &Regions) -> bool {
    let tone = |cell: &Point| shading.iter().find(|it| it.0 == *cell).map(|it| it.1);
    regions.groups().iter().all(|cells| cells.iter().all(|it| tone(it) == tone(&cells[0])))
}

/// The shaded cells as shapes, or as the diagonals that they are.
pub fn trace(
    looks: &Looks,
    ground: &Ground,
    shading: &[(Point, Tone)],
    regions: &Regions,
    givens: &[u8],
) -> Tracing {
    let (size, mut tracing) = (looks.size, Tracing::default());
    let shaded: BTreeSet<Point> = shading.iter().map(|it| it.0).collect();
    let is_just = |wanted: &dyn Fn(Point) -> bool| {
        looks.cells().all(|cell| wanted(cell) == shaded.contains(&cell))
    };
    let marks_givens = is_just(&|cell| cell.cell(size).is_some_and(|cell| givens[cell] != 0));
    let is_selection = shaded.iter().flat_map(|&at| selections(at, regions)).any(|it| is_just(&it));
    let on_diagonal =
        |cell: Point| cell.row == cell.column || cell.row + cell.column == size.span();
    if is_just(&on_diagonal) || looks.view.is_grainy && ground.sets_off(looks, on_diagonal) {
        tracing.rules = vec![Rule::FallingDiagonal, Rule::RisingDiagonal];
    } else if !(marks_givens || is_selection) {
        for &(cell, tone) in shading {
            tracing.add_shape(cell, "", Style::square(paint(&looks.view, tone), 100));
        }
    }
    tracing
}

/// Apps light up the row and the column of the selected cell, and often its box.
fn selections(at: Point, regions: &Regions) -> [impl Fn(Point) -> bool; 2] {
    let region = |cell: Point| regions.of(cell.cell(regions.size())?);
    [false, true].map(|with_box| {
        move |cell: Point| {
            cell.row == at.row || cell.column == at.column || with_box && region(cell) == region(at)
        }
    })
}

/// Whether shading could be a clue. Books and apps shade givens and selections, and shadows fall
/// on paper without any symmetry.
pub fn may_be_clue(
    looks: &Looks,
    shading: &[(Point, Tone)],
    regions: &Regions,
    givens: &[u8],
) -> bool {
    let is_shaded = |cell: Point| shading.iter().any(|it| it.0 == cell);
    let is_empty = |cell: &Point| cell.cell(looks.size).is_some_and(|it| givens[it] == 0);
    let empty = || looks.cells().filter(is_empty);
    let mut selections = shading.iter().flat_map(|it| selections(it.0, regions));
    let opposite =
        |cell: Point| Point::new(looks.size.span() - cell.row, looks.size.span() - cell.column);
    empty().any(is_shaded)
        && !selections.any(|is_lit| empty().all(|cell| is_lit(cell) == is_shaded(cell)))
        && (!looks.view.is_grainy || shading.iter().all(|it| is_shaded(opposite(it.0))))
}
