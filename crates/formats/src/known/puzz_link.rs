//! puzz.link and the other pzprjs sites: `…/p?sudoku/9/9/…`.

use samedoku_puzzle::{Parts, Size};

use super::format::Format;
use crate::cause::Cause;
use crate::cells::exact_grid;
use crate::codecs::packed;
use crate::found::{self, Found, Item};
use crate::link::{Link, first_word, unescaped};

const NAME: &str = "puzz.link link";
const QUESTION_MARK: &str = "a clue is a question mark, not a digit";
const HOSTS: [&str; 3] = ["puzz.link", "pzv.jp", "pzprxs.vercel.app"];

pub(super) const FORMAT: Format = Format { link: Some(read_link), ..Format::NONE };

fn read_link(link: &Link) -> Found {
    let Some((_, query)) = first_word(link.rest).split_once('?') else { return Found::new() };
    // A setting such as `type=player` may come first.
    let query = query.split(['&', '#']).find(|part| part.contains('/') || part.contains("%2F"));
    let query = unescaped(query.unwrap_or_default());
    let Some((kind, data)) = query.split_once('/') else { return Found::new() };
    match kind {
        "pzprv3" | "pzprv3.1" if let Some(file) = data.strip_prefix("sudoku/") => {
            vec![read_file(file)]
        }
        "sudoku" | "sudoku_edit" | "sudoku_play" => vec![read(data.trim_end_matches(['=', '/']))],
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
    let mut side = || parts.next().and_then(|size| size.parse().ok()).ok_or(Cause::BrokenLink);
    let (columns, rows) = (side()?, side()?);
    let size = Size::new(rows).filter(|_| rows == columns).ok_or(Cause::Size { rows, columns })?;
    let mut cells = Vec::new();
    // Digits are hexadecimal, and a "-" leads to two of them. Only 16 needs that.
    for symbol in parts.next().unwrap_or_default().replace("-10", "G").chars() {
        match symbol {
            '.' if cells.len() == size.cells() => break,
            _ if cells.len() >= size.cells() => return Err(packed::too_long(size.cells())),
            '1'..='9' | 'a'..='f' | 'G' => {
                let digit = symbol.to_digit(17).filter(|&digit| digit as usize <= rows);
                cells.push(digit.ok_or(Cause::Stray(symbol))? as u8);
            }
            'g'..='z' => cells.resize(cells.len() + usize::from(symbol as u8 - b'f'), 0),
            '.' => return Err(Cause::malformed(QUESTION_MARK)),
            _ => return Err(Cause::Stray(symbol)),
        }
    }
    // The format lets the last blanks go unsaid, but the site itself writes them.
    let unsaid = size.cells().saturating_sub(cells.len());
    cells.resize(size.cells().max(cells.len()), 0);
    let parts = Parts { givens: cells, has_unread_clues: variant, ..Parts::new(size) };
    let mut record = found::record_of_parts(parts, NAME)?;
    if unsaid > 0 {
        let warning =
            "The link ends before the last cell. If it was cut short, givens are missing.";
        record.warn(warning);
    }
    Ok(record)
}

/// A saved file with slashes for its line breaks: the size, the givens, and then a solver's digits.
fn read_file(file: &str) -> Item {
    let mut lines = file.split('/');
    let side = lines.next().and_then(|side| side.trim().parse().ok()).ok_or(Cause::BrokenLink)?;
    if side != 9 {
        return Err(Cause::Size { rows: side, columns: side });
    }
    let cells: String = lines.take(side).flat_map(str::split_whitespace).collect();
    if cells.contains('-') {
        return Err(Cause::malformed(QUESTION_MARK));
    }
    Ok(found::record(exact_grid(&cells)?, NAME))
}
