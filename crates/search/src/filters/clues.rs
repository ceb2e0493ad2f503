//! Variants and other sizes, by their clues. The givens of a 9×9 go through the other filters too.

use std::sync::OnceLock;

use samedoku_compare::variant::{Probe, Reach};
use samedoku_compare::{Closest, Likeness, by_clues};
use samedoku_puzzle::{Both, Puzzle};

use super::{Filter, FilterRun};
use crate::part::Part;
use crate::pass::{Match, Pairing, Sink};
use crate::variant::{ClueKeys, Variant};

/// A few milliseconds of work, counted in pairs that the filter rejects.
const WORK_AT_A_TIME: usize = 100_000;
const WORK_OF_A_PROBE: usize = 3_000;
const WORK_OF_A_COMPARISON: usize = 20_000;

pub struct Clues {
    sought: Vec<Sought>,
    reach: Reach,
    pairing: Pairing,
}

struct Sought {
    number: usize,
    variant: Variant,
    /// Made by the first thread that needs it.
    probe: OnceLock<Box<Probe>>,
}

impl Clues {
    /// The `variants` are of a block that is numbered from `first`.
    pub fn new(
        variants: Vec<Variant>,
        first: usize,
        reach: Reach,
        pairing: Pairing,
    ) -> Option<Self> {
        let sought = |variant: Variant| Sought {
            number: first + variant.place,
            variant,
            probe: OnceLock::new(),
        };
        let sought =
            Vec::from_iter(variants.into_iter().filter(|it| it.clues.is_some()).map(sought));
        (!sought.is_empty()).then_some(Self { sought, reach, pairing })
    }

    /// The position of the first of `others` that may be within reach.
    fn next_lead(&self, sought: &Sought, others: &[Variant]) -> Option<usize> {
        let mut keys = others.iter().map(|other| other.clues.as_ref());
        if self.reach == Reach::Within(0) {
            let own = sought.variant.clues.as_ref()?.fingerprint;
            return keys.position(|keys| keys.is_some_and(|it| it.fingerprint == own));
        }
        let probe = sought.probe.get_or_init(|| Probe::new(&sought.variant.by_clues()).into());
        let may_reach = |keys: &ClueKeys| probe.may_reach(&keys.outline, self.reach);
        keys.position(|keys| keys.is_some_and(may_reach))
    }

    fn closest(&self, sought: Puzzle, other: Puzzle) -> Option<Closest> {
        if let Reach::Within(limit) = self.reach {
            return by_clues::within(&Both::new(sought, other), limit);
        }
        // A check looks for its suspects, and a likeness is weighed from the original's side.
        let evidence = by_clues::evidence(&Both::new(other, sought))?;
        let distance =
            if let Likeness::NearByClues { distance } = evidence.likeness { distance } else { 0 };
        Some(Closest { distance, disguise: evidence.disguise.inverse() })
    }
}

impl<S: Sink> Filter<S> for Clues {
    fn cost(&self) -> f64 {
        50.0 * self.sought.len() as f64
    }

    fn start<'a>(&'a self, part: &'a Part) -> Box<dyn FilterRun<S> + 'a> {
        Box::new(CluesRun { filter: self, part, done: 0, others: None })
    }
}

struct CluesRun<'a> {
    filter: &'a Clues,
    part: &'a Part<'a>,
    /// How many of those that are looked for have met every other.
    done: usize,
    /// Those that the next one has still to meet.
    others: Option<&'a [Variant]>,
}

impl<S: Sink> FilterRun<S> for CluesRun<'_> {
    fn step(&mut self, sink: &mut S) -> Option<f64> {
        let (filter, part, mut work) = (self.filter, self.part, 0);
        while work < WORK_AT_A_TIME {
            let sought = filter.sought.get(self.done).filter(|it| it.number < sink.sought_end())?;
            let others = self.others.take().unwrap_or_else(|| match filter.pairing {
                Pairing::Any => part.variants,
                Pairing::Later => {
                    &part.variants
                        [part.variants_before((sought.number + 1).saturating_sub(part.first))..]
                }
            });
            if others.is_empty() {
                self.done += 1;
                continue;
            }
            let lead = filter.next_lead(sought, others);
            let met = lead.map_or(others.len(), |position| position + 1);
            self.others = Some(&others[met..]);
            work += WORK_OF_A_PROBE + met;

            let Some(other) = lead.map(|position| &others[position]) else { continue };
            let (a, b) = (sought.number, part.first + other.place);
            if sink.wants(a, b) {
                work += WORK_OF_A_COMPARISON;
                if let Some(Closest { distance, disguise }) =
                    filter.closest(sought.variant.by_clues(), other.by_clues())
                {
                    sink.take(
                        Match { a, b, distance, transform: disguise, same_solution: None },
                        part,
                    );
                }
            }
        }
        Some(self.done as f64 / filter.sought.len() as f64)
    }
}
