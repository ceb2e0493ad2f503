//! Puzzles of other sizes than 9×9, each on one line.
//!
//! So few cells could be a piece of a 9×9, or any number. They count where their rows are marked off,
//! where their solution stands beside them, where they cannot be such a piece, or among lines that do.

use samedoku_puzzle::Puzzle;

use super::columns::Columns;
use crate::answers::completes;
use crate::cause::Cause;
use crate::cells::cell;
use crate::found;
use crate::other_sizes::{self, SIDES, characters, from_symbols, is_no_fragment};
use crate::text::headings;
use crate::text::lines::tidy::Line;
use crate::text::output::ONE_LINE;
use crate::text::output::repeats::WrittenForm;
use crate::text::scanning::passage::Piece;

const SEPARATORS: [char; 16] =
    [' ', '\t', ',', ';', ':', '|', '/', '"', '\'', '`', '[', ']', '(', ')', '{', '}'];
/// So many sound lines in a row are no accident.
const FEWEST_IN_LIST: usize = 3;
const LONGEST_TITLE: usize = 60;

/// The cells of one grid in a line's text.
struct Run {
    start: usize,
    end: usize,
    cells: String,
    /// Whether brackets or slashes mark off its rows.
    has_rows: bool,
}

/// The side of the grids that a line seems to hold, sound or damaged.
pub fn side_of(line: &Line) -> Option<usize> {
    runs(&line.text).map(|(side, _)| side)
}

fn runs(text: &str) -> Option<(usize, Vec<Run>)> {
    let mut words = text.split(SEPARATORS).scan(0, |start, word| {
        *start += word.len() + 1;
        Some((*start - word.len() - 1, word))
    });
    let side = |word: &str| {
        let side = SIDES.into_iter().find(|side| word.len().abs_diff(side * side) <= 1)?;
        let symbols = characters(word);
        let strays = symbols.iter().filter(|symbol| !is_digit_or_blank(symbol, side)).count();
        let is_filled =
            symbols.iter().filter(|it| cell(it.as_bytes()[0]) != Some(0)).count() >= side - 1;
        (strays <= side / 4 && is_filled).then_some(side)
    };
    let Some(first) = words.clone().find_map(|(_, word)| side(word)) else {
        return spread_out(text);
    };
    let run = |(start, word): (usize, &str)| {
        let run = || Run { start, end: start + word.len(), cells: word.into(), has_rows: false };
        (side(word) == Some(first)).then(run)
    };
    Some((first, words.by_ref().filter_map(run).collect()))
}

fn is_digit_or_blank(symbol: &str, side: usize) -> bool {
    other_sizes::is_symbol(symbol, side) && symbol.parse::<usize>().ok().is_none_or(|it| it <= side)
}

/// A sound grid with signs between its cells or its rows, as in an array.
fn spread_out(text: &str) -> Option<(usize, Vec<Run>)> {
    let start = text.find("[[").or(text.find("{{")).unwrap_or(0);
    let is_cell = |byte: &u8| cell(*byte).is_some();
    let (array, count) = (&text[start..], text[start..].bytes().filter(is_cell).count());
    let side = [4, 6, 8].into_iter().find(|side| side * side == count)?;
    let cells: String = array.split(SEPARATORS).collect();
    from_symbols(&characters(&cells))?;
    let rows = array.split([']', '}', '/']).map(|row| row.bytes().filter(is_cell).count());
    let has_rows = rows.filter(|&length| length > 0).all(|length| length == side);
    Some((side, vec![Run { start, end: text.len(), cells, has_rows }]))
}

/// What a line is, if its size may be trusted.
struct Entry {
    /// Its grids with their solutions after them, or the offset and the cause of its damage.
    grids: Result<Vec<Puzzle>, (usize, Cause)>,
    span: std::ops::Range<usize>,
    shows_size: bool,
}

