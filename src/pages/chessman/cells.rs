//! Rows of cells: the strips, and the boards in play.

use samedoku_solver::chessman::{Move, Strip, lane_of};
use yew::prelude::*;

use crate::state::chessman::position::Position;

/// One cell. The style sheet draws it from its `look`.
pub struct Cell {
    pub number: usize,
    pub chessman: bool,
    pub look: Classes,
}

/// What makes a cell a button.
pub struct Control {
    pub id: String,
    /// Said after the cell's number and lane. Without it the cell is a checkbox.
    pub said: Option<String>,
    /// Whether Tab stops here.
    pub has_cursor: bool,
}

impl Cell {
    /// A cell of a board in play, with the target's ring and its part in the move on show.
    pub fn in_play(position: &Position, target: Strip, number: usize) -> Self {
        let mut look = classes!(
            target.has(number).then_some("goal"),
            (number > Strip::CELLS).then_some("beyond"),
        );
        if let Some(step) = position.last {
            let (left, right) = (step.from.min(step.to), step.from.max(step.to));
            look.push(classes!(
                (number == left).then_some("arc-left"),
                (left < number && number < right).then_some("arc-over"),
                (number == right).then_some("arc-right"),
                (number == step.from).then_some("left"),
                (number == step.to).then_some("landed"),
                (step.captured() == Some(number)).then_some("captured"),
                step.flipped().filter(|&(_, filled)| filled == number).map(|_| "flipped"),
            ));
        }
        Self { number, chessman: position.board.has(number), look }
    }

    pub fn button(self, Control { id, said, has_cursor }: Control) -> Html {
        let number = self.number;
        let checked = said.is_none().then(|| self.chessman.to_string());
        html! {
            <button
                {id}
                data-number={number.to_string()}
                role={checked.is_some().then_some("checkbox")}
                aria-checked={checked}
                aria-label={format!("Cell {number}, lane {}{}", lane_of(number), said.unwrap_or_default())}
                tabindex={if has_cursor { "0" } else { "-1" }}
                class={self.classes()}
            ><i class="signs" /><i class="man" /></button>
        }
    }

    fn classes(&self) -> Classes {
        classes!("cell", self.chessman.then_some("taken"), self.look.clone())
    }
}

/// The style of a board that keeps room for `cells`, and whose chessman has just made `step`.
pub fn board_style(cells: usize, step: Option<Move>) -> String {
    let jump = step.map_or(0, |step| step.to as i32 - step.from as i32);
    format!("--cells:{cells};--jump:{jump}")
}

/// A row that can only be looked at.
pub fn picture(class: &'static str, style: Option<String>, cells: Vec<Cell>) -> Html {
    let taken: Vec<_> = cells.iter().filter(|cell| cell.chessman).map(|cell| cell.number).collect();
    let label = match &taken[..] {
        [] => "No chessmen".to_owned(),
        _ => format!("Chessmen on {}", listed(&taken)),
    };
    html! {
        <div {class} {style} role="img" aria-label={label}>
            for cell in cells {
                <span class={cell.classes()} data-number={cell.number.to_string()}>
                    <i class="signs" /><i class="man" />
                </span>
            }
        </div>
    }
}

/// "cell 3", or "cells 3, 8 and 9".
pub fn listed(cells: &[usize]) -> String {
    let numbers: Vec<_> = cells.iter().map(usize::to_string).collect();
    match &numbers[..] {
        [] => "no cell".to_owned(),
        [only] => format!("cell {only}"),
        [others @ .., last] => format!("cells {} and {last}", others.join(", ")),
    }
}
