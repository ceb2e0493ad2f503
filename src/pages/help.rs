use yew::prelude::*;

#[component]
pub fn Help() -> Html {
    Html::from_html_unchecked(include_str!("help.html").into())
}
