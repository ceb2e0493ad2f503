//! Variants and other sizes, by their clues. The givens of a 9×9 go through the other filters too.

use std::sync::OnceLock;

use samedoku_compare::variant::{Probe, Reach};
use samedoku_compare::{Closest, Likeness, by_clues};
use samedoku_puzzle::{Both, Parts, Puzzle};

use super::neighbours::{NeighbourKeys, Neighbours};
use super::{Filter, FilterRun};
use crate::part::Part;
use crate::pass::{Match, Pairing, Sink};
use crate::variant::Variant;

/// A few milliseconds of work, counted in pairs that the filter rejects.
const WORK_AT_A_TIME: usize = 100_000;
const WORK_OF_A_PROBE: usize = 3_000;
const WORK_OF_A_COMPARISON: usize = 20_000;
/// With fewer, trying every pair is quicker than filing a part.
const FEWEST_SOUGHT_BY_KEYS: usize = 200;

pub struct Clues {
    sought: Vec<Sought>,
    reach: Reach,
    pairing: Pairing,
}

struct Sought {
    number: usize,
    variant: Variant,
    /// These two are made by the first thread that needs them.
    filing: OnceLock<NeighbourKeys>,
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
            filing: OnceLock::new(),
            probe: OnceLock::new(),
        };
        let sought =
            Vec::from_iter(variants.into_iter().filter(|it| it.clues.is_some()).map(sought));
        (!sought.is_empty()).then_some(Self { sought, reach, pairing })
    }

    fn may_reach(&self, sought: &Sought, other: &Variant) -> bool {
        let (Some(own), Some(other)) = (&sought.variant.clues, &other.clues) else { return false };
        if self.reach == Reach::Within(0) {
            return own.fingerprint == other.fingerprint;
        }
        let probe = sought.probe.get_or_init(|| Probe::new(&sought.variant.by_clues()).into());
        probe.may_reach(&other.outline, self.reach)
    }

    fn closest(&self, sought: Puzzle, other: Puzzle) -> Option<Closest> {
        if let Reach::Within(limit) = self.reach {
            return by_clues::within(&Both::new(sought, other), limit);
        }
        // A check looks for its suspects, and a likeness is weighed from the original's side.
        let evidence = by_clues::evidence(&Both::new(other, sought))?;
        let distance = match evidence.likeness {
            Likeness::NearByClues { distance } => distance,
            // Less close than any near copy.
            Likeness::KeepsClues { kept, of, .. } => Parts::MOST_CLUES + of - kept,
            _ => 0,
        };
        Some(Closest { distance, disguise: evidence.disguise.inverse() })
    }
}

impl<S: Sink> Filter<S> for Clues {
    fn cost(&self) -> f64 {
        50.0 * self.sought.len() as f64
    }

    fn start<'a>(&'a self, part: &'a Part) -> Box<dyn FilterRun<S> + 'a> {
        let neighbours = match self.reach {
            Reach::Within(distance) if self.sought.len() >= FEWEST_SOUGHT_BY_KEYS => {
                Some(Neighbours::new(part.variants, distance))
            }
            _ => None,
        };
        Box::new(CluesRun { filter: self, part, neighbours, done: 0, others: None })
    }
}

type Positions = Box<dyn Iterator<Item = usize>>;

struct CluesRun<'a> {
    filter: &'a Clues,
    part: &'a Part<'a>,
    neighbours: Option<Neighbours>,
    /// How many of those that are looked for have met every other.
    done: usize,
    /// The variants of the part that the next one has still to meet.
    others: Option<Positions>,
}

impl CluesRun<'_> {
    fn others_for(&self, sought: &Sought) -> Positions {
        let (part, later) = (self.part, (sought.number + 1).saturating_sub(self.part.first));
        let first =
            if self.filter.pairing == Pairing::Any { 0 } else { part.variants_before(later) };
        match self.neighbours.as_ref().zip(sought.variant.clues.as_ref()) {
            Some((all, clues)) if first < part.variants.len() => {
                let filing = sought.filing.get_or_init(|| NeighbourKeys::of(clues, all.distance));
                Box::new(all.of(filing, first).into_iter())
            }
            _ => Box::new(first..part.variants.len()),
        }
    }
}

impl<S: Sink> FilterRun<S> for CluesRun<'_> {
    fn step(&mut self, sink: &mut S) -> Option<f64> {
        let (filter, part, mut work) = (self.filter, self.part, 0);
        while work < WORK_AT_A_TIME {
            let sought = filter.sought.get(self.done).filter(|it| it.number < sink.sought_end())?;
            let mut others = self.others.take().unwrap_or_else(|| self.others_for(sought));
            work += WORK_OF_A_PROBE;
            let met = others.by_ref().map(|position| &part.variants[position]);
            let Some(other) = met.inspect(|_| work += 1).find(|it| filter.may_reach(sought, it))
            else {
                self.done += 1;
                continue;
            };
            self.others = Some(others);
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
