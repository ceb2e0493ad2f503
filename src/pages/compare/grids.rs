//! The two grids, each with what is known of it and its own buttons.

use std::rc::Rc;

use samedoku_solver::sudoku::Transform;
use samedoku_solver::sudoku::solve::Solutions;
use samedoku_solver::wording::counted;
use samedoku_workers::library::Query;
use web_sys::ClipboardEvent;
use yew::prelude::*;

use super::Act;
use super::editor::{cell_id, cell_of, editor, keypad};
use super::exchange::export_box;
use super::intake::{Source, Take};
use crate::browser::events::use_document_event;
use crate::components::calls::button;
use crate::components::calls::file_button;
use crate::components::copy_button::CopyButton;
use crate::components::text::{group, text};
use crate::state::compare::slot::Slot;
use crate::state::compare::{Action, NAMES};
use crate::state::library::find_query;
use crate::state::route::Page;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub slots: Rc<[Slot; 2]>,
    pub cursors: [usize; 2],
    /// Takes each cell of Original to its partner in Suspect.
    pub partners: Option<Transform>,
    pub solutions: Option<[Solutions; 2]>,
    pub headline: String,
    pub act: Act,
    pub take: Take,
}

/// A side and a cell.
type Place = (usize, usize);

#[component]
pub fn Grids(props: &Props) -> Html {
    let pointed = use_state_eq(|| None::<Place>);
    let focused = use_state_eq(|| None::<Place>);
    let exported = use_state_eq(|| None::<usize>);
    let typing_in = focused.map(|(side, _)| side);
    let cursor = typing_in.map(|side| (side, props.cursors[side]));
    use_effect_with(cursor, |cursor| {
        cursor.inspect(|&(side, cell)| crate::browser::focus::move_to(&cell_id(side, cell)));
    });
    let copied = typing_in.map(|side| props.slots[side].side.givens);
    use_document_event(
        "copy",
        Callback::from(move |event: Event| {
            let data =
                wasm_bindgen::JsCast::unchecked_ref::<ClipboardEvent>(&event).clipboard_data();
            if let Some((grid, data)) = copied.zip(data) {
                event.prevent_default();
                let _ = data.set_data("text/plain", &grid.to_string());
            }
        }),
    );

    let lit = pointed.or(cursor).zip(props.partners).map(|((side, cell), partners)| match side {
        0 => [cell, partners.inverse().source_of(cell)],
        _ => [partners.source_of(cell), cell],
    });
    let (point, focus, act) = (pointed.setter(), focused.setter(), props.act.clone());
    let (unpoint, forget, unfocus) = (point.clone(), point.clone(), focus.clone());
    let onfocusin = move |event: FocusEvent| {
        let place = cell_of(&event);
        place.inspect(|&(side, cell)| act.emit(Action::Select { side, cell }));
        forget.set(None);
        focus.set(place);
    };
    let onfocusout = move |event: FocusEvent| {
        // Passing from cell to cell must not take the keypad away for a moment.
        let next =
            event.related_target().map(wasm_bindgen::JsCast::unchecked_into::<web_sys::Element>);
        if !next.is_some_and(|next| next.id().starts_with("cell-")) {
            unfocus.set(None);
        }
    };
    let onmouseover = move |event: MouseEvent| point.set(cell_of(&event));
    let onmouseleave = move |_| unpoint.set(None);
    let show = exported.setter();
    let show = Callback::from(move |choice| show.set(choice));
    let panels = [0, 1].map(|side| panel(props, side, lit.map(|cells| cells[side]), &show));
    let dialog =
        exported.map(|side| export_box(side, &props.slots[side].side, show.reform(|()| None)));
    html! {
        <>
            <div class="grids" {onfocusin} {onfocusout} {onmouseover} {onmouseleave}>{ for panels }</div>
            // A bare `None` would shift its siblings, and Yew would rebuild the grids in mid-click.
            { typing_in.map(|side| keypad(side, &props.headline, &props.act)).unwrap_or_default() }
            { dialog.unwrap_or_default() }
        </>
    }
}

fn panel(props: &Props, side: usize, lit: Option<usize>, show: &Callback<Option<usize>>) -> Html {
    let slot = &props.slots[side];
    let grid = &slot.side.givens;
    let mut count = counted(grid.givens(), "given", "givens");
    let solutions = props.solutions.map(|both| both[side]);
    let remark =
        if slot.side.variant { Some("a variant") } else { solutions.map(Solutions::phrase) };
    if let Some(remark) = remark {
        count.push_str(" · ");
        count.push_str(remark);
    }
    let is_odd = !slot.side.variant
        && grid.givens() > 0
        && solutions.is_some_and(|it| it.unique().is_none());
    let buttons = [
        button("quiet", "Paste", props.act.reform(move |_| Action::ShowPasteBox(Some(side)))),
        file_button(
            "quiet",
            "Open",
            false,
            props.take.reform(move |files| (side, Source::Files(files))),
        ),
        html! { <CopyButton class="quiet" label="Copy" text={grid.to_string()} /> },
        button("quiet", "Export", show.reform(move |_| Some(side))),
        button("quiet", "Clear", props.act.reform(move |_| Action::Clear(side))),
    ];
    html! {
        <section class="panel" aria-label={NAMES[side]} data-side={["0", "1"][side]}>
            { group("header", "", [text("h2", "", NAMES[side]), text("p", "", &count)]) }
            { editor(side, grid, props.cursors[side], lit, &props.act) }
            { group("div", "panel-buttons", buttons) }
            { notes(side, slot, is_odd) }
        </section>
    }
}

fn notes(side: usize, slot: &Slot, is_odd: bool) -> Html {
    let details = &slot.side.details;
    let mut notes = Vec::new();
    let credits = [&details.title, &details.author, &details.date, &details.source];
    let credit =
        |(class, value): (_, &Option<String>)| value.as_ref().map(|it| text("bdi", class, it));
    let credits: Vec<Html> =
        ["title", "", "", ""].into_iter().zip(credits).filter_map(credit).collect();
    notes.push(group("p", "credits", credits));
    for warning in &slot.warnings {
        notes.push(text("p", "caution", warning));
    }
    if is_odd {
        notes.push(text(
            "p",
            "caution",
            "A proper Sudoku has one solution. Check for a typing slip.",
        ));
    }
    let edited = if slot.edited { ", then edited" } else { "" };
    let origin = slot.origin.as_ref().map(|origin| [origin, edited].concat()).unwrap_or_default();
    let query = find_query(&Query { is_original: side == 0, ..slot.side.clone().into() });
    let search = html! { <a href={Page::Library.address(&query)}>{ "Search my library" }</a> };
    notes.push(group("p", "origin", [text("span", "", &origin), search]));
    group("div", "panel-notes", notes)
}
