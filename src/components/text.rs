use yew::prelude::*;
use yew::virtual_dom::VTag;

/// An element that holds only text. One call costs far less wasm than an `html!`.
pub fn text(tag: &'static str, class: impl Into<Classes>, content: &str) -> Html {
    element(tag, class.into(), content.into())
}

/// An element with nothing but a class and its children.
pub fn group(tag: &'static str, class: &'static str, children: impl Into<Vec<Html>>) -> Html {
    element(tag, class.into(), children.into().into_iter().collect())
}

/// Markup that the solver wrote, such as a picture. Never the user's text.
pub fn markup(html: &str) -> Html {
    Html::from_html_unchecked(html.to_owned().into())
}

fn element(tag: &'static str, class: Classes, content: Html) -> Html {
    let mut element = VTag::new(tag);
    if !class.is_empty() {
        element.add_attribute("class", class.to_string());
    }
    element.add_child(content);
    element.into()
}
