use samedoku_formats::import::{Place, Skip};
use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};

use crate::matching::InputPlace;
use crate::outcome::escaped;

/// A place as a check prints it. It outlasts its file, so that `--merge` prints the same.
#[derive(Clone, Serialize, Deserialize)]
pub struct Cited {
    pub json: Box<RawValue>,
    pub text: String,
    pub credits: Option<String>,
}

/// A skipped item is not one of its file's puzzles, so it has no index.
#[derive(Serialize)]
struct SkippedPlace<'a> {
    file: &'a str,
    index: Option<usize>,
    line: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    page: Option<usize>,
}

impl Cited {
    pub fn of_puzzle(place: &InputPlace) -> Self {
        Self { json: raw(place), text: place.to_string(), credits: place.credits() }
    }

    pub fn of_skip(skip: &Skip) -> Self {
        let (line, page) = match skip.place {
            Place::File => (1, None),
            Place::Text { line, .. } => (line, None),
            Place::Page(page) => (1, Some(page)),
        };
        let file = skip.file.as_deref().unwrap_or("-");
        let json = raw(&SkippedPlace { file, index: None, line, page });
        Self { json, text: format!("{}:{}", escaped(file), page.unwrap_or(line)), credits: None }
    }
}

fn raw(place: &impl Serialize) -> Box<RawValue> {
    to_raw_value(place).expect("a place is plain data")
}
