//! Makes workbooks, documents and books.

use crate::support::*;

/// A cell's row and column, counted from 0, and its text.
pub type Cell = (usize, usize, String);

pub fn grid_at(top: usize, left: usize, cells: &str) -> Vec<Cell> {
    let filled = cells.char_indices().filter(|&(_, digit)| digit != '.');
    filled.map(|(cell, digit)| (top + cell / 9, left + cell % 9, digit.into())).collect()
}

pub fn row_of(row: usize, texts: &[&str]) -> Vec<Cell> {
    texts.iter().enumerate().map(|(column, text)| (row, column, text.to_string())).collect()
}

pub fn worksheet(mut cells: Vec<Cell>) -> String {
    cells.sort();
    let cell = |(row, column, text): &Cell| {
        let place = format!("{}{}", char::from(b'A' + *column as u8), row + 1);
        match text.len() < 20 && text.parse::<f64>().is_ok() {
            true => format!("<c r='{place}'><v>{text}</v></c>"),
            false => format!("<c r='{place}' t='inlineStr'><is><t>{text}</t></is></c>"),
        }
    };
    let row = |cells: &[Cell]| {
        format!("<row r='{}'>{}</row>", cells[0].0 + 1, cells.iter().map(cell).collect::<String>())
    };
    let rows: String = cells.chunk_by(|a, b| a.0 == b.0).map(row).collect();
    format!("<worksheet><sheetData>{rows}</sheetData></worksheet>")
}

const KINDS: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

/// A part's relationships, each as its id, its kind and its target.
pub fn related(links: &[[&str; 3]]) -> Vec<u8> {
    let link = |[id, kind, target]: &[&str; 3]| {
        format!("<Relationship Id='{id}' Type='{KINDS}/{kind}' Target='{target}'/>")
    };
    format!("<Relationships>{}</Relationships>", links.iter().map(link).collect::<String>()).into()
}

pub fn workbook(sheets: [Vec<Cell>; 2]) -> Vec<u8> {
    workbook_of(sheets.map(worksheet), "visible", &[])
}

/// `state` is that of the second sheet.
pub fn workbook_of([first, second]: [String; 2], state: &str, more: &[(&str, &[u8])]) -> Vec<u8> {
    let index = format!(
        "<workbook xmlns:r='{KINDS}'><sheets><sheet name='One' sheetId='1' r:id='a'/>\
        <sheet name='Two' sheetId='2' state='{state}' r:id='b'/></sheets></workbook>"
    );
    let sheets = [["a", "worksheet", "worksheets/a.xml"], ["b", "worksheet", "worksheets/b.xml"]];
    let files = [
        ("_rels/.rels", &related(&[["w", "officeDocument", "xl/workbook.xml"]])[..]),
        ("xl/workbook.xml", index.as_bytes()),
        ("xl/_rels/workbook.xml.rels", &related(&sheets)),
        ("xl/worksheets/a.xml", first.as_bytes()),
        ("xl/worksheets/b.xml", second.as_bytes()),
    ];
    zip(&[&files, more].concat())
}

/// A file of Word's, whose main part only its index names.
pub fn word(body: &str, links: &[[&str; 3]], more: &[(&str, &[u8])]) -> Vec<u8> {
    let main = format!("<w:document><w:body>{body}</w:body></w:document>");
    let files = [
        ("_rels/.rels", &related(&[["w", "officeDocument", "/text/main.xml"]])[..]),
        ("text/main.xml", main.as_bytes()),
        ("text/_rels/main.xml.rels", &related(links)),
    ];
    zip(&[&files, more].concat())
}

/// A book whose files lie in the reverse of their order in its spine.
pub fn epub(chapters: &[&str], more: &[(&str, &[u8])]) -> Vec<u8> {
    let each = |write: &dyn Fn(usize) -> String| (0..chapters.len()).map(write).collect::<Vec<_>>();
    let index = format!(
        "<package><manifest>{}</manifest><spine>{}</spine></package>",
        each(&|it| format!("<item id='c{it}' href='text/part%20{it}.xml'/>")).concat(),
        each(&|it| format!("<itemref idref='c{it}'/>")).concat()
    );
    let names = each(&|it| format!("book/text/part {it}.xml"));
    let mut files = vec![
        ("mimetype", &b"application/epub+zip"[..]),
        ("META-INF/container.xml", b"<container><rootfile full-path='book/all.opf'/></container>"),
        ("book/all.opf", index.as_bytes()),
    ];
    files.extend(names.iter().zip(chapters).rev().map(|(name, text)| (&**name, text.as_bytes())));
    zip(&[&files, more].concat())
}

pub fn html_table(cells: &str) -> String {
    format!("<table>{}</table>", table_rows(cells, "<tr>#</tr>", "<td>#</td>"))
}

/// [`SALT`] with its answer, in rows of cells as `given` or `answer` has them. `#` is the content.
pub fn with_answer(row: &str, given: &str, answer: &str) -> String {
    let cells = each_cell(|_, digit, is_given| {
        if is_given { given } else { answer }.replace('#', &digit.to_string())
    });
    cells.chunks(9).map(|cells| row.replace('#', &cells.concat())).collect()
}

pub fn link_to(cells: &str) -> String {
    format!("https://sudokuexchange.com/play/?s={}", zeros(cells))
}

pub fn open_document(kind: &str, body: &str) -> Vec<u8> {
    let content = format!(
        "<office:document-content><office:body>{body}</office:body></office:document-content>"
    );
    zip(&[
        ("mimetype", format!("application/vnd.oasis.opendocument.{kind}").as_bytes()),
        ("content.xml", content.as_bytes()),
        ("Thumbnails/thumbnail.png", PICTURE),
    ])
}

/// Rows of cells, in which `#` stands for the content.
pub fn table_rows(cells: &str, row: &str, cell: &str) -> String {
    let cell = |digit: char| cell.replace('#', digit.to_string().trim_matches('.'));
    rows(cells, |digits| row.replace('#', &digits.chars().map(cell).collect::<String>()))
}

pub const OPEN_ROW: &str = "<table:table-row>#</table:table-row>";
pub const OPEN_CELL: &str = "<table:table-cell><text:p>#</text:p></table:table-cell>";
