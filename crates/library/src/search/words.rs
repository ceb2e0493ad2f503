//! A search in words, with what a fair reader must know beside its matches.

use std::collections::BTreeMap;

use samedoku_compare::words::clues;
use samedoku_compare::{Finding, Likeness};
use samedoku_puzzle::{Both, Puzzle};
use samedoku_search::check::{MOST_SOURCES, Unchecked};
use samedoku_search::{Basis, Criteria, Match};
use samedoku_solver::collection::shared_solutions_by_chance;
use samedoku_solver::sudoku::solve::solve;
use samedoku_solver::wording::{cells, counted, grouped, roughly};

use super::every_test::Judged;
use super::question::{Question, Sought, Subject};
use super::tally::{Ending, ListedFamily, Order, Tally};
use crate::chunk::Aside;
use crate::gap::Gap;

pub fn headline(tally: &Tally, order: &Order, ending: Ending) -> String {
    let unchecked = tally.judged.as_ref().filter(|_| ending == Ending::Finished);
    let unchecked = unchecked.map_or(0, |judged| judged.unchecked.len() + skipped(&tally.question));
    let families = counted(order.families.len(), "family", "families");
    let found = if let Some(Judged { copies, .. }) = tally.judged {
        let totals = [
            (copies, "copy", "copies"),
            (order.matches.len() - copies, "weak lead", "weak leads"),
            (unchecked, "not checked", "not checked"),
        ];
        let totals = totals.into_iter().filter(|&(count, ..)| count > 0);
        Vec::from_iter(totals.map(|(count, one, many)| counted(count, one, many))).join(", ")
    } else if tally.settled.is_some() {
        format!("{} in {families}", puzzles(order.families.iter().map(|it| it.puzzles).sum()))
    } else if order.families.is_empty() || tally.ranking.is_capped() {
        matches(tally.ranking.found())
    } else {
        format!("{} in {families}", matches(tally.ranking.found()))
    };
    match (ending, order.matches.is_empty()) {
        (Ending::Running, true) => "Searching…".into(),
        (Ending::Running, false) => format!("{found} so far"),
        (Ending::Stopped, true) => "Stopped early".into(),
        (Ending::Stopped, false) => format!("Stopped early, with {found}"),
        (Ending::Finished, true) if unchecked == 0 => "No match".into(),
        (Ending::Finished, true)
            if unchecked == tally.question.queries() + skipped(&tally.question) =>
        {
            "Not checked".into()
        }
        (Ending::Finished, _) => found,
    }
}

pub fn family_heading(family: ListedFamily, is_continued: bool) -> String {
    let (number, size, listed) =
        (grouped(family.number), puzzles(family.puzzles), matches(family.matches));
    let cut = if family.is_cut { " of many" } else { "" };
    let continued = if is_continued { " (continued)" } else { "" };
    format!("Family {number}: {size}, {listed}{cut}{continued}")
}

/// What a match at a chosen distance is, and a line on it.
pub fn of_match(puzzles: Both<&Puzzle>, found: &Match, is_near: bool) -> (String, String) {
    match Basis::of(puzzles) {
        Basis::Clues => of_clues(puzzles, found),
        Basis::GivensOfVariant(_) if is_near => of_variants_givens(found.distance),
        _ => of_givens(found, puzzles.original.givens() == puzzles.suspect.givens(), is_near),
    }
}

/// The same for one that is judged. Neither names a side, since the user may be on either.
pub fn of_finding(finding: &Finding) -> (String, String) {
    let shared = match finding.likeness() {
        Some(Likeness::Identical) => "Identical".into(),
        Some(Likeness::Similar) => "Similar".into(),
        Some(Likeness::NearCopy { distance }) => format!("{} apart", cells(distance)),
        Some(Likeness::NearByClues { distance }) => format!("{} apart", clues(distance)),
        Some(Likeness::KeepsGivens { kept, of, .. }) => format!("{kept} of {of} givens kept"),
        Some(Likeness::KeepsClues { kept, of, .. }) => format!("{kept} of {of} clues kept"),
        likeness => likeness.map_or(finding.kind, Likeness::kind).label().into(),
    };
    let standing = if finding.copy { "A copy." } else { "A weak lead." };
    let why = finding.stock_sentence().unwrap_or_else(|| finding.words.rarity.clone());
    (shared, format!("{standing} {why}"))
}

