//! The best way to pair lines with lines, or digits with digits.

use samedoku_solver::sudoku::distance::assignment::heaviest;

use super::axis::MOST_LINES;

/// A weight for each pair of lines or digits, counted from 0.
pub(super) type WeightTable = [[i16; MOST_LINES]; MOST_LINES];

/// The greatest total weight of a pairing of `count` things with as many, unless it is below `wanted`.
pub(super) fn best_total(
    count: usize,
    wanted: i16,
    weight: impl Fn(usize, usize) -> i16,
) -> Option<i16> {
    match count {
        ..=3 => Some(best_of_three(&padded(count, weight))).filter(|&total| total >= wanted),
        4 => heaviest::<4>(&padded(count, weight), wanted).map(|(total, _)| total),
        5..=9 => heaviest::<9>(&padded(count, weight), wanted).map(|(total, _)| total),
        _ => heaviest::<MOST_LINES>(&padded(count, weight), wanted).map(|(total, _)| total),
    }
}

/// The same for lines, where those of one band must pair with those of one band.
pub(super) fn best_total_in_bands(side: usize, band: usize, weights: &WeightTable) -> i16 {
    let of_bands = |from: usize, to: usize| {
        best_total(band, 0, |one, other| weights[from * band + one][to * band + other]).unwrap_or(0)
    };
    best_total(side / band, 0, of_bands).unwrap_or(0)
}

/// What each digit becomes, so that the most givens agree and then the fewest digits change.
pub(super) fn best_relabelling(side: usize, agreeing: &WeightTable) -> Vec<u8> {
    // The least weight keeps digits from pairing with the padding.
    let weight = |to: usize, from: usize| 32 * agreeing[from][to] + 1 + i16::from(from == to);
    let (_, images) = heaviest::<MOST_LINES>(&padded(side, weight), 0).expect("any total will do");
    images[..side].iter().map(|&digit| digit as u8).collect()
}

fn padded<const N: usize>(count: usize, weight: impl Fn(usize, usize) -> i16) -> [[i16; N]; N] {
    let mut table = [[0; N]; N];
    for (one, row) in table.iter_mut().enumerate().take(count) {
        for (other, entry) in row.iter_mut().enumerate().take(count) {
            *entry = weight(one, other);
        }
    }
    table
}

fn best_of_three([a, b, c]: &[[i16; 3]; 3]) -> i16 {
    let rest = |one: usize, other: usize| (b[one] + c[other]).max(b[other] + c[one]);
    (a[0] + rest(1, 2)).max(a[1] + rest(0, 2)).max(a[2] + rest(0, 1))
}
