//! A search in words, with what a fair reader must know beside its matches.

use samedoku_compare::variant::Overlay;
use samedoku_compare::words::clues;
use samedoku_puzzle::{Both, Puzzle};
use samedoku_solver::collection::{Match, shared_solutions_by_chance};
use samedoku_solver::sudoku::solve::solve;
use samedoku_solver::wording::{cells, counted, grouped, roughly};

use super::question::{Question, Sought, Subject};
use super::tally::{Ending, ListedFamily, Order, Tally};
use crate::chunk::Aside;
use crate::variants::has_searchable_clues;

pub fn headline(tally: &Tally, order: &Order, ending: Ending) -> String {
    let families = counted(order.families.len(), "family", "families");
    let found = if tally.by_families.is_some() {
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
        (Ending::Finished, true) => "No match".into(),
        (Ending::Finished, false) => found,
    }
}

pub fn family_heading(family: ListedFamily, is_continued: bool) -> String {
    let (number, size, listed) =
        (grouped(family.number), puzzles(family.puzzles), matches(family.matches));
    let cut = if family.is_cut { " of many" } else { "" };
    let continued = if is_continued { " (continued)" } else { "" };
    format!("Family {number}: {size}, {listed}{cut}{continued}")
}

/// What a match is, and a line on it.
pub fn finding(found: &Match, is_identical: bool, is_near: bool) -> (String, String) {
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

/// The same for two variants.
pub fn finding_by_clues(puzzles: Both<&Puzzle>, overlay: &Overlay) -> (String, String) {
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

/// The same for a classic and a variant whose givens are so far apart.
pub fn finding_by_givens(distance: usize) -> (String, String) {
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
    let near = match question.criteria.within {
        0 => "for copies in any disguise".into(),
        within => format!("within {} in any disguise", cells(within)),
    };
    let solutions = if question.criteria.solutions { ", and by solution" } else { "" };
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
    if tally.by_families.iter().flat_map(|order| &order.families).any(|family| family.is_cut) {
        let gap = "Every family is listed with its true size, but a large one with only some of \
            its matches. The command line lists every match.";
        gaps.push(gap.into());
    }
    gaps
}

pub fn notes(tally: &Tally, order: &Order, ending: Ending) -> Vec<String> {
    let (question, mut notes) = (&tally.question, Vec::new());
    if question.criteria.within > 0 && !order.matches.is_empty() {
        let note = "A match within a few cells is a lead, not proof: among many sparse puzzles, or \
            many on one layout, some come close by chance. Compare tests a pair against chance.";
        notes.push(note.into());
    }
    if question.criteria.solutions && !is_about_a_variant(&question.subject) {
        notes.extend(solutions_note(tally, ending));
    }
    let mut searched = question.targets.iter().chain(question.source());
    if is_about_a_variant(&question.subject) || searched.any(|it| it.variants > 0) {
        let note = "Variants and other sizes are compared by all their clues, each of which counts \
            as a cell, and must have two thirds of them in common. With a classic, or where the \
            clues were never read, the givens alone are compared, if there are 17 or more.";
        notes.push(note.into());
    }
    let sparse: usize = question.targets.iter().map(|target| target.sparse).sum();
    if sparse > 0 {
        let grids = counted(sparse, "grid", "grids");
        notes.push(format!("Set aside, and not searched: {grids} with fewer than 17 givens."));
    }
    notes.extend(caveat(&question.subject).map(String::from));
    notes
}

fn is_about_a_variant(subject: &Subject) -> bool {
    matches!(subject, Subject::Puzzle(sought) if has_searchable_clues(sought.record.puzzle()))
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
    (ending != Ending::Running && tally.by_families.is_none())
        .then(|| format!("Same solution: {found} found; chance alone would give {expected}."))
}

fn caveat(subject: &Subject) -> Option<&'static str> {
    match subject {
        Subject::Puzzle(sought) if sought.record.puzzle().has_unread_clues() => Some(
            "Your puzzle is a variant whose clues were not read. Only its givens were compared.",
        ),
        Subject::Puzzle(sought) if Aside::of(sought.record.puzzle()) == Some(Aside::Sparse) => {
            Some("Your puzzle has fewer than 17 givens, which is little to go by.")
        }
        Subject::Collection(source) if source.set_aside() > 0 => Some(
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
