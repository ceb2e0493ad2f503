//! The first page, which stands alone, for a reader who knows no Sudoku and has three minutes.

use maud::{Markup, html};
use samedoku_formats::imprint::BookDetail;
use samedoku_library::Placed;
use samedoku_library::case::{CitedBook, Entry, Overview, RunningOrder, one_disguise};
use samedoku_puzzle::{Detail, Role};
use samedoku_solver::wording::counted;

use super::citing::{as_printed, cite};
use super::{Dossier, steps};
use crate::chart::running_orders;
use crate::drawing::Drawing;
use crate::line_up::LineUp;
use crate::report::user_text;

/// More would not fit the page. The next has them all.
const MOST_LISTED: usize = 4;
/// With more characters of the sender's, the page is set smaller. A listed book counts as a line.
const ROOM: usize = 260;
const LINE: usize = 90;

pub fn page(dossier: &Dossier) -> Markup {
    let Dossier { case, overview, books, .. } = dossier;
    let (claimant, statement) = (case.claim.claimant.trim(), case.claim.statement.trim());
    let total = books.total(overview).unwrap_or_else(|| format!("{}.", overview.total()));
    let listed = Some(books.all(Role::Suspect).len()).filter(|&count| count > 1).unwrap_or(0);
    html! {
        header.front.crowded[total.len() + statement.len() + listed * LINE > ROOM] {
            p.masthead {
                span {
                    "A report on Sudoku puzzles"
                    @if !claimant.is_empty() { ", from " strong.sender { (user_text(claimant)) } }
                }
                span.soft { (case.checked_on) }
            }
            h1.headline { (user_text(&total)) }
            (cautions(overview))
            @if !statement.is_empty() { p.claim { strong { "The sender says: " } (user_text(statement)) } }
            @if let Some((_, entry)) = dossier.in_full().next() {
                (plainest(dossier, entry))
                (other_books(dossier))
                (no_coincidence(dossier))
            }
            p.limits {
                strong { "Limits. " }
                "“Copy” means a likeness too rare to be chance. A likeness does not show who owns a \
                 puzzle, who was first, or who copied whom, and puzzles with no match may still be \
                 copies. Names and dates are as the sender gives them."
                @if books.all(Role::Suspect).iter().any(|it| it.book.imprint.is_preview) {
                    " Of a sample, only the pages in the preview were seen."
                }
            }
        }
    }
}

fn cautions(overview: &Overview) -> Markup {
    let unchecked = counted(overview.not_checked, "puzzle was", "puzzles were") + " not checked.";
    let unchecked = (overview.not_checked > 0 && overview.copies() > 0).then_some(unchecked);
    let all = Vec::from_iter(unchecked.into_iter().chain(overview.cautions()));
    html! { @if !all.is_empty() { p.cautions { (all.join(" ")) } } }
}

/// Both books, each above its half of the plainest pair, and how the one becomes the other.
fn plainest(dossier: &Dossier, entry: &Entry) -> Markup {
    let (Some(pair), Some(found)) = (entry.pair(), &entry.found) else { return html! {} };
    let line_up = LineUp::of_entry(entry).filter(|it| it.moves());
    let line_up = line_up.filter(|it| !it.is_of_solutions() && !it.edits_first());
    let whose =
        |role| if role == Role::Original { "the sender’s book" } else { "the book in question" };
    html! {
        div.plainest.three[line_up.is_some()] {
            @for role in Role::ALL {
                div {
                    div {
                        h2 { (role.name()) ": " (whose(role)) }
                        @if let Some(book) = dossier.books.book_of(role, pair[role]) { (named(book, pair[role])) }
                    }
                    figure { (as_printed(&pair[role].record)) figcaption { (user_text(&cite(pair[role]))) } }
                }
            }
            @if let Some(line_up) = &line_up {
                div {
                    div { h2 { "Take Original, and" } (steps::list(line_up.disguise())) }
                    figure {
                        (Drawing::new(line_up.lined_up().original))
                        figcaption { "The result: compare it with Suspect" }
                    }
                }
            }
        }
        p.example {
            strong { @if dossier.overview.copies() > 1 { "One example: " } @else { "The match: " } }
            (Overview::meaning(found.finding.kind).to_lowercase()) ". "
            @if line_up.is_some() { "Such steps change how a Sudoku looks, but not how it is solved. " }
            @if let Some(dates) = dates(dossier) { (dates) }
        }
    }
}

fn named(book: &CitedBook, placed: &Placed) -> Markup {
    let imprint = &book.book.imprint;
    let credits = known(book, [BookDetail::Author, BookDetail::Publisher, BookDetail::Number]);
    let date = imprint.get(BookDetail::Date).or(placed.record.details().get(Detail::Date));
    html! {
        p.title { (user_text(&book.title)) }
        @if !credits.is_empty() { p.credits { (user_text(&credits)) } }
        p.date {
            @match date {
                Some(date) => {
                    strong { "Dated " (user_text(date)) }
                    @if !book.book.is_confirmed() && placed.record.details().get(Detail::Date).is_none() { ", by its file" }
                }
                None => span.soft { "No date given" },
            }
        }
    }
}

/// Those of some details that a book has, in one line.
fn known(book: &CitedBook, details: [BookDetail; 3]) -> String {
    Vec::from_iter(details.into_iter().filter_map(|it| book.book.imprint.get(it))).join(" · ")
}

/// What the dates say: in full where every pair says the same.
fn dates(dossier: &Dossier) -> Option<String> {
    let of_entry = |&number: &usize| dossier.case.entries[number].found.as_ref()?.dates.as_ref();
    let mut all = dossier.exhibits.all.iter().map(of_entry);
    let first = all.next()?;
    if all.all(|other| other == first) {
        Some(first?.sentence.clone())
    } else {
        dossier.overview.dates()
    }
}

fn other_books(dossier: &Dossier) -> Markup {
    let mut books = Vec::from_iter(dossier.books.all(Role::Suspect));
    books.sort_by_key(|book| std::cmp::Reverse(book.copies));
    let unlisted = books.len().saturating_sub(MOST_LISTED);
    html! {
        @if books.len() > 1 {
            table.books {
                @for book in books.iter().take(MOST_LISTED) {
                    tr {
                        th scope="row" { (user_text(&book.title)) }
                        td { (user_text(&known(book, [BookDetail::Date, BookDetail::Number, BookDetail::Author]))) }
                        td { (book.tally()) }
                    }
                }
                @if unlisted > 0 { tr { td colspan="3" { "and " (counted(unlisted, "more book", "more books")) ", on the next page" } } }
            }
        }
    }
}

fn no_coincidence(Dossier { case, overview, books, .. }: &Dossier) -> Markup {
    let order = RunningOrder::all(case, books).into_iter().next();
    let patterns = order.iter().filter_map(|it| it.pattern.clone()).chain(one_disguise(case));
    let (heading, reasons) = match overview.chance_in_short() {
        None => ("Could it be a coincidence?", overview.chance()),
        odds => ("Why it is no coincidence", odds),
    };
    html! {
        h2.why { (heading) }
        ul.reasons {
            @for reason in reasons.into_iter().chain(patterns.map(|it| it.sentences())) { li { (user_text(&reason)) } }
        }
        @if let Some(order) = order.filter(|it| it.positions.len() > 1) {
            figure {
                (running_orders(&order))
                figcaption { "Each bar is a book, from its first puzzle to its last. A line joins each puzzle to its copy." }
            }
        }
    }
}
