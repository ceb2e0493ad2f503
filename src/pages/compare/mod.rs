use samedoku_solver::formats::own_link;
use samedoku_workers::jobs::similarity::Similarity;
use yew::prelude::*;

use crate::app::PageProps;
use crate::browser::job::use_job;
use crate::components::verdict::verdict;

#[component]
pub fn Compare(props: &PageProps) -> Html {
    let sides = own_link::parse_query(props.visit.query()).ok();
    let answer = use_job(sides.map(|sides| Similarity(sides.map(|side| side.givens))));
    let similar = answer.reply.map(|reply| reply.is_ok());
    let words = similar.map(|yes| if yes { "Yes" } else { "No" });
    html! {
        <>
            <header class="page-head"><h1>{ "Compare" }</h1></header>
            { verdict(similar, html! { <p class="verdict-headline">{ words }</p> }) }
        </>
    }
}
