use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    /// From `samedoku_render`, which escapes all text.
    pub markup: AttrValue,
}

/// A picture that is drawn in the same way for the page and for reports.
#[component]
pub fn Svg(props: &Props) -> Html {
    Html::from_html_unchecked(props.markup.clone())
}
