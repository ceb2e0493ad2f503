//! The lists of matches.

use maud::{Markup, html};
use samedoku_compare::words::one_in;
use samedoku_library::Placed;
use samedoku_library::case::{Case, Decision, Standing};

use crate::report::user_text;

/// In the book's order, so that a reader with the book in hand can find each exhibit.
pub fn of_copies(case: &Case, copies: &[usize]) -> Markup {
    let mut exhibits: Vec<(usize, usize)> = copies.iter().copied().zip(1..).collect();
    exhibits.sort_unstable();
    html! {
        @if !copies.is_empty() {
            section.index {
                h2 { "Index" }
                p.lead-in { "In the order of the book. The exhibits run from the strongest match to the weakest." }
                table {
                    thead { tr { th { "Original" } th { "Suspect" } th { "Finding" } th { "By chance, under" } th { "Exhibit" } } }
                    @for (number, exhibit) in exhibits {
                        @let entry = &case.entries[number];
                        @if let Some(found) = &entry.found {
                            tr {
                                td { (name(&found.original, case.originals.len() > 1)) }
                                td { (name(&entry.suspect, false)) }
                                td { (found.finding.kind.label()) }
                                td { (one_in(found.finding.expected)) }
                                td { a href={ "#exhibit-" (exhibit) } { (exhibit) } }
                            }
                        }
                    }
                }
            }
        }
    }
}

/// Only those that the user has confirmed, and so wants known.
pub fn of_weak_leads(case: &Case) -> Markup {
    let mut leads = case
        .entries
        .iter()
        .filter(|entry| {
            entry.standing() == Standing::WeakLead && entry.decision == Decision::Confirmed
        })
        .peekable();
    html! {
        @if leads.peek().is_some() {
            section.index {
                h2 { "Weak leads" }
                p.lead-in { "The sender points these out. Chance can explain them, so they are not evidence and are not counted." }
                table {
                    thead { tr { th { "Original" } th { "Suspect" } th { "What they share" } } }
                    @for entry in leads {
                        @if let Some(found) = &entry.found {
                            tr {
                                td { (name(&found.original, case.originals.len() > 1)) }
                                td { (name(&entry.suspect, false)) }
                                td.prose {
                                    (found.finding.words.explanation) " " (found.finding.words.rarity)
                                    @if !entry.note.trim().is_empty() { " Note: " (user_text(&entry.note)) }
                                }
                            }
                        }
                    }
                }
            }
        }
    }
}

fn name(placed: &Placed, with_collection: bool) -> Markup {
    html! {
        (user_text(&placed.title()))
        @if let Some(page) = placed.record.origin().cited_page() { span.soft { ", page " (page) } }
        @if with_collection { span.soft { ", " (user_text(&placed.collection)) } }
    }
}
