//! Results in words, with what a fair reader must know beside them.

use samedoku_solver::collection::{Match, shared_solutions_by_chance};
use samedoku_solver::formats::own_link;
use samedoku_solver::sudoku::distance::edits;
use samedoku_solver::sudoku::solve::solve;
use samedoku_solver::wording::{cells, counted, grouped, roughly};
use serde::{Deserialize, Serialize};

use super::question::{Query, Subject};
use super::tally::{Order, Tally};
use crate::library::card::{Card, Located};
use crate::library::stored::chunk::Aside;

/// How far a search has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    Running,
    Stopped,
    Finished,
}

/// A page of results.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Results {
    pub headline: String,
    /// What was held against what.
    pub scope: String,
    /// Why the list is not complete, if it is not.
    pub gaps: Vec<String>,
    pub notes: Vec<String>,
    pub first: usize,
    pub total: usize,
    pub rows: Vec<Row>,
    /// The place of the next family, if the last one here goes on beyond this page.
    pub next_family: Option<usize>,
}

/// One match.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Row {
    /// In an audit, the heading of the family that starts or continues here.
    pub family: Option<String>,
    pub finding: String,
    pub detail: String,
    /// The puzzle that was looked for, and the one that was found.
    pub cards: [Card; 2],
    /// The query of its link to Compare.
    pub link: String,
}

impl Results {
    pub const PAGE: usize = 10;

    /// `pairs` holds the two puzzles of each match to show, from the `first` on.
    pub(crate) fn new(
        tally: &Tally,
        order: &Order,
        ending: Ending,
        first: usize,
        pairs: &[[Located; 2]],
    ) -> Self {
        let mut rows = Vec::new();
        for (place, pair) in (first..).zip(pairs) {
            let family = order.family_at(place).filter(|own| own.first == place || place == first);
            let family = family.map(|family| {
                let matches = counted(family.matches, "match", "matches");
                let continued = if family.first < place { " (continued)" } else { "" };
                let (number, puzzles) = (grouped(family.number), grouped(family.puzzles));
                format!("Family {number}: {puzzles} puzzles, {matches}{continued}")
            });
            rows.push(row(tally, &order.matches[place], pair, family));
        }
        let (headline, total) = (headline(tally, order, ending), order.matches.len());
        let (scope, gaps, notes) = (scope(tally), gaps(tally, ending), notes(tally, ending));
        let end = first + rows.len();
        let next_family = order.families.iter().map(|family| family.first).find(|&at| at >= end);
        let next_family = next_family.filter(|&place| place > end);
        Self { headline, scope, gaps, notes, first, total, rows, next_family }
    }
}

fn row(tally: &Tally, found: &Match, [a, b]: &[Located; 2], family: Option<String>) -> Row {
    let [p, q] = [a, b].map(|puzzle| puzzle.entry.side.givens);
    let apart = format!("{} apart", cells(found.distance));
    let is_near = found.distance <= tally.question.criteria.within;
    let (finding, detail) = match (found.distance, found.same_solution) {
        (0, _) if p == q => ("Identical".into(), "The same givens in the same cells".into()),
        (0, _) => ("Similar".into(), "The same puzzle in disguise".into()),
        _ if !is_near => ("Same solution".into(), format!("The givens are {apart}")),
        (_, Some(true)) => (apart, "With the same solution".into()),
        (_, Some(false)) => (apart, "With different solutions".into()),
        (_, None) => (apart, "At least one has no single solution".into()),
    };
    let edits = if is_near { edits(&found.transform.apply(&p), &q) } else { Vec::new() };
    let cards = [
        a.card(edits.iter().map(|edit| found.transform.source_of(edit.cell)).collect()),
        b.card(edits.iter().map(|edit| edit.cell).collect()),
    ];
    // A search mostly asks if its query copies a stored puzzle; an audit, a later an earlier one.
    let is_a_original = match &tally.question.subject {
        Subject::Puzzle(query) => query.is_original,
        Subject::Collection(_) => false,
        Subject::Audit => true,
    };
    let (original, suspect) = if is_a_original { (a, b) } else { (b, a) };
    let link = own_link::write_query(&original.side(), &suspect.side());
    Row { family, finding, detail, cards, link }
}

