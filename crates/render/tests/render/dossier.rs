//! Dossiers: what they say, and working them out again.

use maud::Render;
use pollster::block_on;
use samedoku_formats::import::{self, Options};
use samedoku_library::case::{Case, CheckOrder};
use samedoku_library::import::Intake;
use samedoku_library::{Destination, Library, Memory, Unwatched};
use samedoku_puzzle::{Disguise, Puzzle, Record};
use samedoku_render::complaint::Complaint;
use samedoku_render::dossier::Dossier;
use samedoku_render::drawing::Drawing;
use samedoku_render::verify::{Fault, StatedDossier};
use samedoku_solver::Random;
use samedoku_solver::sudoku::solve::random_solution;
use samedoku_solver::sudoku::{Grid, Transform};
use samedoku_testing::proper;
use samedoku_testing::variants::{Sort, size, variant, with_changes};

pub fn library() -> Library<Memory> {
    Library::new(Memory::default(), || 1, 1)
}

fn case_of(originals: Vec<Puzzle>, suspects: Vec<Puzzle>) -> Case {
    let library = library();
    let [originals, book] = [("Mine", originals), ("Theirs", suspects)].map(|(name, puzzles)| {
        let (new, records) = (Destination::New(name.into()), puzzles.into_iter().map(Record::from));
        block_on(library.add_records(&new, records)).unwrap().unwrap().id
    });
    let order = CheckOrder { case: None, book, originals: vec![originals] };
    block_on(library.check_book(&order, &Unwatched)).unwrap().case
}

pub fn html_of(case: &Case) -> String {
    Dossier::new(case, "https://example.org/").html()
}

pub fn grids(count: usize) -> Vec<Grid> {
    let random = &mut Random::new(29);
    (0..count).map(|_| proper(&random_solution(random), 30, random)).collect()
}

/// Each exhibit that fails, by its number.
fn faults(html: &str) -> Vec<(usize, Fault)> {
    let exhibits = StatedDossier::read(html.as_bytes()).unwrap().exhibits;
    let verified = exhibits.iter().map(|it| (it.number, block_on(it.verify(&Unwatched)).unwrap()));
    verified.filter_map(|(number, fault)| Some((number, fault?))).collect()
}

#[test]
fn a_book_with_no_copy_does_not_head_a_complaint() {
    let (library, grids) = (library(), grids(9));
    let add = |name: &str, files: &[(&str, &[Grid])]| {
        let mut intake = Intake::default();
        intake.begin_collection(block_on(library.writer(&Destination::New(name.into()))).unwrap());
        for (file, grids) in files {
            let text = String::from_iter(grids.iter().map(|grid| format!("{grid}\n")));
            intake.take(import::read(Some(file), text.as_bytes(), &Options::default())).unwrap();
        }
        block_on(library.save_intake(intake, &Unwatched)).unwrap();
        block_on(library.catalog()).unwrap().collections.pop().unwrap().id
    };
    let originals = vec![add("Mine", &[("Mine.txt", &grids[..6])])];
    let [honest, first, second] =
        [("Honest.txt", &grids[6..]), ("First.txt", &grids[..3]), ("Second.txt", &grids[3..6])];
    for (files, subject) in
        [(&[honest, first][..], "First"), (&[honest, first, second], "First and 1 more book")]
    {
        let order =
            CheckOrder { case: None, book: add("Honest", files), originals: originals.clone() };
        let case = block_on(library.check_book(&order, &Unwatched)).unwrap().case;
        let dossier = Dossier::new(&case, "https://example.org/");
        assert_eq!(dossier.subject(), subject);
        let notice = Complaint::new(&dossier, &Default::default()).text;
        assert!(
            notice.contains("also counts 1 other book") && !notice.contains("Honest"),
            "{notice}"
        );
    }
}

#[test]
fn every_kind_of_copy_holds() {
    let library = library();
    let order = block_on(library.add_sample_book()).unwrap();
    let html = html_of(&block_on(library.check_book(&order, &Unwatched)).unwrap().case);
    let stated = StatedDossier::read(html.as_bytes()).unwrap();
    assert_eq!((stated.exhibits.len(), stated.miscount(), faults(&html)), (9, None, vec![]));
}

#[test]
fn copies_of_variants_hold() {
    let random = &mut Random::new(3);
    let originals = [9, 9, 16].map(|side| variant(Sort::Killer, size(side), random));
    let copy = |(changes, puzzle): (usize, &Puzzle)| {
        let disguise = samedoku_compare::variant::random_disguise(puzzle, random);
        with_changes(&disguise.apply(puzzle).unwrap(), changes % 2, random)
    };
    let suspects = originals.iter().enumerate().map(copy).collect();
    let html = html_of(&case_of(originals.into(), suspects));
    assert!(html.contains("All 3 puzzles in “Theirs” are copies"));
    assert_eq!(faults(&html), []);
}

