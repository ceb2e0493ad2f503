//! The first page, which stands alone.

use maud::{Markup, html};
use samedoku_library::Gap;
use samedoku_library::case::{Case, CheckedCollection, Claim, Entry, Overview, Slot, Standing};
use samedoku_solver::wording::{counted, grouped};

use crate::report::user_text;

/// More would not fit the page. The method names them all.
const MOST_NAMED: usize = 3;
/// A map of more puzzles would not either.
const MOST_MAPPED: usize = 600;

pub fn page(case: &Case, overview: &Overview) -> Markup {
    let Claim { claimant, book, statement } = &case.claim;
    let unnamed = case.originals.len().saturating_sub(MOST_NAMED);
    html! {
        header.front {
            h1 { span { "Dossier: " (user_text(&case.name)) } span.soft { (case.checked_on) } }
            dl.facts {
                @if !claimant.trim().is_empty() { dt { "From" } dd { (user_text(claimant)) } }
                dt { "The book" }
                dd {
                    @if !book.trim().is_empty() { div { (user_text(book)) } }
                    div.soft[!book.trim().is_empty()] {
                        (collection(&case.book))
                        @if !case.gaps.is_empty() { " · " (Gap::count(&case.gaps)) " more could not be read" }
                    }
                }
                dt { "The originals" }
                dd {
                    @for checked in case.originals.iter().take(MOST_NAMED) { div { (collection(checked)) } }
                    @if unnamed > 0 { div { "and " (counted(unnamed, "more collection", "more collections")) } }
                }
                @if !statement.trim().is_empty() { dt { "The claim" } dd.statement { (user_text(statement.trim())) } }
            }
            h2.headline { (overview.total()) @if let Some(cautions) = overview.cautions() { span.cautions { (cautions) } } }
            @if let Some(chance) = overview.chance() { p.rarity { (chance) } }
            (kinds(overview))
            @if case.entries.len() <= MOST_MAPPED { (map(case, overview)) }
            dl.facts {
                @if let Some(dates) = overview.dates() { dt { "Dates" } dd { (dates) } }
                @if overview.copies() > 0 { dt { "Review" } dd { (review(overview)) } }
                @if let Some(others) = overview.others() { dt { "Others" } dd { (others) } }
                @if let Some(shufflers) = case.coverage.shufflers() { dt { "Generator" } dd { (shufflers) } }
                dt { "Limits" }
                dd {
                    "“Copy” means a likeness too rare to be chance. It does not show who was first, \
                     or who copied. Names and dates are as they were supplied. The method is at the end."
                }
            }
        }
    }
}

pub fn collection(checked: &CheckedCollection) -> Markup {
    html! {
        (user_text(&checked.name)) ", " (counted(checked.puzzles, "puzzle", "puzzles"))
        @for (_, text) in checked.details.iter() { " · " (user_text(text)) }
    }
}

fn kinds(overview: &Overview) -> Markup {
    html! {
        @if overview.copies() > 0 {
            table.kinds {
                @for (&kind, &count) in &overview.kinds {
                    tr { td.count { (grouped(count)) } th scope="row" { (kind.label()) } td { (Overview::meaning(kind)) } }
                }
            }
        }
    }
}

fn map(case: &Case, overview: &Overview) -> Markup {
    let standing = |slot| match slot {
        Slot::Entry(number) => Entry::standing(&case.entries[number]),
        Slot::Gap(_) => Standing::NotChecked,
    };
    html! {
        figure {
            div.map role="img" aria-label="A square for each puzzle of the book, filled for a copy" {
                @for standing in case.in_order().into_iter().map(standing) {
                    i.copy[standing == Standing::Copy].unchecked[standing == Standing::NotChecked] {}
                }
            }
            figcaption.soft {
                "A square for each puzzle of the book, in order. The copies are filled."
                @if overview.not_checked > 0 { " Those that were not checked are striped." }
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
