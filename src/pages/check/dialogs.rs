//! Renaming a case, its dossier's form, and accepting its new puzzles.

use samedoku_library::case::{Case, Change, Claim, Overview};
use samedoku_library::{Id, NAME_CHARACTERS};
use samedoku_solver::wording::counted;
use yew::prelude::*;

use super::props::CaseProps;
use crate::browser::address;
use crate::browser::events::value_of;
use crate::components::anchor::nothing;
use crate::components::dialog::Dialog;
use crate::components::user_text::UserText;
use crate::pages::library::parts::{Select, Store, Tick, on_submit};
use crate::state::library::{Accepting, CaseAction, CaseDialog, FocusTarget};

/// More are accepted without a list.
const MOST_LISTED: usize = 200;

#[component]
pub fn CaseDialogs(CaseProps { store, case }: &CaseProps) -> Html {
    let (title, form) = match &store.case.dialog {
        None => return nothing(),
        Some(CaseDialog::Rename(name)) => ("Rename the case", rename_form(store, name)),
        Some(CaseDialog::Dossier) => ("The dossier", dossier_form(store, case)),
        Some(CaseDialog::Archive) => ("Accept the new puzzles", archive_form(store, case)),
    };
    html! { <Dialog {title} on_close={store.on(|()| CaseAction::SetDialog(None))}>{ form }</Dialog> }
}

fn name_field(store: &Store, name: &str, typed: impl Fn(String) -> CaseAction + 'static) -> Html {
    html! {
        <label class="field">
            <span>{ "Name" }</span>
            <input
                id={FocusTarget::FirstField.id()}
                type="text"
                required=true
                maxlength={NAME_CHARACTERS.to_string()}
                value={name.to_owned()}
                oninput={store.on(move |event: InputEvent| typed(value_of(&event)))}
            />
        </label>
    }
}

fn rename_form(store: &Store, name: &str) -> Html {
    html! {
        <form class="stack" onsubmit={on_submit(store, || CaseAction::Rename)}>
            { name_field(store, name, |name| CaseAction::SetDialog(Some(CaseDialog::Rename(name)))) }
            <div class="toolbar"><button class="primary">{ "Save" }</button></div>
        </form>
    }
}

fn dossier_form(store: &Store, case: &Case) -> Html {
    let (claim, overview) = (&case.claim, Overview::of(case));
    let typing = |field: fn(&mut Claim) -> &mut String| {
        let claim = claim.clone();
        store.on(move |event: InputEvent| {
            let mut claim = claim.clone();
            *field(&mut claim) = value_of(&event);
            CaseAction::Change(Change::Claim(claim))
        })
    };
    html! {
        <form class="stack case-form" onsubmit={on_submit(store, || CaseAction::SaveDossier(address::base()))}>
            <p class="soft">
                { "One file to send or print, which can be checked without Samedoku. Its first page \
                   opens with your words, which are kept with the case." }
            </p>
            <label class="field">
                <span>{ "Who makes the claim" }</span>
                <input id={FocusTarget::FirstField.id()} type="text" value={claim.claimant.clone()} oninput={typing(|claim| &mut claim.claimant)} />
            </label>
            <label class="field">
                <span>{ "Against which book: its title, publisher, and ISBN or address" }</span>
                <input type="text" value={claim.book.clone()} oninput={typing(|claim| &mut claim.book)} />
            </label>
            <label class="field">
                <span>{ "What you claim, and what you ask for" }</span>
                <textarea rows="4" value={claim.statement.clone()} oninput={typing(|claim| &mut claim.statement)} />
            </label>
            <p class="small">
                { format!("It will show {}, with your notes on them. ", counted(overview.copies(), "copy", "copies")) }
                { overview.others() }
            </p>
            <div class="toolbar"><button class="primary">{ "Save the dossier" }</button></div>
        </form>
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
                { name_field(store, &accepting.name, move |name| edit(Accepting { name, ..for_name.clone() })) }
            }
            <div class="toolbar">
                <button class="primary" disabled={count == 0}>{ format!("Accept {}", counted(count, "puzzle", "puzzles")) }</button>
            </div>
        </form>
    }
}
