//! Moves a lattice's nodes onto the picture's lines, and finds how far those lines go on.

use std::array::from_fn;

use super::cluster::LONGEST;
use super::segment::{OFFSETS, REACH, STEP, Segment};
use crate::picture::cell::quantile;
use crate::picture::lattice::Lattice;
use crate::picture::pyramid::{Level, Pyramid};

/// The cost of an offset of a whole cell, where a clear line earns 1 for each segment.
const OFFSET_COST: f32 = 3.0;
/// The cost of a change of a whole cell from one segment's offset to the next one's.
const BEND_COST: f32 = 25.0;
/// No line is weaker than this, in grey levels.
const WEAKEST_LINE: f32 = 1.0;

/// A lattice of at least 2×2, with every node moved onto the nearest lines.
pub fn snapped(pyramid: &Pyramid, lattice: &Lattice) -> Lattice {
    let level = pyramid.for_cells(lattice.cell_side());
    snap_rows(level, &snap_rows(level, lattice).transposed()).transposed()
}

/// The segments of each line that runs across.
pub fn segments(level: &Level, lattice: &Lattice) -> Vec<Vec<Segment>> {
    let line =
        |row| (0..lattice.columns).map(move |column| Segment::measure(level, lattice, column, row));
    (0..=lattice.rows).map(|row| line(row).collect()).collect()
}

/// The strength from which a segment counts as drawn: a share of that of the thin lines.
pub fn faintest_line<'a>(segments: impl Iterator<Item = &'a Segment>) -> f32 {
    let mut strengths: Vec<f32> = segments.map(Segment::strength).collect();
    (0.3 * quantile(&mut strengths, 0.25)).max(WEAKEST_LINE)
}

fn snap_rows(level: &Level, lattice: &Lattice) -> Lattice {
    let lines = segments(level, lattice);
    let faintest = faintest_line(lines.iter().flatten());
    let offsets: Vec<Vec<f32>> = lines.iter().map(|line| best_path(line, faintest)).collect();
    Lattice::new(lattice.columns, lattice.rows, |column, row| {
        // An offset belongs to the middle of its segment. The outer nodes go on from the last two.
        let before = column.saturating_sub(1).min(lattice.columns - 2);
        let (first, second) = (offsets[row][before], offsets[row][before + 1]);
        let offset = first + (second - first) * ((column - before) as f32 - 0.5);
        lattice.at(column as f32, row as f32 + offset)
    })
}

/// The offsets, in cells, that follow the clearest edges with the least bending (Viterbi).
fn best_path(line: &[Segment], faintest: f32) -> Vec<f32> {
    let in_cells = |offset: usize| (offset as f32 - REACH as f32) * STEP;
    let bends: [[f32; OFFSETS]; OFFSETS] =
        from_fn(|from| from_fn(|to| BEND_COST * (in_cells(from) - in_cells(to)).powi(2)));
    let mut scores = vec![[0.0; OFFSETS]];
    for Segment { edges, .. } in line {
        let mut best = [f32::MIN; OFFSETS];
        for (score, bends) in scores[scores.len() - 1].iter().zip(&bends) {
            best.iter_mut().zip(bends).for_each(|(best, bend)| *best = best.max(score - bend));
        }
        let clearest = edges.iter().copied().fold(2.0 * faintest, f32::max);
        let earned = |to: usize| edges[to] / clearest - OFFSET_COST * in_cells(to).powi(2);
        scores.push(from_fn(|to| best[to] + earned(to)));
    }
    let last = &scores[line.len()];
    let mut offset = (0..OFFSETS).max_by(|&a, &b| last[a].total_cmp(&last[b])).unwrap_or(REACH);
    let mut path = vec![0.0; line.len()];
    for index in (0..line.len()).rev() {
        path[index] = in_cells(offset);
        let reached = (0..OFFSETS).map(|from| (from, scores[index][from] - bends[from][offset]));
        offset = reached
            .fold((REACH, f32::MIN), |best, next| if next.1 > best.1 { next } else { best })
            .0;
    }
    path
}

/// The lattice snapped, less the outer rows that no lines cross, and with the further rows that
/// they do. A frame counts for nothing, as many screenshots have none.
pub fn grown(pyramid: &Pyramid, seed: &Lattice) -> Lattice {
    let level = pyramid.for_cells(seed.cell_side());
    let mut lattice = snapped(pyramid, &snapped(pyramid, seed));
    let faintest = faintest_line(segments(level, &lattice).iter().flatten());
    let is_crossed = |lattice: &Lattice, row: isize, share: f32| {
        let strip = lattice.window(0, row, lattice.columns, 1).transposed();
        let is_drawn =
            |&line: &usize| Segment::measure(level, &strip, 0, line).strength() > faintest;
        let shown = strip.cell_centres().filter(|&centre| pyramid.holds(centre)).count();
        let drawn = (1..strip.rows).filter(is_drawn).count();
        2 * shown > strip.rows && drawn as f32 >= share * (strip.rows - 1) as f32
    };
    for _ in 0..4 {
        while lattice.rows > 2 && !is_crossed(&lattice, 0, 0.4) {
            lattice = lattice.window(0, 1, lattice.columns, lattice.rows - 1);
        }
        lattice = lattice.turned();
    }
    let mut settled_sides = 0;
    while settled_sides < 4 {
        settled_sides += 1;
        if lattice.rows < LONGEST && is_crossed(&lattice, -1, 0.6) {
            // Only the new row and its neighbour need snapping.
            let end = snapped(pyramid, &lattice.window(0, -1, lattice.columns, 2));
            let node = |x, y| if y < 2 { end.node(x, y) } else { lattice.node(x, y - 1) };
            lattice = Lattice::new(lattice.columns, lattice.rows + 1, node);
            settled_sides = 0;
        }
        lattice = lattice.turned();
    }
    snapped(pyramid, &lattice)
}
