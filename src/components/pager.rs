use std::ops::Range;

use samedoku_solver::wording::grouped;
use yew::prelude::*;

use super::button::button_if;

/// Steps through a list that is too long to draw whole. Calls back with the first item to show.
pub fn pager(
    shown: Range<usize>,
    per_page: usize,
    total: usize,
    on_turn: &Callback<usize>,
) -> Html {
    if total <= per_page {
        return Html::default();
    }
    let turn = |enabled, label, first: usize| {
        button_if(enabled, "quiet", label, on_turn.reform(move |_| first))
    };
    let (has_earlier, has_later) = (shown.start > 0, shown.end < total);
    let place =
        format!("{}–{} of {}", grouped(shown.start + 1), grouped(shown.end), grouped(total));
    html! {
        <div class="pager">
            { turn(has_earlier, "First", 0) }
            { turn(has_earlier, "Previous", shown.start.saturating_sub(per_page)) }
            <span aria-live="polite">{ place }</span>
            { turn(has_later, "Next", shown.end) }
            { turn(has_later, "Last", (total - 1) / per_page * per_page) }
        </div>
    }
}
