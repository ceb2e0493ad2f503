//! The count states as a table with a filter.

use samedoku_solver::chessman::{Case, Counts};
use samedoku_solver::wording::{counted, grouped};
use samedoku_workers::jobs::chessman_states::{FILTERS, ROWS_PER_PAGE, States};
use yew::prelude::*;

use crate::browser::events::value_of;
use crate::browser::store::Handle;
use crate::components::button::Button;
use crate::components::pager::Pager;
use crate::state::chessman::ChessmanState;
use crate::state::chessman::action::Action;
use crate::state::chessman::explorer::ExplorerAction;

const FIELDS: [&str; FILTERS] = ["Lane 0", "Lane 1", "Lane 2", "Lane 3", "Chessmen"];

pub fn table(store: &Handle<ChessmanState>, case: Case, states: &States) -> Html {
    let explore = store.on(move |action| Action::Explore(case, action));
    let filter = &store.explorer.filter;
    let is_filtered = filter.iter().any(|typed| !typed.is_empty());
    let all = counted(states.places.len(), "state", "states");
    let tally = if is_filtered { format!("{} of {all}", grouped(states.matching)) } else { all };
    html! {
        <div class="stack states-table">
            <div class="filter" role="group" aria-label="Filter the states">
                for (field, name) in FIELDS.into_iter().enumerate() {
                    <label class="field">
                        <span>{ name }</span>
                        <input
                            type="text"
                            inputmode="numeric"
                            placeholder="any"
                            value={filter[field].clone()}
                            oninput={explore.reform(move |event: InputEvent| {
                                ExplorerAction::Filter { field, text: value_of(&event) }
                            })}
                        />
                    </label>
                }
            </div>
            <div class="tally">
                <h3 aria-live="polite">{ tally }</h3>
                <Button class="quiet" enabled={is_filtered} onclick={explore.reform(|_| ExplorerAction::ClearFilter)}>
                    { "Clear the filter" }
                </Button>
            </div>
            if states.rows.is_empty() {
                <p class="soft">{ "The start reaches no state with these counts." }</p>
            } else {
                <table>
                    <thead>
                        <tr><th>{ "Count state" }</th><th>{ "Chessmen" }</th><th>{ "Mark" }</th></tr>
                    </thead>
                    <tbody>
                        for &state in &states.rows {
                            <tr>
                                <td>
                                    <button
                                        aria-pressed={(states.way.last() == Some(&state)).to_string()}
                                        onclick={explore.reform(move |_| ExplorerAction::Choose(Some(state)))}
                                    >{ state.to_string() }</button>
                                </td>
                                <td>{ state.total() }</td>
                                <td class="found">{ mark(case, state) }</td>
                            </tr>
                        }
                    </tbody>
                </table>
            }
            <Pager
                shown={states.first_row..states.first_row + states.rows.len()}
                per_page={ROWS_PER_PAGE}
                total={states.matching}
                on_turn={explore.reform(ExplorerAction::Turn)}
            />
        </div>
    }
}

fn mark(case: Case, state: Counts) -> &'static str {
    match (state == case.start.counts(), state == case.target.counts()) {
        (true, true) => "Start and target",
        (true, false) => "Start",
        (false, true) => "Target",
        (false, false) => "",
    }
}
