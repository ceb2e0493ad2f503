//! Boxes and irregular regions, from the weight of the lines or the colour of the cells.

use samedoku_puzzle::{Point, Regions, Size};

use super::groups::Groups;
use super::looks::{Looks, sides};
use super::sites::edge;
use super::tracing::Tracing;
use crate::picture::cell::quantile;

/// Heavy lines weigh this much more than the others, which is a quarter more ink.
const HEAVIER: f32 = 0.65;
/// The share of the edges that may be too heavy or too light for irregular regions.
const MOST_MISFITS: f32 = 0.04;

/// A division of the grid, and the edges whose weight speaks against it.
struct Fit {
    regions: Regions,
    misfits: Vec<Point>,
}

/// The regions that the grid shows. `patches` are its areas of one colour.
pub fn read(looks: &Looks, patches: &Groups, tracing: &mut Tracing) -> Option<Regions> {
    let (size, edges) = (looks.size, looks.edges().count() as f32);
    let boxes = box_layouts(size).into_iter().filter_map(|regions| fit(looks, regions));
    let boxes = boxes.min_by_key(|fit| fit.misfits.len());
    let grown = tiling(&grown(looks), size).and_then(|regions| fit(looks, regions));
    let grown = grown.filter(|fit| fit.misfits.len() as f32 <= MOST_MISFITS * edges);
    match (boxes, grown) {
        (Some(boxes), Some(grown)) if boxes.misfits.len() <= grown.misfits.len() => {
            Some(boxes.regions)
        }
        (_, Some(grown)) => {
            tracing.grave_doubts.extend(grown.misfits);
            Some(grown.regions)
        }
        (Some(boxes), None)
            if boxes.misfits.len() as f32 <= 2.5 * MOST_MISFITS * edges
                || !has_amiss_line(&boxes) && tiling(patches, size).is_none() =>
        {
            // So many may be the borders of a jigsaw that is nearly in boxes.
            tracing
                .doubts
                .extend(boxes.misfits.iter().filter(|_| boxes.misfits.len() > size.side()));
            Some(boxes.regions)
        }
        _ => tiling(patches, size),
    }
}

/// Whether half of some whole line has the wrong weight. Clues only hide a line here and there.
fn has_amiss_line(fit: &Fit) -> bool {
    let line = |edge: &Point| if edge.row % 2 == 0 { (edge.row, 0) } else { (0, edge.column) };
    let on_line =
        |edge: &Point| fit.misfits.iter().filter(|other| line(other) == line(edge)).count();
    fit.misfits.iter().any(|edge| 2 * on_line(edge) >= fit.regions.size().side())
}

/// Every way to cut a grid into boxes, the usual one first.
pub fn box_layouts(size: Size) -> Vec<Regions> {
    let side = size.side();
    let mut heights: Vec<usize> = (2..side).filter(|&height| side.is_multiple_of(height)).collect();
    heights.sort_by_key(|&height| height + side / height);
    let boxes = |height: usize| {
        Regions::from_labels(size, |cell| {
            Some((cell / side / height, cell % side / (side / height)))
        })
    };
    heights.into_iter().map(boxes).collect()
}

/// The areas that heavy lines enclose, if any lines are heavy.
pub fn enclosed(looks: &Looks) -> Option<Groups> {
    let mut weights: Vec<f32> = looks.edges().map(|edge| weight(looks, edge)).collect();
    let (light, heavy) = (quantile(&mut weights, 0.1), quantile(&mut weights, 0.85));
    let open = looks.edges().filter(|&edge| weight(looks, edge) < light.midpoint(heavy));
    (heavy - light > 2.0 * HEAVIER).then(|| Groups::joined_across(looks.size, open))
}

fn weight(looks: &Looks, edge: Point) -> f32 {
    looks.at(edge, edge::WEIGHT)
}

/// Joins cells across the lightest lines first, while a region has room.
fn grown(looks: &Looks) -> Groups {
    let mut edges: Vec<Point> = looks.edges().collect();
    edges.sort_by(|&one, &other| weight(looks, one).total_cmp(&weight(looks, other)));
    let mut groups = Groups::new(looks.size);
    for edge in edges {
        let [one, other] = groups.beside(edge);
        if groups.len(one) + groups.len(other) <= looks.size.side() {
            groups.join(edge);
        }
    }
    groups
}

/// The regions that these are, if each has as many cells as a row.
pub fn tiling(groups: &Groups, size: Size) -> Option<Regions> {
    let is_tiling = groups.all().iter().all(|group| group.len() == size.side());
    let regions = Regions::from_labels(size, |cell| Some(groups.of(Point::of_cell(cell, size))));
    (is_tiling && regions.of(0).is_some()).then_some(regions)
}

/// There is none unless the borders are heavier than the other lines.
fn fit(looks: &Looks, regions: Regions) -> Option<Fit> {
    let is_border = |edge: Point| {
        let [one, other] = sides(edge).map(|cell| regions.of(cell.cell(looks.size)?));
        one != other
    };
    let [light, heavy] = [false, true].map(|wanted| {
        let edges = looks.edges().filter(|&edge| is_border(edge) == wanted);
        quantile(&mut edges.map(|edge| weight(looks, edge)).collect::<Vec<_>>(), 0.5)
    });
    let is_misfit =
        |&edge: &Point| (weight(looks, edge) > light.midpoint(heavy)) != is_border(edge);
    let misfits = looks.edges().filter(is_misfit).collect();
    (heavy - light > HEAVIER).then_some(Fit { regions, misfits })
}
