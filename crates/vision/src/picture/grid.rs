//! Reads the puzzle in a lattice of 9×9.

use image::RgbImage;
use samedoku_solver::sudoku::solve::Solutions;
use samedoku_solver::sudoku::{CELLS, FEWEST_GIVENS, Grid};

use super::cell::Print;
use super::finder::Ruling;
use super::givens::Givens;
use super::lattice::Lattice;
use super::network::OTHER;
use super::pyramid::Pyramid;
use super::reading::GridReading;
use super::rules::{WEAKEST_CELLS, settle};
use super::sighting::{Sighting, upright, zoom_for_small_print};
use super::straighten;
use super::style::PrintStyle;

/// A grid is plainly a variant if so many cells hold a cage, line or dot at these log odds. A crease
/// can pass for a shorter line.
const PLAINLY_DECORATED: (usize, f32) = (6, 3.0);
/// Less will do if its givens leave several solutions, as those of most variants do.
const LIKELY_DECORATED: (usize, f32) = (3, 0.0);
/// Fewer digits than this make no classic puzzle worth a look.
const FEWEST_DIGITS: usize = 8;
/// A grid with so many marks that gives no puzzle is a table of hints, or an answer.
const MANY_MARKS: usize = 45;
/// A grid with so many digits that reads badly is an answer.
const FULLEST_PUZZLE: usize = 60;
/// To lack a single solution is as bad as so many doubts, and then to lack lines is as bad again.
const FLAW_IN_DOUBTS: usize = 20;
/// A ruled grid has this share of its lines.
const RULED: f32 = 0.8;
/// Neighbours whose paper differs by so many levels differ by design, and not by a shadow.
const SHADE: f32 = 18.0;
/// Captions put no more digits than this into the cells around a grid.
const MOST_IN_CAPTIONS: usize = 4;
/// A cell is in view if the picture holds this much of it on each side of its middle.
const IN_VIEW: f32 = 0.3;

/// One reading of a lattice, which may prove to be no Sudoku.
pub struct Attempt {
    pub lattice: Lattice,
    /// Without its cut-out.
    reading: GridReading,
    /// The cells that hold something other than a digit, or lie outside the picture.
    strays: usize,
    /// Whether nearly all its lines are drawn.
    is_ruled: bool,
    has_boxes: bool,
    /// Whether empty cells of one box differ in shade.
    is_shaded: bool,
    /// Whether any cells of one box do, and not as in a shadow.
    is_tinted: bool,
    has_traces: bool,
    /// The cells that have ink near their middle, legible or not.
    marks: usize,
    /// The cells that the picture's edge cuts off.
    cut_off: Vec<usize>,
}

impl Attempt {
    pub fn new(picture: &RgbImage, pyramid: &Pyramid, lattice: &Lattice) -> Self {
        Self::among(1, picture, pyramid, lattice)
    }

    /// One of so many grids that share cells, and so may need one another to be solved.
    pub fn among(joined: usize, picture: &RgbImage, pyramid: &Pyramid, lattice: &Lattice) -> Self {
        let plain = Self::enlarged(joined, picture, pyramid, lattice, 1.0);
        let may_be_small_print = plain.is_ruled && (plain.faults() > 0 || !plain.is_puzzle());
        let zoom = may_be_small_print.then(|| zoom_for_small_print(pyramid, lattice)).flatten();
        // Enlarged, pencil marks pass for digits, but they make no puzzle.
        let enlarged = zoom.map(|zoom| Self::enlarged(joined, picture, pyramid, lattice, zoom));
        let is_better =
            |it: &Self| it.is_puzzle() && (!plain.is_puzzle() || it.faults() < plain.faults());
        enlarged.filter(is_better).unwrap_or(plain)
    }

