//! The lists of matches.

use maud::{Markup, html};
use samedoku_compare::words::one_in;
use samedoku_library::Placed;
use samedoku_library::case::{Case, Decision, Entry, Slot, Standing};

use crate::report::user_text;

/// In the book's order, so that a reader with the book in hand can find each exhibit.
pub fn of_copies(case: &Case, copies: &[usize]) -> Markup {
    let mut exhibits: Vec<(usize, usize)> = copies.iter().copied().zip(1..).collect();
    exhibits.sort_unstable();
    html! {
        @if !copies.is_empty() {
            section.index {
                h2 { "Index" }
                p.lead-in { "In the order of the book. The exhibits begin with the exact copies, and go on from the strongest match to the weakest." }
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

/// The matches that a generator, a famous puzzle or a public one explains.
pub fn of_common_sources(case: &Case) -> Markup {
    let row = |entry: &Entry| {
        let found = entry.found.as_ref().filter(|_| entry.standing() == Standing::WeakLead)?;
        Some((name(&entry.suspect, false), found.finding.stock?.sentence()))
    };
    let lead_in =
        "These match an original, but a common source explains that. They are not counted.";
    by_reason("Common sources", lead_in, case.entries.iter().filter_map(row))
}

pub fn of_repeats(case: &Case) -> Markup {
    let row = |entry: &Entry| {
        let earlier = case.entries.get(entry.repeats?)?;
        Some((name(&entry.suspect, false), format!("Repeats {}.", earlier.suspect.title())))
    };
    let lead_in = "Each of these copies an earlier puzzle of the same book.";
    by_reason("Repeats within the book", lead_in, case.entries.iter().filter_map(row))
}

pub fn of_unchecked(case: &Case) -> Markup {
    let row = |slot| match slot {
        Slot::Gap(gap) => Some((user_text(&gap.to_string()), "It was skipped.".into())),
        Slot::Entry(number) => {
            let entry: &Entry = &case.entries[number];
            let unchecked = entry.unchecked.filter(|_| entry.standing() == Standing::NotChecked)?;
            Some((name(&entry.suspect, false), unchecked.reason().into()))
        }
    };
    let lead_in = "These are neither shown to be copies nor cleared.";
    by_reason("Not checked", lead_in, case.in_order().into_iter().filter_map(row))
}

/// Each reason once, with the suspects that it holds for.
fn by_reason(title: &str, lead_in: &str, rows: impl Iterator<Item = (Markup, String)>) -> Markup {
    let mut groups: Vec<(String, Vec<Markup>)> = Vec::new();
    for (suspect, reason) in rows {
        match groups.iter_mut().find(|(known, _)| *known == reason) {
            Some((_, suspects)) => suspects.push(suspect),
            None => groups.push((reason, vec![suspect])),
        }
    }
    html! {
        @if !groups.is_empty() {
            section.index {
                h2 { (title) }
                p.lead-in { (lead_in) }
                table {
                    thead { tr { th { "Suspects" } th { "Why" } } }
                    @for (reason, suspects) in groups {
                        tr {
                            td { @for (place, suspect) in suspects.iter().enumerate() { @if place > 0 { "; " } (suspect) } }
                            td.why { (user_text(&reason)) }
                        }
                    }
                }
            }
        }
    }
}

fn name(placed: &Placed, with_collection: bool) -> Markup {
    // A reader who counts lines must not be led astray by one that was skipped.
    let line = placed.record.origin().position().filter(|&(unit, _)| unit == "line").map(|it| it.1);
    let other_line = line.filter(|_| placed.record.title().is_none() && line != placed.number());
    html! {
        (user_text(&placed.title()))
        @if let Some(page) = placed.record.origin().cited_page() { span.soft { ", page " (page) (placed.record.origin().printed_aside()) } }
        @if let Some(line) = other_line { span.soft { ", line " (line) } }
        @if with_collection { span.soft { ", " (user_text(&placed.collection)) } }
    }
}
