//! The bounds that rule out nearly every pair.
//!
//! For each arrangement of the boxes, the gaps between their shapes add up to a least number of
//! differing cells. And where a link differs, one of its two boxes holds a differing cell, so
//! the cells still to spare must be enough to touch every such link. These two need only
//! signatures. The few arrangements that pass both meet the bound from the digits.

use std::sync::LazyLock;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x16, u8x64};

use super::Block;
use super::arrangements::{
    ARRANGEMENTS, BOXES, ENDS, LINKS, LINKS_AVOIDING, link, source, transposes,
};
use super::digits::{Givens, Holdings};
use super::full_boxes::{self, FullBoxes};
use super::signature::Signature;
use crate::sudoku::Grid;
use crate::sudoku::shapes::{SHAPE_TABLES, SHAPES};

/// The effort of laying out a grid, and of each later bound on one arrangement.
const LAYING_OUT: usize = 500;
const LINKS_BOUND: usize = 1;
const DIGITS_BOUND: usize = 10;
const FULL_BOXES_BOUND: usize = 400;

/// A byte for each arrangement, and some more to fill a vector.
#[derive(Clone, Copy)]
#[repr(align(16))]
struct Lanes([u8; 80]);

/// Where the bytes of a probe's tables come from.
struct Sources {
    /// For each place: the box that comes there, plus 16 if it is transposed.
    boxes: [Lanes; BOXES],
    /// For each arrangement and each byte of a signature: the byte that comes there, with the
    /// transposed shapes standing from [`TRANSPOSED`] on.
    bytes: [[u8; 64]; ARRANGEMENTS],
    /// For each arrangement and each box: the place that it goes to.
    places: [[u8; BOXES]; ARRANGEMENTS],
}

const TRANSPOSED: usize = size_of::<Signature>();

static SOURCES: LazyLock<Sources> = LazyLock::new(|| {
    let mut sources = Sources {
        boxes: [Lanes([0; 80]); BOXES],
        bytes: [[63; 64]; ARRANGEMENTS],
        places: [[0; BOXES]; ARRANGEMENTS],
    };
    for (arrangement, bytes) in sources.bytes.iter_mut().enumerate() {
        let turned = usize::from(transposes(arrangement));
        for (place, byte) in bytes[..BOXES].iter_mut().enumerate() {
            let source = source(arrangement, place);
            sources.boxes[place].0[arrangement] = (source + turned * 16) as u8;
            sources.places[arrangement][source] = place as u8;
            *byte = (source + turned * TRANSPOSED) as u8;
        }
        bytes[BOXES + LINKS] = (BOXES + LINKS) as u8;
        for (byte, &[low, high]) in bytes[BOXES..].iter_mut().zip(&ENDS) {
            *byte = (BOXES + link(source(arrangement, low), source(arrangement, high))) as u8;
        }
    }
    sources
});

/// One grid, laid out to be held against many others.
pub struct Probe {
    /// For each place and each shape that another grid may have there: the gap to our box.
    gaps: [[Lanes; SHAPES]; BOXES],
    /// Our signature in each arrangement.
    arranged: [Signature; ARRANGEMENTS],
    givens: Givens,
    /// What the last sift cost, in units of one pair that its shapes rule out.
    pub effort: usize,
}

impl Probe {
    pub fn new() -> Box<Self> {
        let (gaps, arranged) = ([[Lanes([0; 80]); SHAPES]; BOXES], Signature([0; 48]));
        Box::new(Self {
            gaps,
            arranged: [arranged; ARRANGEMENTS],
            givens: Givens::new(&Grid::EMPTY),
            effort: 0,
        })
    }

    /// Those `candidates`, as places in `others`, that may lie within `most` cells of one grid.
    pub fn sift(
        &mut self,
        (block, ours): (&Block, usize),
        others: &Block,
        candidates: impl ExactSizeIterator<Item = usize>,
        most: usize,
    ) -> Vec<usize> {
        let avoiding = &*LINKS_AVOIDING;
        let most = most.min(u8::MAX.into()) as u8;
        let grid = block.grid(ours);
        self.givens = Givens::new(&grid);
        let (ours, signatures) = (&block.signatures()[ours], others.signatures());
        self.effort = LAYING_OUT + candidates.len();
        let mut kept = Vec::new();
        dispatch!(Level::new(), simd => {
            self.lay_out(simd, ours);
            for candidate in candidates {
                if self.allows(simd, &signatures[candidate], (others, candidate), most, avoiding) {
                    kept.push(candidate);
                }
            }
        });
        if ours.is_complete() && full_boxes::DISTANCES.contains(&most) && kept.len() > 1 {
            self.effort += FULL_BOXES_BOUND * kept.len();
            let boxes = FullBoxes::new(&grid);
            kept.retain(|&other| {
                !signatures[other].is_complete() || boxes.allow(&others.grid(other), most)
            });
        }
        kept
    }

