//! Under a variant's grid: choosing a clue, giving it another value, and removing it.

use samedoku_puzzle::{Clue, Role, Value};
use yew::prelude::*;

use crate::browser::events::{is_modified, value_of};
use crate::browser::store::Handle;
use crate::components::anchor::anchored;
use crate::components::button::Button;
use crate::state::compare::action::{Action, ClueAction};
use crate::state::compare::{CompareState, clue_list_id};

/// A choice list grows as wide as its longest entry.
const LONGEST_ENTRY: usize = 70;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub store: Handle<CompareState>,
    pub role: Role,
}

#[component]
pub fn ClueBar(&Props { ref store, role }: &Props) -> Html {
    let puzzle = store.version().puzzle(role);
    let action = move |action| Action::Clue { role, action };
    let Some(selected) = store.selected_clue(role) else {
        return anchored(html! {
            if !puzzle.clues().is_empty() {
                <div class="clue-bar">
                    <Button id={clue_list_id(role)} onclick={store.on(move |_| action(ClueAction::Select(0)))}>
                        { "Edit clues" }
                    </Button>
                </div>
            }
        });
    };
    let clue = &puzzle.clues()[selected];
    let choose = store.on_some(move |event: Event| {
        Some(action(ClueAction::Select(value_of(&event).parse().ok()?)))
    });
    let onkeydown = store.on_some(move |event: KeyboardEvent| match event.key().as_str() {
        _ if is_modified(&event) => None,
        "Delete" | "Backspace" => Some(action(ClueAction::Remove)),
        "Escape" => Some(action(ClueAction::Finish)),
        _ => None,
    });
    let entry = |clue: &Clue| {
        let words = clue.words(puzzle.size());
        let end = words.char_indices().nth(LONGEST_ENTRY);
        end.map_or(words.clone(), |(end, _)| format!("{}…", &words[..end]))
    };
    html! {
        <div class="clue-bar" role="group" aria-label={format!("Clues of {}", role.name())}>
            <ClueList id={clue_list_id(role)} entries={puzzle.clues().iter().map(entry).collect::<Vec<_>>()}
                {selected} onchange={choose} {onkeydown} />
            if clue.kind().value() != Value::None {
                <ValueField key={selected} clue={clue.clone()}
                    on_change={store.on(move |text| action(ClueAction::SetText(text)))} />
            }
            <Button onclick={store.on(move |_| action(ClueAction::Remove))}>{ "Remove" }</Button>
            <Button class="quiet" onclick={store.on(move |_| action(ClueAction::Finish))}>{ "Done" }</Button>
            <p class="small">{ "Choose a clue on the grid, or from the list." }</p>
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct ListProps {
    id: AttrValue,
    entries: Vec<String>,
    selected: usize,
    onchange: Callback<Event>,
    onkeydown: Callback<KeyboardEvent>,
}

#[component]
fn ClueList(ListProps { id, entries, selected, onchange, onkeydown }: &ListProps) -> Html {
    let list = use_node_ref();
    // Once a person has used the list, its options' attributes no longer move it.
    use_effect({
        let (list, selected) = (list.clone(), *selected as i32);
        move || {
            list.cast::<web_sys::HtmlSelectElement>()
                .iter()
                .for_each(|list| list.set_selected_index(selected))
        }
    });
    html! {
        <select ref={list} {id} aria-label="Clue" {onchange} {onkeydown}>
            for (index, entry) in entries.iter().enumerate() {
                <option value={index.to_string()}>{ entry.clone() }</option>
            }
        </select>
    }
}

#[derive(Properties, PartialEq)]
struct FieldProps {
    clue: Clue,
    on_change: Callback<String>,
}

/// What is typed takes effect on Enter, or on leaving the field.
#[component]
fn ValueField(FieldProps { clue, on_change }: &FieldProps) -> Html {
    let (draft, value) = (use_state(|| None::<String>), clue.kind().value());
    let oninput = {
        let draft = draft.setter();
        move |event: InputEvent| draft.set(Some(value_of(&event)))
    };
    let onchange = {
        let (draft, on_change) = (draft.setter(), on_change.clone());
        move |event: Event| {
            if value.objection(&value_of(&event)).is_none() {
                on_change.emit(value_of(&event));
                draft.set(None);
            }
        }
    };
    let objection = draft.as_deref().and_then(|typed| value.objection(typed));
    let placeholder = if let Value::Unless(unwritten) = value { unwritten } else { "Value" };
    html! {
        <>
            <input type="text" aria-label="Value" autocomplete="off" maxlength={Value::LONGEST.to_string()} {placeholder}
                aria-invalid={objection.map(|_| "true")}
                value={draft.as_deref().unwrap_or(clue.text()).to_owned()} {oninput} {onchange} />
            if let Some(objection) = objection {
                <p class="small danger" role="alert">{ objection }</p>
            }
        </>
    }
}
