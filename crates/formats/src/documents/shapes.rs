//! The shapes in which a grid stands in a document: a text, a list of cells, or rows of either.

use samedoku_classic::{CELLS, FEWEST_GIVENS, box_of};
use samedoku_puzzle::Puzzle;

use crate::cause::Cause;
use crate::cells::{cell, exact_grid, from_placed, grid_of, on_one_line};
use crate::other_sizes;
use crate::tree::Node;

/// The cells of the largest grid, with room for an element's attributes.
pub const MOST_CELLS: usize = 300;
/// Fewer cells in a text or a list are not even a damaged grid.
const FEWEST_CELLS: usize = 51;
const MOST_FIELDS: usize = 16;

const VALUE_NAMES: [&str; 8] = ["value", "val", "v", "digit", "number", "num", "n", "answer"];
const GIVEN_FLAGS: &str = "given isgiven fixed isfixed clue isclue locked islocked readonly isreadonly initial isinitial original isoriginal preset prefilled constant";
const ENTRY_FLAGS: [&str; 4] = ["editable", "iseditable", "mutable", "changeable"];
const STATUS_NAMES: [&str; 5] = ["origin", "type", "kind", "state", "status"];
const GIVEN_STATUSES: [&str; 6] = ["given", "fixed", "clue", "initial", "original", "preset"];
const ENTRY_STATUSES: [&str; 6] = ["calculated", "computed", "solved", "guess", "entry", "entered"];

#[derive(Clone, Copy, Default)]
struct Cell {
    digit: u8,
    row: Option<u8>,
    column: Option<u8>,
    is_given: Option<bool>,
}

pub fn is_grid(node: &Node) -> bool {
    puzzle(node, &node.children().take(MOST_CELLS + 1).collect::<Vec<_>>()).is_some()
}

/// `None` unless the node, which starts with these children, has roughly the shape of a grid.
pub fn puzzle(node: &Node, children: &[Node]) -> Option<Result<Puzzle, Cause>> {
    if let Some(text) = node.text() {
        return in_text(&text);
    }
    let items = items(children);
    if !(4..=MOST_CELLS).contains(&items.len()) {
        return None;
    }
    match items.iter().map(|item| read_cell(item)).collect::<Option<Vec<Cell>>>() {
        Some(cells) => in_cells(&cells),
        None if items.len() >= FEWEST_CELLS
            && items.iter().filter_map(|item| read_cell(item)).count() >= FEWEST_CELLS =>
        {
            Some(Err(Cause::malformed("a cell holds neither a digit nor a blank")))
        }
        None => in_rows(&items),
    }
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
    let given = |cell: &Cell| if cell.is_given.unwrap_or(!marks_givens) { cell.digit } else { 0 };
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
            .then(|| Err(Cause::RowLength(odd.len())));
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
        let is_list = node.json_object().is_none();
        return items(&children).iter().map(|item| read_cell(item).filter(|_| is_list)).collect();
    };
    let symbols: String = text.split([' ', ',', '|', '\n', '\t']).collect();
    let digits =
        symbols.bytes().map(|symbol| Some(Cell { digit: cell(symbol)?, ..Cell::default() }));
    // A shorter text is more likely a year or some other figure.
    digits.collect::<Option<_>>().filter(|_| (8..=10).contains(&symbols.len()))
}

/// A digit or a blank, alone or with its place and whether it is a given.
fn read_cell(node: &Node) -> Option<Cell> {
    let own = node.text().map(|text| digit(&text));
    if own.is_none() && node.json_object().is_none() && !node.is_element() {
        return None;
    }
    let (mut cell, mut value, mut is_empty) = (Cell::default(), None, true);
    for field in node.children().take(MOST_FIELDS) {
        let (name, text) = (
            field.name.replace(['_', '-'], ""),
            field.text().unwrap_or_default().to_ascii_lowercase(),
        );
        let is_set = !matches!(text.trim(), "" | "0" | "false" | "no");
        match name.as_str() {
            "row" | "r" | "y" => cell.row = text.trim().parse().ok(),
            "column" | "col" | "c" | "x" => cell.column = text.trim().parse().ok(),
            "position" | "pos" => {
                let mut numbers = field.children().map(|number| number.text()?.parse().ok());
                (cell.row, cell.column) = (numbers.next().flatten(), numbers.next().flatten());
            }
            name if VALUE_NAMES.contains(&name) => value = value.or(Some(digit(&field.text()?)?)),
            name if GIVEN_FLAGS.split(' ').any(|flag| flag == name) => cell.is_given = Some(is_set),
            name if ENTRY_FLAGS.contains(&name) => cell.is_given = Some(!is_set),
            name if STATUS_NAMES.contains(&name) && GIVEN_STATUSES.contains(&text.trim()) => {
                cell.is_given = Some(true)
            }
            name if STATUS_NAMES.contains(&name) && ENTRY_STATUSES.contains(&text.trim()) => {
                cell.is_given = Some(false)
            }
            _ => continue,
        }
        is_empty = false;
    }
    let has_other_content = is_empty
        && node.children().any(|child| {
            !child.is_attribute() || child.text().is_some_and(|text| text.len() > FEWEST_CELLS)
        });
    cell.digit = value.or(own.unwrap_or(Some(0))).filter(|_| !has_other_content)?;
    Some(cell)
}

fn digit(text: &str) -> Option<u8> {
    match text.trim() {
        "" | "-1" => Some(0),
        symbol if symbol.len() == 1 => cell(symbol.as_bytes()[0]),
        number => {
            number.strip_suffix(".0").unwrap_or(number).parse().ok().filter(|&digit| digit <= 16)
        }
    }
}
