//! The answer to a dossier: which of its exhibits an earlier or a public source explains.

use maud::{Markup, html};
use samedoku_library::Placed;
use samedoku_library::case::{Bibliography, Case, CitedBook, Decision, Entry, Rebuttal, Received};
use samedoku_puzzle::{Both, Detail, Role};

use crate::dossier::citing::{cite, link};
use crate::dossier::{STYLE, book_details};
use crate::drawing::Drawing;
use crate::report::{document, user_text};

/// The others stand only in the table.
const MOST_DRAWN: usize = 20;

/// "A public or an earlier source answers 5 of the 12 exhibits." It claims no search, since the
/// sender may have sources that were never searched.
pub fn total(received: &Received, answers: &[Rebuttal]) -> String {
    match received.share_answered(answers) {
        Some(share) => format!("A public or an earlier source {share}."),
        None => "This reply names no public or earlier source.".into(),
    }
}

/// A few words for what the reply says to an exhibit.
fn label(entry: &Entry, answer: Rebuttal) -> &'static str {
    match answer {
        Rebuttal::Public(_) => "Matches a public puzzle",
        Rebuttal::Earlier(_) => "Matches an earlier source",
        Rebuttal::NoCopy => "Not shown to be a copy",
        _ if entry.decision == Decision::Dismissed => "Disputed",
        _ if !entry.note.trim().is_empty() => "See the note",
        _ => "Not answered",
    }
}

/// The reply, as one HTML file whose links lead to the app at `app_address`.
pub fn reply(case: &Case, received: &Received, app_address: &str) -> String {
    let all = case.answers();
    let answers = || case.entries.iter().zip(all.iter().copied());
    let used = Vec::from_iter(all.iter().filter_map(|answer| answer.source()));
    let (name, statement) = (case.claim.claimant.trim(), case.claim.statement.trim());
    let body = html! {
        header.front {
            p.masthead {
                span { "A reply to a report on Sudoku puzzles" @if !name.is_empty() { ", from " strong { (user_text(name)) } } }
                span.soft { (case.checked_on) }
            }
            h1.headline { (total(received, &all)) }
            @if !used.is_empty() {
                p.cautions { "The sources’ dates, and that a source is public, are the sender’s own word. Samedoku has not checked them." }
            }
        }
        p {
            "The report"
            @if !received.sender.is_empty() { ", from " (user_text(&received.sender)) "," }
            " says: " (user_text(&received.total))
        }
        @if !statement.is_empty() { p.statement { strong { "The reply: " } (user_text(statement)) } }
        @if !received.faults.is_empty() {
            h2 { "What does not hold as stated" }
            ul { @for fault in &received.faults { li { (user_text(fault)) } } }
        }
        section.index {
            h2 { "Exhibit by exhibit" }
            table {
                thead { tr { th { "Exhibit" } th { "Answer" } th { "Source and note" } } }
                @for (entry, answer) in answers() {
                    tr {
                        td { (exhibit(&entry.suspect)) }
                        td { (label(entry, answer)) }
                        td.prose {
                            @if let Some(source) = answer.source() {
                                (user_text(&source.citation())) " "
                                (link(app_address, Both::new(source, &entry.suspect), "Open this pair"))
                            }
                            @if !entry.note.trim().is_empty() {
                                div.statement { strong { "Note: " } (user_text(entry.note.trim())) }
                            }
                        }
                    }
                }
            }
        }
        @for (entry, answer) in answers().filter(|it| it.1.source().is_some()).take(MOST_DRAWN) { (drawn(entry, answer)) }
        (sources(case, &used))
        p.soft { "A likeness does not show who owns a puzzle." }
    };
    document(&format!("Reply to the {}", case.name), STYLE, body)
}

/// Its number and its title, over its book.
fn exhibit(suspect: &Placed) -> Markup {
    html! {
        (user_text(&cite(suspect)))
        @if let Some(book) = suspect.record.details().get(Detail::Source) { div.soft { (user_text(book)) } }
    }
}

fn drawn(entry: &Entry, answer: Rebuttal) -> Markup {
    let sides = answer.source().map(|source| ("The source", source));
    html! {
        div.exhibit {
            h3 { span.number { (user_text(&entry.suspect.title())) } " " (label(entry, answer)) }
            div.sides {
                @for (name, placed) in sides.into_iter().chain([("The puzzle in question", &entry.suspect)]) {
                    figure.side {
                        (Drawing::new(placed.record.puzzle()).numbered())
                        figcaption {
                            h4 { (name) }
                            strong { (user_text(&cite(placed))) }
                            @for line in placed.credits() { div { (user_text(&line)) } }
                        }
                    }
                }
            }
        }
    }
}

/// The details and the hashes of the books that answer anything.
fn sources(case: &Case, used: &[&Placed]) -> Markup {
    let books = Bibliography::of(case);
    let mut cited: Vec<&CitedBook> = Vec::new();
    for book in used.iter().filter_map(|source| books.book_of(Role::Original, source)) {
        if !cited.contains(&book) {
            cited.push(book);
        }
    }
    let files = case.originals.iter().flat_map(|checked| &checked.books.files);
    html! {
        @if !cited.is_empty() {
            h2 { "The sources" }
            @for book in cited { (book_details("Source", book, "")) }
            @for file in files.filter(|file| used.iter().any(|source| file.holds(&source.record))) {
                p.files { (user_text(&file.name)) ": SHA-256 " code { (file.sha256) } }
            }
        }
    }
}
