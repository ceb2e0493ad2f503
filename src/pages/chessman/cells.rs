//! Rows of cells: the strips, and the boards in play.

use samedoku_solver::chessman::{Move, Strip, lane_of};
use yew::prelude::*;

use crate::state::chessman::position::Position;

/// One cell. The style sheet draws it from its `look`, a list of classes.
pub struct Cell {
    pub number: usize,
    pub chessman: bool,
    pub look: String,
    pub control: Option<Control>,
}

/// What makes a cell a button.
pub struct Control {
    /// Names the row in the cell's id.
    pub row: &'static str,
    /// Said after the cell's number and lane. Without it the cell is a checkbox.
    pub said: Option<String>,
    /// Whether Tab stops here.
    pub has_cursor: bool,
}

pub fn cell_id(row: &str, number: usize) -> String {
    format!("{row}-{number}")
}

impl Cell {
    pub fn html(self) -> Html {
        let Self { number, chessman, look, control } = self;
        let class = ["cell", if chessman { " taken" } else { "" }, &look].concat();
        let inside = html! { <><i class="signs" /><i class="man" /></> };
        let Some(Control { row, said, has_cursor }) = control else {
            return html! { <span {class} data-number={number.to_string()}>{ inside }</span> };
        };
        let checked = said.is_none().then_some(if chessman { "true" } else { "false" });
        let label = format!("Cell {number}, lane {}{}", lane_of(number), said.unwrap_or_default());
        html! {
            <button
                {class}
                id={cell_id(row, number)}
                data-number={number.to_string()}
                role={checked.map(|_| "checkbox")}
                aria-checked={checked}
                aria-label={label}
                tabindex={if has_cursor { "0" } else { "-1" }}
            >{ inside }</button>
        }
    }

    /// A cell of a board in play, with the target's ring and its part in the move on show.
    pub fn in_play(position: &Position, target: Strip, number: usize) -> Self {
        let mut look = String::new();
        let mut add = |applies: bool, class: &str| look += if applies { class } else { "" };
        add(target.has(number), " goal");
        add(number > Strip::CELLS, " beyond");
        if let Some(step) = position.last {
            let (left, right) = (step.from.min(step.to), step.from.max(step.to));
            add(number == left, " arc-left");
            add(left < number && number < right, " arc-over");
            add(number == right, " arc-right");
            add(number == step.from, " left");
            add(number == step.to, " landed");
            add(step.captured() == Some(number), " captured");
            add(step.flipped().is_some_and(|(_, filled)| filled == number), " flipped");
        }
        Self { number, chessman: position.board.has(number), look, control: None }
    }
}

/// The style of a board that keeps room for `cells`, and whose chessman has just made `step`.
pub fn board_style(cells: usize, step: Option<Move>) -> String {
    let jump = step.map_or(0, |step| step.to as i32 - step.from as i32);
    format!("--cells:{cells};--jump:{jump}")
}

/// A row that can only be looked at.
pub fn picture(class: &'static str, style: String, cells: Vec<Cell>) -> Html {
    let taken: Vec<_> = cells.iter().filter(|cell| cell.chessman).map(|cell| cell.number).collect();
    let label = match &taken[..] {
        [] => "No chessmen".to_owned(),
        _ => ["Chessmen on ", &listed(&taken)].concat(),
    };
    let cells = Html::from_iter(cells.into_iter().map(Cell::html));
    html! { <div {class} {style} role="img" aria-label={label}>{ cells }</div> }
}

/// "cell 3", or "cells 3, 8 and 9".
pub fn listed(cells: &[usize]) -> String {
    let mut words = String::from(if cells.len() == 1 { "cell" } else { "cells" });
    for (place, cell) in cells.iter().enumerate() {
        let last = place + 1 == cells.len();
        words += if place == 0 {
            " "
        } else if last {
            " and "
        } else {
            ", "
        };
        words += &cell.to_string();
    }
    words
}
