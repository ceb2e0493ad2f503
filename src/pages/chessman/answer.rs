//! The verdict, and what a NO offers instead.

use samedoku_solver::chessman::{Case, Strip};
use samedoku_solver::wording::{cells, counted};
use samedoku_workers::jobs::chessman_verdict::Reachable;
use yew::prelude::*;

use super::cells::{Cell, listed, picture};
use super::parts::section;
use crate::browser::job::Answer;
use crate::components::calls::button_if;
use crate::components::calls::verdict;
use crate::components::text::{group, text};
use crate::state::chessman::editor::Editor;

/// The last verdict stays on show while a new one is awaited.
pub fn answer(answer: &Answer<Reachable>, editor: &Editor) -> Html {
    let content =
        answer.last.as_ref().filter(|_| !editor.is_at_damaged_link()).map(|(asked, reply)| {
            let (start, target) = (asked.start, asked.target);
            let states = counted(reply.states, "count state", "count states");
            let (class, headline, among) = match reply.reason {
                None => ("verdict-headline found", "Yes, the start can become the target", "among"),
                Some(_) => ("verdict-headline", "No, the target is out of reach", "not among"),
            };
            let counts = [
                "The start, ".into(),
                text("span", "unbroken", &start.to_string()),
                format!(", reaches {states}, its own included. The target, ").into(),
                text("span", "unbroken", &target.to_string()),
                format!(", is {among} them.").into(),
            ];
            Html::from_iter([
                text("p", class, headline),
                reply.reason.as_ref().map(|reason| text("p", "reason", reason)).unwrap_or_default(),
                group("p", "soft", counts),
            ])
        });
    let reachable =
        answer.reply.as_ref().filter(|_| !editor.is_reading).map(|reply| reply.reason.is_none());
    html! { <div id="answer" tabindex="-1">{ verdict(reachable, content.unwrap_or_default()) }</div> }
}

pub fn nearest_target(case: Case, nearest: Strip, busy: bool, load: Callback<MouseEvent>) -> Html {
    let changed = nearest.differences(case.target);
    let mut changes = Vec::new();
    for (added, verb) in [(true, "fill "), (false, "empty ")] {
        let mut cells = changed.clone();
        cells.retain(|&cell| nearest.has(cell) == added);
        if !cells.is_empty() {
            changes.push([verb, &listed(&cells)].concat());
        }
    }
    let advice = format!(
        "Change {} of the target and the answer is yes: {}.",
        cells(changed.len()),
        changes.join(", and "),
    );
    let cell = |number| {
        let chessman = nearest.has(number);
        let look = match (case.target.has(number), chessman) {
            (false, true) => " added",
            (true, false) => " removed",
            _ => "",
        };
        Cell { number, chessman, look: look.to_owned(), control: None }
    };
    let content = vec![
        text("p", "", &advice),
        picture("cells", String::new(), (1..=Strip::CELLS).map(cell).collect()),
        group("div", "toolbar", [button_if(!busy, "primary", "Load this target", load)]),
    ];
    section("proof", "The nearest reachable target", busy, content)
}
