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
        /// The number that the book gives the page, if it gives one: "12", "iv".
        printed: Option<Arc<String>>,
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

    /// The number that the book itself gives the page.
    pub fn printed_page(&self) -> Option<&str> {
        if let Self::Page { printed: Some(printed), .. } = self { Some(printed) } else { None }
    }

    /// What follows a cited page: " (printed as 12)", or nothing where the book's number agrees.
    pub fn printed_aside(&self) -> String {
        let differs = |printed: &&str| printed.parse().ok() != self.page();
        let printed = self.printed_page().filter(differs);
        printed.map(|printed| format!(" (printed as {printed})")).unwrap_or_default()
    }

    /// The page, as people are told it. A picture that is a file of its own has none.
    pub fn cited_page(&self) -> Option<usize> {
        let is_pdf = self.picture().is_none() || self.file().is_some_and(is_pdf_name);
        self.page().filter(|&page| is_pdf || page > 1)
    }

    /// Where it is in its file, for people: "page 4", "line 12". Nowhere, for a whole picture.
    pub fn position(&self) -> Option<(&'static str, usize)> {
        match self.page() {
            Some(_) => Some(("page", self.cited_page()?)),
            None => Some(("line", self.line())),
        }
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
        Some(match self.position() {
            Some((unit, number)) => format!("{file}, {unit} {number}{}", self.printed_aside()),
            None => file.into(),
        })
    }
}

/// Whether a file is named as a PDF. Nothing else that is kept tells a scanned page from a photo.
pub fn is_pdf_name(file: &str) -> bool {
    file.rsplit_once('.').is_some_and(|(_, extension)| extension.eq_ignore_ascii_case("pdf"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_scanned_page_has_a_number_and_a_photo_has_none() {
        let place = |file: &str, page| {
            Origin::Page {
                file: Some(file.into()),
                page,
                printed: None,
                picture: Some(Box::default()),
            }
            .place()
        };
        assert_eq!(place("x.jpg", 1).unwrap(), "x.jpg");
        assert_eq!(place("scan.PDF", 1).unwrap(), "scan.PDF, page 1");
        assert_eq!(place("scan", 2).unwrap(), "scan, page 2");
    }

    #[test]
    fn the_printed_page_is_cited_where_it_differs() {
        let place = |printed: &str| {
            let (file, printed) = (Some("a.pdf".into()), Some(Arc::new(printed.into())));
            Origin::Page { file, printed, page: 3, picture: None }.place().unwrap()
        };
        assert_eq!(place("iv"), "a.pdf, page 3 (printed as iv)");
        assert_eq!(place("3"), "a.pdf, page 3");
    }
}
