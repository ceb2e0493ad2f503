//! The forms for a collection's name and details, and for those of one book or one puzzle.

use samedoku_formats::limits::DETAIL_CHARACTERS;
use samedoku_library::Id;
use samedoku_puzzle::{Detail, Details};
use samedoku_solver::wording::grouped;
use yew::prelude::*;

use super::book_fields::BookFields;
use super::parts::{NameField, Store, on_input, on_submit};
use crate::components::button::Button;
use crate::state::library::{CollectionsAction, Editing, FocusTarget};

const SHARED_DETAILS: [Detail; 3] = [Detail::Author, Detail::Date, Detail::Source];

#[derive(Properties, PartialEq)]
pub struct Props {
    pub store: Store,
    pub collection: Id,
    pub editing: Editing,
}

#[component]
pub fn EditForm(Props { store, collection, editing }: &Props) -> Html {
    html! {
        <form class="library-edit" onsubmit={on_submit(store, || CollectionsAction::SaveEdit)}>
            { match editing {
                Editing::Name(name) => html! { <NameField on_type={store.on(CollectionsAction::NameTyped)} name={name.clone()} /> },
                Editing::CollectionDetails(form) => html! {
                    <>
                        <p>{ "For every puzzle of this collection that has none of its own" }</p>
                        { fields(store, &SHARED_DETAILS, &form.shown) }
                    </>
                },
                Editing::Book(book) => html! {
                    <BookFields id={FocusTarget::FirstField.id()} book={(**book).clone()} on_change={store.on(CollectionsAction::BookTyped)} />
                },
                Editing::Puzzle(home, form) => html! {
                    <>
                        <p>{ format!("The details of puzzle {}", grouped(home.index + 1)) }</p>
                        { fields(store, &Detail::ALL, &form.shown) }
                    </>
                },
            } }
            <div class="toolbar">
                <button class="primary">{ "Save" }</button>
                <Button onclick={store.on(|_| CollectionsAction::CancelEdit)}>{ "Cancel" }</Button>
                if store.collections.unsaved_edit(*collection, editing).is_some() {
                    <span class="soft small">{ "Not saved yet" }</span>
                }
            </div>
        </form>
    }
}

fn fields(store: &Store, shown: &[Detail], details: &Details) -> Html {
    html! {
        for (position, &detail) in shown.iter().enumerate() {
            <label class="field">
                <span>{ detail.label() }</span>
                <input
                    id={(position == 0).then(|| FocusTarget::FirstField.id())}
                    type="text"
                    maxlength={DETAIL_CHARACTERS.to_string()}
                    value={details.get(detail).unwrap_or_default().to_owned()}
                    oninput={on_input(store, move |text| CollectionsAction::DetailTyped(detail, text))}
                />
            </label>
        }
    }
}
