//! The totals of a case, and what was searched to reach them.

use samedoku_classic::wording::{counted, grouped};
use samedoku_library::case::Overview;
use yew::prelude::*;

use super::map::Map;
use super::props::{CaseProps, on_case};
use crate::components::button::Button;
use crate::components::user_text::UserText;
use crate::pages::library::parts::ReviewButton;
use crate::state::library::{CaseAction, View};

#[component]
pub fn CaseOverview(CaseProps { store, case }: &CaseProps) -> Html {
    let overview = Overview::of(case);
    let is_final = store.view != View::Check;
    let headline = match overview.copies() {
        _ if is_final => overview.headline(),
        0 => "Still checking…".into(),
        copies => format!("{} so far…", counted(copies, "copy", "copies")),
    };
    let unseen = case.entries.iter().filter(|entry| entry.suspect.record.needs_a_look()).count();
    let unseen = (unseen > 0).then(|| {
        let puzzles = counted(unseen, "puzzle", "puzzles");
        format!("{puzzles} may have been misread from a picture.")
    });
    let nothing = (overview.copies() == 0)
        .then(|| "That does not rule copying out: see what was searched for, below.".into());
    let narrowed = case
        .coverage
        .depth
        .is_narrowed()
        .then(|| "This search is large, so its deepest tests were narrowed.".into());
    let remarks =
        [nothing, overview.dates(), overview.others(), overview.flaws(), unseen, narrowed];
    html! {
        <section class="card case-overview" aria-label="Overview">
            <div class="stack">
                <h2
                    class={classes!("verdict-headline", (overview.copies() > 0).then_some("found"))}
                    data-testid="case-headline"
                    data-final={is_final.then_some("")}
                    aria-live="polite"
                >{ headline }</h2>
                if is_final {
                    if let Some(chance) = overview.chance() {
                        <p>{ chance }</p>
                    }
                    <ul class="case-remarks soft small">
                        for remark in remarks.into_iter().flatten() {
                            <li>{ remark }</li>
                        }
                    </ul>
                    if store.collection(case.book.id).is_some_and(|book| book.doubtful > 0) {
                        <div class="toolbar"><ReviewButton {store} collection={case.book.id} /></div>
                    }
                } else {
                    <p class="soft">{ "Disguises and shared solutions are done. The deeper tests are running." }</p>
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
        </section>
    }
}

#[component]
pub fn Searched(CaseProps { store, case }: &CaseProps) -> Html {
    let names: Vec<String> =
        case.originals.iter().map(|checked| format!("“{}”", checked.name)).collect();
    let list = |sentences: Vec<String>| html! { <ul>for sentence in sentences { <li>{ sentence }</li> }</ul> };
    html! {
        <section class="section case-searched">
            <h2>{ "What was searched for" }</h2>
            <p>{ case.coverage.extent() }{ " Those came from " }<UserText text={names.join(", ")} />{ "." }</p>
            <div class="case-columns small">
                <div><h3>{ "Looked for" }</h3>{ list(case.coverage.depth.searched()) }</div>
                <div><h3>{ "Would be missed" }</h3>{ list(case.coverage.missed()) }</div>
            </div>
            if store.can_check_again(case) {
                <div class="toolbar">
                    <Button onclick={on_case(store, |_| CaseAction::CheckAgain)}>{ "Check again" }</Button>
                </div>
            }
        </section>
    }
}
