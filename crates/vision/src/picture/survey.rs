//! Goes through a picture's lattices, and keeps the best reading of each grid.

use image::RgbImage;

use super::choice;
use super::finder::{self, Ruling, Seed};
use super::grid::Attempt;
use super::lattice::Lattice;
use super::network::OTHER;
use super::point::Point;
use super::pyramid::Pyramid;
use super::reading::{GridReading, GridsOfPicture, VariantReading};
use super::sighting::{Sighting, sightings};
use super::variant::Verdict;
use crate::order::in_upright_order;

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
    variants: Vec<(Lattice, VariantReading)>,
    /// The grids that overlap, where there is no more to find.
    closed: Vec<Lattice>,
    /// What seems to be another kind of puzzle. Only a sound classic overrules that.
    foreign: Vec<Lattice>,
    /// Sudokus of other sizes that gave no reading.
    other_sizes: Vec<Lattice>,
    /// What looks like a puzzle, but gave none. A later seed may yet explain it.
    unread: Vec<Lattice>,
    /// A grid that seems nearly blank, or whose clues make nothing. If that is all there is, it was missed.
    blank: Option<Lattice>,
}

pub fn survey(picture: &RgbImage, pyramid: &Pyramid) -> GridsOfPicture {
    let mut survey = Survey {
        picture,
        pyramid,
        tried: vec![],
        grids: vec![],
        variants: vec![],
        closed: vec![],
        foreign: vec![],
        other_sizes: vec![],
        unread: vec![],
        blank: None,
    };
    let mut seeds = finder::seeds(pyramid).into_iter();
    for _ in 0..MOST_SEEDS {
        let Some(seed) = seeds.find(|seed| survey.needs(seed)) else { break };
        if !survey.take_overlapping(seed.overlapping(pyramid)) {
            seed.squares(pyramid).into_iter().for_each(|square| survey.examine(square, &seed));
        }
    }
    survey.finish()
}

