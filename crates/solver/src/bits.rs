//! Walking through a set that is kept as the bits of a number.

use std::num::NonZero;

/// One function for each width, so that a narrow set in a hot loop pays for no wide arithmetic.
macro_rules! set_bits {
    ($name:ident, $set:ty) => {
        /// The places of the set bits, lowest first.
        #[inline(always)]
        pub fn $name(mut set: $set) -> impl Iterator<Item = usize> {
            std::iter::from_fn(move || {
                let lowest = NonZero::new(set)?.trailing_zeros();
                set &= set - 1;
                Some(lowest as usize)
            })
        }
    };
}

set_bits!(bits, u32);
set_bits!(wide_bits, u128);
