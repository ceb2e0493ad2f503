//! puzz.link and the other pzprjs sites: `…/p?sudoku/9/9/…`.

use samedoku_classic::CELLS;

use super::format::Format;
use crate::cause::Cause;
use crate::cells::grid_of;
use crate::codecs::packed;
use crate::found::{self, Found, Item};
use crate::link::{Link, first_word, unescaped};

const HOSTS: [&str; 3] = ["puzz.link", "pzv.jp", "pzprxs.vercel.app"];

pub(super) const FORMAT: Format = Format { link: Some(read_link), ..Format::NONE };

fn read_link(link: &Link) -> Found {
    let Some((_, query)) = first_word(link.rest).split_once('?') else { return Found::new() };
    let query = unescaped(query.split(['&', '#']).next().unwrap_or_default());
    let Some((kind, data)) = query.split_once('/') else { return Found::new() };
    match kind {
        "sudoku" | "sudoku_edit" => vec![read(data.trim_end_matches(['=', '/']))],
        _ if HOSTS.iter().any(|host| link.is_on(host)) => {
            vec![Err(Cause::malformed("this puzz.link puzzle is not a Sudoku"))]
        }
        _ => Found::new(),
    }
}

fn read(data: &str) -> Item {
    // The site adds `v:/` when its setter has declared a variant.
    let (variant, data) = data.strip_prefix("v:/").map_or((false, data), |data| (true, data));
    let mut parts = data.splitn(3, '/');
    let mut size = || parts.next().and_then(|size| size.parse().ok()).ok_or(Cause::BrokenLink);
    let (columns, rows) = (size()?, size()?);
    if (rows, columns) != (9, 9) {
        return Err(Cause::Size { rows, columns });
    }
    let mut cells = Vec::new();
    for symbol in parts.next().unwrap_or_default().chars() {
        match symbol {
            '.' if cells.len() == CELLS => break,
            _ if cells.len() >= CELLS => return Err(packed::too_long()),
            '1'..='9' => cells.push(symbol as u8 - b'0'),
            'g'..='z' => cells.resize(cells.len() + usize::from(symbol as u8 - b'f'), 0),
            '.' => return Err(Cause::malformed("a clue is a question mark, not a digit")),
            _ => return Err(Cause::Stray(symbol)),
        }
    }
    // The format lets the last blanks go unsaid, but the site itself writes them.
    let unsaid = CELLS.saturating_sub(cells.len());
    cells.resize(cells.len() + unsaid, 0);
    let mut record = found::record(grid_of(&cells)?, "puzz.link link");
    found::mark_unread_clues(&mut record, variant);
    if unsaid > 0 {
        let warning = "The link ends before the last cell. If it was cut short, givens are missing.";
        record.warn(warning);
    }
    Ok(record)
}
