use gloo::timers::callback::Timeout;
use yew::prelude::*;

use crate::browser::clipboard;

const NOTE_MS: u32 = 2500;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub label: AttrValue,
    /// What is copied.
    pub text: AttrValue,
    #[prop_or_default]
    pub class: &'static str,
}

#[component]
pub fn CopyButton(props: &Props) -> Html {
    let note = use_state(|| "");
    let (text, set_note) = (props.text.clone(), note.setter());
    let onclick = move |_| {
        let (text, set_note) = (text.clone(), set_note.clone());
        wasm_bindgen_futures::spawn_local(async move {
            if clipboard::copy(&text).await {
                set_note.set("Copied");
                Timeout::new(NOTE_MS, move || set_note.set("")).forget();
            } else {
                let advice = "The browser keeps its clipboard closed. Copy from here:";
                let _ = gloo::utils::window().prompt_with_message_and_default(advice, &text);
            }
        });
    };
    html! {
        <span class="copy">
            <button type="button" class={props.class} {onclick}>{ &props.label }</button>
            <span class="copy-note" aria-live="polite">{ *note }</span>
        </span>
    }
}
