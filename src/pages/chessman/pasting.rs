//! Text coming in: the dialog for it, and what the page has to say of it.

use samedoku_solver::wording::counted;
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use crate::browser::events::value_of;
use crate::browser::store::PageProps;
use crate::components::button::Button;
use crate::components::damaged_link::DamagedLinkNotice;
use crate::components::dialog::Dialog;
use crate::components::notice::{Notice, Tone};
use crate::components::user_text::UserText;
use crate::state::chessman::action::{Action, Paste};
use crate::state::chessman::{ChessmanState, Message, Unkept};

#[component]
pub fn Messages(PageProps { store }: &PageProps<ChessmanState>) -> Html {
    let on_dismiss = store.on(|_| Action::DismissMessage);
    let message = match store.message.clone() {
        Some(Message::DamagedLink(link)) => html! { <DamagedLinkNotice {link} {on_dismiss} /> },
        Some(Message::CutLink(lost)) => html! {
            <Notice tone={Tone::Warning} {on_dismiss}>
                { "The link was cut short, as mail and chat programs do with full stops. The last " }
                { counted(lost, "cell of the target was", "cells of the target were") }
                { " taken to be empty." }
            </Notice>
        },
        Some(Message::Unkept(unkept)) => html! {
            <Notice {on_dismiss}>
                for what in unkept {
                    <p>{ unkept_words(what) }</p>
                }
            </Notice>
        },
        Some(Message::Refusal(cause)) if !store.is_text_box_open => {
            refusal(cause, Some(on_dismiss))
        }
        Some(Message::Refusal(_)) | None => html! {},
    };
    html! { <div class="messages">{ message }</div> }
}

fn unkept_words(what: Unkept) -> &'static str {
    match what {
        Unkept::UnreadPaste => "The paste was not loaded, since the page was reloaded first.",
        Unkept::Draft => "Your pasted text was too long to keep through a reload. Paste it again.",
        Unkept::Cases => "The cases were too many to keep through a reload. Paste them again.",
    }
}

/// A field to paste into, for those who have no Ctrl+V.
#[component]
pub fn TextBox(PageProps { store }: &PageProps<ChessmanState>) -> Html {
    let draft = store.draft();
    let load = {
        let draft = draft.clone();
        store.on(move |_| Action::Paste(Paste { text: draft.to_string(), ..Paste::default() }))
    };
    let oninput = store.on(|event: InputEvent| Action::Draft(value_of(&event)));
    // Only on opening, since a later touch in the field is meant to mend its text.
    let field = use_node_ref();
    use_effect_with(field.clone(), |field| {
        field.cast::<HtmlTextAreaElement>().inspect(|field| field.select());
    });
    html! {
        <Dialog title="Strips as text" on_close={store.on(|()| Action::ShowTextBox(false))}>
            <div class="stack">
                <label class="field">
                    <span>{ "One strip, two strips, or a judge input: a number of cases, then two strips for each. * is a chessman and . an empty cell." }</span>
                    <textarea ref={field} rows="8" spellcheck="false" autocapitalize="off" autofocus=true value={draft} {oninput} />
                </label>
                if let Some(Message::Refusal(cause)) = store.message.clone() {
                    { refusal(cause, None) }
                }
                <div class="toolbar">
                    <Button class="primary" enabled={!store.is_reading()} onclick={load}>{ "Load" }</Button>
                </div>
            </div>
        </Dialog>
    }
}

fn refusal(cause: String, on_dismiss: Option<Callback<MouseEvent>>) -> Html {
    html! {
        <Notice tone={Tone::Error} {on_dismiss}>
            { "The strips are unchanged: " }<UserText text={cause} />{ "." }
        </Notice>
    }
}
