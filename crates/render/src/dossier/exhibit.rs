//! One copy with its proof, in about half a page.

use maud::{Markup, html};
use samedoku_formats::own_link::compare_link;
use samedoku_library::Placed;
use samedoku_library::case::{Decision, Entry};
use samedoku_puzzle::{Both, Role};

use crate::line_up::LineUp;
use crate::report::{as_published, legend, notes, picture_reading, steps, user_text};

/// A longer address, such as a variant's, is of no use on paper.
const LONGEST_PRINTED_LINK: usize = 480;

pub fn of(exhibit: usize, entry: &Entry, app_address: &str) -> Markup {
    let Some(found) = &entry.found else { return html! {} };
    let (placed, words) = (Both::new(&found.original, &entry.suspect), &found.finding.words);
    let link = compare_link(app_address, placed.map(Placed::cited).as_ref());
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
            div.sides { @for role in Role::ALL { (side(role, placed[role])) } }
            @if let Some(line_up) = LineUp::of_entry(entry) { (proof(&line_up)) }
            (sources(&found.sources))
            (notes(&found.notes))
            @if let Some(flaw) = entry.flaw { p.aside { strong { "Suspect." } " " (flaw.label()) "." } }
            @if !entry.note.trim().is_empty() {
                p.aside.statement { strong { "Note." } " " (user_text(entry.note.trim())) }
            }
            p.link {
                a href=(link) {
                    "Open this pair in Samedoku"
                    @if link.len() <= LONGEST_PRINTED_LINK { span.address { ": " (link) } }
                }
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

fn side(role: Role, placed: &Placed) -> Markup {
    let record = &placed.record;
    html! {
        div {
            figure.side {
                (as_published(record))
                figcaption {
                    h4 { (role.name()) }
                    strong { (user_text(&placed.title())) }
                    @for line in placed.credits() { div { (user_text(&line)) } }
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
                    @if line_up.moves() { h4 { "The steps, from " (line_up.name(Role::Original)) } (steps(line_up)) }
                    (legend(line_up))
                }
            }
        }
    }
}
