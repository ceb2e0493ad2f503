//! The matches of the latest search.

use std::cell::Cell;

use samedoku_workers::library::{Ending, Request, Results, Row};
use yew::prelude::*;

use super::desk::{Desk, focus_when_drawn};
use super::parts::{block, card, landing, lines, progress_bar, shown_if};
use crate::components::calls::button;
use crate::components::calls::notice;
use crate::components::calls::pager;
use crate::components::notice::Tone;
use crate::components::text::{group, text};
use crate::state::library::{Action, Focus};
use crate::state::route::Page;

thread_local! {
    /// The place of the match that was last opened in Compare.
    static OPENED: Cell<Option<usize>> = const { Cell::new(None) };
}

fn link_id(place: usize) -> String {
    format!("library-match-{place}")
}

/// So that a long list can be worked through, match by match.
pub fn return_to_opened_match() {
    if let Some(place) = OPENED.take() {
        focus_when_drawn(link_id(place));
    }
}

pub fn results(desk: &Desk) -> Html {
    let state = desk.state();
    let Some(search) = &state.search else { return Html::default() };
    let waiting =
        (Results { headline: "Searching…".into(), ..Results::default() }, Ending::Running);
    let (results, ending) = search.shown.as_ref().unwrap_or(&waiting);
    let is_running = *ending == Ending::Running;

    let headline = html! {
        <div role="status" aria-busy={if is_running { "true" } else { "false" }}>
            { text("h2", if results.total > 0 { "found" } else { "" }, &results.headline) }
        </div>
    };
    let exports = [
        button("", "Export CSV", desk.on(Action::Begin(Request::ResultsTable(*ending)))),
        button("", "Summary report", desk.on(Action::Begin(Request::ResultsReport(*ending)))),
    ];
    let task = state.progress().filter(|_| search.ending == Ending::Running).map(|progress| {
        block(
            "library-task",
            [progress_bar(progress), button("", "Cancel", desk.on(Action::CancelSearch))],
        )
    });
    let head = vec![
        block("library-heading", [headline, shown_if(!is_running, block("toolbar", exports))]),
        text("p", "soft", &results.scope),
        task.unwrap_or_default(),
    ];
    let gap = |gap: &String| notice(Tone::Warning, gap.clone().into(), None);
    let shown = results.first..results.first + results.rows.len();
    let skip = results
        .next_family
        .map(|place| button("", "Skip to the next family", desk.on(Action::Turn(place))));
    let parts = vec![
        landing(Focus::Results, "stack", head),
        block("", results.gaps.iter().map(gap).collect::<Vec<_>>()),
        group("ul", "library-notes", lines("li", "", &results.notes)),
        block("", (results.first..).zip(&results.rows).map(row).collect::<Vec<_>>()),
        skip.map(|skip| block("toolbar", [skip])).unwrap_or_default(),
        pager(shown, Results::PAGE, results.total, &desk.with(|_, first| Action::Turn(first))),
    ];
    group("section", "library-results", parts)
}

fn row((place, row): (usize, &Row)) -> Html {
    let [a, b] = &row.cards;
    let label = format!("Compare {} with {}", a.title, b.title);
    let (href, onclick) = (Page::Compare.address(&row.link), move |_| OPENED.set(Some(place)));
    let link = html! {
        <a class="button" id={link_id(place)} {href} aria-label={label} {onclick}>{ "Compare" }</a>
    };
    let finding = block(
        "library-finding",
        [text("strong", "", &row.finding), text("p", "", &row.detail), link],
    );
    let pair = vec![finding, card(a, Html::default()), card(b, Html::default())];
    let family = row.family.as_ref().map(|family| text("h3", "", family));
    block("", [family.unwrap_or_default(), group("article", "library-match", pair)])
}
