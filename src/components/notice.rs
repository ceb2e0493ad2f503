use yew::prelude::*;

use super::button::button;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Info,
    Warning,
    Error,
}

/// A message in a box. Screen readers speak an error at once.
pub fn notice(tone: Tone, content: Html, on_dismiss: Option<Callback<MouseEvent>>) -> Html {
    let (class, role) = match tone {
        Tone::Info => ("notice", "note"),
        Tone::Warning => ("notice warning", "note"),
        Tone::Error => ("notice error", "alert"),
    };
    html! {
        <div {class} {role}>
            <div>{ content }</div>
            { on_dismiss.map(|dismiss| button("quiet", "Dismiss", dismiss)) }
        </div>
    }
}
