use samedoku_puzzle::Role;
use yew::prelude::*;

use super::messages::refusal;
use crate::browser::events::value_of;
use crate::browser::store::Handle;
use crate::components::button::Button;
use crate::components::dialog::Dialog;
use crate::components::notice::{Notice, Tone};
use crate::state::compare::CompareState;
use crate::state::compare::action::IntakeAction;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub store: Handle<CompareState>,
    pub role: Role,
}

/// For touch screens, which can paste only into a field. It stays open until its text is read.
#[component]
pub fn PasteBox(&Props { ref store, role }: &Props) -> Html {
    let intake = &store.intake;
    let draft = intake.drafts[role].clone();
    let oninput =
        store.on(move |event: InputEvent| IntakeAction::Draft { role, text: value_of(&event) });
    let read = store.on(move |_| IntakeAction::ReadDraft(role));
    html! {
        <Dialog
            title={format!("Paste into {}", role.name())}
            on_close={store.on(|()| IntakeAction::ShowPasteBox(None))}
        >
            <div class="stack">
                <label class="field">
                    <span>{ "81 cells, nine lines, a link, a whole forum post, or a picture" }</span>
                    <textarea rows="10" autofocus=true spellcheck="false" value={draft} {oninput} />
                </label>
                if !intake.refusals.is_empty() {
                    <Notice tone={Tone::Error}>{ for intake.refusals.iter().map(refusal) }</Notice>
                }
                <div class="toolbar">
                    <Button class="primary" enabled={intake.reading().is_none()} onclick={read}>{ "Read" }</Button>
                </div>
            </div>
        </Dialog>
    }
}
