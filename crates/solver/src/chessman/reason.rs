//! Why a target is out of reach.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Counts, LANES};
use crate::wording::{counted, grouped};

/// Weights for the lanes whose sum no move changes, modulo 5.
const WEIGHTS: [usize; LANES] = [1, 3, 4, 2];

/// The proof of a NO. The first reason that applies is given, and it displays as a sentence or two.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reason {
    /// The target has more chessmen, and no move adds one.
    MoreChessmen {
        /// The chessmen at the start.
        start: usize,
        /// The chessmen in the target.
        target: usize,
    },
    /// p0 + 3·p1 + 4·p2 + 2·p3 differs modulo 5, and no move changes it.
    Remainder {
        /// That sum at the start.
        start: usize,
        /// That sum in the target.
        target: usize,
    },
    /// Only captures change p0 − p2 and p1 − p3, and too few chessmen can be spared for them.
    TooFewCaptures {
        /// The changes in p0 − p2 and p1 − p3.
        shift: [i32; 2],
        /// The fewest captures that make those changes.
        needed: usize,
        /// How many more chessmen the start has than the target.
        spare: usize,
    },
    /// No move by rule 2 or 3 can ever be made: all the chessmen share one lane.
    Stuck {
        /// The counts, which never change.
        start: Counts,
        /// The counts wanted.
        target: Counts,
    },
    /// The target is empty, and the last chessman cannot be removed.
    LastChessman {
        /// The chessmen at the start.
        start: usize,
    },
    /// Only the list of reachable states shows it.
    Unlisted {
        /// The counts wanted.
        target: Counts,
        /// The length of the list.
        states: usize,
    },
}

impl Reason {
    /// The first of the reasons that need no search.
    pub(super) fn by_counting(start: Counts, target: Counts) -> Option<Self> {
        let Some(spare) = start.total().checked_sub(target.total()) else {
            return Some(Self::MoreChessmen { start: start.total(), target: target.total() });
        };
        if weight(start) % 5 != weight(target) % 5 {
            return Some(Self::Remainder { start: weight(start), target: weight(target) });
        }
        let [d, e] = [0, 1].map(|lane| lead(target, lane) - lead(start, lane));
        let needed = ((2 * d + e).abs() + (2 * e - d).abs()) as usize / 5;
        if needed > spare {
            Some(Self::TooFewCaptures { shift: [d, e], needed, spare })
        } else if start == target {
            None
        } else if start.successors().next().is_none() {
            Some(Self::Stuck { start, target })
        } else {
            (target.total() == 0).then(|| Self::LastChessman { start: start.total() })
        }
    }
}

fn weight(counts: Counts) -> usize {
    counts.0.iter().zip(WEIGHTS).map(|(&count, weight)| usize::from(count) * weight).sum()
}

/// How many more chessmen `lane` has than the lane two further on.
fn lead(counts: Counts, lane: usize) -> i32 {
    i32::from(counts.0[lane]) - i32::from(counts.0[lane + 2])
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let chessmen = |number| counted(number, "chessman", "chessmen");
        match *self {
            Self::MoreChessmen { start, target } => write!(
                f,
                "The target has {} and the start has {start}. No move adds one.",
                chessmen(target)
            ),
            Self::Remainder { start, target } => write!(
                f,
                "Score each chessman 1, 3, 4 or 2 for lane 0, 1, 2 or 3. The start scores {start} \
                 and the target {target}, which leave {} and {} when divided by 5. \
                 No move changes that remainder.",
                start % 5,
                target % 5
            ),
            Self::TooFewCaptures { shift: [d, e], needed, spare } => write!(
                f,
                "Lane 0's lead over lane 2 must change by {d}, and lane 1's lead over lane 3 by \
                 {e}. A capture changes them by (2, 1) or by (-1, 2), or by the opposite, and \
                 ({d}, {e}) is {} × (2, 1) + {} × (-1, 2). That takes at least {}. Each costs a \
                 chessman, and the start has {} to spare.",
                (2 * d + e) / 5,
                (2 * e - d) / 5,
                counted(needed, "capture", "captures"),
                if spare == 0 { "none".into() } else { format!("only {spare}") }
            ),
            Self::Stuck { start, target } => write!(
                f,
                "Rules 2 and 3 need chessmen in two lanes, and the start has them in only one. \
                 Its lane counts stay {start} and never become {target}."
            ),
            Self::LastChessman { start } => write!(
                f,
                "The target is empty and the start has {}. A capture leaves the capturer \
                 standing, so the last chessman cannot be removed.",
                chessmen(start)
            ),
            Self::Unlisted { target, states } => write!(
                f,
                "The start reaches {} count states, and the target's, {target}, is not among them.",
                grouped(states)
            ),
        }
    }
}
