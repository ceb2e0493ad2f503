use fearless_simd::{Simd, u8x16};

/// The nine cells of a line, or a table of up to ten entries, padded to the width of a vector.
pub type Lanes = [u8; 16];

pub const IN_ORDER: Lanes = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15];

#[inline(always)]
pub fn vector<S: Simd>(simd: S, lanes: Lanes) -> u8x16<S> {
    fearless_simd::SimdInto::simd_into(lanes, simd)
}
