//! Choosing the originals and the book.

use samedoku_library::{Collection, Id};
use samedoku_puzzle::{Ownership, Role};
use samedoku_solver::wording::{counted, grouped};
use yew::prelude::*;

use crate::browser::events::value_of;
use crate::components::anchor::anchored;
use crate::components::button::Button;
use crate::components::file_button::FileButton;
use crate::components::user_text::UserText;
use crate::pages::library::book_fields::BookLine;
use crate::pages::library::parts::{Props, Select, Store, Tick};
use crate::pages::library::status::Status;
use crate::state::library::{CheckAction, CollectionsAction, FormAction};

const PASTE: &str = "Or paste lines, grids or links";

#[component]
pub fn CheckForm(Props { store }: &Props) -> Html {
    let originals = store
        .shared
        .collections()
        .iter()
        .filter(|listed| store.check.form.is_original(listed.id, &store.shared));
    let originals: usize = originals.map(|listed| listed.puzzles).sum();
    let plan = match store.check.form.book(&store.shared) {
        Some(book) if originals > 0 => format!(
            "{} against {}",
            counted(book.puzzles, "suspect", "suspects"),
            counted(originals, "original", "originals"),
        ),
        _ => String::new(),
    };
    html! {
        <>
            <div class="case-sides">
                <Side {store} role={Role::Original} title="Yours" lead="Your own books or puzzles, or your archive.">
                    <Originals {store} />
                </Side>
                <Side {store} role={Role::Suspect} title="Theirs" lead="The books in question, a preview, or submissions.">
                    <Book {store} />
                </Side>
            </div>
            // Here it is next to the book, to which the user may be adding page after page.
            <Status {store} />
            <div class={classes!("case-start", (!plan.is_empty()).then_some("ready"))}>
                <p class="soft" aria-live="polite">{ &plan }</p>
                <Button class="primary" enabled={store.shared.work.is_none()} onclick={store.on(|_| FormAction::Submit)}>
                    { "Check" }
                </Button>
            </div>
            <div class="toolbar case-sample">
                <Button class="quiet" onclick={store.on(|_| CheckAction::Begin(None))}>{ "See a sample case" }</Button>
            </div>
        </>
    }
}

#[derive(Properties, PartialEq)]
struct SideProps {
    store: Store,
    role: Role,
    title: AttrValue,
    lead: AttrValue,
    children: Html,
}

#[component]
fn Side(SideProps { store, role, title, lead, children }: &SideProps) -> Html {
    let (role, typed) = (*role, &store.check.form.pastes[*role]);
    let on_files = store.on(move |files| FormAction::FilesChosen(role, files));
    html! {
        <section class="card case-side" aria-label={title} data-role={role.name()}>
            <div>
                <h2>{ title }</h2>
                <p class="soft">{ lead }</p>
            </div>
            <div class={classes!("library-drop", store.shared.is_dragged_over.then_some("over"))}>
                <p>{ "Drop PDFs, photos, lists or folders here" }</p>
                <div class="toolbar">
                    <FileButton multiple=true on_files={&on_files}>{ "Add files" }</FileButton>
                    <FileButton takes_photo=true on_files={&on_files}>{ "Take a photo" }</FileButton>
                </div>
                <textarea
                    rows="1"
                    wrap="off"
                    spellcheck="false"
                    aria-label={PASTE}
                    placeholder={PASTE}
                    value={typed.clone()}
                    oninput={store.on(move |event: InputEvent| FormAction::PasteTyped(role, value_of(&event)))}
                />
                if !typed.trim().is_empty() {
                    <Button onclick={store.on(move |_| FormAction::AddPaste(role, None))}>{ "Add these" }</Button>
                }
            </div>
            <div>{ children.clone() }</div>
        </section>
    }
}

#[component]
fn Originals(Props { store }: &Props) -> Html {
    let book = store.check.form.book(&store.shared).map(|book| book.id);
    let tick = |collection: &Collection| {
        let (id, is_public) = (collection.id, collection.ownership == Ownership::Public);
        let title = collection.books.title_of_all(collection.puzzles);
        let toggled = if is_public { Ownership::Own } else { Ownership::Public };
        html! {
            <li key={id} class="case-original">
                <Tick checked={store.check.form.is_original(id, &store.shared)} onchange={store.on(move |_| FormAction::ToggleOriginal(id))}>
                    <UserText text={title.unwrap_or(&collection.name).to_owned()} />
                    <span class="soft small">
                        if title.is_some_and(|title| title != collection.name) {
                            { " · " }<UserText text={collection.name.clone()} />
                        }
                        { " · " }{ counted(collection.puzzles, "puzzle", "puzzles") }
                    </span>
                </Tick>
                <button
                    type="button"
                    class="quiet"
                    aria-pressed={is_public.to_string()}
                    title="Anyone may use these puzzles, so a match with one is no copy"
                    onclick={store.on(move |_| CollectionsAction::Own(vec![id], toggled))}
                >{ if is_public { "Marked as public" } else { "Mark as public" } }</button>
            </li>
        }
    };
    let offered: Vec<Html> = store
        .shared
        .collections()
        .iter()
        .filter(|listed| Some(listed.id) != book)
        .map(tick)
        .collect();
    anchored(html! {
        if !offered.is_empty() {
            <ul class="case-ticks">{ for offered }</ul>
            if store.shared.collections().iter().any(|it| it.ownership == Ownership::Public) {
                <p class="case-caution small">
                    { "Public means that anyone may use them, so a match with one is never a copy. \
                       Do not mark your own puzzles, even if you have published them." }
                </p>
            }
        }
    })
}

#[component]
fn Book(Props { store }: &Props) -> Html {
    let drafts = store.shared.catalog().into_iter().flat_map(|catalog| &catalog.drafts);
    let drafts = drafts.map(|draft| (Some(draft.id), format!("{} (draft)", draft.name)));
    let stored =
        store.shared.collections().iter().map(|listed| (Some(listed.id), listed.name.clone()));
    let options: Vec<_> =
        [(None, "Choose…".into())].into_iter().chain(drafts).chain(stored).collect();
    let chosen = store.check.form.book(&store.shared);
    anchored(html! {
        if options.len() > 1 {
            if let Some(chosen) = chosen {
                <ul class="book-lines">
                    for book in chosen.all_books() {
                        <li><BookLine title={book.title(&chosen.name).to_owned()} book={book.clone()} /></li>
                    }
                </ul>
            }
            <div class="case-book">
                <Select<Option<Id>> label="From your library" {options} chosen={chosen.map(|it| it.id)} on_choose={store.on(FormAction::ChooseBook)} />
                if let Some(id) = chosen.map(|it| it.id) {
                    <Button class="quiet" onclick={store.on(move |_| CollectionsAction::Open(id))}>{ "Puzzles and details" }</Button>
                }
            </div>
            if store.check.form.gathering(Role::Suspect, &store.shared).is_some() {
                <div class="case-gathering">
                    <p class="soft small">{ "Further books, photos and pastes join this check." }</p>
                    if let Some(puzzles) = store.check.form.last_addition(&store.shared) {
                        <Button class="quiet" onclick={store.on(|_| FormAction::TakeOutLast)}>
                            { if puzzles == 1 { "Take out the last puzzle".into() } else { format!("Take out the last {} puzzles", grouped(puzzles)) } }
                        </Button>
                    }
                    <Button class="quiet" onclick={store.on(|_| FormAction::ChooseBook(None))}>
                        { "Start again" }
                    </Button>
                </div>
            }
        }
    })
}
