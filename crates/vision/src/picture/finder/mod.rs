//! Finds the lattices in a picture that may be Sudokus.

mod cluster;
mod fitting;
mod glyphs;
mod overlapping;
mod patches;
mod regions;
mod ruling;
mod segment;

use std::cmp::Reverse;

use super::lattice::Lattice;
use super::point::Point;
use super::pyramid::Pyramid;
use cluster::Cluster;
use regions::Relief;

pub use fitting::snapped;
pub use ruling::Ruling;

/// Seeds are not sought at levels with more pixels than this.
const MOST_SEARCHED_PIXELS: usize = 4_500_000;
/// A lattice with lines missing is made up to 9×9 if that has this share of its lines.
const LEAST_DRAWN: f32 = 0.8;

/// A place where there may be a grid.
pub enum Seed {
    /// Cells, or boxes, that lines enclose.
    Patches(Cluster),
    /// Part of a cluster of patches, which may be the boxes of one grid.
    Boxes(Cluster),
    /// Digits in rows and columns.
    Glyphs(Cluster),
}

/// The most promising first.
pub fn seeds(pyramid: &Pyramid) -> Vec<Seed> {
    let (mut of_patches, mut of_glyphs) = (Vec::new(), Vec::new());
    for level in pyramid.levels().iter().filter(|level| level.pixels.len() <= MOST_SEARCHED_PIXELS)
    {
        let relief = Relief::of(level);
        for [strokes, between] in [-1, 1].into_iter().map(|sign| relief.regions(sign)) {
            let patches = between.iter().filter_map(|region| patches::patch(region, level.scale));
            let glyphs = strokes.iter().filter_map(|region| glyphs::glyph(region, level.scale));
            of_patches.extend(patches::clusters(patches.collect()));
            of_glyphs.extend(glyphs::clusters(glyphs.collect()));
        }
    }
    of_patches.sort_by_key(|cluster| Reverse(cluster.cells()));
    of_glyphs.sort_by_key(|cluster| Reverse(cluster.cells()));
    let of_boxes: Vec<Cluster> = of_patches.iter().flat_map(Cluster::squares_of_boxes).collect();
    let seeds = of_patches.into_iter().map(Seed::Patches);
    seeds
        .chain(of_boxes.into_iter().map(Seed::Boxes))
        .chain(of_glyphs.into_iter().map(Seed::Glyphs))
        .collect()
}

impl Seed {
    pub fn centre(&self) -> Point {
        let (Self::Patches(cluster) | Self::Boxes(cluster) | Self::Glyphs(cluster)) = self;
        cluster.centre()
    }

    /// The 9×9 lattices that share boxes in it, as those of a samurai do.
    pub fn overlapping(&self, pyramid: &Pyramid) -> Vec<Lattice> {
        let Self::Patches(cluster) = self else { return Vec::new() };
        let lattice = cluster
            .lattice()
            .filter(|it| it.columns.max(it.rows) >= 12 && it.columns.min(it.rows) >= 9);
        lattice.map(|lattice| overlapping::grids(pyramid, lattice.levelled())).unwrap_or_default()
    }

    /// The square lattices that it leads to: any number of 9×9, and one of another size.
    pub fn squares(&self, pyramid: &Pyramid) -> Vec<Lattice> {
        match self {
            Self::Patches(cluster) => {
                cluster.lattice().map(|lattice| along_lines(pyramid, &lattice))
            }
            Self::Boxes(cluster) => cluster.lattice().map(|boxes| within_boxes(pyramid, boxes)),
            Self::Glyphs(cluster) => {
                cluster.lattice().map(|lattice| around_digits(pyramid, cluster, &lattice))
            }
        }
        .unwrap_or_default()
    }
}

/// The squares of 9×9 that hold the most digits, which only their reading can tell apart.
fn around_digits(pyramid: &Pyramid, digits: &Cluster, lattice: &Lattice) -> Vec<Lattice> {
    if !(8..=9).contains(&lattice.columns.min(lattice.rows)) {
        return Vec::new();
    }
    let starts = |cells: usize| (cells as isize - 9).min(0)..=(cells as isize - 9).max(0);
    let places =
        starts(lattice.rows).flat_map(|top| starts(lattice.columns).map(move |left| (left, top)));
    let mut squares: Vec<Lattice> =
        places.map(|(left, top)| lattice.window(left, top, 9, 9)).collect();
    squares.sort_by_cached_key(|square| {
        Reverse(digits.0.iter().filter(|(_, digit)| square.holds(*digit)).count())
    });
    squares.into_iter().take(4).flat_map(|square| [snapped(pyramid, &square), square]).collect()
}

fn along_lines(pyramid: &Pyramid, seed: &Lattice) -> Vec<Lattice> {
    let lattice = fitting::grown(pyramid, seed).levelled();
    if let Some(cells) = cells_of_other_size(pyramid, &lattice) {
        return vec![cells];
    }
    match (lattice.columns, lattice.rows) {
        (9, 9) => vec![lattice],
        // Only the boxes were seen. Snapped at their scale, a side may have jumped to another line.
        (3, 3) => cells_of(pyramid, &[seed.clone().levelled(), lattice]),
        (columns, rows) if columns == rows && Ruling::of(pyramid, &lattice).has_any_boxes() => {
            vec![lattice]
        }
        (columns @ 4..=16, rows) if columns == rows => {
            let windows = if rows >= 5 { windows(pyramid, lattice.clone()) } else { Vec::new() };
            windows.into_iter().chain([lattice]).collect()
        }
        (5.., 5..) => windows(pyramid, lattice),
        _ => Vec::new(),
    }
}

/// The cells of a grid of 4, 6, 8, 12 or 16 rows, if only its boxes were seen. Cages hide cells so.
fn cells_of_other_size(pyramid: &Pyramid, boxes: &Lattice) -> Option<Lattice> {
    let (columns, rows, side) = (boxes.columns, boxes.rows, boxes.columns * boxes.rows);
    let (across, down) = boxes.steps();
    let aspect = across.length() * columns as f32 / (down.length() * rows as f32);
    if columns.max(rows) > 4 || side == 9 || !(0.8..1.25).contains(&aspect) {
        return None;
    }
    let node = |x: usize, y: usize| boxes.at(x as f32 / rows as f32, y as f32 / columns as f32);
    let cells = snapped(pyramid, &Lattice::new(side, side, node));
    let ruling = Ruling::of(pyramid, &cells);
    (cells.is_even() && ruling.is_whole() && ruling.has_boxes(0, 0, rows, columns)).then_some(cells)
}

/// Where no thin lines are drawn, snapping goes astray on the digits, so even cells are tried too.
/// Elsewhere they would now and then win over better ones.
fn within_boxes(pyramid: &Pyramid, boxes: Lattice) -> Vec<Lattice> {
    let boxes = boxes.levelled();
    let even = boxes.subdivided();
    cells_of(pyramid, &[boxes]).into_iter().flat_map(|snapped| [snapped, even.clone()]).collect()
}

/// The 9×9 cells of those lattices that have 3×3 boxes.
fn cells_of(pyramid: &Pyramid, boxes: &[Lattice]) -> Vec<Lattice> {
    let whole = boxes.iter().filter(|boxes| (boxes.columns, boxes.rows) == (3, 3));
    whole.map(|boxes| snapped(pyramid, &boxes.subdivided())).collect()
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