fn entry(line: &Line) -> Option<Entry> {
    let (side, runs) = runs(&line.text)?;
    let span = runs.first()?.start..runs.last()?.end;
    let sound =
        |run: &Run| from_symbols(&characters(&run.cells)).filter(|it| it.size().side() == side);
    // A damaged solution does not cost its puzzle.
    let is_full = |run: &Run| !run.cells.bytes().any(|byte| cell(byte) == Some(0));
    let has_puzzle = runs.iter().any(|run| !is_full(run));
    if let Some(run) = runs.iter().find(|run| sound(run).is_none() && !(has_puzzle && is_full(run)))
    {
        let (offset, cause, shows_size) = damage(&run.cells, side);
        return Some(Entry { grids: Err((run.start + offset, cause)), span, shows_size });
    }
    let mut grids: Vec<Puzzle> = runs.iter().filter_map(sound).collect();
    grids.sort_by_key(|grid| !grid.givens().contains(&0));
    let is_solved =
        matches!(&grids[..], [puzzle, full] if completes(full.givens(), puzzle.givens()));
    let shows_size = runs[0].has_rows || is_solved || grids.iter().all(is_no_fragment);
    Some(Entry { grids: Ok(grids), span, shows_size })
}

/// The offset and the cause of a run's damage, and whether the rest of it shows its size.
fn damage(cells: &str, side: usize) -> (usize, Cause, bool) {
    let symbols = characters(cells);
    let is_sound =
        |mended: Vec<&str>| side > 4 && from_symbols(&mended).is_some_and(|it| is_no_fragment(&it));
    let mended = |index: usize, removed: usize, added: &[&'static str]| {
        is_sound([&symbols[..index], added, &symbols[index + removed..]].concat())
    };
    let blank: &[&str] = if cells.contains('.') { &["."] } else { &["0"] };
    if symbols.len() != side * side {
        let (removed, added) = if symbols.len() > side * side { (1, &[][..]) } else { (0, blank) };
        let clause = format!("the line has {} cells instead of {}", symbols.len(), side * side);
        let shows_size = (0..symbols.len()).any(|index| mended(index, removed, added));
        return (cells.len(), other_sizes::fault(side, &clause), shows_size);
    }
    match other_sizes::damage(&symbols) {
        Some((cell, cause)) => {
            (symbols[..cell].concat().len(), cause, side > 9 || mended(cell, 1, blank))
        }
        None => (0, Cause::DoubtfulSize(side), false),
    }
}

/// Whether a line may stand between those of a list: it is empty, or a short title.
pub fn is_between(line: &Line) -> bool {
    let text = line.content();
    text.is_empty()
        || (text.len() < LONGEST_TITLE
            && text.starts_with(char::is_alphabetic)
            && text.bytes().filter(u8::is_ascii_digit).count() < 6)
}

/// What the lines of one size are. Those whose size is in doubt are left to the readers of 9×9s.
pub fn meaning(lines: &[(usize, String)], columns: Option<&Columns>) -> Vec<Piece> {
    let lines: Vec<Line> = lines.iter().map(|(number, text)| Line::new(text, *number)).collect();
    let entries: Vec<Option<Entry>> = lines.iter().map(entry).collect();
    let listed = || entries.iter().flatten();
    let sound = listed().filter(|entry| entry.grids.is_ok()).count();
    let is_shown = listed().any(|entry| entry.shows_size);
    let is_list = (is_shown || sound >= FEWEST_IN_LIST) && 2 * sound >= listed().count();
    let mut pieces = Vec::new();
    for (line, entry) in lines.iter().zip(entries) {
        let Some(Entry { grids, span, shows_size }) = entry else {
            pieces.push(Piece::Line(line.number, line.raw.into()));
            continue;
        };
        let item = |item| Piece::Item(item, WrittenForm::Line);
        match grids {
            // The other readers would take it for a number, and say nothing.
            Ok(grids)
                if !is_list && !shows_size && grids.iter().all(|it| it.size().side() == 4) =>
            {
                let doubt =
                    "these 16 cells may be a 4×4 or a piece of a 9×9; write a 4×4 in four rows";
                pieces.push(item(Err(
                    Cause::malformed(doubt).at(line.number, line.column(span.start))
                )));
            }
            _ if !is_list && !shows_size => pieces.push(Piece::Line(line.number, line.raw.into())),
            Err((offset, cause)) => {
                pieces.push(item(Err(cause.at(line.number, line.column(offset)))))
            }
            Ok(grids) => pieces.extend(grids.into_iter().map(|grid| {
                let mut record = found::record_at(grid, line.number, ONE_LINE);
                match columns {
                    Some(columns) => columns.describe(line.unquoted(), &mut record),
                    None => line
                        .around(span.clone())
                        .iter()
                        .for_each(|it| headings::note_beside(it, &mut record)),
                }
                item(Ok(record))
            })),
        }
    }
    pieces
}