#[test]
fn a_long_dossier_shows_twenty_and_holds_all() {
    let (originals, random) = (grids(30), &mut Random::new(1));
    let suspects = originals.iter().map(|it| Transform::random(random).apply(it).into()).collect();
    let html = html_of(&case_of(originals.into_iter().map(Into::into).collect(), suspects));
    assert_eq!(html.matches("<section class=\"exhibit\"").count(), 20);
    assert_eq!(
        (StatedDossier::read(html.as_bytes()).unwrap().exhibits.len(), faults(&html)),
        (30, vec![])
    );
    let overstated = html.replace(
        "<td class=\"finding\">The same puzzle, disguised",
        "<td class=\"finding\">The same puzzle, unchanged",
    );
    assert_eq!(Vec::from_iter(faults(&overstated).iter().map(|it| it.0)), Vec::from_iter(1..=30));
}

#[test]
fn whatever_is_changed_in_an_exhibit_fails() {
    let [original, stranger] = grids(2)[..] else { unreachable!() };
    let turn = Disguise::symmetry(size(9), true, false, true).then(&Disguise::reversal(size(9)));
    let suspect = turn.unwrap().apply(&original.into()).unwrap();
    let html = html_of(&case_of(vec![original.into()], vec![suspect.clone()]));
    assert_eq!(faults(&html), []);

    let fault_of = |from: &str, to: &str| {
        assert!(html.contains(from), "{from}");
        faults(&html.replace(from, to)).pop().map(|(_, fault)| fault)
    };
    let [linked, other] =
        [suspect.givens_line(), stranger.to_string()].map(|it| it.replace('.', "0"));
    assert!(matches!(fault_of(&linked, &other), Some(Fault::Finding(_))));
    assert!(matches!(fault_of(&linked, "123"), Some(Fault::Link(_))));
    assert!(matches!(fault_of(", disguised", ", unchanged"), Some(Fault::Finding(_))));
    assert_eq!(fault_of("a quarter to the right", "a quarter to the left"), Some(Fault::Steps));
    assert_eq!(fault_of("<td>9</td><td>8</td>", "<td>8</td><td>9</td>"), Some(Fault::Steps));
    let seen = linked.replace('0', "");
    assert_eq!(fault_of(&seen, &String::from_iter(seen.chars().rev())), Some(Fault::Drawing));
    let among_many = fault_of("against 1 original", "against 9,000,000,000,000,000,000 originals");
    assert!(matches!(among_many, Some(Fault::Odds(_))));
    let inflated =
        html.replace("The puzzle in “Theirs” is a copy", "5 of the 9 puzzles are copies");
    assert!(StatedDossier::read(inflated.as_bytes()).unwrap().miscount().is_some());
}

#[test]
fn a_change_to_any_one_mention_of_a_pair_fails() {
    let original = grids(1)[0];
    let html = html_of(&case_of(vec![original.into()], vec![original.transposed().into()]));
    let each_changed = |from: &str, to: &str| {
        let changed = |(at, _)| [&html[..at], to, &html[at + from.len()..]].concat();
        Vec::from_iter(html.match_indices(from).map(changed).map(|it| faults(&it).len()))
    };
    let drawing = |grid: Grid| Drawing::new(&grid.into()).render().into_string();
    let [ours, theirs] = [original, original.transposed()].map(drawing);
    assert_eq!(each_changed(&ours, &theirs), [1], "the first page’s original");
    assert_eq!(each_changed(&theirs, &ours), [1, 1], "its suspect, and its result");
    let in_exhibit = format!("<figure class=\"side\">{ours}");
    assert_eq!(each_changed("<figure class=\"side\">", &in_exhibit), [0, 1]);
    assert_eq!(each_changed("<ol class=\"moves\">", "<ol><li>Turn it upside down.</li>"), [1, 1]);
    assert_eq!(each_changed("The same puzzle, disguised", "The same puzzle, unchanged"), [1, 1]);

    let exhibit = &html[html.find("<section class=\"exhibit\"").unwrap()..];
    let exhibit = &exhibit[..exhibit.find("</section>").unwrap()];
    let doubled = html
        .replace(exhibit, &[exhibit, &exhibit.replace("exhibit-1", "exhibit-2")].join("</section>"))
        .replace("The puzzle in “Theirs” is a copy", "All 2 puzzles are copies");
    assert!(StatedDossier::read(doubled.as_bytes()).unwrap().miscount().is_some());
}

#[test]
fn a_damaged_dossier_is_refused_or_fails() {
    let original = grids(1)[0];
    let html = html_of(&case_of(vec![original.into()], vec![original.transposed().into()]));
    let last_part = html.find("<section class=\"method").unwrap();
    for end in (0..last_part).step_by(997) {
        assert!(StatedDossier::read(&html.as_bytes()[..end]).is_err());
    }
    let nested = html.replace("<main>", &"<section class=\"exhibit\">".repeat(5000));
    assert!(faults(&nested).len() > 4000);
}
