//! JSudoku's killers: `3x3::k:` and then a number for each cell, which is 256 times the sum of its
//! cage plus the cage's own number. A `d` between the first colons adds the diagonals.

use std::collections::BTreeMap;

use samedoku_puzzle::{Clue, ClueKind, Point, Size};

use super::format::Format;
use crate::cause::Cause;
use crate::drawn::{Canvas, Sheet};
use crate::found::{Found, Item};
use crate::variants;

pub(super) const FORMAT: Format = Format { line: Some(read_line), ..Format::NONE };

fn read_line(line: &str) -> Found {
    let &[height @ b'2'..=b'4', b'x', width @ b'2'..=b'4', b':', ..] = line.as_bytes() else {
        return Found::new();
    };
    let side = usize::from((height - b'0') * (width - b'0'));
    let parts = line["3x3:".len()..].split_once(":k:");
    Found::from_iter(parts.map(|(options, cells)| read(side, options, cells)))
}

fn read(side: usize, options: &str, cells: &str) -> Item {
    let numbers: Vec<u32> =
        cells.split(':').map_while(|number| number.trim().parse().ok()).collect();
    let size = Size::new(side).filter(|size| numbers.len() >= size.cells());
    let size =
        size.ok_or_else(|| Cause::malformed("this JSudoku killer is damaged or cut short"))?;
    let mut sheet = Sheet::new(Canvas::with_boxes(size))?;
    match options {
        "" => {}
        "d" => sheet.rules.extend(variants::DIAGONALS),
        _ => sheet.leave_out_rule(&format!("the option “{options}”")),
    }
    if numbers.len() > size.cells() {
        sheet.leave_out("further numbers after the cages");
    }
    let mut cages: BTreeMap<u32, Vec<Point>> = BTreeMap::new();
    for (cell, &number) in numbers[..size.cells()].iter().enumerate() {
        cages.entry(number).or_default().push(Point::of_cell(cell, size));
    }
    for (number, cells) in cages {
        // Cells in no cage have the sum 0, under a number each or all under one.
        if let sum @ 1.. = number / 256 {
            sheet.named.push(Clue::new(ClueKind::KILLER_CAGE, cells).with_text(&sum.to_string()));
        } else if (2..=side).contains(&cells.len()) {
            sheet.named.push(Clue::new(ClueKind::CAGE, cells));
        }
    }
    sheet.finish("JSudoku killer")
}
