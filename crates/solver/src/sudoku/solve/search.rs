//! Backtracking on the cell, or the digit in a unit, that has the fewest choices.

use super::Solutions;
use crate::sudoku::{CELLS, Grid};

pub fn solve(grid: &Grid) -> Solutions {
    if grid.conflicts().contains(&true) {
        return Solutions::None;
    }
    let mut found = Solutions::None;
    search(*grid, &mut found);
    found
}

fn units(cell: usize) -> [usize; 3] {
    [cell / 9, 9 + cell % 9, 18 + cell / 27 * 3 + cell % 9 / 3]
}

fn search(grid: Grid, found: &mut Solutions) {
    let mut used = [0u16; 27];
    for (cell, &digit) in grid.cells().iter().enumerate() {
        units(cell).iter().for_each(|&unit| used[unit] |= 1 << digit);
    }
    let mut places = [[0u128; 10]; 27];
    let mut fewest: Option<(u128, u16)> = None;
    let size = |(cells, digits): (u128, u16)| cells.count_ones() * digits.count_ones();
    let mut offer = |choices| {
        if fewest.is_none_or(|fewest| size(choices) < size(fewest)) {
            fewest = Some(choices);
        }
    };
    for cell in (0..CELLS).filter(|&cell| grid.cells()[cell] == 0) {
        let free = units(cell).iter().fold(0x3fe, |free, &unit| free & !used[unit]);
        offer((1 << cell, free));
        for digit in (1..=9).filter(|digit| free >> digit & 1 == 1) {
            units(cell).iter().for_each(|&unit| places[unit][digit] |= 1 << cell);
        }
    }
    for unit in 0..27 {
        for digit in (1..=9).filter(|digit| used[unit] >> digit & 1 == 0) {
            offer((places[unit][digit], 1 << digit));
        }
    }
    let Some((cells, digits)) = fewest else {
        *found = if *found == Solutions::None { Solutions::One(grid) } else { Solutions::Several };
        return;
    };
    for digit in (1..=9).filter(|digit| digits >> digit & 1 == 1) {
        for cell in (0..CELLS).filter(|cell| cells >> cell & 1 == 1) {
            if *found != Solutions::Several {
                search(grid.with(cell, digit), found);
            }
        }
    }
}
