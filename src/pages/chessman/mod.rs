use yew::prelude::*;

use crate::app::PageProps;

#[component]
pub fn Chessman(_: &PageProps) -> Html {
    html! { <header class="page-head"><h1>{ "Chessman" }</h1></header> }
}
