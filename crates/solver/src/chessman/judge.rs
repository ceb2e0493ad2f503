//! Verdicts for many cases in a row.

use std::collections::BTreeMap;

use super::{Counts, Reach, Reason};

/// Answers case after case, and searches from each start at most once.
#[derive(Default)]
pub struct Judge {
    searched: BTreeMap<Counts, Summary>,
}

/// What is kept of a [`Reach`]: a bit for each state, by rank.
struct Summary {
    reached: Vec<u64>,
    states: usize,
}

impl Judge {
    /// Whether `target` can be reached from `start`, or else why not.
    pub fn verdict(&mut self, start: Counts, target: Counts) -> Result<(), Reason> {
        if let Some(reason) = Reason::by_counting(start, target) {
            return Err(reason);
        }
        let (summary, rank) = (self.summary(start), target.rank());
        if summary.reached[rank / 64] >> (rank % 64) & 1 == 1 {
            Ok(())
        } else {
            Err(Reason::Unlisted { target, states: summary.states })
        }
    }

    fn summary(&mut self, start: Counts) -> &Summary {
        self.searched.entry(start).or_insert_with(|| {
            let reach = Reach::of(start);
            let mut reached = vec![0; Counts::with_fewer_than(start.total() + 1).div_ceil(64)];
            for rank in reach.states().iter().map(|state| state.rank()) {
                reached[rank / 64] |= 1 << (rank % 64);
            }
            Summary { reached, states: reach.states().len() }
        })
    }
}
