use yew::prelude::*;

pub fn help() -> Html {
    Html::from_html_unchecked(include_str!("help.html").into())
}
