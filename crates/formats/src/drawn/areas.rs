//! Patches, and the several ways to store a region.

use std::collections::{BTreeMap, BTreeSet};

use samedoku_puzzle::{Class, Clue, ClueKind, Point, Regions, Rule, Size, Style};

use super::ink::{Shape, shows};

/// The shading that a rectangle is, if it covers whole cells.
pub fn shading(shape: &Shape) -> Option<Clue> {
    let Style { fill, width, height, round, angle, .. } = shape.style;
    let covers_cells = |middle: f64, length: u16| {
        let half = f64::from(length) / 200.0;
        length > 90
            && [middle - half, middle + half].iter().all(|side| (side - side.round()).abs() < 0.04)
    };
    let is_shading = shows(fill)
        && !round
        && angle % 180 == 0
        && shape.text.is_empty()
        && covers_cells(shape.centre.row, height)
        && covers_cells(shape.centre.column, width);
    is_shading.then(|| {
        Clue::new(ClueKind::SHADING, shape.cells()).with_style(Style { fill, ..Style::TEXT })
    })
}

/// Makes one clue of each connected patch of one kind and colour. Extra regions stay apart.
pub fn join_patches(clues: &mut Vec<Clue>) {
    let mut layers: BTreeMap<(&str, Style), (ClueKind, BTreeSet<Point>)> = BTreeMap::new();
    let is_joined =
        |clue: &mut Clue| clue.class() == Class::Patch && clue.kind() != ClueKind::EXTRA_REGION;
    for clue in clues.extract_if(.., is_joined) {
        let layer = layers.entry((clue.kind().id(), clue.style()));
        layer.or_insert((clue.kind(), BTreeSet::new())).1.extend(clue.points());
    }
    for ((_, style), (kind, cells)) in layers {
        let patches = connected(cells, |_| true);
        clues.extend(patches.into_iter().map(|cells| Clue::new(kind, cells).with_style(style)));
    }
}

/// The groups of cells that are linked by open edges.
fn connected(mut cells: BTreeSet<Point>, is_open: impl Fn(Point) -> bool) -> Vec<Vec<Point>> {
    let mut groups = Vec::new();
    while let Some(first) = cells.pop_first() {
        let (mut group, mut visited) = (vec![first], 0);
        while let Some(&cell) = group.get(visited) {
            visited += 1;
            for way in [[0, 1], [1, 0], [0, -1], [-1, 0]] {
                let edge = cell.shifted(way);
                if is_open(edge) && cells.remove(&edge.shifted(way)) {
                    group.push(edge.shifted(way));
                }
            }
        }
        groups.push(group);
    }
    groups
}

/// The groups of cells that walls along these edges enclose.
pub fn enclosed(walls: &BTreeSet<Point>, size: Size) -> Vec<Vec<Point>> {
    let cells = (0..size.cells()).map(|cell| Point::of_cell(cell, size)).collect();
    connected(cells, |edge| !walls.contains(&edge))
}

/// The regions that walls along these edges enclose, or else the boxes whose walls are all among them.
pub fn regions_within(walls: &BTreeSet<Point>, size: Size) -> Option<Regions> {
    let boxes = || {
        let (side, (height, width)) = (size.side(), Regions::usual(size).box_shape()?);
        let is_walled = |&(height, width): &(usize, usize)| {
            (0..size.cells()).all(|cell| {
                let (row, column, centre) = (cell / side, cell % side, Point::of_cell(cell, size));
                (row == 0 || row % height != 0 || walls.contains(&centre.shifted([-1, 0])))
                    && (column == 0
                        || column % width != 0
                        || walls.contains(&centre.shifted([0, -1])))
            })
        };
        let (height, width) = [(height, width), (width, height)].into_iter().find(is_walled)?;
        Some(Regions::from_labels(size, |cell| Some((cell / side / height, cell % side / width))))
    };
    // Where all regions but one are whole, the cells that are left can only be the last.
    let (mut groups, pieces): (Vec<_>, Vec<_>) =
        enclosed(walls, size).into_iter().partition(|cells| cells.len() == size.side());
    groups.extend((!pieces.is_empty()).then(|| pieces.concat()));
    tiling(&groups, size).or_else(boxes)
}

/// Takes out the cages with no sum, if they are the regions.
pub fn take_caged_regions(clues: &mut Vec<Clue>, size: Size) -> Option<Regions> {
    let cages = clues.iter().filter(|clue| is_extra_region(clue, size));
    let regions = tiling(&cages.map(|cage| cage.points().to_vec()).collect::<Vec<_>>(), size)?;
    clues.retain(|clue| !is_extra_region(clue, size));
    Some(regions)
}

