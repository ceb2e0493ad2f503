//! The details of one book: as a line, and as fields.

use samedoku_formats::imprint::{BookDetail, Imprint};
use samedoku_formats::limits::DETAIL_CHARACTERS;
use samedoku_library::Book;
use samedoku_solver::wording::counted;
use yew::prelude::*;

use super::parts::Tick;
use crate::browser::events::value_of;
use crate::components::user_text::UserText;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub book: Book,
    pub on_change: Callback<Box<Book>>,
    /// For its first field.
    #[prop_or_default]
    pub id: Option<AttrValue>,
}

#[component]
pub fn BookFields(Props { book, on_change, id }: &Props) -> Html {
    let with = |book: &Book, imprint: Imprint| Box::new(Book { imprint, ..book.clone() });
    let field = |detail: BookDetail| {
        let before = book.clone();
        let oninput = on_change.reform(move |event: InputEvent| {
            let mut imprint = before.imprint.clone();
            imprint.set(detail, &value_of(&event));
            with(&before, imprint)
        });
        html! {
            <label class="field">
                <span>{ detail.label() }</span>
                <input
                    id={id.clone().filter(|_| detail == BookDetail::Title)}
                    type="text"
                    maxlength={DETAIL_CHARACTERS.to_string()}
                    placeholder={example(detail)}
                    value={book.imprint.typed(detail).to_owned()}
                    {oninput}
                />
            </label>
        }
    };
    let mut toggled = book.imprint.clone();
    toggled.is_preview = !toggled.is_preview;
    let toggled = with(book, toggled);
    html! {
        <div class="book-fields">
            if let Some(file) = book.file.clone() {
                <p class="soft small">{ "From " }<UserText text={file} />{ ". Check each detail, above all the date." }</p>
            }
            { for BookDetail::ALL.map(field) }
            <Tick checked={book.imprint.is_preview} onchange={on_change.reform(move |_| toggled.clone())}>
                { "This is only a preview: a sample of the book" }
            </Tick>
        </div>
    }
}

fn example(detail: BookDetail) -> Option<&'static str> {
    match detail {
        BookDetail::Date => Some("Such as 4 March 2021"),
        BookDetail::Archived => Some("web.archive.org/…"),
        _ => None,
    }
}

#[derive(Properties, PartialEq)]
pub struct LineProps {
    pub book: Book,
    pub title: AttrValue,
    /// Stands in the place of the number of its puzzles.
    #[prop_or_default]
    pub tally: Option<String>,
}

#[component]
pub fn BookLine(LineProps { book, title, tally }: &LineProps) -> Html {
    let sample = if book.imprint.is_preview { "A sample of " } else { "" };
    let size = || sample.to_owned() + &counted(book.puzzles, "puzzle", "puzzles");
    html! {
        <p class="book-line">
            <strong><UserText text={title} /></strong>
            <span class="soft small">
                { tally.clone().unwrap_or_else(size) }
                for text in book.credits() {
                    { " · " }<UserText text={text.to_owned()} />
                }
            </span>
        </p>
    }
}
