//! The reachable count states: their picture, and the way to one of them.

use std::rc::Rc;

use samedoku_solver::chessman::{Counts, Place, Strip};
use samedoku_solver::wording::counted;
use samedoku_workers::jobs::chessman_states::{Explore, States};
use web_sys::Element;
use yew::prelude::*;

use super::parts::{caption, leaving_focus_at, section};
use super::player::Solved;
use super::store::{Store, use_store};
use super::table::table;
use crate::browser::job::use_job;
use crate::components::calls::button;
use crate::components::text::{group, markup, text};
use crate::state::chessman::explorer::Explorer;

const ABOUT: &str = "Each layer holds the states with one number of chessmen. Rule 2 stays within a \
                     layer, and rule 3 drops to the next. Choose a state to see a way to it.";

#[derive(Properties, PartialEq)]
pub struct Props {
    pub solved: Solved,
    pub on_target: Callback<Strip>,
}

#[component]
pub fn CountStates(props: &Props) -> Html {
    let Solved { case, ref outcome, busy } = props.solved;
    let store = use_store(Explorer::default);
    store.settle(|explorer| explorer.follow(case));
    let frame = use_node_ref();
    let (measured, sized) = (frame.clone(), store.clone());
    use_effect_with((), move |()| {
        let measure = move || {
            let width = measured.cast::<Element>().map_or(0, |frame| frame.client_width());
            sized.change(|explorer| explorer.width = width as u16);
        };
        measure();
        let window = gloo::utils::window();
        let resizes = gloo::events::EventListener::new(&window, "resize", move |_| measure());
        move || drop(resizes)
    });
    let view = store.get().view();
    let answer =
        use_job((view.width > 0).then(|| Explore { case, moves: outcome.moves().to_vec(), view }));

    let (mut drawing, mut way_there, mut list) = Default::default();
    if let Some((asked, states)) = &answer.last {
        drawing = picture(&store, states);
        way_there = way(&store, asked, states, &props.on_target);
        list = table(&store, asked.case, states);
    }
    let behind = answer.last.is_none_or(|(asked, _)| asked.case != case);
    let figure =
        group("div", "card", [html! { <div class="states-frame" ref={frame}>{ drawing }</div> }]);
    let content = vec![text("p", "soft", ABOUT), group("div", "states", [figure, way_there, list])];
    section("states", "Count states", busy || behind, content)
}

fn picture(store: &Store<Explorer>, states: &Rc<States>) -> Html {
    let places = states.clone();
    let at = move |event: &MouseEvent| {
        Place::nearest(&places.places, event.offset_x(), event.offset_y())
    };
    let clicked = at.clone();
    let onclick = store.on(move |explorer, event: MouseEvent| {
        if let Some(place) = clicked(&event) {
            explorer.choose(Some(place.state));
        }
    });
    let onmousemove = store.on(move |explorer, event: MouseEvent| explorer.pointed = at(&event));
    let onmouseleave = store.on_click(|explorer| explorer.pointed = None);
    let tip = store.get().pointed.map(|Place { state, x, y }| {
        let style = format!("left:{}px;top:{}px", usize::from(x), usize::from(y));
        html! { <span class="states-tip" {style} data-state={state.to_string()} /> }
    });
    html! {
        <div class="states-picture" {onclick} {onmousemove} {onmouseleave}>
            { markup(&states.svg) }
            { tip }
        </div>
    }
}

fn way(
    store: &Store<Explorer>,
    asked: &Explore,
    states: &States,
    on_target: &Callback<Strip>,
) -> Html {
    let target = asked.case.target.counts();
    let chosen = states.way.last().copied().filter(|&end| end != target);
    let headline = match chosen {
        Some(state) => format!("A way to {state}"),
        None if states.way.is_empty() => format!("No way leads to the target, {target}"),
        None => format!("A way to the target, {target}"),
    };
    let mut detail = match states.way.len() {
        0 => "Choose any state that the start does reach.".to_owned(),
        1 => "That is the start’s own state.".to_owned(),
        length => {
            counted(length - 1, "move", "moves") + " by rules 2 and 3, with slides as needed."
        }
    };
    let mut tools = Vec::new();
    if chosen.is_some() {
        match states.chosen_strip {
            Some(strip) => {
                tools.push(button("", "Make it the target", on_target.reform(move |_| strip)))
            }
            None => detail += " It needs more than 30 cells, so it cannot be a target.",
        }
        let forget = store.on_click(|explorer| explorer.choose(None));
        tools.push(button("quiet", "Back to the target", leaving_focus_at("states", forget)));
    }
    let step = |(place, &state): (usize, &Counts)| {
        let rule = states.way[..place].last().map(|before| before.rule_to(state) as usize);
        let by = rule.map(|rule| text("small", "", &format!("rule {rule} → "))).unwrap_or_default();
        group("li", "", [by, state.to_string().into()])
    };
    let steps = group("ol", "way", Vec::from_iter(states.way.iter().enumerate().map(step)));
    group(
        "div",
        "stack way-there",
        [caption(chosen.is_some(), &headline, &detail), steps, group("div", "toolbar", tools)],
    )
}
