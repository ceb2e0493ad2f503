//! Solo, of Simon Tatham's collection: game ids such as `3x3:c8c1a…`, alone or in a link.

use super::format::Format;
use crate::cause::Cause;
use crate::cells::grid_of;
use crate::found::{self, Found, Item};
use crate::link::{Link, unescaped};

pub(super) const FORMAT: Format = Format { link: Some(read_link), line: Some(read_id), ..Format::NONE };

fn read_link(link: &Link) -> Found {
    let fragment = link.rest.split_once('#').filter(|_| link.path().ends_with("solo.html"));
    let id = fragment.and_then(|(_, id)| id.split_whitespace().next());
    id.map(|id| read_id(&unescaped(id))).unwrap_or_default()
}

/// An id is the grid's parameters, a colon and its description.
pub fn read_id(id: &str) -> Found {
    let is_description = |text: &str| {
        text.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'_' | b','))
            && text.bytes().any(|byte| byte.is_ascii_lowercase())
    };
    let parts = id.strip_prefix("3x3").or(id.starts_with("9j").then(|| &id[1..])).and_then(|rest| rest.split_once(':'));
    Found::from_iter(parts.filter(|(_, text)| is_description(text)).map(|(options, text)| read(options, text)))
}

/// A letter is a run of blanks. Regions and cages follow a comma.
fn read(options: &str, description: &str) -> Item {
    let (givens, shapes) = description.split_once(',').unwrap_or((description, ""));
    let mut cells = Vec::new();
    for symbol in givens.bytes().take(1000) {
        match symbol {
            b'a'..=b'z' => cells.resize(cells.len() + usize::from(symbol - b'a') + 1, 0),
            b'1'..=b'9' => cells.push(symbol - b'0'),
            b'_' => {}
            _ => return Err(Cause::Stray(symbol.into())),
        }
    }
    let mut record = found::record(grid_of(&cells)?, "Solo game");
    // The difficulty comes last, after a `d`, and may be an `x` too.
    let has_diagonals = options.split('d').next().is_some_and(|options| options.contains('x'));
    found::mark_unread_clues(&mut record, has_diagonals || !shapes.is_empty());
    Ok(record)
}
