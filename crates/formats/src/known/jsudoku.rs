//! JSudoku's killers: `3x3::k:` and then a number for each cell, which holds its cage and the sum.

use samedoku_puzzle::{Parts, Size};

use super::format::Format;
use crate::cause::Cause;
use crate::found::{self, Found, Item};

pub(super) const FORMAT: Format = Format { line: Some(read_line), ..Format::NONE };

fn read_line(line: &str) -> Found {
    let &[height @ b'2'..=b'4', b'x', width @ b'2'..=b'4', b':', ..] = line.as_bytes() else {
        return Found::new();
    };
    let side = usize::from((height - b'0') * (width - b'0'));
    Found::from_iter(line.split_once(":k:").map(|(_, cells)| read(side, cells)))
}

fn read(side: usize, cells: &str) -> Item {
    let count = cells.split(':').take_while(|number| number.parse::<u32>().is_ok()).count();
    let size = Size::new(side).filter(|size| count >= size.cells());
    let size =
        size.ok_or_else(|| Cause::malformed("this JSudoku killer is damaged or cut short"))?;
    found::record_of_parts(Parts { has_unread_clues: true, ..Parts::new(size) }, "JSudoku killer")
}
