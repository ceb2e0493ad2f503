//! Changing a book's details in a case, which needs no second run: no match rests on them.

use super::entry::{Dates, Entry, age};
use super::model::Case;
use crate::books::{Book, Books, HANDED_DOWN};
use crate::collection::{Id, Timestamp};
use crate::placed::Placed;

impl Case {
    /// Gives a book of a collection new details, from `now` on. Its puzzles take them wherever they
    /// had the earlier ones.
    pub(super) fn describe_book(&mut self, id: Id, book: &Book, now: Timestamp) {
        let Some(checked) = self.collections_mut().find(|checked| checked.id == id) else { return };
        let handed_down = |books: &Books| {
            let own = books.get(book.file.as_deref());
            let mut details = own.map(Book::handed_down).unwrap_or_default();
            details.complete_from(&checked.details);
            details
        };
        let before = handed_down(&checked.books);
        checked.books.describe(book, checked.books.next_time(book, now));
        let (after, books) = (handed_down(&checked.books), checked.books.clone());
        let is_its = |placed: &&mut Placed| {
            placed.is_in(id) && books.of(&placed.record).is_some_and(|own| own.file == book.file)
        };
        for details in self.puzzles_mut().filter(is_its).map(|it| it.record.details_mut()) {
            for (_, detail) in HANDED_DOWN {
                if details.get(detail) == before.get(detail) {
                    details.set(detail, after.get(detail).unwrap_or_default());
                }
            }
        }
    }

    pub(super) fn compare_dates(&mut self) {
        for Entry { suspect, found, .. } in &mut self.entries {
            let Some(found) = found else { continue };
            found.dates = Dates::of(&found.original, suspect);
            found.sources.sort_by_cached_key(age);
        }
    }

    /// Takes the details that were set later in another state of one of its collections.
    pub(crate) fn take_later_books(&mut self, id: Id, other: &Books) {
        let own = self.collections().find(|checked| checked.id == id);
        for book in own.map(|own| own.books.later_in(other)).unwrap_or_default() {
            self.describe_book(id, book, book.confirmed_at);
            self.compare_dates();
        }
    }
}
