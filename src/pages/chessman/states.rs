//! The reachable count states: their picture, and the way to one of them.

use std::rc::Rc;

use gloo::events::EventListener;
use samedoku_solver::chessman::{Case, Place};
use samedoku_solver::wording::counted;
use samedoku_workers::jobs::chessman_states::{Explore, States};
use web_sys::Element;
use yew::prelude::*;

use super::parts::{Caption, Section, SolvedProps};
use super::table::table;
use crate::browser::job::use_job;
use crate::browser::store::Handle;
use crate::components::button::Button;
use crate::components::notice::FailureNotice;
use crate::state::chessman::action::Action;
use crate::state::chessman::explorer::ExplorerAction;
use crate::state::chessman::{ChessmanState, ids};

#[component]
pub fn CountStates(SolvedProps { store, solved }: &SolvedProps) -> Html {
    let case = solved.case;
    let (frame, width) = use_width();
    let view = store.explorer.view(case, width);
    let answer = use_job((width > 0).then(|| Explore {
        case,
        moves: solved.outcome.moves().to_vec(),
        view,
    }));
    let is_behind = answer.last.as_ref().is_none_or(|(asked, _)| asked.case != case);
    let on_choose = store.on_some(move |place: Option<Place>| {
        Some(Action::Explore(case, ExplorerAction::Choose(Some(place?.state))))
    });
    html! {
        <Section id={ids::STATES} title="Count states" is_stale={solved.is_stale || is_behind}>
            <p class="soft">
                { "Each layer holds the states with one number of chessmen. Rule 2 stays within a \
                   layer, and rule 3 drops to the next. Choose a state to see a way to it." }
            </p>
            <FailureNotice failure={answer.failure} />
            <div class="states">
                <div class="card">
                    <div class="states-frame" ref={frame}>
                        if let Some((_, states)) = &answer.last {
                            <Picture states={states.clone()} {on_choose} />
                        }
                    </div>
                </div>
                if let Some((asked, states)) = &answer.last {
                    { way(store, asked.case, states) }
                    { table(store, asked.case, states) }
                }
            </div>
        </Section>
    }
}

/// The width of an element in pixels, or 0 until it is drawn.
#[hook]
fn use_width() -> (NodeRef, u16) {
    let (node, width) = (use_node_ref(), use_state_eq(|| 0));
    use_effect_with((node.clone(), width.setter()), |(node, set_width)| {
        let (node, set_width) = (node.clone(), set_width.clone());
        let measure =
            move || set_width.set(node.cast::<Element>().map_or(0, |it| it.client_width()) as u16);
        measure();
        let resizes = EventListener::new(&gloo::utils::window(), "resize", move |_| measure());
        move || drop(resizes)
    });
    (node, *width)
}

#[derive(Properties, PartialEq)]
struct PictureProps {
    states: Rc<States>,
    /// Is given the place nearest to a click, if one is near.
    on_choose: Callback<Option<Place>>,
}

#[component]
fn Picture(PictureProps { states, on_choose }: &PictureProps) -> Html {
    let pointed = use_state_eq(|| None::<Place>);
    let place_at = {
        let states = states.clone();
        move |event: MouseEvent| Place::nearest(&states.places, event.offset_x(), event.offset_y())
    };
    let point = {
        let set_pointed = pointed.setter();
        Callback::from(move |place| set_pointed.set(place))
    };
    html! {
        <div
            class="states-picture"
            onclick={on_choose.reform(place_at.clone())}
            onmousemove={point.reform(place_at)}
            onmouseleave={point.reform(|_| None)}
        >
            { Html::from_html_unchecked(states.svg.clone().into()) }
            if let Some(Place { state, x, y }) = pointed.filter(|place| states.places.contains(place)) {
                <span class="states-tip" style={format!("left:{x}px;top:{y}px")} data-state={state.to_string()} />
            }
        </div>
    }
}

fn way(store: &Handle<ChessmanState>, case: Case, states: &States) -> Html {
    let target = case.target.counts();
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
    if chosen.is_some() && states.chosen_strip.is_none() {
        detail += " It needs more than 30 cells, so it cannot be a target.";
    }
    html! {
        <div class="stack way-there">
            <Caption {headline} {detail} is_spoken={chosen.is_some()} />
            <ol class="way">
                for (place, &state) in states.way.iter().enumerate() {
                    <li>
                        if let Some(before) = states.way[..place].last() {
                            <small>{ format!("rule {} → ", before.rule_to(state) as usize) }</small>
                        }
                        { state.to_string() }
                    </li>
                }
            </ol>
            <div class="toolbar">
                if let Some(strip) = chosen.and(states.chosen_strip) {
                    <Button onclick={store.on(move |_| Action::TakeTarget(strip))}>{ "Make it the target" }</Button>
                }
                if chosen.is_some() {
                    <Button class="quiet" onclick={store.on(move |_| Action::Explore(case, ExplorerAction::Choose(None)))}>
                        { "Back to the target" }
                    </Button>
                }
            </div>
        </div>
    }
}
