//! The 9×9 grids of a samurai, or of another puzzle whose grids share boxes.

use super::fitting::snapped;
use super::ruling::Ruling;
use crate::picture::lattice::Lattice;
use crate::picture::pyramid::Pyramid;

/// A column and a row.
type Place = (usize, usize);

/// The squares of a lattice that are ruled throughout, and have a box that is in no other such.
/// There are none unless two of them overlap.
pub fn grids(pyramid: &Pyramid, lattice: Lattice) -> Vec<Lattice> {
    let ruling = Ruling::of(pyramid, &snapped(pyramid, &lattice));
    let squares = (0..=lattice.rows - 9)
        .flat_map(|top| (0..=lattice.columns - 9).map(move |left| (left, top)));
    let faintest = ruling.faintest_among_gaps();
    let boxes = |(left, top): Place| (0..9).map(move |at| (left + at % 3 * 3, top + at / 3 * 3));
    let is_ruled =
        |&square: &Place| boxes(square).all(|(x, y)| ruling.has_cells_in_box(x, y, faintest));
    let ruled: Vec<Place> =
        squares.filter(is_ruled).filter(|&(x, y)| ruling.has_boxes(x, y, 3, 3)).collect();
    let holders =
        |own: Place| ruled.iter().filter(|&&it| boxes(it).any(|other| other == own)).count();
    let needed: Vec<Place> =
        ruled.iter().copied().filter(|&it| boxes(it).any(|own| holders(own) == 1)).collect();
    let overlap = |one: &Place, other: &Place| {
        one != other && boxes(*one).any(|own| boxes(*other).any(|it| it == own))
    };
    let joined = needed.iter().filter(|one| needed.iter().any(|other| overlap(one, other)));
    let cut =
        |&(left, top): &Place| snapped(pyramid, &lattice.window(left as isize, top as isize, 9, 9));
    joined.map(|place| snapped(pyramid, &cut(place))).collect()
}
