//! Every pair of 9×9 grids within a chosen distance, or with one solution.

use samedoku_solver::collection::{self, Block, Criteria, MatchSink, Scan, Search};

use super::{Filter, FilterRun};
use crate::part::Part;
use crate::pass::{Pairing, Sink};
use crate::variant::Variant;

pub struct Grids {
    search: Search,
    /// The number of the first puzzle that is looked for.
    first: usize,
    /// What the scan's numbers for those lack.
    offset: usize,
    cost: f64,
    /// The places of those whose givens say nothing, and of those whose clues were read.
    without_givens: Vec<usize>,
    with_clues: Vec<usize>,
}

impl Grids {
    /// There is none where no givens can be looked for.
    pub fn new(
        grids: Block,
        variants: &[Variant],
        first: usize,
        criteria: Criteria,
        pairing: Pairing,
    ) -> Option<Self> {
        let places = |is_so: fn(&&Variant) -> bool| -> Vec<usize> {
            variants.iter().filter(is_so).map(|variant| variant.place).collect()
        };
        let (without_givens, with_clues) =
            (places(|it| !it.has_givens), places(|it| it.clues.is_some()));
        let sought = grids.len().checked_sub(without_givens.len()).filter(|&count| count > 0)?;
        let (search, offset) = match pairing {
            Pairing::Any => (Search::new(criteria, grids), first),
            Pairing::Later => (Search::audit(criteria, grids, first), 0),
        };
        Some(Self { search, first, offset, cost: 10.0 * sought as f64, without_givens, with_clues })
    }
}

impl<S: Sink> Filter<S> for Grids {
    fn cost(&self) -> f64 {
        self.cost
    }

    fn start<'a>(&'a self, part: &'a Part) -> Box<dyn FilterRun<S> + 'a> {
        let has_givens = part.places.clone().any(|place| !part.grids.is_set_aside(place));
        let places = if has_givens { part.places.clone() } else { 0..0 };
        let scan = Scan::new(&self.search, part.grids, part.first).among(places);
        Box::new(GridsRun { filter: self, part, scan })
    }
}

struct GridsRun<'a> {
    filter: &'a Grids,
    part: &'a Part<'a>,
    scan: Scan,
}

impl<S: Sink> FilterRun<S> for GridsRun<'_> {
    fn step(&mut self, sink: &mut S) -> Option<f64> {
        let Self { filter, part, scan } = self;
        scan.keep_queries(sink.sought_end().saturating_sub(filter.first));
        scan.step_into(&filter.search, part.grids, &mut Relay { filter, part, sink });
        (!scan.is_done()).then(|| scan.progress().into())
    }
}

/// Passes on the matches of givens that count. Where the clues of both are known, those decide.
struct Relay<'a, S> {
    filter: &'a Grids,
    part: &'a Part<'a>,
    sink: &'a mut S,
}

impl<S: Sink> MatchSink for Relay<'_, S> {
    fn wants(&mut self, a: usize, b: usize) -> bool {
        let Grids { first, offset, without_givens, with_clues, .. } = self.filter;
        let is_among = |places: &[usize]| places.binary_search(&(a + offset - first)).is_ok();
        let has_clues =
            || self.part.variant(b - self.part.first).is_some_and(|it| it.clues.is_some());
        let counts = !(is_among(without_givens) || is_among(with_clues) && has_clues());
        counts && self.sink.wants(a + offset, b)
    }

    fn take(&mut self, found: collection::Match) {
        let found = collection::Match { a: found.a + self.filter.offset, ..found };
        self.sink.take(found.convert(), self.part);
    }
}