fn of_givens(found: &Match, is_identical: bool, is_near: bool) -> (String, String) {
    let apart = format!("{} apart", cells(found.distance));
    match (found.distance, found.same_solution) {
        (0, _) if is_identical => ("Identical".into(), "The same givens in the same cells".into()),
        (0, _) => ("Similar".into(), "The same puzzle in disguise".into()),
        _ if !is_near => ("Same solution".into(), format!("The givens are {apart}")),
        (_, Some(true)) => (apart, "With the same solution".into()),
        (_, Some(false)) => (apart, "With different solutions".into()),
        (_, None) => (apart, "At least one has no single solution".into()),
    }
}

fn of_clues(puzzles: Both<&Puzzle>, found: &Match) -> (String, String) {
    let Some(overlay) = Basis::Clues.overlay(puzzles, &found.transform) else {
        return Default::default();
    };
    let has_same_rules = overlay.differing_rules().iter().all(Vec::is_empty);
    let common = format!("With {} in common", clues(overlay.common.len()));
    match overlay.edits.len() {
        0 if puzzles.original.is_drawn_like(puzzles.suspect) => {
            ("Identical".into(), "The same clues in the same places".into())
        }
        0 if has_same_rules => ("Similar".into(), "The same puzzle in disguise".into()),
        0 => ("Same clues".into(), "With other global rules".into()),
        distance if has_same_rules => (format!("{} apart", clues(distance)), common),
        distance => (format!("{} apart", clues(distance)), common + ", and other global rules"),
    }
}

fn of_variants_givens(distance: usize) -> (String, String) {
    let finding = match distance {
        0 => "Same givens".into(),
        _ => format!("Givens {} apart", cells(distance)),
    };
    (finding, "One is a variant, with further clues or rules".into())
}

pub fn scope(question: &Question) -> String {
    let place = match &question.targets[..] {
        [one] => format!("“{}”", one.name),
        [one, other] => format!("“{}” and “{}”", one.name, other.name),
        many => format!("{} collections", many.len()),
    };
    let stored = format!("{} in {place}", puzzles(question.searched()));
    let sides = match &question.subject {
        Subject::Puzzle(sought) => match sought.record.title() {
            Some(title) => format!("“{title}” against {stored}"),
            None => format!("Your puzzle against {stored}"),
        },
        Subject::Collection(source) => {
            format!("{} in “{}” against {stored}", puzzles(source.puzzles), source.name)
        }
        Subject::Audit => format!("{stored} against one another"),
    };
    let Some(criteria) = question.criteria else { return format!("{sides}, by every test.") };
    let near = match criteria.within {
        0 => "for copies in any disguise".into(),
        within => format!("within {} in any disguise", cells(within)),
    };
    let solutions = if criteria.solutions { ", and by solution" } else { "" };
    format!("{sides}, {near}{solutions}.")
}

/// Why the list is not complete, if it is not.
pub fn gaps(tally: &Tally, ending: Ending) -> Vec<String> {
    let mut gaps = Vec::new();
    if ending == Ending::Stopped {
        gaps.push("The search did not finish, so matches may be missing.".into());
    }
    if tally.ranking.is_capped() {
        gaps.push(format!(
            "The limit of {} results is reached, so only the closest are kept. Allow fewer \
             cells, or use the command line, which lists every match.",
            grouped(tally.ranking.best().len())
        ));
    }
    if let Some(Judged { unchecked, is_capped, coverage, .. }) = &tally.judged {
        let mut reasons: BTreeMap<&str, usize> = BTreeMap::new();
        for why in unchecked.iter().filter(|&&why| why != Unchecked::Stopped) {
            *reasons.entry(why.reason()).or_default() += 1;
        }
        reasons.insert("Skipped when its collection was read.", skipped(&tally.question));
        for (reason, count) in reasons.into_iter().filter(|&(_, count)| count > 0) {
            gaps.push(format!("{} not checked: {reason}", puzzles(count)));
        }
        gaps.extend(coverage.unread_originals());
        gaps.extend(is_capped.then(|| {
            format!("Only about {MOST_SOURCES} matches of one puzzle are kept. A chosen distance lists more.")
        }));
    }
    if tally.settled.iter().flat_map(|order| &order.families).any(|family| family.is_cut) {
        let gap = "Every family is listed with its true size, but a large one with only some of \
            its matches. The command line lists every match.";
        gaps.push(gap.into());
    }
    gaps
}