impl Survey<'_> {
    fn needs(&self, seed: &Seed) -> bool {
        let centre = seed.centre();
        let mut there = self.grids.iter().filter(|grid| grid.lattice.holds(centre));
        let has_variant = self
            .variants
            .iter()
            .any(|(lattice, reading)| lattice.holds(centre) && !may_be_classic(reading));
        !self.is_settled(centre)
            && (!has_variant || matches!(seed, Seed::Patches(_)))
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
        let is_done = |(lattice, reading): &&(Lattice, VariantReading)| {
            reading.is_confirmed
                || reading.doubts.len() <= lattice.rows
                || self.attempts_at(lattice) >= 2
        };
        let variants = self
            .variants
            .iter()
            .filter(is_done)
            .filter(|it| !may_be_classic(&it.1))
            .map(|(lattice, _)| lattice);
        self.tried.len() >= MOST_ATTEMPTS
            || settled
                .map(|grid| &grid.lattice)
                .chain(variants)
                .chain(&self.closed)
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
            || self.other_sizes.iter().chain(&self.closed).any(|other| other.overlaps(&lattice))
        {
            return;
        }
        self.tried.push(lattice.clone());
        let mut classic =
            (lattice.rows == 9).then(|| Attempt::new(self.picture, self.pyramid, &lattice));
        if self.take_variant(&lattice, classic.as_mut(), seed) {
            return;
        }
        let Some(attempt) = classic else {
            return match Ruling::of(self.pyramid, &lattice).has_any_boxes() {
                true => self.examine_other_size(lattice),
                false => self.examine_unboxed(lattice),
            };
        };
        let stands = |(other, reading): &(Lattice, VariantReading)| {
            let is_overruled = may_be_classic(reading) && attempt.is_puzzle();
            other.overlaps(&lattice) && !is_part(other, reading, &lattice) && !is_overruled
        };
        if self.variants.iter().any(stands) {
            return;
        }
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

    /// Whether the lattice proves to be a variant, or a puzzle of another kind.
    fn take_variant(
        &mut self,
        lattice: &Lattice,
        classic: Option<&mut Attempt>,
        seed: &Seed,
    ) -> bool {
        let is_sound = |grid: &Attempt| grid.is_puzzle() && grid.lattice.rows >= lattice.rows;
        let is_ruled = match seed {
            Seed::Patches(_) => true,
            Seed::Boxes(_) => classic.as_ref().is_some_and(|it| it.is_ruled_in_boxes()),
            Seed::Glyphs(_) => false,
        };
        if !is_ruled
            || self.grids.iter().any(|grid| is_sound(grid) && grid.lattice.overlaps(lattice))
        {
            return false;
        }
        let reading = match choice::variant(self.picture, self.pyramid, lattice, classic) {
            Verdict::Sudoku(reading) => reading,
            Verdict::OtherPuzzle => {
                self.foreign.push(lattice.clone());
                return true;
            }
            Verdict::Unread => {
                self.blank = Some(lattice.clone());
                return false;
            }
            Verdict::Nothing => return false,
        };
        let is_better = |(other, rival): &(Lattice, VariantReading)| {
            other.overlaps(lattice)
                && (other.rows > lattice.rows
                    || other.rows == lattice.rows && rival.faults() <= reading.faults())
        };
        if !self.variants.iter().any(is_better) {
            self.variants.retain(|(other, _)| !other.overlaps(lattice));
            self.grids.retain(|grid| !grid.lattice.overlaps(lattice));
            self.variants.push((lattice.clone(), reading));
        }
        true
    }

    /// Takes grids that share cells, if they are all Sudokus.
    fn take_overlapping(&mut self, joined: Vec<Lattice>) -> bool {
        let attempt =
            |square: &Lattice| Attempt::among(joined.len(), self.picture, self.pyramid, square);
        let attempts: Vec<Attempt> = joined.iter().map(attempt).collect();
        if joined.is_empty() || !attempts.iter().all(Attempt::is_sudoku) {
            return false;
        }
        self.grids.retain(|grid| !joined.iter().any(|square| square.overlaps(&grid.lattice)));
        self.grids.extend(attempts);
        self.closed.extend(joined);
        true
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
        let is_foreign = |lattice: &Lattice| self.foreign.iter().any(|it| it.overlaps(lattice));
        self.grids.retain(|grid| grid.is_puzzle() || !is_foreign(&grid.lattice));
        let mut found: Vec<Lattice> = self.grids.iter().map(|grid| grid.lattice.clone()).collect();
        found.extend(
            self.variants
                .iter()
                .map(|(lattice, _)| lattice)
                .chain(&self.closed)
                .chain(&self.foreign)
                .cloned(),
        );
        self.variants
            .retain(|(lattice, _)| !self.grids.iter().any(|grid| grid.lattice.overlaps(lattice)));
        self.unread.splice(0..0, self.other_sizes);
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
        let is_full = |(lattice, reading): &(Lattice, VariantReading)| {
            let cells = lattice.cell_centres().zip(&reading.with_entries);
            let blanks = cells.filter(|&(centre, &digit)| digit == 0 && self.pyramid.holds(centre));
            blanks.count() <= lattice.rows / 3
        };
        if !self.grids.iter().all(Attempt::is_full) || !self.variants.iter().all(is_full) {
            self.grids.retain(|grid| !grid.is_full());
            self.variants.retain(|variant| !is_full(variant));
        }
        // Beside a whole grid, one that the edge cuts off is not what the picture was taken of.
        let is_whole = |lattice: &Lattice| lattice.cell_centres().all(|it| self.pyramid.holds(it));
        if self.grids.iter().any(Attempt::is_whole)
            || self.variants.iter().any(|it| is_whole(&it.0))
        {
            let cut = self.variants.extract_if(.., |(lattice, _)| !is_whole(lattice));
            unread.extend(cut.filter(|it| is_full_size(&it.0)).map(|it| it.0.corners()));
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
            GridReading { variant: reading.variant || is_joined && reading.joined == 1, ..reading }
        };
        let mut grids: Vec<GridReading> = self.grids.into_iter().map(finished).collect();
        let mut variants: Vec<VariantReading> = self.variants.into_iter().map(|it| it.1).collect();
        in_upright_order(&mut grids, |grid| grid.corners);
        in_upright_order(&mut variants, |variant| variant.corners);
        GridsOfPicture { grids, variants, unread }
    }
}

/// Whether it could be a soiled classic, which another fit may yet read soundly.
fn may_be_classic(reading: &VariantReading) -> bool {
    let puzzle = &reading.puzzle;
    !reading.is_confirmed && puzzle.regions().are_usual() && puzzle.searchable_givens().is_some()
}

/// Whether a small variant is only a corner of a larger grid, which the finder had cut short.
fn is_part(small: &Lattice, reading: &VariantReading, large: &Lattice) -> bool {
    small.rows < large.rows && !reading.is_confirmed
}

/// Whether a fifth of the cells plainly hold a cage, line or dot.
fn is_decorated(cells: &[Sighting]) -> bool {
    5 * cells.iter().filter(|cell| cell.decorated > 3.0).count() >= cells.len()
}
