//! A ceiling on the shared givens in one arrangement, from the boxes that each digit is in.
//!
//! The best relabelling is a heaviest pairing of their digits with ours, where a weight is the number
//! of boxes that hold both. Put any price on each of their digits. No pairing then weighs more than
//! all the prices and, for each of our digits, its greatest weight less that price. The mean of a
//! digit's three greatest weights is a price that comes close.

use std::sync::LazyLock;

use fearless_simd::prelude::*;
use fearless_simd::u8x16;

use super::Outline;
use crate::bits::wide_bits;
use crate::collection::arrangements::{ARRANGEMENTS, BOXES, source};

/// Everything is counted in thirds, and a gain is raised by the greatest price to keep it positive.
const RAISE: u8 = 3 * BOXES as u8;
const PRICE_LANE: usize = 15;

/// For each set of places, the boxes that each arrangement brings there.
static SOURCES: LazyLock<Vec<[u16; ARRANGEMENTS]>> = LazyLock::new(|| {
    let mut sets = vec![[0; ARRANGEMENTS]];
    for place in 0..BOXES {
        let sources: [u16; ARRANGEMENTS] = std::array::from_fn(|it| 1 << source(it, place));
        sets.extend_from_within(..);
        for set in &mut sets[1 << place..] {
            set.iter_mut().zip(sources).for_each(|(boxes, source)| *boxes |= source);
        }
    }
    sets
});

/// For each set of our boxes that one of their digits may meet: each of our digits' gain, and the price.
pub struct Gains(Box<[[u8; 16]; 512]>);

impl Gains {
    pub fn new(ours: &Outline) -> Self {
        let terms = std::array::from_fn(|place| {
            let holds = |boxes: &u16| (boxes >> place & 1) as u8;
            std::array::from_fn(|digit| ours.boxes_of_digits.get(digit).map_or(0, holds))
        });
        let mut gains = super::boxes::subset_sums::<16>(terms);
        for lanes in gains.iter_mut() {
            let price = three_greatest(&lanes[..9]);
            lanes[..9].iter_mut().for_each(|weight| *weight = 3 * *weight + RAISE - price);
            lanes[PRICE_LANE] = price;
        }
        Self(gains)
    }

    /// Those `open` arrangements in which the ceiling reaches `wanted`.
    #[inline(always)]
    pub fn narrow<S: Simd>(&self, simd: S, other: &Outline, open: u128, wanted: u8) -> u128 {
        let sources = other.boxes_of_digits.map(|places| &SOURCES[usize::from(places)]);
        let least = 3 * u16::from(wanted.saturating_sub(other.repeats)) + 9 * u16::from(RAISE);
        let digits = u8x16::from_fn(simd, |lane| if lane < 9 { u8::MAX } else { 0 });
        let mut left = 0;
        for arrangement in wide_bits(open) {
            let (mut gains, mut prices) = (u8x16::splat(simd, 0), u8x16::splat(simd, 0));
            for sources in sources {
                let lanes = &self.0[usize::from(sources[arrangement]) % 512];
                let lanes = u8x16::load_array_ref(simd, lanes);
                (gains, prices) = (gains.max(lanes), prices + lanes);
            }
            let ceiling = (gains & digits | prices & !digits).pairwise_widening_add().reduce_sum();
            left |= u128::from(ceiling >= least) << arrangement;
        }
        left
    }
}

fn three_greatest(weights: &[u8]) -> u8 {
    let mut greatest = [0; 3];
    for &weight in weights {
        let [first, second, third] = greatest;
        greatest = [first.max(weight), weight.clamp(second, first), weight.clamp(third, second)];
    }
    greatest.iter().sum()
}
