//! A ceiling on the givens that two grids share under the best relabelling.
//!
//! That is a heaviest pairing of their digits with ours, where a weight is the number of times that two
//! digits can meet. Put any price on each of their digits. No pairing then weighs more than all the
//! prices and, for each of our digits, its greatest gain: a weight less that price.

use std::array::from_fn;
use std::ops::Add;

use fearless_simd::prelude::*;
use fearless_simd::{i8x64, u8x32};

use super::Outline;

/// What one shared given counts.
pub const UNIT: i8 = 6;

/// What one of their digits is worth to each of ours, and then its price.
pub type Offer = [i8; PRICE + 1];
pub const PRICE: usize = 9;

/// The offer of a digit that meets ours so many times.
pub fn offer(weights: [i8; 9], price: i8) -> Offer {
    from_fn(|entry| weights.get(entry).map_or(price, |weight| UNIT * weight - price))
}

/// One digit's offers under the six orders of three things.
///
/// A block of 16 lanes has five entries for three orders, so that a few shifts add them up.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Offers([i8; 64]);

impl Offers {
    pub const NONE: Self = Self([0; 64]);

    #[inline]
    pub fn new(offers: [&Offer; 6]) -> Self {
        let mut lanes = [0; 64];
        for (order, offer) in offers.into_iter().enumerate() {
            for (entry, &value) in offer.iter().enumerate() {
                let block = entry / 5 * 2 + order / 3;
                lanes[block * 16 + entry % 5 * 3 + order % 3] = value;
            }
        }
        Self(lanes)
    }

    #[inline(always)]
    pub fn load<S: Simd>(&self, simd: S) -> i8x64<S> {
        i8x64::load_array_ref(simd, &self.0)
    }
}

impl Add for Offers {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(from_fn(|lane| self.0[lane] + other.0[lane]))
    }
}

/// The ceiling that `wanted` givens need. Sums stop at the greatest byte, so that always passes.
#[inline(always)]
pub fn least_ceiling(other: &Outline, wanted: u8) -> u8 {
    wanted.saturating_sub(other.repeats).saturating_mul(UNIT as u8)
}

/// A bit for each order whose ceiling reaches `least`, given the [`Offers`] of each of their digits.
/// Three are the lowest bits, and three come from bit 16.
#[inline(always)]
pub fn orders_reaching<S: Simd>(simd: S, least: u8, offers: impl Fn(usize) -> i8x64<S>) -> u32 {
    let (mut gains, mut prices) = (i8x64::splat(simd, 0), u8x32::splat(simd, 0));
    for digit in 0..9 {
        let offers = offers(digit);
        gains = gains.max(offers);
        prices = prices.saturating_add(offers.split().1.to_bytes());
    }
    let is_price = u8x32::from_fn(simd, |lane| u8::from(lane % 16 / 3 == PRICE % 5)).simd_eq(1);
    let (first, last) = gains.to_bytes().split();
    let entries = first.saturating_add(is_price.select(prices, last));
    let pairs = entries.saturating_add(entries.slide_within_blocks::<3>(0));
    let fours = pairs.saturating_add(pairs.slide_within_blocks::<6>(0));
    let ceilings = fours.saturating_add(entries.slide_within_blocks::<12>(0));
    ceilings.simd_ge(least).to_bitmask() as u32 & 0x0007_0007
}
