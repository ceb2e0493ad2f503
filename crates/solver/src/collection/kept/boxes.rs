//! The ceiling of [`relabelling`](super::relabelling), where two digits meet in each box that has both.

use std::array::from_fn;
use std::sync::LazyLock;

use fearless_simd::Simd;

use super::arrangement_set::{ArrangementSet, ROUNDS};
use super::relabelling::{Offer, Offers, UNIT, offer, orders_reaching};
use super::{Outline, subset_sums};
use crate::bits::bits;
use crate::collection::arrangements::{BOXES, source};

/// For each set of places and each of the [`ROUNDS`], the boxes that come there if the bands go
/// round so, and those that come if the stacks do.
static SOURCES: LazyLock<Vec<[[u16; 6]; 2]>> = LazyLock::new(|| {
    let brought = |places, arrangement| bits(places).map(|it| 1 << source(arrangement, it)).sum();
    let rounds = ROUNDS.as_flattened();
    (0..1 << BOXES)
        .map(|places| [6, 1].map(|by| from_fn(|it| brought(places, rounds[it] * by))))
        .collect()
});

/// For each set of our boxes, the offer of a digit that meets them.
pub fn offers_by_boxes(ours: &Outline) -> Vec<Offer> {
    let [digits, _] = ours.boxes_of_digits;
    let sizes = digits.map(|boxes| boxes.count_ones() as i8);
    let priced = |weights: &[u8; 9]| {
        let weights = weights.map(u8::cast_signed);
        offer(weights, price(weights, sizes))
    };
    let terms = from_fn(|place| digits.map(|boxes| (boxes >> place & 1) as u8));
    subset_sums(terms).iter().map(priced).collect()
}

/// Any price is safe, and this one leaves few arrangements: a little over the mean of the two greatest
/// weights, each less a quarter of the boxes that our digit is in.
fn price(weights: [i8; 9], sizes: [i8; 9]) -> i8 {
    let [mut first, mut second] = [-(BOXES as i16); 2];
    for (weight, size) in weights.into_iter().zip(sizes) {
        let quarters = i16::from(4 * weight - size);
        [first, second] = [first.max(quarters), second.max(quarters.min(first))];
    }
    ((first + second + 2) * i16::from(UNIT) / 8).max(0) as i8
}

/// For each set of places that a digit of theirs is in and each order of the bands, its offers by the
/// order of the stacks.
pub struct BoxBounds(Vec<[Offers; 6]>);

impl BoxBounds {
    pub fn new(offers: &[Offer]) -> Self {
        let by_stacks =
            |[_, sets]: &[[u16; 6]; 2]| Offers::new(sets.map(|it| &offers[usize::from(it)]));
        let by_stacks: Vec<Offers> = SOURCES.iter().map(by_stacks).collect();
        Self(SOURCES.iter().map(|[sets, _]| sets.map(|it| by_stacks[usize::from(it)])).collect())
    }

    /// The arrangements in which the ceiling reaches `least`.
    #[inline(always)]
    pub fn open<S: Simd>(&self, simd: S, other: &Outline, least: u8) -> ArrangementSet {
        let (by_places, mut open) = (&self.0[..512], ArrangementSet::default());
        for (side, digits) in other.boxes_of_digits.iter().enumerate() {
            let offers: [_; 9] = from_fn(|digit| &by_places[usize::from(digits[digit]) % 512]);
            for down in 0..2 {
                let mut reached = 0;
                for band in 0..3 {
                    let stacks = orders_reaching(
                        simd,
                        least,
                        #[inline(always)]
                        |digit| offers[digit][down * 3 + band].load(simd),
                    );
                    reached |= stacks << (3 * band);
                }
                open.add(side, [down, 0], reached as u16);
                open.add(side, [down, 1], (reached >> 16) as u16);
            }
        }
        open
    }
}
