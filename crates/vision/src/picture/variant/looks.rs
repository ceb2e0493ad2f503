//! What the networks say of every cell, edge and corner of a grid.

use std::collections::BTreeMap;
use std::ops::Range;

use samedoku_puzzle::{Point, Size};

use super::flat::Spot;
use super::sites::{Site, TextBox, cell, edge};
use super::view::View;
use crate::picture::cell::SIDE;
use crate::picture::network::shares;

/// A flag whose log odds are nearer to 0 than this is a doubt.
pub const PLAIN: f32 = 2.0;
/// So is a class with less than this share.
pub const LIKELY: f32 = 0.88;
/// Fainter print than this share of the grid's contrast only shows through the paper.
const FAINTEST_PRINT: f32 = 0.2;

pub struct Looks {
    pub view: View,
    pub size: Size,
    outputs: BTreeMap<Point, Vec<f32>>,
}

impl Looks {
    /// Takes what has been seen at the corners, row by row.
    pub fn new(view: View, size: Size, at_corners: Vec<Vec<f32>>) -> Self {
        let mut outputs: BTreeMap<_, _> =
            places(size, 0).filter(|it| it.is_corner()).zip(at_corners).collect();
        for point in places(size, 1) {
            // A tight crop leaves only the nearer half of a cell outside the grid.
            let nearer = spot(point).map(|at| at.clamp(-0.3, size.side() as f32 + 0.3));
            if point.is_centre()
                && (point.is_inside(size) || view.shows(nearer) && has_ink(&view, point))
            {
                outputs.insert(point, Site::Cell.look(&cell::window(&view.flat, spot(point))));
            } else if point.is_edge()
                && [point.row, point.column].iter().all(|at| (0..=size.span()).contains(at))
            {
                outputs.insert(point, look_at_edge(&view, point));
            }
        }
        Self { view, size, outputs }
    }

    /// An output at a place. Where nothing was looked at, every flag is plainly off.
    pub fn at(&self, point: Point, output: usize) -> f32 {
        self.outputs.get(&point).map_or(-20.0, |outputs| outputs[output])
    }

    /// The share of each class.
    pub fn shares(&self, point: Point, classes: Range<usize>) -> Vec<f32> {
        shares(&classes.map(|output| self.at(point, output)).collect::<Vec<_>>())
    }

    /// The likeliest class, and its share.
    pub fn class(&self, point: Point, classes: Range<usize>) -> (usize, f32) {
        likeliest(&self.shares(point, classes))
    }

    /// The box whose measures follow this flag.
    pub fn text_box(&self, point: Point, flag: usize) -> TextBox {
        TextBox::near(spot(point)).moved(&[1, 2, 3].map(|next| self.at(point, flag + next)))
    }

    pub fn cells(&self) -> impl Iterator<Item = Point> + Clone + use<> {
        places(self.size, 0).filter(|point| point.is_centre())
    }

    /// The cells around the grid in which the picture shows something.
    pub fn outer_cells(&self) -> impl Iterator<Item = Point> {
        self.outputs
            .keys()
            .copied()
            .filter(|point| point.is_centre() && !point.is_inside(self.size))
    }

    /// Those between two cells.
    pub fn edges(&self) -> impl Iterator<Item = Point> + Clone + use<> {
        places(self.size, -1).filter(|point| point.is_edge())
    }

    /// Those between four cells.
    pub fn corners(&self) -> impl Iterator<Item = Point> + use<> {
        places(self.size, -1).filter(|point| point.is_corner())
    }
}

/// Whether anything stands near the middle of a cell.
fn has_ink(view: &View, cell: Point) -> bool {
    view.flat.ink(spot(cell), [0.7; 2]).iter().any(|ink| ink.abs() > FAINTEST_PRINT)
}

/// An unclear edge gets a second look, in a mirror.
fn look_at_edge(view: &View, point: Point) -> Vec<f32> {
    let mut ink = edge::window(&view.flat, spot(point), across(point)[1] == 1);
    let mut outputs = Site::Edge.look(&ink);
    let flags = [edge::WALLS[0], edge::WALLS[1], edge::LINE];
    if flags.iter().any(|&flag| outputs[flag].abs() < 2.0 * PLAIN) {
        ink.chunks_mut(SIDE).for_each(<[f32]>::reverse);
        let mirrored = Site::Edge.look(&ink);
        flags.into_iter().for_each(|flag| outputs[flag] = outputs[flag].midpoint(mirrored[flag]));
    }
    outputs
}

/// The lattice's points, row by row, up to so many half cells beyond the frame.
fn places(size: Size, margin: i8) -> impl Iterator<Item = Point> + Clone {
    let span = move || -margin..=size.span() + margin;
    span().flat_map(move |row| span().map(move |column| Point::new(row, column)))
}

pub fn spot(point: Point) -> Spot {
    [point.column, point.row].map(|half| f32::from(half) / 2.0)
}

/// The half step, down and to the right, from an edge to the cell after it.
pub fn across(edge: Point) -> [i8; 2] {
    [edge.column & 1, edge.row & 1]
}

/// The cell before an edge, and the one after it.
pub fn sides(edge: Point) -> [Point; 2] {
    [edge.shifted(across(edge).map(|way| -way)), edge.shifted(across(edge))]
}

pub fn likeliest(shares: &[f32]) -> (usize, f32) {
    let best = shares.iter().copied().enumerate().max_by(|a, b| a.1.total_cmp(&b.1));
    best.unwrap_or_default()
}
