//! The view of a [`ClueEditor`]: its tools, the board that is drawn on, and the selected clue.

mod board;
mod selection;
mod settings;
mod tools;
mod words;

use std::rc::Rc;

use samedoku_constraints::Answer;
use samedoku_puzzle::Known;
use samedoku_workers::jobs::count_solutions::CountSolutions;
use yew::prelude::*;

use self::board::Board;
use crate::browser::events::closest;
use crate::browser::focus;
use crate::browser::job::use_job;
use crate::browser::undo_keys::direction_of;
use crate::components::button::Button;
use crate::components::undo_buttons::UndoButtons;
use crate::state::clue_editor::{ClueEditor, EditorAction};
use crate::state::history::Direction;

/// Only one editor is on show at a time.
const BOARD_ID: &str = "clue-board";

#[derive(Properties, PartialEq)]
pub struct Props {
    pub editor: Rc<ClueEditor>,
    pub on_action: Callback<EditorAction>,
    /// The source of a picture of the grid alone, which shows faintly under the drawing.
    #[prop_or_default]
    pub picture: Option<AttrValue>,
    /// Further buttons, such as the way out. They give way while a clue waits to be finished.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn ClueEditorView(Props { editor, on_action, picture, children }: &Props) -> Html {
    let onkeydown = on_action.filter_reform(|event: KeyboardEvent| {
        let direction =
            direction_of(&event).filter(|_| closest(&event, "input[type=text]").is_none())?;
        event.prevent_default();
        Some(EditorAction::Travel(direction))
    });
    let is_whole = editor.puzzle().known() == Known::All;
    let counted = use_job(is_whole.then(|| CountSolutions(editor.puzzle().clone())));
    let is_unsolvable = matches!(counted.reply.as_deref(), Some(Answer::None));
    html! {
        <div class="clue-editor" onkeydown={move |event| _ = onkeydown.emit(event)}>
            { tools::picker(editor, on_action) }
            <Board editor={editor.clone()} {on_action} picture={picture.clone()} />
            <div class="clue-side">
                { tools::keypad(editor, on_action) }
                { selection::controls(editor, on_action) }
                { settings::what_is_amiss(editor, on_action) }
                { settings::fold(editor, on_action) }
            </div>
            <div class="toolbar clue-foot">
                <div class="clue-unsolvable small" aria-live="polite">
                    { if is_unsolvable { "As it is drawn now, it has no solution." } else { "" } }
                </div>
                <UndoButtons
                    can_undo={editor.can_travel(Direction::Undo)}
                    can_redo={editor.can_travel(Direction::Redo)}
                    on_travel={on_action.reform(EditorAction::Travel)}
                />
                if editor.draft().is_empty() || editor.is_held() {
                    { children.clone() }
                } else {
                    <Button onclick={sending_once(on_action, EditorAction::Cancel)}>{ "Cancel" }</Button>
                    <Button class="primary" onclick={sending_once(on_action, EditorAction::Finish)}>{ "Finish" }</Button>
                }
            </div>
        </div>
    }
}

/// A handler that gives the same action for every event.
fn sending<Input>(on_action: &Callback<EditorAction>, action: EditorAction) -> Callback<Input> {
    on_action.reform(move |_| action.clone())
}

/// The same for a button that goes when it is pressed, and so leaves the focus to the grid.
fn sending_once(on_action: &Callback<EditorAction>, action: EditorAction) -> Callback<MouseEvent> {
    on_action.reform(move |_| {
        focus::move_without_scrolling(BOARD_ID);
        action.clone()
    })
}
