//! The work under way, and how the last of it ended.

use samedoku_solver::wording::grouped;
use samedoku_workers::library::{Stage, Summary};
use yew::prelude::*;

use super::desk::Desk;
use super::parts::{block, landing, lines, progress_bar, shown_if};
use crate::components::calls::notice;
use crate::components::calls::{button, button_if};
use crate::components::notice::Tone;
use crate::components::text::{group, text};
use crate::state::library::{Action, Focus};

/// With more, the list of what was skipped starts folded.
const MOST_UNFOLDED: usize = 5;

pub fn status(desk: &Desk) -> Html {
    let state = desk.state();
    let unsaved = state.shelf.as_ref().and_then(|shelf| shelf.unsaved.as_ref()).map(|reason| {
        let consequence = " What you add now lives in memory, and is gone when this tab closes, \
            unless you back it up.";
        notice(Tone::Warning, [reason, consequence].concat().into(), None)
    });
    let summary = state.summary.as_ref().map(|ended| summary(desk, ended));
    let parts = vec![
        unsaved.unwrap_or_default(),
        shown_if(state.dialog.is_none(), trouble(desk)),
        html! { <div aria-live="polite">{ summary }</div> },
    ];
    landing(Focus::Status, "library-status", parts)
}

/// An error and a task's progress, which an open dialog shows in the page's stead.
pub fn trouble(desk: &Desk) -> Html {
    let state = desk.state();
    let error = state
        .error
        .clone()
        .map(|cause| notice(Tone::Error, cause.into(), Some(desk.on(Action::Dismiss))));
    let task = state.task.map(|task| {
        let can_stop = task.progress.0 != Stage::Saving;
        let cancel = button_if(can_stop, "", "Cancel", desk.on(Action::CancelTask));
        block("library-task", [progress_bar(task.progress), cancel])
    });
    block("library-trouble", [error.unwrap_or_default(), task.unwrap_or_default()])
}

fn summary(desk: &Desk, summary: &Summary) -> Html {
    let figure = |(count, what): &(usize, String)| {
        let class = if *count == 0 { "soft" } else { "" };
        group("p", class, vec![text("strong", "", &grouped(*count)), [" ", what].concat().into()])
    };
    let skipped = html! {
        <details open={summary.skipped.len() <= MOST_UNFOLDED}>
            <summary>{ "What was skipped, and why" }</summary>
            { group("ul", "", lines("li", "", &summary.skipped)) }
        </details>
    };
    let head =
        [text("h2", "", &summary.headline), button("quiet", "Dismiss", desk.on(Action::Dismiss))];
    let mut parts = vec![
        block("library-heading", head),
        block("library-figures", summary.figures.iter().map(figure).collect::<Vec<_>>()),
    ];
    parts.extend(lines("p", "soft small", &summary.remarks));
    parts.push(shown_if(!summary.skipped.is_empty(), skipped));
    block("card library-summary", parts)
}
