use samedoku_puzzle::{Both, Record, Role};
use yew::prelude::*;

use crate::browser::cut_outs;
use crate::state::route::Route;

/// What a link asks of another page.
#[derive(Clone, PartialEq)]
pub enum LinkTarget {
    Compare(Box<Both<Record>>),
    /// Looks in the library for a puzzle that plays this role.
    Find(Box<Record>, Role),
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub to: LinkTarget,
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
    let (route, records) = match props.to.clone() {
        LinkTarget::Compare(pair) => {
            (Route::compare(Both::clone(&pair)), vec![pair.original, pair.suspect])
        }
        LinkTarget::Find(record, role) => (Route::find(&record, role), vec![*record]),
    };
    let onclick = props.on_follow.reform(move |_| cut_outs::send_along(&records));
    html! {
        <a class={props.class.clone()} id={&props.id} href={route.to_string()} aria-label={&props.label} {onclick}>
            { props.children.clone() }
        </a>
    }
}
