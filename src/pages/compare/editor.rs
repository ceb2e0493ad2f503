//! One editable grid, and the keypad that stands in for a keyboard.

use samedoku_solver::sudoku::Grid;
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use super::Act;
use crate::browser::events::is_modified;
use crate::components::text::{group, text};
use crate::state::compare::keys::Key;
use crate::state::compare::{Action, NAMES};

pub const DIGITS: [&str; 10] = ["", "1", "2", "3", "4", "5", "6", "7", "8", "9"];

pub fn cell_id(side: usize, cell: usize) -> String {
    format!("cell-{side}-{cell}")
}

/// The side and the cell that an event happened in.
pub fn cell_of(event: &Event) -> Option<(usize, usize)> {
    let id = event.target()?.dyn_into::<Element>().ok()?.id();
    let (side, cell) = id.strip_prefix("cell-")?.split_once('-')?;
    Some((side.parse().ok()?, cell.parse().ok()?))
}

/// `lit` is the cell that is pointed at, or its partner.
pub fn editor(side: usize, grid: &Grid, cursor: usize, lit: Option<usize>, act: &Act) -> Html {
    let conflicts = grid.conflicts();
    let cell = |cell: usize| {
        let digit = DIGITS[usize::from(grid.cells()[cell])];
        let label = format!(
            "Row {}, column {}: {}{}",
            cell / 9 + 1,
            cell % 9 + 1,
            if digit.is_empty() { "empty" } else { digit },
            if conflicts[cell] { ", repeated" } else { "" },
        );
        html! {
            <div
                role="gridcell"
                id={cell_id(side, cell)}
                class={(lit == Some(cell)).then_some("lit")}
                tabindex={if cell == cursor { "0" } else { "-1" }}
                aria-label={label}
                aria-invalid={conflicts[cell].then_some("true")}
            >{ digit }</div>
        }
    };
    let row = |row: usize| html! { <div role="row">{ for (row * 9..row * 9 + 9).map(cell) }</div> };
    let act = act.clone();
    let onkeydown = move |event: KeyboardEvent| {
        if let Some(key) = Key::named(&event.key()).filter(|_| !is_modified(&event)) {
            event.prevent_default();
            act.emit(Action::Press { side, key });
        }
    };
    html! {
        <div class="editor" role="grid" aria-label={NAMES[side]} data-grid={grid.to_string()} {onkeydown}>
            { for (0..9).map(row) }
        </div>
    }
}

/// Shown on touch screens while a grid has the focus. It repeats the headline, which may by then
/// have scrolled out of sight.
pub fn keypad(side: usize, headline: &str, act: &Act) -> Html {
    let key = |label: &'static str, key: Option<Key>| {
        let act = act.clone();
        let onclick = move |_| match key {
            Some(key) => act.emit(Action::Press { side, key }),
            None => crate::browser::focus::release(),
        };
        html! { <button type="button" tabindex="-1" {onclick}>{ label }</button> }
    };
    let mut keys: Vec<Html> =
        (1..=9).map(|n| key(DIGITS[usize::from(n)], Some(Key::Digit(n)))).collect();
    keys.extend([
        key("Blank", Some(Key::Digit(0))),
        key("Erase", Some(Key::Backspace)),
        key("Done", None),
    ]);
    // The grid keeps the focus, so that its cursor stays in view.
    let onmousedown = |event: MouseEvent| event.prevent_default();
    html! {
        <div class="keypad" role="group" aria-label="Keypad" {onmousedown}>
            { text("p", "", &[NAMES[side], " · ", headline].concat()) }
            { group("div", "", keys) }
        </div>
    }
}
