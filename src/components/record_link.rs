use samedoku_puzzle::Record;
use yew::prelude::*;

use crate::browser::cut_outs;
use crate::state::route::Route;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub to: Route,
    /// Those that the route carries.
    pub records: Vec<Record>,
    #[prop_or_default]
    pub class: Classes,
    #[prop_or_default]
    pub id: Option<AttrValue>,
    #[prop_or_default]
    pub label: Option<AttrValue>,
    #[prop_or_default]
    pub on_follow: Callback<()>,
    pub children: Html,
}

/// A link that takes records to another page, with the cut-outs of their pictures.
#[component]
pub fn RecordLink(props: &Props) -> Html {
    let records = props.records.clone();
    let onclick = props.on_follow.reform(move |_| cut_outs::send_along(&records));
    html! {
        <a class={props.class.clone()} id={&props.id} href={props.to.to_string()} aria-label={&props.label} {onclick}>
            { props.children.clone() }
        </a>
    }
}
