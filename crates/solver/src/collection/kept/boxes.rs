//! Two ceilings on the shared givens that hold whatever the order of the lines inside the boxes.

use std::array::from_fn;
use std::sync::LazyLock;

use fearless_simd::prelude::*;
use fearless_simd::{u8x16, u8x64};

use super::Outline;
use crate::collection::arrangements::{ARRANGEMENTS, BOXES, source, transposes};
use crate::sudoku::shapes::{SHAPE_TABLES, SHAPES};

/// A byte for each arrangement, and some more to fill a vector.
type Lanes = [u8; 80];

/// The most givens that two boxes of these shapes can have in the same cells.
static SHAPE_OVERLAPS: LazyLock<[[u8; SHAPES]; SHAPES]> = LazyLock::new(|| {
    let gaps = &SHAPE_TABLES.gaps;
    let givens = &gaps[usize::from(SHAPE_TABLES.of_layout[0])];
    from_fn(|one| from_fn(|other| (givens[one] + givens[other] - gaps[one][other]) / 2))
});

pub struct BoxBounds {
    /// For each place and each shape that another grid may have there: the overlap with our box.
    by_shape: Vec<[Lanes; SHAPES]>,
    /// For each set of places that a digit of another grid may be in: the most of them that one of
    /// our digits comes to.
    by_digit: Vec<Lanes>,
}

impl BoxBounds {
    pub fn new(ours: &Outline) -> Self {
        let sources: [[usize; ARRANGEMENTS]; BOXES] =
            from_fn(|place| from_fn(|arrangement| source(arrangement, place)));

        let at_place = |sources: &[usize; ARRANGEMENTS]| {
            let mut overlaps = [[0; 80]; SHAPES];
            for (arrangement, &source) in sources.iter().enumerate() {
                let upright = ours.shapes[source];
                let turned = SHAPE_TABLES.transposed[usize::from(upright)];
                let shape = if transposes(arrangement) { turned } else { upright };
                for (lanes, &overlap) in
                    overlaps.iter_mut().zip(&SHAPE_OVERLAPS[usize::from(shape)])
                {
                    lanes[arrangement] = overlap;
                }
            }
            overlaps
        };

        let mut by_digit = vec![[0; 80]; 1 << BOXES];
        for boxes in ours.boxes_of_digits {
            let comes = |sources: [usize; ARRANGEMENTS]| {
                from_fn(|lane| sources.get(lane).map_or(0, |source| (boxes >> source & 1) as u8))
            };
            for (most, sums) in by_digit.iter_mut().zip(&*subset_sums::<80>(sources.map(comes))) {
                most.iter_mut().zip(sums).for_each(|(most, &sum)| *most = sum.max(*most));
            }
        }
        Self { by_shape: sources.iter().map(at_place).collect(), by_digit }
    }

    /// A bit for each arrangement in which both ceilings reach `wanted`.
    #[inline(always)]
    pub fn open_arrangements<S: Simd>(&self, simd: S, other: &Outline, wanted: u8) -> u128 {
        let shapes = from_fn(|place| &self.by_shape[place][usize::from(other.shapes[place])]);
        let open = reaching(simd, shapes, wanted);
        if open == 0 {
            return 0;
        }
        let digits = from_fn(|digit| &self.by_digit[usize::from(other.boxes_of_digits[digit])]);
        open & reaching(simd, digits, wanted.saturating_sub(other.repeats))
    }
}

#[inline(always)]
fn reaching<S: Simd>(simd: S, terms: [&Lanes; 9], wanted: u8) -> u128 {
    let (mut head, mut tail) = (u8x64::splat(simd, 0), u8x16::splat(simd, 0));
    for lanes in terms {
        head += u8x64::from_slice(simd, &lanes[..64]);
        tail += u8x16::from_slice(simd, &lanes[64..]);
    }
    u128::from(head.simd_ge(wanted).to_bitmask())
        | u128::from(tail.simd_ge(wanted).to_bitmask() as u8) << 64
}

/// For each set of the nine terms, their sum, lane by lane.
pub fn subset_sums<const LANES: usize>(terms: [[u8; LANES]; 9]) -> Box<[[u8; LANES]; 512]> {
    let mut sums = Box::new([[0u8; LANES]; 512]);
    for (bit, term) in terms.iter().enumerate() {
        let (without, with) = sums.split_at_mut(1 << bit);
        for (sum, smaller) in with.iter_mut().zip(without) {
            *sum = from_fn(|lane| smaller[lane] + term[lane]);
        }
    }
    sums
}
