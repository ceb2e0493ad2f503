//! The two grids side by side, and what passes between them.

use std::rc::Rc;

use samedoku_constraints::Answer;
use samedoku_formats::write;
use samedoku_puzzle::{Both, Disguise, Role};
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, Element};
use yew::prelude::*;

use super::clue_dialog::ClueDialog;
use super::editor::Editor;
use super::intake::role_in_focus;
use super::keypad::Keypad;
use super::panel::Panel;
use crate::browser::address;
use crate::browser::events::use_document_event;
use crate::browser::store::Handle;
use crate::state::compare::CompareState;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub store: Handle<CompareState>,
    /// Takes each cell of Original to its partner in Suspect.
    pub partners: Option<Disguise>,
    pub solutions: Both<Option<Rc<Answer>>>,
    pub headline: AttrValue,
}

#[component]
pub fn Grids(Props { store, partners, solutions, headline }: &Props) -> Html {
    let pointed = use_state_eq(|| None::<(Role, usize)>);
    let focused = use_state_eq(|| None::<Role>);
    let records = store.records().clone();
    let on_copy = Callback::from(move |event: Event| {
        let data = event.dyn_ref().and_then(ClipboardEvent::clipboard_data);
        if let Some((role, data)) = role_in_focus().zip(data) {
            event.prevent_default();
            let _ = data
                .set_data("text/plain", &write::one_line(records[role].puzzle(), &address::base()));
        }
    });
    use_document_event("copy", on_copy);

    let onfocusin = {
        let (pointed, focused) = (pointed.setter(), focused.setter());
        move |_| {
            pointed.set(None);
            focused.set(role_in_focus());
        }
    };
    let onfocusout = {
        let focused = focused.setter();
        move |event: FocusEvent| {
            // Passing from cell to cell must not take the keypad away for a moment.
            let next = event.related_target().map(JsCast::unchecked_into::<Element>);
            if next.and_then(|next| next.closest(".editor").ok()?).is_none() {
                focused.set(None);
            }
        }
    };
    let on_point = |role| {
        let pointed = pointed.setter();
        Callback::from(move |cell: Option<usize>| pointed.set(cell.map(|cell| (role, cell))))
    };
    let place = pointed.or(focused.map(|role| (role, store.cursor(role))));
    let lit = place.zip(partners.as_ref()).and_then(|(place, partners)| paired(place, partners));
    html! {
        <>
            <div class="grids" {onfocusin} {onfocusout}>
                for role in Role::ALL {
                    <Panel {store} {role} solutions={solutions[role].clone()}>
                        <Editor {store} {role} lit={lit.map(|cells| cells[role])} on_point={on_point(role)} />
                    </Panel>
                }
            </div>
            <ClueDialog {store} {headline} />
            if let Some(role) = *focused {
                <Keypad {store} {role} {headline} />
            }
        </>
    }
}

/// A cell and its partner. None for a moment after a grid has changed its size.
fn paired((role, cell): (Role, usize), partners: &Disguise) -> Option<Both<usize>> {
    (cell < partners.size().cells()).then(|| match role {
        Role::Original => Both::new(cell, partners.inverse().source_of(cell)),
        Role::Suspect => Both::new(partners.source_of(cell), cell),
    })
}
