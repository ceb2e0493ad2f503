//! The nine boxes, their 36 pairs, and the 72 ways in which a disguise can arrange them.

use std::sync::LazyLock;

use crate::sudoku::TRIPLE_ORDERS;

pub const BOXES: usize = 9;
pub const LINKS: usize = 36;

/// Six orders of the bands times six of the stacks, upright and then transposed.
pub const ARRANGEMENTS: usize = 72;

/// The two boxes of each link, the lower first.
pub const ENDS: [[usize; 2]; LINKS] = {
    let mut ends = [[0, 1]; LINKS];
    let mut link = 1;
    while link < LINKS {
        let [low, high] = ends[link - 1];
        ends[link] = if low + 1 < high { [low + 1, high] } else { [0, high + 1] };
        link += 1;
    }
    ends
};

/// The link between two different boxes: the inverse of [`ENDS`].
#[inline(always)]
pub const fn link(one: usize, other: usize) -> usize {
    let (low, high) = if one < other { (one, other) } else { (other, one) };
    high * (high - 1) / 2 + low
}

/// Whether an arrangement transposes.
pub const fn transposes(arrangement: usize) -> bool {
    arrangement >= ARRANGEMENTS / 2
}

/// The box that an arrangement brings to `place`.
pub fn source(arrangement: usize, place: usize) -> usize {
    let band = usize::from(TRIPLE_ORDERS[arrangement / 6 % 6][place / 3]);
    let stack = usize::from(TRIPLE_ORDERS[arrangement % 6][place % 3]);
    if transposes(arrangement) { stack * 3 + band } else { band * 3 + stack }
}

/// For each set of boxes, the set of links that touch none of them.
pub static LINKS_AVOIDING: LazyLock<[u64; 1 << BOXES]> = LazyLock::new(|| {
    std::array::from_fn(|boxes| {
        let avoids = |[low, high]: [usize; 2]| boxes & (1 << low | 1 << high) == 0;
        ENDS.iter().rev().fold(0, |links, &ends| links << 1 | u64::from(avoids(ends)))
    })
});
