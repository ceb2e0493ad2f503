use serde::{Deserialize, Serialize};

/// One thing that can be known about a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Detail {
    /// Its title.
    Title,
    /// Who set it.
    Author,
    /// Its date, as written.
    Date,
    /// Where it appeared.
    Source,
}

impl Detail {
    /// All of them, in the order in which they are shown.
    pub const ALL: [Self; 4] = [Self::Title, Self::Author, Self::Date, Self::Source];

    /// Its name in a form or a table.
    pub fn label(self) -> &'static str {
        match self {
            Self::Title => "Title",
            Self::Author => "Author",
            Self::Date => "Date",
            Self::Source => "Source",
        }
    }
}

/// A puzzle's title, author, date and source, in the words of its input or of the user.
///
/// Most puzzles of a long list have none, and then this is one empty pointer.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Details(Option<Box<[String; Detail::ALL.len()]>>);

impl Details {
    /// One detail, if it is known.
    pub fn get(&self, detail: Detail) -> Option<&str> {
        Some(self.0.as_ref()?[detail as usize].as_str()).filter(|text| !text.is_empty())
    }

    /// Replaces one detail. Empty text makes it unknown.
    pub fn set(&mut self, detail: Detail, text: impl Into<String>) {
        let all = self.0.get_or_insert_default();
        all[detail as usize] = text.into();
        if all.iter().all(String::is_empty) {
            self.0 = None;
        }
    }

    /// As [`Details::set`], by value.
    #[must_use]
    pub fn with(mut self, detail: Detail, text: impl Into<String>) -> Self {
        self.set(detail, text);
        self
    }

    /// The known details, in order.
    pub fn iter(&self) -> impl Iterator<Item = (Detail, &str)> {
        Detail::ALL.into_iter().filter_map(|detail| Some((detail, self.get(detail)?)))
    }

    /// Whether nothing is known.
    pub fn is_empty(&self) -> bool {
        self.0.is_none()
    }

    /// Takes from `other` what is not yet known.
    pub fn complete_from(&mut self, other: &Self) {
        for (detail, text) in other.iter() {
            if self.get(detail).is_none() {
                self.set(detail, text);
            }
        }
    }
}