pub fn notes(tally: &Tally, order: &Order, ending: Ending) -> Vec<String> {
    let (question, mut notes) = (&tally.question, Vec::new());
    let Some(Criteria { within, solutions }) = question.criteria else {
        let note = "As in the check of a book: disguises, near copies, kept givens, and the same or \
            a near solution. A copy that was changed beyond all of those would be missed.";
        let shufflers = tally.judged.as_ref().and_then(|judged| judged.coverage.shufflers());
        return [note.into()].into_iter().chain(shufflers).collect();
    };
    if within > 0 && !order.matches.is_empty() {
        let note = "A match within a few cells is a lead, not proof: among many sparse puzzles, or \
            many on one layout, some come close by chance. Compare tests a pair against chance.";
        notes.push(note.into());
    }
    if solutions && !is_about_a_variant(&question.subject) {
        notes.extend(solutions_note(tally, ending));
    }
    let mut searched = question.targets.iter().chain(question.source());
    if is_about_a_variant(&question.subject) || searched.any(|it| it.variants > 0) {
        let note = "Variants and other sizes are compared by all their clues, each of which counts \
            as a cell, and must have two thirds of them in common. With a classic, or where the \
            clues were never read, the givens alone are compared, if there are 17 or more.";
        notes.push(note.into());
    }
    notes.extend(caveat(&question.subject).map(String::from));
    notes
}

/// How many of the puzzles to look for were never read.
fn skipped(question: &Question) -> usize {
    question.source().first().map_or(0, |source| Gap::count(&source.gaps))
}

fn is_about_a_variant(subject: &Subject) -> bool {
    matches!(subject, Subject::Puzzle(sought) if Basis::of(Both::from_fn(|_| sought.record.puzzle())) == Basis::Clues)
}

fn solutions_note(tally: &Tally, ending: Ending) -> Option<String> {
    let is_solved = |sought: &Sought| {
        sought.record.puzzle().givens_grid().is_some_and(|grid| solve(&grid).unique().is_some())
    };
    if matches!(&tally.question.subject, Subject::Puzzle(sought) if !is_solved(sought)) {
        return Some("Your puzzle has no single solution, so none could be looked for.".into());
    }
    let found = counted(tally.same_solutions, "pair", "pairs");
    let expected = roughly(shared_solutions_by_chance(tally.question.pairs()));
    (ending != Ending::Running && tally.settled.is_none())
        .then(|| format!("Same solution: {found} found; chance alone would give {expected}."))
}

fn caveat(subject: &Subject) -> Option<&'static str> {
    match subject {
        Subject::Puzzle(sought) if sought.record.puzzle().known().lacks_clues() => Some(
            "Your puzzle is a variant whose clues were not read. Only its givens were compared.",
        ),
        Subject::Puzzle(sought) if Aside::of(sought.record.puzzle()) == Some(Aside::Sparse) => {
            Some("Your puzzle has fewer than 17 givens, which is little to go by.")
        }
        Subject::Collection(source) if source.sparse > 0 => Some(
            "Some of the puzzles looked for have fewer than 17 givens, which is little to go by.",
        ),
        _ => None,
    }
}

fn puzzles(number: usize) -> String {
    counted(number, "puzzle", "puzzles")
}

fn matches(number: usize) -> String {
    counted(number, "match", "matches")
}
