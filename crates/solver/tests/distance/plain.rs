//! The plain twin: every geometry in turn, each with its best relabelling.

use samedoku_solver::sudoku::{CELLS, Grid, LineOrder};

/// How often each digit of one grid lies on each digit of the other; 0 is an empty cell.
type Tally = [[u8; 10]; 10];

pub fn distance(p: &Grid, q: &Grid) -> usize {
    let orders: Vec<LineOrder> = LineOrder::all().collect();
    let mut most_equal = 0;
    for p in [*p, p.transposed()] {
        for rows in &orders {
            // By column of `p` and the column of `q` that it lands on: the cells that meet.
            let meeting: [[[(u8, u8); 9]; 9]; 9] = table(|from| {
                table(|to| table(|row| (p.at(rows.sources()[row].into(), from), q.at(row, to))))
            });
            for cols in &orders {
                let mut tally = Tally::default();
                for (to, &from) in cols.sources().iter().enumerate() {
                    for (ours, theirs) in meeting[usize::from(from)][to] {
                        tally[usize::from(ours)][usize::from(theirs)] += 1;
                    }
                }
                relabel(&tally, 1, 0, tally[0][0], &mut most_equal);
            }
        }
    }
    CELLS - usize::from(most_equal)
}

fn table<T>(entry: impl Fn(usize) -> T) -> [T; 9] {
    std::array::from_fn(entry)
}

/// Tries the names that are not `taken` for `digit` and those after it.
fn relabel(tally: &Tally, digit: usize, taken: u16, equal: u8, most_equal: &mut u8) {
    let free = || (1..10).filter(|name| taken >> name & 1 == 0);
    let by_digits: u8 =
        tally[digit..].iter().map(|row| free().map(|name| row[name]).max().unwrap()).sum();
    let by_names =
        || free().map(|name| tally[digit..].iter().map(|row| row[name]).max().unwrap()).sum::<u8>();
    if equal + by_digits <= *most_equal || equal + by_names() <= *most_equal {
        return;
    }
    if digit == 10 {
        *most_equal = equal;
    }
    for name in free() {
        relabel(tally, digit + 1, taken | 1 << name, equal + tally[digit][name], most_equal);
    }
}
