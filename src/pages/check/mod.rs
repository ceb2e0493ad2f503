//! The Check page: checking a book, and the case that comes of it.

mod answering;
mod books;
mod complaint;
mod dialogs;
mod entrance;
mod form;
mod map;
mod overview;
mod props;
mod row;
mod rows;
mod running;

use samedoku_library::case::{Case, Change, Overview};
use samedoku_solver::wording::counted;
use samedoku_workers::library::Download;
use yew::prelude::*;

use self::answering::Answering;
use self::dialogs::CaseDialogs;
pub use self::entrance::Entrance;
use self::entrance::SavedCases;
use self::form::CheckForm;
use self::overview::{CaseOverview, Searched};
use self::props::CaseProps;
use self::rows::Rows;
use self::running::Running;
use crate::browser::address;
use crate::components::anchor::anchored;
use crate::components::button::Button;
use crate::components::notice::{Notice, Tone};
use crate::components::user_text::UserText;
use crate::pages::library::parts::{Props, Store, Tick, ViewHead};
use crate::pages::library::status::Status;
use crate::state::library::{
    CaseAction, CaseDialog, CheckAction, CollectionsAction, ComplaintStep, FocusTarget, View,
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
                <header class="page-head">
                    <h1>{ "Check a book" }</h1>
                    <p>
                        { "Find which of their puzzles are copies of yours, however they are disguised. \
                           Nothing leaves this device. If a dossier was sent to you, drop it here." }
                    </p>
                </header>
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
    let are_submissions = case.is_of_submissions();
    let against = match case.originals.as_slice() {
        [only] => format!("“{}”", only.title()),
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
                if case.received.is_some() {
                    <p>{ "A dossier that was sent to you, worked out again on " }{ &case.checked_on }{ "." }</p>
                } else {
                    <p>{ "Checked against " }<UserText text={against} />{ " on " }{ &case.checked_on }{ "." }</p>
                }
                if is_saved && case.received.is_none() {
                    <Tick checked={are_submissions} onchange={store.on(move |_| CaseAction::Change(Change::Submissions(!are_submissions)))}>
                        { "These are submissions, which I may accept" }
                    </Tick>
                }
            </header>
            <Status {store} />
            <div>
                if is_running {
                    <Running {store} />
                } else {
                    <Outdated {store} {case} />
                }
            </div>
            if case.received.is_some() {
                <Answering {store} {case} />
            } else {
                <CaseOverview {store} {case} />
            }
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
    let can_accept = case.is_of_submissions() && is_current && !case.acceptable().is_empty();
    let open = |dialog: CaseDialog| store.on(move |_| CaseAction::SetDialog(Some(dialog.clone())));
    html! {
        <div class="toolbar">
            <Button class="quiet" onclick={store.on(|_| CaseAction::OpenRename)}>{ "Rename" }</Button>
            <Button class="quiet danger" onclick={store.on(move |_| CollectionsAction::Delete(id))}>{ "Delete" }</Button>
            if case.entries.iter().any(|entry| entry.accepted_at().is_some()) {
                <Button class="quiet" onclick={store.on(|_| CaseAction::TakeBack)}>{ "Take the accepted back" }</Button>
            }
            if case.received.is_some() {
                <Button class="primary" onclick={open(CaseDialog::Reply)}>{ "Write a reply" }</Button>
            } else {
                <Button class="quiet" onclick={store.on(move |_| CaseAction::Save(Download::Dossier(id, address::base())))}>
                    { "Save the dossier" }
                </Button>
                if Overview::of(case).copies() > 0 {
                    <Button
                        class={classes!((!can_accept).then_some("primary"))}
                        onclick={store.on(|_| CaseAction::Complain(ComplaintStep::Books, address::base()))}
                    >{ "Prepare a complaint" }</Button>
                }
            }
            if can_accept {
                <Button class="primary" onclick={open(CaseDialog::Archive)}>{ "Accept the new ones" }</Button>
            }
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
                        if case.is_of_submissions() && store.shared.catalog().is_some_and(|catalog| case.lacks_originals(catalog)) {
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
