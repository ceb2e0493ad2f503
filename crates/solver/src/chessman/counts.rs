//! Count states, and what rules 2 and 3 do to them.

use std::cmp::Ordering;
use std::fmt;

use serde::{Deserialize, Serialize};

use super::Rule;

/// The number of lanes. Rule 1 moves a chessman by this many cells, so never out of its lane.
pub const LANES: usize = 4;

/// The lane of a cell: cells 1, 5, 9, … are lane 0; cells 2, 6, 10, … are lane 1.
pub fn lane_of(cell: usize) -> usize {
    (cell + LANES - 1) % LANES
}

/// What a move adds to each lane.
pub(super) type Change = [i8; LANES];

/// Rule 2 from an even and an odd lane, then rule 3 from each lane.
pub(super) const CHANGES: [Change; 6] = [
    [-1, 1, -1, 1],
    [1, -1, 1, -1],
    [-1, -1, 1, 0],
    [0, -1, -1, 1],
    [1, 0, -1, -1],
    [-1, 1, 0, -1],
];

/// A count state: how many chessmen stand in each lane.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Counts(pub [u8; LANES]);

impl Counts {
    pub(crate) fn of_bits(chessmen: u128) -> Self {
        Self(std::array::from_fn(|lane| (chessmen & lane_bits(lane)).count_ones() as u8))
    }

    /// The number of chessmen.
    pub fn total(self) -> usize {
        self.0.iter().map(|&count| usize::from(count)).sum()
    }

    /// The rule that leads to `next`, which is one move by rule 2 or 3 away.
    pub fn rule_to(self, next: Self) -> Rule {
        if next.total() < self.total() { Rule::Capture } else { Rule::Flip }
    }

    /// States with more chessmen come first, and then it goes lane by lane.
    pub(super) fn layer_order(&self, other: &Self) -> Ordering {
        other.total().cmp(&self.total()).then(self.cmp(other))
    }

    /// The state after `change`, unless a lane lacks the chessman for it.
    pub(super) fn after(self, change: Change) -> Option<Self> {
        let mut counts = self.0;
        for (count, step) in counts.iter_mut().zip(change) {
            *count = count.checked_add_signed(step)?;
        }
        Some(Self(counts))
    }

    /// The states that one move by rule 2 or 3 leads to.
    pub(super) fn successors(self) -> impl Iterator<Item = Self> {
        CHANGES.into_iter().filter_map(move |change| self.after(change))
    }

    /// The states from which one move by rule 2 or 3 leads here.
    pub(super) fn predecessors(self) -> impl Iterator<Item = Self> {
        CHANGES.into_iter().filter_map(move |change| self.after(change.map(|step| -step)))
    }

    /// The state's place when all states are listed, those with fewer chessmen first.
    pub(super) fn rank(self) -> usize {
        // The running totals ascend, so the combinatorial number system applies.
        let [p0, p1, p2, p3] = self.0.map(usize::from);
        let (two, three) = (p0 + p1, p0 + p1 + p2);
        p0 + two * (two + 1) / 2
            + three * (three + 1) * (three + 2) / 6
            + Self::with_fewer_than(three + p3)
    }

    /// How many states have fewer than `total` chessmen.
    pub(super) fn with_fewer_than(total: usize) -> usize {
        total * (total + 1) * (total + 2) * (total + 3) / 24
    }
}

impl fmt::Display for Counts {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [p0, p1, p2, p3] = self.0;
        write!(f, "({p0}, {p1}, {p2}, {p3})")
    }
}

/// The cells of lane 0. Here and in the search, bit 0 stands for cell 1.
const FIRST_LANE: u128 = u128::MAX / 15;

/// The cells of the lane that holds `bit`.
pub(super) fn lane_bits(bit: usize) -> u128 {
    FIRST_LANE << (bit % LANES)
}
