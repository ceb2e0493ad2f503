//! A whole record with its place, as a case holds it.

use std::sync::Arc;

use samedoku_puzzle::{Origin, PictureReading, Puzzle, Record};
use serde::{Deserialize, Serialize};

use super::shared::StoredDetails;
use crate::collection::Home;
use crate::placed::Placed;

#[derive(Serialize, Deserialize)]
pub struct StoredPlaced {
    /// In the puzzle's own versioned encoding.
    puzzle: Vec<u8>,
    details: StoredDetails,
    origin: StoredOrigin,
    warnings: Vec<String>,
    /// The id of its collection, and its index there.
    home: Option<(u32, u32)>,
    collection: String,
}

#[derive(Serialize, Deserialize)]
enum StoredOrigin {
    Text {
        file: Option<String>,
        line: usize,
        format: String,
    },
    Page {
        file: Option<String>,
        page: usize,
        picture: Option<StoredReading>,
    },
    Typed,
    // Since format 3.
    PrintedPage {
        file: Option<String>,
        page: usize,
        printed: String,
        picture: Option<StoredReading>,
    },
}

#[derive(Serialize, Deserialize)]
struct StoredReading {
    doubts: Vec<usize>,
    checked: bool,
    cut_out: Option<Vec<u8>>,
}

impl From<&Placed> for StoredPlaced {
    fn from(Placed { record, home, collection }: &Placed) -> Self {
        Self {
            puzzle: record.puzzle().encode(),
            details: record.details().into(),
            origin: record.origin().into(),
            warnings: record.reader_warnings().into(),
            home: home.map(|home| (home.collection, home.index as u32)),
            collection: collection.clone(),
        }
    }
}

impl StoredPlaced {
    /// `None` if it is damaged.
    pub fn checked(self) -> Option<Placed> {
        let puzzle = Puzzle::decode(&self.puzzle).ok()?;
        let mut record = Record::new(puzzle, self.origin.into()).with_details(self.details.into());
        self.warnings.iter().for_each(|warning| record.restore_warning(warning));
        let home = self.home.map(|(collection, index)| Home { collection, index: index as usize });
        Some(Placed { record, home, collection: self.collection })
    }
}

impl From<&Origin> for StoredOrigin {
    fn from(origin: &Origin) -> Self {
        let file = origin.file().map(String::from);
        let picture =
            origin.picture().map(|PictureReading { doubts, checked, cut_out }| StoredReading {
                doubts: doubts.clone(),
                checked: *checked,
                cut_out: cut_out.as_deref().map(Vec::from),
            });
        match origin {
            Origin::Text { line, format, .. } => {
                Self::Text { file, line: *line, format: format.to_string() }
            }
            Origin::Page { page, printed: Some(printed), .. } => {
                Self::PrintedPage { file, page: *page, printed: printed.to_string(), picture }
            }
            Origin::Page { page, .. } => Self::Page { file, page: *page, picture },
            _ => Self::Typed,
        }
    }
}

impl From<StoredOrigin> for Origin {
    fn from(stored: StoredOrigin) -> Self {
        let on_page = |file: Option<String>, page, printed, picture: Option<StoredReading>| {
            let picture = picture.map(|StoredReading { doubts, checked, cut_out }| {
                Box::new(PictureReading { doubts, checked, cut_out: cut_out.map(Arc::from) })
            });
            Self::Page { file: file.map(Arc::from), page, printed, picture }
        };
        match stored {
            StoredOrigin::Text { file, line, format } => {
                Self::Text { file: file.map(Arc::from), line, format: format.into() }
            }
            StoredOrigin::Page { file, page, picture } => on_page(file, page, None, picture),
            StoredOrigin::PrintedPage { file, page, printed, picture } => {
                on_page(file, page, Some(printed.into()), picture)
            }
            StoredOrigin::Typed => Self::Typed,
        }
    }
}
