//! Answering a dossier: which sources count, and what the reply says.

use pollster::block_on;
use samedoku_formats::import::{self, Options};
use samedoku_formats::imprint::BookDetail;
use samedoku_library::case::{Case, Change, CheckOrder, Decision, Rebuttal, Received};
use samedoku_library::import::Intake;
use samedoku_library::{Destination, FileHash, FileHasher, Id, Library, Memory, Unwatched};
use samedoku_puzzle::Ownership;
use samedoku_render::reply::reply;
use samedoku_render::verify::StatedDossier;
use samedoku_solver::sudoku::Grid;

use crate::dossier::{grids, html_of, library};

fn hash(name: &str, text: &str) -> FileHash {
    let mut hasher = FileHasher::default();
    hasher.feed(text.as_bytes());
    hasher.finish(name.into())
}

fn list(grids: impl IntoIterator<Item = Grid>) -> String {
    grids.into_iter().map(|grid| format!("{grid}\n")).collect()
}

/// Adds a book. An empty date is none.
fn add(library: &Library<Memory>, name: &str, text: &str, date: &str) -> Id {
    let (mut intake, file) = (Intake::default(), format!("{name}.txt"));
    intake.begin_collection(block_on(library.writer(&Destination::New(name.into()))).unwrap());
    intake.take(import::read(Some(&file), text.as_bytes(), &Options::default())).unwrap();
    intake.note_file(hash(&file, text));
    block_on(library.save_intake(intake, &Unwatched)).unwrap();
    let added = block_on(library.catalog()).unwrap().collections.pop().unwrap();
    if !date.is_empty() {
        let mut book = added.all_books().remove(0);
        book.imprint.set(BookDetail::Date, date);
        block_on(library.describe_book(added.id, &book)).unwrap();
    }
    added.id
}

fn accused_book() -> String {
    list(grids(4).iter().map(Grid::transposed))
}

/// The accused's library, with the case of a dossier whose originals are of 2021.
fn received() -> (Library<Memory>, Id) {
    let (sender, accused) = (library(), library());
    let originals = vec![add(&sender, "Sunday", &list(grids(4)), "2021")];
    let order =
        CheckOrder { case: None, book: add(&sender, "Feast", &accused_book(), ""), originals };
    let html = html_of(&block_on(sender.check_book(&order, &Unwatched)).unwrap().case);
    let stated = StatedDossier::read(html.as_bytes()).unwrap();
    assert_eq!(stated.accused, [hash("", &accused_book()).sha256]);
    let received = Received { exhibits: 4, accused: stated.accused, ..Received::default() };
    let pairs = stated.exhibits.into_iter().map(|it| it.pair.unwrap()).collect();
    let opened = accused.receive(hash("dossier.html", &html), "Feast", pairs, received, &Unwatched);
    let id = block_on(opened).unwrap();
    (accused, id)
}

fn with_source(text: &str, date: &str, ownership: Ownership) -> Case {
    let (library, id) = received();
    block_on(library.set_ownership(add(&library, "Source", text, date), ownership)).unwrap();
    let order =
        block_on(library.case(id)).unwrap().order_again(&block_on(library.catalog()).unwrap());
    block_on(library.check_book(&order.unwrap(), &Unwatched)).unwrap().case
}

fn reply_to(case: &Case) -> String {
    reply(case, case.received.as_ref().unwrap(), "https://example.org/")
}

#[test]
fn an_accused_book_is_no_source_of_itself() {
    for ownership in [Ownership::Own, Ownership::Public] {
        let case = with_source(&accused_book(), "2019", ownership);
        assert_eq!((case.answers(), case.copies().len()), (vec![Rebuttal::None; 4], 4));
        assert_eq!(case.summary().headline, "All 4 exhibits hold as stated");
    }
}

#[test]
fn a_source_that_is_dated_after_the_original_answers_nothing() {
    let (source, own, public) = (list(grids(3)), Ownership::Own, Ownership::Public);
    let first = |date, ownership| match with_source(&source, date, ownership).answers()[0] {
        Rebuttal::Public(_) => "public",
        Rebuttal::Earlier(_) => "earlier",
        Rebuttal::Later(_) => "later",
        Rebuttal::Undated(_) => "undated",
        Rebuttal::NoCopy | Rebuttal::None => "none",
    };
    assert_eq!(["2019", "", "2024"].map(|date| first(date, own)), ["earlier", "undated", "later"]);
    assert_eq!(["2019", "", "2024"].map(|date| first(date, public)), ["public", "public", "later"]);

    let late = reply_to(&with_source(&source, "2024", public));
    assert_eq!(late.matches("<td>Not answered</td>").count(), 4);
    let early = with_source(&source, "2019", own);
    assert_eq!(early.summary().headline, "A source of yours answers 3 of the 4 exhibits");
    assert!(
        reply_to(&early)
            .contains("3 of the 4 exhibits.</h1><p class=\"cautions\">The sources’ dates")
    );
}

#[test]
fn a_reply_has_each_note_and_names_each_book() {
    let (library, id) = received();
    let changes = [
        Change::Note(0, "<Mine>".into()),
        Change::Decide(vec![0], Decision::Dismissed),
        Change::Note(1, "Licensed".into()),
    ];
    let reply = reply_to(&block_on(library.change_case(id, &changes)).unwrap());
    for part in ["<td>Disputed</td>", "&lt;Mine&gt;", "<td>See the note</td>", "Licensed"] {
        assert!(reply.contains(part), "{part}");
    }
    assert_eq!(reply.matches(">Feast<").count(), 4);
}
