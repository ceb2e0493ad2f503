//! The headline, how rare it is, and the strict verdict beside it.

use samedoku_compare::variant::Differences;
use samedoku_compare::{Comparison, FindingKind, Stage};
use samedoku_puzzle::Detail;
use samedoku_workers::jobs::dates::CompareDates;
use yew::prelude::*;

use super::known::PairAnswers;
use crate::browser::job::use_job;
use crate::components::notice::FailureNotice;
use crate::components::verdict::{StrictAnswer, Verdict};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub evidence: PairAnswers,
    /// Whether the grids may be about to change.
    pub is_busy: bool,
    /// Whether the puzzles are ours, and not the visitor's.
    pub is_example: bool,
}

#[component]
pub fn FindingView(Props { evidence, is_busy, is_example }: &Props) -> Html {
    let verdict = evidence.verdict().filter(|_| !is_busy);
    let answer = verdict.map(|it| it.answer().map_or(StrictAnswer::Unknown, StrictAnswer::from));
    let details =
        evidence.records().map(|records| (**records).as_ref().map(|it| it.details().clone()));
    let dated = details.filter(|both| both.iter().all(|it| it.get(Detail::Date).is_some()));
    let is_dated = dated.is_some();
    // The last answer stands for the moment between a key and the next, so that nothing jumps.
    let dates = use_job(dated.map(CompareDates)).last.filter(|_| is_dated);
    let dates = dates.as_ref().and_then(|(_, sentence)| sentence.as_deref());
    html! {
        <>
            <Verdict {answer}>
                if let Some(comparison) = evidence.comparison() {
                    if *is_example {
                        <p class="verdict-example">{ "An example" }</p>
                    }
                    { finding(evidence, comparison, dates) }
                } else if let Some(request) = evidence.request() {
                    <p class="verdict-headline">{ request }</p>
                    <p class="soft">{ "Type in a grid, paste a puzzle or a link, or open a file. The finding appears here." }</p>
                }
            </Verdict>
            <FailureNotice failure={evidence.failure().cloned()} />
        </>
    }
}

fn finding(evidence: &PairAnswers, comparison: &Comparison, dates: Option<&str>) -> Html {
    let leading = evidence.leading();
    let has_common_source = comparison.headline().is_some_and(|finding| finding.stock.is_some());
    let is_found =
        !has_common_source && leading.is_some_and(|(kind, _)| kind < FindingKind::WeakLead);
    let explanation = match leading {
        Some((_, words)) => &words.explanation,
        None if evidence.failure().is_some() => "Only the strict answer below is known.",
        None if comparison.stage == Stage::Measuring => "Looking for the closest disguise.",
        None => "Checking whether that could be chance.",
    };
    let rarity = leading.map(|(_, words)| &words.rarity).filter(|rarity| !rarity.is_empty());
    html! {
        <div class={classes!("verdict-lines", evidence.is_stale().then_some("stale"))}>
            <p class={classes!("verdict-headline", is_found.then_some("found"))}>{ evidence.headline() }</p>
            if let Some(rarity) = rarity {
                <p class="verdict-rarity">{ rarity }</p>
            }
            <p>{ explanation }</p>
            if let Some(sentence) = dates {
                { aside("Dates", sentence) }
            }
            for other in comparison.findings.iter().skip(1) {
                { aside(&other.words.headline, &other.odds()) }
            }
            for sentence in comparison.clues.iter().flat_map(Differences::rule_sentences) {
                { aside("Rules", &sentence) }
            }
            for note in &comparison.notes {
                { aside(note.title(), &note.sentence()) }
            }
            { strict_answer(comparison) }
        </div>
    }
}

/// The reason's figures, such as the counts of the digits, are folded away.
fn strict_answer(comparison: &Comparison) -> Html {
    let (answer, reason) = comparison.verdict.statement();
    let gist = reason.split_inclusive(". ").take(2).map(str::len).sum();
    match reason.split_at(gist) {
        (whole, "") => aside(answer, whole),
        (gist, figures) => html! {
            <details class="verdict-also">
                <summary><strong>{ answer }{ "." }</strong>{ " " }{ gist }</summary>
                { figures }
            </details>
        },
    }
}

fn aside(lead: &str, sentence: &str) -> Html {
    html! { <p class="verdict-also"><strong>{ lead }{ "." }</strong>{ " " }{ sentence }</p> }
}
