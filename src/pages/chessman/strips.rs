//! The two editable strips and their tools.

use gloo::utils::document;
use samedoku_solver::chessman::Strip;
use samedoku_solver::wording::counted;
use wasm_bindgen::JsCast;
use web_sys::{Element, File};
use yew::prelude::*;

use super::cells::{Cell, Control};
use crate::browser::clipboard::use_paste;
use crate::browser::events::{is_modified, number_at, number_of, use_document_event};
use crate::browser::job::use_retry;
use crate::browser::store::{Handle, PageProps};
use crate::browser::undo_keys::use_undo_keys;
use crate::browser::{address, files};
use crate::components::button::Button;
use crate::components::copy_button::CopyButton;
use crate::components::file_button::FileButton;
use crate::components::undo_buttons::UndoButtons;
use crate::state::chessman::ChessmanState;
use crate::state::chessman::action::{Action, Paste};
use crate::state::chessman::strips::{Key, Side, StripCell};
use crate::state::history::Direction;
use crate::state::route::Page;

/// A pointer that has moved less than this is a tap, even across a cell's edge.
const SLIP_PIXELS: u32 = 16;

#[component]
pub fn Strips(PageProps { store }: &PageProps<ChessmanState>) -> Html {
    let travel = |direction| Action::Travel { direction, is_in_strip: side_in_focus().is_some() };
    use_undo_keys(store.on(travel));
    use_paste(store.on(|text| Action::Paste(Paste { text, file: None, aim: side_in_focus() })));
    let on_files = store.on_some(|files: Vec<File>| {
        Some(Action::Paste(Paste { file: Some(files.into_iter().next()?), ..Paste::default() }))
    });
    use_document_event("dragover", Callback::from(|event: Event| event.prevent_default()));
    use_document_event(
        "drop",
        on_files.reform(|event: Event| files::dropped(event.unchecked_ref())),
    );
    use_retry(store.on(|()| Action::Retry));
    use_document_event("pointerup", store.on(|_| Action::EndStroke));
    use_document_event("pointercancel", store.on(|_| Action::CancelStroke));
    let link = address::base() + &Page::Chessman.address(&store.case().query_to_share());
    html! {
        <div class="card question">
            for side in Side::ALL {
                <div class="strip" role="group" aria-label={side.name()}>
                    { head(store, side) }
                    <Row {store} {side} />
                </div>
            }
            <div class="toolbar">
                <Button onclick={store.on(|_| Action::NextExample)}>{ "Example" }</Button>
                <Button onclick={store.on(|_| Action::Swap)}>{ "Swap" }</Button>
                <Button onclick={store.on(|_| Action::ShowTextBox(true))}>{ "Paste text…" }</Button>
                <FileButton {on_files}>{ "Open a file" }</FileButton>
                <CopyButton label="Copy link" text={link} />
                <UndoButtons
                    can_undo={store.can_travel(Direction::Undo)}
                    can_redo={store.can_travel(Direction::Redo)}
                    on_travel={store.on(travel)}
                />
            </div>
        </div>
    }
}

fn head(store: &Handle<ChessmanState>, side: Side) -> Html {
    let counts = side.of(store.shown()).counts();
    let load = |strip| store.on(move |_| Action::LoadStrip(side, strip));
    html! {
        <div class="strip-head">
            <h2>{ side.name() }</h2>
            <span class="soft small">{ counted(counts.total(), "chessman", "chessmen") }</span>
            <ul class="lanes">
                for (lane, count) in counts.0.into_iter().enumerate() {
                    <li>
                        <span>{ format!("Lane {lane}") }</span>
                        <span class="unseen">{ ": " }</span>
                        <strong>{ count }</strong>
                    </li>
                }
            </ul>
            <div class="strip-tools">
                <Button class="quiet" onclick={load(Strip::from(u32::MAX))}>{ "Fill" }</Button>
                <Button class="quiet" onclick={load(Strip::default())}>{ "Clear" }</Button>
            </div>
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct RowProps {
    store: Handle<ChessmanState>,
    side: Side,
}

#[component]
fn Row(&RowProps { ref store, side }: &RowProps) -> Html {
    let (strip, cursor) = (side.of(store.shown()), store.cursor());
    let cell_at = move |event: &Event| number_at(event).map(|number| StripCell { side, number });
    let press = use_mut_ref(|| None::<PointerEvent>);

    let onpointerdown = store.on_some({
        let press = press.clone();
        move |event: PointerEvent| {
            let cell = cell_at(&event).filter(|_| event.button() == 0)?;
            press.replace(Some(event));
            Some(Action::BeginStroke(cell))
        }
    });
    let stroke = store.stroke().filter(|stroke| stroke.first.side == side);
    let onpointermove = store.on_some(move |event: PointerEvent| {
        let (stroke, press) = (stroke?, press.borrow().clone()?);
        let last =
            if is_slip(&press, &event) { stroke.first.number } else { number_under(&event)? };
        (last != stroke.last).then_some(Action::ExtendStroke(last))
    });
    // A pointer's click has been dealt with as a stroke. This is the keyboard's.
    let onclick = store.on_some(move |event: MouseEvent| {
        cell_at(&event).filter(|_| event.detail() == 0).map(Action::Toggle)
    });
    let onfocusin = store.on_some(move |event: FocusEvent| {
        cell_at(&event).filter(|&cell| cell != cursor).map(Action::Select)
    });
    let onkeydown = store.on_some(move |event: KeyboardEvent| {
        let key = Key::named(&event.key()).filter(|_| !is_modified(&event))?;
        event.prevent_default();
        Some(Action::Press(key))
    });
    let cell = |number| {
        let id = StripCell { side, number }.id();
        let control = Control { id, said: None, has_cursor: number == cursor.number };
        Cell { number, chessman: strip.has(number), look: Classes::new() }.button(control)
    };
    html! {
        <div
            class="cells"
            data-side={side.name()}
            data-repeats=""
            {onclick} {onfocusin} {onpointerdown} {onpointermove} {onkeydown}
        >
            { for (1..=Strip::CELLS).map(cell) }
        </div>
    }
}

fn is_slip(press: &PointerEvent, now: &PointerEvent) -> bool {
    press.client_x().abs_diff(now.client_x()).max(press.client_y().abs_diff(now.client_y()))
        < SLIP_PIXELS
}

/// By position, since a finger's events all go to the cell that it touched first.
fn number_under(event: &PointerEvent) -> Option<usize> {
    let cell = document().element_from_point(event.client_x() as f32, event.client_y() as f32)?;
    side_of(&cell).and(number_of(&cell))
}

pub fn side_in_focus() -> Option<Side> {
    side_of(&document().active_element()?)
}

fn side_of(cell: &Element) -> Option<Side> {
    let name = cell.parent_element()?.get_attribute("data-side")?;
    Side::ALL.into_iter().find(|side| side.name() == name)
}
