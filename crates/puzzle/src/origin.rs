use std::borrow::Cow;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

/// Where a puzzle was read.
///
/// A `file` is a path as the user knows it, with its folders and any file or sheet inside it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Origin {
    /// In text, a link or a table.
    Text {
        /// The file, unless the text was pasted.
        file: Option<Arc<str>>,
        /// The line on which it starts, counted from 1.
        line: usize,
        /// The name of its format, for people: "Nine-line grid", "SudokuPad link".
        format: Cow<'static, str>,
    },
    /// On a page of a PDF, or in a picture.
    Page {
        /// The file, unless the picture was pasted.
        file: Option<Arc<str>>,
        /// The page, counted from 1. A picture is one page.
        page: usize,
        /// Present where the digits were recognised from pixels, and not taken from a PDF's text.
        picture: Option<Box<PictureReading>>,
    },
    /// Typed in the app, or brought by a link to it.
    #[default]
    Typed,
}

/// What a person needs in order to check a puzzle that was recognised from pixels.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PictureReading {
    /// The cells that may be misread, counted from 0, row by row.
    pub doubts: Vec<usize>,
    /// Whether a person has compared the grid with the picture.
    pub checked: bool,
    /// The straightened grid as a JPEG file, where it was kept.
    pub cut_out: Option<Arc<[u8]>>,
}

impl Origin {
    /// The file, if there was one.
    pub fn file(&self) -> Option<&str> {
        match self {
            Self::Text { file, .. } | Self::Page { file, .. } => file.as_deref(),
            Self::Typed => None,
        }
    }

    /// The line, which is 1 where there are no lines.
    pub fn line(&self) -> usize {
        if let Self::Text { line, .. } = self { *line } else { 1 }
    }

    /// The page of a PDF or picture.
    pub fn page(&self) -> Option<usize> {
        if let Self::Page { page, .. } = self { Some(*page) } else { None }
    }

    /// How it was recognised, if it was read from pixels.
    pub fn picture(&self) -> Option<&PictureReading> {
        if let Self::Page { picture, .. } = self { picture.as_deref() } else { None }
    }

    /// The name of its format, for people.
    pub fn format(&self) -> Option<&str> {
        match self {
            Self::Text { format, .. } => Some(format),
            Self::Page { picture: Some(_), .. } => Some("Picture"),
            Self::Page { picture: None, .. } => Some("PDF"),
            Self::Typed => None,
        }
    }

    /// The place for a person to look: "book.pdf, page 4". A paste has none.
    pub fn place(&self) -> Option<String> {
        let file = self.file()?;
        Some(match self.page() {
            Some(page) => format!("{file}, page {page}"),
            None => format!("{file}, line {}", self.line()),
        })
    }
}
