//! Paths through the lattice, and around sets of cells.

use std::collections::BTreeSet;

use samedoku_puzzle::Point;
use samedoku_solver::put;

use super::canvas::position;

/// The path that joins these points.
pub(super) fn through(points: impl IntoIterator<Item = (i32, i32)>) -> String {
    let mut path = String::new();
    for (x, y) in points {
        let command = if path.is_empty() { 'M' } else { 'L' };
        put!(path, "{command}{x} {y}");
    }
    path
}

/// The path along a clue's own paths.
pub(super) fn along(paths: &[Vec<Point>]) -> String {
    paths.iter().map(|path| through(path.iter().copied().map(position))).collect()
}

/// The closed loops around sorted cells, so far inside their border.
pub(super) fn around(cells: &[Point], inset: i32) -> String {
    let holds = |cell: Point| cells.binary_search(&cell).is_ok();
    let clockwise = |[down, right]: [i8; 2]| [right, -down];
    let whole = |way: [i8; 2]| way.map(|part| 2 * part);
    // Each side of a cell that has no neighbour there, with the way out through it.
    let sides =
        cells.iter().flat_map(|&cell| [[-1, 0], [0, 1], [1, 0], [0, -1]].map(|out| (cell, out)));
    let mut sides: BTreeSet<_> =
        sides.filter(|&(cell, out)| !holds(cell.shifted(whole(out)))).collect();
    let mut path = String::new();
    while let Some(&(mut cell, mut out)) = sides.first() {
        let mut corners = Vec::new();
        while sides.remove(&(cell, out)) {
            let ahead = clockwise(out);
            let next = cell.shifted(whole(ahead));
            let (x, y) = position(cell.shifted(out).shifted(ahead));
            let (next_cell, next_out) = match (holds(next), holds(next.shifted(whole(out)))) {
                (false, _) => (cell, ahead),
                (true, false) => (next, out),
                (true, true) => (next.shifted(whole(out)), ahead.map(|part| -part)),
            };
            if next_out != out {
                let [down, right] =
                    [0, 1].map(|axis| inset * i32::from(out[axis] + next_out[axis]));
                corners.push((x - right, y - down));
            }
            (cell, out) = (next_cell, next_out);
        }
        put!(path, "{}z", through(corners));
    }
    path
}
