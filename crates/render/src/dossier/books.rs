//! The second page: the findings in numbers, every book's details, and the files that were read.

use maud::{Markup, html};
use samedoku_formats::imprint::BookDetail;
use samedoku_library::case::{CitedBook, Overview, RunningOrder};
use samedoku_library::{FileHash, Placed};
use samedoku_puzzle::Role;
use samedoku_solver::wording::{counted, grouped};

use super::Dossier;
use crate::chart::running_orders;
use crate::report::user_text;

/// The first page has one more.
const MOST_ORDERS: usize = 8;

pub fn section(dossier: &Dossier) -> Markup {
    let Dossier { case, books, .. } = dossier;
    let orders = RunningOrder::all(case, books);
    let orders = orders.iter().skip(1).filter(|it| it.positions.len() > 1).take(MOST_ORDERS);
    html! {
        section.particulars {
            (findings(dossier))
            h2 { "The books" }
            div.two {
                div {
                    @for book in books.with_copies(Role::Original) {
                        (details("Original", book, &counted(book.copies, "match", "matches")))
                    }
                }
                div { @for book in books.all(Role::Suspect) { (details("Suspect", book, &book.tally())) } }
            }
            @for sentence in books.shared(case) { p { (user_text(&sentence)) } }
            @for order in orders {
                figure.order {
                    (running_orders(order))
                    @if let Some(pattern) = &order.pattern { figcaption { (user_text(&pattern.sentences())) } }
                }
            }
            (files(dossier))
        }
    }
}

fn findings(Dossier { case, overview, .. }: &Dossier) -> Markup {
    let (claim, chance) = (&case.claim, overview.chance());
    html! {
        h2 { (overview.headline()) }
        @if overview.copies() > 0 {
            table.kinds {
                @for (&kind, &count) in &overview.kinds {
                    tr { td.count { (grouped(count)) } th scope="row" { (kind.label()) } td { (Overview::meaning(kind)) } }
                }
            }
        }
        dl.facts {
            @if let Some(chance) = chance { dt { "Chance" } dd { (chance) } }
            @if let Some(dates) = overview.dates() { dt { "Dates" } dd { (dates) } }
            @if overview.copies() > 0 { dt { "Review" } dd { (review(overview)) } }
            @if let Some(others) = overview.others() { dt { "Others" } dd { (others) } }
            @if let Some(shufflers) = case.coverage.shufflers() { dt { "Generator" } dd { (shufflers) } }
            @for (label, text) in [("Sender", &claim.claimant), ("Claim", &claim.statement)] {
                @if !text.trim().is_empty() { dt { (label) } dd.statement { (user_text(text.trim())) } }
            }
        }
    }
}

fn review(overview: &Overview) -> String {
    match overview.confirmed {
        0 => "The matches are as the program found them. None is marked as confirmed.".into(),
        all if all == overview.copies() => "The sender has marked every match as confirmed.".into(),
        some => format!("The sender has marked {} of the matches as confirmed.", grouped(some)),
    }
}

pub fn details(role: &str, cited: &CitedBook, tally: &str) -> Markup {
    let book = &cited.book;
    let others =
        Vec::from_iter(book.imprint.iter().filter(|&(detail, _)| detail != BookDetail::Title));
    html! {
        div.book {
            h3 { span.soft { (role) ": " } (user_text(&cited.title)) }
            @if !tally.is_empty() { p { (tally) } }
            @if !others.is_empty() {
                dl { @for (detail, text) in &others { dt { (detail.label()) } dd { (address_or_text(text)) } } }
                @if !book.is_confirmed() { p.soft { "The sender has not confirmed these details." } }
            }
        }
    }
}

/// The address of a listing or of an archived page is evidence, so it is printed whole.
fn address_or_text(text: &str) -> Markup {
    let is_web = text.starts_with("https://") || text.starts_with("http://");
    html! { @if is_web { a href=(text) rel="noreferrer" { (user_text(text)) } } @else { (user_text(text)) } }
}

/// All the suspects' files, and those of the originals that are cited.
fn files(Dossier { case, exhibits, .. }: &Dossier) -> Markup {
    let found = exhibits.all.iter().filter_map(|&number| case.entries[number].found.as_deref());
    let cited: Vec<&Placed> = found.flat_map(|found| &found.sources).collect();
    let mut files: Vec<(Role, &FileHash)> = Vec::new();
    for checked in &case.originals {
        let is_cited = |file: &&FileHash| {
            let mut own = cited.iter().filter(|it| it.is_in(checked.id));
            own.any(|placed| file.holds(&placed.record))
        };
        files
            .extend(checked.books.files.iter().filter(is_cited).map(|file| (Role::Original, file)));
    }
    files.extend(case.book.books.files.iter().map(|file| (Role::Suspect, file)));
    html! {
        @if !files.is_empty() {
            h2 { "The files" }
            p.lead-in { "A file with the same SHA-256 is the very file that was read. Pasted and typed puzzles have none." }
            table.files {
                thead { tr { th { "Side" } th { "File" } th { "SHA-256" } } }
                @for (role, FileHash { name, sha256 }) in files {
                    tr { td { (role.name()) } td { (user_text(name)) } td { code { (sha256) } } }
                }
            }
        }
    }
}
