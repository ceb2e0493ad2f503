use yew::prelude::*;

/// A button. `class` adds to its look: `primary`, `quiet` or nothing.
pub fn button(class: &'static str, label: &'static str, onclick: Callback<MouseEvent>) -> Html {
    button_if(true, class, label, onclick)
}

/// A button that may be out of use. It keeps the keyboard's focus, which `disabled` would drop.
pub fn button_if(
    enabled: bool,
    class: &'static str,
    label: &'static str,
    onclick: Callback<MouseEvent>,
) -> Html {
    let (onclick, aria_disabled) = (enabled.then_some(onclick), (!enabled).then_some("true"));
    html! { <button type="button" {class} aria-disabled={aria_disabled} {onclick}>{ label }</button> }
}
