//! The sheets of an Excel workbook, as they are shown.
//!
//! calamine gives the cells and their styles. It does not tell of hidden rows and columns, so a
//! second pass takes those, and whatever else lies round the cells.

use std::io::{self, BufReader, Cursor};
use std::sync::{Arc, Mutex, PoisonError};

use calamine::{Color, DataRef, FillPattern, Reader, Style, Xlsx, XlsxError};
use quick_xml::events::Event;

use super::archives::{ArchiveBytes, Zip};
use super::office::{Document, sheet};
use super::package::{self, Relationships, resolve, unreadable};
use crate::cause::Cause;
use crate::codecs::xml;
use crate::markup::{Paint, Shade, Styles, Tag, anchors};
use crate::sheets::{MemoryBudget, Place, Table};
use crate::text::may_hold_puzzle;

/// Excel's own limit on the length of a text that a formula makes.
const LONGEST_TEXT: usize = 32_767;
const WHITE_IN_PALETTE: usize = 9;

struct Workbook {
    cells: Xlsx<Cursor<ArchiveBytes>>,
    zip: Zip,
    budget: MemoryBudget,
    /// calamine knows only the usual palette, so in any other its colours tell nothing.
    has_own_palette: bool,
}

pub fn add_sheets(document: &mut Document, main: &str) -> Result<(), Cause> {
    // calamine unpacks without a limit, so the size is tried first.
    for (index, _) in document.zip.files() {
        io::copy(&mut document.zip.open(index)?, &mut io::sink()).map_err(unreadable)?;
    }
    let cells = Xlsx::new(Cursor::new(document.zip.bytes())).map_err(damaged)?;
    let (mut zip, budget) = (document.zip.clone(), MemoryBudget::default());
    let palette = package::tags(&mut zip, &resolve(main, "styles.xml"), "rgbColor")?;
    let white = palette.get(WHITE_IN_PALETTE).and_then(|colour| colour.get("rgb"));
    let has_own_palette = white.is_some_and(|code| !code.to_ascii_uppercase().ends_with("FFFFFF"));
    let workbook = Workbook { cells, zip, budget, has_own_palette };
    let workbook = Arc::new(Mutex::new(workbook));
    let files = Relationships::of(&mut document.zip, main)?.targets();
    for tag in package::tags(&mut document.zip, main, "sheet")? {
        let name = tag.get("name").unwrap_or_default().to_owned();
        let file = tag.get("id").and_then(|id| files.get(id)).map_or("", String::as_str);
        let file = if file.starts_with("xl/") { file.into() } else { resolve(main, file) };
        let is_hidden = matches!(tag.get("state"), Some("hidden" | "veryHidden"));
        let drawing = Relationships::of(&mut document.zip, &file)?.parts("drawing").next();
        let (workbook, title) = (workbook.clone(), name.clone());
        document.parts.push(Box::new(move || {
            let mut workbook = workbook.lock().unwrap_or_else(PoisonError::into_inner);
            let table = if is_hidden { Ok(Table::default()) } else { workbook.table(&name, &file) };
            sheet(
                name,
                table.map(|mut table| {
                    table.is_hidden = is_hidden;
                    table
                }),
            )
        }));
        if let Some(drawing) = drawing {
            add_drawing(document, title, &drawing, is_hidden)?;
        }
    }
    Ok(())
}

/// The pictures, text boxes and buttons that float over a sheet.
fn add_drawing(
    document: &mut Document,
    sheet: String,
    file: &str,
    is_hidden: bool,
) -> Result<(), Cause> {
    let targets = Relationships::of(&mut document.zip, file)?.targets();
    let text = package::text_if_any(&mut document.zip, file)?;
    let mut shown = document.read(&text, &mut Styles::default(), &targets)?;
    shown.pictures.iter_mut().for_each(|picture| picture.is_shown &= !is_hidden);
    shown.blocks.retain(|_| !is_hidden);
    document.add_page(Some(format!("{sheet}/drawing")), shown, file, &targets);
    Ok(())
}

