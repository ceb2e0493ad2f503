//! Several readers of one file, which take its pages in turn.

use serde::{Deserialize, Serialize};

use crate::limits::WHOLE_FILE_BYTES;
use crate::pages::Book;

/// The pages that may say what a book is. One reader takes them all, and puts that together.
pub const FRONT_PAGES: usize = 4;
/// Each reader holds its own fonts and networks.
pub const MOST_READERS: usize = 8;

/// One reader's place among those of a file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Turn {
    place: usize,
    others: usize,
}

impl Turn {
    /// Its own among so many pages, from the `first` on. They are counted from 1.
    pub fn pages(self, first: usize, pages: usize) -> impl Iterator<Item = usize> {
        (first.max(1)..=pages).filter(move |&page| place_for(page, self.others + 1) == self.place)
    }
}

fn place_for(page: usize, readers: usize) -> usize {
    page.saturating_sub(FRONT_PAGES) % readers
}

/// The readers of a file. Those that have not started, or were lost, are missing.
pub struct Readers<R>(Vec<Option<R>>);

impl<R> Readers<R> {
    /// One for each core, as far as there is room for each to hold the file.
    pub fn new(cores: usize, file_bytes: usize) -> Self {
        let readers = cores.min(WHOLE_FILE_BYTES / file_bytes.max(1)).clamp(1, MOST_READERS);
        Self((0..readers).map(|_| None).collect())
    }

    /// Starts each missing reader that has pages to come, from `first` on. Gives the reader of that
    /// page, to be taken out if it is lost.
    ///
    /// # Errors
    /// That of `start`.
    pub fn on_turn<E>(
        &mut self,
        book: &Book,
        first: usize,
        mut start: impl FnMut(Turn) -> Result<R, E>,
    ) -> Result<&mut Option<R>, E> {
        let others = self.0.len() - 1;
        for (place, reader) in self.0.iter_mut().enumerate() {
            let turn = Turn { place, others };
            if reader.is_none() && turn.pages(first, book.pages().unwrap_or(first)).next().is_some()
            {
                *reader = Some(start(turn)?);
            }
        }
        Ok(&mut self.0[place_for(first, others + 1)])
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::pages::{Loss, PageEvent, PageReading};

    #[test]
    fn each_page_comes_from_its_reader_and_a_lost_one_starts_again() {
        let (mut book, mut readers) = (Book::new(None), Readers::new(3, 1000));
        let mut starts = Vec::new();
        while let Some(first) = book.next_page() {
            let start = |turn: Turn| {
                starts.push((turn.place, first));
                Ok::<_, ()>(turn.pages(first, 12))
            };
            let reader = readers.on_turn(&book, first, start).unwrap();
            if book.pages().is_none() {
                book.take(PageEvent::Opened { pages: 12 });
            } else if first == 8 {
                *reader = None;
                book.lose_page(Loss::Crash);
            } else {
                assert_eq!(reader.as_mut().unwrap().next(), Some(first));
                book.take(PageEvent::Page(PageReading::default()));
            }
        }
        assert_eq!(starts, [(0, 1), (1, 1), (2, 1), (1, 9)]);
    }
}
