//! Checking a book, and the case that comes of it.

mod dialogs;
mod entrance;
mod form;
mod map;
mod overview;
mod props;
mod row;
mod rows;
mod running;

use samedoku_solver::wording::counted;
use yew::prelude::*;

use self::dialogs::CaseDialogs;
pub use self::entrance::Entrance;
use self::form::CheckForm;
use self::overview::{CaseOverview, Searched};
use self::props::{CaseProps, on_case};
use self::rows::Rows;
use self::running::Running;
use super::parts::{Props, ViewHead};
use super::status::Status;
use crate::components::button::Button;
use crate::components::notice::{Notice, Tone};
use crate::components::user_text::UserText;
use crate::state::library::{Action, CaseAction, CaseDialog, Landing, View};

/// The form, the check under way or the saved case. They are one view, so that a check turns into
/// its case without a jump.
#[component]
pub fn CaseView(Props { store }: &Props) -> Html {
    let is_gone = |id| store.catalog().is_some_and(|catalog| catalog.case(id).is_none());
    let content = match (store.view, store.shown_case()) {
        (View::Case(id), _) if is_gone(id) => html! {
            <>
                <ViewHead title="No such case">
                    { "It has been deleted, or is in another browser’s library. A backup carries \
                       cases from one to another." }
                </ViewHead>
                <Status {store} />
            </>
        },
        (_, Some(case)) => html! { <OpenCase {store} case={case.clone()} /> },
        (View::Case(id), None) => html! {
            <>
                <ViewHead title="A case">
                    { if store.is_opening_case() { "Opening it…" } else { "It could not be opened." } }
                </ViewHead>
                <Status {store} />
                if !store.is_opening_case() && store.contents.is_some() {
                    <div class="toolbar">
                        <Button class="danger" onclick={store.on(move |_| Action::Delete(id))}>{ "Delete" }</Button>
                    </div>
                }
            </>
        },
        _ => html! {
            <>
                <ViewHead title="Check a book">
                    { "Every puzzle of the book is held against every original, by every test." }
                </ViewHead>
                if store.cases.check.is_none() && store.contents.is_some() {
                    <CheckForm {store} />
                } else {
                    <Status {store} />
                    <Running {store} />
                }
            </>
        },
    };
    html! { <div id={Landing::Case.id()} class="case" tabindex="-1">{ content }</div> }
}

#[component]
fn OpenCase(CaseProps { store, case }: &CaseProps) -> Html {
    let is_saved = store.view != View::Check;
    let is_running =
        store.cases.check.as_ref().is_some_and(|check| !is_saved || check.again() == Some(case.id));
    let against = match case.originals.as_slice() {
        [only] => format!("“{}”", only.name),
        several => counted(several.len(), "collection", "collections"),
    };
    html! {
        <>
            <header class="page-head">
                <a class="library-back" href={View::Home.address()}>{ "Back to the library" }</a>
                <div class="case-title">
                    <h1><UserText text={case.name.clone()} /></h1>
                    if is_saved {
                        <Tools {store} {case} />
                    }
                </div>
                <p>{ "Checked against " }<UserText text={against} />{ " on " }{ &case.checked_on }{ "." }</p>
            </header>
            <Status {store} />
            <div>
                if is_running {
                    <Running {store} />
                } else {
                    <Outdated {store} {case} />
                }
            </div>
            <CaseOverview {store} {case} />
            <Rows {store} {case} />
            if is_saved {
                <Searched {store} {case} />
                <CaseDialogs {store} {case} />
            }
        </>
    }
}

#[component]
fn Tools(CaseProps { store, case }: &CaseProps) -> Html {
    let id = case.id;
    html! {
        <div class="toolbar">
            <Button class="quiet" onclick={on_case(store, |_| CaseAction::OpenRename)}>{ "Rename" }</Button>
            <Button class="quiet danger" onclick={store.on(move |_| Action::Delete(id))}>{ "Delete" }</Button>
            if !case.acceptable().is_empty() {
                <Button onclick={on_case(store, |_| CaseAction::SetDialog(Some(CaseDialog::Archive)))}>
                    { "Accept the new ones" }
                </Button>
            }
            <Button class="primary" onclick={on_case(store, |_| CaseAction::OpenDossier)}>{ "Write the dossier" }</Button>
        </div>
    }
}

#[component]
fn Outdated(CaseProps { store, case }: &CaseProps) -> Html {
    let changes = store.catalog().map(|catalog| case.changes_since(catalog)).unwrap_or_default();
    html! {
        if !changes.is_empty() {
            <Notice tone={Tone::Warning}>
                <div class="case-outdated">
                    <p>
                        <UserText text={changes.join(" ")} />
                        { " This is the case as it was checked." }
                        if store.can_check_again(case) {
                            { " Running it again keeps your notes, and your decisions on the pairs that stay." }
                        } else {
                            { " It cannot be run again without what was deleted." }
                        }
                    </p>
                    if store.can_check_again(case) {
                        <Button onclick={on_case(store, |_| CaseAction::CheckAgain)}>{ "Run it again" }</Button>
                    }
                </div>
            </Notice>
        }
    }
}
