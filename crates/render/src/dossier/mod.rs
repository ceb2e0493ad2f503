//! The dossier: a whole case as one HTML file that can be checked without Samedoku.

mod books;
pub(crate) mod citing;
mod exhibit;
mod front;
mod index;
mod method;
mod picture;
mod selection;
pub(crate) mod steps;

use maud::{Markup, html};
use samedoku_library::Placed;
use samedoku_library::case::{Bibliography, Case, Entry, Overview};
use samedoku_puzzle::{Both, Detail, Details, Role};
use samedoku_solver::wording::counted;

pub(crate) use self::books::details as book_details;
pub use self::citing::is_local;
pub use self::selection::Exhibits;
use crate::report::document;

/// How its title begins, by which it is known again.
pub(crate) const TITLE: &str = "Dossier: ";
pub(crate) const STYLE: &str = concat!(include_str!("dossier.css"), include_str!("front.css"));

/// A case, with all that its dossier's parts share. Dismissed matches are counted and left out.
pub struct Dossier<'a> {
    pub(crate) case: &'a Case,
    pub(crate) overview: Overview,
    pub(crate) books: Bibliography,
    pub(crate) exhibits: Exhibits,
    app_address: &'a str,
}

impl<'a> Dossier<'a> {
    /// Its links lead to the app at `app_address`.
    pub fn new(case: &'a Case, app_address: &'a str) -> Self {
        let (overview, books) = (Overview::of(case), Bibliography::of(case));
        Self { case, overview, books, exhibits: Exhibits::of(case), app_address }
    }

    /// What it is about: the name of the case, or the titles of the books that it accuses. The case
    /// may be named after a book with no copy, and that must not head a complaint.
    pub fn subject(&self) -> String {
        let (all, accused) = (self.books.all(Role::Suspect), self.books.with_copies(Role::Suspect));
        match (all, &accused[..]) {
            ([only], _) | (_, &[only]) => only.title.clone(),
            (_, [first, more @ ..]) if accused.len() < all.len() => {
                format!("{} and {}", first.title, counted(more.len(), "more book", "more books"))
            }
            _ => self.case.name.clone(),
        }
    }

    /// The whole file.
    pub fn html(&self) -> String {
        let body = html! {
            (front::page(self))
            (books::section(self))
            @if !self.exhibits.all.is_empty() {
                section.exhibits {
                    @for (number, entry) in self.in_full() { (exhibit::of(self, number, entry)) }
                }
            }
            (index::section(self))
            (method::section(self))
        };
        document(&[TITLE, &self.subject()].concat(), STYLE, body)
    }

    /// Its first page, as the address of a picture that a browser can draw.
    pub fn first_page(&self) -> String {
        picture::address(&front::page(self))
    }

    /// The link of an exhibit. It names each puzzle's book, so that a reply can.
    fn link(&self, pair: Both<&Placed>, words: &str) -> Markup {
        let named = Both::from_fn(|role| {
            let mut placed = pair[role].clone();
            if let Some(book) = self.books.book_of(role, &placed) {
                let title = Details::default().with(Detail::Source, &book.title);
                placed.record.details_mut().complete_from(&title);
            }
            placed
        });
        citing::link(self.app_address, named.as_ref(), words)
    }

    /// The exhibits that are shown in full, each after its number.
    pub(crate) fn in_full(&self) -> impl Iterator<Item = (usize, &'a Entry)> {
        (1..).zip(self.exhibits.in_full().iter().map(|&entry| &self.case.entries[entry]))
    }
}
