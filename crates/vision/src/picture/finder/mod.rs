//! Finds the lattices in a picture that may be Sudokus.

mod clusters;
mod fitting;
mod patches;
mod ruling;
mod segment;

use std::cmp::Reverse;

use super::lattice::Lattice;
use super::pyramid::Pyramid;

use clusters::Cluster;
pub use fitting::snapped;
pub use ruling::Ruling;

/// The most cells that a lattice has along a side.
const LONGEST: usize = 40;
/// Seeds are not sought at levels with more pixels than this.
const MOST_SEARCHED_PIXELS: usize = 4_500_000;
/// A lattice with lines missing is made up to 9×9 if that has this share of its lines.
const LEAST_DRAWN: f32 = 0.8;

/// The places from which a lattice may grow, the most promising first.
pub fn seeds(pyramid: &Pyramid) -> Vec<Cluster> {
    let levels = pyramid.levels().iter().filter(|level| level.pixels.len() <= MOST_SEARCHED_PIXELS);
    let mut seeds: Vec<_> =
        levels.flat_map(patches::patches).flat_map(clusters::clusters).collect();
    seeds.sort_by_key(|seed| Reverse(seed.patches()));
    seeds
}

/// The square lattices that a seed leads to: any number of 9×9, or one of another size.
pub fn squares(pyramid: &Pyramid, seed: &Cluster) -> Vec<Lattice> {
    let Some(lattice) = seed.lattice() else { return Vec::new() };
    let lattice = fitting::grown(pyramid, &lattice).levelled();
    match (lattice.columns, lattice.rows) {
        (9, 9) => vec![lattice],
        // Only the boxes were seen.
        (3, 3) => vec![snapped(pyramid, &lattice.subdivided())],
        (columns, rows) if columns == rows && Ruling::of(pyramid, &lattice).has_any_boxes() => {
            vec![lattice]
        }
        (6.., 6..) => windows(pyramid, lattice),
        _ => Vec::new(),
    }
}

/// The best 9×9 squares of a lattice that has run on into its surroundings, or has stopped short.
fn windows(pyramid: &Pyramid, lattice: Lattice) -> Vec<Lattice> {
    let [lacking_columns, lacking_rows] =
        [lattice.columns, lattice.rows].map(|cells| 9usize.saturating_sub(cells));
    let (columns, rows) = (lattice.columns + 2 * lacking_columns, lattice.rows + 2 * lacking_rows);
    let wider =
        lattice.window(-(lacking_columns as isize), -(lacking_rows as isize), columns, rows);
    let wider = snapped(pyramid, &wider);
    let ruling = Ruling::of(pyramid, &wider);
    // Within a large table, or a larger Sudoku, only its boxes mark out a 9×9.
    let needs_boxes = lattice.columns.min(lattice.rows) > 10;
    let mut scored = Vec::new();
    for (left, top) in (0..=rows - 9).flat_map(|top| (0..=columns - 9).map(move |left| (left, top)))
    {
        let (drawn, boxed) = (ruling.drawn_share(left, top), ruling.has_boxes(left, top, 3, 3));
        if drawn >= LEAST_DRAWN && (boxed || !needs_boxes) {
            scored.push((drawn + 0.15 * f32::from(boxed), left, top));
        }
    }
    scored.sort_by(|one, other| other.0.total_cmp(&one.0));
    let mut chosen: Vec<(usize, usize)> = Vec::new();
    for (_, left, top) in scored {
        if chosen.iter().all(|&(x, y)| x.abs_diff(left) >= 9 || y.abs_diff(top) >= 9) {
            chosen.push((left, top));
        }
    }
    let cut = |&(left, top): &(usize, usize)| wider.window(left as isize, top as isize, 9, 9);
    chosen.iter().map(|place| snapped(pyramid, &cut(place))).collect()
}
