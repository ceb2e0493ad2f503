//! Choosing a tool, and typing without a keyboard.

use yew::prelude::*;

use super::{BOARD_ID, sending, words};
use crate::browser::focus;
use crate::components::menu::Menu;
use crate::state::clue_editor::tools::{GROUPS, Tool};
use crate::state::clue_editor::{ClueEditor, EditorAction};

pub fn picker(editor: &ClueEditor, on_action: &Callback<EditorAction>) -> Html {
    let (tool, group) = (editor.tool(), editor.tool().group());
    let take = |tools: &'static [Tool]| {
        on_action.reform(move |event: MouseEvent| {
            // After a click, what is typed is for the grid. Keys go on to the menu of kinds.
            if event.detail() > 0 {
                focus::move_without_scrolling(BOARD_ID);
            }
            EditorAction::Take(if tools == group { tool } else { tools[0] })
        })
    };
    html! {
        <div class="clue-tools">
            <div role="group" aria-label="Tools" data-repeats="">
                for (name, tools) in GROUPS {
                    <button type="button" aria-pressed={(tools == group).to_string()} onclick={take(tools)}>{ name }</button>
                }
            </div>
            <Menu
                label="Kind"
                entries={group.iter().map(|&tool| words::name(tool)).collect::<Vec<_>>()}
                chosen={group.iter().position(|&other| other == tool).unwrap_or(0)}
                on_choose={on_action.reform(move |index: usize| EditorAction::Take(group[index]))}
            />
            <p id="clue-hint" class="soft small">{ words::hint(tool) }</p>
            <p id="clue-keys" class="soft small">{ words::keys(tool) }</p>
        </div>
    }
}

/// For touch screens, whose own keyboard would cover the grid.
pub fn keypad(editor: &ClueEditor, on_action: &Callback<EditorAction>) -> Html {
    let gives_digits = editor.tool() == Tool::Digit;
    let greatest = if gives_digits { editor.puzzle().size().side() as u32 } else { 9 };
    let digits = (1..=greatest).chain((!gives_digits).then_some(0));
    let is_idle = !gives_digits && editor.valued_clue().is_none();
    html! {
        <div class="clue-keypad" role="group" aria-label="Keypad" data-repeats=""
            onmousedown={|event: MouseEvent| event.prevent_default()}
        >
            for digit in digits {
                <button type="button" tabindex="-1" aria-disabled={is_idle.then_some("true")}
                    onclick={char::from_digit(digit, 17).map(|key| sending(on_action, EditorAction::Type(key)))}
                >{ digit }</button>
            }
            <button type="button" tabindex="-1" onclick={sending(on_action, EditorAction::Erase)}>{ "Erase" }</button>
        </div>
    }
}
