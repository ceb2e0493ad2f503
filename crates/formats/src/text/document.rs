//! Gathers the JSON objects and XML documents that span lines, wherever in the text they start.

use samedoku_puzzle::Record;

use super::output::Output;
use super::showings::Form;
use crate::cause::{Cause, LARGE_JSON, LARGE_XML, ReadError};
use crate::codecs::json::{self, Brackets};
use crate::found::{self, Item};
use crate::known;
use crate::limits::{LINE_BYTES, XML_BYTES};

/// The roots of the XML formats, which may come without a declaration.
const XML_STARTS: [&str; 4] = ["<?xml", "<opensudoku", "<sudoku", "<gnome-sudoku"];

#[derive(Default)]
pub struct Documents {
    open: Option<Open>,
    /// The place of a `{` that ended its line: the next line tells JSON from source code.
    brace: Option<(usize, usize)>,
}

struct Open {
    text: String,
    line: usize,
    column: usize,
    /// `None` for XML, which runs to the end of a known root, or else of the input.
    brackets: Option<Brackets>,
}

impl Documents {
    pub fn is_idle(&self) -> bool {
        self.open.is_none() && self.brace.is_none()
    }

    /// Whether `line` belongs to a document, which then begins unless it has already.
    pub fn claims(&mut self, line: &str, number: usize) -> bool {
        let start = line.trim_start();
        if self.open.is_some() || start.is_empty() {
            return self.open.is_some();
        }
        if let Some((first, column)) = self.brace.take()
            && starts_with_key(start)
        {
            let text = format!("{{{}", "\n".repeat(number - first));
            let mut brackets = Brackets::default();
            let _ = brackets.end_in("{");
            self.open = Some(Open { text, line: first, column, brackets: Some(brackets) });
            return true;
        }
        if start.starts_with('<') && XML_STARTS.iter().any(|root| start.starts_with(root)) {
            self.open = Some(Open { text: String::new(), line: number, column: 1, brackets: None });
            return true;
        }
        match object_start(line) {
            Some(brace) if line[brace + 1..].trim().is_empty() => {
                self.brace = Some((number, brace + 1));
                false
            }
            Some(brace) => starts_with_key(line[brace + 1..].trim_start()),
            None => false,
        }
    }

    /// Takes a line that [`Self::claims`] has claimed.
    pub fn add(&mut self, line: &str, number: usize, out: &mut Output) -> Result<(), ReadError> {
        if let Some(open) = self.open.as_mut().filter(|open| open.brackets.is_none()) {
            open.append(line, XML_BYTES, LARGE_XML)?;
            if closes_xml(line) {
                self.finish(out);
            }
            return Ok(());
        }
        if self.open.as_ref().is_some_and(|open| open.is_cut_off_by(line)) {
            self.finish(out);
        }
        let (mut rest, mut column) = (line, 1);
        loop {
            if self.open.is_none() {
                let Some(brace) = object_start(rest) else { return Ok(()) };
                (rest, column) = (&rest[brace..], column + brace);
            }
            let brackets = Some(Brackets::default());
            let open = self.open.get_or_insert(Open {
                text: String::new(),
                line: number,
                column,
                brackets,
            });
            let end = open.brackets.get_or_insert_default().end_in(rest);
            let end = end.map_err(|cause| cause.at(number, column))?;
            let (part, after) = rest.split_at(end.unwrap_or(rest.len()));
            open.append(part, LINE_BYTES, LARGE_JSON)?;
            if end.is_none() {
                return Ok(());
            }
            (rest, column) = (after, column + part.chars().count());
            self.finish(out);
        }
    }

    /// Reads the open document, whole or not.
    pub fn finish(&mut self, out: &mut Output) {
        let Some(open) = self.open.take() else { return };
        let items = if open.brackets.is_some() { open.read_json() } else { open.read_xml() };
        if items.is_empty() {
            let kind = if open.brackets.is_some() { "JSON object" } else { "XML document" };
            let cause = Cause::Malformed(format!("this {kind} holds no Sudoku in a known form"));
            out.skip(cause.at(open.line, open.column));
        }
        items.into_iter().for_each(|item| out.add(item, Form::Entry));
    }
}

impl Open {
    fn append(&mut self, line: &str, limit: usize, too_large: Cause) -> Result<(), ReadError> {
        if self.text.len() + line.len() > limit {
            return Err(too_large.at(self.line, self.column));
        }
        self.text.extend([line, "\n"]);
        Ok(())
    }

    /// Whether `line` begins an object where none can be, so that this one has lost its end.
    fn is_cut_off_by(&self, line: &str) -> bool {
        line.trim_start().strip_prefix('{').is_some_and(|rest| starts_with_key(rest.trim_start()))
            && !self.text.trim_end().ends_with(['[', ',', ':'])
    }

    fn read_json(&self) -> Vec<Result<Record, ReadError>> {
        let value = match serde_json::from_str(self.text.trim_end()) {
            Ok(value) => value,
            Err(error) => {
                let line = error.line().saturating_sub(1);
                let text = self.text.lines().nth(line).unwrap_or_default();
                let before = text.char_indices().take_while(|(at, _)| at + 1 < error.column());
                let column = before.count() + if line == 0 { self.column } else { 1 };
                return vec![Err(json::fault(&error).at(self.line + line, column))];
            }
        };
        known::read_json(&value)
            .into_iter()
            .map(|item| place(item, self.line, self.column))
            .collect()
    }

    fn read_xml(&self) -> Vec<Result<Record, ReadError>> {
        let (mut line, mut column, mut passed) = (self.line, 1, 0);
        let mut items = Vec::new();
        for (offset, item) in known::read_xml(&self.text) {
            for &byte in self.text.as_bytes().get(passed..offset).unwrap_or_default() {
                match byte {
                    b'\n' => (line, column) = (line + 1, 1),
                    0x80..0xC0 => {}
                    _ => column += 1,
                }
            }
            passed = passed.max(offset);
            items.push(place(item, line, column));
        }
        let tail = self.text.rsplit('>').next().unwrap_or_default().trim_start();
        if items.last().is_some_and(Result::is_ok) && !tail.is_empty() {
            let line = self.line + self.text[..self.text.len() - tail.len()].matches('\n').count();
            let cause = "this text follows an XML document, and is not read; give it its own file";
            items.push(Err(Cause::malformed(cause).at(line, 1)));
        }
        items
    }
}

fn place(item: Item, line: usize, column: usize) -> Result<Record, ReadError> {
    item.map(|record| found::on_line(record, line)).map_err(|cause| cause.at(line, column))
}

/// The offset of a `{` that has only the punctuation of a list, or ipuz's wrapper, before it.
fn object_start(line: &str) -> Option<usize> {
    let inner = line.trim_ascii_start();
    let inner = inner.strip_prefix("ipuz(").unwrap_or(inner);
    let inner = inner.trim_start_matches([' ', '\t', '[', ',']);
    inner.starts_with('{').then_some(line.len() - inner.len())
}

fn starts_with_key(text: &str) -> bool {
    let after_key = text.strip_prefix('"').and_then(|key| key.split_once('"'));
    after_key.is_some_and(|(_, rest)| rest.trim_start().starts_with(':'))
}

fn closes_xml(line: &str) -> bool {
    ["</opensudoku>", "</gnome-sudoku>"].iter().any(|end| line.trim_end().ends_with(end))
}
