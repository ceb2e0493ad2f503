//! The dialogs of a case, and the forms of the smaller ones.

use samedoku_library::Id;
use samedoku_library::case::Case;
use samedoku_render::letter;
use samedoku_solver::wording::counted;
use yew::prelude::*;

use super::answering::reply_form;
use super::books::details_form;
use super::complaint::complaint_form;
use super::props::CaseProps;
use crate::components::anchor::nothing;
use crate::components::copy_button::CopyButton;
use crate::components::dialog::Dialog;
use crate::components::user_text::UserText;
use crate::pages::library::parts::{NameField, Select, Store, Tick, on_submit};
use crate::state::library::{Accepting, CaseAction, CaseDialog};

/// More are accepted without a list.
const MOST_LISTED: usize = 200;

#[component]
pub fn CaseDialogs(CaseProps { store, case }: &CaseProps) -> Html {
    let (title, class, form) = match &store.case.dialog {
        None => return nothing(),
        Some(CaseDialog::Rename(name)) => ("Rename the case", "", rename_form(store, name)),
        Some(CaseDialog::Books) => ("Titles and dates", "wide", details_form(store, case)),
        Some(CaseDialog::Complaint(step)) => {
            ("Prepare a complaint", "wide", complaint_form(store, case, *step))
        }
        Some(CaseDialog::Reply) => ("Write a reply", "wide", reply_form(store, case)),
        Some(CaseDialog::Letter(entry)) => ("Write to the entrant", "", letter_form(case, *entry)),
        Some(CaseDialog::Archive) => ("Accept the new puzzles", "", archive_form(store, case)),
    };
    html! { <Dialog {title} {class} on_close={store.on(|()| CaseAction::SetDialog(None))}>{ form }</Dialog> }
}

fn rename_form(store: &Store, name: &str) -> Html {
    let on_type = store.on(|name| CaseAction::SetDialog(Some(CaseDialog::Rename(name))));
    html! {
        <form class="stack" onsubmit={on_submit(store, || CaseAction::Rename)}>
            <NameField name={name.to_owned()} required=true {on_type} />
            <div class="toolbar"><button class="primary">{ "Save" }</button></div>
        </form>
    }
}

fn letter_form(case: &Case, entry: usize) -> Html {
    let text = case.entries.get(entry).and_then(letter::to_entrant).unwrap_or_default();
    html! {
        <div class="stack case-form">
            <p class="soft">{ "This says nothing of the original, which may be unpublished. The dossier would show it." }</p>
            <textarea rows="12" readonly=true aria-label="The letter" value={text.clone()} />
            <div class="toolbar"><CopyButton class="primary" label="Copy the letter" {text} /></div>
        </div>
    }
}

fn archive_form(store: &Store, case: &Case) -> Html {
    let (accepting, acceptable) = (store.case.accepting(case, &store.shared), case.acceptable());
    let count = acceptable.iter().filter(|entry| !accepting.unticked.contains(entry)).count();
    let stored = store.shared.collections().iter().filter(|listed| listed.id != case.book.id);
    let stored = stored.map(|listed| (Some(listed.id), listed.name.clone()));
    let options: Vec<_> = stored.chain([(None, "A new collection".into())]).collect();
    let edit = CaseAction::SetAccepting;
    let (for_choice, for_name) = (accepting.clone(), accepting.clone());
    let tick = |&entry: &usize| {
        let mut toggled = accepting.clone();
        let is_ticked = !toggled.unticked.remove(&entry) && toggled.unticked.insert(entry);
        html! {
            <li key={entry}>
                <Tick checked={is_ticked} onchange={store.on(move |_| edit(toggled.clone()))}>
                    <UserText text={case.entries[entry].suspect.title()} />
                </Tick>
            </li>
        }
    };
    html! {
        <form class="stack" onsubmit={on_submit(store, || CaseAction::Archive)}>
            <p class="soft">
                { "These were checked in full. No copy, repeat or open doubt stands against them, and \
                   each classic among them has one solution. They go into the archive with their details, so that later checks know them." }
            </p>
            if acceptable.len() <= MOST_LISTED {
                <ul class="case-ticks">{ for acceptable.iter().map(tick) }</ul>
            }
            <Select<Option<Id>>
                label="Archive"
                {options}
                chosen={accepting.archive}
                on_choose={store.on(move |archive| edit(Accepting { archive, ..for_choice.clone() }))}
            />
            if accepting.archive.is_none() {
                <NameField name={accepting.name.clone()} required=true on_type={store.on(move |name| edit(Accepting { name, ..for_name.clone() }))} />
            }
            <div class="toolbar">
                <button class="primary" disabled={count == 0}>{ format!("Accept {}", counted(count, "puzzle", "puzzles")) }</button>
            </div>
        </form>
    }
}
