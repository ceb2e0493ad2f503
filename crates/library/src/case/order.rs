//! What copies show together, and no single one can: a running order that was kept, or one disguise
//! for all. docs/algorithms/check.md derives the odds.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use samedoku_compare::words::one_in;
use samedoku_puzzle::{Both, Disguise, Role};
use samedoku_solver::wording::{counted, grouped};

use super::bibliography::{Bibliography, CitedBook};
use super::entry::{Entry, Standing};
use super::model::Case;
use crate::placed::Placed;

/// Fewer copies make no pattern.
const FEWEST: usize = 3;
/// A pattern that chance brings more often is not mentioned.
const COMMONEST: f64 = 0.02;
/// The ways to move the lines of a classic, and to relabel its digits.
const GEOMETRIES: f64 = 3_359_232.0;
const RELABELLINGS: f64 = 362_880.0;
/// A variant may allow no more than turns and mirrors.
const SYMMETRIES: f64 = 8.0;

/// Something that several copies have in common.
#[derive(Clone, Debug, PartialEq)]
pub struct Pattern {
    /// What it is, in a sentence.
    pub fact: String,
    /// At most the chance of it, given that the puzzles match.
    pub chance: f64,
    /// How chance would have had to bring it.
    by: &'static str,
}

impl Pattern {
    /// The fact, and then its odds.
    pub fn sentences(&self) -> String {
        format!("{} The chance of that {} is under {}.", self.fact, self.by, one_in(self.chance))
    }
}

/// The copies between two books.
#[derive(Clone, Debug, PartialEq)]
pub struct RunningOrder<'a> {
    /// The books.
    pub books: Both<&'a CitedBook>,
    /// Where each copy and its original stand in them, from 0, in the order of the copies.
    pub positions: Vec<Both<usize>>,
    /// The order that they keep, if that is rare.
    pub pattern: Option<Pattern>,
}

/// A copy and its original, each after its position in its book.
type Joined<'a> = Both<(usize, &'a Placed)>;

impl<'a> RunningOrder<'a> {
    /// One for each two books that have a copy between them. The rarest order comes first, and then
    /// the most copies.
    pub fn all(case: &Case, books: &'a Bibliography) -> Vec<Self> {
        let mut by_books: BTreeMap<[usize; 2], Vec<Joined>> = BTreeMap::new();
        for pair in copies(case).filter_map(Entry::pair) {
            let places = Both::from_fn(|role| books.place_of(role, pair[role])).transpose();
            let Some(places) = places else { continue };
            let stands = |role| (books.all(role)[places[role]].position(pair[role]), pair[role]);
            by_books
                .entry([places.suspect, places.original])
                .or_default()
                .push(Both::from_fn(stands));
        }
        let tries = by_books.values().filter(|joined| joined.len() >= FEWEST).count();
        let order = |([suspect, original], joined): ([usize; 2], Vec<Joined>)| {
            let books = Both::from_fn(|role| &books.all(role)[Both::new(original, suspect)[role]]);
            let positions = joined.iter().map(|pair| pair.map(|(position, _)| position)).collect();
            Self { books, positions, pattern: kept_order(books, joined, tries) }
        };
        let mut all: Vec<Self> = by_books.into_iter().map(order).collect();
        let chance = |it: &Self| it.pattern.as_ref().map_or(1.0, |pattern| pattern.chance);
        all.sort_by_key(|it| (chance(it).to_bits(), Reverse(it.positions.len())));
        all
    }
}

fn copies(case: &Case) -> impl Iterator<Item = &Entry> {
    case.entries.iter().filter(|entry| entry.standing() == Standing::Copy)
}

/// The rarer of an unbroken run and an order that is kept with gaps, in either direction. `tries` is
/// the number of pairs of books in which one was looked for.
fn kept_order(books: Both<&CitedBook>, mut joined: Vec<Joined>, tries: usize) -> Option<Pattern> {
    // A puzzle that is printed again is no second sign of order.
    let mut seen = BTreeSet::new();
    joined.retain(|pair| seen.insert(pair.original.0));
    let (all, titles) = (joined.len(), books.map(|book| &book.title));
    let mut found = Vec::new();
    for (step, how) in [(1, "in the same order"), (-1, "in reverse order")] {
        let follows = |one: &Joined, next: &Joined| {
            next.suspect.0 == one.suspect.0 + 1
                && one.original.0.checked_add_signed(step) == Some(next.original.0)
        };
        let run = joined.chunk_by(follows).min_by_key(|run| Reverse(run.len()))?;
        let Both { original, suspect } = Both::from_fn(|role| stretch(run, role));
        let of_run = format!(
            "Puzzles {suspect} of “{}” match puzzles {original} of “{}”, {how}.",
            titles.suspect, titles.original
        );
        let (length, rest) = (run.len(), all - run.len());
        let ln_chance = 2.0 * (rest as f64 + 1.0).ln() + ln_factorial(rest) - ln_factorial(all);
        found.push((length, ln_chance, of_run.clone()));

        let rising = longest_rising(joined.iter().map(|pair| pair.original.0 as isize * step));
        let share = share(rising, all);
        let fact = if length >= FEWEST {
            format!("{of_run} {share} shared puzzles keep that order.")
        } else {
            let Both { original, suspect } = titles;
            format!("{share} puzzles that “{suspect}” shares with “{original}” stand {how}.")
        };
        found.push((rising, ln_choices(all, rising) - ln_factorial(rising), fact));
    }
    let tests = (found.len() * tries) as f64;
    // Where both say as much, the run is the plainer, and it comes first.
    let long_enough = found.into_iter().filter(|(length, ..)| *length >= FEWEST);
    let (_, ln_chance, fact) =
        long_enough.reduce(|best, next| if next.1 < best.1 - 1e-9 { next } else { best })?;
    let chance = ln_chance.exp() * tests;
    (chance <= COMMONEST).then_some(Pattern { fact, chance, by: "in a shuffled book" })
}

