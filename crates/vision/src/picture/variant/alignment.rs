//! Puts a lattice exactly on the grid's lines. The finder may have followed a cage's instead.

use image::RgbImage;

use super::flat::Spot;
use super::sites::{Site, UNIT, corner};
use super::view::View;
use crate::picture::cell::quantile;
use crate::picture::lattice::Lattice;
use crate::picture::point::Point;

/// A lattice that is off by less than this, in cells, is left as it is.
const CLOSE_ENOUGH: f32 = 0.03;
const MOST_ROUNDS: usize = 3;
/// A node that is off the smooth surface by this much, in cells, counts half.
const STRAY: f32 = 0.025;

/// The view, and what the network says of each of its corners, row by row.
pub fn aligned(picture: &RgbImage, lattice: &Lattice) -> (View, Vec<Vec<f32>>) {
    let side = lattice.rows;
    let nodes = || (0..=side).flat_map(|y| (0..=side).map(move |x| [x, y]));
    let (origin, pitch) = (lattice.centre(), lattice.cell_side());
    let found = nodes().map(|[x, y]| ((lattice.node(x, y) - origin) / pitch).to_array());
    let smooth = followed(side, &found.collect::<Vec<_>>());
    let mut lattice =
        Lattice::new(side, side, |x, y| origin + Point::from(smooth[y * (side + 1) + x]) * pitch);
    let mut round = 0;
    loop {
        round += 1;
        let view = View::new(picture, lattice);
        let look = |node: [usize; 2]| {
            Site::Corner.look(&corner::window(&view.flat, node.map(|at| at as f32)))
        };
        let corners: Vec<Vec<f32>> = nodes().map(look).collect();
        let offset = |outputs: &Vec<f32>| [0, 1].map(|axis| UNIT * outputs[corner::OFFSET + axis]);
        let offsets = followed(side, &corners.iter().map(offset).collect::<Vec<_>>());
        let astray = offsets.iter().filter(|[x, y]| x.hypot(*y) > CLOSE_ENOUGH).count();
        if round == MOST_ROUNDS || astray <= side / 2 {
            return (view, corners);
        }
        lattice = Lattice::new(side, side, |x, y| {
            let [right, down] = offsets[y * (side + 1) + x];
            view.lattice.at(x as f32 + right, y as f32 + down)
        });
    }
}

/// As [`smoothed`], but it follows a bend of the paper that neighbouring nodes agree on.
fn followed(side: usize, values: &[Spot]) -> Vec<Spot> {
    let smooth = smoothed(side, values);
    let around = |at: usize| at.saturating_sub(1)..=side.min(at + 1);
    let follow = |node: usize| {
        let (x, y) = (node % (side + 1), node / (side + 1));
        let near = || around(y).flat_map(|y| around(x).map(move |x| y * (side + 1) + x));
        [0, 1].map(|axis| {
            let mut errors: Vec<f32> =
                near().map(|it| values[it][axis] - smooth[it][axis]).collect();
            smooth[node][axis] + quantile(&mut errors, 0.5)
        })
    };
    (0..values.len()).map(follow).collect()
}

/// A value for each node, replaced by the polynomial that most of them lie on.
fn smoothed(side: usize, values: &[Spot]) -> Vec<Spot> {
    let degree = if side < 6 { 2 } else { 3 + usize::from(side >= 9) } as i32;
    let terms = |node: usize| -> Vec<f32> {
        let [x, y] =
            [node % (side + 1), node / (side + 1)].map(|at| 2.0 * at as f32 / side as f32 - 1.0);
        (0..=degree).flat_map(|i| (0..=degree - i).map(move |j| x.powi(i) * y.powi(j))).collect()
    };
    let terms: Vec<Vec<f32>> = (0..values.len()).map(terms).collect();
    let (mut weights, mut fitted) = (vec![1.0; values.len()], values.to_vec());
    for _ in 0..5 {
        for axis in 0..2 {
            let factors = least_squares(&terms, values.iter().map(|it| it[axis]), &weights);
            for (fitted, terms) in fitted.iter_mut().zip(&terms) {
                fitted[axis] = terms.iter().zip(&factors).map(|(term, factor)| term * factor).sum();
            }
        }
        let error = |(a, b): (&Spot, &Spot)| (a[0] - b[0]).hypot(a[1] - b[1]) / STRAY;
        weights = values.iter().zip(&fitted).map(error).map(|it| 1.0 / (1.0 + it * it)).collect();
    }
    fitted
}

/// Solves the normal equations by elimination. They are positive definite, so need no pivoting.
fn least_squares(
    terms: &[Vec<f32>],
    values: impl Iterator<Item = f32>,
    weights: &[f32],
) -> Vec<f32> {
    let count = terms[0].len();
    let mut rows = vec![vec![0.0f64; count + 1]; count];
    for ((terms, value), &weight) in terms.iter().zip(values).zip(weights) {
        for (row, &term) in rows.iter_mut().zip(terms) {
            let others = terms.iter().copied().chain([value]);
            row.iter_mut().zip(others).for_each(|(sum, it)| *sum += f64::from(weight * term * it));
        }
    }
    for pivot in 0..count {
        let scale = 1.0 / (rows[pivot][pivot] + 1e-9);
        let unit: Vec<f64> = rows[pivot].iter().map(|it| it * scale).collect();
        for row in &mut rows {
            let share = row[pivot];
            row.iter_mut().zip(&unit).for_each(|(it, unit)| *it -= share * unit);
        }
        rows[pivot] = unit;
    }
    rows.iter().map(|row| row[count] as f32).collect()
}
