//! How often each digit of one grid lies on each digit of the other, and the best relabelling.

use std::array::from_fn;

use fearless_simd::{prelude::*, u8x16};

use super::arrangement::{InnerOrders, lines};
use super::assignment::heaviest;
use super::cost::Cost;
use super::givens::{Fixed, Moving};
use super::lanes::{Landings, Lanes, count};
use crate::sudoku::{Grid, Relabelling};

/// The most cells that one relabelling makes agree, plus what the cells filled in both grids score,
/// unless that is below `wanted`.
#[inline(always)]
pub fn score<S: Simd>(
    simd: S,
    fixed: &Fixed,
    moving: &Moving,
    (rows, cols): ([u8; 9], [u8; 9]),
    cost: Cost,
    wanted: i16,
) -> Option<i16> {
    // How often each moving digit lies on each fixed one. Row 0 takes the empty cells.
    let mut tally = [[0u8; 16]; 10];
    for given in fixed.givens(0..9) {
        let cell = rows[usize::from(given.row)] * 9 + cols[usize::from(given.column)];
        let digit = moving.cells[usize::from(cell)].cast_signed().max(0);
        tally[digit as usize][usize::from(given.digit & 15)] += 1;
    }
    let (mut all, mut best) = (u8x16::splat(simd, 0), u8x16::splat(simd, 0));
    for counts in &tally[1..] {
        let counts = u8x16::load_array_ref(simd, counts);
        (all, best) = (all + counts, best.max(counts));
    }
    let overlap = cost.score_of_overlap(all.reduce_sum().into());
    // Even if every fixed digit could have its favourite.
    if overlap + i16::from(best.reduce_sum()) < wanted {
        return None;
    }
    Some(overlap + agreeing(&tally, wanted - overlap)?)
}

#[inline(never)]
fn agreeing(tally: &[[u8; 16]; 10], wanted: i16) -> Option<i16> {
    let weights = from_fn(|from| from_fn(|to| tally[from + 1][to + 1].into()));
    heaviest::<9>(&weights, wanted).map(|(total, _)| total)
}

/// In each lane, a number of agreeing cells that no relabelling exceeds. This is for grids that
/// repeat digits in a unit: they have so many twins that most geometries keep enough of them.
#[inline(always)]
pub fn most_agreeing<S: Simd>(
    simd: S,
    fixed: &Fixed,
    landings: &Landings<S>,
    rows: InnerOrders,
) -> Lanes<S> {
    let sources = lines([0; 3], rows);
    let mut tally = [[Lanes::splat(simd, 0); 9]; 9];
    for given in fixed.givens(0..9) {
        let landed = landings.get(given.cell(), sources[usize::from(given.row)]);
        for (digit, total) in (1..).zip(&mut tally[usize::from(given.digit - 1)]) {
            count(total, landed.simd_eq(digit));
        }
    }
    let tally = tally.as_flattened();
    ceiling(simd, tally, (9, 1)).min(ceiling(simd, tally, (1, 9)))
}

/// Every digit of one grid takes its favourite. But each digit of the other must be taken too, by
/// whichever loses least. The strides say which grid chooses.
#[inline(always)]
fn ceiling<S: Simd>(simd: S, tally: &[Lanes<S>], strides: (usize, usize)) -> Lanes<S> {
    let mut total = Lanes::splat(simd, 0);
    let mut least_losses = [Lanes::splat(simd, i8::MAX); 9];
    for chooser in 0..9 {
        let mut favourite = Lanes::splat(simd, 0);
        for choice in 0..9 {
            favourite = favourite.max(tally[chooser * strides.0 + choice * strides.1]);
        }
        for (choice, loss) in least_losses.iter_mut().enumerate() {
            *loss = loss.min(favourite - tally[chooser * strides.0 + choice * strides.1]);
        }
        total += favourite;
    }
    for loss in least_losses {
        total -= loss;
    }
    total
}

/// The relabelling of `from` that agrees with `to` in the most cells. Among equals, it keeps the
/// most digits as they are.
pub fn best_relabelling(from: &Grid, to: &Grid) -> Relabelling {
    let mut weights = from_fn(|from| from_fn(|to| i16::from(from == to)));
    for (&from, &to) in from.cells().iter().zip(to.cells()) {
        if from != 0 && to != 0 {
            // One agreeing cell outweighs nine kept digits.
            weights[usize::from(from - 1)][usize::from(to - 1)] += 10;
        }
    }
    let (_, sources) = heaviest::<9>(&weights, 0).expect("no weight is negative");
    let mut names = [0; 9];
    for (to, from) in sources.into_iter().enumerate() {
        if weights[from][to] > 0 {
            names[from] = to as u8 + 1;
        }
    }
    Relabelling::completing(names).expect("a one-to-one pairing")
}
