use std::ops::Range;

use samedoku_solver::wording::grouped;
use yew::prelude::*;

use super::anchor::anchored;
use super::button::Button;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub shown: Range<usize>,
    pub per_page: usize,
    pub total: usize,
    /// Is given the first item to show.
    pub on_turn: Callback<usize>,
}

/// Steps through a list that is too long to draw whole.
#[component]
pub fn Pager(props: &Props) -> Html {
    let Props { shown: Range { start, end }, per_page, total, .. } = *props;
    let turn = |label: &'static str, enabled: bool, first: usize| {
        let onclick = props.on_turn.reform(move |_| first);
        html! { <Button class="quiet" repeats=true {enabled} {onclick}>{ label }</Button> }
    };
    anchored(html! {
        if total > per_page {
            <div class="pager">
                { turn("First", start > 0, 0) }
                { turn("Previous", start > 0, start.saturating_sub(per_page)) }
                <span aria-live="polite">
                    { format!("{}–{} of {}", grouped(start + 1), grouped(end), grouped(total)) }
                </span>
                { turn("Next", end < total, end) }
                { turn("Last", end < total, (total - 1) / per_page * per_page) }
            </div>
        }
    })
}
