use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::anchor::nothing;
use super::dialog::Dialog;
use super::user_text::UserText;
use crate::browser::passwords;

/// Asks for the password of a locked PDF, on whichever page it was given.
#[component]
pub fn PasswordDialog() -> Html {
    let (redraw, field) = (use_force_update(), use_node_ref());
    use_effect_with((), move |()| {
        passwords::report_changes_to(Callback::from(move |()| redraw.force_update()));
    });
    let question = passwords::question();
    use_effect_with((question.clone(), field.clone()), |(_, field)| {
        // Later, since the dialog moves the focus as it opens.
        let field = field.cast::<HtmlInputElement>();
        wasm_bindgen_futures::spawn_local(async move {
            let _ = field.map(|field| field.focus());
        });
    });
    let Some(question) = question else { return nothing() };
    let typed = field.clone();
    let onsubmit = move |event: SubmitEvent| {
        event.prevent_default();
        if let Some(field) = typed.cast::<HtmlInputElement>() {
            let password = field.value();
            field.set_value("");
            passwords::answer(Some(password));
        }
    };
    html! {
        <Dialog title="This PDF needs a password" on_close={|()| passwords::answer(None)}>
            <form {onsubmit}>
                if let Some(file) = question.file {
                    <p><UserText text={file} /></p>
                }
                if question.was_wrong {
                    <p role="alert">{ "That password does not open it. Try again." }</p>
                }
                <label class="field">
                    <span>{ "Password" }</span>
                    <input ref={field} type="password" autocomplete="off" required=true />
                </label>
                <div class="toolbar">
                    <button type="submit" class="primary">{ "Open the PDF" }</button>
                </div>
            </form>
        </Dialog>
    }
}
