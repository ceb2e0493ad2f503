//! The totals of a case, and what was searched to reach them.

use std::collections::BTreeSet;

use samedoku_compare::Stock;
use samedoku_library::Id;
use samedoku_library::case::Overview;
use samedoku_puzzle::Ownership;
use samedoku_search::check::CheckEnd;
use samedoku_solver::wording::{counted, grouped};
use yew::prelude::*;

use super::books::CaseBooks;
use super::check_again;
use super::map::Map;
use super::props::CaseProps;
use crate::components::anchor::anchored;
use crate::components::button::Button;
use crate::components::user_text::UserText;
use crate::pages::library::parts::ReviewButton;
use crate::state::library::{CollectionsAction, View};

#[component]
pub fn CaseOverview(CaseProps { store, case }: &CaseProps) -> Html {
    let overview = Overview::of(case);
    let is_final = store.shared.view != View::Check;
    let headline = match overview.copies() {
        _ if is_final => overview.total(),
        0 => "Still checking…".into(),
        copies => format!("{} so far…", counted(copies, "copy", "copies")),
    };
    let unseen = case.entries.iter().filter(|entry| entry.suspect.record.needs_a_look()).count();
    let unseen = (unseen > 0).then(|| {
        let puzzles = counted(unseen, "puzzle", "puzzles");
        format!("{puzzles} may have been misread from a picture.")
    });
    let nothing = (overview.copies() == 0)
        .then(|| "Finding no copy does not rule one out: see what was searched for, below.".into());
    let stopped =
        case.coverage.scrutiny.is_some_and(|it| it.ending == CheckEnd::Stopped).then(|| {
            "The search was stopped early. Check again, below, to run it to its end.".into()
        });
    let narrowed = case
        .coverage
        .depth
        .is_narrowed()
        .then(|| "This search is large, so its deepest tests were narrowed.".into());
    let remarks = [
        stopped.or(nothing),
        overview.dates(),
        overview.others(),
        overview.flaws(),
        unseen,
        narrowed,
    ];
    html! {
        <section class="card case-overview" aria-label="Overview">
            <div class="stack">
                <h2
                    class={classes!("verdict-headline", (overview.copies() > 0).then_some("found"))}
                    data-testid="case-headline"
                    data-final={is_final.then_some("")}
                    aria-live="polite"
                >
                    { headline }
                    if let Some(cautions) = overview.cautions().filter(|_| is_final) {
                        <span class="case-caution">{ " " }{ cautions }</span>
                    }
                </h2>
                if is_final {
                    if let Some(chance) = overview.chance() {
                        <p>{ chance }</p>
                    }
                    <Shufflers {store} {case} />
                    <ul class="case-remarks soft small">
                        for remark in remarks.into_iter().flatten() {
                            <li>{ remark }</li>
                        }
                    </ul>
                    if store.shared.collection(case.book.id).is_some_and(|book| book.doubtful > 0) {
                        <div class="toolbar"><ReviewButton {store} collection={case.book.id} /></div>
                    }
                } else {
                    <p class="soft">{ "Disguises and shared solutions are done. Further copies join them as the deeper tests find them." }</p>
                }
            </div>
            if overview.copies() > 0 {
                <dl class="case-kinds">
                    for (&kind, &count) in &overview.kinds {
                        <div title={Overview::meaning(kind)}><dt>{ kind.label() }</dt><dd>{ grouped(count) }</dd></div>
                    }
                </dl>
            }
            <Map {store} {case} />
            if is_final {
                <CaseBooks {store} {case} />
            }
        </section>
    }
}

/// That the originals come from a generator, and the way to say that its seeds are the user's.
#[component]
fn Shufflers(CaseProps { store, case }: &CaseProps) -> Html {
    let found = case.entries.iter().filter_map(|entry| entry.found.as_deref());
    let excused = found.filter(|found| found.finding.stock == Some(Stock::Shuffler));
    let ids =
        BTreeSet::from_iter(excused.filter_map(|found| Some(found.original.home?.collection)));
    let is_unclaimed =
        |id: &Id| store.shared.collection(*id).is_some_and(|it| it.ownership == Ownership::Own);
    let ids: Vec<Id> = ids.into_iter().filter(is_unclaimed).collect();
    anchored(html! {
        if let Some(sentence) = case.coverage.shufflers() {
            <p>{ sentence }</p>
            if !ids.is_empty() {
                <div class="toolbar">
                    <Button onclick={store.on(move |_| CollectionsAction::Own(ids.clone(), Ownership::OwnSeeds))}>
                        { "I made the seeds myself" }
                    </Button>
                </div>
            }
        }
    })
}

#[component]
pub fn Searched(CaseProps { store, case }: &CaseProps) -> Html {
    let names: Vec<String> =
        case.originals.iter().map(|checked| format!("“{}”", checked.title())).collect();
    let list = |sentences: Vec<String>| html! { <ul>for sentence in sentences { <li>{ sentence }</li> }</ul> };
    html! {
        <section class="section case-searched">
            <h2>{ "What was searched for" }</h2>
            <p>{ case.coverage.extent() }{ " Those came from " }<UserText text={names.join(", ")} />{ "." }</p>
            <div class="case-columns small">
                <div><h3>{ "Looked for" }</h3>{ list(case.coverage.searched()) }</div>
                <div><h3>{ "Would be missed" }</h3>{ list(case.coverage.missed()) }</div>
            </div>
            if let Some(onclick) = check_again(store, case) {
                <div class="toolbar">
                    <Button {onclick}>{ "Check again" }</Button>
                </div>
            }
        </section>
    }
}
