//! The count states as a table with a filter.

use samedoku_solver::chessman::{Case, Counts};
use samedoku_solver::wording::{counted, grouped};
use samedoku_workers::jobs::chessman_states::{FILTERS, ROWS_PER_PAGE, States};
use yew::prelude::*;

use super::store::Store;
use crate::browser::events::value_of;
use crate::components::calls::button_if;
use crate::components::calls::pager;
use crate::components::text::{group, text};
use crate::state::chessman::explorer::Explorer;

const FIELDS: [&str; FILTERS] = ["Lane 0", "Lane 1", "Lane 2", "Lane 3", "Chessmen"];

pub fn table(store: &Store<Explorer>, case: Case, states: &States) -> Html {
    let row = |&state: &Counts| {
        let mark = match (state == case.start.counts(), state == case.target.counts()) {
            (true, true) => "Start and target",
            (true, false) => "Start",
            (false, true) => "Target",
            (false, false) => "",
        };
        let pressed = if states.way.last() == Some(&state) { "true" } else { "false" };
        let onclick = store.on(move |explorer, _| explorer.choose(Some(state)));
        let choice =
            html! { <button aria-pressed={pressed} {onclick}>{ state.to_string() }</button> };
        let cells = [
            group("td", "", [choice]),
            text("td", "", &state.total().to_string()),
            text("td", "found", mark),
        ];
        group("tr", "", cells)
    };
    let headings = ["Count state", "Chessmen", "Mark"].map(|heading| text("th", "", heading));
    let parts = [
        group("thead", "", [group("tr", "", headings)]),
        group("tbody", "", Vec::from_iter(states.rows.iter().map(row))),
    ];
    let all = counted(states.places.len(), "state", "states");
    let filtered = store.get().filter().iter().any(|typed| !typed.is_empty());
    let tally = if filtered { format!("{} of {all}", grouped(states.matching)) } else { all };
    let clear =
        button_if(filtered, "quiet", "Clear the filter", store.on_click(Explorer::clear_filter));
    let shown = states.first_row..states.first_row + states.rows.len();
    let content = vec![
        filter(store),
        group("div", "tally", [html! { <h3 aria-live="polite">{ tally }</h3> }, clear]),
        if states.rows.is_empty() {
            text("p", "soft", "The start reaches no state with these counts.")
        } else {
            group("table", "", parts)
        },
        pager(shown, ROWS_PER_PAGE, states.matching, &store.on(Explorer::turn_to)),
    ];
    group("div", "stack states-table", content)
}

fn filter(store: &Store<Explorer>) -> Html {
    let field = |field: usize| {
        let oninput = store.on(move |explorer, event: InputEvent| {
            explorer.set_filter(field, value_of(&event));
        });
        let value = store.get().filter()[field].clone();
        html! {
            <label class="field">
                { text("span", "", FIELDS[field]) }
                <input type="text" inputmode="numeric" placeholder="any" {value} {oninput} />
            </label>
        }
    };
    let fields = Html::from_iter((0..FILTERS).map(field));
    html! { <div class="filter" role="group" aria-label="Filter the states">{ fields }</div> }
}
