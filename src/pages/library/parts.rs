//! Small pieces that the Library's views share. Each `html!` costs wasm, so these stand in for
//! the commonest.

use samedoku_workers::library::{Card, Stage};
use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;
use yew::prelude::*;
use yew::virtual_dom::VTag;

use crate::components::calls::preview;
use crate::components::text::{group, text};
use crate::state::library::{Focus, Progress};

pub fn block(class: &'static str, children: impl Into<Vec<Html>>) -> Html {
    group("div", class, children)
}

pub fn lines(tag: &'static str, class: &'static str, lines: &[String]) -> Vec<Html> {
    lines.iter().map(|line| text(tag, class, line)).collect()
}

pub fn shown_if(holds: bool, content: Html) -> Html {
    if holds { content } else { Html::default() }
}

/// A part of the page that the keyboard's focus can be sent to.
pub fn landing(focus: Focus, class: &'static str, children: Vec<Html>) -> Html {
    html! { <div id={focus.id()} {class} tabindex="-1">{ for children }</div> }
}

pub fn field(label: &'static str, control: Html) -> Html {
    group("label", "field", vec![text("span", "", label), control])
}

/// A checkbox, or within a named `set` a radio button.
pub fn tick(
    set: Option<&'static str>,
    label: &str,
    checked: bool,
    onchange: Callback<Event>,
) -> Html {
    let kind = if set.is_some() { "radio" } else { "checkbox" };
    let input = html! { <input type={kind} name={set} {checked} {onchange} /> };
    group("label", "tick", vec![input, text("span", "", label)])
}

pub fn submit(label: &'static str) -> Html {
    text("button", "primary", label)
}

pub fn form(class: &'static str, on_submit: Callback<()>, children: Vec<Html>) -> Html {
    let onsubmit = on_submit.reform(|event: SubmitEvent| event.prevent_default());
    html! { <form {class} {onsubmit}>{ for children }</form> }
}

/// What stands in a field that keeps its own text.
pub fn value_in(field: Focus) -> String {
    let field = gloo::utils::document().get_element_by_id(field.id());
    field.map(|field| field.unchecked_into::<HtmlInputElement>().value()).unwrap_or_default()
}

/// Set as an attribute, since Yew would put the `value` back at each redraw.
pub fn name_field(name: &str) -> Html {
    let mut input = VTag::new("input");
    let most = samedoku_workers::library::NAME_CHARACTERS.to_string();
    let id = Focus::NameField.id();
    for (key, value) in [("id", id), ("type", "text"), ("maxlength", &most), ("value", name)] {
        input.add_attribute(key, value.to_owned());
    }
    field("Name", input.into())
}

pub fn progress_bar((stage, percent): Progress) -> Html {
    let label = match stage {
        Stage::Reading => "Reading",
        Stage::Saving => "Saving",
        Stage::Writing => "Writing",
        Stage::Loading => "Loading",
        Stage::Solving => "Working out solutions",
        Stage::Indexing => "Indexing",
        Stage::Comparing => "Comparing",
    };
    let bar = html! { <progress max="100" value={percent.to_string()} aria-label={label} /> };
    block(
        "library-progress",
        [text("span", "", label), text("span", "", &format!("{percent}%")), bar],
    )
}

/// A puzzle's picture and caption, which ends with `more`.
pub fn card(card: &Card, more: Html) -> Html {
    let mut caption = vec![text("strong", "", &card.title)];
    caption.extend(lines("p", "", &card.lines));
    caption.extend(card.aside.iter().map(|why| text("p", "library-badge", why)));
    caption.push(more);
    let picture = block("", [preview(&card.grid, &card.marked)]);
    group("figure", "library-card", vec![picture, group("figcaption", "", caption)])
}
