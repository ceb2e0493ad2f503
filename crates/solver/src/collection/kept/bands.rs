//! A ceiling on the overlap of two layouts, for all 72 arrangements at once.
//!
//! Each band takes the order of rows that suits it best, while each of its boxes orders its columns
//! by itself. The stacks give a second ceiling, as the bands of the transposed grids.

use std::sync::LazyLock;

use fearless_simd::prelude::*;
use fearless_simd::u8x32;

use super::Outline;
use super::arrangement_set::ArrangementSet;
use super::layouts::Overlaps;

/// The layouts of a box that differ by more than the order of their columns.
const CLASSES: usize = 120;

/// The class of a box whose bit `3 * row + column` stands for a given.
pub fn class_of(layout: u16) -> u8 {
    let mut columns = [0, 1, 2].map(|it| {
        let cells = layout >> it;
        cells & 1 | cells >> 2 & 2 | cells >> 4 & 4
    });
    columns.sort_unstable();
    // The rank of three of eight, with repeats.
    let [low, middle, high] = columns;
    (low + middle * (middle + 1) / 2 + high * (high + 1) * (high + 2) / 6) as u8
}

static EXAMPLES: LazyLock<[u16; CLASSES]> = LazyLock::new(|| {
    let mut examples = [0; CLASSES];
    (0..512).for_each(|layout| examples[usize::from(class_of(layout))] = layout);
    examples
});

/// For each class of another grid's box and each order of its rows: the overlap with each of our boxes.
pub struct BandBounds(Vec<[Lanes; 6]>);

/// Nine for our boxes, and from lane 16 nine for those of our transposed grid.
#[derive(Clone, Copy)]
#[repr(align(32))]
struct Lanes([u8; 32]);

impl BandBounds {
    pub fn new(overlaps: &Overlaps) -> Self {
        let of_class = |&layout| {
            let mut by_order = [Lanes([0; 32]); 6];
            for lane in (0..9).chain(16..25) {
                let best = overlaps.by_row_order(lane / 16, lane % 16, layout);
                by_order.iter_mut().zip(best).for_each(|(lanes, best)| lanes.0[lane] = best);
            }
            by_order
        };
        Self(EXAMPLES.iter().map(of_class).collect())
    }

    /// The arrangements in which both ceilings reach `wanted`. Where that is 0, the unused bits are set too.
    #[inline(always)]
    pub fn open<S: Simd>(&self, simd: S, other: &Outline, wanted: u8) -> ArrangementSet {
        let by_bands = self.reaching(simd, other, 0, wanted);
        ArrangementSet(by_bands.0 & self.reaching(simd, other, 1, wanted).0)
    }

    /// The arrangements in which the bands of one side of their grid may overlap enough.
    #[inline(always)]
    fn reaching<S: Simd>(
        &self,
        simd: S,
        other: &Outline,
        side: usize,
        wanted: u8,
    ) -> ArrangementSet {
        let (classes, _) = other.classes[side].as_chunks();
        let bands = [
            self.band(simd, &classes[0]),
            self.band(simd, &classes[1]),
            self.band(simd, &classes[2]),
        ];
        let mut open = ArrangementSet::default();
        for down in 0..2 {
            for across in 0..2 {
                let mut total = u8x32::splat(simd, 0);
                for (place, band) in bands.iter().enumerate() {
                    total += moved(band[across], place * (down + 1), 0);
                }
                // Our transposed grid on this side is our upright grid on the other.
                let total =
                    gathered(total, |side, band, stack| [band * 3 + stack, stack * 3 + band][side]);
                let reached = total.simd_ge(wanted).to_bitmask();
                open.add(side, [down, across], reached as u16);
                open.add(1 - side, [across, down], (reached >> 16) as u16);
            }
        }
        open
    }

    /// The overlap of one band with ours, by the step through our stacks and the box that it starts on.
    #[inline(always)]
    fn band<S: Simd>(&self, simd: S, classes: &[u8; 3]) -> [u8x32<S>; 2] {
        let boxes = classes.map(|class| &self.0[usize::from(class)]);
        let mut best = [u8x32::splat(simd, 0); 2];
        for order in 0..6 {
            for (best, step) in best.iter_mut().zip([1, 2]) {
                let mut sum = u8x32::splat(simd, 0);
                for (place, by_order) in boxes.iter().enumerate() {
                    sum += moved(u8x32::load_array_ref(simd, &by_order[order].0), 0, place * step);
                }
                *best = best.max(sum);
            }
        }
        best
    }
}

/// Gives each box the value of the one so many bands and stacks on, round the grid.
#[inline(always)]
fn moved<S: Simd>(boxes: u8x32<S>, bands: usize, stacks: usize) -> u8x32<S> {
    gathered(boxes, |_, band, stack| (band + bands) % 3 * 3 + (stack + stacks) % 3)
}

/// Gives each box the value of the one that `source` names for its side, band and stack.
#[inline(always)]
fn gathered<S: Simd>(boxes: u8x32<S>, source: impl Fn(usize, usize, usize) -> usize) -> u8x32<S> {
    let index = |side, lane| if lane < 9 { source(side, lane / 3, lane % 3) } else { lane };
    boxes.swizzle_dyn_within_blocks(u8x32::from_fn(boxes.simd, |it| index(it / 16, it % 16) as u8))
}
