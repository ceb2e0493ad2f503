use gloo::utils::{body, document};
use wasm_bindgen::JsCast;
use web_sys::{HtmlDialogElement, HtmlElement};
use yew::prelude::*;

use super::button::Button;
use super::user_text::UserText;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub title: AttrValue,
    /// Escape or the Close button. The owner then stops drawing the dialog.
    pub on_close: Callback<()>,
    #[prop_or_default]
    pub class: &'static str,
    pub children: Html,
}

/// A modal dialog, open for as long as it is drawn.
#[component]
pub fn Dialog(props: &Props) -> Html {
    let node = use_node_ref();
    let dialog = node.clone();
    use_effect_with((), move |()| {
        let opener = document().active_element();
        if let Some(dialog) = dialog.cast::<HtmlDialogElement>() {
            let _ = dialog.show_modal();
        }
        // A dialog that is removed, not closed, does not hand the focus back itself.
        move || {
            wasm_bindgen_futures::spawn_local(async move {
                let is_unclaimed = document().active_element().is_none_or(|it| it == *body());
                if let Some(opener) = opener.filter(|_| is_unclaimed) {
                    let _ = opener.unchecked_into::<HtmlElement>().focus();
                }
            });
        }
    });
    let onclose = props.on_close.reform(|_| ());
    html! {
        <dialog ref={node} class={props.class} aria-label={&props.title} {onclose}>
            <div class="dialog-head">
                <h2><UserText text={&props.title} /></h2>
                <Button class="quiet" onclick={props.on_close.reform(|_| ())}>{ "Close" }</Button>
            </div>
            { props.children.clone() }
        </dialog>
    }
}
