//! One collection: its puzzles, and what can be done with it.

use samedoku_library::export::Export;
use samedoku_library::search::Sought;
use samedoku_library::{Book, Listing, Placed, Selection};
use samedoku_puzzle::Ownership;
use samedoku_workers::library::Download;
use samedoku_workers::library::Review;
use yew::prelude::*;

use super::book_fields::BookLine;
use super::editing::EditForm;
use super::parts::{Gaps, PuzzleCard, ReviewButton, Select, Store, Tick, on_input, size_of};
use super::status::Trouble;
use crate::components::anchor::nothing;
use crate::components::button::Button;
use crate::components::dialog::Dialog;
use crate::components::file_button::FileButton;
use crate::components::pager::Pager;
use crate::components::user_text::Credits;
use crate::state::library::{Browsing, CollectionsAction, FocusTarget, SearchAction, SharedAction};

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
    let Some(collection) = store.shared.collection(browsing.id) else { return nothing() };
    html! {
        <Dialog title={collection.name.clone()} class="wide" on_close={store.on(|()| SharedAction::CloseDialog)}>
            <div class="stack library-opened">
                <div class="soft">
                    <p>{ size_of(collection) }</p>
                    <Credits details={collection.details.clone()} />
                </div>
                <Trouble {store} />
                <div id={FocusTarget::Tools.id()} tabindex="-1">
                    if let Some(editing) = &browsing.editing {
                        <EditForm {store} collection={browsing.id} editing={editing.clone()} />
                    } else {
                        <Tools {store} browsing={browsing.clone()} />
                    }
                </div>
                <Books {store} browsing={browsing.clone()} />
                <InChecks {store} browsing={browsing.clone()} />
                <Puzzles {store} browsing={browsing.clone()} />
            </div>
        </Dialog>
    }
}

#[component]
fn Tools(Props { store, browsing }: &Props) -> Html {
    let id = browsing.id;
    let is_unconverted =
        store.shared.collection(id).is_some_and(|collection| collection.is_unconverted());
    html! {
        <div class="library-tools">
            <div class="toolbar">
                <Button class="primary" onclick={store.on(move |_| SearchAction::Audit(id))}>{ "Audit" }</Button>
                <ReviewButton {store} collection={id} />
                <FileButton multiple=true on_files={store.on(CollectionsAction::FilesChosen)}>{ "Add files" }</FileButton>
                <FileButton takes_photo=true on_files={store.on(CollectionsAction::FilesChosen)}>{ "Take a photo" }</FileButton>
                <Button onclick={store.on(move |_| CollectionsAction::OpenPasteBox(Some(id)))}>{ "Paste" }</Button>
                <Button onclick={store.on(|_| CollectionsAction::EditName)}>{ "Rename" }</Button>
                <Button onclick={store.on(|_| CollectionsAction::EditCollectionDetails)}>{ "Set details" }</Button>
                <Button class="danger" onclick={store.on(move |_| CollectionsAction::Delete(id))}>
                    { if is_unconverted { "Delete for good" } else { "Delete" } }
                </Button>
            </div>
            <div class="toolbar library-exports">
                for (form, label) in EXPORTS {
                    <Button class="quiet" onclick={store.on(move |_| SharedAction::Download(Download::Export(id, form)))}>
                        { label }
                    </Button>
                }
            </div>
        </div>
    }
}

/// The books that it is made of, each with its own details.
#[component]
fn Books(Props { store, browsing }: &Props) -> Html {
    let Some(collection) = store.shared.collection(browsing.id) else { return nothing() };
    let books = collection.all_books();
    let line = |book: &Book| {
        let (title, edited) = (book.title(&collection.name).to_owned(), Box::new(book.clone()));
        html! {
            <li>
                <BookLine {title} book={book.clone()} />
                <Button class="quiet" onclick={store.on(move |_| CollectionsAction::EditBook(edited.clone()))}>{ "Book details" }</Button>
            </li>
        }
    };
    html! {
        <details class="library-in-checks">
            <summary>{ if books.len() == 1 { "As a book".into() } else { format!("Its {} books", books.len()) } }</summary>
            <ul class="book-lines">{ for books.iter().map(line) }</ul>
        </details>
    }
}

/// What a check makes of the collection: whose it is, and what it lacks.
#[component]
fn InChecks(Props { store, browsing }: &Props) -> Html {
    let Some(collection) = store.shared.collection(browsing.id) else { return nothing() };
    let id = collection.id;
    html! {
        <details class="library-in-checks" open={!collection.gaps.is_empty()}>
            <summary>{ "How a check treats it" }</summary>
            <div class="stack">
                <Select<Ownership>
                    label="Whose puzzles these are"
                    options={OWNERSHIPS.map(|(ownership, words)| (ownership, words.to_owned())).to_vec()}
                    chosen={collection.ownership}
                    on_choose={store.on(move |ownership| CollectionsAction::Own(vec![id], ownership))}
                />
                if !collection.gaps.is_empty() {
                    <p>{ "These were skipped, so a check counts them as not checked:" }</p>
                    <Gaps gaps={collection.gaps.clone()} />
                    <div class="toolbar">
                        <Button onclick={store.on(move |_| CollectionsAction::ForgetGaps(id))}>{ "Nothing is missing now" }</Button>
                    </div>
                }
            </div>
        </details>
    }
}

#[component]
fn Puzzles(Props { store, browsing }: &Props) -> Html {
    let Selection { words, only_set_aside, .. } = browsing.selection.clone();
    let oninput = on_input(store, move |words| {
        CollectionsAction::Filter(Selection { words, only_set_aside, first: 0 })
    });
    let toggled = Selection { words: words.clone(), only_set_aside: !only_set_aside, first: 0 };
    let has_set_aside = store.shared.collection(browsing.id).is_some_and(|it| it.sparse > 0);
    html! {
        <div id={FocusTarget::Listing.id()} class="stack" tabindex="-1">
            <div class="toolbar library-filters">
                <input type="search" aria-label={FILTER} placeholder={FILTER} value={words} {oninput} />
                if has_set_aside {
                    <Tick checked={only_set_aside} onchange={store.on(move |_| CollectionsAction::Filter(toggled.clone()))}>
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
                    on_turn={store.on(CollectionsAction::TurnListing)}
                />
            }
        </div>
    }
}

fn tile(store: &Store, placed: &Placed) -> Html {
    let Some(home) = placed.home else { return html! {} };
    let sought = Box::new(Sought { home: Some(home), ..placed.cited().into() });
    html! {
        <PuzzleCard key={home.index} placed={placed.clone()}>
            <div class="library-tile-tools">
                <Button class="quiet" onclick={store.on(move |_| SearchAction::Find(sought.clone()))}>
                    { "Find copies" }
                </Button>
                <Button
                    class="quiet"
                    id={FocusTarget::Puzzle(home.index).id()}
                    onclick={store.on(move |_| CollectionsAction::EditPuzzle(home))}
                >{ "Edit" }</Button>
                if placed.record.origin().picture().is_some() {
                    <Button class="quiet" onclick={store.on(move |_| CollectionsAction::Review(Review::At(home)))}>
                        { "See picture" }
                    </Button>
                }
                <Button class="quiet danger" onclick={store.on(move |_| CollectionsAction::RemovePuzzle(home))}>
                    { "Remove" }
                </Button>
            </div>
        </PuzzleCard>
    }
}
