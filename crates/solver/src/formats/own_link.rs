//! The query of Samedoku's own link, `#/compare?p=<81 cells>&q=<81 cells>`.
//!
//! `p` is the original and `q` the suspect. A second letter adds what else is known of that side:
//! `v=1` for a variant, then `t` title, `a` author, `d` date and `s` source. Each `w` is a
//! warning from the reader of its format.
//!
//! ```
//! use samedoku_solver::formats::own_link::{self, Side};
//! let mut original = Side::default();
//! original.details.title = Some("Salt & pepper".into());
//! let query = own_link::write_query(&original, &Side::default());
//! assert!(query.ends_with("&pt=Salt%20%26%20pepper"));
//! assert_eq!(own_link::parse_query(&query), Ok([original, Side::default()]));
//! ```

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use samedoku_classic::{Grid, GridError};
use samedoku_formats::own_link::Query;
use serde::{Deserialize, Serialize};

use super::details::Details;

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
    let query = Query::parse(query);
    ["pw", "qw"].map(|key| query.all(key).map(str::to_owned).collect())
}

fn append(query: &mut String, [letter, key]: [char; 2], value: &str) {
    query.extend(['&', letter, key, '=']);
    // Punctuation too, because mail programs cut it off the end of a link.
    query.extend(utf8_percent_encode(value, NON_ALPHANUMERIC));
}

/// The original and the suspect of a query, given without the `?`.
///
/// A missing grid is empty, and unknown parameters are ignored.
///
/// # Errors
/// If a grid or a variant flag is damaged.
pub fn parse_query(query: &str) -> Result<[Side; 2], LinkError> {
    let query = Query::parse(query);
    Ok([parse_side(&query, SIDES[0])?, parse_side(&query, SIDES[1])?])
}

fn parse_side(query: &Query, (letter, name): (char, &'static str)) -> Result<Side, LinkError> {
    let mut givens = None;
    for cells in query.all(&letter.to_string()).filter(|cells| !cells.is_empty()) {
        let grid = cells.parse().map_err(|cause| LinkError::Grid { side: name, cause })?;
        if givens.replace(grid).is_some_and(|earlier| earlier != grid) {
            return Err(LinkError::Repeated(name));
        }
    }
    let value = |key: char| query.get(&String::from_iter([letter, key]));
    let variant = match value('v') {
        None | Some("0") => false,
        Some("1") => true,
        Some(_) => return Err(LinkError::Flag(name)),
    };
    let [title, author, date, source] = ['t', 'a', 'd', 's'].map(|key| value(key).map(Into::into));
    let details = Details { title, author, date, source };
    Ok(givens.map(|givens| Side { givens, variant, details }).unwrap_or_default())
}
