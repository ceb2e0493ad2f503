//! The Check page: checking a book, and the case that comes of it.

mod dialogs;
mod entrance;
mod form;
mod map;
mod overview;
mod props;
mod row;
mod rows;
mod running;

use samedoku_library::case::Case;
use samedoku_solver::wording::counted;
use yew::prelude::*;

use self::dialogs::CaseDialogs;
pub use self::entrance::Entrance;
use self::entrance::SavedCases;
use self::form::CheckForm;
use self::overview::{CaseOverview, Searched};
use self::props::CaseProps;
use self::rows::Rows;
use self::running::Running;
use crate::components::anchor::anchored;
use crate::components::button::Button;
use crate::components::notice::{Notice, Tone};
use crate::components::user_text::UserText;
use crate::pages::library::parts::{Props, Store, ViewHead};
use crate::pages::library::status::Status;
use crate::state::library::{
    CaseAction, CaseDialog, CheckAction, CollectionsAction, FocusTarget, View,
};

/// The form, the check under way or the saved case. They are one view, so that a check turns into
/// its case without a jump.
#[component]
pub fn CaseView(Props { store }: &Props) -> Html {
    let is_gone = |id| store.shared.catalog().is_some_and(|catalog| catalog.case(id).is_none());
    let content = match (store.shared.view, store.shown_case()) {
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
                    { if store.case.is_opening(&store.shared) { "Opening it…" } else { "It could not be opened." } }
                </ViewHead>
                <Status {store} />
                if !store.case.is_opening(&store.shared) && store.shared.contents.is_some() {
                    <div class="toolbar">
                        <Button class="danger" onclick={store.on(move |_| CollectionsAction::Delete(id))}>{ "Delete" }</Button>
                    </div>
                }
            </>
        },
        _ => html! {
            <>
                <ViewHead title="Check a book">
                    { "Every puzzle of the book is held against every original, by every test." }
                </ViewHead>
                if store.check.running.is_none() && store.shared.contents.is_some() {
                    <CheckForm {store} />
                    <SavedCases {store} />
                } else {
                    <Status {store} />
                    <Running {store} />
                }
            </>
        },
    };
    html! { <div id={FocusTarget::Case.id()} class="case" tabindex="-1">{ content }</div> }
}

#[component]
fn OpenCase(CaseProps { store, case }: &CaseProps) -> Html {
    let is_saved = store.shared.view != View::Check;
    let is_running = store
        .check
        .running
        .as_ref()
        .is_some_and(|check| !is_saved || check.again() == Some(case.id));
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
    let is_current = store.shared.catalog().is_some_and(|catalog| !case.lacks_originals(catalog));
    html! {
        <div class="toolbar">
            <Button class="quiet" onclick={store.on(|_| CaseAction::OpenRename)}>{ "Rename" }</Button>
            <Button class="quiet danger" onclick={store.on(move |_| CollectionsAction::Delete(id))}>{ "Delete" }</Button>
            if case.entries.iter().any(|entry| entry.accepted_at().is_some()) {
                <Button class="quiet" onclick={store.on(|_| CaseAction::TakeBack)}>{ "Take the accepted back" }</Button>
            }
            if is_current && !case.acceptable().is_empty() {
                <Button onclick={store.on(|_| CaseAction::SetDialog(Some(CaseDialog::Archive)))}>
                    { "Accept the new ones" }
                </Button>
            }
            <Button class="primary" onclick={store.on(|_| CaseAction::OpenDossier)}>{ "Write the dossier" }</Button>
        </div>
    }
}

#[component]
fn Outdated(CaseProps { store, case }: &CaseProps) -> Html {
    let changes =
        store.shared.catalog().map(|catalog| case.changes_since(catalog)).unwrap_or_default();
    let again = check_again(store, case);
    anchored(html! {
        if !changes.is_empty() {
            <Notice tone={Tone::Warning}>
                <div class="case-outdated">
                    <p>
                        <UserText text={changes.join(" ")} />
                        { " This is the case as it was checked." }
                        if store.shared.catalog().is_some_and(|catalog| case.lacks_originals(catalog)) {
                            { " Nothing can be accepted from it until it is run again." }
                        }
                        if again.is_some() {
                            { " Running it again keeps your notes, and your decisions on the pairs that stay." }
                        } else {
                            { " It cannot be run again without what was deleted." }
                        }
                    </p>
                    if let Some(onclick) = again {
                        <Button {onclick}>{ "Run it again" }</Button>
                    }
                </div>
            </Notice>
        }
    })
}

/// A handler that runs a case again, if that can be done.
fn check_again(store: &Store, case: &Case) -> Option<Callback<MouseEvent>> {
    let order = case.order_again(store.shared.catalog()?)?;
    Some(store.on(move |_| CheckAction::Begin(Some(order.clone()))))
}
