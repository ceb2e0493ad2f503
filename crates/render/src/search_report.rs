//! The results of a search of the library, as one HTML file that needs nothing else.

use maud::{Markup, html};
use samedoku_library::search::{Results, Row};
use samedoku_puzzle::Role;
use samedoku_solver::wording::grouped;

use crate::drawing::{Drawing, Mark};
use crate::report::{document, user_text};

const METHOD: &str = "Distance is the fewest givens to add, remove or change after the best \
    disguise; those cells are boxed. No match shows who was first, or that anyone copied.";

/// The summary report of a search, made on `date`.
pub fn search_report(results: &Results, date: &str) -> String {
    let title = format!("Samedoku library report, {date}");
    // Names stand within our own sentence here, so they must not set its direction.
    let scope = results.scope.replace(|it| matches!(it, '\u{202a}'..='\u{202e}'), "");
    let body = html! {
        h1 { (title) }
        p.headline { (results.headline) }
        p { (user_text(&scope)) }
        @for gap in &results.gaps { p.gap { (gap) } }
        @if results.rows.len() < results.total {
            p.gap {
                (results.rows.len()) " of the " (grouped(results.total))
                " matches are shown. The CSV lists them all."
            }
        }
        @for note in &results.notes { p.soft { (note) } }
        p.soft { (METHOD) }
        @for row in &results.rows {
            @if let Some(family) = &row.family { h2 { (family) } }
            .match {
                div { strong { (row.finding) } p.soft { (row.detail) } }
                @for role in row.shown_order() { (figure(row, role)) }
            }
        }
    };
    document(&title, include_str!("search_report.css"), body)
}

fn figure(row: &Row, role: Role) -> Markup {
    let (placed, differing) = (&row.puzzles[role], row.differing[role].iter().copied());
    html! {
        figure {
            (Drawing::new(placed.record.puzzle()).marked(differing, Mark::Differing))
            figcaption {
                strong { (user_text(&placed.title())) }
                @for line in placed.caption().into_iter().chain(placed.badge()) {
                    p.soft { (user_text(&line)) }
                }
            }
        }
    }
}
