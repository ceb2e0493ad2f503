//! Rows that are not those of a 9×9 puzzle: grids of other sizes, and maps of regions in letters.

use samedoku_puzzle::{Record, Regions};

use crate::cause::ReadError;
use crate::cells::grid_of;
use crate::other_sizes::{self, SIDES, characters, from_symbols, is_symbol};
use crate::text::lines::tidy::Line;
use crate::text::output::repeats::WrittenForm;
use crate::text::scanning::passage::Piece;
use crate::{found, region_maps};

const NAME: &str = "Grid of another size";
/// A longer line is no row.
const LONGEST_ROW: usize = 200;
/// A multiple of every side, so that a long run of grids is cut between two of them.
const MOST_ROWS: usize = 4080;

struct Row {
    /// Which of the passage's lines it is.
    index: usize,
    line: usize,
    cells: Vec<String>,
    columns: Vec<usize>,
    follows_empty_line: bool,
    /// Whether it stood beside its number, under those of the columns.
    is_numbered: bool,
}

pub struct Rows {
    rows: Vec<Row>,
    /// The cells that a row should have, as far as is known.
    width: usize,
    /// The rows since the last empty line.
    run: usize,
}

impl Rows {
    pub fn starting_with(line: &Line) -> Option<Self> {
        let ways = ways(line);
        let is_header = |cells: &&Vec<&str>| {
            numbered_side(cells).is_some_and(|side| side == 9 || SIDES.contains(&side))
        };
        let may_be_classic = ways.iter().any(|cells| cells.len() == 9 && !are_labels(cells));
        let is_rough = |cells: &&Vec<&str>| {
            !may_be_classic && is_roughly_row(cells) && cells.iter().any(|it| !it.is_empty())
        };
        let cells = (ways.iter().find(is_header))
            .or_else(|| ways.iter().find(|cells| is_exact(cells)))
            .or_else(|| ways.iter().find(is_rough))?;
        Some(Self { width: cells.len(), rows: vec![Row::new(line, 0, cells, false)], run: 1 })
    }

    /// Takes the passage's line with this index, if it belongs to the grids.
    pub fn takes(&mut self, line: &Line, index: usize) -> bool {
        let ways = ways(line);
        let fitting = ways.iter().filter(|cells| is_roughly_row(cells));
        let nearest = fitting.min_by_key(|cells| cells.len().abs_diff(self.width));
        let Some(cells) = nearest.filter(|cells| cells.len().abs_diff(self.width) <= 2) else {
            let is_empty = line.content().is_empty();
            self.run *= usize::from(!is_empty);
            let is_begun = self.rows.len() > 1 || SIDES.contains(&self.width);
            let is_rule = !line.content().contains(char::is_alphanumeric);
            return is_begun && is_rule && (is_empty || !self.run.is_multiple_of(self.width));
        };
        let is_new_grid = self.run == 0 && self.rows.len() + 1 >= self.width;
        if self.rows.len() >= if is_new_grid { MOST_ROWS / 2 } else { MOST_ROWS }
            || (is_new_grid && cells.len() != self.width)
        {
            return false;
        }
        if self.rows.last().is_some_and(|last| last.cells.len() == cells.len()) {
            self.width = cells.len();
        }
        self.rows.push(Row::new(line, index, cells, self.run == 0));
        self.run += 1;
        true
    }

