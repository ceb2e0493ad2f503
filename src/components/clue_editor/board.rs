//! The grid with a margin round it, which takes the pointer and the keys.

use std::rc::Rc;

use samedoku_puzzle::Point;
use samedoku_render::drawing::{ClueMark, Drawing, Placement};
use samedoku_solver::put;
use web_sys::Element;
use yew::prelude::*;

use super::{BOARD_ID, words};
use crate::browser::events::is_modified;
use crate::components::svg::Svg;
use crate::state::clue_editor::places::{Position, Target};
use crate::state::clue_editor::tools::Tool;
use crate::state::clue_editor::{ClueEditor, EditorAction};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub editor: Rc<ClueEditor>,
    pub on_action: Callback<EditorAction>,
    pub picture: Option<AttrValue>,
}

#[component]
pub fn Board(Props { editor, on_action, picture }: &Props) -> Html {
    let drawn = use_memo((editor.puzzle().clone(), editor.selected()), |(puzzle, selected)| {
        let marks = selected.map(|index| (index, ClueMark::Selected));
        let drawing = Drawing::new(puzzle).backdrop().with_clue_marks(marks);
        (AttrValue::from(drawing.svg()), drawing.placement())
    });
    let (svg, Placement { offset, side: extent }) = &*drawn;
    let side = editor.puzzle().size().side() as f32;
    // In cells: how far the drawing reaches beyond the grid, and the room that is left for it.
    let overhang = side * offset / extent;
    let margin = (overhang - 0.1).ceil().max(1.0);

    let on_pointer = |action: fn(&PointerEvent, Position) -> Option<EditorAction>| {
        let send = on_action.filter_reform(move |event: PointerEvent| {
            action(&event, position(&event, side, margin)).filter(|_| event.is_primary())
        });
        move |event| _ = send.emit(event)
    };
    let onpointerdown = on_pointer(|event, at| {
        let _ = board_of(event).set_pointer_capture(event.pointer_id());
        (event.button() == 0).then_some(EditorAction::Press(at))
    });
    let onpointermove = on_pointer(|event, at| {
        board_of(event).has_pointer_capture(event.pointer_id()).then_some(EditorAction::Drag(at))
    });
    let has_draft = !editor.draft().is_empty();
    let onkeydown = on_action.filter_reform(move |event: KeyboardEvent| {
        let action = action_of(&event, has_draft).filter(|_| !is_modified(&event))?;
        event.prevent_default();
        Some(action)
    });
    html! {
        <div class="clue-stage">
            <div
                id={BOARD_ID}
                class={classes!("clue-board", picture.is_some().then_some("over-picture"))}
                style={format!("--side:{side};--margin:{margin};--overhang:{overhang}")}
                role="application"
                tabindex="0"
                autofocus=true
                aria-label="The grid"
                aria-describedby="clue-hint clue-keys"
                data-once={(editor.tool() == Tool::Border).then_some("")}
                {onpointerdown} {onpointermove}
                onpointerup={on_pointer(|_, _| Some(EditorAction::Release))}
                onpointercancel={on_pointer(|_, _| Some(EditorAction::Cancel))}
                onkeydown={move |event| _ = onkeydown.emit(event)}
            >
                if let Some(source) = picture {
                    <img src={source} alt="" />
                }
                <div class="clue-drawing"><Svg markup={svg} /></div>
                { overlay(editor) }
            </div>
            <p class="unseen" role="status">{ words::status(editor) }</p>
        </div>
    }
}

/// Nothing within the board takes a pointer itself.
fn board_of(event: &PointerEvent) -> Element {
    event.target_unchecked_into()
}

fn position(event: &PointerEvent, side: f32, margin: f32) -> Position {
    let bounds = board_of(event).get_bounding_client_rect();
    let cells = |at: i32, start: f64| {
        ((f64::from(at) - start) / bounds.width()) as f32 * (side + 2.0 * margin) - margin
    };
    Position {
        row: cells(event.client_y(), bounds.top()),
        column: cells(event.client_x(), bounds.left()),
    }
}

fn action_of(event: &KeyboardEvent, has_draft: bool) -> Option<EditorAction> {
    let arrow = if event.shift_key() { EditorAction::Draw } else { EditorAction::Move };
    Some(match event.key().as_str() {
        "ArrowUp" => arrow([-1, 0]),
        "ArrowDown" => arrow([1, 0]),
        "ArrowLeft" => arrow([0, -1]),
        "ArrowRight" => arrow([0, 1]),
        " " => EditorAction::Tap,
        "Enter" => EditorAction::Finish,
        "Backspace" => EditorAction::Erase,
        "Delete" => EditorAction::Remove,
        "Escape" if has_draft => EditorAction::Cancel,
        key => EditorAction::Type(key.parse().ok()?),
    })
}

/// What is not in the puzzle yet, and the cursor. Its unit is half a cell, as on the lattice.
fn overlay(editor: &ClueEditor) -> Html {
    let (size, tool, draft) = (editor.puzzle().size(), editor.tool(), editor.draft());
    let is_path = tool.takes_path() || tool == Tool::Border;
    let slots = Target::Margin.points(size).filter(|&point| {
        tool.target() == Target::Margin && tool.clue_at(point, point, size).is_some()
    });
    let (mut line, mut loose) = (String::new(), String::new());
    for (index, Point { row, column }) in draft.iter().enumerate().filter(|_| is_path) {
        put!(line, "{}{column} {row}h0", if index == 0 { 'M' } else { 'L' });
    }
    for Point { row, column } in editor.loose_borders() {
        let (down, right) = (row & 1, column & 1);
        put!(loose, "M{} {}l{} {}", column - right, row - down, 2 * right, 2 * down);
    }
    // These tools act where the cursor is, so it shows to a pointer too.
    let waits = tool == Tool::Digit || editor.awaits_text();
    html! {
        <svg class="clue-overlay" viewBox={format!("0 0 {0} {0}", size.span())} aria-hidden="true">
            <path class="slots" d={squares(slots, 0.8)} />
            <path class="marked" d={squares(draft.iter().copied().filter(|_| tool != Tool::Border), 1.0)} />
            <path class="line" d={line} />
            <path class="loose" d={loose} />
            <path class={classes!("cursor", waits.then_some("waits"))} d={squares([editor.cursor()].into_iter(), 0.9)} />
        </svg>
    }
}

/// The path of a square round each point, which reaches so far from it.
fn squares(points: impl Iterator<Item = Point>, reach: f32) -> String {
    let (mut path, side) = (String::new(), 2.0 * reach);
    for Point { row, column } in points {
        put!(path, "M{column} {row}m-{reach}-{reach}h{side}v{side}h-{side}z");
    }
    path
}
