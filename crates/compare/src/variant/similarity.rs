//! Whether one puzzle is a disguise of another, exactly and at every size.
//!
//! Lines are placed one by one, a row and a column in turn. Each placed line gets a colour of its
//! own in both puzzles, and refining the colours then leaves few choices for the rest.

use samedoku_puzzle::{Both, Disguise, Puzzle};
use samedoku_solver::bits::bits;

use super::axis::Axis;
use super::colouring::{COLUMNS, Colours, ROWS, Structure, first_colours, palette};
use super::fit::{Fit, fits};
use super::hash;
use super::piece::clue_count;

/// A disguise that turns the original into the suspect, with its global rules, if there is one.
/// It is a turn or a mirror where one will do.
pub fn similarity(puzzles: &Both<Puzzle>) -> Option<Disguise> {
    let totals = |puzzle: &Puzzle| (puzzle.size(), puzzle.given_count(), clue_count(puzzle));
    if totals(&puzzles.original) != totals(&puzzles.suspect) {
        return None;
    }
    let fits = fits(puzzles);
    let mirrored = |mirroring: usize| {
        fits.iter().find_map(|fit| {
            let [rows, columns] = &fit.mirrorings()[mirroring];
            proof(fit, rows, columns)
        })
    };
    let loose = || fits.iter().filter(|fit| !fit.freedom.is_rigid()).find_map(Placing::search);
    (0..4).find_map(mirrored).or_else(loose)
}

fn proof(fit: &Fit, rows: &[u8], columns: &[u8]) -> Option<Disguise> {
    fit.score(rows, columns, 2 * (fit.fixed.given_count() + fit.fixed_pieces.len()) as i16)?;
    let (moved, disguise) = fit.outcome(rows, columns);
    moved?.is_drawn_like(&fit.fixed).then_some(disguise)
}

struct Placing<'a> {
    fit: &'a Fit,
    moving: Structure,
    fixed: Structure,
    /// The moving lines that can change places, and so need only one try, have the same colour here.
    twins: Colours,
    orders: [Vec<u8>; 2],
}

impl<'a> Placing<'a> {
    fn search(fit: &'a Fit) -> Option<Disguise> {
        let has_same_rules = fit.moving.rules().global().len() == fit.fixed.rules().global().len()
            && fit.moving.regions().box_shape() == fit.fixed.regions().box_shape();
        if !has_same_rules {
            return None;
        }
        let [moving, fixed] = [&fit.moving, &fit.fixed].map(Structure::of);
        let twins = twins(fit, &Structure::with_kinds(&fit.moving));
        let mut placing = Self { fit, moving, fixed, twins, orders: Default::default() };
        let first = first_colours(fit.relabels());
        placing.refine_and_go_on(first, first)
    }

    fn refine_and_go_on(&mut self, moving: Colours, fixed: Colours) -> Option<Disguise> {
        let (moving, fixed) = (self.moving.refined(moving), self.fixed.refined(fixed));
        if palette(&moving) == palette(&fixed) { self.go_on(moving, fixed) } else { None }
    }

    fn go_on(&mut self, moving: Colours, fixed: Colours) -> Option<Disguise> {
        let [rows, columns] = &self.orders;
        if columns.len() == self.fit.side() {
            return proof(self.fit, rows, columns);
        }
        let axis = if rows.len() == columns.len() { ROWS } else { COLUMNS };
        let place = self.orders[axis].len();
        let colour = fixed[axis][place];
        let is_alone = fixed[axis].iter().filter(|&&other| other == colour).count() == 1;
        let lines = axes(self.fit)[axis].successors(&self.orders[axis]);
        let mut tried = Vec::new();
        for line in bits(lines).filter(|&line| moving[axis][line] == colour) {
            if tried.contains(&self.twins[axis][line]) {
                continue;
            }
            tried.push(self.twins[axis][line]);
            self.orders[axis].push(line as u8);
            let found = if is_alone {
                self.go_on(moving, fixed)
            } else {
                let (mut moving, mut fixed, own) = (moving, fixed, hash::pair(colour, 0));
                (moving[axis][line], fixed[axis][place]) = (own, own);
                self.refine_and_go_on(moving, fixed)
            };
            if found.is_some() {
                return found;
            }
            self.orders[axis].pop();
        }
        None
    }
}

fn axes(fit: &Fit) -> [Axis; 2] {
    [fit.freedom.rows, fit.freedom.columns]
}

/// Two lines are twins if neither is bound, both hold the same, and so do their bands.
fn twins(fit: &Fit, structure: &Structure) -> Colours {
    let mut twins = Colours::default();
    for (axis, lines) in axes(fit).into_iter().enumerate() {
        let mut colours: Colours = [std::array::from_fn(|index| 1 + index as u64); 3];
        for line in (0..lines.side).filter(|&line| lines.partners(line) == 0) {
            colours[axis][line] = 0;
        }
        let contents = structure.round(&colours)[axis];
        for (line, twin) in twins[axis].iter_mut().enumerate().take(lines.side) {
            let band = &contents[line - line % lines.band..][..lines.band];
            *twin = hash::pair(contents[line], hash::sum(band.iter().map(|&it| hash::pair(0, it))));
        }
    }
    twins
}