impl Workbook {
    fn table(&mut self, name: &str, file: &str) -> Result<Table, Cause> {
        let (mut table, mut unseen) = (Table::default(), Vec::new());
        let mut cells = match self.cells.worksheet_cells_reader(name) {
            Err(XlsxError::NotAWorksheet(_)) => return Ok(table),
            cells => cells.map_err(damaged)?,
        };
        while let Some((cell, style)) = cells.next_cell_with_style_id().map_err(damaged)? {
            let ((row, column), text) = (cell.get_position(), as_shown(cell.get_value()));
            let place = (row as usize, column as usize);
            table.set(place, &text, &mut self.budget)?;
            let is_seen = cells
                .styles()
                .get(style)
                .is_none_or(|it| shows(it, cell.get_value(), self.has_own_palette));
            unseen.extend((!is_seen && !text.trim().is_empty()).then_some(place));
        }
        drop(cells);
        // A link may take its address from a cell that is not seen.
        unseen.sort_unstable();
        for (place, address) in self.read_layout(file, &mut table)? {
            let words = table.get(place);
            if unseen.binary_search(&place).is_err() && !words.contains(&address) {
                if !anchors::names_puzzle(words) {
                    table.clear(place);
                }
                table.link(place, address, &mut self.budget)?;
            }
        }
        table.has_unseen_cells = !unseen.is_empty();
        unseen.into_iter().for_each(|place| table.clear(place));
        Ok(table)
    }

    /// Notes the hidden lines and the merged cells, and gives the links to puzzles.
    fn read_layout(
        &mut self,
        file: &str,
        table: &mut Table,
    ) -> Result<Vec<(Place, String)>, Cause> {
        let targets = Relationships::of(&mut self.zip, file)?.targets();
        let source = BufReader::new(package::open(&mut self.zip, file)?);
        let (mut reader, mut buffer) = (quick_xml::Reader::from_reader(source), Vec::new());
        let (mut links, mut row, mut cell, mut formula) = (Vec::new(), 0, None, None::<String>);
        loop {
            buffer.clear();
            let link = match reader.read_event_into(&mut buffer).map_err(xml::fault)? {
                Event::Start(tag) if tag.local_name().as_ref() == "c" => {
                    cell = xml::attribute(&tag, "r").and_then(|name| place(&name));
                    None
                }
                Event::Start(tag) if tag.local_name().as_ref() == "f" => {
                    formula = Some(String::new());
                    None
                }
                Event::Start(tag) | Event::Empty(tag) => {
                    let tag = Tag::of(&tag);
                    note_layout(&tag, &mut row, table);
                    let target = tag.get("id").and_then(|id| targets.get(id));
                    let target = target.filter(|_| tag.name == "hyperlink");
                    let address = target.map(|it| anchors::address(it, tag.get("location")));
                    corners(&tag).map(|[first, _]| first).zip(address)
                }
                Event::End(_) => {
                    cell.zip(formula.take().and_then(|it| address_in_formula(&it, table)))
                }
                Event::Eof => return Ok(links),
                event => {
                    formula.iter_mut().for_each(|text| text.push_str(&xml::text_of(&event)));
                    None
                }
            };
            if let Some((place, address)) = link.filter(|(_, address)| may_hold_puzzle(address)) {
                self.budget.take(address.len())?;
                links.push((place, address));
            }
        }
    }
}

/// `row` is the number of the last row, which the next need not repeat.
fn note_layout(tag: &Tag, row: &mut usize, table: &mut Table) {
    let is_hidden = |size| tag.is_set("hidden") || tag.get(size) == Some("0");
    match tag.name.as_str() {
        "row" => {
            *row = tag.get("r").and_then(|own| own.parse().ok()).unwrap_or(row.saturating_add(1));
            table.hidden_rows.extend(is_hidden("ht").then(|| row.saturating_sub(1)..*row));
        }
        "col" if is_hidden("width") => {
            table.hidden_columns.push(tag.count("min").saturating_sub(1)..tag.count("max"));
        }
        "mergeCell" if let Some([first, last]) = corners(tag) => {
            table.merge(first, (last.0.abs_diff(first.0) + 1, last.1.abs_diff(first.1) + 1));
        }
        _ => {}
    }
}