    /// The grids and maps among `lines`, and the other lines as they are.
    pub fn meaning(mut self, lines: Vec<(usize, String)>) -> Vec<Piece> {
        let side = drop_numbers(&mut self.rows).unwrap_or(self.width);
        let (mut grids, mut rest): (Vec<&[Row]>, _) = (Vec::new(), &self.rows[..]);
        while !rest.is_empty() {
            // Empty lines may part bands as well as grids.
            let is_end = |&end: &usize| {
                rest[end].follows_empty_line && (end >= side || !is_sound(rest, side))
            };
            let end = (side.max(2) - 1..rest.len()).find(is_end).unwrap_or(rest.len());
            let (mut run, after) = rest.split_at(end);
            if run.len() % side == 1 && (is_sound(&run[1..], side) || run[0].cells.len() != side) {
                run = &run[1..];
            }
            grids.extend(run.chunks(if run.len().is_multiple_of(side) { side } else { run.len() }));
            rest = after;
        }
        let maps: Vec<Option<Regions>> = grids.iter().map(|rows| map(rows, side)).collect();
        let mut read = grids.iter().enumerate().filter_map(|(index, rows)| {
            let beside = [index + 1, index.wrapping_sub(1)].map(|it| maps.get(it)?.as_ref());
            let piece = match &maps[index] {
                Some(regions) => Piece::Map(rows[0].line, regions.clone()),
                None => Piece::Item(grid(rows, side, beside)?, WrittenForm::SpacedRows),
            };
            Some((rows[0].index..rows[rows.len() - 1].index + 1, piece))
        });
        let (mut pieces, mut next, mut passed) = (Vec::new(), read.next(), 0);
        for (index, (number, text)) in lines.into_iter().enumerate() {
            if let Some((span, piece)) = next.take_if(|(span, _)| span.start == index) {
                (passed, next) = (span.end, read.next());
                pieces.push(piece);
            } else if index >= passed {
                pieces.push(Piece::Line(number, text));
            }
        }
        pieces
    }
}

impl Row {
    fn new(line: &Line, index: usize, cells: &[&str], follows_empty_line: bool) -> Self {
        // The cells are parts of the line's text.
        let column = |cell: &&str| line.column(cell.as_ptr().addr() - line.text.as_ptr().addr());
        let (columns, cells) = cells.iter().map(|cell| (column(cell), String::from(*cell))).unzip();
        Self { index, line: line.number, cells, columns, follows_empty_line, is_numbered: false }
    }
}

/// The ways in which a line may be cut into cells: at its fields, its words or its characters.
fn ways<'a>(line: &'a Line) -> Vec<Vec<&'a str>> {
    let content = line.content();
    let is_rule = !content.contains(char::is_alphanumeric) && content.contains(['-', '+', '=']);
    if line.text.len() > LONGEST_ROW || is_rule {
        return Vec::new();
    }
    let fields: Vec<&str> = line.text.split(['\t', ',', ';']).map(str::trim).collect();
    let words: Vec<&str> = content
        .split(|found| " \t,;|![]{}\"'".contains(found))
        .filter(|word| !word.is_empty())
        .collect();
    let singles = words.iter().flat_map(|word| characters(word)).collect();
    // A last comma adds a field, but no cell.
    let has_empty_fields = fields.iter().rev().skip(1).any(|field| field.is_empty());
    if has_empty_fields || !is_exact(&words) {
        vec![fields, words, singles]
    } else {
        vec![words, singles]
    }
}

fn is_exact(cells: &[&str]) -> bool {
    SIDES.contains(&cells.len()) && cells.iter().all(|cell| is_symbol(cell, cells.len()))
}

/// Whether the cells could be a row with one fault, or the row of a map.
fn is_roughly_row(cells: &[&str]) -> bool {
    let strays = || cells.iter().filter(|cell| !is_symbol(cell, cells.len()));
    (3..=17).contains(&cells.len())
        && ((strays().count() <= 1 && strays().all(|it| it.len() <= 3)) || are_labels(cells))
}

fn are_labels(cells: &[&str]) -> bool {
    let is_label = |cell: &&str| matches!(*cell.as_bytes(), [letter] if letter.is_ascii_alphabetic() && usize::from(letter & 31) <= cells.len());
    cells.iter().all(is_label)
}

/// The side of the grid under these numbers of columns, if a field for those of its rows comes first.
fn numbered_side(cells: &[impl AsRef<str>]) -> Option<usize> {
    let (corner, numbers) = cells.split_first()?;
    (corner.as_ref().is_empty() && count_up(numbers.iter())).then_some(numbers.len())
}

/// Whether these count from 1, or from a 0 that may be left empty.
fn count_up<'a>(numbers: impl Iterator<Item = &'a (impl AsRef<str> + 'a)> + Clone) -> bool {
    let number = |text: &str| if text.is_empty() { Some(0) } else { text.parse().ok() };
    let from = |first: usize| {
        (first..).zip(numbers.clone()).all(|(own, it)| number(it.as_ref()) == Some(own))
    };
    from(0) || from(1)
}

