//! Breadth-first search of count states.

use std::iter::successors;

use super::{Counts, Reason, Strip};

/// The fewest moves by rules 2 and 3 between one count state and each other.
pub(super) struct Distances {
    /// By [`Counts::rank`].
    steps: Vec<u8>,
    /// The states met, nearest first.
    met: Vec<Counts>,
}

const UNMET: u8 = u8::MAX;

impl Distances {
    /// The distances to `target` from the states of up to `most` chessmen.
    pub fn to(target: Counts, most: usize) -> Self {
        Self::spread(target, most.max(target.total()), Counts::predecessors)
    }

    fn spread<Next: Iterator<Item = Counts>>(
        origin: Counts,
        most: usize,
        neighbours: impl Fn(Counts) -> Next,
    ) -> Self {
        let mut steps = vec![UNMET; Counts::with_fewer_than(most + 1)];
        steps[origin.rank()] = 0;
        let mut met = vec![origin];
        let mut done = 0;
        while let Some(&state) = met.get(done) {
            let further = steps[state.rank()] + 1;
            for next in neighbours(state) {
                if let Some(slot @ &mut UNMET) = steps.get_mut(next.rank()) {
                    *slot = further;
                    met.push(next);
                }
            }
            done += 1;
        }
        Self { steps, met }
    }

    pub fn of(&self, state: Counts) -> Option<usize> {
        self.steps.get(state.rank()).filter(|&&steps| steps != UNMET).map(|&steps| steps.into())
    }
}

/// Every count state that can be reached from a start.
///
/// ```
/// use samedoku_solver::chessman::{Counts, Reach};
///
/// let reach = Reach::of(Counts([1, 1, 0, 0]));
/// assert_eq!(reach.states(), [Counts([1, 1, 0, 0]), Counts([0, 0, 1, 0])]);
/// ```
pub struct Reach(Distances);

impl Reach {
    /// Explores from `start`, the counts of a strip or a board.
    pub fn of(start: Counts) -> Self {
        Self(Distances::spread(start, start.total(), Counts::successors))
    }

    /// The states, nearest first, beginning with the start.
    pub fn states(&self) -> &[Counts] {
        &self.0.met
    }

    /// Whether `state` can be reached.
    pub fn contains(&self, state: Counts) -> bool {
        self.0.of(state).is_some()
    }

    /// The states, those with more chessmen first, and then lane by lane.
    pub fn in_layers(&self) -> Vec<Counts> {
        let mut states = self.states().to_vec();
        states.sort_unstable_by(Counts::layer_order);
        states
    }

    /// The states from the start to `end` on a way with the fewest moves by rules 2 and 3. There
    /// are none if it is out of reach.
    pub fn way_to(&self, end: Counts) -> Vec<Counts> {
        let before = |state: &Counts| {
            let steps = self.0.of(*state)?.checked_sub(1)?;
            state.predecessors().find(|&earlier| self.0.of(earlier) == Some(steps))
        };
        let mut way: Vec<_> = successors(self.contains(end).then_some(end), before).collect();
        way.reverse();
        way
    }

    /// Whether `target` can be reached, or else why not.
    pub fn verdict(&self, target: Counts) -> Result<(), Reason> {
        if self.contains(target) {
            return Ok(());
        }
        let unlisted = Reason::Unlisted { target, states: self.states().len() };
        Err(Reason::by_counting(self.states()[0], target).unwrap_or(unlisted))
    }

    /// The reachable strip that differs from `target` in the fewest cells. Of several, it is one
    /// that needs few moves and resembles `guide`. If the start is a strip, there is always one.
    pub fn nearest(&self, target: Strip, guide: Strip) -> Option<Strip> {
        let wanted = target.counts();
        let changes = |state: &Counts| -> u32 {
            state.0.iter().zip(wanted.0).map(|(&has, wants)| u32::from(has.abs_diff(wants))).sum()
        };
        let fitting = self.states().iter().copied().filter(|&state| Strip::can_hold(state));
        target.recounted(fitting.min_by_key(changes)?, guide)
    }
}
