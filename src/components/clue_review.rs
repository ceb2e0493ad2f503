//! The clues that were read, laid over their picture, for a person to correct.

use std::rc::Rc;

use samedoku_puzzle::Record;
use yew::prelude::*;

use super::button::Button;
use super::clue_editor::ClueEditorView;
use crate::state::clue_editor::{ClueEditor, EditorAction};
use crate::state::review::clues_at;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub record: Record,
    /// The cell whose clue is selected at first.
    pub cell: usize,
    pub picture: Option<AttrValue>,
    /// Each correction, at once, so that none is lost.
    pub on_change: Callback<Record>,
    pub on_close: Callback<()>,
}

#[component]
pub fn ClueReview(Props { record, cell, picture, on_change, on_close }: &Props) -> Html {
    // A pointer's events come faster than renders, so each must see what the last one did.
    let editor = use_mut_ref(|| {
        let mut editor = ClueEditor::new(record.puzzle().clone());
        editor.apply(EditorAction::Select(clues_at(record.puzzle(), *cell).next()));
        Rc::new(editor)
    });
    let on_action = {
        let (editor, record, on_change) = (editor.clone(), record.clone(), on_change.clone());
        let redraw = use_force_update();
        Callback::from(move |action: EditorAction| {
            let former = editor.borrow().puzzle().clone();
            Rc::make_mut(&mut editor.borrow_mut()).apply(action);
            let puzzle = editor.borrow().puzzle().clone();
            redraw.force_update();
            if puzzle != former {
                let mut corrected = record.clone();
                corrected.redraw(puzzle);
                on_change.emit(corrected);
            }
        })
    };
    let editor = editor.borrow().clone();
    html! {
        <ClueEditorView {editor} {on_action} picture={picture.clone()}>
            <Button class="primary" onclick={on_close.reform(|_| ())}>{ "Back to the cells" }</Button>
        </ClueEditorView>
    }
}
