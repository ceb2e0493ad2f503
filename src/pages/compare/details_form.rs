use samedoku_puzzle::{Detail, Role};
use yew::prelude::*;

use crate::browser::events::value_of;
use crate::browser::store::Handle;
use crate::state::compare::CompareState;
use crate::state::compare::action::Action;
use crate::state::compare::version::with_unread_clues;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub store: Handle<CompareState>,
    /// The button that saves the report.
    pub children: Html,
}

/// Titles, authors and the like, for the report and the link.
#[component]
pub fn DetailsForm(Props { store, children }: &Props) -> Html {
    html! {
        <section class="section">
            <h2>{ "For the report" }</h2>
            <p class="soft">
                { "The report is one file with both puzzles, the finding, and a grid after each \
                   stage, for an editor to check with a pencil. What you enter here goes into the \
                   report and the link." }
            </p>
            <div class="halves">{ for Role::ALL.map(|role| fields(store, role)) }</div>
            <div class="toolbar">{ children.clone() }</div>
        </section>
    }
}

fn fields(store: &Handle<CompareState>, role: Role) -> Html {
    let record = &store.records()[role];
    let describe = |detail| {
        store.on(move |event: InputEvent| Action::Describe { role, detail, text: value_of(&event) })
    };
    let puzzle = record.puzzle().clone();
    let has_clues_in_view = with_unread_clues(&puzzle, false).is_variant();
    let flip = store.on(move |_| Action::SetPuzzle {
        role,
        puzzle: with_unread_clues(&puzzle, !puzzle.known().lacks_clues()),
    });
    html! {
        <fieldset>
            <legend>{ role.name() }</legend>
            for detail in Detail::ALL {
                <label class="field">
                    <span>{ detail.label() }</span>
                    <input
                        type="text"
                        maxlength="600"
                        value={record.details().get(detail).unwrap_or_default().to_owned()}
                        oninput={describe(detail)}
                    />
                </label>
            }
            if !has_clues_in_view {
                <label class="tick">
                    <input type="checkbox" checked={record.puzzle().known().lacks_clues()} onchange={flip} />
                    { "A variant, with rules beyond the classic ones" }
                </label>
            }
        </fieldset>
    }
}
