//! What a ZIP archive turns out to be: a workbook, a document, an EPUB book or plain files.

use std::io::{self, Cursor, Read};

use calamine::{DataRef, Reader, Xlsx, XlsxError};

use super::archives::{ArchiveBytes, Zip, is_hidden};
use super::markup::{self, Block};
use super::part::{ContainerPart, ContainerParts, Content};
use super::table::{MemoryBudget, Table};
use crate::batch::FileStanding;
use crate::cause::{Cause, LARGE_XML};
use crate::encoding;
use crate::limits::XML_BYTES;

const SPREADSHEET: &str = "Spreadsheet";
const DOCUMENT: &str = "Document";
const PICTURE_ENDINGS: [&str; 8] = ["png", "jpg", "jpeg", "gif", "webp", "bmp", "tif", "tiff"];

pub fn parts(mut zip: Zip) -> Result<ContainerParts, Cause> {
    if zip.find("xl/workbook.xml").is_some() {
        return excel_sheets(zip);
    }
    let media_type = zip.find("mimetype").map(|index| text(&mut zip, index)).transpose()?;
    let media_type = media_type.unwrap_or_default();
    let open_document = zip.find("content.xml").filter(|_| media_type.contains("opendocument"));
    Ok(match zip.find("word/document.xml").or(open_document) {
        Some(main) if media_type.contains("spreadsheet") => {
            sheets(markup::blocks(&text(&mut zip, main)?)?)
        }
        Some(main) => pages_and_pictures(zip, move |index, _| index == main),
        None if media_type.contains("epub") => pages_and_pictures(zip, |_, name| {
            ["xhtml", "html", "htm"].iter().any(|ending| has_ending(name, ending))
        }),
        None => plain_files(zip),
    })
}

fn plain_files(mut zip: Zip) -> ContainerParts {
    let mut files = zip.files();
    files.retain(|(_, name)| !is_hidden(name));
    Box::new(files.into_iter().map(move |(index, name)| {
        let content = zip.open(index).map(Content::Bytes);
        ContainerPart { name: Some(name), standing: FileStanding::AmongOthers, content }
    }))
}

fn pages_and_pictures(
    mut zip: Zip,
    is_page: impl Fn(usize, &str) -> bool + Send + 'static,
) -> ContainerParts {
    let is_picture = |name: &str| {
        PICTURE_ENDINGS.iter().any(|ending| has_ending(name, ending))
            && !name.to_ascii_lowercase().contains("thumbnail")
    };
    let mut files = zip.files();
    files.retain(|(index, name)| is_page(*index, name) || is_picture(name));
    Box::new(files.into_iter().map(move |(index, name)| {
        let content = if is_page(index, &name) {
            let blocks = text(&mut zip, index).and_then(|text| markup::blocks(&text));
            blocks.map(|blocks| Content::Lines { format: DOCUMENT, lines: lines(blocks) })
        } else {
            zip.open(index).map(Content::Bytes)
        };
        let name = (!has_ending(&name, "xml")).then_some(name);
        ContainerPart { name, standing: FileStanding::Embedded, content }
    }))
}

/// A document has no lines, so its paragraphs and the rows of its tables are counted.
fn lines(blocks: Vec<Block>) -> Vec<(usize, String)> {
    let mut lines: Vec<(usize, String)> = Vec::new();
    let mut before = 0;
    for block in blocks {
        match block {
            Block::Paragraph(text) => {
                before += 1;
                lines.extend(text.split('\n').map(|line| (before, line.into())));
            }
            Block::Table(table) => {
                let height = table.height();
                lines
                    .extend(table.into_lines().into_iter().map(|(row, line)| (before + row, line)));
                before += height;
                lines.push((before, String::new()));
            }
        }
    }
    lines
}

fn sheets(blocks: Vec<Block>) -> ContainerParts {
    let tables = blocks.into_iter().filter_map(|block| match block {
        Block::Table(table) => Some(table),
        Block::Paragraph(_) => None,
    });
    let part = |table: Table| sheet(table.name.clone(), Ok(table.without_edges()));
    Box::new(tables.collect::<Vec<_>>().into_iter().map(part))
}

fn sheet(name: String, table: Result<Table, Cause>) -> ContainerPart {
    let content =
        table.map(|table| Content::Lines { format: SPREADSHEET, lines: table.into_lines() });
    ContainerPart { name: Some(name), standing: FileStanding::Embedded, content }
}

fn excel_sheets(mut zip: Zip) -> Result<ContainerParts, Cause> {
    // calamine unpacks without a limit, so the size is tried first.
    for (index, _) in zip.files() {
        io::copy(&mut zip.open(index)?, &mut io::sink()).map_err(unreadable)?;
    }
    let mut workbook = Xlsx::new(Cursor::new(zip.bytes())).map_err(damaged_workbook)?;
    let mut budget = MemoryBudget::default();
    Ok(Box::new(workbook.sheet_names().into_iter().map(move |name| {
        let table = excel_table(&mut workbook, &name, &mut budget);
        sheet(name, table)
    })))
}

fn excel_table(
    workbook: &mut Xlsx<Cursor<ArchiveBytes>>,
    name: &str,
    budget: &mut MemoryBudget,
) -> Result<Table, Cause> {
    let mut table = Table::default();
    let mut cells = match workbook.worksheet_cells_reader(name) {
        Err(XlsxError::NotAWorksheet(_)) => return Ok(table),
        cells => cells.map_err(damaged_workbook)?,
    };
    while let Some(cell) = cells.next_cell().map_err(damaged_workbook)? {
        let (row, column) = cell.get_position();
        table.set(row as usize, column as usize, &as_shown(cell.get_value()), budget)?;
    }
    Ok(table.without_edges())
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

fn text(zip: &mut Zip, index: usize) -> Result<String, Cause> {
    let mut bytes = Vec::new();
    zip.open(index)?.take(XML_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    if bytes.len() > XML_BYTES { Err(LARGE_XML) } else { Ok(encoding::text(&bytes)) }
}

fn has_ending(name: &str, ending: &str) -> bool {
    name.rsplit('.').next().is_some_and(|own| own.eq_ignore_ascii_case(ending))
}

fn unreadable(error: io::Error) -> Cause {
    Cause::Malformed(error.to_string())
}

fn damaged_workbook(error: XlsxError) -> Cause {
    Cause::Malformed(format!("the workbook is damaged: {error}"))
}