    fn enlarged(
        joined: usize,
        picture: &RgbImage,
        pyramid: &Pyramid,
        lattice: &Lattice,
        zoom: f32,
    ) -> Self {
        let (lattice, sightings) = upright(pyramid, lattice, zoom);
        let ruling = Ruling::of(pyramid, &lattice);
        let style = |(cell, sighting)| PrintStyle::of(picture, &lattice, cell, sighting, zoom);
        let styles: Vec<PrintStyle> = sightings.iter().enumerate().map(style).collect();
        let givens = Givens::of(&sightings, &styles);
        let is_decorated = |(cells, odds): (usize, f32)| {
            sightings.iter().filter(|cell| cell.decorated > odds).count() >= cells
        };
        let settled = settle(&givens.odds, joined > 1 || is_decorated(PLAINLY_DECORATED));
        let is_jigsaw = settled.solutions.unique().is_none() && ruling.is_jigsaw();
        let variant = is_jigsaw
            || is_decorated(PLAINLY_DECORATED)
            || settled.solutions == Solutions::Several && is_decorated(LIKELY_DECORATED);

        let is_stray =
            |(centre, cell): (_, &Sighting)| !pyramid.holds(centre) || cell.class() == OTHER;
        let strays: Vec<bool> = lattice.cell_centres().zip(&sightings).map(is_stray).collect();
        let is_doubt =
            |cell: &usize| settled.doubts[*cell] || strays[*cell] || givens.doubts.contains(cell);
        let entered = givens.entries.iter();
        let reading = GridReading {
            corners: lattice.corners(),
            givens: settled.givens,
            with_entries: entered
                .fold(settled.givens, |grid, digit| grid.with(digit.cell, digit.value)),
            doubts: (0..CELLS).filter(is_doubt).collect(),
            variant,
            has_left_out: false,
            joined,
            solutions: settled.solutions,
            cut_out: Vec::new(),
        };
        let strays = strays.iter().filter(|&&stray| stray).count();
        let is_in_view = |cell: &usize| {
            let (x, y) = ((cell % 9) as f32 + 0.5, (cell / 9) as f32 + 0.5);
            let sides = [(x - IN_VIEW, y), (x + IN_VIEW, y), (x, y - IN_VIEW), (x, y + IN_VIEW)];
            sides.iter().all(|&(x, y)| pyramid.holds(lattice.at(x, y)))
        };
        Self {
            marks: sightings.iter().filter(|cell| cell.class() != 0 || cell.peak() > 0.5).count(),
            has_traces: is_decorated((1, 0.0)),
            is_shaded: is_shaded(&reading.with_entries, &styles),
            is_tinted: is_tinted(&styles),
            cut_off: (0..CELLS).filter(|cell| !is_in_view(cell)).collect(),
            lattice,
            reading,
            strays,
            is_ruled: ruling.drawn_share(0, 0) >= RULED,
            has_boxes: is_jigsaw || ruling.has_boxes(0, 0, 3, 3),
        }
    }

    /// Whether this is a Sudoku, rather than a table, a crossword or a hint grid. The less its
    /// lines say so, the more its digits must.
    pub fn is_sudoku(&self) -> bool {
        let GridReading { givens, variant, .. } = &self.reading;
        let (digits, clashes) = (givens.givens(), clashes(givens));
        let is_orderly = 3 * clashes <= digits;
        if self.is_puzzle() {
            self.strays <= digits / 2
        } else if self.is_ruled_in_boxes() {
            let most_strays = if is_orderly { 9.min(2 + digits / 3) } else { 2 };
            self.strays <= most_strays && (*variant || digits >= FEWEST_DIGITS)
        } else if self.is_ruled {
            self.strays <= 3 && digits >= FEWEST_GIVENS && is_orderly
        } else {
            self.strays == 0 && digits >= FEWEST_GIVENS && clashes <= 3
        }
    }

    /// Whether its givens have one solution by the classic rules.
    pub fn is_puzzle(&self) -> bool {
        self.reading.solutions.unique().is_some()
    }

    /// Whether it is a sound puzzle in boxes, read with no doubt, and shows no trace of a clue.
    pub fn is_plainly_classic(&self, pyramid: &Pyramid) -> bool {
        let GridReading { variant, doubts, .. } = &self.reading;
        self.is_puzzle()
            && doubts.is_empty()
            && !variant
            && !self.has_traces
            && !self.is_tinted
            && (self.has_boxes || !self.is_ruled)
            && digits_around(pyramid, &self.lattice) <= MOST_IN_CAPTIONS
    }

    /// Notes that the grid shows more than its givens. Clues were plain to see in these cells.
    pub fn leave_out(&mut self, cells: &[usize]) {
        let GridReading { doubts, has_left_out, .. } = &mut self.reading;
        *doubts = (0..CELLS).filter(|cell| doubts.contains(cell) || cells.contains(cell)).collect();
        *has_left_out = true;
    }

    /// Apps shade cells too, so that counts only where a clear reading makes no classic puzzle.
    pub fn is_variant(&self) -> bool {
        let GridReading { variant, solutions, doubts, joined, .. } = &self.reading;
        *variant
            || self.is_shaded
                && *joined == 1
                && *solutions == Solutions::Several
                && doubts.len() <= WEAKEST_CELLS
    }

    pub fn is_ruled_in_boxes(&self) -> bool {
        self.is_ruled && self.has_boxes
    }

    /// Whether it is ruled as a Sudoku, not filled, and shows any trace of a clue.
    pub fn is_a_frame(&self) -> bool {
        self.has_traces && self.is_ruled_in_boxes() && self.marks < MANY_MARKS
    }

    pub fn is_whole(&self) -> bool {
        self.cut_off.is_empty()
    }

    /// Whether it looks like a puzzle, whatever came of reading it: ruled as one, nearly all in
    /// view, and neither blank nor filled.
    pub fn looks_like_a_puzzle(&self) -> bool {
        self.is_ruled
            && (self.has_boxes || self.reading.variant)
            && self.cut_off.len() <= 9
            && (self.reading.variant || self.marks >= FEWEST_DIGITS / 2)
            && self.marks < MANY_MARKS
    }