/// The regions that these are, if n groups of n cells cover the grid.
fn tiling(groups: &[Vec<Point>], size: Size) -> Option<Regions> {
    let group_of =
        |cell| groups.iter().position(|group| group.contains(&Point::of_cell(cell, size)));
    let is_tiling = groups.len() == size.side()
        && groups.iter().all(|group| group.len() == size.side())
        && (0..size.cells()).all(|cell| group_of(cell).is_some());
    is_tiling.then(|| Regions::from_labels(size, group_of))
}

fn is_extra_region(clue: &Clue, size: Size) -> bool {
    (clue.class() == Class::Cage || clue.kind() == ClueKind::EXTRA_REGION)
        && clue.text().is_empty()
        && clue.points().len() == size.side()
}

/// A cage of n cells with no sum is the same figure as an extra region, or as its shading.
pub fn as_extra_region(clue: Clue, size: Size) -> Clue {
    if clue.class() != Class::Cage || !is_extra_region(&clue, size) {
        return clue;
    }
    Clue::new(ClueKind::EXTRA_REGION, clue.points().iter().copied()).with_style(clue.style())
}

/// Whether a clue only says again that a row, a column or a region has no repeats.
pub fn restates_house(clue: &Clue, regions: &Regions) -> bool {
    let (size, cells) = (regions.size(), clue.points());
    let region = |cell: &Point| regions.of(cell.cell(size)?);
    is_extra_region(clue, size)
        && (cells.iter().all(|cell| cell.row == cells[0].row)
            || cells.iter().all(|cell| cell.column == cells[0].column)
            || cells.iter().all(|cell| region(cell).is_some() && region(cell) == region(&cells[0])))
}

/// Whether a setter may have drawn a clue on a house to mark it for a rule in the prose.
pub fn highlights(clue: &Clue) -> bool {
    let is_straight =
        |cell: &Point| cell.row == clue.points()[0].row || cell.column == clue.points()[0].column;
    clue.kind() == ClueKind::CAGE
        || clue.kind() == ClueKind::EXTRA_REGION && clue.points().iter().all(is_straight)
}

/// The global rule that an unseen cage stands for.
pub fn rule_of_cage(cage: &Clue, regions: &Regions) -> Option<Rule> {
    let (size, cells) = (regions.size(), cage.points());
    if !is_extra_region(cage, size) {
        return None;
    }
    let place_in_box = |cell: &Point| {
        let (height, width) = regions.box_shape()?;
        Some((cell.row / 2 % height as i8, cell.column / 2 % width as i8))
    };
    let first = place_in_box(&cells[0]);
    let is_group = first.is_some() && cells.iter().all(|cell| place_in_box(cell) == first);
    diagonal_through(cells, size).or(is_group.then_some(Rule::DisjointGroups))
}

/// The diagonal on which all of these points lie.
pub fn diagonal_through(points: &[Point], size: Size) -> Option<Rule> {
    let all = |holds: &dyn Fn(&Point) -> bool| points.iter().all(holds);
    if all(&|point| point.row == point.column) {
        return Some(Rule::FallingDiagonal);
    }
    all(&|point| point.row.checked_add(point.column) == Some(size.span()))
        .then_some(Rule::RisingDiagonal)
}

/// SudokuMaker exports an extra region as an unseen cage, and some rectangles in each of its cells.
/// This takes those rectangles out, and gives the region in their colour.
pub fn take_painted_region(cage: &Clue, shapes: &mut Vec<Shape>) -> Option<Clue> {
    let is_paint_in = |shape: &Shape, cell: &Point| {
        let Style { fill, stroke, round, .. } = shape.style;
        shows(fill)
            && stroke.is_none()
            && !round
            && shape.text.is_empty()
            && shape.centre.snapped(0.0) == *cell
    };
    let paint = |cell: &Point| shapes.iter().find(|shape| is_paint_in(shape, cell))?.style.fill;
    let fill = paint(cage.points().first()?)?;
    if !cage.points().iter().all(|cell| paint(cell).is_some()) {
        return None;
    }
    shapes.retain(|shape| {
        shape.style.fill != Some(fill) || !cage.points().iter().any(|cell| is_paint_in(shape, cell))
    });
    Some(
        Clue::new(ClueKind::EXTRA_REGION, cage.points().iter().copied())
            .with_style(Style::shade(fill)),
    )
}
