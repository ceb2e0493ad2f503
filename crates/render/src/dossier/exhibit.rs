//! One copy with its proof, in about half a page.

use maud::{Markup, html};
use samedoku_library::Placed;
use samedoku_library::case::{Decision, Entry};
use samedoku_puzzle::{Detail, Role};

use super::citing::{as_printed, cite, is_local};
use super::{Dossier, steps};
use crate::line_up::LineUp;
use crate::report::{as_published, legend, notes, picture_reading, user_text};

pub fn of(dossier: &Dossier, exhibit: usize, entry: &Entry) -> Markup {
    let (Some(found), Some(placed)) = (&entry.found, entry.pair()) else { return html! {} };
    let words = &found.finding.words;
    // Cage sums, and the digits of a large grid, cannot be read at a classic's size.
    let has_fine_print = placed.iter().any(|it| it.record.puzzle().as_classic().is_none());
    html! {
        section.exhibit data-large[has_fine_print] id={ "exhibit-" (exhibit) } {
            h3 {
                span.number { "Exhibit " (exhibit) } " " (words.headline)
                @if entry.decision == Decision::Confirmed { " " span.tag { "Confirmed" } }
            }
            p {
                (words.rarity)
                @if let Some(dates) = &found.dates { " " strong { (dates.sentence) } }
            }
            div.sides { @for role in Role::ALL { (side(dossier, role, placed[role])) } }
            @if let Some(line_up) = LineUp::of_entry(entry) { (proof(&line_up)) }
            (sources(&found.sources))
            (notes(&found.notes))
            @if let Some(flaw) = entry.flaw { p.aside { strong { "Suspect." } " " (flaw.label()) "." } }
            @if !entry.note.trim().is_empty() {
                p.aside.statement { strong { "Note." } " " (user_text(entry.note.trim())) }
            }
            p.link {
                (dossier.link(placed, "Open this pair in Samedoku"))
                @if is_local(dossier.app_address) { span.soft { " (only on the sender’s computer: see Method)" } }
            }
        }
    }
}

fn sources(sources: &[Placed]) -> Markup {
    html! {
        @if sources.len() > 1 {
            p.aside {
                strong { "Every source, the oldest first." }
                @for (place, source) in (1..).zip(sources) { " (" (place) ") " (user_text(&source.citation())) }
            }
        }
    }
}

fn side(dossier: &Dossier, role: Role, placed: &Placed) -> Markup {
    let (record, book) = (&placed.record, dossier.books.book_of(role, placed));
    let title = book.map(|book| book.title.as_str());
    let is_credit =
        |&(detail, text): &(Detail, &str)| detail != Detail::Title && Some(text) != title;
    // A lone file says more than the name of the collection that it was put in.
    let file = record.origin().file().filter(|_| book.is_none_or(|it| it.book.file.is_none()));
    let credits = record.details().iter().filter(is_credit).map(|(_, text)| text);
    let is_typeset = record.origin().picture().is_none() && record.cut_out().is_some();
    html! {
        div {
            figure.side {
                @if is_typeset { (as_printed(record)) } @else { (as_published(record)) }
                figcaption {
                    h4 { (role.name()) }
                    strong { (user_text(&cite(placed))) }
                    @for line in title.into_iter().chain(credits).chain(file) { div { (user_text(line)) } }
                    @for warning in record.warnings() { div.soft { "Caution: " (user_text(warning.as_str())) } }
                }
            }
            (picture_reading(record))
        }
    }
}

fn proof(line_up: &LineUp) -> Markup {
    // An exact copy needs one grid, and Suspect is that grid already.
    let shown =
        if line_up.is_exact() && !line_up.is_of_solutions() { &Role::ALL[..1] } else { &Role::ALL };
    html! {
        @if line_up.moves() || shown.len() > 1 {
            div.proof {
                @for &role in shown { figure { h4 { (line_up.caption(role)) } (line_up.drawing(role)) } }
                div.way {
                    @if line_up.moves() { (way(line_up)) }
                    (legend(line_up))
                }
            }
        }
    }
}

fn way(line_up: &LineUp) -> Markup {
    let changes_clues = line_up.as_published().original.depends_on_values()
        && !line_up.disguise().digits().is_sorted();
    html! {
        h4 { "Take " (line_up.name(Role::Original)) ", and" }
        @if line_up.edits_first() && !line_up.is_exact() { p { "First make the marked edits." } }
        (steps::list(line_up.disguise()))
        @if changes_clues { p { "Rewrite the clues to suit the new digits." } }
    }
}
