//! The way to a new check and to the saved cases, at the top of the Library.

use samedoku_library::SavedCase;
use yew::prelude::*;

use super::running::Running;
use crate::components::anchor::anchored;
use crate::components::button::Button;
use crate::components::user_text::UserText;
use crate::pages::library::parts::Props;
use crate::state::library::{CheckAction, View};

#[component]
pub fn Entrance(Props { store }: &Props) -> Html {
    let cases = store.shared.catalog().map_or([].as_slice(), |catalog| &catalog.cases);
    html! {
        <section class="card case-entrance" data-role="Suspect">
            <div class="case-invitation">
                <div>
                    <h2>{ "Is a book copied from your work?" }</h2>
                    <p class="soft">
                        { "Drop in a rival’s book, or this week’s submissions. See which puzzles are \
                           copies, and get one document that shows it." }
                    </p>
                </div>
                <div class="toolbar">
                    if cases.is_empty() {
                        <Button class="quiet" onclick={store.on(|_| CheckAction::Begin(None))}>
                            { "See a sample case" }
                        </Button>
                    }
                    <a class="button primary" href={View::Check.address()}>{ "Check a book" }</a>
                </div>
            </div>
            <Running {store} />
            <SavedCases {store} />
        </section>
    }
}

#[component]
pub fn SavedCases(Props { store }: &Props) -> Html {
    anchored(html! {
        if let Some(catalog) = store.shared.catalog().filter(|catalog| !catalog.cases.is_empty()) {
            <ul class="case-list" aria-label="Saved cases">{ for catalog.cases.iter().map(listed) }</ul>
        }
    })
}

fn listed(case: &SavedCase) -> Html {
    html! {
        <li key={case.id}>
            <a href={View::Case(case.id).address()}>
                <strong><UserText text={case.name.clone()} /></strong>
                if let Some(summary) = case.read_summary() {
                    <span>{ summary.headline }</span>
                    <span class="soft">{ summary.checked_on }</span>
                }
            </a>
        </li>
    }
}
