//! The query of Samedoku's own link, `#/compare?p=<81 cells>&q=<81 cells>`.
//!
//! `p` is the original and `q` the suspect. A second letter adds what else is known of that side:
//! `v=1` for a variant, then `t` title, `a` author, `d` date and `s` source. Each `w` is a
//! warning from the reader of its format.
//!
//! ```
//! use samedoku_formats::own_link::{self, Side};
//! let mut original = Side::default();
//! original.details.title = Some("Salt & pepper".into());
//! let query = own_link::write_query(&original, &Side::default());
//! assert!(query.ends_with("&pt=Salt%20%26%20pepper"));
//! assert_eq!(own_link::parse_query(&query), Ok([original, Side::default()]));
//! ```

use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use serde::{Deserialize, Serialize};

use super::Details;
use samedoku_classic::{Grid, GridError};

/// One of the two puzzles of a comparison.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Side {
    /// Its givens.
    pub givens: Grid,
    /// Whether it has rules beyond the classic ones.
    pub variant: bool,
    /// Its title and the like.
    pub details: Details,
}

impl Side {
    /// Adds a file and a line to the source, so that they reach links and reports.
    #[must_use]
    pub fn found_at(mut self, file: &str, line: usize) -> Self {
        self.details.source = Some(match self.details.source {
            Some(source) => format!("{source} ({file}, line {line})"),
            None => format!("{file}, line {line}"),
        });
        self
    }
}

/// How a link is damaged.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LinkError {
    /// A grid is not 81 cells.
    #[error("the link's {side} grid is damaged: {cause}")]
    Grid {
        /// "Original" or "Suspect".
        side: &'static str,
        /// What is wrong with it.
        cause: GridError,
    },
    /// A variant flag is neither 0 nor 1.
    #[error("the link's variant flag for the {0} grid is neither 0 nor 1")]
    Flag(&'static str),
    /// A grid stands twice, with different cells.
    #[error("the link has two different {0} grids")]
    Repeated(&'static str),
}

/// What the two sides are called.
pub const NAMES: [&str; 2] = ["Original", "Suspect"];
const SIDES: [(char, &str); 2] = [('p', NAMES[0]), ('q', NAMES[1])];

/// The query for a comparison, without the `?`.
pub fn write_query(original: &Side, suspect: &Side) -> String {
    let mut query = format!("p={}&q={}", original.givens, suspect.givens);
    for ((letter, _), side) in SIDES.into_iter().zip([original, suspect]) {
        let Details { title, author, date, source } = &side.details;
        let flag = &side.variant.then(|| "1".to_owned());
        for (key, value) in [('v', flag), ('t', title), ('a', author), ('d', date), ('s', source)] {
            if let Some(value) = value {
                append(&mut query, [letter, key], value);
            }
        }
    }
    query
}

/// What to add to a query so that it keeps the warnings of both sides.
pub fn write_warnings(warnings: [&[String]; 2]) -> String {
    let mut query = String::new();
    for ((letter, _), warnings) in SIDES.into_iter().zip(warnings) {
        warnings.iter().for_each(|warning| append(&mut query, [letter, 'w'], warning));
    }
    query
}

/// The warnings that a query holds for each side.
pub fn parse_warnings(query: &str) -> [Vec<String>; 2] {
    let values = |key| query.split('&').filter_map(move |parameter| parameter.strip_prefix(key));
    ["pw=", "qw="].map(|key| values(key).map(decoded).collect())
}

fn append(query: &mut String, [letter, key]: [char; 2], value: &str) {
    query.extend(['&', letter, key, '=']);
    // Punctuation too, because mail programs cut it off the end of a link.
    query.extend(utf8_percent_encode(value, NON_ALPHANUMERIC));
}

fn decoded(value: &str) -> String {
    percent_decode_str(&value.replace('+', " ")).decode_utf8_lossy().into_owned()
}

/// The original and the suspect of a query, given without the `?`.
///
/// A missing grid is empty, and unknown parameters are ignored.
///
/// # Errors
/// If a grid or a variant flag is damaged.
pub fn parse_query(query: &str) -> Result<[Side; 2], LinkError> {
    let [original, suspect] = parse_sides(query)?;
    Ok([original.unwrap_or_default(), suspect.unwrap_or_default()])
}

/// As [`parse_query`], with `None` for a side whose grid is missing.
pub(crate) fn parse_sides(query: &str) -> Result<[Option<Side>; 2], LinkError> {
    Ok([parse_side(query, SIDES[0])?, parse_side(query, SIDES[1])?])
}

fn parse_side(
    query: &str,
    (letter, name): (char, &'static str),
) -> Result<Option<Side>, LinkError> {
    let (mut givens, mut variant, mut details) = (None, false, Details::default());
    for parameter in query.split('&') {
        let (key, value) = parameter.split_once('=').unwrap_or((parameter, ""));
        let value = decoded(value);
        match key.strip_prefix(letter) {
            Some("") if !value.is_empty() => {
                let grid = value.parse().map_err(|cause| LinkError::Grid { side: name, cause })?;
                if givens.replace(grid).is_some_and(|earlier| earlier != grid) {
                    return Err(LinkError::Repeated(name));
                }
            }
            Some("v") if value == "0" || value == "1" => variant = value == "1",
            Some("v") => return Err(LinkError::Flag(name)),
            Some("t") => details.title = Some(value),
            Some("a") => details.author = Some(value),
            Some("d") => details.date = Some(value),
            Some("s") => details.source = Some(value),
            _ => {}
        }
    }
    Ok(givens.map(|givens| Side { givens, variant, details }))
}
