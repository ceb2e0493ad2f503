//! One cell of a grid in a document.

use crate::cells;
use crate::tree::Node;
use crate::word_list::is_among;

/// A node with more fields, or with a longer text in one, is something else.
const MOST_FIELDS: usize = 16;
const LONGEST_FIELD: usize = 40;

const VALUE_NAMES: [&str; 8] = ["value", "val", "v", "digit", "number", "num", "n", "answer"];
const GIVEN_FLAGS: &str = "given isgiven fixed isfixed clue isclue locked islocked readonly isreadonly initial isinitial original isoriginal preset prefilled constant";
const ENTRY_FLAGS: [&str; 4] = ["editable", "iseditable", "mutable", "changeable"];
const STATUS_NAMES: [&str; 5] = ["origin", "type", "kind", "state", "status"];
const GIVEN_STATUSES: [&str; 6] = ["given", "fixed", "clue", "initial", "original", "preset"];
const ENTRY_STATUSES: [&str; 6] = ["calculated", "computed", "solved", "guess", "entry", "entered"];

#[derive(Clone, Copy, Default)]
pub struct Cell {
    pub digit: u8,
    pub row: Option<u8>,
    pub column: Option<u8>,
    pub is_given: Option<bool>,
    /// The digit of the solution, which is the given where the cell has no other.
    pub solution: Option<u8>,
}

impl Cell {
    pub fn of(digit: u8) -> Self {
        Self { digit, ..Self::default() }
    }

    /// A digit or a blank, alone or with its place and whether it is a given.
    pub fn read(node: &Node) -> Option<Self> {
        let own = node.text().map(|text| digit(&text));
        if own.is_none() && node.json_object().is_none() && !node.is_element() {
            return None;
        }
        let (mut cell, mut value) = (Self::default(), None);
        let (mut has_known_field, mut has_parts) = (false, false);
        for (count, field) in node.children().enumerate() {
            let text = field.text();
            if count == MOST_FIELDS
                || text.as_ref().map_or(field.length() / 4, |text| text.len()) > LONGEST_FIELD
            {
                return None;
            }
            has_parts |= !field.is_attribute();
            if VALUE_NAMES.contains(&field.name.as_str()) {
                value = value.or(Some(digit(&text?)?));
            } else if field.name == "solution" {
                cell.solution = text.and_then(|text| digit(&text));
            } else {
                has_known_field |=
                    cell.note(&field, &text.unwrap_or_default().trim().to_ascii_lowercase());
            }
        }
        let is_blank = has_known_field || !has_parts;
        cell.digit = value.or(own.unwrap_or(is_blank.then_some(0)))?;
        Some(cell)
    }

    /// Takes what a field says of the cell's place or standing, and says if it is such a field.
    fn note(&mut self, field: &Node, text: &str) -> bool {
        let is_set = !matches!(text, "" | "0" | "false" | "no");
        match field.name.replace(['_', '-'], "").as_str() {
            "row" | "r" | "y" => self.row = text.parse().ok(),
            "column" | "col" | "c" | "x" => self.column = text.parse().ok(),
            "index" | "position" | "pos" if !text.is_empty() => self.place_at(text),
            "position" | "pos" => {
                let mut numbers: Vec<Node> = field.children().take(2).collect();
                numbers.sort_by_key(|number| ["x", "c", "col", "column"].contains(&&*number.name));
                let number = |index: usize| numbers.get(index)?.text()?.parse().ok();
                (self.row, self.column) = (number(0), number(1));
            }
            name if is_among(GIVEN_FLAGS, name) => self.is_given = Some(is_set),
            name if ENTRY_FLAGS.contains(&name) => self.is_given = Some(!is_set),
            name if !STATUS_NAMES.contains(&name) => return false,
            _ if GIVEN_STATUSES.contains(&text) => self.is_given = Some(true),
            _ if ENTRY_STATUSES.contains(&text) => self.is_given = Some(false),
            _ => return false,
        }
        true
    }

    /// Takes its place from a name such as `r1c2`, `a2` or `0,1`, or from its number counted from 0.
    pub fn place_at(&mut self, name: &str) {
        let place = match *name.as_bytes() {
            [b'r', row, b'c', column] | [row, b',' | b'-' | b'_', column] => {
                Some((row.wrapping_sub(b'0'), column.wrapping_sub(b'0')))
            }
            [row @ b'a'..=b'i', column @ b'1'..=b'9'] => Some((row - b'a', column - b'1')),
            _ => name.parse::<u8>().ok().map(|number| (number / 9, number % 9)),
        };
        (self.row, self.column) = place.unzip();
    }
}

fn digit(text: &str) -> Option<u8> {
    match text.trim() {
        "" | "-1" => Some(0),
        symbol if symbol.len() == 1 => cells::cell(symbol.as_bytes()[0]),
        number => {
            number.strip_suffix(".0").unwrap_or(number).parse().ok().filter(|&digit| digit <= 16)
        }
    }
}
