//! The verdict, and what a NO offers instead.

use samedoku_solver::chessman::Strip;
use samedoku_solver::wording::{cells, counted};
use samedoku_workers::jobs::chessman_verdict::Reachable;
use yew::prelude::*;

use super::cells::{Cell, listed, picture};
use super::parts::{Section, Solved};
use crate::browser::job::Answer;
use crate::browser::store::Handle;
use crate::components::button::Button;
use crate::components::verdict::{StrictAnswer, Verdict};
use crate::state::chessman::action::Action;
use crate::state::chessman::{ChessmanState, ids};

/// The last verdict stays on show while a new one is awaited.
pub fn verdict(judged: &Answer<Reachable>, state: &ChessmanState) -> Html {
    let last =
        judged.last.as_ref().filter(|_| !state.is_at_damaged_link() && judged.failure.is_none());
    let answer: Option<StrictAnswer> =
        judged.reply.as_ref().filter(|_| !state.is_reading()).map(|it| it.reason.is_none().into());
    html! {
        <div id={ids::ANSWER} tabindex="-1">
            <Verdict {answer}>
                if let Some((asked, reply)) = last {
                    if let Some(reason) = &reply.reason {
                        <p class="verdict-headline">{ "No, the target is out of reach" }</p>
                        <p class="reason">{ reason }</p>
                    } else {
                        <p class="verdict-headline found">{ "Yes, the start can become the target" }</p>
                    }
                    <p class="soft">
                        { "The start, " }<span class="unbroken">{ asked.start.to_string() }</span>
                        { ", reaches " }{ counted(reply.states, "count state", "count states") }
                        { ", its own included. The target, " }
                        <span class="unbroken">{ asked.target.to_string() }</span>
                        { if reply.reason.is_none() { ", is among them." } else { ", is not among them." } }
                    </p>
                }
            </Verdict>
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub store: Handle<ChessmanState>,
    pub solved: Solved,
    pub nearest: Strip,
}

#[component]
pub fn NearestTarget(&Props { ref store, ref solved, nearest }: &Props) -> Html {
    let target = solved.case.target;
    let changed = nearest.differences(target);
    let (filled, emptied): (Vec<_>, Vec<_>) = changed.iter().partition(|&&cell| nearest.has(cell));
    let changes: Vec<_> = [("fill", filled), ("empty", emptied)]
        .into_iter()
        .filter(|(_, cells)| !cells.is_empty())
        .map(|(verb, cells)| format!("{verb} {}", listed(&cells)))
        .collect();
    let cell = |number| {
        let look = classes!(match (target.has(number), nearest.has(number)) {
            (false, true) => Some("added"),
            (true, false) => Some("removed"),
            _ => None,
        });
        Cell { number, chessman: nearest.has(number), look }
    };
    html! {
        <Section id="proof" title="The nearest reachable target" is_stale={solved.is_stale}>
            <p>
                { format!("Change {} of the target and the answer is yes: ", cells(changed.len())) }
                { changes.join(", and ") }{ "." }
            </p>
            { picture("cells", None, (1..=Strip::CELLS).map(cell).collect()) }
            <div class="toolbar">
                <Button class="primary" enabled={!solved.is_stale} onclick={store.on(move |_| Action::TakeTarget(nearest))}>
                    { "Load this target" }
                </Button>
            </div>
        </Section>
    }
}
