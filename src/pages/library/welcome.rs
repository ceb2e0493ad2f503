//! The library while it is empty.

use samedoku_workers::library::Download;
use yew::prelude::*;

use super::adding::{DropZone, RestoreButton};
use super::collections::Deleted;
use super::parts::Props;
use crate::components::button::Button;
use crate::components::notice::Notice;
use crate::state::library::{CollectionsAction, SharedAction, View};

#[component]
pub fn Welcome(Props { store }: &Props) -> Html {
    html! {
        <div class="library-welcome">
            if store.search.awaits_puzzles() {
                <Notice>
                    { "Your library is empty. Add some puzzles, and the search for yours starts \
                       at once." }
                </Notice>
            }
            <DropZone {store} />
            <div class="toolbar">
                <Button onclick={store.on(|_| CollectionsAction::AddSample)}>{ "Try a sample collection" }</Button>
                <a class="button quiet" href={View::PublicCollections.address()}>
                    { "Find public collections" }
                </a>
                <RestoreButton {store} label="Restore a backup" />
                if store.shared.catalog().is_some_and(|catalog| !catalog.cases.is_empty()) {
                    <Button class="quiet" onclick={store.on(|_| SharedAction::Download(Download::Backup))}>
                        { "Back up" }
                    </Button>
                }
            </div>
            <Deleted {store} />
            <div class="library-steps">
                <section>
                    <h2>{ "Gather" }</h2>
                    <p>
                        { "Add your own work, an archive or a whole book: lists, grids, links and \
                           app files, up to five million puzzles. They stay in this browser." }
                    </p>
                </section>
                <section>
                    <h2>{ "Search" }</h2>
                    <p>
                        { "Look for one puzzle, or a whole collection, in any disguise, touched up \
                           or dug anew. Or audit a collection for its own repeats." }
                    </p>
                </section>
                <section>
                    <h2>{ "Judge" }</h2>
                    <p>
                        { "The closest matches come first. Each opens in Compare with its titles \
                           and sources, ready for a report that an editor can check by hand." }
                    </p>
                </section>
            </div>
        </div>
    }
}
