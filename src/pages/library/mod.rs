use yew::prelude::*;

use crate::app::Visit;

#[derive(Properties, PartialEq)]
pub struct Props {
    /// The latest visit to this page.
    pub visit: Visit,
    /// False while another page is in front.
    pub shown: bool,
}

#[component]
pub fn Library(_: &Props) -> Html {
    html! { <header class="page-head"><h1>{ "Library" }</h1></header> }
}
