//! SudokuWiki: `sudokuwiki.org/sudoku.htm?bd=…`, as 81 cells or as a number for each cell.

use samedoku_puzzle::{Clue, ClueKind, Parts, Point, Regions, Rules, Size};
use samedoku_solver::sudoku::{CELLS, FEWEST_GIVENS, Grid};

use super::format::Format;
use crate::cause::Cause;
use crate::cells::{exact_grid, grid_of, patches};
use crate::found::{self, Found, Item};
use crate::link::{Link, first_word, unescaped};
use crate::variants;

const NAME: &str = "SudokuWiki link";
const UNCERTAIN: &str = "This kind of link cannot tell givens from digits that a solver entered.";
/// The pages that solve a variant.
const VARIANT_PAGES: [&str; 5] = ["sudokux", "windoku", "jigsaw", "killer", "colour"];

/// The bits of a cell's number, from the lowest. Its region comes last.
const CONTENT_BITS: u32 = 10;
const SUM_BITS: u32 = 6;
const CAGE_BITS: u32 = 3;

pub(super) const FORMAT: Format =
    Format { link: Some(read_link), line: Some(read_line), ..Format::NONE };

fn read_link(link: &Link) -> Found {
    let Some(value) = link.parameter("bd").filter(|_| link.is_on("sudokuwiki.org")) else {
        return Found::new();
    };
    let value = unescaped(first_word(value));
    let item = match value.trim_end_matches('.') {
        packed if has_header(packed) => read_packed(packed),
        marks if marks.len() == 2 * CELLS => read_marks(marks),
        _ => read_cells(&value),
    };
    let page = link.path().to_ascii_lowercase();
    vec![item.map(|mut record| {
        let is_variant = VARIANT_PAGES.iter().any(|name| page.contains(name));
        let lacks_clues = is_variant && !record.puzzle().is_variant();
        found::mark_unread_clues(&mut record, lacks_clues);
        record
    })]
}

fn read_line(line: &str) -> Found {
    if line.len() == 2 * CELLS && line.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'a'..=b'v'))
    {
        let is_puzzle = |grid: Grid| grid.givens() >= FEWEST_GIVENS && grid.obeys_rules();
        let record =
            read_marks(line).ok().filter(|it| it.puzzle().as_classic().is_some_and(is_puzzle));
        return Found::from_iter(record.map(Ok));
    }
    let is_packed = has_header(line) && line.len() > CELLS;
    Found::from_iter(is_packed.then(|| read_packed(first_word(line).trim_end_matches('.'))))
}

/// The kind of puzzle, its size and the version of the packing.
fn has_header(value: &str) -> bool {
    matches!(value.as_bytes(), [b'S' | b'X' | b'W' | b'J' | b'L' | b'M', b'1'..=b'9', b'B', ..])
}

fn read_cells(value: &str) -> Item {
    let mut record = found::record(exact_grid(value)?, NAME);
    record.warn(UNCERTAIN);
    Ok(record)
}

fn numbers(body: &str, width: usize, radix: u32) -> Result<Vec<u32>, Cause> {
    let number = |field: &[u8]| {
        u32::from_str_radix(str::from_utf8(field).ok()?, radix)
            .ok()
            .filter(|_| field.len() == width)
    };
    body.as_bytes().chunks(width).map(number).collect::<Option<_>>().ok_or(Cause::BrokenLink)
}

/// The older form: the lowest bit marks a given, and the others are the cell's candidates.
fn read_marks(body: &str) -> Item {
    let given = |number: u32| match (number & 1, number >> 1) {
        (0, _) => Ok(0),
        (_, candidates) if candidates.is_power_of_two() => Ok(candidates.ilog2() as u8 + 1),
        _ => Err(Cause::BrokenLink),
    };
    let cells: Vec<u8> = numbers(body, 2, 32)?.into_iter().map(given).collect::<Result<_, _>>()?;
    Ok(found::record(grid_of(&cells)?, NAME))
}

fn read_packed(value: &str) -> Item {
    let (kind, side) = (value.as_bytes()[0], usize::from(value.as_bytes()[1] - b'0'));
    if side != 9 {
        return Err(Cause::Size { rows: side, columns: side });
    }
    let width = match kind {
        b'J' => 3,
        b'L' => 4,
        b'M' => 5,
        _ => 2,
    };
    let numbers = numbers(&value[3..], width, 36)?;
    let bits = |cell: usize, below: u32, count: u32| numbers[cell] >> below & ((1 << count) - 1);
    // A greater content is a solver's digit, or candidates.
    let given =
        |cell| Some(bits(cell, 0, CONTENT_BITS)).filter(|&content| content <= 9).unwrap_or(0) as u8;
    let givens = grid_of(&(0..numbers.len()).map(given).collect::<Vec<_>>())?;
    let size = Size::CLASSIC;
    let mut parts = Parts { givens: givens.cells().to_vec(), ..Parts::new(size) };
    let has_cages = matches!(kind, b'L' | b'M');
    if has_cages {
        let cage = |cells: Vec<usize>| {
            let sum =
                cells.iter().map(|&cell| bits(cell, CONTENT_BITS, SUM_BITS)).find(|&sum| sum > 0);
            let cage = Clue::new(
                ClueKind::KILLER_CAGE,
                cells.iter().map(|&cell| Point::of_cell(cell, size)),
            );
            cage.with_text(&sum.map(|sum| sum.to_string()).unwrap_or_default())
        };
        // Cages that touch have different numbers.
        parts.clues = patches(9, |cell| bits(cell, CONTENT_BITS + SUM_BITS, CAGE_BITS))
            .into_iter()
            .map(cage)
            .collect();
    }
    if matches!(kind, b'J' | b'M') {
        let below = CONTENT_BITS + if has_cages { SUM_BITS + CAGE_BITS } else { 0 };
        parts.regions = Regions::from_labels(size, |cell| Some(numbers[cell] >> below));
    }
    if kind == b'W' {
        parts.clues = variants::windows();
    }
    if kind == b'X' {
        parts.rules = Rules::new(variants::DIAGONALS, "");
    }
    found::record_of_parts(parts, NAME)
}
