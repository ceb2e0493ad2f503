//! The clue editor, open on one of the two grids.

use samedoku_render::cut_out;
use yew::prelude::*;

use crate::browser::store::Handle;
use crate::components::anchor::nothing;
use crate::components::button::Button;
use crate::components::clue_editor::ClueEditorView;
use crate::components::dialog::Dialog;
use crate::state::compare::CompareState;
use crate::state::compare::action::Action;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub store: Handle<CompareState>,
    /// Repeated here, since the dialog covers it.
    pub headline: AttrValue,
}

#[component]
pub fn ClueDialog(Props { store, headline }: &Props) -> Html {
    let editing = store.clue_editing();
    let jpeg = editing.and_then(|it| store.records()[it.role].origin().picture()?.cut_out.clone());
    let picture = use_memo(jpeg, |jpeg| jpeg.as_deref().map(cut_out::address).map(AttrValue::from));
    let Some(editing) = editing else { return nothing() };
    html! {
        <Dialog
            class="wide clue-dialog"
            title={format!("Clues of {}", editing.role.name())}
            on_close={store.on(|()| Action::CloseClues)}
        >
            <ClueEditorView editor={editing.editor.clone()} on_action={store.on(Action::EditClues)} picture={(*picture).clone()}>
                <p class="soft small">{ headline }</p>
                <Button class="primary" onclick={store.on(|_| Action::CloseClues)}>{ "Done" }</Button>
            </ClueEditorView>
        </Dialog>
    }
}