fn headline(tally: &Tally, order: &Order, ending: Ending) -> String {
    let mut found = counted(tally.ranking.found(), "match", "matches");
    if !order.families.is_empty() && !tally.ranking.is_capped() {
        found = format!("{found} in {}", counted(order.families.len(), "family", "families"));
    }
    match (ending, tally.ranking.found()) {
        (Ending::Running, 0) => "Searching…".into(),
        (Ending::Running, _) => format!("{found} so far"),
        (Ending::Stopped, 0) => "Stopped early".into(),
        (Ending::Stopped, _) => format!("Stopped early, with {found}"),
        (Ending::Finished, 0) => "No match".into(),
        (Ending::Finished, _) => found,
    }
}

fn scope(tally: &Tally) -> String {
    let question = &tally.question;
    let place = match &question.targets[..] {
        [one] => format!("“{}”", one.name),
        [one, other] => format!("“{}” and “{}”", one.name, other.name),
        many => format!("{} collections", many.len()),
    };
    let stored = format!("{} in {place}", puzzles(question.searched()));
    let sides = match &question.subject {
        Subject::Puzzle(query) => match &query.side.details.title {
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

pub(crate) fn gaps(tally: &Tally, ending: Ending) -> Vec<String> {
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
    gaps
}

fn notes(tally: &Tally, ending: Ending) -> Vec<String> {
    let question = &tally.question;
    let mut notes = Vec::new();
    if question.criteria.within > 0 && tally.ranking.found() > 0 {
        let note = "A match within a few cells is a lead, not proof: among many sparse puzzles, or \
            many on one layout, some come close by chance. Compare tests a pair against chance.";
        notes.push(note.into());
    }
    let is_unsolved = |query: &Query| solve(&query.side.givens).unique().is_none();
    if question.criteria.solutions
        && matches!(&question.subject, Subject::Puzzle(query) if is_unsolved(query))
    {
        notes.push("Your puzzle has no single solution, so none could be looked for.".into());
    } else if question.criteria.solutions && ending != Ending::Running {
        let found = counted(tally.same_solutions, "pair", "pairs");
        let expected = roughly(shared_solutions_by_chance(question.pairs()));
        notes.push(format!("Same solution: {found} found; chance alone would give {expected}."));
    }
    let variants: usize = question.targets.iter().map(|target| target.variants).sum();
    let sparse: usize = question.targets.iter().map(|target| target.sparse).sum();
    if variants + sparse > 0 {
        let kinds = [
            (variants > 0).then(|| counted(variants, "variant", "variants")),
            (sparse > 0).then(|| counted(sparse, "grid", "grids") + " with fewer than 17 givens"),
        ];
        let kinds: Vec<String> = kinds.into_iter().flatten().collect();
        notes.push(format!("Set aside, and not searched: {}.", kinds.join(" and ")));
    }
    notes.extend(query_caveat(&question.subject).map(String::from));
    notes
}

fn query_caveat(subject: &Subject) -> Option<&'static str> {
    match subject {
        Subject::Puzzle(query) => Aside::of(&query.side).map(|aside| match aside {
            Aside::Variant => "Your puzzle is a variant. Only its givens were compared.",
            Aside::Sparse => "Your puzzle has fewer than 17 givens, which is little to go by.",
        }),
        Subject::Collection(source) if source.set_aside() > 0 => Some(
            "Variants and sparse grids among the puzzles looked for were compared by their givens \
             alone.",
        ),
        _ => None,
    }
}

fn puzzles(number: usize) -> String {
    counted(number, "puzzle", "puzzles")
}

#[cfg(test)]
pub mod tests {
    use samedoku_solver::Random;
    use samedoku_solver::collection::{Criteria, Ranking};
    use samedoku_solver::sudoku::Transform;

    use super::*;
    use crate::library::stored::chunk::tests::numbered_entry;
    use crate::library::{Collection, Question};

    pub fn tally(subject: Subject, pairs: &[(usize, usize, usize)]) -> Tally {
        let criteria = Criteria { within: 4, solutions: true };
        let mut tally = Tally::new(Question { subject, targets: vec![million()], criteria });
        let (transform, same_solution) = (Transform::IDENTITY, Some(true));
        let found = |&(a, b, distance)| Match { a, b, distance, transform, same_solution };
        tally.add(pairs.iter().map(found).collect());
        tally
    }

    fn million() -> Collection {
        Collection { name: "Big".into(), puzzles: 1_000_003, sparse: 3, ..Collection::default() }
    }

    fn words(tally: &Tally, ending: Ending) -> Results {
        Results::new(tally, &tally.order(), ending, 0, &[])
    }

    #[test]
    fn stopping_early_is_never_no_match() {
        let tally = tally(Subject::Audit, &[]);
        assert_eq!(words(&tally, Ending::Finished).headline, "No match");
        let stopped = words(&tally, Ending::Stopped);
        assert_eq!((&*stopped.headline, stopped.gaps.len()), ("Stopped early", 1));
    }

    #[test]
    fn chance_and_the_grids_set_aside_stand_beside_the_matches() {
        let notes =
            words(&tally(Subject::Collection(million()), &[(0, 1, 9)]), Ending::Finished).notes;
        assert!(notes[0].contains("a lead"));
        assert_eq!(notes[1], "Same solution: 1 pair found; chance alone would give about 183.");
        assert_eq!(notes[2], "Set aside, and not searched: 3 grids with fewer than 17 givens.");
        assert_eq!([0.009, 0.054, 9.999].map(roughly), ["under 0.01", "about 0.05", "about 10"]);
    }

    #[test]
    fn a_full_ranking_says_so_and_still_counts() {
        let mut full = Tally { ranking: Ranking::new(2), ..tally(Subject::Audit, &[]) };
        full.add(tally(Subject::Audit, &[(0, 1, 3), (2, 3, 1), (4, 5, 2)]).order().matches);
        let results = words(&full, Ending::Finished);
        assert_eq!((&*results.headline, results.total), ("3 matches", 2));
        assert!(results.gaps[0].starts_with("The limit of 2 results is reached"));
    }

    #[test]
    fn families_come_closest_first_and_carry_over_a_page() {
        let tally = tally(Subject::Audit, &[(0, 1, 1), (5, 6, 0), (6, 7, 4), (1, 2, 2)]);
        let pairs = vec![<[Located; 2]>::default(); 3];
        let results = Results::new(&tally, &tally.order(), Ending::Finished, 1, &pairs);
        assert_eq!(results.headline, "4 matches in 2 families");
        let rows: Vec<_> =
            results.rows.iter().map(|r| (r.family.as_deref(), &*r.finding)).collect();
        let expected = [
            (Some("Family 1: 3 puzzles, 2 matches (continued)"), "4 cells apart"),
            (Some("Family 2: 3 puzzles, 2 matches"), "1 cell apart"),
            (None, "2 cells apart"),
        ];
        assert_eq!(rows, expected);
    }

    #[test]
    fn the_edited_cell_is_marked_on_both_sides_of_a_disguise() {
        let transform = Transform::random(&mut Random::new(3));
        let query = Located { entry: numbered_entry(30), home: None };
        let mut stored = query.clone();
        stored.entry.side.givens = transform.apply(&query.entry.side.givens.with(77, 5));
        let found = Match { a: 0, b: 0, distance: 1, transform, same_solution: None };
        let tally = tally(Subject::Puzzle(Box::default()), &[]);
        let row = row(&tally, &found, &[query.clone(), stored.clone()], None);
        assert_eq!(row.cards[0].marked, [77]);
        assert_eq!(row.cards[1].marked, [transform.inverse().source_of(77)]);
        assert_eq!(own_link::parse_query(&row.link), Ok([stored.side(), query.side()]));
    }
}