    fn is_sound(&self) -> bool {
        let GridReading { variant, joined, givens, .. } = &self.reading;
        self.is_puzzle() || (*variant || *joined > 1) && givens.obeys_rules()
    }

    /// Of two attempts at one grid, the one with fewer is the better.
    pub fn faults(&self) -> usize {
        let GridReading { doubts, with_entries, .. } = &self.reading;
        if self.is_sound() {
            // Only the right lattice gives so many digits that obey the rules, whichever of them are givens.
            let is_surely_placed =
                with_entries.givens() >= FULLEST_PUZZLE && with_entries.obeys_rules();
            return doubts.len().min(if is_surely_placed { FLAW_IN_DOUBTS - 1 } else { CELLS });
        }
        // Few doubts say nothing for an unsound reading: a wrong lattice may miss the hard cells.
        FLAW_IN_DOUBTS * (1 + usize::from(!self.is_ruled))
    }

    /// Whether it is an answer rather than a puzzle. Answers are printed small, and read badly.
    pub fn is_full(&self) -> bool {
        let GridReading { with_entries, doubts, .. } = &self.reading;
        let is_blank = |cell: &usize| {
            with_entries.cells()[*cell] == 0
                && !doubts.contains(cell)
                && !self.cut_off.contains(cell)
        };
        (0..CELLS).filter(is_blank).count() <= 3
            || with_entries.givens() >= FULLEST_PUZZLE && !with_entries.obeys_rules()
    }

    /// The better of two attempts at one place, or the first of two as good. Where both are sound
    /// and nearly agree, the cells in which they differ are doubts.
    pub fn better(self, other: Self) -> Self {
        let (mut best, worse) =
            if other.faults() < self.faults() { (other, self) } else { (self, other) };
        best.reading.has_left_out |= worse.reading.has_left_out;
        let (own, others) = (best.reading.givens, worse.reading.givens);
        if worse.is_sound() && own.differences(&others) <= 3 {
            let differs = |cell: &usize| {
                own.cells()[*cell] != others.cells()[*cell] && !worse.reading.doubts.contains(cell)
            };
            best.reading.doubts = (0..CELLS)
                .filter(|cell| best.reading.doubts.contains(cell) || differs(cell))
                .collect();
        }
        best
    }

    pub fn finish(self, picture: &RgbImage) -> GridReading {
        let cut_out = straighten::cut_out(picture, &self.lattice);
        GridReading { cut_out, variant: self.is_variant(), ..self.reading }
    }
}

fn is_shaded(digits: &Grid, styles: &[PrintStyle]) -> bool {
    let beside = (0..CELLS).filter(|cell| cell % 3 < 2).map(|cell| (cell, cell + 1));
    let below = (0..CELLS).filter(|cell| cell / 9 % 3 < 2).map(|cell| (cell, cell + 9));
    // Some books shade their givens.
    let mut empty =
        beside.chain(below).filter(|&(a, b)| digits.cells()[a] + digits.cells()[b] == 0);
    empty.any(|(a, b)| {
        styles[a].paper.iter().zip(styles[b].paper).any(|(a, b)| (a - b).abs() > SHADE)
    })
}

/// A shadow changes about as much from one cell to the next as from that to the third.
fn is_tinted(styles: &[PrintStyle]) -> bool {
    let across = (0..CELLS).filter(|cell| cell % 3 == 1).map(|cell| (cell, 1));
    let down = (0..CELLS).filter(|cell| cell / 9 % 3 == 1).map(|cell| (cell, 9));
    across.chain(down).any(|(cell, step)| {
        let [a, b, c] = [cell - step, cell, cell + step].map(|cell| styles[cell].paper);
        (0..3).any(|channel| (a[channel] - 2.0 * b[channel] + c[channel]).abs() > SHADE)
    })
}

/// The cells next to a grid that hold a digit or a longer number.
fn digits_around(pyramid: &Pyramid, lattice: &Lattice) -> usize {
    let sides = [(0, -1, 9, 1), (0, 9, 9, 1), (-1, 0, 1, 9), (9, 0, 1, 9)];
    let strips = sides.map(|(left, top, columns, rows)| lattice.window(left, top, columns, rows));
    let cells: Vec<_> = strips.iter().flat_map(|it| straighten::cells(pyramid, it, 1.0)).collect();
    let print = Print::of(&cells);
    let inked = cells.iter().filter(|cell| cell.contrast(print).abs() > 2.0 * SHADE);
    inked.filter(|cell| Sighting::of(cell, print).class() != 0).count()
}

fn clashes(grid: &Grid) -> usize {
    grid.conflicts().iter().filter(|&&clashes| clashes).count()
}