/// The first and the last cell of `ref="B2:D4"`.
fn corners(tag: &Tag) -> Option<[Place; 2]> {
    let range = tag.get("ref")?;
    let (first, last) = range.split_once(':').unwrap_or((range, range));
    Some([place(first)?, place(last)?])
}

/// Like `B2` or `$B$2`.
fn place(name: &str) -> Option<Place> {
    let (letters, row) = name.split_at(name.find(|found: char| found.is_ascii_digit())?);
    let letters = letters.trim_matches('$');
    let is_column =
        (1..=3).contains(&letters.len()) && letters.bytes().all(|it| it.is_ascii_uppercase());
    let column = || letters.bytes().fold(0, |column, it| column * 26 + usize::from(it - b'@'));
    Some((row.parse::<u32>().ok()?.checked_sub(1)? as usize, is_column.then(column)? - 1))
}

/// The address of `HYPERLINK("text" & B2, …)`, whose pieces are texts and cells.
fn address_in_formula(formula: &str, table: &Table) -> Option<String> {
    let (mut rest, mut address) = (formula.split_once("HYPERLINK(")?.1, String::new());
    while address.len() <= LONGEST_TEXT {
        rest = rest.trim_start_matches([' ', '&']);
        let piece;
        (piece, rest) = match rest.strip_prefix('"') {
            Some(text) => text.split_once('"')?,
            None if rest.starts_with([',', ')']) => return Some(anchors::address(&address, None)),
            None => {
                let (name, after) = rest.split_at(rest.find([' ', '&', ',', ')'])?);
                (table.get(place(name)?), after)
            }
        };
        address.push_str(piece);
    }
    None
}

/// Whether a value can be seen: its number format has a place for it, and its ink is not the paper's.
fn shows(style: &Style, value: &DataRef, has_own_palette: bool) -> bool {
    let format = style.number_format.as_ref().map_or("General", |format| &format.format_code);
    let is_text = matches!(value, DataRef::String(_) | DataRef::SharedString(_));
    let section = format.split(';').nth(if is_text { 3 } else { 0 }).filter(|_| !format.is_empty());
    let shade = |colour: Color| Shade::Rgb([colour.red, colour.green, colour.blue]);
    let ink = match section {
        Some(section) if section.trim_matches(['"', ' ']).is_empty() => Some(Shade::Clear),
        Some(section) if section.to_ascii_lowercase().starts_with("[white]") => {
            Some(Shade::Rgb([255; 3]))
        }
        _ if has_own_palette => None,
        _ => style.font.as_ref().and_then(|font| font.color).map(shade),
    };
    let paper = style.fill.as_ref().and_then(|fill| match fill.pattern {
        FillPattern::None => None,
        FillPattern::Solid => Some(fill.foreground_color.map_or(Shade::Unknown, shade)),
        _ => Some(Shade::Unknown),
    });
    Paint::of(ink, paper).shows_text()
}

fn as_shown(value: &DataRef) -> String {
    match value {
        DataRef::Int(number) => number.to_string(),
        DataRef::Float(number) if number.abs() < 1e15 => number.to_string(),
        DataRef::Float(number) => format!("{number:E}").replace('E', "E+"),
        DataRef::SharedString(text) => (*text).into(),
        DataRef::String(text) | DataRef::DateTimeIso(text) => text.clone(),
        DataRef::Bool(flag) => flag.to_string(),
        DataRef::DateTime(time) if (1.0..3e6).contains(&time.as_f64()) => {
            let (year, month, day, ..) = time.to_ymd_hms_milli();
            format!("{year}-{month:02}-{day:02}")
        }
        DataRef::Error(error) => error.to_string(),
        DataRef::DateTime(_) | DataRef::DurationIso(_) | DataRef::Empty => String::new(),
    }
}

fn damaged(error: XlsxError) -> Cause {
    Cause::Malformed(format!("the workbook is damaged: {error}"))
}
