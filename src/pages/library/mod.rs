//! The Library, and the frame that it shares with Check: one view at a time, under the messages and any dialog.

mod adding;
pub mod book_fields;
mod collection;
mod collections;
mod editing;
mod overlaps;
pub mod parts;
mod public_collections;
mod question;
mod results;
mod review;
mod runner;
pub mod status;
mod welcome;

use samedoku_library::Placed;
use yew::prelude::*;

use self::adding::{FilesDialog, PasteDialog, use_paste_and_drop};
use self::collection::CollectionDialog;
use self::collections::Collections;
use self::overlaps::Overlaps;
use self::parts::Props;
use self::public_collections::PublicCollections;
use self::question::QuestionForm;
use self::results::SearchResults;
use self::review::ReviewDialog;
pub use self::runner::Runner;
use self::status::{Filed, Status};
use self::welcome::Welcome;
use crate::browser::events::use_document_event;
use crate::browser::handover;
use crate::browser::job::use_retry;
use crate::pages::check::{CaseView, Entrance};
use crate::state::library::{Dialog, FilingAction, FormAction, SharedAction, View};

#[component]
pub fn Library(Props { store }: &Props) -> Html {
    use_paste_and_drop(store);
    use_retry(store.on(|()| SharedAction::Retry));
    use_document_event("visibilitychange", store.on(|_| FilingAction::TurnedAway));
    let leave = store.on(|()| SharedAction::Left);
    let take_over = store.on(FormAction::HandedOver);
    use_effect_with((), move |()| {
        handover::take().into_iter().for_each(|files| take_over.emit(files));
        move || leave.emit(())
    });
    html! {
        <div class="library">
            { match store.shared.view {
                View::Home => html! { <Home {store} /> },
                View::Check | View::Case(_) => html! { <CaseView {store} /> },
                View::Overlaps => html! { <Overlaps {store} /> },
                View::PublicCollections => html! { <PublicCollections {store} /> },
            } }
            <Filed {store} />
            { match store.shared.contents.as_ref().and(store.shared.dialog.as_ref()) {
                None => html! {},
                Some(Dialog::Paste) => html! { <PasteDialog {store} /> },
                Some(Dialog::Files { files, name }) => html! {
                    <FilesDialog {store} count={files.len()} name={name.clone()} />
                },
                Some(Dialog::Review(placed)) => html! {
                    <ReviewDialog {store} placed={Placed::clone(placed)} />
                },
                Some(Dialog::Collection(browsing)) => html! {
                    <CollectionDialog {store} browsing={browsing.clone()} />
                },
            } }
        </div>
    }
}

#[component]
fn Home(Props { store }: &Props) -> Html {
    html! {
        <>
            <header class="page-head">
                <h1>{ "Have I seen this before?" }</h1>
                <p>
                    { "Search your collections for disguised and touched-up copies. They never \
                       leave this device." }
                </p>
            </header>
            <Status {store} />
            if store.shared.contents.is_some() {
                <Entrance {store} />
            }
            if store.shared.contents.is_none() {
                if store.shared.is_opening() {
                    <p class="soft">{ "Opening your library…" }</p>
                }
            } else if store.shared.collections().is_empty() {
                <Welcome {store} />
            } else {
                <div class="library-columns">
                    <Collections {store} />
                    <div class="library-work">
                        <QuestionForm {store} />
                        <SearchResults {store} />
                    </div>
                </div>
            }
        </>
    }
}
