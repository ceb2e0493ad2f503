//! What is left of a grid when the order of lines within bands and stacks, and the names of the
//! digits, are forgotten.
//!
//! Each box has a *shape*: its layout, whatever the order of its rows and columns. Each two boxes
//! have a *link*: a hash of how their givens relate, which depends on no other box. A disguise
//! only moves shapes and links about, in one of 72 arrangements.

use std::sync::LazyLock;

use fearless_simd::{Level, dispatch};

use super::arrangements::{BOXES, LINKS, link};
use crate::sudoku::Grid;
use crate::sudoku::shapes::{SHAPE_TABLES, Shapes};

/// The nine shapes, the 36 links, a mark, and zeros up to a whole number of vectors.
#[derive(Clone, Copy, Debug)]
#[repr(align(16))]
pub struct Signature(pub [u8; 48]);

impl Signature {
    #[inline(always)]
    pub fn shapes(&self) -> &[u8] {
        &self.0[..BOXES]
    }

    #[inline(always)]
    pub fn links(&self) -> &[u8] {
        &self.0[BOXES..BOXES + LINKS]
    }

    /// Whether every box holds all nine digits.
    #[inline(always)]
    pub fn is_complete(&self) -> bool {
        self.0[BOXES + LINKS] != 0
    }
}

/// For each set of digits in a line of a box: a bit for each two of them, and one for each that
/// is not alone.
pub static NEIGHBOURS: LazyLock<[u64; 512]> = LazyLock::new(|| {
    std::array::from_fn(|digits| {
        let members = || (0..9).filter(move |digit| digits >> digit & 1 == 1);
        let pairs = members().flat_map(|high| members().map(move |low| (low, high)));
        let bits = |(low, high)| 1 << link(low, high) | 1 << (LINKS + low) | 1 << (LINKS + high);
        pairs.filter(|(low, high)| low < high).map(bits).fold(0, |all, bits: u64| all | bits)
    })
});

/// The three rows, or the three columns, of one box.
#[derive(Clone, Copy, Default)]
struct Lines {
    /// Which digits share a line.
    neighbours: u64,
    /// Three bits for each line, as many of them set as it has different digits.
    fullness: u32,
}

#[derive(Clone, Copy, Default)]
struct BoxFacts {
    digits: u32,
    rows: Lines,
    columns: Lines,
}

/// The signature of each grid.
pub fn signatures(grids: impl ExactSizeIterator<Item = Grid>) -> Vec<Signature> {
    let (shapes, neighbours) = (&*SHAPE_TABLES, &*NEIGHBOURS);
    let mut all = Vec::with_capacity(grids.len());
    // No vectors here: the dispatch is for the instruction that counts bits.
    dispatch!(Level::new(), _ => {
        for grid in grids {
            all.push(signature(&grid, shapes, neighbours));
        }
    });
    all
}

#[inline(always)]
fn signature(grid: &Grid, shapes: &Shapes, neighbours: &[u64; 512]) -> Signature {
    let mut bytes = [0; 48];
    let mut boxes = [BoxFacts::default(); BOXES];
    for (place, facts) in boxes.iter_mut().enumerate() {
        let (mut layout, mut rows, mut columns) = (0, [0; 3], [0; 3]);
        for cell in 0..9 {
            let digit = grid.at(place / 3 * 3 + cell / 3, place % 3 * 3 + cell % 3);
            layout |= usize::from(digit != 0) << cell;
            rows[cell / 3] |= 1 << digit;
            columns[cell % 3] |= 1 << digit;
        }
        bytes[place] = shapes.of_layout[layout];
        *facts = BoxFacts {
            digits: (rows[0] | rows[1] | rows[2]) >> 1,
            rows: lines(rows, neighbours),
            columns: lines(columns, neighbours),
        };
    }
    for high in 1..BOXES {
        for low in 0..high {
            let (one, other) = (&boxes[low], &boxes[high]);
            let side_by_side = if low / 3 == high / 3 {
                one.rows.fullness & other.rows.fullness
            } else if low % 3 == high % 3 {
                one.columns.fullness & other.columns.fullness
            } else {
                0
            };
            bytes[BOXES + link(low, high)] = link_hash(one, other, side_by_side);
        }
    }
    bytes[BOXES + LINKS] = boxes.iter().all(|facts| facts.digits == 0x1ff).into();
    Signature(bytes)
}

/// From the cells' values in each line, as sets in which bit 0 stands for empty.
#[inline(always)]
fn lines(values: [u32; 3], neighbours: &[u64; 512]) -> Lines {
    let mut lines = Lines::default();
    for values in values {
        let digits = values >> 1 & 0x1ff;
        lines.neighbours |= neighbours[digits as usize];
        lines.fullness = lines.fullness << 3 | ((1 << digits.count_ones()) - 1);
    }
    lines
}

/// Counts what two boxes have in common. Swapping the boxes, or rows with columns, changes no
/// count; the weights only keep the counts apart.
#[inline(always)]
fn link_hash(one: &BoxFacts, other: &BoxFacts, side_by_side: u32) -> u8 {
    let common = |one: Lines, other: Lines| (one.neighbours & other.neighbours).count_ones();
    let parallel = common(one.rows, other.rows) + common(one.columns, other.columns);
    let crossing = common(one.rows, other.columns) + common(one.columns, other.rows);
    let digits = (one.digits & other.digits).count_ones();
    (digits + 5 * side_by_side.count_ones() + 23 * parallel + 101 * crossing) as u8
}