/// Drops the numbers round the first grid, as a data frame is written, and then gives its side.
fn drop_numbers(rows: &mut Vec<Row>) -> Option<usize> {
    let (header, below) = rows.split_first_mut()?;
    let side = match numbered_side(&header.cells) {
        // The readers of 9×9 grids know such numbers, if all are written.
        Some(side) if side != 9 || header.cells[1].is_empty() => {
            let below = below
                .get_mut(..side)
                .filter(|rows| count_up(rows.iter().map(|it| &it.cells[0])))?;
            for row in below {
                row.cells.remove(0);
                row.columns.remove(0);
                row.is_numbered = true;
            }
            side
        }
        _ => {
            let side = header.cells.len();
            (count_up(header.cells.iter()) && below.len() == side && is_sound(below, side))
                .then_some(side)?
        }
    };
    rows[1].index = 0;
    rows.remove(0);
    Some(side)
}

fn symbols(rows: &[Row]) -> Vec<&String> {
    rows.iter().flat_map(|row| &row.cells).collect()
}

/// Whether the first rows make a puzzle or a map.
fn is_sound(rows: &[Row], side: usize) -> bool {
    rows.get(..side).is_some_and(|rows| {
        is_square(rows, side)
            && (from_symbols(&symbols(rows)).is_some() || map(rows, side).is_some())
    })
}

fn is_square(rows: &[Row], side: usize) -> bool {
    rows.len() == side && rows.iter().all(|row| row.cells.len() == side)
}

fn map(rows: &[Row], side: usize) -> Option<Regions> {
    is_square(rows, side).then(|| region_maps::of_labels(&symbols(rows)))?
}

/// The puzzle of these rows, or their fault if it is plain that they are meant as one.
fn grid(
    rows: &[Row],
    side: usize,
    maps: [Option<&Regions>; 2],
) -> Option<Result<Record, ReadError>> {
    let (first, symbols) = (&rows[0], symbols(rows));
    if !is_square(rows, side) {
        return misshapen(rows, side).map(Err);
    }
    let digits = other_sizes::digits(&symbols).into_iter().collect::<Option<Vec<u8>>>();
    if side == 9 {
        let givens = grid_of(&digits?).ok().filter(|_| first.is_numbered)?;
        return Some(Ok(found::record_at(givens, first.line, "Table of cells")));
    }
    let jigsaw = |regions: &Regions| other_sizes::with_regions(digits.clone()?, regions.clone());
    // The map itself gives the regions, when it is read in its turn.
    let puzzle = from_symbols(&symbols)
        .or_else(|| Some(maps.into_iter().flatten().find_map(jigsaw)?.givens_only()));
    if let Some(puzzle) = puzzle {
        return Some(Ok(found::record_at(puzzle, first.line, NAME)));
    }
    let (cell, cause) = other_sizes::damage(&symbols)?;
    Some(Err(cause.at(rows[cell / side].line, rows[cell / side].columns[cell % side])))
}

/// The fault of rows that would be a sound grid if one of them were mended, added or left out.
fn misshapen(rows: &[Row], side: usize) -> Option<ReadError> {
    let blank = String::new();
    let is_sound_with = |index: usize, removed: usize, added: usize| {
        let (before, after) = (symbols(&rows[..index]), symbols(&rows[index + removed..]));
        let cells = [before, vec![&blank; added * side], after].concat();
        cells.len() == side * side && from_symbols(&cells).is_some()
    };
    let odd = rows.iter().position(|row| row.cells.len() != side);
    let (row, column, clause) = match odd {
        _ if rows.len() == 9 || rows.len().abs_diff(side) > 1 => return None,
        Some(index) if is_sound_with(index, 1, 1) => {
            let Row { cells, columns, .. } = &rows[index];
            let column = columns.get(side).copied().or(columns.last().map(|last| last + 1))?;
            (index, column, format!("this row has {} cells", cells.len()))
        }
        None if rows.len() > 4 => {
            let is_long = usize::from(rows.len() > side);
            (0..=rows.len() - is_long).find(|&index| is_sound_with(index, is_long, 1 - is_long))?;
            (0, rows[0].columns[0], format!("it has {} rows", rows.len()))
        }
        _ => return None,
    };
    Some(other_sizes::fault(side, &clause).at(rows[row].line, column))
}
