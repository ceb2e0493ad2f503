//! One collection: its puzzles, and what can be done with it.

use samedoku_library::export::Export;
use samedoku_library::search::Sought;
use samedoku_library::{Listing, Placed, Selection};
use samedoku_puzzle::Ownership;
use samedoku_workers::library::Request;
use yew::prelude::*;

use super::editing::EditForm;
use super::parts::{
    Gaps, PhotoButton, PuzzleCard, ReviewButton, Select, Store, Tick, on_input, size_of,
};
use super::status::Trouble;
use crate::components::button::Button;
use crate::components::dialog::Dialog;
use crate::components::file_button::FileButton;
use crate::components::pager::Pager;
use crate::components::user_text::Credits;
use crate::state::library::{Action, Browsing, Landing};

const FILTER: &str = "Filter by title, author, file or number";
const OWNERSHIPS: [(Ownership, &str); 3] = [
    (Ownership::Own, "Their author’s"),
    (Ownership::OwnSeeds, "Their author’s, shuffled from the author’s own seeds"),
    (Ownership::Public, "Public: anyone may use them"),
];
const EXPORTS: [(Export, &str); 3] = [
    (Export::List, "Export list"),
    (Export::Table, "Export CSV"),
    (Export::TableWithoutRepeats, "Export without repeats"),
];

#[derive(Properties, PartialEq)]
pub struct Props {
    pub store: Store,
    pub browsing: Browsing,
}

#[component]
pub fn CollectionDialog(props: &Props) -> Html {
    let Props { store, browsing } = props;
    let Some(collection) = store.collection(browsing.id) else { return html! {} };
    html! {
        <Dialog title={collection.name.clone()} class="wide" on_close={store.on(|()| Action::CloseDialog)}>
            <div class="stack library-opened">
                <div class="soft">
                    <p>{ size_of(collection) }</p>
                    <Credits details={collection.details.clone()} />
                </div>
                <Trouble {store} />
                <div id={Landing::Tools.id()} tabindex="-1">
                    if let Some(editing) = &browsing.editing {
                        <EditForm {store} collection={browsing.id} editing={editing.clone()} />
                    } else {
                        <Tools {store} browsing={browsing.clone()} />
                    }
                </div>
                <InChecks {store} browsing={browsing.clone()} />
                <Puzzles {store} browsing={browsing.clone()} />
            </div>
        </Dialog>
    }
}

#[component]
fn Tools(Props { store, browsing }: &Props) -> Html {
    let id = browsing.id;
    let is_unconverted = store.collection(id).is_some_and(|collection| collection.is_unconverted());
    html! {
        <div class="library-tools">
            <div class="toolbar">
                <Button class="primary" onclick={store.on(move |_| Action::Audit(id))}>{ "Audit" }</Button>
                <ReviewButton {store} collection={id} />
                <FileButton multiple=true on_files={store.on(Action::FilesChosen)}>{ "Add files" }</FileButton>
                <PhotoButton {store} on_files={store.on(Action::FilesChosen)} />
                <Button onclick={store.on(move |_| Action::OpenPasteBox(Some(id)))}>{ "Paste" }</Button>
                <Button onclick={store.on(|_| Action::EditName)}>{ "Rename" }</Button>
                <Button onclick={store.on(|_| Action::EditCollectionDetails)}>{ "Set details" }</Button>
                <Button class="danger" onclick={store.on(move |_| Action::Delete(id))}>
                    { if is_unconverted { "Delete for good" } else { "Delete" } }
                </Button>
            </div>
            <div class="toolbar library-exports">
                for (form, label) in EXPORTS {
                    <Button class="quiet" onclick={store.on(move |_| Action::Download(Request::Export(id, form)))}>
                        { label }
                    </Button>
                }
            </div>
        </div>
    }
}

/// What a check makes of the collection: whose it is, and what it lacks.
#[component]
fn InChecks(Props { store, browsing }: &Props) -> Html {
    let Some(collection) = store.collection(browsing.id) else { return html! {} };
    let id = collection.id;
    html! {
        <details class="library-in-checks" open={!collection.gaps.is_empty()}>
            <summary>{ "How a check treats it" }</summary>
            <div class="stack">
                <Select<Ownership>
                    label="Whose puzzles these are"
                    options={OWNERSHIPS.map(|(ownership, words)| (ownership, words.to_owned())).to_vec()}
                    chosen={collection.ownership}
                    on_choose={store.on(move |ownership| Action::Own(vec![id], ownership))}
                />
                if !collection.gaps.is_empty() {
                    <p>{ "These were skipped, so a check counts them as not checked:" }</p>
                    <Gaps gaps={collection.gaps.clone()} />
                    <div class="toolbar">
                        <Button onclick={store.on(move |_| Action::ForgetGaps(id))}>{ "Nothing is missing now" }</Button>
                    </div>
                }
            </div>
        </details>
    }
}

#[component]
fn Puzzles(Props { store, browsing }: &Props) -> Html {
    let Selection { words, only_set_aside, .. } = browsing.selection.clone();
    let oninput =
        on_input(store, move |words| Action::Filter(Selection { words, only_set_aside, first: 0 }));
    let toggled = Selection { words: words.clone(), only_set_aside: !only_set_aside, first: 0 };
    let has_set_aside = store.collection(browsing.id).is_some_and(|it| it.set_aside() > 0);
    html! {
        <div id={Landing::Listing.id()} class="stack" tabindex="-1">
            <div class="toolbar library-filters">
                <input type="search" aria-label={FILTER} placeholder={FILTER} value={words} {oninput} />
                if has_set_aside {
                    <Tick checked={only_set_aside} onchange={store.on(move |_| Action::Filter(toggled.clone()))}>
                        { "Only those set aside" }
                    </Tick>
                }
            </div>
            if let Some(listing) = &browsing.listing {
                if listing.total == 0 {
                    <p class="soft">{ "No puzzle fits the filter." }</p>
                }
                <div class="library-tiles">
                    { for listing.puzzles.iter().map(|placed| tile(store, placed)) }
                </div>
                <Pager
                    shown={listing.first..listing.first + listing.puzzles.len()}
                    per_page={Listing::PAGE}
                    total={listing.total}
                    on_turn={store.on(Action::TurnListing)}
                />
            }
        </div>
    }
}

fn tile(store: &Store, placed: &Placed) -> Html {
    let Some(home) = placed.home else { return html! {} };
    let sought = Box::new(Sought { home: Some(home), ..placed.cited().into() });
    let pictured = placed.record.origin().picture().map(|_| Box::new(placed.clone()));
    html! {
        <PuzzleCard key={home.index} placed={placed.clone()}>
            <div class="library-tile-tools">
                <Button class="quiet" onclick={store.on(move |_| Action::Find(sought.clone()))}>
                    { "Find copies" }
                </Button>
                <Button
                    class="quiet"
                    id={Landing::Puzzle(home.index).id()}
                    onclick={store.on(move |_| Action::EditPuzzle(home))}
                >{ "Edit" }</Button>
                if let Some(pictured) = pictured {
                    <Button class="quiet" onclick={store.on(move |_| Action::Review(pictured.clone()))}>
                        { "See picture" }
                    </Button>
                }
            </div>
        </PuzzleCard>
    }
}
