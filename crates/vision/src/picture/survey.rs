//! Goes through a picture's lattices, and keeps the best reading of each grid.

use hayro::kurbo::Rect;
use image::RgbImage;

use super::finder::{self, Ruling, Seed};
use super::grid::Attempt;
use super::lattice::Lattice;
use super::network::OTHER;
use super::point::{self, Point};
use super::pyramid::Pyramid;
use super::reading::{GridReading, GridsOfPicture, OtherSize};
use super::sighting::{Sighting, sightings};
use crate::order::in_reading_order;

/// These two bound the time for a picture, above what a page of 30 grids needs.
const MOST_SEEDS: usize = 400;
const MOST_ATTEMPTS: usize = 100;
/// A grid that reads badly is fitted again from other seeds, so many times in all.
const ATTEMPTS_AT_ONE_GRID: usize = 3;
/// Beside a puzzle, an illegible grid of cells so much smaller is the answer to something.
const ANSWER_SCALE: f32 = 0.65;

struct Survey<'a> {
    picture: &'a RgbImage,
    pyramid: &'a Pyramid,
    tried: Vec<Lattice>,
    grids: Vec<Attempt>,
    other_sizes: Vec<Lattice>,
    /// What looks like a puzzle, but gave none. A later seed may yet explain it.
    unread: Vec<Lattice>,
    /// A grid that seems nearly blank. If that is all there is, its clues were missed.
    blank: Option<Lattice>,
}

pub fn survey(picture: &RgbImage, pyramid: &Pyramid) -> GridsOfPicture {
    let mut survey = Survey {
        picture,
        pyramid,
        tried: vec![],
        grids: vec![],
        other_sizes: vec![],
        unread: vec![],
        blank: None,
    };
    let mut seeds = finder::seeds(pyramid).into_iter();
    for _ in 0..MOST_SEEDS {
        let Some(seed) = seeds.find(|seed| survey.needs(seed)) else { break };
        seed.squares(pyramid).into_iter().for_each(|square| survey.examine(square, &seed));
    }
    survey.finish()
}

