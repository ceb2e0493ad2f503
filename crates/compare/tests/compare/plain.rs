//! The plain twins: every geometry in turn.

use std::array::from_fn;

use samedoku_solver::sudoku::{CELLS, Grid, LineOrder};

/// How often each digit of one grid lies on each digit of the other; 0 is an empty cell.
type Tally = [[u8; 10]; 10];

fn for_each_geometry(p: &Grid, q: &Grid, mut visit: impl FnMut(&Tally)) {
    let orders: Vec<LineOrder> = LineOrder::all().collect();
    let givens: Vec<_> = (0..CELLS)
        .map(|cell| (cell / 9, cell % 9, q.cells()[cell]))
        .filter(|it| it.2 != 0)
        .collect();
    for p in [*p, p.transposed()] {
        for rows in orders.iter().map(LineOrder::sources) {
            for cols in orders.iter().map(LineOrder::sources) {
                let mut tally = Tally::default();
                for &(row, column, digit) in &givens {
                    let landed = p.at(rows[row].into(), cols[column].into());
                    tally[usize::from(digit)][usize::from(landed)] += 1;
                }
                visit(&tally);
            }
        }
    }
}

/// The most givens that agree under one geometry and one relabelling.
pub fn most_agreeing(p: &Grid, q: &Grid) -> usize {
    let mut most = 0;
    for_each_geometry(p, q, |tally| {
        let favourites: u8 =
            tally.iter().map(|row| row[1..].iter().fold(0, |a, &b| b.max(a))).sum();
        if favourites > most {
            most = most.max(best_relabelling(tally));
        }
    });
    most.into()
}

/// By the set of names that the first digits have taken.
fn best_relabelling(tally: &Tally) -> u8 {
    let mut best = [0; 512];
    for taken in 1..512usize {
        let with_last =
            |name: usize| best[taken ^ 1 << name] + tally[taken.count_ones() as usize][name + 1];
        best[taken] = (0..9).filter(|name| taken >> name & 1 == 1).map(with_last).max().unwrap();
    }
    best[511]
}

/// The geometries under which each number of cells is filled in both grids.
pub fn overlaps(p: &Grid, q: &Grid) -> [f64; CELLS + 1] {
    let mut counts = [0; CELLS + 1];
    for_each_geometry(&p.layout(), &q.layout(), |tally| counts[usize::from(tally[1][1])] += 1);
    from_fn(|overlap| counts[overlap].into())
}