/// "11 to 22": by the numbers that one book prints, or else by counting.
fn stretch(run: &[Joined], role: Role) -> String {
    let ends = [run[0][role], run[run.len() - 1][role]];
    let printed = ends.map(|(_, placed)| printed_number(placed));
    let counted = ends.map(|(position, _)| position + 1);
    let is_titled = ends.iter().any(|(_, placed)| placed.record.title().is_some());
    let ([first, last], note) = match printed {
        [Some(first), Some(last)] if first.abs_diff(last) + 1 == run.len() => ([first, last], ""),
        _ => (counted, if is_titled { " (counted from the first)" } else { "" }),
    };
    format!("{} to {}{note}", grouped(first.min(last)), grouped(first.max(last)))
}

fn printed_number(placed: &Placed) -> Option<usize> {
    let title = placed.record.title()?.replace(',', "");
    title.split(|sign: char| !sign.is_ascii_digit()).find_map(|digits| digits.parse().ok())
}

/// The length of the longest rising subsequence.
fn longest_rising(values: impl Iterator<Item = isize>) -> usize {
    let mut least_ends: Vec<isize> = Vec::new();
    for value in values {
        let length = least_ends.partition_point(|&end| end < value);
        least_ends.splice(length..least_ends.len().min(length + 1), [value]);
    }
    least_ends.len()
}

/// That many of the disguised copies have one disguise, or at least move their lines alike.
pub fn one_disguise(case: &Case) -> Option<Pattern> {
    let moves_lines =
        |it: &Disguise| it.transposes() || !it.rows().is_sorted() || !it.cols().is_sorted();
    let (mut disguises, mut are_classic) = (Vec::new(), true);
    for entry in copies(case).filter(|entry| entry.repeats.is_none()) {
        let evidence = entry.found.as_ref().and_then(|found| found.finding.evidence.as_ref());
        let Some(disguise) = evidence.map(|it| &it.disguise) else { continue };
        if *disguise != Disguise::identity(disguise.size()) {
            are_classic &= entry.suspect.record.puzzle().as_classic().is_some();
            disguises.push(disguise);
        }
    }
    let lines = |it: &Disguise| [&[u8::from(it.transposes())], it.rows(), it.cols()].concat();
    let whole = most_alike(disguises.iter().map(|it| [lines(it), it.digits().into()].concat()));
    let moved = most_alike(disguises.iter().filter(|it| moves_lines(it)).map(|it| lines(it)));
    let (alike, ways, what) = if whole >= moved {
        (whole, GEOMETRIES * RELABELLINGS, "were altered by the very same steps")
    } else {
        (moved, GEOMETRIES, "have their rows and columns moved in the very same way")
    };
    let (all, ways) = (disguises.len(), if are_classic { ways } else { SYMMETRIES });
    let chance = 2.0 * (ln_choices(all, alike) - (alike as f64 - 1.0) * ways.ln()).exp();
    // The total is the headline's, or the page would seem to count the copies in two ways.
    let total = copies(case).count();
    let disguised = if all == total { "disguised " } else { "" };
    let aside = match copies(case).filter(|entry| entry.repeats.is_some()).count() {
        0 => String::new(),
        repeats => format!(", not counting {}", counted(repeats, "repeat", "repeats")),
    };
    let fact = format!("{} {disguised}copies {what}{aside}.", share(alike, total));
    let by = "with disguises picked at random";
    (alike >= FEWEST && chance <= COMMONEST).then_some(Pattern { fact, chance, by })
}

/// "All 12" or "9 of the 12".
pub(super) fn share(some: usize, all: usize) -> String {
    let start = if some == all { "All".into() } else { format!("{} of the", grouped(some)) };
    format!("{start} {}", grouped(all))
}

/// How often the commonest value occurs.
fn most_alike(values: impl Iterator<Item = Vec<u8>>) -> usize {
    let mut counts: BTreeMap<Vec<u8>, usize> = BTreeMap::new();
    values.for_each(|value| *counts.entry(value).or_default() += 1);
    counts.into_values().max().unwrap_or(0)
}

fn ln_factorial(number: usize) -> f64 {
    (2..=number).map(|factor| (factor as f64).ln()).sum()
}

/// The logarithm of the ways to choose `some` of `all`.
fn ln_choices(all: usize, some: usize) -> f64 {
    ln_factorial(all) - ln_factorial(some) - ln_factorial(all - some)
}
