//! The lists of matches.

use maud::{Markup, html};
use samedoku_compare::words::one_in;
use samedoku_library::Placed;
use samedoku_library::case::{Decision, Entry, Slot, Standing};
use samedoku_puzzle::Role;
use samedoku_solver::wording::grouped;

use super::Dossier;
use super::citing::cite;
use crate::report::user_text;

pub fn section(dossier: &Dossier) -> Markup {
    html! {
        div.lists {
            (of_copies(dossier))
            (of_weak_leads(dossier))
            (of_common_sources(dossier))
            (of_repeats(dossier))
            (of_unchecked(dossier))
        }
    }
}

/// In the book's order, so that a reader with the book in hand can find each exhibit.
fn of_copies(dossier: &Dossier) -> Markup {
    let (all, in_full) = (&dossier.exhibits.all, dossier.exhibits.in_full().len());
    let mut exhibits: Vec<(usize, usize)> = all.iter().copied().zip(1..).collect();
    exhibits.sort_unstable();
    html! {
        @if !all.is_empty() {
            section.index {
                h2 { "Every copy" }
                p.lead-in {
                    "In the order of the book."
                    @if in_full < all.len() {
                        " Exhibits 1 to " (in_full) " are shown in full, above. The file holds both \
                         puzzles of all " (grouped(all.len())) ", in their links."
                    }
                }
                table.copies {
                    thead { tr { th { "Original" } th { "Suspect" } th { "Finding" } th { "By chance, under" } th { "Exhibit" } } }
                    @for (number, exhibit) in exhibits {
                        @let entry = &dossier.case.entries[number];
                        @if let (Some(found), Some(pair)) = (&entry.found, entry.pair()) {
                            @let is_brief = exhibit > in_full;
                            tr.brief[is_brief] id=[is_brief.then(|| format!("exhibit-{exhibit}"))] {
                                @for role in Role::ALL { td { (name(dossier, role, pair[role])) } }
                                td.finding { (found.finding.words.headline) }
                                td.odds { (one_in(found.finding.expected)) }
                                td {
                                    @if is_brief {
                                        (dossier.link(pair, &grouped(exhibit)))
                                        span.on-paper { (grouped(exhibit)) }
                                    } @else {
                                        a href={ "#exhibit-" (exhibit) } { (exhibit) }
                                    }
                                }
                            }
                        }
                    }
                }
            }
        }
    }
}

/// Only those that the user has confirmed, and so wants known.
fn of_weak_leads(dossier @ Dossier { case, .. }: &Dossier) -> Markup {
    let mut leads = case
        .entries
        .iter()
        .filter(|entry| {
            matches!(entry.standing(), Standing::WeakLead | Standing::Related)
                && entry.decision == Decision::Confirmed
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
                                td { (name(dossier, Role::Original, &found.original)) }
                                td { (name(dossier, Role::Suspect, &entry.suspect)) }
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
fn of_common_sources(dossier @ Dossier { case, .. }: &Dossier) -> Markup {
    let row = |entry: &Entry| {
        let found = entry.found.as_ref().filter(|_| entry.standing() == Standing::WeakLead)?;
        Some((name(dossier, Role::Suspect, &entry.suspect), found.finding.stock?.sentence()))
    };
    let lead_in =
        "These match an original, but a common source explains that. They are not counted.";
    by_reason("Common sources", lead_in, case.entries.iter().filter_map(row))
}

fn of_repeats(dossier @ Dossier { case, .. }: &Dossier) -> Markup {
    let row = |entry: &Entry| {
        let earlier = case.entries.get(entry.repeats?)?;
        let [own, other] =
            [entry, earlier].map(|it| dossier.books.book_of(Role::Suspect, &it.suspect));
        let reason = match other.filter(|_| own != other) {
            Some(other) => format!("Each repeats a puzzle of {}.", other.name()),
            None => format!("Repeats {}.", earlier.suspect.title()),
        };
        Some((name(dossier, Role::Suspect, &entry.suspect), reason))
    };
    let lead_in = "Each of these copies an earlier one of the suspects.";
    by_reason("Repeats", lead_in, case.entries.iter().filter_map(row))
}

fn of_unchecked(dossier @ Dossier { case, .. }: &Dossier) -> Markup {
    let row = |slot| match slot {
        Slot::Gap(gap) => Some((user_text(&gap.to_string()), "It was skipped.".into())),
        Slot::Entry(number) => {
            let entry: &Entry = &case.entries[number];
            let unchecked = entry.unchecked.filter(|_| entry.standing() == Standing::NotChecked)?;
            Some((name(dossier, Role::Suspect, &entry.suspect), unchecked.reason().into()))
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

/// With its book, where its side has several.
fn name(Dossier { books, .. }: &Dossier, role: Role, placed: &Placed) -> Markup {
    let book = books.book_of(role, placed).filter(|_| books.all(role).len() > 1);
    html! {
        (user_text(&cite(placed)))
        @if let Some(book) = book { span.soft { ", " (user_text(&book.title)) } }
    }
}
