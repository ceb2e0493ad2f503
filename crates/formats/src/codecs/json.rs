//! What the JSON formats share, and the shortened notation of SudokuPad and Penpa+.

use samedoku_puzzle::Details;
use serde_json::Value;

use crate::cause::Cause;
use crate::cells::cell;
use crate::details;
use crate::limits::NESTING;

/// Follows the nesting of JSON text that comes in pieces.
#[derive(Default)]
pub struct Brackets {
    depth: usize,
    in_string: bool,
    escaped: bool,
}

impl Brackets {
    /// The offset just past the outermost closing bracket, if it is in this piece.
    pub fn end_in(&mut self, piece: &str) -> Result<Option<usize>, Cause> {
        for (offset, byte) in piece.bytes().enumerate() {
            match byte {
                _ if self.escaped => self.escaped = false,
                b'\\' if self.in_string => self.escaped = true,
                b'"' => self.in_string = !self.in_string,
                _ if self.in_string => {}
                b'{' | b'[' if self.depth == NESTING => return Err(Cause::TooDeep),
                b'{' | b'[' => self.depth += 1,
                b'}' | b']' if self.depth <= 1 => return Ok(Some(offset + 1)),
                b'}' | b']' => self.depth -= 1,
                _ => {}
            }
        }
        Ok(None)
    }
}

pub fn fault(error: &serde_json::Error) -> Cause {
    if error.is_eof() {
        return Cause::malformed("the JSON is cut short");
    }
    let message = error.to_string();
    let fault = message.split(" at line ").next().unwrap_or_default();
    Cause::Malformed(format!("the JSON is damaged: {fault}"))
}

/// Parses a link's JSON, in which quotes may be single or missing, and an empty slot is `{}`.
pub fn parse_loosely(text: &str) -> Result<Value, Cause> {
    let mut json = String::with_capacity(text.len());
    let mut rest = text.trim_start();
    while let Some(first) = rest.chars().next() {
        let ends_empty_slot = match first {
            ',' => json.ends_with(['[', ',']),
            _ => first == ']' && json.ends_with(','),
        };
        if ends_empty_slot {
            json.push_str("{}");
        }
        rest = match first {
            '{' | '}' | '[' | ']' | ',' | ':' => {
                json.push(first);
                &rest[1..]
            }
            '\'' | '"' => copy_string(&rest[1..], first, &mut json).ok_or(Cause::BrokenLink)?,
            _ => copy_bare_word(rest, &mut json),
        }
        .trim_start();
    }
    Brackets::default().end_in(&json)?;
    serde_json::from_str(&json).map_err(|_| Cause::BrokenLink)
}

fn copy_string<'a>(text: &'a str, quote: char, json: &mut String) -> Option<&'a str> {
    let mut characters = text.chars();
    json.push('"');
    loop {
        match characters.next()? {
            found if found == quote => break,
            '\\' => match characters.next()? {
                '\'' => json.push('\''),
                escaped => json.extend(['\\', escaped]),
            },
            '"' => json.push_str("\\\""),
            found => json.push(if found < ' ' { ' ' } else { found }),
        }
    }
    json.push('"');
    Some(characters.as_str())
}

fn copy_bare_word<'a>(text: &'a str, json: &mut String) -> &'a str {
    let (word, rest) =
        text.split_at(text.find(['{', '}', '[', ']', ',', ':']).unwrap_or(text.len()));
    let word = word.trim_end();
    let is_key = rest.starts_with(':');
    // Any other word, like a fraction or a bare colour, may not be JSON's, and is kept as text.
    let is_number = word.parse::<i32>().is_ok_and(|number| number.to_string() == word);
    match word {
        "t" | "true" if !is_key => json.push_str("true"),
        "f" | "false" if !is_key => json.push_str("false"),
        "null" if !is_key => json.push_str(word),
        _ if is_number && !is_key => json.push_str(word),
        _ => json.extend(["\"", word, "\""]),
    }
    rest
}

/// The items of a list; anything else has none.
pub fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

pub fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

/// A small whole number, also when it is written as text or with a decimal point.
pub fn index(value: &Value) -> Option<usize> {
    let number =
        value.as_f64().or_else(|| value.as_str()?.trim().parse::<u32>().ok().map(f64::from))?;
    (f64::from(number as u32) == number).then_some(number as usize)
}

/// Whether a value says anything: not null, false, zero or empty.
pub fn is_set(value: &Value) -> bool {
    match value {
        Value::Null => false,
        Value::Bool(flag) => *flag,
        Value::Number(_) => index(value) != Some(0),
        Value::String(text) => !text.is_empty(),
        Value::Array(items) => !items.is_empty(),
        Value::Object(fields) => !fields.is_empty(),
    }
}

/// A cell as a digit, 0 for empty.
pub fn digit(value: &Value) -> Result<u8, Cause> {
    let digit = match (value, text(value).trim().as_bytes()) {
        (Value::Null | Value::String(_), []) => Some(0),
        (_, &[symbol]) => cell(symbol),
        _ => index(value).filter(|&digit| digit <= 9).map(|digit| digit as u8),
    };
    digit.ok_or_else(Cause::unreadable_cell)
}

/// The text of a cell in the form `{"value": 5, "given": true}`. Without `given`, it is a solver's.
pub fn given(cell: &Value) -> String {
    if is_set(&cell["given"]) { words(&cell["value"]) } else { String::new() }
}

/// A finite number, also when it is written as text.
pub fn number(value: &Value) -> Option<f64> {
    value.as_f64().or_else(|| value.as_str()?.trim().parse().ok()).filter(|it: &f64| it.is_finite())
}

/// An angle in whole degrees, within one turn.
pub fn degrees(value: &Value) -> i16 {
    (number(value).unwrap_or(0.0) % 360.0).round() as i16
}

/// A text, a number or a list of them, as words with spaces between.
pub fn words(value: &Value) -> String {
    joined(value, " ")
}

/// A text, or a list of its lines.
pub fn prose(value: &Value) -> String {
    joined(value, "\n")
}

fn joined(value: &Value, separator: &str) -> String {
    match value {
        Value::Null | Value::Object(_) => String::new(),
        Value::String(text) => text.trim().into(),
        Value::Array(items) => items.iter().map(words).collect::<Vec<_>>().join(separator),
        other => other.to_string(),
    }
}

/// The height, the width and the cells of a list of rows that are equally long.
pub fn rectangle(rows: &Value) -> Result<(usize, usize, Vec<&Value>), Cause> {
    let rows = list(rows);
    let columns = rows.iter().map(|row| list(row).len()).max().unwrap_or(0);
    match rows.iter().map(|row| list(row).len()).find(|&length| length != columns) {
        Some(length) if rows.len() == 9 => {
            Err(Cause::RowLength(if columns == 9 { length } else { columns }))
        }
        Some(_) => Err(Cause::malformed("the grid's rows differ in length")),
        None if columns == 0 => Err(Cause::Size { rows: rows.len(), columns }),
        None => Ok((rows.len(), columns, rows.iter().flat_map(list).collect())),
    }
}

/// The title, author, date and source among an object's fields.
pub fn details(object: &Value) -> Details {
    let mut details = Details::default();
    for name in ["title", "name", "author", "setter", "date", "source", "publisher", "url"] {
        details::note(&mut details, name, &words(&object[name]));
    }
    details
}
