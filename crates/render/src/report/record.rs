//! One puzzle, with all that is known about it.

use maud::{Markup, html};
use samedoku_constraints::{Budget, Solving};
use samedoku_puzzle::{Detail, Record, Role};

use super::document::user_text;
use crate::cut_out;
use crate::drawing::{Drawing, Mark};

/// The puzzle as it was published, under the name of its role and above its [`details`].
pub fn puzzle(role: Role, record: &Record) -> Markup {
    html! {
        figure.puzzle {
            h3 { (role.name()) }
            (as_published(record))
            (details(record))
            (picture_reading(record))
        }
    }
}

/// Its grid, with the cells marked that may have been misread, unless a person has checked them.
pub fn as_published(record: &Record) -> Drawing<'_> {
    let unchecked = record.origin().picture().filter(|reading| !reading.checked);
    let doubts = unchecked.iter().flat_map(|reading| reading.doubts.iter().copied());
    Drawing::new(record.puzzle()).numbered().marked(doubts, Mark::Doubt)
}

/// Its title, author, date, source and place, its givens, and its reader's warnings.
fn details(record: &Record) -> Markup {
    let puzzle = record.puzzle();
    let solutions = Solving::new(puzzle, Budget::BRIEF).finish().answer().phrase();
    let nature = puzzle.is_variant().then_some("a variant").into_iter().chain(solutions);
    html! {
        dl.details {
            @for detail in Detail::ALL {
                dt { (detail.label()) }
                @match record.details().get(detail) {
                    Some(text) => dd { (user_text(text)) },
                    None => dd.soft { "not given" },
                }
            }
            @if let Some(place) = place(record) { dt { "Found in" } dd { (user_text(&place)) } }
            dt { "Givens" }
            dd { (puzzle.given_count()) @for phrase in nature { "; " (phrase) } }
            @if !puzzle.clues().is_empty() { dt { "Other clues" } dd { (puzzle.clues().len()) } }
            @for rule in puzzle.rules().global() { dt { "Rule" } dd { (rule.name()) } }
            @if !puzzle.rules().prose().is_empty() {
                dt { "In prose" } dd { (user_text(puzzle.rules().prose())) }
            }
            @for phrase in puzzle.not_understood() { dt { "Left out" } dd { (user_text(phrase)) } }
            @for warning in record.warnings() {
                dt { "Caution" } dd { (user_text(warning.as_str())) }
            }
        }
    }
}

fn place(record: &Record) -> Option<String> {
    let origin = record.origin();
    origin.place().filter(|_| origin.file() != Some("-"))
}

/// For a puzzle that was recognised from pixels: whether a person checked it, and its cut-out.
pub fn picture_reading(record: &Record) -> Markup {
    let origin = record.origin();
    html! {
        @if let Some(reading) = origin.picture() {
            div.reading {
                @if let Some(jpeg) = &reading.cut_out {
                    img src=(cut_out::address(jpeg)) alt="The grid, cut out of the picture";
                }
                p {
                    "Read from a picture"
                    @if let Some(page) = origin.cited_page() { ", on page " (page) (origin.printed_aside()) }
                    ". "
                    @if reading.checked {
                        "A person has checked the digits against it."
                    } @else {
                        strong { "No person has checked the digits against it." }
                        @if !reading.doubts.is_empty() { " Cells in a dashed box may be misread." }
                    }
                }
            }
        }
    }
}
