//! A puzzle in the words that the page and the report show.

use samedoku_solver::formats::Details;
use samedoku_solver::formats::own_link::Side;
use samedoku_solver::sudoku::Grid;
use samedoku_solver::wording::grouped;
use serde::{Deserialize, Serialize};

use super::Selection;
use super::stored::chunk::{Aside, Entry};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Card {
    pub grid: Grid,
    /// The cells in which it differs from its match.
    pub marked: Vec<usize>,
    pub title: String,
    /// Who made it, and where it came from.
    pub lines: Vec<String>,
    /// Why it is set aside, if it is.
    pub aside: Option<String>,
}

/// A puzzle with its place in the library. A lone query has none.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Located {
    pub entry: Entry,
    /// Its collection's name, and its number there, counted from 1.
    pub home: Option<(String, usize)>,
}

impl Located {
    pub fn title(&self) -> String {
        match (&self.entry.side.details.title, &self.home) {
            (Some(title), _) => title.clone(),
            (None, Some((_, number))) => format!("Puzzle {}", grouped(*number)),
            (None, None) => "Your puzzle".into(),
        }
    }

    /// Its file and line, after its collection unless that is named after the file.
    fn origin(&self) -> Option<String> {
        let (collection, _) = self.home.as_ref()?;
        let Entry { file, line, .. } = &self.entry;
        let line = grouped(*line);
        Some(match file.as_str() {
            "" => format!("{collection}, line {line}"),
            file if stem(file) == collection => format!("{file}, line {line}"),
            file => format!("{collection}: {file}, line {line}"),
        })
    }

    pub fn card(&self, marked: Vec<usize>) -> Card {
        let side = &self.entry.side;
        let Details { author, date, source, .. } = side.details.clone();
        let lines = [author, date, source, self.origin()].into_iter().flatten().collect();
        let aside = Aside::of(side).map(|aside| match aside {
            Aside::Variant => "Variant".into(),
            Aside::Sparse => "Under 17 givens".into(),
        });
        Card { grid: side.givens, marked, title: self.title(), lines, aside }
    }

    /// The puzzle as Compare takes it, with its origin for a source.
    pub fn side(&self) -> Side {
        let mut side = self.entry.side.clone();
        side.details.title = side.details.title.or(self.home.is_some().then(|| self.title()));
        side.details.source = joined(side.details.source, self.origin());
        side
    }
}

impl Selection {
    pub(super) fn is_everything(&self) -> bool {
        !self.only_set_aside && self.words.trim().is_empty()
    }

    /// `number` counts the collection's puzzles from 1.
    pub(super) fn holds(&self, number: usize, entry: &Entry) -> bool {
        let words = self.words.trim().as_bytes();
        let has_words = |text: &String| {
            text.as_bytes().windows(words.len()).any(|part| part.eq_ignore_ascii_case(words))
        };
        let Details { title, author, date, source } = &entry.side.details;
        let mut texts = [title, author, date, source].into_iter().flatten().chain([&entry.file]);
        (!self.only_set_aside || Aside::of(&entry.side).is_some())
            && (words.is_empty() || self.words.trim().parse() == Ok(number) || texts.any(has_words))
    }
}

/// A file's name without its extension.
pub fn stem(file: &str) -> &str {
    file.rsplit_once('.').map(|(stem, _)| stem).filter(|stem| !stem.is_empty()).unwrap_or(file)
}

fn joined(one: Option<String>, other: Option<String>) -> Option<String> {
    match (one, other) {
        (Some(one), Some(other)) => Some(format!("{one} · {other}")),
        (one, other) => one.or(other),
    }
}

#[cfg(test)]
mod tests {
    use super::super::stored::chunk::tests::numbered_entry;
    use super::*;

    #[test]
    fn compare_gets_a_title_and_a_source_for_a_bare_puzzle() {
        let at = |name: &str| Located { entry: numbered_entry(1233), home: Some((name.into(), 7)) };
        let details = at("Archive").side().details;
        assert_eq!(details.title.as_deref(), Some("Puzzle 7"));
        assert_eq!(details.source.as_deref(), Some("Archive: 0.txt, line 1,234"));
        assert_eq!(at("0").card(Vec::new()).lines, ["0.txt, line 1,234"]);
    }

    #[test]
    fn a_selection_looks_at_details_and_files() {
        let selected = |words: &str, only_set_aside| {
            let selection = Selection { words: words.into(), only_set_aside, first: 0 };
            [5, 20, 300, 3020].map(|n| selection.holds(n + 7000, &numbered_entry(n)))
        };
        assert_eq!(selected(" № 3", false), [false, false, true, false]);
        assert_eq!(selected("1.TXT", false), [false, false, false, true]);
        assert_eq!(selected("7020", false), [false, true, false, false]);
        assert_eq!(selected("", true), [true, false, true, false]);
    }
}
