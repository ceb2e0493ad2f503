//! The buttons that act on both grids.

use web_sys::HtmlSelectElement;
use yew::prelude::*;

use super::Act;
use super::report::Saver;
use crate::browser::{address, fresh_seed};
use crate::components::calls::{button, button_if};
use crate::components::copy_button::CopyButton;
use crate::components::text::{group, text};
use crate::state::compare::examples::EXAMPLES;
use crate::state::compare::{Action, Desk};
use crate::state::route::Page;

pub fn editing(desk: &Desk, act: &Act) -> Html {
    let choose = act.clone();
    let onchange = move |event: Event| {
        let menu: HtmlSelectElement = event.target_unchecked_into();
        if let Ok(number) = usize::try_from(menu.selected_index() - 1) {
            choose.emit(Action::Example(number));
        }
    };
    let shown =
        EXAMPLES.iter().position(|(_, suspect)| *suspect == desk.pair().grids[1].to_string());
    let examples = html! {
        <select aria-label="Load an example" {onchange}>
            <option selected={shown.is_none()} disabled=true>{ "Load an example" }</option>
            { for EXAMPLES.iter().enumerate().map(|(number, (name, _))| html! { <option selected={shown == Some(number)}>{ *name }</option> }) }
        </select>
    };
    group(
        "div",
        "toolbar editing",
        [
            button("", "Swap", act.reform(|_| Action::Swap)),
            button("", "Disguise", act.reform(|_| Action::Disguise { seed: fresh_seed() })),
            examples,
            text("span", "gap", ""),
            button_if(desk.history().can_undo(), "quiet", "Undo", act.reform(|_| Action::Undo)),
            button_if(desk.history().can_redo(), "quiet", "Redo", act.reform(|_| Action::Redo)),
        ],
    )
}

pub fn sharing(desk: &Desk, saver: &Saver) -> Html {
    let link = address::base() + &Page::Compare.address(&desk.query());
    group(
        "div",
        "toolbar sharing",
        [saver.button("Save report"), html! { <CopyButton label="Copy link" text={link} /> }],
    )
}
