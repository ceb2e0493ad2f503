//! Originals that share with a suspect nearly all the givens of the sparser of the two.

use std::array::from_fn;
use std::ops::Range;

use samedoku_solver::collection::{KeptProbe, Outline};
use samedoku_solver::sudoku::{CELLS, Grid};

use super::{Filter, FilterRun};
use crate::check::candidates::{Candidates, Test};
use crate::check::depth::Depth;
use crate::check::suspect::Suspect;
use crate::part::Part;

pub struct KeptGivens {
    suspects: Vec<(usize, Grid)>,
    /// The fewest shared givens that count, by the suspect's givens and the original's.
    fewest: Vec<[Option<u8>; CELLS + 1]>,
    lost: usize,
}

impl KeptGivens {
    /// The filter, unless `depth` leaves it out.
    pub fn new(suspects: &[Suspect], depth: Depth) -> Option<Self> {
        let lost = depth.lost_givens?;
        let row = |ours| from_fn(|theirs| depth.fewest_kept(ours, theirs).map(|kept| kept as u8));
        let grids = suspects
            .iter()
            .enumerate()
            .filter_map(|(number, suspect)| Some((number, suspect.givens?)));
        Some(Self { suspects: grids.collect(), fewest: (0..=CELLS).map(row).collect(), lost })
    }
}

impl Filter<Candidates> for KeptGivens {
    fn cost(&self) -> f64 {
        (12 * self.lost.pow(2) * self.suspects.len()) as f64
    }

    fn start<'a>(&'a self, part: &'a Part) -> Box<dyn FilterRun<Candidates> + 'a> {
        let outlines = part.forms().grids.grids().map(|grid| Outline::new(&grid)).collect();
        Box::new(KeptGivensRun { filter: self, part, outlines, done: 0, current: None })
    }
}

struct KeptGivensRun<'a> {
    filter: &'a KeptGivens,
    part: &'a Part<'a>,
    outlines: Vec<Outline>,
    /// The suspects that have met every original.
    done: usize,
    /// The next suspect, and the originals that it has still to meet.
    current: Option<(KeptProbe, Range<usize>)>,
}

impl FilterRun<Candidates> for KeptGivensRun<'_> {
    fn step(&mut self, found: &mut Candidates) -> Option<f64> {
        let (suspect, grid) = self.filter.suspects.get(self.done)?;
        let wanted =
            0..self.part.forms().before(found.end_for(*suspect).saturating_sub(self.part.first));
        let (probe, forms) = self.current.get_or_insert_with(|| (KeptProbe::new(grid), wanted));
        let fewest = &self.filter.fewest[grid.givens()];
        for (form, kept) in probe.sift(&self.part.forms().grids, &self.outlines, forms, fewest) {
            let rank = commonness(kept, [grid.givens(), self.outlines[form].givens()]);
            found.offer_form(*suspect, Test::KeptGivens, (self.part, form), rank);
        }
        if Range::is_empty(forms) {
            self.current = None;
            self.done += 1;
        }
        Some(self.done as f64 / self.filter.suspects.len() as f64)
    }
}

/// The logarithm of how many ways chance has to make so many givens agree, up to a constant.
fn commonness(kept: usize, [one, other]: [usize; 2]) -> f64 {
    let ways = |n: usize| ((one - n) * (other - n)) as f64 / ((n + 1) * (CELLS - n) * 9) as f64;
    (0..kept).map(|n| ways(n).ln()).sum()
}
