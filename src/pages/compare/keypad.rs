use samedoku_puzzle::Role;
use web_sys::Element;
use yew::prelude::*;

use super::editor::editor_id;
use crate::browser::focus;
use crate::browser::store::Handle;
use crate::state::compare::action::Action;
use crate::state::compare::cursor::Key;
use crate::state::compare::{CompareState, cell_id};
use crate::state::history::Direction;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub store: Handle<CompareState>,
    pub role: Role,
    /// Repeated here, since it may have scrolled out of sight.
    pub headline: AttrValue,
}

/// Stands in for a keyboard on touch screens, while a grid has the focus.
#[component]
pub fn Keypad(&Props { ref store, role, ref headline }: &Props) -> Html {
    let press = |key| store.on(move |_| Action::Press { role, key });
    let undo = store.on(|_| Action::Travel { direction: Direction::Undo, is_in_grid: true });
    let greatest = store.version().puzzle(role).size().side() as u8;
    let keypad = use_node_ref();
    use_effect_with((keypad.clone(), role, store.cursor(role)), |(keypad, role, cursor)| {
        if keypad.cast::<Element>().is_some_and(|shown| shown.client_height() > 0) {
            focus::bring_into_view(&editor_id(*role));
            // On a small screen the whole grid may not fit.
            focus::bring_into_view(&cell_id(*role, *cursor));
        }
    });
    // The grid keeps the focus, so that its cursor stays in view.
    let onmousedown = |event: MouseEvent| event.prevent_default();
    html! {
        <div ref={keypad} class="keypad" role="group" aria-label="Keypad" data-role={role.name()} {onmousedown}>
            <p>{ format!("{} · {headline}", role.name()) }</p>
            <div class={classes!("digits", (greatest > 9).then_some("many"))} data-repeats="">
                for digit in 1..=greatest {
                    <button type="button" tabindex="-1" onclick={press(Key::Digit(digit))}>{ digit }</button>
                }
                <button type="button" tabindex="-1" onclick={press(Key::Digit(0))}>{ "Blank" }</button>
            </div>
            <div class="commands">
                <button type="button" tabindex="-1" data-repeats="" onclick={press(Key::Backspace)}>{ "Erase" }</button>
                <button type="button" tabindex="-1" data-repeats="" onclick={undo}>{ "Undo" }</button>
                <button type="button" tabindex="-1" onclick={|_| focus::release()}>{ "Done" }</button>
            </div>
        </div>
    }
}
