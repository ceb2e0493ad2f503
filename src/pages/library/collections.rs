//! The list of collections, and how safely they are kept.

use samedoku_library::{Catalog, Collection};
use samedoku_solver::wording::grouped;
use samedoku_workers::library::{Download, local_date};
use yew::prelude::*;

use super::adding::{DropZone, RestoreButton};
use super::parts::{ProgressBar, Props, size_of};
use crate::components::anchor::{anchored, nothing};
use crate::components::button::Button;
use crate::components::user_text::UserText;
use crate::state::library::{CollectionsAction, SharedAction, View};

#[component]
pub fn Collections(Props { store }: &Props) -> Html {
    let item = |collection: &Collection| {
        let id = collection.id;
        html! {
            <li key={id}>
                <button type="button" aria-haspopup="dialog" onclick={store.on(move |_| CollectionsAction::Open(id))}>
                    <strong><UserText text={collection.name.clone()} /></strong>
                    <span>{ size_of(collection) }</span>
                </button>
            </li>
        }
    };
    html! {
        <section class="library-shelf">
            <h2>{ "Collections" }</h2>
            <ul>{ for store.shared.collections().iter().map(item) }</ul>
            <DropZone {store} />
            <p class="library-links small">
                if store.shared.collections().len() > 1 {
                    <a href={View::Overlaps.address()}>{ "Overlaps" }</a>
                }
                <a href={View::PublicCollections.address()}>{ "Public collections" }</a>
            </p>
            <Safety {store} />
            <Deleted {store} />
            if let Some(progress) = store.search.preparation(&store.shared) {
                <ProgressBar {progress} />
            }
        </section>
    }
}

#[component]
fn Safety(Props { store }: &Props) -> Html {
    let Some(contents) = &store.shared.contents else { return nothing() };
    let place = match contents.unsaved {
        Some(_) => "in memory only.",
        None if store.shared.is_persistent => "in this browser, which has promised to keep it.",
        None => {
            "in this browser, which may clear it, as Safari does after seven days without a visit. So \
             marks, notes, corrections and pastes are also saved to your downloads when you finish them."
        }
    };
    html! {
        <div class="library-safety soft small">
            <p>{ format!("About {} {place}", stored_size(&contents.catalog)) }</p>
            <p class={classes!((!contents.catalog.is_backed_up()).then_some("library-due"))}>
                { last_backup(&contents.catalog) }
            </p>
            <div class="toolbar library-backup">
                <Button class="quiet" onclick={store.on(|_| SharedAction::Download(Download::Backup))}>
                    { "Back up" }
                </Button>
                <RestoreButton {store} label="Restore" />
            </div>
        </div>
    }
}

fn stored_size(catalog: &Catalog) -> String {
    let stored = catalog.collections.iter().chain(&catalog.deleted_collections);
    match stored.map(Collection::bytes).sum::<usize>().div_ceil(1000) {
        kilobytes @ ..10_000 => format!("{} KB", grouped(kilobytes)),
        kilobytes => format!("{} MB", grouped(kilobytes / 1000)),
    }
}

fn last_backup(catalog: &Catalog) -> String {
    match catalog.last_backup.map(|backup| local_date(backup.made_at)) {
        None => "No backup has been made in this browser.".into(),
        Some(date) if catalog.is_backed_up() => format!("Last backup: {date}."),
        Some(date) => format!("Last backup: {date}. The library has changed since."),
    }
}

/// What can still be brought back.
#[component]
pub fn Deleted(Props { store }: &Props) -> Html {
    let deleted: Vec<_> = store.shared.catalog().into_iter().flat_map(Catalog::deleted).collect();
    anchored(html! {
        if !deleted.is_empty() {
            <details class="library-deleted small">
                <summary>{ format!("Deleted ({})", deleted.len()) }</summary>
                <p class="soft">{ "Kept until you delete them for good, but left out of backups." }</p>
                for (id, name) in deleted {
                    <div key={id} role="group" aria-label={name.to_owned()}>
                        <UserText text={name.to_owned()} />
                        <Button class="quiet" onclick={store.on(move |_| CollectionsAction::Recover(id))}>
                            { "Bring back" }
                        </Button>
                        <Button class="quiet danger" onclick={store.on(move |_| CollectionsAction::DeleteForGood(id))}>
                            { "Delete for good" }
                        </Button>
                    </div>
                }
            </details>
        }
    })
}
