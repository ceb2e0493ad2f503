use std::fmt;

use samedoku_puzzle::{Detail, Details, Origin};
use serde::Serialize;

use crate::outcome::escaped;

/// Where a puzzle stands in the input, and what is known of it.
#[derive(Serialize)]
pub struct InputPlace<'a> {
    file: &'a str,
    index: usize,
    line: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    page: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    printed_page: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    title: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    author: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    date: Option<&'a str>,
    /// Whether another puzzle starts on the same line.
    #[serde(skip)]
    shares_line: bool,
}

impl<'a> InputPlace<'a> {
    /// `index` counts the file's puzzles from 1.
    pub fn new(
        file: &'a str,
        index: usize,
        origin: &Origin,
        details: Option<&'a Details>,
        shares_line: bool,
    ) -> Self {
        let [title, author, date] =
            [Detail::Title, Detail::Author, Detail::Date].map(|detail| details?.get(detail));
        let (line, page) = (origin.line(), origin.page());
        let printed_page = origin.printed_page().map(String::from);
        Self { file, index, line, page, printed_page, title, author, date, shares_line }
    }

    /// Its title, author and date as one field of a line, if any is known.
    pub fn credits(&self) -> Option<String> {
        let known: Vec<&str> = [self.title, self.author, self.date].into_iter().flatten().collect();
        (!known.is_empty()).then(|| escaped(&known.join(" · ")).into_owned())
    }
}

/// `FILE:LINE` or `FILE:PAGE`, with `#INDEX` where that alone would not say which puzzle is meant.
impl fmt::Display for InputPlace<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        // A tab or a line break in a name would pass for the end of a field.
        write!(out, "{}:{}", escaped(self.file), self.page.unwrap_or(self.line))?;
        if self.shares_line { write!(out, "#{}", self.index) } else { Ok(()) }
    }
}
