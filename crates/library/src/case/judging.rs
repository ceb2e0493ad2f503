//! From what a check has found to what a book is charged with.

use std::collections::BTreeMap;

use samedoku_compare::{
    Evidence, Finding, FindingKind, Scope, Stock, WORTH_A_LOOK, excuse, findings,
};

use super::entry::{CaseFinding, Dates, Entry, age};
use crate::placed::Placed;
use samedoku_search::check::{Searched, Trace, Unchecked};

/// Judges a book as a whole, for so many `originals`, and gives an entry for each suspect.
/// `suspect` and `original` give the puzzles by their numbers.
pub fn judge(
    results: &[Searched],
    originals: usize,
    suspect: impl Fn(usize) -> Placed,
    original: impl Fn(usize) -> Placed,
) -> Vec<Entry> {
    let scope = scope_of_book(results, originals);
    let entry = |(number, searched): (usize, &Searched)| {
        let suspect = suspect(number);
        let found = strongest(&searched.traces, scope, &suspect, &original).map(Box::new);
        let suspect = if found.is_some() { suspect } else { suspect.without_cut_out() };
        let Searched { flaw, repeats, unchecked, .. } = *searched;
        let (decision, note, archived_in, stamps) = Default::default();
        Entry { suspect, flaw, found, repeats, unchecked, decision, note, archived_in, stamps }
    };
    results.iter().enumerate().map(entry).collect()
}

/// Every match of every suspect, judged by the same rule: after the numbers of its suspect and its
/// original.
pub(crate) fn judge_each(results: &[Searched], originals: usize) -> Vec<([usize; 2], Finding)> {
    let scope = scope_of_book(results, originals);
    let mut all = Vec::new();
    for (suspect, Searched { traces, .. }) in results.iter().enumerate() {
        for trace in traces {
            let finding =
                findings_on(trace, traces, scope).into_iter().find(|it| it.evidence.is_some());
            all.extend(finding.map(|finding| ([suspect, trace.original], finding)));
        }
    }
    all
}

/// A suspect and its repeats count once, or one chance match printed five times would be five.
fn scope_of_book(results: &[Searched], originals: usize) -> Scope {
    let alone = Scope::of_search(originals);
    let mut firsts: Vec<usize> = Vec::new();
    let mut strongest: BTreeMap<usize, f64> = BTreeMap::new();
    for (number, Searched { traces, repeats, unchecked, .. }) in results.iter().enumerate() {
        firsts.push(repeats.and_then(|earlier| firsts.get(earlier).copied()).unwrap_or(number));
        if *unchecked != Some(Unchecked::TooFewClues) {
            let judged = traces.iter().flat_map(|trace| findings_on(trace, traces, alone));
            let least = strongest.entry(firsts[number]).or_insert(f64::INFINITY);
            *least = judged.filter(|it| it.copy).map(|it| it.expected).fold(*least, f64::min);
        }
    }
    Scope::of_book(originals, strongest.len(), strongest.into_values().collect())
}

/// A common source explains a match with its own puzzle, and any other that is no closer.
fn findings_on(trace: &Trace, all: &[Trace], scope: Scope) -> Vec<Finding> {
    let mut found = findings(trace.evidence.iter().cloned(), scope);
    let others = all.iter().filter(|other| other.stock.is_some() && is_as_close(other, trace));
    for stock in trace.stock.into_iter().chain(others.filter_map(|other| other.stock)) {
        if found[0].stock.is_none() {
            excuse(&mut found, stock);
        }
    }
    found
}

/// Rarities are estimates, which differ a little between disguises of one pair.
fn is_as_close(one: &Trace, other: &Trace) -> bool {
    let is_equalled = |evidence: &Evidence| {
        one.evidence
            .iter()
            .any(|it| it.likeness == evidence.likeness || it.rarity <= evidence.rarity)
    };
    one.is_exact() || !other.is_exact() && other.evidence.iter().all(is_equalled)
}

/// One original that a suspect matches, judged.
struct Source<'a> {
    trace: &'a Trace,
    original: Placed,
    finding: Finding,
    /// The least that chance would bring, whatever explains the match; 0 if that is exact.
    expected: f64,
    /// Whether it is more than chance brings now and then.
    is_real: bool,
}

fn strongest(
    traces: &[Trace],
    scope: Scope,
    suspect: &Placed,
    original: impl Fn(usize) -> Placed,
) -> Option<CaseFinding> {
    let sources = traces.iter().filter_map(|trace| Source::of(trace, traces, scope, &original));
    let mut sources: Vec<Source> = sources.collect();
    // The order of the files must decide nothing.
    sources.sort_by_cached_key(|source| {
        let (record, place) = (&source.original.record, source.original.number());
        (
            age(&source.original),
            source.finding.kind,
            record.origin().file().map(String::from),
            place,
        )
    });
    let best = sources.iter().min_by(|one, other| {
        one.class().cmp(&other.class()).then(one.expected.total_cmp(&other.expected))
    })?;
    let named = sources.iter().filter(|it| it.is_real || it.trace.original == best.trace.original);
    Some(CaseFinding {
        original: best.original.clone(),
        finding: best.finding.clone(),
        notes: best.trace.notes.clone(),
        dates: Dates::of(&best.original, suspect),
        sources: named.map(|source| source.original.clone().without_cut_out()).collect(),
        asks_for_a_look: best.asks_for_a_look(),
    })
}

impl<'a> Source<'a> {
    fn of(
        trace: &'a Trace,
        all: &[Trace],
        scope: Scope,
        original: impl Fn(usize) -> Placed,
    ) -> Option<Self> {
        let finding =
            findings_on(trace, all, scope).into_iter().find(|it| it.evidence.is_some())?;
        let tests = trace.evidence.iter().map(|it| scope.judge(it.likeness, it.rarity).expected);
        let expected = if trace.is_exact() { 0.0 } else { tests.fold(f64::INFINITY, f64::min) };
        let is_real = finding.copy || expected < WORTH_A_LOOK;
        // Coming near a public puzzle by chance is no news to anybody.
        (is_real || trace.stock != Some(Stock::Public)).then(|| Self {
            trace,
            original: original(trace.original),
            finding,
            expected,
            is_real,
        })
    }

    fn asks_for_a_look(&self) -> bool {
        let Finding { copy, expected, .. } = self.finding;
        !copy && expected < WORTH_A_LOOK && self.finding.stock_sentence().is_none()
    }

    /// Sorts a copy first, then what may be one, then what is explained, then a relation. The user's
    /// own original comes before the public one that explains it.
    fn class(&self) -> [bool; 5] {
        let is_public = self.trace.stock == Some(Stock::Public);
        let is_faint = !self.is_real && self.finding.kind != FindingKind::Related;
        [!self.finding.copy, !self.asks_for_a_look(), !self.is_real, is_faint, is_public]
    }
}
