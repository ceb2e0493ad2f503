use samedoku_solver::wording::{counted, grouped};
use yew::prelude::*;

use super::parts::Section;
use crate::browser::store::Handle;
use crate::components::button::Button;
use crate::components::pager::Pager;
use crate::state::chessman::action::Action;
use crate::state::chessman::{ChessmanState, ids};

const PER_PAGE: usize = 12;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub store: Handle<ChessmanState>,
    /// Why the chosen case is a NO. The verdict, which says so too, may be out of sight.
    pub reason: Option<String>,
}

/// The cases of the last judge input, each a button that loads it.
#[component]
pub fn CaseList(Props { store, reason }: &Props) -> Html {
    let cases = &store.cases;
    let shown = store.first_case..cases.len().min(store.first_case + PER_PAGE);
    let yes = cases.iter().filter(|&&(_, is_reachable)| is_reachable).count();
    let (all, no) = (counted(cases.len(), "case", "cases"), grouped(cases.len() - yes));
    let choice = |place: usize| {
        let (case, is_reachable) = cases[place];
        html! {
            <li>
                <button
                    aria-pressed={(case == store.case()).to_string()}
                    onclick={store.on(move |_| Action::LoadCase(case))}
                >
                    <span>{ format!("Case {} ", grouped(place + 1)) }</span>
                    if is_reachable {
                        <strong class="found">{ "YES" }</strong>
                    } else {
                        <strong>{ "NO" }</strong>
                    }
                    <span aria-hidden="true"><code>{ format!("{}\n{}", case.start, case.target) }</code></span>
                </button>
                if let Some(reason) = reason.as_ref().filter(|_| case == store.case()) {
                    <p class="small">{ reason }</p>
                }
            </li>
        }
    };
    html! {
        <Section id={ids::CASES} title="Pasted cases">
            <div class="toolbar">
                <p class="soft">{ format!("{all}: {} YES and {no} NO. Choose one to load it.", grouped(yes)) }</p>
                <Button class="quiet" onclick={store.on(|_| Action::CloseCases)}>{ "Close the list" }</Button>
            </div>
            <ul class="cases">{ for shown.clone().map(choice) }</ul>
            <Pager {shown} per_page={PER_PAGE} total={cases.len()} on_turn={store.on(Action::TurnCases)} />
        </Section>
    }
}
