//! The paragraphs and tables of Word, OpenDocument and XHTML, which differ only in their names.

use std::mem;

use quick_xml::events::{BytesStart, Event};

use super::table::{MemoryBudget, Table};
use crate::cause::Cause;
use crate::codecs::xml;
use crate::limits::NESTING;

pub enum Block {
    Paragraph(String),
    Table(Table),
}

enum Element {
    Table,
    Row,
    Cell,
    Paragraph,
    Preformatted,
    /// Stands for this character.
    Symbol(&'static str),
    /// Its text is not shown on the page.
    Hidden,
    Other,
}

impl Element {
    fn named(name: &str) -> Self {
        match name {
            "tbl" | "table" => Self::Table,
            "tr" | "table-row" => Self::Row,
            "tc" | "td" | "th" | "table-cell" | "covered-table-cell" => Self::Cell,
            "p" | "h" | "h1" | "h2" | "h3" | "h4" | "h5" | "h6" | "div" | "li" | "caption" => {
                Self::Paragraph
            }
            "pre" => Self::Preformatted,
            "br" | "cr" | "line-break" => Self::Symbol("\n"),
            "tab" => Self::Symbol("\t"),
            "s" => Self::Symbol(" "),
            "noBreakHyphen" => Self::Symbol("-"),
            "head" | "style" | "script" | "tabs" | "del" | "instrText" | "Fallback"
            | "annotation" | "tracked-changes" | "positionH" | "positionV" | "title" | "desc" => {
                Self::Hidden
            }
            _ => Self::Other,
        }
    }
}

/// A table whose end has not been reached.
#[derive(Default)]
struct OpenTable {
    table: Table,
    row: usize,
    column: usize,
    row_repeats: usize,
    cell_repeats: usize,
    cell_span: usize,
}

#[derive(Default)]
struct Reading {
    blocks: Vec<Block>,
    tables: Vec<OpenTable>,
    /// The text of the open cell, or else of the open paragraph.
    text: String,
    is_preformatted: bool,
    budget: MemoryBudget,
}

pub fn blocks(source: &str) -> Result<Vec<Block>, Cause> {
    let mut reader = xml::reader(source);
    // Books are not always well formed.
    reader.config_mut().check_end_names = false;
    let mut reading = Reading::default();
    loop {
        match reader.read_event().map_err(xml::fault)? {
            Event::Start(tag) => match Element::named(tag.local_name().as_ref()) {
                Element::Hidden => {
                    reader.read_to_end(tag.name()).map_err(xml::fault)?;
                }
                element => reading.start(element, &tag)?,
            },
            Event::End(tag) => reading.end(Element::named(tag.local_name().as_ref()))?,
            Event::Eof if reading.tables.is_empty() => break,
            Event::Eof => return Err(Cause::malformed(xml::CUT_SHORT)),
            event => reading.write(&xml::text_of(&event)),
        }
    }
    reading.end_paragraph()?;
    Ok(reading.blocks)
}

impl Reading {
    fn write(&mut self, text: &str) {
        // A line break in the source is only its layout.
        if self.is_preformatted || !text.contains('\n') {
            self.text.push_str(text);
        } else if !text.trim_ascii().is_empty() {
            for found in text.chars() {
                if !found.is_ascii_whitespace() {
                    self.text.push(found);
                } else if !self.text.ends_with(' ') {
                    self.text.push(' ');
                }
            }
        }
    }

    fn start(&mut self, element: Element, tag: &BytesStart) -> Result<(), Cause> {
        let number =
            |name| xml::attribute(tag, name).and_then(|text| text.parse().ok()).unwrap_or(1);
        let is_nested_too_deep = self.tables.len() == NESTING;
        match (element, self.tables.last_mut()) {
            (Element::Table, _) if is_nested_too_deep => return Err(Cause::TooDeep),
            (Element::Table, _) => {
                self.end_paragraph()?;
                self.budget.take(0)?;
                let mut open = OpenTable::default();
                open.table.name = xml::attribute(tag, "name").unwrap_or_default();
                self.tables.push(open);
            }
            (Element::Row, Some(open)) => {
                (open.column, open.row_repeats) = (0, number("number-rows-repeated"));
            }
            (Element::Cell, Some(open)) => {
                (open.cell_repeats, open.cell_span) =
                    (number("number-columns-repeated"), number("colspan"));
                self.text.clear();
            }
            (Element::Other, Some(open)) if tag.local_name().as_ref() == "gridSpan" => {
                open.cell_span = number("val");
            }
            (Element::Preformatted, _) => self.is_preformatted = true,
            (Element::Symbol(symbol), _) => self.text.push_str(&symbol.repeat(number("c").min(10))),
            _ => {}
        }
        Ok(())
    }

    fn end(&mut self, element: Element) -> Result<(), Cause> {
        self.is_preformatted &= !matches!(element, Element::Preformatted);
        match (element, self.tables.last_mut()) {
            (Element::Table, _) => {
                self.blocks.extend(self.tables.pop().map(|open| Block::Table(open.table)))
            }
            (Element::Row, Some(open)) => {
                open.row = open.row.saturating_add(open.row_repeats);
                open.table.reach(open.row, open.column);
            }
            (Element::Cell, Some(open)) => {
                open.end_cell(mem::take(&mut self.text).trim(), &mut self.budget)?
            }
            (Element::Paragraph | Element::Preformatted, Some(_)) => self.text.push('\n'),
            (Element::Paragraph | Element::Preformatted, None) => self.end_paragraph()?,
            _ => {}
        }
        Ok(())
    }

    fn end_paragraph(&mut self) -> Result<(), Cause> {
        self.budget.take(self.text.len())?;
        self.blocks.push(Block::Paragraph(mem::take(&mut self.text)));
        Ok(())
    }
}

impl OpenTable {
    fn end_cell(&mut self, text: &str, budget: &mut MemoryBudget) -> Result<(), Cause> {
        let end = self.column.saturating_add(self.cell_repeats);
        if !text.is_empty() && self.cell_repeats > 0 {
            for row in self.row..self.row.saturating_add(self.row_repeats) {
                (self.column..end)
                    .try_for_each(|column| self.table.set(row, column, text, budget))?;
            }
        }
        self.column = end.saturating_add(self.cell_span.saturating_sub(1));
        Ok(())
    }
}
