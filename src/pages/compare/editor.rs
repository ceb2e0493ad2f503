//! One editable grid: a layer of cells over the puzzle's drawing.

use samedoku_puzzle::{Puzzle, Role, Rule};
use samedoku_render::drawing::{Drawing, Placement};
use yew::prelude::*;

use crate::browser::events::{is_modified, number_at};
use crate::browser::store::Handle;
use crate::components::svg::Svg;
use crate::state::compare::action::Action;
use crate::state::compare::cursor::Key;
use crate::state::compare::{CompareState, cell_id, panel_id};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub store: Handle<CompareState>,
    pub role: Role,
    /// The cell that is pointed at, or its partner.
    pub lit: Option<usize>,
    pub on_point: Callback<Option<usize>>,
}

pub fn editor_id(role: Role) -> String {
    format!("{}-editor", panel_id(role))
}

#[component]
pub fn Editor(&Props { ref store, role, lit, ref on_point }: &Props) -> Html {
    let (puzzle, cursor) = (store.version().puzzle(role), store.cursor(role));
    let (size, side) = (puzzle.size(), puzzle.size().side());
    let layers = use_memo(puzzle.clone(), |puzzle| {
        let drawing = Drawing::new(puzzle).backdrop().without_givens();
        (AttrValue::from(drawing.svg()), drawing.placement(), repeated_cells(puzzle))
    });
    let (svg, Placement { offset, side: extent }, repeated) = &*layers;

    let onkeydown = store.on_some(move |event: KeyboardEvent| {
        let key = Key::named(&event.key(), size).filter(|_| !is_modified(&event))?;
        event.prevent_default();
        Some(Action::Press { role, key })
    });
    let select = move |cell| Action::Select { role, cell };
    // A tap on the cursor's own cell chooses it too, though the focus does not move.
    let onmousedown = store.on_some(move |event: MouseEvent| number_at(&event).map(select));
    let onfocusin = store.on_some(move |event: FocusEvent| {
        number_at(&event).filter(|&cell| cell != cursor).map(select)
    });
    let onmouseover = on_point.reform(|event: MouseEvent| number_at(&event));
    let onmouseleave = on_point.reform(|_| None);

    let cell = |cell: usize| {
        let digit =
            Some(puzzle.givens()[cell]).filter(|&digit| digit != 0).map(|it| it.to_string());
        let label = format!(
            "Row {}, column {}: {}{}",
            cell / side + 1,
            cell % side + 1,
            digit.as_deref().unwrap_or("empty"),
            if repeated[cell] { ", repeated" } else { "" },
        );
        html! {
            <div
                role="gridcell"
                id={cell_id(role, cell)}
                class={(lit == Some(cell)).then_some("lit")}
                tabindex={if cell == cursor { "0" } else { "-1" }}
                aria-label={label}
                aria-invalid={repeated[cell].then_some("true")}
                data-number={cell.to_string()}
            >{ digit }</div>
        }
    };
    html! {
        <div class="editor" id={editor_id(role)} style={format!("--side:{side};--offset:{offset}%;--extent:{extent}%")}>
            <Svg markup={svg} />
            <div
                role="grid"
                aria-label={role.name()}
                data-grid={puzzle.givens_line()}
                {onkeydown} {onmousedown} {onfocusin} {onmouseover} {onmouseleave}
            >
                for row in 0..side {
                    <div role="row">{ for (row * side..(row + 1) * side).map(cell) }</div>
                }
            </div>
        </div>
    }
}

/// For each cell, whether its digit stands again in its row, column or region.
fn repeated_cells(puzzle: &Puzzle) -> Vec<bool> {
    let (givens, regions, side) = (puzzle.givens(), puzzle.regions(), puzzle.size().side());
    let has_lines = !puzzle.rules().has(Rule::NoRowsAndColumns);
    let sees = |cell: usize, other: usize| {
        has_lines && (cell / side == other / side || cell % side == other % side)
            || regions.of(cell).is_some_and(|region| regions.of(other) == Some(region))
    };
    let is_repeated = |cell: usize| {
        let mut twins =
            (0..givens.len()).filter(|&other| other != cell && givens[other] == givens[cell]);
        givens[cell] != 0 && twins.any(|other| sees(cell, other))
    };
    (0..givens.len()).map(is_repeated).collect()
}
