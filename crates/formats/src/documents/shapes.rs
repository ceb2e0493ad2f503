//! The shapes in which a grid stands in a document: a text, a list of cells, or rows of either.

use samedoku_puzzle::{Puzzle, Regions};
use samedoku_solver::sudoku::{CELLS, FEWEST_GIVENS, box_of};

use super::cell::Cell;
use crate::cause::Cause;
use crate::cells::{cell, exact_grid, from_placed, grid_of, on_one_line};
use crate::tree::Node;
use crate::word_list::is_among;
use crate::{other_sizes, region_maps};

/// The names of a node's puzzle, best first. Its other grids are then not puzzles.
pub const PUZZLE_NAMES: &str = "givens puzzle unsolved clues quiz quizzes question mission problem initial start sudoku board grid";
/// The cells of the largest grid, with room for an element's attributes.
pub const MOST_CELLS: usize = 300;
/// Fewer cells in a text or a list are not even a damaged grid.
const FEWEST_CELLS: usize = 51;

pub fn is_grid(node: &Node) -> bool {
    puzzle(node, &node.children().take(MOST_CELLS + 1).collect::<Vec<_>>()).is_some()
}

/// `None` unless the node, which starts with these children, has roughly the shape of a grid.
pub fn puzzle(node: &Node, children: &[Node]) -> Option<Result<Puzzle, Cause>> {
    if let Some(text) = node.text() {
        return small(&text, &node.name).or_else(|| in_text(&text));
    }
    // More likely than not, its digits stand in fields that are not known.
    let empty =
        || Cause::malformed("no given was found in this grid; its cells may be in an unknown form");
    in_children(node, children)
        .map(|found| found.and_then(|it| if it.is_empty() { Err(empty()) } else { Ok(it) }))
}

/// A grid smaller than 9×9 in one text, or in one list. Its rows, its name or its digits must show that.
fn small(text: &str, name: &str) -> Option<Result<Puzzle, Cause>> {
    let cells: String = (16..400)
        .contains(&text.len())
        .then_some(text)?
        .split(|it: char| it.is_whitespace() || ",;|/[]\"'".contains(it))
        .collect();
    let puzzle = [16, 36, 64]
        .contains(&cells.len())
        .then(|| other_sizes::from_symbols(&other_sizes::characters(&cells)))??;
    let side = puzzle.size().side();
    let has_rows =
        text.split([']', '/', '\n']).filter(|row| row.bytes().any(|it| cell(it).is_some())).count()
            == side;
    let is_named = is_among(PUZZLE_NAMES, name);
    let is_sure = has_rows || (is_named && side == 4) || other_sizes::is_no_fragment(&puzzle);
    if is_sure { Some(Ok(puzzle)) } else { is_named.then_some(Err(Cause::DoubtfulSize(side))) }
}

/// The regions of a map in any of the shapes of a grid.
pub fn regions(node: &Node) -> Option<Regions> {
    let leaves = |node: &Node| -> Vec<String> {
        node.children().take(MOST_CELLS).filter_map(|it| Some(it.text()?.into_owned())).collect()
    };
    let texts = match node.text() {
        Some(text) => vec![text.into_owned()],
        None => (node.children().take(MOST_CELLS))
            .flat_map(|row| row.text().map_or_else(|| leaves(&row), |text| vec![text.into_owned()]))
            .collect(),
    };
    let symbols: Vec<char> = texts.concat().chars().filter(char::is_ascii_alphanumeric).collect();
    region_maps::of_labels(&texts).or_else(|| region_maps::of_labels(&symbols))
}

fn in_children(node: &Node, children: &[Node]) -> Option<Result<Puzzle, Cause>> {
    let items = items(children);
    if !(4..=MOST_CELLS).contains(&items.len()) {
        return None;
    }
    let cells: Option<Vec<Cell>> = items.iter().map(|item| read_cell(item, node)).collect();
    let list = cells.as_ref().filter(|cells| {
        cells.len() < CELLS && cells.iter().all(|it| it.row.is_none() && it.is_given.is_none())
    });
    let list =
        list.map(|cells| cells.iter().map(|cell| cell.digit.to_string()).collect::<String>());
    list.and_then(|digits| small(&digits, &node.name))
        .or_else(|| in_cells(cells.as_deref()?))
        .or_else(|| in_rows(&items))
        .or_else(|| {
            let sound = items.iter().filter_map(|item| read_cell(item, node));
            let is_damaged = items.len() >= FEWEST_CELLS && sound.count() >= FEWEST_CELLS;
            is_damaged.then(|| Err(Cause::unreadable_cell()))
        })
}

/// The fields of a JSON object have no order that counts, so their names must place them.
fn read_cell(item: &Node, parent: &Node) -> Option<Cell> {
    let mut cell = Cell::read(item)?;
    if parent.json_object().is_some() && cell.row.is_none() {
        cell.place_at(&item.name);
        cell.row?;
    }
    Some(cell)
}

