use web_sys::HtmlDialogElement;
use yew::prelude::*;

use super::button::button;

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
        let opener = gloo::utils::document().active_element();
        if let Some(dialog) = dialog.cast::<HtmlDialogElement>() {
            let _ = dialog.show_modal();
        }
        // A dialog that is removed, not closed, does not hand the focus back itself.
        move || {
            wasm_bindgen_futures::spawn_local(async move {
                use wasm_bindgen::JsCast;
                let _ =
                    opener.map(|opener| opener.unchecked_into::<web_sys::HtmlElement>().focus());
            });
        }
    });
    let onclose = props.on_close.reform(|_| ());
    html! {
        <dialog ref={node} class={props.class} aria-label={&props.title} {onclose}>
            <div class="dialog-head">
                <h2>{ &props.title }</h2>
                { button("quiet", "Close", props.on_close.reform(|_| ())) }
            </div>
            { props.children.clone() }
        </dialog>
    }
}
