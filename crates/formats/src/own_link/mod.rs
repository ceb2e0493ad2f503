//! The queries of Samedoku's own links, which carry whole records.
//!
//! `#/compare?p=<givens>&q=<givens>` compares the original `p` with the suspect `q`, and
//! `#/library?find=<givens>` looks for one puzzle. Further parameters add what else is known of
//! each; docs/stored-data.md lists them.
//!
//! ```
//! use samedoku_formats::own_link::{self, Query};
//! use samedoku_puzzle::{Both, Detail, Record};
//! let mut pair = Both::<Record>::default();
//! pair.original.details_mut().set(Detail::Title, "Salt & pepper");
//! let query = own_link::write_pair(pair.as_ref()).to_string();
//! assert!(query.ends_with("&pt=Salt%20%26%20pepper"));
//! assert_eq!(own_link::read_pair(&Query::parse(&query)).unwrap().transpose(), Some(pair));
//! ```

mod fields;
mod query;
mod sending;
mod wrapping;

use samedoku_puzzle::{Both, Puzzle, Record, Role};

use fields::Subject;
pub use fields::{Damage, LinkError, NAME};
pub use query::Query;
pub use sending::as_written;
pub use wrapping::{LONGEST_WRAPPED, rejoined, unwrapped};

/// A link that compares two puzzles in the app at `app_address`. It is meant to be sent or printed,
/// so its blanks are zeros, which no program takes for punctuation.
pub fn compare_link(app_address: &str, pair: Both<&Record>) -> String {
    let mut query = write_pair(pair);
    for role in Role::ALL {
        Subject::Compared(role).write_blanks_as_zeros(&mut query);
    }
    format!("{app_address}#/compare?{query}")
}

/// A link that holds all of one puzzle, and looks for it in the app at `app_address`.
pub fn puzzle_link(app_address: &str, puzzle: &Puzzle) -> String {
    let mut query = write_find(&puzzle.clone().into(), Role::Suspect);
    Subject::Sought.write_blanks_as_zeros(&mut query);
    format!("{app_address}#/library?{query}")
}

/// The query of a comparison. All clues come before the givens, so that a link which is cut short
/// cannot pass for another puzzle.
pub fn write_pair(pair: Both<&Record>) -> Query {
    let mut query = Query::default();
    for role in Role::ALL {
        Subject::Compared(role).write_clues(pair[role].puzzle(), &mut query);
    }
    for role in Role::ALL {
        Subject::Compared(role).write_givens(pair[role].puzzle(), &mut query);
    }
    for role in Role::ALL {
        Subject::Compared(role).write_rest(pair[role], &mut query);
    }
    query
}

/// The records of a comparison, with `None` for one that the query leaves out. Unknown parameters
/// are ignored. A link that has lost only its trailing blanks is read, with a warning.
///
/// # Errors
/// If a puzzle is damaged.
pub fn read_pair(query: &Query) -> Result<Both<Option<Record>>, LinkError> {
    let [original, suspect] = Role::ALL.map(|role| Subject::Compared(role).read(query));
    Ok(Both::new(original?, suspect?))
}

/// Whether a query names either grid of a comparison, if only to leave it empty.
pub fn names_a_grid(query: &Query) -> bool {
    Role::ALL.into_iter().any(|role| Subject::Compared(role).is_named(query))
}

/// The query that looks for a puzzle in the library, where it plays `role`.
pub fn write_find(record: &Record, role: Role) -> Query {
    let mut query = Query::default();
    Subject::Sought.write_clues(record.puzzle(), &mut query);
    Subject::Sought.write_givens(record.puzzle(), &mut query);
    Subject::Sought.write_rest(record, &mut query);
    if role == Role::Original {
        query.push("role", "original");
    }
    query
}

/// The puzzle that a query looks for, if any, and its role.
///
/// # Errors
/// If the puzzle is damaged.
pub fn read_find(query: &Query) -> Result<Option<(Record, Role)>, LinkError> {
    let role = if query.get("role") == Some("original") { Role::Original } else { Role::Suspect };
    Ok(Subject::Sought.read(query)?.map(|record| (record, role)))
}

/// The records of a link to either page, given from its `#` on. Any other link has none.
pub(crate) fn read_records(fragment: &str) -> Result<Vec<Record>, LinkError> {
    let Some((page, query)) = fragment.split_once('?') else { return Ok(Vec::new()) };
    let query = || Query::parse(&as_written(query));
    Ok(match page {
        "#/compare" => read_pair(&query())?.iter().flatten().cloned().collect(),
        "#/library" => read_find(&query())?.into_iter().map(|(record, _)| record).collect(),
        _ => Vec::new(),
    })
}
