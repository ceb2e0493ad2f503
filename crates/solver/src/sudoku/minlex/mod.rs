//! The least of all grids similar to a grid.

use serde::{Deserialize, Serialize};

use super::{Grid, LineOrder, Relabelling, Transform};

/// A grid's minlex form, with its proof.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Canonical {
    /// The least of all similar grids.
    pub form: Grid,
    /// Turns the grid into its form.
    pub transform: Transform,
    /// The geometries that, with a relabelling, leave the grid as it is: from 1 to 3,359,232.
    pub symmetries: u32,
}

/// The least of all grids similar to `grid`. Two grids are similar exactly when their forms are
/// equal.
pub fn minlex(grid: &Grid) -> Grid {
    canonical(grid).form
}

/// The minlex form, a transform that reaches it, and the number of symmetries.
pub fn canonical(grid: &Grid) -> Canonical {
    let form = Grid::from_valid([9; 81]);
    let mut best = Canonical { form, transform: Transform::IDENTITY, symmetries: 0 };
    for (transpose, grid) in [(false, *grid), (true, grid.transposed())] {
        for cols in LineOrder::all() {
            let transform = Transform { transpose, cols, ..Transform::IDENTITY };
            extend(&grid, transform, 0, &mut [0; 9], &mut [0; 81], [0; 10], &mut best);
        }
    }
    best
}

fn extend(
    grid: &Grid,
    transform: Transform,
    depth: usize,
    rows: &mut [u8; 9],
    cells: &mut [u8; 81],
    names: [u8; 10],
    best: &mut Canonical,
) {
    if depth == 9 {
        let form = Grid::from_valid(*cells);
        if form < best.form {
            let rows = LineOrder::new(*rows).expect("bands stay together");
            let names = std::array::from_fn(|digit| names[digit + 1]);
            let digits = Relabelling::completing(names).expect("names are distinct");
            let transform = Transform { rows, digits, ..transform };
            *best = Canonical { form, transform, symmetries: 0 };
        }
        best.symmetries += 1;
        return;
    }
    let band = if depth.is_multiple_of(3) {
        0..9
    } else {
        rows[depth - 1] / 3 * 3..rows[depth - 1] / 3 * 3 + 3
    };
    for row in band {
        if rows[..depth].contains(&row) {
            continue;
        }
        rows[depth] = row;
        let mut names = names;
        let mut named = names.into_iter().max().unwrap_or(0);
        for (place, &column) in transform.cols.sources().iter().enumerate() {
            let digit = usize::from(grid.at(row.into(), column.into()));
            if digit != 0 && names[digit] == 0 {
                named += 1;
                names[digit] = named;
            }
            cells[depth * 9 + place] = names[digit];
        }
        if cells[..depth * 9 + 9] <= best.form.cells()[..depth * 9 + 9] {
            extend(grid, transform, depth + 1, rows, cells, names, best);
        }
    }
}
