//! What was found, in words.

use maud::{Markup, html};
use samedoku_compare::dates::Precedence;
use samedoku_compare::{Finding, Note};
use samedoku_puzzle::{Both, Record};

/// The headline, then how rare it is, then what it means.
pub fn finding(finding: &Finding) -> Markup {
    let words = &finding.words;
    html! {
        h2.headline { (words.headline) }
        @if !words.rarity.is_empty() { p.rarity { (words.rarity) } }
        p { (words.explanation) }
    }
}

/// Which is dated earlier, where both have a date.
pub fn dates(records: Both<&Record>) -> Markup {
    html! {
        @if let Some(precedence) = Precedence::of(records.map(Record::details)) {
            (aside("Dates", &precedence.to_string()))
        }
    }
}

/// The facts that are no evidence.
pub fn notes(notes: &[Note]) -> Markup {
    html! { @for note in notes { (aside(note.title(), &note.sentence())) } }
}

pub(super) fn aside(lead: &str, sentence: &str) -> Markup {
    html! { p.aside { strong { (lead) "." } " " (sentence) } }
}
