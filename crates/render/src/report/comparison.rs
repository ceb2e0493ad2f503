//! The report on one pair.

use maud::{Markup, html};
use samedoku_compare::Comparison;
use samedoku_compare::variant::Differences;
use samedoku_formats::own_link::compare_link;
use samedoku_puzzle::{Both, Record, Role};

use super::document::document;
use super::finding::{aside, dates, finding, notes};
use super::proof::{edits, lined_up, stages};
use super::record::puzzle;
use crate::chart::histogram;
use crate::line_up::LineUp;

const TITLE: &str = "Samedoku evidence report";

/// The report that holds these sections, each from [`comparison`].
pub fn evidence_report(sections: impl IntoIterator<Item = Markup>) -> String {
    document(TITLE, "", html! { h1 { (TITLE) } @for section in sections { (section) } })
}

/// The evidence about a pair whose findings are settled. The link leads to the app at `app_address`.
pub fn comparison(records: Both<&Record>, comparison: &Comparison, app_address: &str) -> Markup {
    let link = compare_link(app_address, records);
    let line_ups = LineUp::all(records.map(Record::puzzle), comparison);
    let (strict, reason) = comparison.verdict.statement();
    html! {
        article {
            @if let Some((headline, others)) = comparison.findings.split_first() {
                (finding(headline))
                (dates(records))
                @for other in others { (aside(&other.words.headline, &other.odds())) }
            }
            (notes(&comparison.notes))
            @if let Some(clues) = &comparison.clues { (differences(clues)) }
            (aside(strict, &reason))
            div.two { @for role in Role::ALL { (puzzle(role, records[role])) } }
            section.whole {
                h2 { "What this does not prove" }
                p {
                    @if let Some(headline) = comparison.headline() { (headline.words.caveat) " " }
                    "Titles, authors, dates and sources are as they were supplied, and have not \
                     been checked."
                }
            }
            @for (place, line_up) in line_ups.iter().enumerate() {
                (proof(line_up, place > 0 && line_up.disguise() == line_ups[0].disguise()))
            }
            (chance(comparison))
            section.whole {
                h2 { "Check it again" }
                p { "Follow this link, or paste it into any copy of Samedoku:" }
                p { a href=(link) { code { (link) } } }
            }
        }
    }
}

fn differences(clues: &Differences) -> Markup {
    html! {
        (aside("Clues", &clues.sentence()))
        @for sentence in clues.rule_sentences() { (aside("Rules", &sentence)) }
    }
}

fn proof(line_up: &LineUp, repeats_steps: bool) -> Markup {
    let [start, goal] = Role::ALL.map(|role| line_up.name(role));
    html! {
        section.proof {
            @if !line_up.is_exact() || line_up.is_of_solutions() {
                div.whole { h2 { (line_up.title()) } (lined_up(line_up)) (edits(line_up)) }
            }
            @if line_up.moves() && repeats_steps {
                p { "The steps are those above, done on " (start) "." }
            } @else if line_up.moves() {
                h2 { "The steps" }
                p.lead-in {
                    "Start from " (start)
                    @if line_up.edits_first() && !line_up.is_exact() { ", make the edits above," }
                    " and do the steps in order, each on the grid that the one before has left. "
                    @if line_up.overlay().is_some() {
                        "A band is a row of boxes, and a stack is a column of them."
                    } @else {
                        "A band is three rows (1–3, 4–6, 7–9) and a stack is three columns."
                    }
                    " The last grid is "
                    @if line_up.is_exact() || line_up.edits_first() { (goal) } @else { "the one lined up above" } "."
                }
                (stages(line_up))
            }
        }
    }
}

fn chance(comparison: &Comparison) -> Markup {
    let method = comparison.method();
    html! {
        @if !method.is_empty() {
            section.whole {
                h2 { "Could it be chance?" }
                @for paragraph in method { p { (paragraph) } }
                @if let Some(samples) = comparison.histogram() {
                    p { (samples.sentence()) }
                    (histogram(&samples))
                }
            }
        }
    }
}
