//! What holds for the whole grid: its size, its boxes, its rules, and whether it is complete.

use samedoku_puzzle::{Known, Regions, Rule, Size};
use samedoku_solver::wording::counted;
use yew::prelude::*;

use super::{sending, sending_once};
use crate::components::button::Button;
use crate::components::menu::Menu;
use crate::state::clue_editor::{ClueEditor, EditorAction};

pub fn fold(editor: &ClueEditor, on_action: &Callback<EditorAction>) -> Html {
    let (puzzle, size) = (editor.puzzle(), editor.puzzle().size());
    let sizes: Vec<Size> = (4..).map_while(Size::new).collect();
    let regions = |label: &'static str, regions: Regions| {
        let enabled = regions != puzzle.regions() || editor.loose_borders().next().is_some();
        html! { <Button {enabled} onclick={sending(on_action, EditorAction::SetRegions(regions))}>{ label }</Button> }
    };
    let tick = |rule: Rule| {
        let holds = puzzle.rules().has(rule);
        html! {
            <label class="tick">
                <input type="checkbox" checked={holds} onchange={sending(on_action, EditorAction::SetRule(rule, !holds))} />
                { rule.name() }
            </label>
        }
    };
    html! {
        <details class="clue-settings">
            <summary>{ "Size, boxes and rules" }</summary>
            <div class="toolbar">
                <Menu
                    label="Size"
                    entries={sizes.iter().map(Size::to_string).collect::<Vec<_>>()}
                    chosen={sizes.iter().position(|&other| other == size).unwrap_or(0)}
                    on_choose={on_action.reform(move |index: usize| EditorAction::Resize(sizes[index]))}
                />
                { regions("Usual boxes", Regions::usual(size)) }
                { regions("No regions", Regions::none(size)) }
            </div>
            { for Rule::ALL.map(tick) }
        </details>
    }
}

/// What a person must still do before the puzzle is what they mean.
pub fn what_is_amiss(editor: &ClueEditor, on_action: &Callback<EditorAction>) -> Html {
    let (puzzle, side) = (editor.puzzle(), editor.puzzle().size().side());
    let misfits = puzzle.regions().groups().iter().filter(|cells| cells.len() != side).count();
    let unread = match puzzle.known() {
        Known::All => None,
        Known::Most => Some("Some of its drawing was not understood. Draw what is missing."),
        Known::Givens | Known::Nothing => {
            Some("Its clues were not read. Until they are all drawn, only its givens are compared.")
        }
    };
    html! {
        <div class="clue-amiss small" aria-live="polite">
            if editor.loose_borders().next().is_some() {
                <p>{ "A dotted border encloses nothing yet, and will not be kept." }</p>
            }
            if misfits > 0 {
                <p>{ format!("{} not have {side} cells.", counted(misfits, "region does", "regions do")) }</p>
            }
            if let Some(unread) = unread {
                <p>{ unread }</p>
                <Button onclick={sending_once(on_action, EditorAction::Complete)}>{ "All its clues are drawn now" }</Button>
            }
        </div>
    }
}
