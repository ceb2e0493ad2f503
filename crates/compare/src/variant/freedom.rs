//! The disguises that one puzzle allows.

use samedoku_puzzle::{Disguise, Puzzle, Size};
use samedoku_solver::Random;
use serde::{Deserialize, Serialize};

use super::axis::Axis;

/// What may happen to the digits. Each allows all that those before it do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) enum Digits {
    Fixed,
    Reversible,
    Free,
}

/// The line orders and digit maps that a puzzle allows. Any puzzle may be transposed as well.
#[derive(Clone, Copy, Debug)]
pub(super) struct Freedom {
    pub rows: Axis,
    pub columns: Axis,
    pub digits: Digits,
}

impl Freedom {
    pub fn of(puzzle: &Puzzle) -> Self {
        let (size, seams) = (puzzle.size(), puzzle.seams());
        let side = size.side();
        let (height, width) = puzzle.regions().box_shape().unwrap_or((side, side));
        let digits = if !puzzle.depends_on_values() {
            Digits::Free
        } else if Disguise::reversal(size).apply(puzzle).is_some() {
            Digits::Reversible
        } else {
            Digits::Fixed
        };
        Self {
            rows: Axis { side, band: height, bound: seams.rows.into() },
            columns: Axis { side, band: width, bound: seams.columns.into() },
            digits,
        }
    }

    /// Whether the 8 symmetries of the square are its only geometries.
    pub fn is_rigid(&self) -> bool {
        self.rows.is_rigid() && self.columns.is_rigid()
    }

    /// Whether nothing but its boxes holds it back.
    pub fn is_whole(&self) -> bool {
        self.rows.bound == 0 && self.columns.bound == 0 && self.digits == Digits::Free
    }

    /// How many geometries it allows, at most.
    pub fn geometries(&self) -> f64 {
        2.0 * self.rows.orders() * self.columns.orders()
    }
}

/// The disguise with these line orders and new digits, all counted from 0, and no transposing.
pub(crate) fn reordering(rows: &[u8], columns: &[u8], digits: &[u8]) -> Disguise {
    let from_one = |list: &[u8]| list.iter().map(|item| item + 1).collect();
    Disguise::new(false, from_one(rows), from_one(columns), from_one(digits))
        .expect("each list is an order of the lines of one grid")
}

pub(super) fn transposing(size: Size) -> Disguise {
    Disguise::symmetry(size, true, false, false)
}

/// One disguise of a size, then another.
pub(crate) fn joined(first: &Disguise, second: &Disguise) -> Disguise {
    first.then(second).expect("both are of one size")
}

/// A disguise after which the puzzle is solved in the same way. It changes the puzzle if any does.
pub fn random_disguise(puzzle: &Puzzle, random: &mut Random) -> Disguise {
    /// At least one in 16 keeps an indexer's meaning.
    const TRIES: usize = 200;
    let (freedom, size) = (Freedom::of(puzzle), puzzle.size());
    let mut any = || {
        let mut digits: Vec<u8> = (0..size.side() as u8).collect();
        match freedom.digits {
            Digits::Free => random.shuffle(&mut digits),
            Digits::Reversible if random.below(2) == 0 => digits.reverse(),
            _ => {}
        }
        let [rows, columns] = [freedom.rows, freedom.columns].map(|axis| axis.random_order(random));
        let moved = reordering(&rows, &columns, &digits);
        if random.below(2) == 0 { joined(&moved, &transposing(size)) } else { moved }
    };
    let hides = |disguise: &Disguise| {
        disguise.keeps_meaning(puzzle)
            && disguise.apply(puzzle).is_some_and(|disguised| !disguised.is_drawn_like(puzzle))
    };
    (0..TRIES).map(|_| any()).find(hides).unwrap_or_else(|| Disguise::identity(size))
}
