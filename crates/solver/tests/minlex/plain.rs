//! The plain twin: every geometry in turn, cut short once its first rows are beaten.

use samedoku_solver::sudoku::{Grid, LineOrder};

/// The minlex form, and the number of geometries that reach it.
pub fn minlex(grid: &Grid) -> (Grid, u32) {
    let mut best = Best { form: [10; 81], count: 0 };
    for grid in [*grid, grid.transposed()] {
        for columns in LineOrder::all() {
            let row = |row| columns.sources().map(|column| grid.at(row, column.into()));
            extend(&std::array::from_fn(row), &mut Vec::new(), [0; 81], [0; 10], &mut best);
        }
    }
    (Grid::new(best.form).unwrap(), best.count)
}

struct Best {
    form: [u8; 81],
    count: u32,
}

fn extend(
    rows: &[[u8; 9]; 9],
    taken: &mut Vec<usize>,
    mut form: [u8; 81],
    labels: [u8; 10],
    best: &mut Best,
) {
    let (start, end) = (taken.len() * 9, taken.len() * 9 + 9);
    if start == 81 {
        *best = Best { form, count: if form == best.form { best.count + 1 } else { 1 } };
        return;
    }
    for row in 0..9 {
        let splits_a_band = start % 27 != 0 && taken[taken.len() - 1] / 3 != row / 3;
        if splits_a_band || taken.contains(&row) {
            continue;
        }
        let mut labels = labels;
        for (cell, digit) in form[start..end].iter_mut().zip(rows[row].map(usize::from)) {
            if digit != 0 && labels[digit] == 0 {
                labels[digit] = labels.iter().max().unwrap() + 1;
            }
            *cell = labels[digit];
        }
        if form[..end] <= best.form[..end] {
            taken.push(row);
            extend(rows, taken, form, labels, best);
            taken.pop();
        }
    }
}
