//! The borders of regions, as the edges that they run along.

use std::collections::BTreeSet;

use samedoku_puzzle::{Point, Regions, Size};

use super::places::Target;

pub type Borders = BTreeSet<Point>;

/// The edges that part two regions.
pub fn of(regions: &Regions) -> Borders {
    let size = regions.size();
    parting(size, |cell| regions.of(cell.cell(size)?))
}

/// The borders once these cells are one region.
pub fn with_region(mut borders: Borders, cells: &[Point], size: Size) -> Borders {
    borders.retain(|edge| !edge.touching_cells().iter().all(|cell| cells.contains(cell)));
    borders.extend(parting(size, |cell| cells.contains(&cell).then_some(0)));
    borders
}

fn parting(size: Size, label: impl Fn(Point) -> Option<usize>) -> Borders {
    let parts = |edge: &Point| matches!(edge.touching_cells()[..], [one, other] if label(one) != label(other));
    Target::Edge.points(size).filter(parts).collect()
}

/// The regions that some borders enclose.
pub fn enclosed(borders: &Borders, size: Size) -> Regions {
    let mut labels = vec![None; size.cells()];
    for first in 0..size.cells() {
        let mut waiting = vec![Point::of_cell(first, size)];
        while let Some(centre) = waiting.pop() {
            let Some(cell) = centre.cell(size).filter(|&cell| labels[cell].is_none()) else {
                continue;
            };
            labels[cell] = Some(first);
            let ways = [[0, 1], [1, 0], [0, -1], [-1, 0]].into_iter();
            let open = ways.filter(|&way| !borders.contains(&centre.shifted(way)));
            waiting.extend(open.map(|way| centre.shifted(way).shifted(way)));
        }
    }
    Regions::from_labels(size, |cell| labels[cell])
}

/// The edges of the grid along a run of corners.
pub fn along(corners: &[Point], size: Size) -> Vec<Point> {
    let between = |&[from, to]: &[Point; 2]| from.shifted(from.offset_to(to).map(i8::signum));
    corners.array_windows().map(between).filter(|&edge| Target::Edge.holds(edge, size)).collect()
}
