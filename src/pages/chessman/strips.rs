//! The two editable strips and their tools.

use samedoku_solver::chessman::Strip;
use samedoku_solver::wording::counted;
use yew::prelude::*;

use super::cells::{Cell, Control, cell_id};
use super::parts::number_at;
use super::store::Store;
use crate::browser::events::is_modified;
use crate::browser::{address, focus::move_to as focus};
use crate::components::calls::{button, button_if};
use crate::components::copy_button::CopyButton;
use crate::components::text::{group, text};
use crate::state::chessman::editor::{Editor, Side, Spot};
use crate::state::route::Page;

pub fn strips(store: &Store<Editor>) -> Html {
    let editor = store.get();
    let link = address::base() + &Page::Chessman.address(&editor.case().query_to_share());
    let tools = vec![
        button("", "Example", store.on_click(Editor::next_example)),
        button("", "Swap", store.on_click(Editor::swap)),
        button("", "Paste text…", store.on_click(Editor::open_text)),
        html! { <CopyButton label="Copy link" text={link} /> },
        button_if(editor.can_undo(), "quiet", "Undo", store.on_click(Editor::undo)),
        button_if(editor.can_redo(), "quiet", "Redo", store.on_click(Editor::redo)),
    ];
    let rows =
        vec![strip(store, Side::Start), strip(store, Side::Target), group("div", "toolbar", tools)];
    group("div", "card question", rows)
}

fn row_name(side: Side) -> &'static str {
    if side == Side::Start { "Start" } else { "Target" }
}

fn strip(store: &Store<Editor>, side: Side) -> Html {
    let (editor, row) = (store.get(), row_name(side));
    let strip = side.of(editor.shown());
    let cell = |number| {
        let control = Control { row, said: None, has_cursor: number == editor.cursor.cell };
        let chessman = strip.has(number);
        Cell { number, chessman, look: String::new(), control: Some(control) }.html()
    };
    let spot = move |event: &Event| number_at(event.target()).map(|cell| Spot { side, cell });

    let onclick = store.on(move |editor, event: MouseEvent| {
        if let Some(spot) = spot(&event) {
            editor.toggle(spot);
        }
    });
    let onfocusin = store.on(move |editor, event: FocusEvent| {
        editor.cursor = spot(&event).unwrap_or(editor.cursor);
    });
    let onpointerdown = store.on(move |editor, event: PointerEvent| {
        if let Some(spot) = spot(&event).filter(|_| event.button() == 0) {
            editor.press(spot);
        }
    });
    let dragged = store.clone();
    let onpointermove = move |event: PointerEvent| {
        if dragged.get().is_pressed() {
            // By position, since a finger's events all go to the cell that it touched first.
            let (x, y) = (event.client_x() as f32, event.client_y() as f32);
            if let Some(cell) = number_at(gloo::utils::document().element_from_point(x, y)) {
                dragged.change(|editor| editor.drag_to(cell));
            }
        }
    };
    let typed = store.clone();
    let onkeydown = move |event: KeyboardEvent| {
        if !is_modified(&event) && typed.change(|editor| editor.key(&event.key())) {
            event.prevent_default();
            let Spot { side, cell } = typed.get().cursor;
            focus(&cell_id(row_name(side), cell));
        }
    };
    html! {
        <div class="strip" role="group" aria-label={row}>
            { strip_head(store, side, strip) }
            <div class="cells" {onclick} {onfocusin} {onpointerdown} {onpointermove} {onkeydown}>
                { Html::from_iter((1..=Strip::CELLS).map(cell)) }
            </div>
        </div>
    }
}

fn strip_head(store: &Store<Editor>, side: Side, strip: Strip) -> Html {
    let lane = |(lane, count): (usize, u8)| {
        let parts = [
            text("span", "", &format!("Lane {lane}")),
            text("span", "unseen", ": "),
            text("strong", "", &usize::from(count).to_string()),
        ];
        group("li", "", parts)
    };
    let counts = strip.counts();
    let fill = |label, bits: u32| {
        button("quiet", label, store.on(move |editor, _| editor.load_strip(side, bits.into())))
    };
    let parts = vec![
        text("h2", "", row_name(side)),
        text("span", "soft small", &counted(counts.total(), "chessman", "chessmen")),
        group("ul", "lanes", Vec::from_iter(counts.0.into_iter().enumerate().map(lane))),
        group("div", "strip-tools", [fill("Fill", u32::MAX), fill("Clear", 0)]),
    ];
    group("div", "strip-head", parts)
}
