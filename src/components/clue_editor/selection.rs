//! The selected clue: choosing another, giving it a value, turning it and removing it.

use samedoku_puzzle::{Clue, Value};
use samedoku_solver::wording::counted;
use yew::prelude::*;

use super::{BOARD_ID, sending};
use crate::browser::events::{is_modified, value_of};
use crate::browser::focus;
use crate::components::button::Button;
use crate::components::menu::Menu;
use crate::state::clue_editor::{ClueEditor, EditorAction};

/// A menu grows as wide as its longest entry.
const LONGEST_ENTRY: usize = 70;

pub fn controls(editor: &ClueEditor, on_action: &Callback<EditorAction>) -> Html {
    let puzzle = editor.puzzle();
    let entry = |clue: &Clue| {
        let words = clue.words(puzzle.size());
        let end = words.char_indices().nth(LONGEST_ENTRY);
        end.map_or(words.clone(), |(end, _)| format!("{}…", &words[..end]))
    };
    let none = match puzzle.clues().len() {
        0 => "No clues yet".to_owned(),
        count => format!("{}, none selected", counted(count, "clue", "clues")),
    };
    let remove = on_action.filter_reform(|event: KeyboardEvent| {
        let is_for_it =
            matches!(event.key().as_str(), "Delete" | "Backspace") && !is_modified(&event);
        is_for_it.then_some(EditorAction::Remove)
    });
    html! {
        <div class="clue-selection" role="group" aria-label="Selected clue">
            <div onkeydown={move |event| _ = remove.emit(event)}>
                <Menu
                    label="Clue"
                    entries={[none].into_iter().chain(puzzle.clues().iter().map(entry)).collect::<Vec<_>>()}
                    chosen={editor.selected().map_or(0, |index| index + 1)}
                    on_choose={on_action.reform(|index: usize| EditorAction::Select(index.checked_sub(1)))}
                />
            </div>
            { value_field(editor, on_action) }
            <Button enabled={editor.turned().is_some()} onclick={sending(on_action, EditorAction::Turn)}>{ "Turn" }</Button>
            <Button enabled={editor.selected().is_some()} onclick={sending(on_action, EditorAction::Remove)}>{ "Remove" }</Button>
            if let Some(objection) = editor.objection() {
                <p class="small danger" role="alert">{ objection }</p>
            }
        </div>
    }
}

/// What is typed takes effect at once. Enter leads back to the grid.
fn value_field(editor: &ClueEditor, on_action: &Callback<EditorAction>) -> Html {
    let value = editor.valued_clue().map(|clue| clue.kind().value());
    let is_sound = editor.objection().is_none();
    let onkeydown = move |event: KeyboardEvent| {
        if event.key() == "Enter" && is_sound {
            focus::move_without_scrolling(BOARD_ID);
        }
    };
    html! {
        <input
            type="text"
            aria-label="Value"
            autocomplete="off"
            maxlength={Value::LONGEST.to_string()}
            placeholder={if let Some(Value::Unless(unwritten)) = value { unwritten } else { "Value" }}
            disabled={value.is_none()}
            aria-invalid={(!is_sound).then_some("true")}
            value={editor.text()}
            oninput={on_action.reform(|event: InputEvent| EditorAction::SetText(value_of(&event)))}
            {onkeydown}
        />
    }
}
