//! The books of a case: a line for each, their running orders, and the forms for their details.

use samedoku_library::case::{Bibliography, Case, Change, CitedBook};
use samedoku_puzzle::Role;
use samedoku_workers::library::Patterns;
use yew::prelude::*;

use super::props::CaseProps;
use crate::components::button::Button;
use crate::components::file_button::FileButton;
use crate::components::svg::Svg;
use crate::components::user_text::UserText;
use crate::pages::library::book_fields::{BookFields, BookLine};
use crate::pages::library::parts::{Store, on_submit};
use crate::state::library::{CaseAction, CaseDialog, CollectionsAction};

#[component]
pub fn CaseBooks(CaseProps { store, case }: &CaseProps) -> Html {
    let (books, id) = (Bibliography::of(case), case.book.id);
    let Patterns { shared, orders, one_disguise } = Patterns::clone(&store.case.patterns);
    let mut listed = books.all(Role::Suspect).iter().chain(books.with_copies(Role::Original));
    let has_suggestions = listed.any(|it| {
        it.book.file.is_some() && !it.book.is_confirmed() && !it.book.credits().is_empty()
    });
    html! {
        <div class="case-books">
            <ul class="book-lines" aria-label="Their books">
                for cited in books.all(Role::Suspect) {
                    <li><BookLine title={cited.title.clone()} book={cited.book.clone()} tally={cited.tally()} /></li>
                }
            </ul>
            for sentence in shared {
                <p><UserText text={sentence} /></p>
            }
            if has_suggestions {
                <p class="soft small">{ "The files suggest these names and dates. They count once you confirm them." }</p>
            }
            <div class="toolbar">
                <Button class="quiet" onclick={store.on(|_| CaseAction::SetDialog(Some(CaseDialog::Books)))}>{ "Titles and dates" }</Button>
                if store.shared.collection(id).is_some() {
                    <FileButton class="quiet" multiple=true on_files={store.on(move |files| CollectionsAction::FilesChosenFor(id, files))}>
                        { "Add another of their books" }
                    </FileButton>
                }
            </div>
            for (sentences, markup) in orders {
                <figure class="stack">
                    <figcaption><UserText text={sentences.unwrap_or("A line joins each puzzle to its copy.".into())} /></figcaption>
                    <Svg {markup} />
                </figure>
            }
            if let Some(sentences) = one_disguise {
                <p>{ sentences }</p>
            }
        </div>
    }
}

/// The forms for some books of one side. All but the first `unfolded` start folded.
pub fn book_forms(
    store: &Store,
    heading: &'static str,
    books: &[&CitedBook],
    unfolded: usize,
) -> Html {
    let form = |(place, cited): (usize, &&CitedBook)| {
        let id = cited.collection;
        let on_change = store.on(move |book| CaseAction::Change(Change::Book(id, book)));
        let fields = html! { <BookFields book={cited.book.clone()} {on_change} /> };
        html! {
            if books.len() == 1 {
                { fields }
            } else {
                <details open={place < unfolded}>
                    <summary><BookLine title={cited.title.clone()} book={cited.book.clone()} /></summary>
                    { fields }
                </details>
            }
        }
    };
    html! {
        if !books.is_empty() {
            <fieldset class="case-book-forms">
                <legend>{ heading }</legend>
                { for books.iter().enumerate().map(form) }
            </fieldset>
        }
    }
}

pub fn details_form(store: &Store, case: &Case) -> Html {
    let books = Bibliography::of(case);
    let (yours, theirs) =
        (books.with_copies(Role::Original), Vec::from_iter(books.all(Role::Suspect)));
    let shown = Vec::from_iter(yours.iter().chain(&theirs).map(|&book| book.clone()));
    html! {
        <form class="stack" onsubmit={on_submit(store, move || CaseAction::ConfirmBooks(shown.clone()))}>
            <div class="case-columns">{ book_forms(store, "Yours", &yours, 1) }{ book_forms(store, "Theirs", &theirs, 1) }</div>
            <div class="toolbar"><button class="primary">{ "These are right" }</button></div>
        </form>
    }
}
