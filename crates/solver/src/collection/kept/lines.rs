//! The ceiling of [`relabelling`](super::relabelling), where the lines of one band or stack have an
//! order. There two digits meet only in the same line of a box, so far fewer do.

use std::array::from_fn;
use std::sync::LazyLock;

use fearless_simd::Simd;

use super::outline::{Chute, boxes_beside};
use super::relabelling::{Offer, Offers, offer, orders_reaching};
use crate::bits::bits;
use crate::collection::arrangements::{ARRANGEMENTS, transposes};
use crate::sudoku::{Grid, TRIPLE_ORDERS};

/// The paths through a chute, and the sets of boxes beside it.
const SETS: usize = 64;

/// Where a digit's offers are in the table of one of our chutes, by a byte of its outline. Any byte
/// fits, so no look-up is checked.
type Entries = [u8; 256];

/// One of their chutes, as one arrangement lays it on one of ours.
pub struct Meeting<'a> {
    theirs: &'a Chute,
    ours: usize,
    paths: &'a Entries,
    beside: &'a Entries,
}

pub struct Meetings {
    /// For each arrangement and chute of theirs: our chute, and the `entries` of paths and of boxes beside.
    chutes: [[[u8; 3]; 6]; ARRANGEMENTS],
    /// For each order of the boxes along a chute: the paths, the boxes beside, and those where the two
    /// other chutes change places.
    entries: [[Entries; 3]; 6],
}

pub static MEETINGS: LazyLock<Meetings> = LazyLock::new(|| {
    let chute = |arrangement: usize, theirs: usize| {
        let (is_stack, orders) = (theirs / 3, [arrangement / 6 % 6, arrangement % 6]);
        let side = is_stack ^ usize::from(transposes(arrangement));
        let [ours, next] = [theirs, theirs + 1].map(|it| TRIPLE_ORDERS[orders[is_stack]][it % 3]);
        let paths = 3 * orders[1 - is_stack] as u8;
        [side as u8 * 3 + ours, paths, paths + (next + 3 - ours) % 3]
    };
    let entries = TRIPLE_ORDERS.map(|order| {
        let moved = |fields: usize, width: usize| -> u8 {
            let field = |place: usize| (fields >> (place * width)) as u8 % (1 << width);
            (0..3).map(|place| field(place) << (usize::from(order[place]) * width)).sum()
        };
        let beside = |next, last| SETS as u8 + moved(next, 1) + 8 * moved(last, 1);
        [
            from_fn(|path| moved(path, 2)),
            from_fn(|it| beside(it, it / 8)),
            from_fn(|it| beside(it / 8, it)),
        ]
    });
    Meetings { chutes: from_fn(|it| from_fn(|theirs| chute(it, theirs))), entries }
});

impl Meetings {
    #[inline(always)]
    pub fn of<'a>(&'a self, theirs: &'a Chute, arrangement: u8) -> Meeting<'a> {
        let [ours, paths, beside] =
            self.chutes[usize::from(arrangement)][usize::from(theirs.number)];
        let entries = |number: u8| &self.entries.as_flattened()[usize::from(number)];
        Meeting { theirs, ours: ours.into(), paths: entries(paths), beside: entries(beside) }
    }
}

/// For each of our chutes, a digit's offers by its path through it, and then by the boxes beside it.
/// An odd length spreads the chutes over the processor's cache.
pub struct LineBounds(Vec<[Offers; 257]>);

impl LineBounds {
    pub fn new(turned: &[Grid; 2], offers_by_boxes: &[Offer]) -> Self {
        let mut chutes = vec![[Offers::NONE; 257]; 6];
        for (chute, offers) in chutes.iter_mut().enumerate() {
            let [first, second, third] =
                from_fn(|along| steps(&turned[chute / 3], chute % 3, along));
            let boxes = boxes_beside(chute);
            for set in 0..SETS {
                offers[set] = first[set % 4] + second[set / 4 % 4] + third[set / 16];
                let met: usize = bits(set as u32).map(|it| 1 << boxes[it]).sum();
                offers[SETS + set] = Offers::new([&offers_by_boxes[met]; 6]);
            }
        }
        Self(chutes)
    }

    /// A bit for each order of their chute's lines in which the ceiling reaches `least`.
    #[inline(always)]
    pub fn orders_left<S: Simd>(&self, simd: S, meeting: Meeting, least: u8) -> u8 {
        let Meeting { theirs, ours, paths, beside } = meeting;
        let offers = &self.0[ours];
        let reached = orders_reaching(
            simd,
            least,
            #[inline(always)]
            |digit| {
                let path = paths[usize::from(theirs.paths[digit])];
                let boxes = beside[usize::from(theirs.beside[digit])];
                offers[usize::from(path)].load(simd) + offers[usize::from(boxes)].load(simd)
            },
        );
        (reached & 0o07 | reached >> 13 & 0o70) as u8
    }
}

/// What a digit of theirs offers by missing one box of our `band`, and by lying in each of its rows.
fn steps(grid: &Grid, band: usize, stack: usize) -> [Offers; 4] {
    let on_row: [Offer; 3] = from_fn(|row| {
        let values = [0, 1, 2].map(|column| grid.at(band * 3 + row, stack * 3 + column));
        let weights: [i8; 9] = from_fn(|digit| values.contains(&(digit as u8 + 1)).into());
        // The more digits it meets, the dearer it is.
        offer(weights, weights.iter().sum())
    });
    let mut steps = [[&on_row[0]; 6]; 3];
    for (order, rows) in TRIPLE_ORDERS.iter().enumerate() {
        for (&theirs, offer) in rows.iter().zip(&on_row) {
            steps[usize::from(theirs)][order] = offer;
        }
    }
    let [first, second, third] = steps.map(Offers::new);
    [Offers::NONE, first, second, third]
}