/// The children that are alike. An element may have a title or the like among them.
fn items<'a, 'b>(children: &'a [Node<'b>]) -> Vec<&'a Node<'b>> {
    let usual = children.get(children.len() * 2 / 3).filter(|child| child.is_element());
    children
        .iter()
        .filter(|child| !child.is_attribute() && usual.is_none_or(|usual| usual.name == child.name))
        .collect()
}

fn mostly_cells(text: &str) -> bool {
    text.bytes().filter_map(cell).count() * 10 > text.len() * 8
}

fn in_text(text: &str) -> Option<Result<Puzzle, Cause>> {
    if text.len() < FEWEST_CELLS || text.len() > MOST_CELLS * 10 {
        return None;
    }
    let separates = |found: char| found.is_whitespace() || matches!(found, ',' | ';' | '|' | '/');
    let cells: String = on_one_line(text, '\0').split(separates).collect();
    let other_size = other_sizes::from_line(&cells).map(Ok);
    let is_grid = cells.len() >= FEWEST_CELLS && mostly_cells(&cells);
    other_size.or_else(|| is_grid.then(|| exact_grid(&cells).map(Puzzle::from)))
}

fn in_cells(cells: &[Cell]) -> Option<Result<Puzzle, Cause>> {
    // Where some cells are marked as givens, the rest are a solver's.
    let marks_givens = cells.iter().any(|cell| cell.is_given == Some(true));
    // A solution has no blanks, so one with zeros counts from 0.
    let solution = || cells.iter().filter_map(|cell| cell.solution);
    let shift = u8::from(solution().min() == Some(0) && solution().max() == Some(8));
    let given = |cell: &Cell| match (cell.is_given, cell.digit, cell.solution) {
        (Some(true), 0, Some(solution)) => solution + shift,
        (is_given, digit, _) => {
            if is_given.unwrap_or(!marks_givens) {
                digit
            } else {
                0
            }
        }
    };
    let placed: Option<Vec<[u8; 3]>> =
        cells.iter().map(|cell| Some([cell.row?, cell.column?, given(cell)])).collect();
    let digits: Vec<u8> = cells.iter().map(given).collect();
    match placed {
        Some(placed) if placed.len() >= FEWEST_GIVENS => {
            Some(from_placed(&placed).map(Puzzle::from))
        }
        _ if cells.len() > CELLS
            && let Some(puzzle) = other_sizes::from_digits(digits.clone()) =>
        {
            Some(Ok(puzzle))
        }
        _ => (cells.len() >= FEWEST_CELLS).then(|| grid_of(&digits).map(Puzzle::from)),
    }
}

fn in_rows(items: &[&Node]) -> Option<Result<Puzzle, Cause>> {
    let rows: Vec<Vec<Cell>> = items.iter().map(|item| read_row(item)).collect::<Option<_>>()?;
    let (columns, mut cells) = (rows[0].len(), rows.concat());
    if rows.iter().all(|row| row.len() == 3) {
        let placed: Vec<[u8; 3]> =
            rows.iter().map(|row| [row[0].digit, row[1].digit, row[2].digit]).collect();
        return from_placed(&placed)
            .ok()
            .filter(|grid| grid.givens() >= FEWEST_GIVENS && grid.obeys_rules())
            .map(|grid| Ok(grid.into()));
    }
    if rows.iter().any(|row| !(4..=25).contains(&row.len())) {
        return None;
    }
    if let Some(odd) = rows
        .iter()
        .find(|row| row.len() != 9)
        .filter(|_| rows.iter().any(|row| row.len() != columns))
    {
        return (rows.len() > 7 && rows.iter().any(|row| row.len() == 9))
            .then_some(Err(Cause::RowLength(odd.len())));
    }
    if (rows.len(), columns) != (9, 9) {
        let digits = cells.iter().map(|cell| cell.digit).collect();
        let other_size = other_sizes::from_digits(digits).filter(|_| rows.len() == columns);
        return Some(other_size.ok_or(Cause::Size { rows: rows.len(), columns }));
    }
    if ["box", "block"].contains(&items[0].name.as_str()) {
        cells = (0..CELLS).map(|cell| rows[box_of(cell)][cell / 9 % 3 * 3 + cell % 3]).collect();
    }
    // The rows place the cells, whatever each says of its own place.
    cells.iter_mut().for_each(|cell| cell.row = None);
    in_cells(&cells)
}

fn read_row(node: &Node) -> Option<Vec<Cell>> {
    let Some(text) = node.text() else {
        let children: Vec<Node> = node.children().take(MOST_CELLS).collect();
        // An object may hold its cells beside its number or the like.
        if node.json_object().is_some() {
            let mut lists = children.iter().filter(|child| child.text().is_none());
            return read_row(
                lists.next().filter(|list| lists.next().is_none() && list.name == "cells")?,
            );
        }
        return items(&children).into_iter().map(Cell::read).collect();
    };
    let symbols: String = text.split([' ', ',', '|', '\n', '\t']).collect();
    let digits = symbols.bytes().map(|symbol| cell(symbol).map(Cell::of));
    // A shorter text is more likely a year or some other figure.
    digits.collect::<Option<_>>().filter(|_| (8..=10).contains(&symbols.len()))
}
