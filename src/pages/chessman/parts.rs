//! Small pieces that the page's sections share.

use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use crate::browser::focus::move_to as focus;
use crate::components::text::text;

/// A titled part of the page. A `busy` one still shows the answer to the question before.
pub fn section(id: &'static str, title: &'static str, busy: bool, children: Vec<Html>) -> Html {
    html! {
        <section {id} class="section" aria-label={title} aria-busy={busy.then_some("true")} tabindex="-1">
            { text("h2", "", title) }
            { Html::from_iter(children) }
        </section>
    }
}

/// Words that a screen reader speaks when they change, if they are `spoken`.
pub fn caption(spoken: bool, headline: &str, detail: &str) -> Html {
    html! {
        <div class="caption" aria-live={if spoken { "polite" } else { "off" }} aria-atomic="true">
            { text("p", "caption-headline", headline) }
            { text("p", "soft small", detail) }
        </div>
    }
}

/// The `data-number` of the element at or around `target`: a cell, a move or a row.
pub fn number_at(target: Option<impl JsCast>) -> Option<usize> {
    let numbered = target?.unchecked_into::<Element>().closest("[data-number]").ok()??;
    numbered.get_attribute("data-number")?.parse().ok()
}

/// For a button that a click removes: it hands the focus to the element with this id.
pub fn leaving_focus_at(id: &'static str, onclick: Callback<MouseEvent>) -> Callback<MouseEvent> {
    onclick.reform(move |click| {
        focus(id);
        click
    })
}
