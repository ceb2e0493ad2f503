//! The plain twin: backtracking on the cell with the fewest candidates.

use samedoku_solver::sudoku::Grid;
use samedoku_solver::sudoku::solve::Solutions;

pub fn solve(grid: &Grid) -> Solutions {
    let mut found = Vec::new();
    if !grid.conflicts().contains(&true) {
        complete(grid, &mut found);
    }
    match found[..] {
        [] => Solutions::None,
        [solution] => Solutions::One(solution),
        _ => Solutions::Several,
    }
}

fn complete(grid: &Grid, found: &mut Vec<Grid>) {
    let empty_cells = (0..81).filter(|&cell| grid.cells()[cell] == 0);
    let choices = empty_cells.map(|cell| (cell, candidates(grid, cell / 9, cell % 9)));
    let Some((cell, digits)) = choices.min_by_key(|(_, digits)| digits.count_ones()) else {
        return found.push(*grid);
    };
    for digit in 1..=9 {
        if digits >> digit & 1 == 1 && found.len() < 2 {
            complete(&grid.with(cell, digit), found);
        }
    }
}

fn candidates(grid: &Grid, row: usize, column: usize) -> u16 {
    let mut digits = 0b11_1111_1110;
    for step in 0..9 {
        let in_box = grid.at(row / 3 * 3 + step / 3, column / 3 * 3 + step % 3);
        digits &= !(1 << grid.at(row, step) | 1 << grid.at(step, column) | 1 << in_box);
    }
    digits
}