    #[inline(always)]
    fn lay_out<S: Simd>(&mut self, simd: S, ours: &Signature) {
        let (tables, sources) = (&*SHAPE_TABLES, &*SOURCES);
        let mut bytes = [0; 64];
        bytes[..TRANSPOSED].copy_from_slice(&ours.0);
        for (place, &shape) in ours.shapes().iter().enumerate() {
            bytes[TRANSPOSED + place] = tables.transposed[usize::from(shape)];
        }
        for (arranged, sources) in self.arranged.iter_mut().zip(&sources.bytes) {
            let moved =
                u8x64::load_array(simd, bytes).swizzle_dyn(u8x64::load_array(simd, *sources));
            arranged.0.copy_from_slice(&moved.as_slice()[..TRANSPOSED]);
        }
        for (shape, gaps) in tables.gaps.iter().enumerate() {
            let (mut upright, mut turned) = ([0; 16], [0; 16]);
            for place in 0..BOXES {
                upright[place] = gaps[usize::from(bytes[place])];
                turned[place] = gaps[usize::from(bytes[TRANSPOSED + place])];
            }
            let (upright, turned) = (u8x16::load_array(simd, upright), turned.simd_into(simd));
            for (gaps, sources) in self.gaps.iter_mut().zip(&sources.boxes) {
                let lanes = gaps[shape].0.as_chunks_mut::<16>().0;
                for (lanes, sources) in lanes.iter_mut().zip(sources.0.as_chunks().0) {
                    let turned: u8x16<S> = turned;
                    let sources = u8x16::load_array_ref(simd, sources);
                    upright.concat_swizzle_dyn(turned, sources).store_array(lanes);
                }
            }
        }
    }

    #[inline(always)]
    fn allows<S: Simd>(
        &mut self,
        simd: S,
        other: &Signature,
        (block, index): (&Block, usize),
        most: u8,
        avoiding: &[u64; 512],
    ) -> bool {
        let (mut head, mut tail) = (u8x64::splat(simd, 0), u8x16::splat(simd, 0));
        for (gaps, &shape) in self.gaps.iter().zip(other.shapes()) {
            let lanes = &gaps[usize::from(shape)].0;
            head += u8x64::from_slice(simd, &lanes[..64]);
            tail += u8x16::from_slice(simd, &lanes[64..]);
        }
        let mut open = u128::from(head.simd_le(most).to_bitmask())
            | u128::from(tail.simd_le(most).to_bitmask() as u8) << 64;
        if open == 0 {
            return false;
        }

        let mut spent = [0; 80];
        head.store_slice(&mut spent[..64]);
        tail.store_slice(&mut spent[64..]);
        // Two boxes with the same nine digits cannot differ in just one cell.
        let halving = u8::from(self.arranged[0].is_complete() && other.is_complete());
        let mut holdings = None;
        while open != 0 {
            let arrangement = open.trailing_zeros() as usize;
            open &= open - 1;
            self.effort += LINKS_BOUND;
            let gaps = spent[arrangement];
            let differing = differing_bytes(simd, &self.arranged[arrangement], other);
            // Boxes of different shapes are paid for, and excuse their links.
            let paid = differing as usize % 512;
            let spare = u32::from((most - gaps) >> halving);
            let broken = differing >> BOXES & avoiding[paid];
            let untouched = (BOXES as u32).saturating_sub(paid.count_ones() + spare);
            let whole = (avoiding[paid] ^ broken).count_ones();
            if 2 * whole + untouched < untouched * untouched || !covers(spare, broken, avoiding) {
                continue;
            }
            self.effort += DIGITS_BOUND;
            // A closure here would not be inlined, and so would lose the vector instructions.
            let holdings = match &mut holdings {
                Some(holdings) => holdings,
                unset => unset.insert(Holdings::new(simd, &block.grid(index))),
            };
            if holdings.allow(simd, &self.givens, &SOURCES.places[arrangement], gaps, most) {
                return true;
            }
        }
        false
    }
}

#[inline(always)]
fn differing_bytes<S: Simd>(simd: S, one: &Signature, other: &Signature) -> u64 {
    let mut equal = 0;
    for start in [0, 16, 32] {
        let one = u8x16::from_slice(simd, &one.0[start..start + 16]);
        let other = u8x16::from_slice(simd, &other.0[start..start + 16]);
        equal |= one.simd_eq(other).to_bitmask() << start;
    }
    !equal
}

/// Whether so many boxes can touch all these links.
fn covers(boxes: u32, links: u64, avoiding: &[u64; 512]) -> bool {
    let Some(&[one, _]) = ENDS.get(links.trailing_zeros() as usize) else { return true };
    if boxes == 0 {
        return false;
    }
    // Either that box is among them, or all those at the far ends of its links are.
    let mut own = links & !avoiding[1 << one];
    let mut far_ends = 0usize;
    while let Some(&[low, high]) = ENDS.get(own.trailing_zeros() as usize) {
        far_ends |= 1 << (low + high - one);
        own &= own - 1;
    }
    let left = boxes.checked_sub(far_ends.count_ones());
    left.is_some_and(|left| covers(left, links & avoiding[far_ends], avoiding))
        || covers(boxes - 1, links & avoiding[1 << one], avoiding)
}