impl Survey<'_> {
    fn needs(&self, seed: &Seed) -> bool {
        let centre = seed.centre();
        let mut there = self.grids.iter().filter(|grid| grid.lattice.holds(centre));
        !self.is_settled(centre)
            && match seed {
                Seed::Patches(_) => true,
                Seed::Boxes(_) => !there.any(Attempt::is_puzzle),
                // Lines place a lattice more exactly than digits do.
                Seed::Glyphs(_) => !there.any(|grid| grid.faults() <= 3),
            }
    }

    fn is_settled(&self, point: Point) -> bool {
        let is_spent = |grid: &Attempt| self.attempts_at(&grid.lattice) >= ATTEMPTS_AT_ONE_GRID;
        let settled = self.grids.iter().filter(|grid| grid.faults() == 0 || is_spent(grid));
        self.tried.len() >= MOST_ATTEMPTS
            || settled
                .map(|grid| &grid.lattice)
                .chain(&self.other_sizes)
                .any(|lattice| lattice.holds(point))
    }

    fn attempts_at(&self, lattice: &Lattice) -> usize {
        let is_same = |other: &&Lattice| {
            (other.centre() - lattice.centre()).length() < 0.4 * lattice.cell_side()
                && (other.cell_side() / lattice.cell_side() - 1.0).abs() < 0.1
        };
        self.tried.iter().filter(is_same).count()
    }

    fn examine(&mut self, lattice: Lattice, seed: &Seed) {
        let (across, down) = lattice.steps();
        let is_squarish = across.cross(down) > 0.4 * across.dot(across).max(down.dot(down));
        if !is_squarish
            || self.is_settled(lattice.centre())
            || self.attempts_at(&lattice) >= ATTEMPTS_AT_ONE_GRID
            || self.other_sizes.iter().any(|other| other.overlaps(&lattice))
        {
            return;
        }
        if lattice.rows != 9 && !Ruling::of(self.pyramid, &lattice).has_any_boxes() {
            return self.examine_unboxed(lattice);
        }
        self.tried.push(lattice.clone());
        if lattice.rows != 9 {
            return self.examine_other_size(lattice);
        }
        let attempt = Attempt::new(self.picture, self.pyramid, &lattice);
        // Any table has squares of 3×3, so only a whole puzzle shows that they were boxes.
        let is_guess = matches!(seed, Seed::Boxes(_)) && !attempt.is_puzzle();
        if is_guess || !attempt.is_sudoku() {
            if !is_guess && attempt.looks_like_a_puzzle() {
                self.unread.push(lattice.clone());
            } else if !is_guess && attempt.is_a_frame() {
                self.blank = Some(lattice.clone());
            }
            // What is no Sudoku at all gets fewer further attempts.
            return self.tried.push(lattice);
        }
        match self.grids.iter().position(|grid| grid.lattice.overlaps(&lattice)) {
            Some(rival) => {
                let best = self.grids.swap_remove(rival).better(attempt);
                self.grids.push(best);
            }
            None => self.grids.push(attempt),
        }
    }

    fn examine_other_size(&mut self, lattice: Lattice) {
        if self.grids.iter().any(|grid| grid.lattice.overlaps(&lattice)) {
            return;
        }
        let cells = sightings(self.pyramid, &lattice, 1.0);
        if 8 * cells.iter().filter(|cell| cell.class() != 0).count() >= cells.len() {
            self.other_sizes.push(lattice);
        } else if cells.iter().any(|cell| cell.digit().is_some()) || is_decorated(&cells) {
            self.unread.push(lattice);
        }
    }

    /// A square of another size that shows no boxes may be a jigsaw, or any table.
    fn examine_unboxed(&mut self, lattice: Lattice) {
        let (side, (across, down)) = (lattice.rows, lattice.steps());
        let mut known = self.unread.iter().chain(self.grids.iter().map(|grid| &grid.lattice));
        if !(0.85..1.18).contains(&(across.length() / down.length()))
            || known.any(|other| other.overlaps(&lattice))
        {
            return;
        }
        let cells = sightings(self.pyramid, &lattice, 1.0);
        let classes: Vec<usize> = cells.iter().map(Sighting::class).collect();
        let filled = || (0..cells.len()).filter(|&cell| classes[cell] != 0);
        let in_line = |a: usize, b: usize| a != b && (a / side == b / side || a % side == b % side);
        let is_amiss = |&cell: &usize| match classes[cell] {
            OTHER => side < OTHER,
            digit => digit > side || filled().any(|it| classes[it] == digit && in_line(cell, it)),
        };
        let digits = filled().filter(|&cell| classes[cell] != OTHER).count();
        if 8 * filled().filter(is_amiss).count() <= digits
            && (2 * digits > side || is_decorated(&cells))
        {
            self.unread.push(lattice);
        }
    }

    fn finish(mut self) -> GridsOfPicture {
        let mut found: Vec<Lattice> = self.grids.iter().map(|grid| grid.lattice.clone()).collect();
        found.extend(self.other_sizes.iter().cloned());
        let mut unread = Vec::new();
        let puzzles = self.grids.iter().filter(|grid| grid.is_puzzle() && !grid.is_full());
        let smallest = puzzles.map(|grid| grid.lattice.cell_side()).reduce(f32::min).unwrap_or(0.0);
        let is_full_size = |lattice: &Lattice| lattice.cell_side() > ANSWER_SCALE * smallest;
        let blank = self.blank.filter(|_| found.is_empty() && self.unread.is_empty());
        for lattice in self.unread.into_iter().chain(blank).filter(is_full_size) {
            let is_inside = lattice.cell_centres().all(|cell| self.pyramid.holds(cell));
            if is_inside && !found.iter().any(|other| other.overlaps(&lattice)) {
                unread.push(lattice.corners());
                found.push(lattice);
            }
        }
        // Beside a puzzle, a full grid is an answer: to it, or to yesterday's.
        if !self.grids.iter().all(Attempt::is_full) {
            self.grids.retain(|grid| !grid.is_full());
        }
        // Beside a whole grid, one that the edge cuts off is not what the picture was taken of.
        if self.grids.iter().any(Attempt::is_whole) {
            let cut = self.grids.extract_if(.., |grid| !grid.is_whole());
            unread.extend(
                cut.filter(|grid| grid.looks_like_a_puzzle() && is_full_size(&grid.lattice))
                    .map(|grid| grid.lattice.corners()),
            );
        }
        let lattices: Vec<Lattice> = self.grids.iter().map(|grid| grid.lattice.clone()).collect();
        let finished = |grid: Attempt| {
            // Grids that share cells, as in a samurai, may need one another.
            let shares_cells =
                |other: &&Lattice| other.cell_centres().any(|it| grid.lattice.holds(it));
            let is_joined = !grid.is_puzzle() && lattices.iter().filter(shares_cells).count() > 1;
            let reading = grid.finish(self.picture);
            GridReading { variant: reading.variant || is_joined, ..reading }
        };
        let named = |lattice: Lattice| OtherSize { corners: lattice.corners(), size: lattice.rows };
        let grids = in_upright_order(self.grids, |grid| &grid.lattice).into_iter();
        let other_sizes = in_upright_order(self.other_sizes, |lattice| lattice).into_iter();
        GridsOfPicture {
            grids: grids.map(finished).collect(),
            other_sizes: other_sizes.map(named).collect(),
            unread,
        }
    }
}

/// Whether a fifth of the cells plainly hold a cage, line or dot.
fn is_decorated(cells: &[Sighting]) -> bool {
    5 * cells.iter().filter(|cell| cell.decorated > 3.0).count() >= cells.len()
}

/// In reading order, as the page is seen when its grids are upright.
fn in_upright_order<T>(mut grids: Vec<T>, lattice: impl Fn(&T) -> &Lattice) -> Vec<T> {
    let right = point::mean(grids.iter().map(|grid| lattice(grid).steps().0));
    let right = right * (1.0 / right.length().max(f32::MIN_POSITIVE));
    in_reading_order(&mut grids, |grid| {
        let (lattice, centre) = (lattice(grid), lattice(grid).centre());
        let side = f64::from(lattice.cell_side()) * lattice.rows as f64;
        Rect::from_center_size((right.dot(centre), right.cross(centre)), (side, side))
    });
    grids
}
